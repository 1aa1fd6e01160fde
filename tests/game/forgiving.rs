//! The forgiving house rule.

use batamo::game::{Action, Game, Rules, Save};
use serde_json::{Value, json};

use crate::support::*;

fn forgiving() -> Rules {
    Rules::default().with_forgiving(true)
}

fn heard(game: &Game, words: &[&str]) -> Value {
    json(&apply(&mut game.clone(), &Action::claim_any(game.round(), 0, words.iter().copied()))[0])
}

fn accepted(word: &str, corrected: bool) -> Value {
    json!({"type": "word_accepted", "seat": 0, "word": word, "corrected": corrected})
}

#[test]
fn a_clear_slip_counts_only_under_the_rule() {
    assert_eq!(verdict(&racing(&["animali", "G"]), "girafa"), "unknown_word");
    let game = racing_with(&["animali", "G"], forgiving());
    assert_eq!(heard(&game, &["girafa"]), accepted("giraffa", true));
    assert_eq!(heard(&game, &["giraffa"]), accepted("giraffa", false));
    assert_eq!(verdict(&game, "gxqzt"), "unknown_word");
}

#[test]
fn the_letters_are_those_of_the_corrected_word() {
    assert_eq!(verdict(&racing_with(&["C", "R"], forgiving()), "quore"), "wins");
    assert_eq!(verdict(&racing_with(&["Q", "R"], forgiving()), "quore"), "missing_letters");
    assert_eq!(verdict(&racing_with(&["F", "F"], forgiving()), "girafa"), "wins");
}

#[test]
fn a_real_word_is_judged_as_it_is() {
    assert_eq!(verdict(&racing_with(&["animali", "G"], forgiving()), "matto"), "wrong_theme");
    assert_eq!(verdict(&racing_with(&["L", "L"], forgiving()), "pala"), "missing_letters");
}

#[test]
fn rudeness_is_not_forgiven() {
    let game = racing_with(&["A", "O"], forgiving());
    assert_eq!(verdict(&game, "cazzo"), "vulgar");
    assert_eq!(verdict(&game, "cazo"), "unknown_word");
    assert_eq!(verdict(&racing_with(&["A", "O"], forgiving().with_vulgar_words(true)), "cazo"), "unknown_word");
}

#[test]
fn a_transcription_that_wins_as_it_is_comes_before_a_corrected_one() {
    let game = racing_with(&["animali", "G"], forgiving());
    assert_eq!(heard(&game, &["girafa", "gallo"]), accepted("gallo", false));
    assert_eq!(heard(&game, &["", "tavolo", "girafa"]), accepted("giraffa", true));
    let refused = heard(&game, &["", "xqzt", "elefannte"]);
    assert_eq!((&refused["candidate"], &refused["mistake"]["reason"]), (&json!(2), &json!("missing_letters")));
}

#[test]
fn a_slip_does_not_get_round_the_ban_on_repeats_even_after_a_save() {
    let mut game = racing_with(&["animali animali A", "G G A"], forgiving().with_repeats_banned(true));
    say(&mut game, 0, "girafa");
    turn(&mut game);
    let restored = Save::from_json(&game.save(lexicon()).to_json()).unwrap().into_game();
    assert_eq!(restored, game);
    for repeat in ["giraffa", "girafa", "giraffe", "girrafa"] {
        assert_eq!(verdict(&restored, repeat), "repeated", "{repeat}");
    }
}

#[test]
fn a_forgiven_slip_is_not_a_lost_try() {
    let mut game = racing_with(&["animali A", "G A"], forgiving().with_one_try(true));
    assert_eq!(types(&say(&mut game, 1, "gxqzt")), ["word_refused", "player_out"]);
    assert_eq!(heard(&game, &["girafa"]), accepted("giraffa", true));
}

#[test]
fn only_the_first_three_words_of_a_claim_are_corrected() {
    let game = racing_with(&["animali", "G"], forgiving());
    assert_eq!(heard(&game, &["zxq", "zxq", "girafa"]), accepted("giraffa", true));
    assert_eq!(heard(&game, &["zxq", "zxq", "zxq", "girafa"])["type"], "word_refused");
    assert_eq!(heard(&game, &["zxq", "zxq", "zxq", "giraffa"]), accepted("giraffa", false));
}
