//! Wrong words, hints, passes, and people who leave.

use batamo::game::{Bot, Input, MatchEvent, MatchPhase, Rules};
use serde_json::json;

use super::scene::*;
use crate::support::json;

const TWO: [&str; 2] = ["Ada: animali A", "Leo: G A"];

fn seen_by(events: &[MatchEvent], seat: usize) -> Vec<MatchEvent> {
    events.iter().filter(|event| event.is_for(seat)).cloned().collect()
}

#[test]
fn only_the_speaker_sees_a_refused_word_and_its_suggestions() {
    let events = Scene::racing(&TWO, Rules::default(), brisk()).say(0, " girafa ");
    let refused = json(seen_by(&events, 0));
    assert_eq!((&refused[0]["text"], &refused[0]["suggestions"][0]), (&json!("girafa"), &json!("giraffa")));
    assert_eq!(refused.as_array().unwrap().len(), 1);
    assert_eq!(json(seen_by(&events, 1)), json!([{"type": "word_missed", "to": [1], "seat": 0}]));
}

#[test]
fn a_vulgar_text_never_comes_back_and_a_long_one_is_cut() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk());
    for text in ["coglione", "gatto coglione", "c0gli0ne", "supercoglione", "cogliooone", "c o g l i o n e"] {
        let refused = find(&scene.say(0, text), "word_refused");
        assert_eq!(
            json!([refused["text"], refused["suggestions"], refused["disputable"]]),
            json!([null, [], false]),
            "{text}"
        );
    }
    assert_eq!(find(&scene.say(0, &"gè".repeat(50_000)), "word_refused")["text"], "gè".repeat(40));
}

#[test]
fn chatter_is_no_claim_and_puts_nobody_out() {
    let mut scene = Scene::racing(&TWO, Rules::default().with_one_try(true), brisk());
    for chatter in ["ora ci penso", "cane, gatto, topo"] {
        assert_eq!(
            json(scene.send(Input::spoken(1, 0, [chatter]))),
            json!([{"type": "no_claim_heard", "to": [0], "seat": 0}])
        );
    }
    let events = scene.send(Input::spoken(1, 0, ["io dico cane"]));
    assert_eq!((&json(&events[0])["text"], &types(&events)[2][..]), (&json!("cane"), "player_out"));
}

#[test]
fn a_spoken_word_says_when_it_won_by_its_sound_and_is_banned_like_any_other() {
    for (transcript, word, by_sound) in [("ehm... la giraffa!", "giraffa", false), ("Ciconia.", "cicogna", true)] {
        let seats = ["Ada: animali animali A", "Leo: G G A"];
        let mut scene = Scene::racing(&seats, Rules::default().with_repeats_banned(true), brisk());
        let accepted = find(&scene.send(Input::spoken(1, 0, [transcript])), "word_accepted");
        assert_eq!(
            json!([accepted["word"], accepted["by_sound"], accepted["corrected"]]),
            json!([word, by_sound, false])
        );
        scene.next_race();
        assert_eq!(
            find(&scene.send(Input::spoken(2, 1, [transcript])), "word_refused")["mistake"]["reason"],
            "repeated"
        );
    }
}

#[test]
fn each_person_has_their_own_hints() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk());
    let events: Vec<MatchEvent> = (0..4).flat_map(|_| scene.send(Input::hint(1, 0))).collect();
    let own = seen_by(&events, 0);
    let kinds: Vec<_> = own.iter().map(|event| json(event)["hint"]["type"].clone()).collect();
    assert_eq!(kinds, ["length", "first_letter", "word", "word"]);
    assert_eq!(json(seen_by(&events, 1)), json(vec![json!({"type": "hint_taken", "to": [1], "seat": 0}); 3]));
    assert_eq!([0, 1].map(|seat| scene.view().seats[seat].hints_taken), [3, 0]);
    assert_eq!([0, 1].map(|seat| scene.hosted.view(Some(seat)).you.unwrap().hints.len()), [3, 0]);
    let word = json(&own[3])["hint"]["word"].as_str().unwrap().to_owned();
    assert_eq!(types(&scene.say(0, &word))[0], "word_accepted");
}

#[test]
fn hints_can_stop_short_of_the_word_or_be_off() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk().with_max_hints(1));
    assert!((0..3).all(|_| json(scene.send(Input::hint(1, 0)))[0]["hint"]["type"] == "length"));
    assert_eq!(Scene::racing(&TWO, Rules::default(), brisk().with_max_hints(0)).refusal(Input::hint(1, 0)), "no_hints");
}

#[test]
fn a_round_ends_when_everyone_has_passed_or_is_out() {
    let mut scene = Scene::racing(&TWO, Rules::default().with_one_try(true), brisk());
    assert_eq!(types(&scene.say(0, "cane")), ["word_refused", "word_missed", "player_out"]);
    assert_eq!((scene.refusal(Input::claim(1, 0, "gatto")), scene.can(0)), ("player_out", json!(["pause"])));
    assert_eq!(types(&scene.send(Input::pass(1, 1))), ["player_passed", "round_passed", "round_ended"]);
}

#[test]
fn an_input_out_of_place_is_refused_and_changes_nothing() {
    let mut scene = Scene::racing(&["Ada: animali A", "Leo: G A", "Pia: T A", "child: E A"], Rules::default(), brisk());
    scene.send(Input::pass(1, 1));
    scene.send(Input::leave(2));
    for (input, code) in [
        (Input::claim(1, 1, "gatto"), "already_answered"),
        (Input::claim(1, 2, "gatto"), "player_away"),
        (Input::claim(1, 3, "gatto"), "bot_seat"),
        (Input::leave(3), "bot_seat"),
        (Input::pause(Some(4)), "unknown_seat"),
        (Input::claim(2, 0, "gatto"), "round_not_started"),
        (Input::claim(1, 0, " "), "no_word"),
        (Input::spoken(1, 0, ["gatto"; 33]), "too_many_words"),
        (Input::ready(1, 0), "round_in_progress"),
        (Input::vote(1, 0, true), "no_vote"),
        (Input::dispute(1, 0), "not_disputable"),
    ] {
        assert_eq!(scene.refusal(input), code);
    }
}

#[test]
fn a_bot_minds_a_seat_from_when_the_person_left_until_they_are_back() {
    let mut scene = Scene::racing(&TWO, Rules::default(), brisk().with_stand_in(Bot::Perfect));
    let delay = scene.delay(1, Bot::Perfect);
    scene.wait(30_000);
    assert_eq!(types(&scene.send(Input::leave(1)))[0], "player_left");
    assert_eq!(scene.hosted.deadline(), Some(30_000 + delay));
    scene.send(Input::rejoin(1));
    assert_eq!((scene.hosted.deadline(), json(scene.view().seats[1].status)), (None, json!("thinking")));

    scene.send(Input::leave(1));
    assert_eq!(find(&scene.run_until(MatchPhase::Result), "word_accepted")["seat"], 1);
}

#[test]
fn nobody_waits_for_a_person_who_is_away() {
    let mut scene = Scene::new(setup(&TWO));
    scene.send(Input::ready(0, 0));
    assert_eq!(types(&scene.send(Input::leave(1))), ["player_left", "round_started"]);
}

#[test]
fn the_clock_stands_still_while_everyone_is_away() {
    let mut scene = Scene::racing(&["Ada: M A", "perfect: R A"], Rules::default(), brisk());
    let delay = scene.delay(1, Bot::Perfect);
    scene.send(Input::leave(0));
    assert_eq!((scene.hosted.deadline(), scene.wait(600_000)), (None, vec![]));
    scene.send(Input::rejoin(0));
    assert_eq!(scene.hosted.deadline(), Some(600_000 + delay));
}
