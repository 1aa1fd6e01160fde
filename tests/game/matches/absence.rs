//! People who drop out or wander off.

use batamo::game::{Bot, Input, MatchPhase, Rules};
use serde_json::json;

use super::scene::*;
use crate::support::json;

const TWO: [&str; 2] = ["Ada: animali A", "Leo: G A"];

#[test]
fn a_stand_in_takes_its_whole_time_after_everyone_else_has_passed() {
    for (patient, speed) in [(false, 100), (true, 100), (false, 400)] {
        let options = brisk().with_stand_in(Bot::Perfect).with_patient(patient).with_bot_speed(speed);
        let mut scene = Scene::racing(&TWO, Rules::default(), options);
        let delay = scene.delay(1, Bot::Perfect);
        scene.send(Input::pass(1, 0));
        scene.wait(30_000);
        scene.send(Input::leave(1));
        scene.wait(delay - 1);
        assert_eq!(scene.view().phase, MatchPhase::Race);
        assert_eq!(find(&scene.wait(1), "word_accepted")["seat"], 1);
    }
}

#[test]
fn the_time_limit_gives_no_round_to_a_patient_stand_in_that_has_just_sat_down() {
    let options = brisk().with_stand_in(Bot::Perfect).with_patient(true).with_time_limit_ms(Some(5_000));
    let mut scene = Scene::racing(&TWO, Rules::default(), options);
    scene.wait(4_900);
    scene.send(Input::leave(1));
    assert_eq!(types(&scene.wait(100))[..2], ["time_up", "round_passed"]);
}

#[test]
fn a_vote_waits_for_a_voter_who_reloads_before_it_or_during_it() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk().with_self_awards(true));
    scene.send(Input::leave(1));
    scene.say(0, "gruffalò");
    assert_eq!(find(&scene.send(Input::dispute(1, 0)), "vote_started")["voters"], json!([1]));
    scene.send(Input::rejoin(1));
    scene.send(Input::leave(1));
    assert_eq!(scene.wait(19_000), []);
    scene.send(Input::rejoin(1));
    assert_eq!(find(&scene.send(Input::vote(1, 1, true)), "round_awarded")["word"], "gruffalò");
}

#[test]
fn a_person_who_has_been_away_for_long_is_no_voter() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk().with_patient(true));
    scene.send(Input::leave(1));
    assert_eq!(find(&scene.say(0, "gruffalò"), "word_refused")["disputable"], true);
    scene.wait_for_deadline();
    assert_eq!((scene.now, scene.refusal(Input::dispute(1, 0))), (20_000, "not_disputable"));
}

#[test]
fn the_last_person_in_a_race_passes_when_their_last_call_ends() {
    let options = brisk().with_last_call_ms(Some(8_000)).with_window_ms(300);
    let mut scene = Scene::racing(&["Ada: animali A", "Leo: G A", "Pia: T A"], Rules::default(), options);
    scene.send(Input::pass(1, 0));
    assert_eq!((scene.wait(60_000), scene.view().last_call), (vec![], None));
    let called = find(&scene.send(Input::pass(1, 2)), "last_call");
    assert_eq!(called, json!({"type": "last_call", "seat": 1, "time_ms": 8_000}));
    scene.wait(7_000);
    assert_eq!((scene.view().last_call, scene.view().time_left_ms), (Some(1), Some(1_000)));

    let mut in_time = Scene { hosted: scene.hosted.clone(), now: scene.now + 1_200 };
    in_time.send(Input::claim(1, 1, "gatto").made_at(67_990));
    assert_eq!(find(&in_time.wait_for_deadline(), "word_accepted")["seat"], 1);
    assert_eq!(types(&scene.wait(1_300)), ["player_passed", "round_passed", "round_ended"]);
    assert_eq!(scene.view().last_call, None);
}

#[test]
fn a_reload_starts_nobodys_last_call() {
    let options = brisk().with_last_call_ms(Some(1_000));
    let mut scene = Scene::racing(&["Ada: animali A", "Leo: G A", "Pia: T A"], Rules::default(), options);
    scene.send(Input::pass(1, 0));
    assert_eq!(types(&scene.send(Input::leave(1))), ["player_left"]);
    assert_eq!(scene.wait(5_000), []);
}

#[test]
fn cards_that_turn_at_once_are_not_offered_to_be_turned() {
    let scene = Scene::new(setup(&TWO).with_options(brisk().with_turn_after_ms(Some(0))));
    assert_eq!((scene.can(0), json(scene.hosted.deadline())), (json!(["pause"]), json!(0)));
}
