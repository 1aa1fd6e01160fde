//! Cards, battles and results, shown one at a time.

use batamo::Language;
use batamo::game::{Input, MatchOptions, MatchPhase, Rules};
use serde_json::json;

use super::scene::*;
use crate::support::{json, lexicon};

const BATTLE: [&str; 2] = ["Ada: nomi A M B", "Leo: città C R D"];

#[test]
fn cards_come_one_at_a_time_and_the_counts_follow_each() {
    let mut scene = Scene::new(setup(&BATTLE));
    assert_eq!(types(&scene.all_ready()), ["player_ready", "player_ready", "round_started"]);
    let mut moments = Vec::new();
    while scene.view().phase == MatchPhase::Turning {
        let event = json(&scene.wait_for_deadline()[0]);
        let view = scene.view();
        if let Some(seat) = event["seat"].as_u64() {
            assert_eq!(event["in_hand"], view.seats[seat as usize].in_hand);
            assert_eq!(event["on_table"], view.on_table);
        }
        moments.push((scene.now, view.on_table, view.battle.len()));
    }
    let expected = [(400, 1, 0), (800, 2, 0), (1200, 2, 2), (2800, 3, 2), (3200, 4, 2), (3600, 5, 2), (4000, 6, 0)];
    assert_eq!(moments, expected);
}

#[test]
fn nothing_is_seen_or_claimed_before_it_is_shown() {
    let mut scene = Scene::new(setup(&["Ada: M A", "Leo: R A"]));
    scene.all_ready();
    scene.wait(799);
    let view = json(scene.view());
    assert_eq!(
        [&view["challenge"], &view["seats"][0]["pile"], &view["seats"][1]["pile"]],
        [&json!(null), &json!(["M"]), &json!([])]
    );
    assert_eq!(scene.refusal(Input::claim(1, 0, "mare")), "round_not_started");
    scene.now += 1;
    assert_eq!(types(&scene.say(0, "mare"))[..3], ["card_turned", "race_started", "word_accepted"]);
}

#[test]
fn an_error_does_not_swallow_the_events_that_were_due() {
    let mut scene = Scene::new(setup(&BATTLE));
    scene.all_ready();
    scene.now = 900;
    assert_eq!(scene.refusal(Input::pass(1, 0)), "round_not_started");
    assert_eq!(types(&scene.wait(0)), ["card_turned", "card_turned"]);
}

#[test]
fn hidden_cards_and_the_seed_leave_no_trace() {
    let play = |seats: [&str; 2], seed| {
        let mut scene = Scene::new(setup(&seats).with_seed(seed));
        let mut seen = vec![(scene.all_ready(), scene.hosted.view(Some(0)))];
        while scene.view().phase == MatchPhase::Turning {
            seen.push((scene.wait_for_deadline(), scene.hosted.view(Some(0))));
        }
        seen.push((scene.say(0, "mare"), scene.hosted.view(Some(0))));
        seen
    };
    assert_eq!(play(BATTLE, 1), play(["Ada: nomi Z M Q", "Leo: città colori R H"], 2));
}

#[test]
fn a_result_holds_and_then_stays_until_everyone_is_ready() {
    let mut scene = Scene::racing(&["Ada: M A", "Leo: R A"], Rules::short(), brisk());
    let events = scene.say(1, "il mare");
    assert_eq!(
        find(&events, "cards_won"),
        json!({"type": "cards_won", "seat": 1, "cards": 2, "in_hand": 1, "set_aside": 2})
    );
    assert_eq!(scene.refusal(Input::ready(1, 0)), "too_soon");
    assert_eq!(scene.refusal(Input::claim(1, 0, "ramo")), "round_over");
    assert_eq!((scene.wait_for_deadline(), scene.now), (vec![], 1_500));

    scene.send(Input::ready(1, 0));
    assert_eq!(scene.refusal(Input::ready(1, 0)), "already_answered");
    assert_eq!(scene.refusal(Input::ready(0, 1)), "round_over");
    assert_eq!(scene.hosted.deadline(), None);
    let result = scene.view().result.unwrap();
    assert_eq!((result.winner, result.word.as_deref(), result.cards), (Some(1), Some("mare"), 2));
    assert!(lexicon().check(&result.fastest.unwrap(), &result.challenge).is_ok());
    scene.send(Input::ready(1, 1));
    assert_eq!(json(scene.view().words), json!([{"round": 1, "seat": 1, "word": "mare"}]));
    assert_eq!((scene.view().round, scene.view().result), (2, None));
}

#[test]
fn the_cards_can_turn_without_a_person_who_is_never_ready() {
    let mut scene = Scene::new(setup(&BATTLE).with_options(MatchOptions::default().with_turn_after_ms(Some(8_000))));
    scene.wait(3_000);
    scene.send(Input::ready(0, 0));
    assert_eq!(scene.view().time_left_ms, Some(5_000));
    assert_eq!((types(&scene.wait_for_deadline()), scene.now), (vec!["round_started".to_owned()], 8_000));
}

#[test]
fn the_last_result_outlasts_the_game() {
    let mut scene = Scene::racing(&["Ada: M", "Leo: R A"], Rules::default(), brisk());
    assert_eq!(types(&scene.say(1, "mare")), ["word_accepted", "cards_won", "round_ended"]);
    assert!(!scene.hosted.is_over() && scene.view().outcome.is_none());
    assert_eq!(find(&scene.wait(1_500), "game_over")["ran_out"], json!([0]));
    assert!(scene.hosted.is_over() && scene.view().result.is_some() && scene.hosted.deadline().is_none());
    assert_eq!((scene.refusal(Input::ready(1, 0)), scene.can(0)), ("game_over", json!([])));
}

#[test]
fn one_sentence_tells_of_all_who_ran_out() {
    let mut scene = Scene::racing(&["Ada: M", "Leo: R A", "Pia: E"], Rules::default(), brisk());
    scene.say(1, "mare");
    let end = scene.run_until(MatchPhase::Over).pop().unwrap();
    let told = |language, listener| end.message(language, &scene.hosted.names(), Some(listener));
    assert_eq!(told(Language::Italian, 1), "Ada e Pia non hanno più carte da girare. Vinci tu con 4 carte!");
    assert_eq!(told(Language::Italian, 2), "Tu e Ada non avete più carte da girare. Leo vince con 4 carte!");
    assert_eq!(told(Language::English, 0), "You and Pia have no card left to turn. Leo wins with 4 cards!");
}

#[test]
fn a_battle_with_no_card_tells_who_ran_out_and_what_stays_on_the_table() {
    let mut scene = Scene::new(setup(&["Ada: nomi A B", "Leo: città", "Pia: E"]));
    scene.all_ready();
    let end = scene.run_until(MatchPhase::Over).pop().unwrap();
    assert_eq!(
        end.message(Language::Italian, &scene.hosted.names(), Some(0)),
        "Leo non ha più carte per la battaglia. Le 3 carte sul tavolo non vanno a nessuno. Vinci tu con 2 carte!"
    );
    let view = scene.view();
    assert_eq!((view.ran_out, view.on_table, view.total_cards), (vec![1], 3, 5));
}
