//! What a match remembers.

use batamo::game::{Bot, Input, Match, MatchPhase, MatchRecord, MatchSave, MatchSetup, Player, Rules, Save};
use batamo::{Challenge, Vocabulary};
use serde_json::json;

use super::scene::*;
use crate::support::{cards, json, lexicon};

const TWO: [&str; 2] = ["Ada: animali animali animali animali A", "Leo: G G G G A"];

/// The record, after checking that it survives a save.
fn record(scene: &Scene) -> MatchRecord {
    let record = scene.hosted.record(lexicon());
    let reopened = MatchSave::from_json(&scene.hosted.save(lexicon()).to_json()).unwrap();
    assert_eq!(reopened.into_match(lexicon(), 0).unwrap().record(lexicon()), record);
    record
}

fn say_after(scene: &mut Scene, milliseconds: u64, seat: usize, word: &str) {
    scene.wait(milliseconds);
    scene.say(seat, word);
}

#[test]
fn a_round_has_its_claims_hints_and_votes_with_their_times() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk());
    say_after(&mut scene, 1_000, 0, "coniglo");
    scene.wait(500);
    scene.send(Input::dispute(1, 0));
    scene.wait(7_000);
    scene.send(Input::vote(1, 1, false));
    scene.send(Input::hint(1, 1));
    assert_eq!((record(&scene).rounds[0].winner, record(&scene).rounds[0].ended_ms), (None, None));
    say_after(&mut scene, 500, 1, "Il Gatto");

    let claims = json!([
        {"seat": 0, "at_ms": 1_000, "text": "coniglo", "word": null, "reason": "unknown_word", "meant": "coniglio", "by_bot": false},
        {"seat": 1, "at_ms": 2_000, "text": "Il Gatto", "word": "gatto", "reason": null, "meant": null, "by_bot": false},
    ]);
    let expected = json!([{
        "round": 1, "challenge": "animali G".parse::<Challenge>().unwrap(), "claims": claims, "claims_left_out": 0,
        "hints": [{"seat": 1, "at_ms": 1_500}], "votes": [{"seat": 0, "at_ms": 1_500, "word": "coniglio", "yes": 0, "no": 1}],
        "winner": 1, "word": "gatto", "ended_ms": 2_000,
    }]);
    assert_eq!(json(record(&scene).rounds), expected);
}

#[test]
fn a_seats_summary_has_its_times_its_best_words_and_its_slips() {
    let mut scene = Scene::racing(&TWO, Rules::default().with_forgiving(true), brisk());
    for (time, word) in [(4_000, "girafa"), (2_000, "gru"), (9_000, "girafa")] {
        say_after(&mut scene, time, 0, word);
        scene.next_race();
    }
    scene.hosted.award(lexicon(), 4, 0, None, scene.now + 1_000).unwrap();
    let summary = json(&record(&scene).seats[0]);
    assert_eq!((&summary["rounds_won"], &summary["median_ms"]), (&json!(4), &json!(3_000)));
    assert_eq!(summary["fastest"], json!({"round": 2, "word": "gru", "at_ms": 2_000}));
    assert_eq!(summary["longest"], json!({"round": 1, "word": "giraffa", "at_ms": 4_000}));
    assert_eq!(summary["slips"], json!([{"round": 1, "text": "girafa", "meant": "giraffa"}]));
    assert_eq!(json(&record(&scene).seats[1])["median_ms"], json!(null));
}

#[test]
fn a_summary_leaves_out_what_a_stand_in_or_an_earlier_player_did() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk().with_stand_in(Bot::Perfect));
    scene.say(1, "gatto");
    scene.next_race();
    scene.send(Input::leave(1));
    scene.next_race();
    assert_eq!((record(&scene).rounds[1].winner, record(&scene).seats[1].rounds_won), (Some(1), 1));

    scene.send(Input::rejoin(1));
    scene.say(1, "girafa");
    scene.send(Input::leave(1));
    scene.wait(100);
    scene.hosted.give_seat(lexicon(), 1, "Pia", scene.now).unwrap();
    scene.say(1, "gru");
    let summary = &record(&scene).seats[1];
    assert_eq!((&*summary.name, summary.first_round, summary.rounds_won, summary.slips.len()), ("Pia", 3, 1, 0));
}

#[test]
fn no_vulgar_text_is_kept_even_where_it_wins() {
    let mut scene = Scene::racing(&["Ada: C A", "Leo: G A"], Rules::default().with_vulgar_words(true), brisk());
    scene.say(0, "c0gli0ne");
    scene.say(0, "coglione");
    let record = record(&scene);
    assert_eq!((record.rounds[0].claims.len(), record.seats[0].rounds_won), (2, 1));
    assert!(!json(record).to_string().contains("gli"));
}

#[test]
fn cards_that_are_still_being_turned_are_not_in_the_record() {
    let mut scene = Scene::new(setup(&TWO));
    scene.all_ready();
    assert_eq!((scene.view().phase, record(&scene).rounds), (MatchPhase::Turning, vec![]));
}

#[test]
fn a_version_1_save_has_its_winners_and_words() {
    let save = MatchSave::from_json(include_str!("../../fixtures/saves/match-1-result.json")).unwrap();
    let record = save.into_match(lexicon(), 0).unwrap().record(lexicon());
    let round = &record.rounds[0];
    assert_eq!((round.word.as_deref(), round.ended_ms, round.claims.len()), (Some("gatto"), None, 0));
    assert_eq!(record.seats[round.winner.unwrap()].longest.as_ref().unwrap().word, round.word);
}

#[test]
fn a_record_that_is_flooded_keeps_to_its_limits_and_fits_in_a_save() {
    let players = ["Ada", "Leo", "Pia", "Ugo"].map(Player::person);
    let hands = vec![cards(&"A ".repeat(100)); 4];
    let mut scene = Scene::new(MatchSetup::new(players, 1).with_hands(hands).with_options(brisk()));
    let flood = "🦒".repeat(90);
    for round in 1..=510 {
        scene.next_race();
        (0..44).for_each(|turn| _ = scene.send(Input::claim(round, turn % 4, &flood)));
        scene.hosted.award(lexicon(), round, round as usize % 4, None, scene.now).unwrap();
    }
    let rounds = record(&scene).rounds;
    assert_eq!((rounds[9].claims.len(), rounds[9].winner), (0, Some(2)));
    assert_eq!((rounds[10].claims.len(), rounds[10].claims_left_out), (40, 4));
    assert_eq!(rounds[10].claims[0].text, Some("🦒".repeat(40)));
    // That leaves room for the hints, the votes and the longest game.
    let text = scene.hosted.save(lexicon()).to_json();
    assert!(text.len() < Save::MAX_BYTES * 2 / 3);
    assert_eq!(MatchSave::from_json(&text).unwrap().to_json(), text);
}

#[test]
fn a_rounds_quick_word_can_be_held_to_a_vocabulary() {
    let vocabularies = |within: Option<Vocabulary>| -> Vec<Option<Vocabulary>> {
        let bots = [Player::bot("Bip", Bot::Perfect), Player::bot("Zeta", Bot::Perfect)];
        let setup = MatchSetup::new(bots, 1).with_rules(Rules::default().with_max_rounds(Some(100)));
        let mut hosted = Match::new(lexicon(), setup.with_options(brisk().with_quick_vocabulary(within)), 0).unwrap();
        let results = hosted.tick(lexicon(), u64::MAX).into_iter().filter_map(|event| match event {
            batamo::game::MatchEvent::RoundEnded { result, .. } => Some((result.fastest?, result.challenge)),
            _ => None,
        });
        results.map(|(word, challenge)| lexicon().check(&word, &challenge).unwrap().vocabulary()).collect()
    };
    assert!(vocabularies(None).contains(&Some(Vocabulary::Common)));
    let held = vocabularies(Some(Vocabulary::Basic));
    assert!(held.len() > 50 && held.iter().all(|&vocabulary| vocabulary == Some(Vocabulary::Basic)), "{held:?}");
}
