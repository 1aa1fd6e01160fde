//! Bots, pauses and the time limit.

use batamo::game::{Bot, Input, Match, MatchOptions, MatchPhase, Rules};
use batamo::{LexiconBuilder, WordList};
use serde_json::json;

use super::scene::*;
use crate::support::json;

const AGAINST_A_BOT: [&str; 2] = ["Ada: M A", "perfect: R A"];

#[test]
fn a_bot_warns_and_then_speaks_at_its_speed() {
    for speed in [25, 100, 200] {
        let mut scene = Scene::racing(&["Ada: M A", "champion: R A"], Rules::default(), brisk().with_bot_speed(speed));
        let delay = scene.delay(1, Bot::Champion) * 100 / u64::from(speed);
        if delay > 3_000 {
            assert_eq!(types(&scene.wait_for_deadline()), ["bot_almost_ready"]);
            assert_eq!(scene.now, delay - 3_000);
        }
        assert_eq!(json(scene.view().seats[1].status), "almost_ready");
        assert_eq!(find(&scene.wait_for_deadline(), "word_accepted")["seat"], 1);
        assert_eq!(scene.now, delay);
    }
}

#[test]
fn a_patient_bot_speaks_only_once_the_people_have_passed() {
    let mut scene =
        Scene::racing(&["Ada: M A", "Leo: E A", "perfect: R A"], Rules::default(), brisk().with_patient(true));
    assert_eq!(types(&scene.send(Input::pass(1, 0))), ["player_passed"]);
    assert_eq!(scene.hosted.deadline(), None);
    assert_eq!(find(&scene.send(Input::pass(1, 1)), "word_accepted")["seat"], 2);
}

#[test]
fn a_bot_with_no_word_gives_up_and_leaves_the_person_to_think() {
    let mut words = WordList::new();
    words.push("casa").unwrap();
    let lexicon = LexiconBuilder::new().add(None, &words).build().unwrap();
    let mut hosted = Match::new(&lexicon, setup(&AGAINST_A_BOT).with_options(brisk()), 0).unwrap();
    assert_eq!(find(&hosted.apply(&lexicon, &Input::ready(0, 0), 0).unwrap(), "race_started")["has_answer"], false);
    assert_eq!(hosted.deadline(), Some(20_000));
    assert_eq!(json(hosted.tick(&lexicon, 20_000)), json!([{"type": "player_passed", "seat": 1}]));
    assert_eq!(hosted.deadline(), None);
    assert_eq!(json(hosted.apply(&lexicon, &Input::hint(1, 0), 21_000).unwrap())[0]["hint"], json!(null));
    let events = hosted.apply(&lexicon, &Input::pass(1, 0), 22_000).unwrap();
    assert_eq!(types(&events), ["player_passed", "round_passed", "round_ended"]);
}

#[test]
fn the_time_limit_passes_the_round_unless_a_patient_bot_has_a_word() {
    let options = brisk().with_time_limit_ms(Some(1_000)).with_bot_speed(25);
    for (patient, then) in [(false, "round_passed"), (true, "word_accepted")] {
        let mut scene = Scene::racing(&AGAINST_A_BOT, Rules::default(), options.clone().with_patient(patient));
        scene.wait(999);
        assert_eq!(scene.view().time_left_ms, Some(1));
        assert_eq!(types(&scene.wait(1))[..2], ["time_up", then]);
    }
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_cards() {
    let mut scene = Scene::racing(&AGAINST_A_BOT, Rules::default(), brisk());
    let delay = scene.delay(1, Bot::Perfect);
    scene.wait(100);
    scene.send(Input::hint(1, 0));
    assert_eq!(types(&scene.send(Input::pause(Some(0)))), ["paused"]);
    assert_eq!((scene.send(Input::pause(None)), scene.wait(60_000), scene.hosted.deadline()), (vec![], vec![], None));

    let view = json(scene.hosted.view(Some(0)));
    assert_eq!([&view["challenge"], &view["seats"][0]["pile"]], [&json!(null), &json!([null])]);
    assert_eq!(view["you"], json!({"seat": 0, "can": ["resume"], "hints": [], "disputable": null}));
    assert_eq!(scene.refusal(Input::claim(1, 0, "mare")), "paused");

    assert_eq!(find(&scene.send(Input::resume(None)), "resumed")["challenge"]["letters"], json!(["M", "R"]));
    assert_eq!(scene.hosted.deadline(), Some(60_000 + delay));
}

#[test]
fn a_double_tap_on_resume_cannot_pass() {
    let mut scene = Scene::racing(&["Ada: M A", "Leo: R A"], Rules::default(), MatchOptions::default());
    scene.send(Input::pause(Some(0)));
    scene.send(Input::resume(Some(0)));
    scene.wait(200);
    assert_eq!((scene.refusal(Input::pass(1, 0)), scene.can(0)), ("too_soon", json!(["claim", "hint", "pause"])));
    scene.wait_for_deadline();
    assert_eq!(types(&scene.send(Input::pass(1, 0))), ["player_passed"]);
}

#[test]
fn a_clock_that_goes_back_or_ends_does_no_harm() {
    let mut scene = Scene::new(setup(&AGAINST_A_BOT).with_options(brisk()));
    scene.wait(1_000_000);
    scene.all_ready();
    scene.now = 5;
    assert_eq!(scene.wait(0), []);
    assert_eq!(scene.hosted.deadline(), Some(5 + scene.delay(1, Bot::Perfect)));
    scene.wait(u64::MAX - 5);
    assert_eq!(scene.view().phase, MatchPhase::Waiting);
    scene.all_ready();
    assert_eq!(scene.hosted.deadline(), Some(u64::MAX));
}

#[test]
fn bots_alone_play_to_the_end_in_their_own_time() {
    let mut scene = Scene::new(setup(&["perfect: M A", "adult: R E"]).with_options(brisk().with_patient(true)));
    scene.run_until(MatchPhase::Race);
    let delay = scene.delay(0, Bot::Perfect);
    scene.run_until(MatchPhase::Result);
    assert_eq!(scene.now, delay);
    scene.run_until(MatchPhase::Over);
}
