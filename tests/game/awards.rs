//! Dry runs, and words that the table accepts.

use batamo::game::{Action, Bot, Game, Rules};
use serde_json::json;

use crate::support::*;

fn dry_run(game: &Game, text: &str) -> Result<String, &'static str> {
    let verdict = game.judge(lexicon(), text).map_err(|error| error.code())?;
    verdict.map(|word| word.to_string()).map_err(|mistake| mistake.code())
}

#[test]
fn a_dry_run_follows_the_house_rules() {
    let rules = Rules::default().with_forgiving(true).with_repeats_banned(true).with_one_try(true);
    let mut game = dealt(&["animali animali A", "G G A"], rules);
    assert_eq!(dry_run(&game, "gatto"), Err("round_not_started"));
    turn(&mut game);
    say(&mut game, 0, "gatto");
    assert_eq!(dry_run(&game, "gatto"), Err("round_over"));
    turn(&mut game);
    assert_eq!(dry_run(&game, "girafa").unwrap(), "giraffa");
    assert_eq!(
        ["gatti", "cane", " "].map(|text| dry_run(&game, text).unwrap_err()),
        ["repeated", "missing_letters", "no_word"]
    );
}

#[test]
fn a_bot_cannot_move_from_a_seat_that_is_not_there() {
    let game = racing(&["M", "R"]);
    assert_eq!(game.try_bot_move(lexicon(), 2, Bot::Perfect).unwrap_err().code(), "unknown_seat");
    assert_eq!(game.bot_move(lexicon(), 2, Bot::Perfect), None);
    assert_eq!(game.try_bot_move(lexicon(), 1, Bot::Perfect).unwrap().unwrap().seat(), 1);
}

#[test]
fn only_a_plausible_word_with_letters_of_its_own_is_disputable() {
    for (hands, text) in
        [(["E", "E"], "eeee"), (["I", "L"], "il zorpo"), (["colori", "R"], "rrrr"), (["animali", "G"], "pikachu")]
    {
        assert!(!racing(&hands).is_disputable(lexicon(), text), "{text}");
    }
    assert!(racing(&["Z", "P"]).is_disputable(lexicon(), "il zorpo"));
    assert!(racing(&["frutta", "G"]).is_disputable(lexicon(), "gelato"));
}

#[test]
fn an_awarded_word_is_recorded_without_its_article_and_counts_as_used() {
    for (awarded, recorded, again) in [("Dei  zorgoni!", "zorgoni", "gli Zorgóni"), ("un GELATO", "gelato", "gelato")]
    {
        let mut game = racing_with(&["animali O A", "G G A"], Rules::default().with_repeats_banned(true));
        let events = apply(&mut game, &Action::award_word(1, 1, awarded));
        assert_eq!(json(&events[0]), json!({"type": "round_awarded", "seat": 1, "word": recorded}));
        assert!(game.history().contains(&events[0]));
        turn(&mut game);
        assert_eq!(verdict(&game, again), "repeated");
        assert!(!game.is_disputable(lexicon(), again));
    }
}

#[test]
fn what_cannot_be_a_word_is_not_awarded() {
    let mut game = racing(&["M", "R"]);
    for text in ["", "m4re", "\u{1b}[2J", &"a".repeat(1_000)] {
        assert_eq!(refusal(&mut game, &Action::award_word(1, 0, text)), "no_word");
    }
}
