//! What only the host can do.

use batamo::Language;
use batamo::game::{ActionError, Input, MatchEvent, MatchPhase, MatchSave, Rules};
use serde_json::json;

use super::scene::*;
use crate::support::{json, lexicon};

const THREE: [&str; 3] = ["Ada: animali animali A", "Leo: G G A", "child: G G A"];

fn award(scene: &mut Scene, round: u32, seat: usize, word: Option<&str>) -> Result<Vec<MatchEvent>, ActionError> {
    scene.hosted.award(lexicon(), round, seat, word, scene.now)
}

fn give_seat(scene: &mut Scene, seat: usize, name: &str) -> Result<Vec<MatchEvent>, ActionError> {
    scene.hosted.give_seat(lexicon(), seat, name, scene.now)
}

#[test]
fn the_host_awards_a_round_without_a_word_and_a_second_tap_comes_too_late() {
    let mut scene = Scene::racing(&THREE, Rules::default(), brisk());
    scene.send(Input::pass(1, 1));
    let events = award(&mut scene, 1, 1, None).unwrap();
    assert_eq!(types(&events), ["round_given", "cards_won", "round_ended"]);
    let told = events[0].message(Language::Italian, &scene.hosted.names(), None);
    assert_eq!(told, "È deciso: Leo vince questo turno.");
    assert_eq!((scene.view().result.unwrap().winner, scene.view().seats[1].score), (Some(1), 5));
    assert_eq!(award(&mut scene, 1, 0, None).unwrap_err().code(), "round_over");
}

#[test]
fn an_awarded_word_is_spelled_right_and_counts_as_used() {
    let mut scene = Scene::racing(&THREE, Rules::default().with_repeats_banned(true), brisk());
    assert_eq!(find(&award(&mut scene, 1, 0, Some("il coniglo")).unwrap(), "round_awarded")["word"], "coniglio");
    scene.next_race();
    assert_eq!(find(&scene.say(1, "conigli"), "word_refused")["mistake"]["reason"], "repeated");
}

#[test]
fn an_award_that_cannot_be_made_changes_nothing() {
    let mut scene = Scene::racing(&THREE, Rules::default(), brisk());
    let before = scene.hosted.save(lexicon()).to_json();
    scene.now = 500;
    let long = "g".repeat(100_000);
    for (round, seat, word, code) in [
        (2, 0, None, "round_not_started"),
        (1, 3, None, "unknown_seat"),
        (1, 0, Some(" "), "no_word"),
        (1, 0, Some("R2D2"), "no_word"),
        (1, 0, Some("coglione"), "no_word"),
        (1, 0, Some(&*long), "no_word"),
    ] {
        assert_eq!(award(&mut scene, round, seat, word).unwrap_err().code(), code);
    }
    assert_eq!(scene.hosted.save(lexicon()).to_json(), before);
}

#[test]
fn the_host_overrules_a_vote_a_held_claim_and_a_pause() {
    let dispute = [Input::claim(1, 0, "gruffalò"), Input::dispute(1, 0)];
    for inputs in [&dispute[..], &[Input::claim(1, 0, "gatto")], &[Input::pause(None)]] {
        let mut scene = Scene::racing(&THREE, Rules::default(), brisk().with_window_ms(300));
        inputs.iter().for_each(|input| _ = scene.send(input.clone()));
        assert_eq!(types(&scene.hosted.skip(lexicon(), 1, 0).unwrap()), ["round_passed", "round_ended"]);
        assert_eq!((scene.view().phase, scene.view().on_table, scene.view().vote), (MatchPhase::Result, 3, None));
        MatchSave::from_json(&scene.hosted.save(lexicon()).to_json()).unwrap();
    }
}

#[test]
fn a_newcomer_takes_over_a_bots_cards_or_an_absent_persons() {
    let mut scene = Scene::racing(&THREE, Rules::default(), brisk());
    assert_eq!(
        json(give_seat(&mut scene, 2, " Pia ").unwrap()),
        json!([{"type": "seat_given", "seat": 2, "name": "Pia"}])
    );
    assert_eq!((scene.hosted.deadline(), scene.view().seats[2].bot), (None, None));
    scene.send(Input::leave(1));
    give_seat(&mut scene, 1, "Ugo").unwrap();
    assert_eq!(scene.hosted.names(), ["Ada", "Ugo", "Pia"]);
    assert_eq!(find(&scene.say(1, "gatto"), "cards_won")["seat"], 1);
}

#[test]
fn a_seat_is_not_given_if_it_is_taken_or_the_name_is_unfit() {
    let mut scene = Scene::racing(&THREE, Rules::default().with_max_rounds(Some(1)), brisk());
    for (seat, name, code) in [
        (1, "Pia", "seat_taken"),
        (3, "Pia", "unknown_seat"),
        (2, "", "bad_name"),
        (2, "coglione", "rude_name"),
        (2, "LEO", "duplicate_name"),
    ] {
        assert_eq!(give_seat(&mut scene, seat, name).unwrap_err().code(), code);
    }
    assert_eq!(scene.hosted.names(), ["Ada", "Leo", "Bot 2"]);
    scene.say(0, "gatto");
    assert_eq!(give_seat(&mut scene, 2, "Pia").unwrap_err().code(), "game_over");
}
