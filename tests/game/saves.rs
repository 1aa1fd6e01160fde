//! Saves: what opens, and what must not.

use batamo::game::{Action, Bot, Event, Game, LoadError, Rules, Save};
use batamo::{LexiconBuilder, Theme, WordList};
use serde_json::{Value, json};

use crate::reseal::resealed;
use crate::support::*;

/// Written by the first release, and never to be written again.
const VERSION_1: &str = include_str!("../fixtures/saves/version-1.json");

/// Starts-with, a named theme and an awarded word. Never to be written again.
const VERSION_2: &str = include_str!("../fixtures/saves/version-2.json");

/// A game in mid-race, with every kind of step behind it.
fn eventful() -> Game {
    let hands = ["animali Q nomi A M G E", "G H città B R T E"].map(cards).to_vec();
    let rules = Rules::default().with_one_try(true).with_repeats_banned(true);
    let mut game = Game::from_hands(hands, rules, u64::MAX).unwrap();
    turn(&mut game);
    say(&mut game, 0, "gatto");
    turn(&mut game);
    pass(&mut game);
    turn(&mut game);
    award(&mut game, 1);
    turn(&mut game);
    say(&mut game, 1, "cane");
    game
}

fn load(save: &Value) -> Result<Game, LoadError> {
    Save::from_json(&save.to_string()).map(Save::into_game)
}

#[test]
fn a_resumed_game_goes_on_identically_bots_included() {
    let game = eventful();
    let save = Save::from_json(&game.save(lexicon()).to_json()).unwrap();
    assert_eq!(save.lexicon_fingerprint(), lexicon().fingerprint());
    let resumed = save.into_game();
    assert_eq!(resumed, game);
    assert!(Bot::all().all(|bot| resumed.bot_move(lexicon(), 0, bot) == game.bot_move(lexicon(), 0, bot)));
}

#[test]
fn a_version_1_save_still_opens() {
    let mut game = Save::from_json(VERSION_1).unwrap().into_game();
    assert_eq!((game.round(), in_hand(&game)), (4, vec![3, 9]));
    assert_eq!(refusal(&mut game, &Action::claim(4, 1, "gelato")), "player_out");
    assert_eq!(["gatti", "gelato"].map(|word| verdict(&game, word)), ["repeated", "wins"]);
}

#[test]
fn a_version_2_save_still_opens() {
    let game = Save::from_json(VERSION_2).unwrap().into_game();
    assert_eq!((game.round(), game.challenge().unwrap().named_theme().unwrap().name()), (2, "frutta"));
    assert_eq!(["mirtozzo", "limone", "mela"].map(|word| verdict(&game, word)), ["repeated", "wrong_initial", "wins"]);
}

#[test]
fn a_game_is_written_as_it_was_read_with_or_without_keys() {
    const KEYS: &str = "version lexicon seed players hands rules steps checksum more_rules";
    for text in [VERSION_1, VERSION_2] {
        let (save, value) = (Save::from_json(text).unwrap(), serde_json::from_str::<Value>(text).unwrap());
        assert_eq!(save.to_json(), text.trim_end());
        assert_eq!(resealed(value.clone()).as_ref(), Some(&value));
        let without_keys: Value = KEYS.split(' ').filter_map(|key| value.get(key).cloned()).collect();
        assert_eq!(serde_json::from_value::<Save>(without_keys).unwrap(), save);
    }
}

#[test]
fn only_a_game_that_needs_version_2_is_written_in_it() {
    let mut awarded = racing(&["M A", "R A"]);
    apply(&mut awarded, &Action::award_word(1, 0, "mirtozzo"));
    let starts_with = dealt(&["M", "R"], Rules::default().with_starts_with(true));
    for game in [awarded, starts_with, dealt(&["frutta", "R"], Rules::default())] {
        let mut save = json(game.save(lexicon()));
        assert_eq!((&save["version"], load(&save)), (&json!(2), Ok(game)));
        save["version"] = json!(1);
        assert_eq!(load(&resealed(save).unwrap()).unwrap_err().code(), "malformed");
    }
    assert_eq!(json(eventful().save(lexicon()))["version"], 1);
    assert_eq!(Save::from_json(&VERSION_2.replace(r#"with":true"#, r#"with":false"#)), Err(LoadError::Checksum));
}

#[test]
fn past_rounds_stand_under_other_dictionaries() {
    let mut animals = WordList::new();
    animals.push("tigre").unwrap();
    let other = LexiconBuilder::new().add(Some(Theme::Animals), &animals).build().unwrap();
    let save = Save::from_json(&eventful().save(lexicon()).to_json()).unwrap();
    assert_ne!(save.lexicon_fingerprint(), other.fingerprint());

    let mut game = save.into_game();
    assert!(game.history().iter().any(|event| matches!(event, Event::WordAccepted { word, .. } if word == "gatto")));
    assert_eq!(types(&game.apply(&other, &Action::claim(4, 0, "tigre")).unwrap())[0], "word_accepted");
    assert_eq!(Save::from_json(&game.save(&other).to_json()).unwrap().into_game(), game);
}

#[test]
fn a_save_survives_other_programs_json() {
    fn fits_a_double(value: &Value) -> bool {
        match value {
            Value::Number(number) => number.as_u64().is_some_and(|number| number < 1 << 53),
            Value::Array(items) => items.iter().all(fits_a_double),
            Value::Object(fields) => fields.values().all(fits_a_double),
            _ => true,
        }
    }
    let save = json(eventful().save(lexicon()));
    assert!(fits_a_double(&save));
    assert_eq!(save["seed"], "18446744073709551615");
    let reformatted = format!("\u{feff}{save:#}\r\n");
    assert_eq!(Save::from_json(&reformatted).unwrap().into_game(), eventful());
    assert_eq!(serde_json::from_value::<Save>(save).unwrap().into_game(), eventful());
}

#[test]
fn every_cut_and_every_flipped_bit_is_an_error_or_the_same_game() {
    let save = eventful().save(lexicon());
    let text = save.to_json();
    for length in 0..text.len() {
        assert_eq!(Save::from_json(&text[..length]).unwrap_err().code(), "malformed");
    }
    for (position, bit) in (0..text.len()).flat_map(|position| (0..7).map(move |bit| (position, bit))) {
        let mut bytes = text.clone().into_bytes();
        bytes[position] ^= 1 << bit;
        // Cards are read in any case, so a flip may leave the meaning as it was.
        if let Ok(opened) = Save::from_json(std::str::from_utf8(&bytes).unwrap()) {
            assert_eq!(opened, save, "byte {position}, bit {bit}");
        }
    }
}

#[test]
fn an_edit_is_an_error_even_if_the_game_would_be_possible() {
    let save = json(eventful().save(lexicon()));
    for (path, value) in [
        ("/seed", json!("1")),
        ("/lexicon", json!("other")),
        ("/rules/forgiving", json!(true)),
        ("/rules/max_rounds", json!(99)),
        ("/hands/0/6", json!("Z")),
        ("/steps/1/word/seat", json!(1)),
        ("/steps", json!(["turn"])),
    ] {
        let mut edited = save.clone();
        *edited.pointer_mut(path).unwrap() = value;
        assert_eq!(load(&edited).unwrap_err().code(), "checksum", "{path}");
        assert!(serde_json::from_value::<Save>(edited.clone()).is_err(), "{path}");
        assert!(load(&resealed(edited).unwrap()).is_ok(), "{path}");
    }
}

#[test]
fn an_impossible_game_is_an_error_even_with_a_right_checksum() {
    let save = json(eventful().save(lexicon()));
    let word = |word: &str| json!({"word": {"seat": 0, "word": word, "corrected": false, "lemmas": ["gatto"]}});
    for (path, value, cause) in [
        ("/players", json!(3), "one hand for each player"),
        ("/hands/1", json!([]), "no card"),
        ("/rules/max_rounds", json!(2), "step 5: The game is over"),
        ("/rules/one_try", json!(false), "put nobody out"),
        ("/rules/repeats_banned", json!(false), "ban no word"),
        ("/steps", json!(["turn", "turn"]), "step 2: The round is still being played"),
        ("/steps", json!(["pass"]), "has not started"),
        ("/steps", json!(["turn", {"award": 2}]), "seat 2"),
        ("/steps", json!(["turn", {"out": 0}, {"out": 0}]), "had your try"),
        ("/steps", json!(["turn", {"out": 0}, word("gatto")]), "had your try"),
        ("/steps/1", word("cane"), "lacks the table's letters"),
        ("/steps/1", word("gatto\u{1b}[2J"), "not plain text"),
        ("/steps/1/word/corrected", json!(true), "correct no word"),
        ("/steps/7", word("gatti"), "banned repeat"),
    ] {
        let mut edited = save.clone();
        *edited.pointer_mut(path).unwrap() = value;
        let error = load(&resealed(edited).unwrap()).unwrap_err();
        assert!(error.code() == "impossible_game" && error.to_string().contains(cause), "{path}: {error}");
    }
}

#[test]
fn a_newer_version_says_so_whatever_its_shape() {
    let error = load(&json!({"deal": {"new": []}, "steps": 7, "version": 3})).unwrap_err();
    assert_eq!(error.code(), "newer_version");
    assert!(error.to_string().contains("format version 3"));
    assert!(serde_json::from_str::<Save>(r#"{"version":3,"deal":0}"#).unwrap_err().to_string().contains("newer"));
}

#[test]
fn what_is_no_save_gets_a_short_printable_error() {
    let long_key = format!(r#"{{"version":1,"\u001b[2J{}":0}}"#, "x".repeat(100_000));
    for text in ["", "null", "[]", "{}", r#"{"version":0}"#, r#"{"version":1}"#, &"[".repeat(100_000), &long_key] {
        let error = Save::from_json(text).unwrap_err();
        assert_eq!(error.code(), "malformed");
        assert!(error.to_string().len() < 400 && !error.to_string().contains(char::is_control));
    }
    assert_eq!(Save::from_json(&" ".repeat(Save::MAX_BYTES + 1)).unwrap_err().code(), "too_large");
}

#[test]
fn the_longest_game_fits_in_a_save() {
    let rules = Rules::default().with_one_try(true);
    let mut game = Game::from_hands(vec![cards("A E").repeat(Rules::MAX_CARDS / 8); 4], rules, 0).unwrap();
    while game.outcome().is_none() {
        turn(&mut game);
        let winner = game.round() as usize % 4;
        (0..4).filter(|&seat| seat != winner).for_each(|seat| _ = say(&mut game, seat, "su"));
        say(&mut game, winner, "attraversare");
    }
    let text = game.save(lexicon()).to_json();
    assert_eq!(game.round(), Rules::MAX_ROUNDS);
    assert!(text.len() < Save::MAX_BYTES / 4);
    assert_eq!(Save::from_json(&text).unwrap().into_game(), game);
}
