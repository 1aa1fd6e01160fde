//! The library's own jobs, which `batamo bench` times too: the solver against a plain scan.

use batamo::bench::{Job, Workload};
use batamo::{Card, Lexicon, WordList};
use criterion::Criterion;

use crate::workload::*;

pub fn bench(criterion: &mut Criterion) {
    WORKLOAD.jobs().iter().for_each(|job| contest(criterion, job.name(), job, WORKLOAD.tables()));

    let lexicon = Lexicon::italian().with_words(None, &WordList::from_words(invented_words(100)).unwrap()).unwrap();
    let workload = Workload::new(&lexicon, Workload::SEED);
    contest(criterion, "best_own_words", &workload.jobs()[0], workload.tables());
}

fn contest(criterion: &mut Criterion, group: &str, job: &Job<'_>, tables: &[Vec<Card>]) {
    tables.iter().for_each(|cards| assert!(job.agrees_on(cards), "{group}: {cards:?}"));
    let group = &mut criterion.benchmark_group(group);
    for turn in TURNS {
        measure_pass(group, "batamo", turn, tables.len(), || job.run_library(tables));
        measure_pass(group, "plain_scan", turn, tables.len(), || job.run_scan(tables));
    }
}
