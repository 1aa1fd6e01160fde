//! Building indexes, and laying own words over one.

use std::cell::LazyCell;

use batamo::{Challenge, Lexicon, LexiconBuilder, WordList};
use criterion::{Criterion, SamplingMode, Throughput};

use crate::workload::*;

pub fn bench(criterion: &mut Criterion) {
    bundled(criterion.benchmark_group("build").sampling_mode(SamplingMode::Flat).sample_size(10));
    growth(criterion.benchmark_group("build_growth").sampling_mode(SamplingMode::Flat).sample_size(10));

    let words = invented_words(100);
    let overlay = || Lexicon::italian().with_words(None, &WordList::from_words(&words).unwrap()).unwrap();
    assert_eq!(overlay().count(&Challenge::default()), Lexicon::italian().count(&Challenge::default()) + 100);
    measure(&mut criterion.benchmark_group("add_100_words"), "batamo", &[()], |()| overlay());
}

/// From the CSV files to the index, beside an FST set alone from keys that are already folded and sorted.
fn bundled(group: &mut Group<'_>) {
    let add = |builder: LexiconBuilder, theme| builder.add(theme, &WordList::read(csv_path(theme)).unwrap());
    let build = || dictionaries().fold(LexiconBuilder::new(), add).into_bytes().unwrap();
    assert!(build() == std::fs::read(dictionary_path("italian.idx")).unwrap());
    measure(group, "batamo", &[()], |()| build());
    let build_set = || fst::Set::from_iter(&*KEYS).unwrap();
    assert_eq!(build_set().len(), KEYS.len());
    measure(group, "bare_fst", &[()], |()| build_set());
}

/// The time for each word of a plain list of 3 million, beside that of a list of 300,000.
fn growth(group: &mut Group<'_>) {
    for (name, size) in [("batamo", 3_000_000), ("300k_words", 300_000)] {
        let build =
            |list: &str| LexiconBuilder::new().add(None, &WordList::from_bytes(list.as_bytes()).unwrap()).build();
        // Made only if this benchmark is selected, since it takes seconds.
        let list = LazyCell::new(|| {
            let list = invented_words(size).join("\n");
            assert_eq!(build(&list).unwrap().count(&Challenge::default()), size);
            list
        });
        group.throughput(Throughput::Elements(size as u64)).bench_function(name, |bencher| {
            let list = &*list;
            bencher.iter(|| build(list));
        });
    }
}
