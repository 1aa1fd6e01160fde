//! Themes beyond the box's four, and the starts-with rule.

use batamo::game::{Action, Bot, Game, Hint, Match, MatchSave, MatchSetup, Player, Rules, Save};
use batamo::{Language, Lexicon, NamedTheme, ThemeDefinition, WordList};
use serde_json::json;

use crate::support::*;

fn with_instruments() -> Lexicon {
    let mut words = WordList::new();
    words.push("violino").unwrap();
    lexicon().with_theme(&ThemeDefinition::new(NamedTheme::new("strumenti").unwrap()), &words).unwrap()
}

#[test]
fn a_named_theme_fights_battles_and_is_raced_for_like_any_other() {
    let (lexicon, mut game) =
        (with_instruments(), dealt(&["frutta A theme:strumenti", "animali A V"], Rules::default()));
    let events = game.apply(&lexicon, &Action::turn_cards()).unwrap();
    assert_eq!(types(&events)[3], "battle_started");
    assert_eq!(json(&events[6]), json!({"type": "card_turned", "seat": 0, "card": "theme:strumenti"}));
    assert_eq!(game.judge(&lexicon, "vaso").unwrap().unwrap_err().code(), "wrong_theme");
    let chosen = game.bot_move(&lexicon, 1, Bot::Perfect).unwrap();
    assert!(chosen.word().starts_with("violin"));
    game.apply(&lexicon, &chosen.action()).unwrap();
    assert_eq!(game.outcome().unwrap().winners(), [1]);
}

#[test]
fn a_deck_or_a_save_says_which_theme_the_lexicon_lacks() {
    let rules = Rules::default().with_deck(cards("theme:strumenti V"));
    let mut game = Game::new(2, rules.clone(), 0).unwrap();
    assert_eq!(game.check_themes(lexicon()).unwrap_err().code(), "unknown_theme");
    assert_eq!(refusal(&mut game, &Action::turn_cards()), "unknown_theme");

    let setup = MatchSetup::new([Player::person("Ada"), Player::person("Leo")], 0).with_rules(rules);
    assert!(Match::new(lexicon(), setup.clone(), 0).unwrap_err().message(Language::English).contains("“strumenti”"));
    let own = with_instruments();
    let save = MatchSave::from_json(&Match::new(&own, setup, 0).unwrap().save(&own).to_json()).unwrap();
    let error = save.clone().into_match(lexicon(), 0).unwrap_err();
    assert!(error.code() == "unknown_theme" && error.message(Language::Italian).contains("«strumenti»"));
    assert!(save.into_match(&own, 0).is_ok());
}

#[test]
fn with_starts_with_a_word_needs_one_letter_that_shows_as_its_first() {
    let game = racing_with(&["M", "R"], Rules::default().with_starts_with(true));
    assert_eq!(["mela", "rana", "armadio"].map(|word| verdict(&game, word)), ["wins", "wins", "wrong_initial"]);
    let Some(Hint::Word { word, .. }) = game.hints(lexicon()).pop() else { panic!("no hint") };
    assert!(word.starts_with(['m', 'r']));
    assert!(!game.is_disputable(lexicon(), "zormo"));
}

#[test]
fn a_word_whose_first_letters_do_not_count_is_saved_like_any_other() {
    let mut game = racing_with(&["colori", "T"], Rules::default().with_starts_with(true));
    assert_eq!(types(&say(&mut game, 0, "color topo"))[0], "word_accepted");
    assert_eq!(Save::from_json(&game.save(lexicon()).to_json()).unwrap().into_game(), game);
}

#[test]
fn starts_with_is_in_the_rules_json_only_when_it_is_on() {
    let rules = Rules::default().with_starts_with(true);
    assert_eq!(serde_json::from_value::<Rules>(json!({"starts_with": true})).unwrap(), rules);
    assert_eq!(json(&rules)["starts_with"], true);
    assert_eq!(json(Rules::default()).get("starts_with"), None);
}
