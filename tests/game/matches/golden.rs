//! Whole matches as data, which the other languages replay too. Their words follow the dictionaries, so write them
//! again after a change to those: `UPDATE_SNAPSHOT=1 cargo test --test game golden_matches`.

use std::collections::BTreeSet;

use batamo::Vocabulary;
use batamo::game::{Bot, Input, Match, MatchOptions, MatchSetup, Player, Rules};
use fastrand::Rng;
use serde_json::{Value, from_value, json};

use super::random::random_input;
use crate::support::{cards, json, lexicon};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/matches.json");

fn setups() -> [(&'static str, MatchSetup); 4] {
    let [ada, leo, pia] = ["Ada", "Leo", "Pia"].map(Player::person);
    let (bip, zeta) = (Player::bot("Bip", Bot::Adult), Player::bot("Zeta", Bot::Champion));
    let (short, options) = (Rules::short().with_max_rounds(Some(5)), MatchOptions::default());
    let room = options.clone().with_window_ms(300).with_turn_after_ms(Some(8_000)).with_time_limit_ms(Some(9_000));
    let extra_themes =
        short.clone().with_deck(cards("frutta mestieri nazioni piante A B C F M P R S")).with_starts_with(true);
    [
        ("bots alone", MatchSetup::new([bip.clone(), zeta], 7).with_rules(short.clone())),
        (
            "one person, with one try, against a patient bot",
            MatchSetup::new([ada.clone(), bip.clone()], u64::MAX)
                .with_rules(short.clone().with_one_try(true).with_forgiving(true))
                .with_options(
                    options.with_patient(true).with_self_awards(true).with_quick_vocabulary(Some(Vocabulary::Basic)),
                ),
        ),
        (
            "a room, with votes and leavers",
            MatchSetup::new([ada.clone(), leo.clone(), pia, bip], 3)
                .with_rules(Rules::short().with_repeats_banned(true))
                .with_options(room.clone().with_bot_speed(50).with_last_call_ms(Some(1_000))),
        ),
        (
            "the extra themes and starts-with",
            MatchSetup::new([ada, leo], 1).with_rules(extra_themes).with_options(room),
        ),
    ]
}

/// Plays an input, or with none a tick, and gives its record.
fn step(hosted: &mut Match, at: u64, input: Option<&Input>) -> Value {
    let result = match input {
        Some(input) => hosted.apply(lexicon(), input, at),
        None => Ok(hosted.tick(lexicon(), at)),
    };
    match result {
        Ok(events) => json!({"at": at, "input": input, "events": events, "deadline": hosted.deadline()}),
        Err(error) => json!({"at": at, "input": input, "error": error.code(), "deadline": hosted.deadline()}),
    }
}

/// The match as JSON, with a line for each step.
fn recorded(name: &str, setup: MatchSetup, random: &mut Rng) -> String {
    let mut hosted = Match::new(lexicon(), setup.clone(), 0).unwrap();
    let has_people = setup.players().iter().any(|player| player.level().is_none());
    let (mut now, mut steps, mut errors) = (0, Vec::new(), BTreeSet::new());
    while !hosted.is_over() {
        let (input, arrival) = (random_input(random, &hosted), now + random.u64(..1_000));
        let deadline = hosted.deadline().filter(|&deadline| deadline <= arrival || !has_people);
        now = deadline.unwrap_or(arrival);
        let record = step(&mut hosted, now, deadline.is_none().then_some(&input));
        // An error changes nothing, so one of each kind will do.
        if record["error"].as_str().is_none_or(|code| errors.insert(code.to_owned())) {
            steps.push(record.to_string());
        }
    }
    let (name, setup, steps, view) = (json(name), json(setup), steps.join(",\n"), json(hosted.view(None)));
    format!("{{\"name\":{name},\n\"setup\":{setup},\n\"steps\":[\n{steps}\n],\n\"view\":{view}}}")
}

#[test]
fn the_golden_matches_replay_exactly() {
    if std::env::var_os("UPDATE_SNAPSHOT").is_some() {
        let random = &mut Rng::with_seed(1);
        let matches = setups().map(|(name, setup)| recorded(name, setup, random));
        std::fs::write(PATH, format!("[\n{}\n]\n", matches.join(",\n"))).unwrap();
    }
    let matches: Vec<Value> = serde_json::from_str(&std::fs::read_to_string(PATH).unwrap()).unwrap();
    assert_eq!(matches.len(), setups().len());
    for golden in matches {
        let mut hosted = Match::new(lexicon(), from_value(golden["setup"].clone()).unwrap(), 0).unwrap();
        for expected in golden["steps"].as_array().unwrap() {
            let input: Option<Input> = from_value(expected["input"].clone()).unwrap();
            let played = step(&mut hosted, expected["at"].as_u64().unwrap(), input.as_ref());
            assert_eq!(
                &played, expected,
                "{}: if the dictionaries have changed, set UPDATE_SNAPSHOT=1",
                golden["name"]
            );
        }
        assert!(hosted.is_over());
        assert_eq!(json(hosted.view(None)), golden["view"]);
    }
}
