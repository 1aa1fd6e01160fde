//! What the ban on repeats costs a simulation, and whether that grows with the length of a game.

use batamo::Lexicon;
use batamo::game::{Bot, Rules, Simulation};
use criterion::Criterion;

use crate::workload::slow_group;

pub fn bench(criterion: &mut Criterion) {
    let banning = Rules::default().with_repeats_banned(true);
    contest(criterion, "no_repeats", "batamo", &banning, 200);
    contest(criterion, "no_repeats", "repeats", &Rules::default(), 200);

    // Won cards are set aside, so nine times the decks make a game nine times as long.
    let with_decks = |decks| banning.clone().with_won_cards_aside(true).with_deck(banning.deck().repeat(decks));
    contest(criterion, "long_games", "batamo", &with_decks(18), 100);
    contest(criterion, "long_games", "short_games", &with_decks(2), 900);
}

/// Times a round of games between two adults, on one thread.
fn contest(criterion: &mut Criterion, group: &str, name: &str, rules: &Rules, games: u32) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let simulation = Simulation::new(&[Bot::Adult; 2], rules.clone(), 1).unwrap();
    let run = || pool.install(|| simulation.run(Lexicon::italian(), games));
    let rounds = run().rounds();
    slow_group(criterion, group, rounds as usize).bench_function(name, |bencher| bencher.iter(run));
}
