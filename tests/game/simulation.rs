//! Simulated games against the reference figures, and against games played move by move.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use batamo::game::{Bot, BotMove, Ending, Game, Rules, Simulation, Statistics};
use batamo::{LexiconBuilder, WordList};

use crate::support::*;

fn run(bots: &[Bot], rules: Rules, games: u32) -> Statistics {
    Simulation::new(bots, rules, 1).unwrap().run(lexicon(), games)
}

/// The references come from simulations that share no code with this one. Shares are in percent.
#[test]
fn perfect_bots_reproduce_the_reference_figures_and_no_seat_is_favoured() {
    for (players, games, median, battles, no_card, shared) in [
        (2, 3_000, 285..=325, 8.7, 10.5, 0.0),
        (3, 10_000, 42..=45, 21.3, 11.6, 3.2),
        (4, 20_000, 14..=14, 34.5, 13.6, 2.5),
    ] {
        let statistics = run(&vec![Bot::Perfect; players], Rules::default(), games);
        let is_near = |count: u32, expected: f64| {
            let (share, games) = (expected / 100.0, f64::from(games));
            (f64::from(count) / games - share).abs() <= 4.0 * (share * (1.0 - share) / games).sqrt() + 0.003
        };
        assert!(median.contains(&statistics.rounds_percentile(50)), "{players}: {}", statistics.rounds_percentile(50));
        let battle_share = 100.0 * statistics.battle_rounds() as f64 / statistics.rounds() as f64;
        assert!((battle_share - battles).abs() < 0.3, "{players}: {battle_share}");
        assert!(is_near(statistics.ended_by(Ending::NoCardForBattle), no_card), "{players}");
        assert!(is_near(statistics.shared_wins(), shared), "{players}");
        let fair = (100.0 - shared) / players as f64;
        assert!(statistics.wins().iter().all(|&wins| is_near(wins, fair)), "{:?}", statistics.wins());
    }
}

#[test]
fn a_simulation_is_the_games_that_a_host_would_play() {
    let bots = [Bot::Child, Bot::Adult, Bot::Child];
    for rules in [Rules::default(), Rules::short().with_repeats_banned(true)] {
        let (mut seeds, mut lengths, mut wins, mut passes) = (splitmix64(1), BTreeMap::new(), [0; 3], 0);
        for _ in 0..100 {
            let mut game = Game::new(3, rules.clone(), seeds()).unwrap();
            while game.outcome().is_none() {
                let moves = (0..3).filter_map(|seat| game.bot_move(lexicon(), seat, bots[seat]));
                match moves.min_by_key(BotMove::delay_ms) {
                    Some(fastest) => apply(&mut game, &fastest.action()),
                    None if game.challenge().is_none() => turn(&mut game),
                    None => {
                        passes += 1;
                        pass(&mut game)
                    }
                };
            }
            *lengths.entry(game.round()).or_insert(0) += 1;
            if let [seat] = *game.outcome().unwrap().winners() {
                wins[seat] += 1;
            }
        }
        let statistics = run(&bots, rules, 100);
        assert_eq!(BTreeMap::from_iter(statistics.lengths()), lengths);
        assert_eq!((statistics.wins(), statistics.passed_rounds()), (&wins[..], passes));
    }
}

#[cfg(feature = "rayon")]
#[test]
fn the_result_is_the_same_for_any_number_of_threads() {
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| run(&[Bot::Adult; 3], Rules::short(), 500))
    };
    assert_eq!([on_threads(2), on_threads(7)], [on_threads(1), on_threads(1)]);
}

#[test]
fn bots_that_never_answer_pass_their_cards_away() {
    let mut words = WordList::new();
    words.push("kiwy").unwrap();
    let lexicon = LexiconBuilder::new().add(None, &words).build().unwrap();
    let statistics = Simulation::new(&[Bot::Child; 2], Rules::default(), 1).unwrap().run(&lexicon, 50);
    assert_eq!(statistics.shared_wins(), 50);
    assert!(statistics.rounds_percentile(100) <= 27);
}

#[test]
fn a_game_without_a_cap_stops_at_the_highest_one() {
    let rules = Rules::default().with_deck(cards("A R").repeat(Rules::MAX_CARDS / 2));
    let statistics = run(&[Bot::Perfect; 2], rules, 2);
    assert_eq!(Vec::from_iter(statistics.lengths()), [(Rules::MAX_ROUNDS, 2)]);
    assert_eq!(statistics.ended_by(Ending::RoundCap), 2);
}

#[test]
fn progress_adds_up_to_the_games_played() {
    let simulation = Simulation::new(&[Bot::Adult; 4], Rules::short(), 1).unwrap();
    for games in [0, 1, 77] {
        let done = AtomicU32::new(0);
        let statistics = simulation.run_with_progress(lexicon(), games, |more| {
            done.fetch_add(more, Ordering::Relaxed);
            ControlFlow::Continue(())
        });
        assert_eq!((done.into_inner(), statistics.games()), (games, games));
    }
    let stopped = simulation.run_with_progress(lexicon(), 100_000, |_| ControlFlow::Break(()));
    assert!((1..100_000).contains(&stopped.games()));
}

#[test]
fn percentiles_run_from_the_shortest_game_to_the_longest() {
    let statistics = run(&[Bot::Perfect; 3], Rules::default(), 101);
    let sorted: Vec<u32> = statistics.lengths().flat_map(|(rounds, games)| vec![rounds; games as usize]).collect();
    assert_eq!([0, 50, 100].map(|percent| statistics.rounds_percentile(percent)), [sorted[0], sorted[50], sorted[100]]);
    assert_eq!(run(&[Bot::Perfect; 3], Rules::default(), 0).rounds_percentile(50), 0);
}

#[test]
fn an_own_player_that_copies_a_bot_gets_the_bot_s_statistics() {
    for rules in [Rules::short(), Rules::short().with_repeats_banned(true)] {
        let simulation = Simulation::new(&[Bot::Child, Bot::Adult, Bot::Child], rules, 5).unwrap();
        let as_an_adult = |game: &batamo::game::Game| {
            game.bot_move(lexicon(), 1, Bot::Adult).map(|said| (said.word().to_owned(), said.delay_ms()))
        };
        assert_eq!(simulation.run_with_player(lexicon(), 100, 1, as_an_adult).unwrap(), simulation.run(lexicon(), 100));
    }
}

#[test]
fn an_own_player_s_wrong_words_win_nothing() {
    let simulation = Simulation::new(&[Bot::Perfect, Bot::Child], Rules::short(), 5).unwrap();
    let silent = simulation.run_with_player(lexicon(), 40, 0, |_| None).unwrap();
    assert_eq!(silent.wins()[0], 0);
    for wrong in ["zzqqzz".to_owned(), String::new(), "a".repeat(10_000)] {
        assert_eq!(simulation.run_with_player(lexicon(), 40, 0, |_| Some((wrong.clone(), 0))).unwrap(), silent);
    }
    assert_eq!(simulation.run_with_player(lexicon(), 1, 2, |_| None).unwrap_err().code(), "unknown_seat");
}
