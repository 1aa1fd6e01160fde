//! Saved matches: what opens, and what must not.

use batamo::Language;
use batamo::game::{Input, LoadError, MatchPhase, MatchSave, Rules};
use serde_json::{Value, json};

use super::scene::*;
use crate::reseal::match_resealed;
use crate::support::{json, lexicon};

// None of these is ever to be written again.
const IN_A_VOTE: &str = include_str!("../../fixtures/saves/match-1-vote.json");
const WITH_A_HELD_CLAIM: &str = include_str!("../../fixtures/saves/match-1-held.json");
const AFTER_A_ROUND: &str = include_str!("../../fixtures/saves/match-1-result.json");
const WITH_A_RECORD: &str = include_str!("../../fixtures/saves/match-2-vote.json");
const OF_THE_TERMINAL: &str = include_str!("../../fixtures/saves/terminal-0.1.json");
const OF_THE_PAGE: &str = include_str!("../../fixtures/saves/page-0.1.json");

fn opened(text: &str) -> Scene {
    Scene { hosted: MatchSave::from_json(text).unwrap().into_match(lexicon(), 50).unwrap(), now: 50 }
}

fn error(text: &str) -> LoadError {
    MatchSave::from_json(text).unwrap_err()
}

#[test]
fn a_version_1_match_still_opens_at_any_point() {
    let mut scene = opened(IN_A_VOTE);
    let view = scene.hosted.view(Some(1));
    assert_eq!((view.elapsed_ms, view.time_left_ms, view.you.unwrap().hints.len()), (4_000, Some(17_000), 2));
    assert_eq!(json(view.vote), json!({"seat": 0, "word": "gruffalò", "waiting_for": [2]}));
    assert_eq!(find(&scene.send(Input::vote(1, 2, true)), "round_awarded")["word"], "gruffalò");

    let mut scene = opened(WITH_A_HELD_CLAIM);
    assert_eq!(scene.hosted.deadline(), Some(250));
    assert_eq!(find(&scene.wait_for_deadline(), "word_accepted")["word"], "gatto");
    assert_eq!(opened(AFTER_A_ROUND).view().result.unwrap().word.unwrap(), "gatto");
}

#[test]
fn a_version_1_match_shows_what_its_release_showed_at_each_stage() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves");
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/match-1-{name}.json")).unwrap();
    let views: Value = serde_json::from_str(&read("views")).unwrap();
    for stage in ["waiting", "turning", "race", "corrected", "over"] {
        let text = read(stage);
        assert_eq!(MatchSave::from_json(&text).unwrap().to_json(), text.trim_end());
        let mut scene = opened(&text);
        let mut view = json(scene.hosted.view(Some(0)));
        // A hint follows the dictionaries of the day.
        view["you"]["hints"] = views[stage]["you"]["hints"].clone();
        view["seats"][0].as_object_mut().unwrap().remove("hints_taken");
        assert_eq!(view, views[stage], "{stage}");
        scene.run_until(MatchPhase::Over);
    }
    let accepted = find(&opened(&read("corrected")).wait_for_deadline(), "word_accepted");
    assert_eq!(json!([accepted["word"], accepted["corrected"]]), json!(["giraffa", true]));
}

#[test]
fn a_version_2_match_opens_with_its_record_its_last_call_and_its_newcomer() {
    assert_eq!(MatchSave::from_json(WITH_A_RECORD).unwrap().to_json(), WITH_A_RECORD.trim_end());
    let mut scene = opened(WITH_A_RECORD);
    let expected: Value = serde_json::from_str(include_str!("../../fixtures/saves/match-2-record.json")).unwrap();
    assert_eq!(json(scene.hosted.record(lexicon())), expected);
    let view = scene.view();
    assert_eq!((view.last_call, view.vote.unwrap().meant.as_deref()), (Some(0), Some("coniglio")));
    assert_eq!(json(scene.hosted.setup())["options"]["quick_vocabulary"], "basic");
    scene.send(Input::vote(2, 1, true));
    assert_eq!(find(&scene.send(Input::vote(2, 2, true)), "round_awarded")["word"], "coniglio");
}

#[test]
fn a_name_that_an_earlier_release_allowed_does_not_lock_a_match() {
    let mut save: Value = serde_json::from_str(IN_A_VOTE).unwrap();
    let names = ["Nicolo\u{300}\u{2800}", "caaazzo"];
    (0..2).for_each(|seat| save["hosting"]["players"][seat]["name"] = json!(names[seat]));
    let mut scene = opened(&match_resealed(save).unwrap().to_string());
    scene.send(Input::leave(2));
    scene.hosted.give_seat(lexicon(), 2, "Eva", scene.now).unwrap();
    assert_eq!(scene.hosted.names()[..3], [names[0], names[1], "Eva"]);
}

#[test]
fn a_held_word_that_the_lexicon_has_since_lost_still_wins() {
    let mut save: Value = serde_json::from_str(WITH_A_HELD_CLAIM).unwrap();
    save["hosting"]["progress"]["held"][0]["word"] = json!("gruffalò");
    let mut scene = opened(&match_resealed(save).unwrap().to_string());
    assert_eq!(find(&scene.wait_for_deadline(), "round_ended")["result"]["word"], "gruffalò");
}

#[test]
fn the_first_releases_terminal_file_opens_whole() {
    let scene = opened(OF_THE_TERMINAL);
    let view = scene.view();
    let seats: Vec<Value> = view.seats.iter().map(|seat| json!([seat.name, seat.bot, seat.score])).collect();
    assert_eq!(json(seats), json!([["Tu", null, 15], ["Bot 1", "child", 15], ["Bot 2", "adult", 21]]));
    assert_eq!((view.phase, view.round, view.words.len()), (MatchPhase::Race, 3, 2));
    assert_eq!(view.challenge.unwrap().describe(Language::Italian), "un animale con D o G");
    assert!(scene.hosted.game().rules().bans_repeats());
}

#[test]
fn the_first_releases_stored_page_match_opens_whole() {
    let mut scene = opened(OF_THE_PAGE);
    assert_eq!(scene.hosted.names(), ["Tu", "Bip", "Zeta"]);
    let setup = json(scene.hosted.setup());
    assert_eq!(
        json!([setup["players"][2]["bot"], setup["options"]["patient"], setup["seed"]]),
        json!(["adult", true, "6"])
    );
    assert_eq!((scene.view().round, scene.view().max_rounds, scene.hosted.deadline()), (2, Some(5), None));
    scene.send(Input::pass(2, 0));
    assert_eq!(opened(&scene.hosted.save(lexicon()).to_json()).view(), scene.view());
}

#[test]
fn an_old_game_opens_between_rounds_and_after_its_end() {
    let mut game = crate::support::racing(&["M A", "R A"]);
    for phase in [MatchPhase::Waiting, MatchPhase::Over] {
        crate::support::pass(&mut game);
        let stored = json!({"save": game.save(lexicon()).to_json(), "level": "child", "patient": false});
        let scene = opened(&stored.to_string());
        assert_eq!((scene.view().phase, scene.hosted.ending().is_some()), (phase, phase == MatchPhase::Over));
        let _ = game.apply(lexicon(), &batamo::game::Action::turn_cards());
    }
}

#[test]
fn a_save_survives_other_programs_json() {
    let reformatted = format!("\u{feff}{:#}\r\n", serde_json::from_str::<Value>(IN_A_VOTE).unwrap());
    assert_eq!(MatchSave::from_json(&reformatted).unwrap().to_json(), IN_A_VOTE.trim_end());
}

#[test]
fn what_is_cut_edited_newer_or_no_match_says_so() {
    let text = IN_A_VOTE.trim_end();
    for length in (0..text.len()).filter(|&length| text.is_char_boundary(length)) {
        assert_eq!(error(&text[..length]).code(), "malformed");
    }
    assert_eq!(error(&text.replace("Ada", "Eva")).code(), "checksum");
    assert_eq!(error(r#"{"format": "batamo match", "version": 3, "anything": []}"#).code(), "newer_version");
    let game_alone =
        Scene::racing(&["Ada: M", "Leo: R"], Rules::default(), brisk()).hosted.game().save(lexicon()).to_json();
    for other in
        ["null", "[]", "7", r#"{"save": 1}"#, r#"{"format": "batamo play"}"#, &"[".repeat(100_000), &game_alone]
    {
        assert_eq!(error(other).code(), "malformed");
    }
    assert_eq!(
        error(&text.replace("Ada", "Eva")).message(Language::Italian),
        "La partita salvata è stata modificata o danneggiata."
    );
}

#[test]
fn an_impossible_match_is_an_error_even_with_a_right_checksum() {
    for (text, path, value, cause) in [
        (IN_A_VOTE, "/players", json!([]), "one player for each seat"),
        (IN_A_VOTE, "/players/0/name", json!("\u{1b}[2J"), "a name is not plain text"),
        (IN_A_VOTE, "/options/bot_speed", json!(0), "bot_speed"),
        (IN_A_VOTE, "/unshown", json!(1_000), "different points"),
        (IN_A_VOTE, "/progress/stage", json!("waiting"), "different points"),
        (IN_A_VOTE, "/progress/stage/vote/seat", json!(9), "not among these players"),
        (IN_A_VOTE, "/progress/race_ms", json!(u64::MAX), "too long"),
        (WITH_A_HELD_CLAIM, "/progress/held/0/word", json!("cane"), "lacks the table's letters"),
        (WITH_A_HELD_CLAIM, "/progress/held/0/at_ms", json!(u64::MAX), "ahead of the race's clock"),
        (AFTER_A_ROUND, "/progress/stage", json!("turning"), "different points"),
        (AFTER_A_ROUND, "/progress/result/winner", json!(4), "nobody sits"),
    ] {
        let mut save: Value = serde_json::from_str(text).unwrap();
        *save["hosting"].pointer_mut(path).unwrap() = value;
        let error = error(&match_resealed(save).unwrap().to_string());
        assert!(error.code() == "impossible_game" && error.to_string().contains(cause), "{path}: {error}");
    }
}
