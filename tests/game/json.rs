//! What a front end gets as JSON, it can hand back to be put into words.

use batamo::game::{Ending, Event, Hint, Mistake};
use batamo::{Card, Challenge, Language, Lexicon, Word};
use serde_json::{Value, from_value, json, to_value};

#[test]
fn mistakes_hints_and_endings_are_read_back() {
    let mistake = |value| from_value::<Mistake>(value).unwrap().message(Language::Italian);
    assert_eq!(mistake(json!({"reason": "missing_letters", "missing": ["G"], "needed": 1})), "Manca la G.");
    assert!(mistake(json!({"reason": "malformed", "problem": "bad_character", "character": "7"})).contains('7'));
    assert!(mistake(json!({"reason": "repeated", "word": "gatti", "earlier": "gatto"})).contains("«gatto»"));
    let hint: Hint = from_value(json!({"type": "first_letter", "letter": "G"})).unwrap();
    assert_eq!(hint.message(Language::Italian), "Quella parola comincia con la G.");
    assert_eq!(from_value::<Ending>(json!("round_cap")).unwrap(), Ending::RoundCap);
}

#[test]
fn a_challenge_is_read_back_unless_no_cards_make_it() {
    for cards in ["", "A", "A A", "A B C D", "nomi", "nomi A", "nomi A B", "nomi A B C"] {
        let cards = Card::parse_all(cards).unwrap();
        for challenge in [Challenge::new(cards.clone()).unwrap(), Challenge::all_of(cards).unwrap()] {
            assert_eq!(from_value::<Challenge>(to_value(challenge).unwrap()).unwrap(), challenge);
        }
    }
    assert!(from_value::<Challenge>(json!({"theme": null, "letters": ["A", "B"], "letters_needed": 3})).is_err());
}

#[test]
fn a_challenge_keeps_its_house_rules() {
    for (vulgar_words, proper_nouns) in [(true, true), (false, false), (true, false)] {
        let challenge = Challenge::default().with_vulgar_words(vulgar_words).with_proper_nouns(proper_nouns);
        assert_eq!(from_value::<Challenge>(to_value(challenge).unwrap()).unwrap(), challenge);
    }
}

#[test]
fn the_events_of_the_golden_playthroughs_are_read_back() {
    let playthroughs: Vec<Value> = serde_json::from_str(include_str!("../data/playthroughs.json")).unwrap();
    let moves = playthroughs.iter().flat_map(|playthrough| playthrough["moves"].as_array().unwrap());
    let events: Vec<&Value> = moves.filter_map(|played| played["events"].as_array()).flatten().collect();
    assert!(events.len() > 100);
    for event in events {
        assert_eq!(&to_value(from_value::<Event>(event.clone()).unwrap()).unwrap(), event);
    }
}

#[test]
fn a_word_is_read_back_unless_it_is_too_long() {
    let word = Lexicon::italian().check("rosa", &Challenge::default()).unwrap();
    assert_eq!(from_value::<Word>(to_value(&word).unwrap()).unwrap(), word);
    assert!(from_value::<Word>(json!({"word": "a".repeat(10_000), "themes": []})).is_err());
}
