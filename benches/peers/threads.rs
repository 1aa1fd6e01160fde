//! Two threads against one.

use batamo::game::{Bot, Rules, Simulation};
use batamo::{Challenge, Lexicon};
use criterion::{BatchSize, Criterion};

use crate::workload::*;

pub fn bench(criterion: &mut Criterion) {
    let lexicon = Lexicon::italian();
    let samples = frequent_samples();
    let texts: Vec<&str> = samples.iter().map(|sample| &*sample.text).cycle().take(100_000).collect();
    let check = || lexicon.check_batch(&texts, &Challenge::default());
    assert!(check().iter().zip(samples.iter().cycle()).all(|(verdict, sample)| verdict.is_ok() == sample.is_word));
    contest(criterion, "batch_threads", texts.len(), check);

    const GAMES: u32 = 10_000;
    let simulation = Simulation::new(&[Bot::Adult; 3], Rules::default(), 1).unwrap();
    assert_eq!(simulation.run(lexicon, 100).games(), 100);
    contest(criterion, "simulate_threads", GAMES as usize, || simulation.run(lexicon, GAMES));
}

fn contest<O: PartialEq + Send>(criterion: &mut Criterion, group: &str, items: usize, work: impl Fn() -> O + Sync) {
    let [one, two] = [1, 2].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    assert!(one.install(&work) == two.install(&work), "{group}");
    let mut group = slow_group(criterion, group, items);
    for (name, pool) in [("batamo", two), ("one_thread", one)] {
        // Dropping the results is the caller's work, on one thread, so it is not timed.
        group.bench_function(name, |bencher| {
            bencher.iter_batched(|| (), |()| pool.install(&work), BatchSize::PerIteration)
        });
    }
}
