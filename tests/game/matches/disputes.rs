//! Words that the table accepts.

use batamo::Language;
use batamo::game::{Input, MatchPhase, Rules};
use serde_json::json;

use super::scene::*;
use crate::support::json;

const FOUR: [&str; 4] = ["Ada: animali animali A", "Leo: G G A", "Pia: G G A", "Ugo: G G A"];
const ALONE: [&str; 2] = ["Ada: animali A", "perfect: G A"];

fn voting(people: usize, rules: Rules) -> Scene {
    let mut scene = Scene::racing(&FOUR[..people], rules, brisk());
    assert_eq!(find(&scene.say(0, "il gruffalò!"), "word_refused")["disputable"], true);
    let started = find(&scene.send(Input::dispute(1, 0)), "vote_started");
    assert_eq!((&started["word"], &started["voters"]), (&json!("gruffalò"), &json((1..people).collect::<Vec<_>>())));
    scene
}

#[test]
fn a_vote_ends_as_soon_as_the_majority_is_plain() {
    for (people, votes, accepted) in [
        (2, &[true][..], true),
        (2, &[false], false),
        (3, &[false], false),
        (3, &[true, false], false),
        (3, &[true, true], true),
        (4, &[true, true], true),
        (4, &[true, false, true], true),
        (4, &[false, false], false),
    ] {
        let mut scene = voting(people, Rules::default());
        let events: Vec<_> =
            (1..).zip(votes).flat_map(|(seat, &vote)| scene.send(Input::vote(1, seat, vote))).collect();
        assert_eq!(find(&events, "vote_ended")["accepted"], accepted, "{votes:?}");
        assert_eq!(scene.view().phase, if accepted { MatchPhase::Result } else { MatchPhase::Race });
    }
}

#[test]
fn a_vote_stops_the_race_and_is_decided_by_those_who_voted_in_time() {
    let mut scene = voting(4, Rules::default());
    scene.send(Input::vote(1, 2, true));
    assert_eq!(scene.refusal(Input::vote(1, 2, true)), "already_answered");
    assert_eq!(scene.refusal(Input::vote(1, 0, true)), "no_vote");
    assert_eq!(scene.refusal(Input::claim(1, 1, "gatto")), "vote_in_progress");
    scene.wait(19_999);
    assert_eq!((scene.view().elapsed_ms, scene.view().vote.unwrap().waiting_for), (0, vec![1, 3]));
    assert_eq!(types(&scene.wait(1)), ["vote_ended", "round_awarded", "cards_won", "round_ended"]);
}

#[test]
fn a_word_that_is_voted_down_cannot_be_disputed_again() {
    let mut scene = voting(2, Rules::default());
    let ended = find(&scene.send(Input::vote(1, 1, false)), "vote_ended");
    assert_eq!(ended, json!({"type": "vote_ended", "seat": 0, "word": "gruffalò", "accepted": false}));
    assert_eq!(find(&scene.say(0, "gruffalò"), "word_refused")["disputable"], false);
    assert_eq!(scene.refusal(Input::dispute(1, 0)), "not_disputable");
}

#[test]
fn a_vote_that_nobody_answers_says_so_and_can_be_raised_once_more() {
    let mut scene = voting(2, Rules::default());
    let events = scene.wait_for_deadline();
    assert_eq!(find(&events, "vote_ended")["unanswered"], true);
    assert!(events[0].message(Language::English, &["Ada"], None).starts_with("Nobody has voted"));
    assert_eq!(types(&scene.send(Input::dispute(1, 0))), ["vote_started"]);
    scene.wait_for_deadline();
    assert_eq!(scene.refusal(Input::dispute(1, 0)), "not_disputable");
}

#[test]
fn a_disputed_slip_is_shown_with_what_was_meant_and_wins_in_its_right_spelling() {
    let mut scene = Scene::racing(&FOUR[..2], Rules::default(), brisk());
    assert_eq!(find(&scene.say(0, "coniglo"), "word_refused")["meant"], "coniglio");
    let events = scene.send(Input::dispute(1, 0));
    assert_eq!(
        events[0].message(Language::Italian, &["Ada"], None),
        "Ada chiede a tutti: «coniglo» vale per «coniglio»?"
    );
    assert_eq!(scene.view().vote.unwrap().meant.unwrap(), "coniglio");
    assert_eq!(find(&scene.send(Input::vote(1, 1, true)), "round_awarded")["word"], "coniglio");
}

#[test]
fn an_awarded_word_counts_as_used() {
    let mut scene = voting(2, Rules::default().with_repeats_banned(true));
    scene.send(Input::vote(1, 1, true));
    scene.next_race();
    let refused = find(&scene.say(1, "GRUFFALO"), "word_refused");
    assert_eq!((&refused["mistake"]["earlier"], &refused["disputable"]), (&json!("gruffalò"), &json!(false)));
}

#[test]
fn the_host_decides_whether_a_lone_person_is_their_own_judge() {
    for allowed in [false, true] {
        let mut scene = Scene::racing(&ALONE, Rules::default(), brisk().with_self_awards(allowed));
        assert_eq!(find(&scene.say(0, "gruffalò"), "word_refused")["disputable"], allowed);
        if allowed {
            assert_eq!(find(&scene.send(Input::dispute(1, 0)), "round_awarded")["word"], "gruffalò");
        } else {
            assert_eq!(scene.refusal(Input::dispute(1, 0)), "not_disputable");
        }
    }
}

#[test]
fn a_person_who_is_out_has_ten_seconds_to_dispute() {
    let options = brisk().with_self_awards(true).with_patient(true);
    let mut scene = Scene::racing(&ALONE, Rules::default().with_one_try(true), options);
    assert_eq!(types(&scene.say(0, "gruffalò")), ["word_refused", "player_out"]);
    assert_eq!(scene.can(0), json!(["pass", "dispute", "pause"]));
    assert_eq!((find(&scene.wait_for_deadline(), "word_accepted")["seat"].clone(), scene.now), (json!(1), 10_000));
}

#[test]
fn a_slip_that_is_some_rare_word_is_told_what_was_meant() {
    let mut scene = Scene::racing(&FOUR[..2], Rules::default(), brisk());
    assert_eq!(find(&scene.say(0, "galina"), "word_refused")["meant"], "gallina");
    scene.send(Input::dispute(1, 0));
    assert_eq!(find(&scene.send(Input::vote(1, 1, true)), "round_awarded")["word"], "gallina");

    let mut scene = Scene::racing(&["Ada: A A", "Leo: G A"], Rules::default(), brisk());
    let mut events = scene.say(0, "galina");
    events.extend(scene.wait(1_000));
    let accepted = find(&events, "word_accepted");
    assert_eq!((&accepted["word"], &accepted["meant"]), (&json!("Galina"), &json!("gallina")));
}

#[test]
fn neither_an_insult_nor_its_slip_can_be_disputed() {
    for text in ["nonna sei stupida", "Giulia gallina", "coglone", "ignorrante", "gxka"] {
        let mut scene = Scene::racing(&["Ada: animali A", "Leo: G A", "Pia: N A"], Rules::default(), brisk());
        assert_eq!(find(&scene.say(0, text), "word_refused")["disputable"], false, "{text}");
    }
}
