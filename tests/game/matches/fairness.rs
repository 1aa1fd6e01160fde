//! Races over a network.

use batamo::game::{Bot, Input, MatchPhase, Rules};

use super::scene::*;

fn race(second_seat: &str) -> Scene {
    Scene::racing(&["Ada: M A", second_seat], Rules::default(), brisk().with_window_ms(300))
}

fn winner(scene: &mut Scene) -> Option<usize> {
    scene.run_until(MatchPhase::Result);
    scene.view().result.unwrap().winner
}

#[test]
fn the_earliest_claim_wins_though_it_arrives_second() {
    let mut scene = race("Leo: R A");
    scene.now = 2_020;
    assert_eq!(scene.send(Input::claim(1, 0, "mare").made_at(2_000)), []);
    assert_eq!(scene.refusal(Input::claim(1, 0, "ramo")), "already_answered");
    scene.now = 2_200;
    scene.send(Input::claim(1, 1, "ramo").made_at(1_950));
    assert_eq!((winner(&mut scene), scene.now), (Some(1), 2_250));
}

#[test]
fn a_false_time_gains_no_more_than_the_window() {
    let mut scene = race("Leo: R A");
    scene.now = 2_000;
    scene.say(0, "mare");
    scene.now = 2_299;
    let mut in_time = Scene { hosted: scene.hosted.clone(), now: scene.now };
    assert_eq!(find(&in_time.send(Input::claim(1, 1, "ramo").made_at(0)), "word_accepted")["seat"], 1);
    scene.now = 2_300;
    assert_eq!(scene.refusal(Input::claim(1, 1, "ramo").made_at(0)), "round_over");
    assert_eq!(winner(&mut scene), Some(0));
}

#[test]
fn a_time_in_the_future_is_the_time_of_arrival_and_a_tie_goes_to_the_first_to_arrive() {
    let mut scene = race("Leo: R A");
    scene.now = 1_000;
    scene.send(Input::claim(1, 1, "ramo").made_at(u64::MAX));
    scene.say(0, "mare");
    assert_eq!((winner(&mut scene), scene.now), (Some(1), 1_300));
}

#[test]
fn a_bot_waits_for_the_window_like_anyone() {
    for (lead, expected) in [(1, 0), (-1, 1)] {
        let mut scene = race("perfect: R A");
        let delay = scene.delay(1, Bot::Perfect);
        scene.now = delay + 200;
        scene.send(Input::claim(1, 0, "mare").made_at(delay.checked_add_signed(-lead).unwrap()));
        assert_eq!(winner(&mut scene), Some(expected));
    }
}

#[test]
fn a_held_claim_outlasts_the_others_passes_and_the_time_limit() {
    let options = brisk().with_window_ms(300).with_time_limit_ms(Some(1_000));
    for (made_at, expected) in [(990, Some(0)), (1_010, None)] {
        let mut scene = Scene::racing(&["Ada: M A", "Leo: R A"], Rules::default(), options.clone());
        scene.now = 1_100;
        scene.send(Input::claim(1, 0, "mare").made_at(made_at));
        scene.send(Input::pass(1, 1));
        assert_eq!(winner(&mut scene), expected);
    }
}
