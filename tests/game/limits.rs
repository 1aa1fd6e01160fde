//! Each kind of text and list is refused where it is parsed, whichever binding brings it.

use batamo::game::{Event, MatchEvent, MatchSave, Outcome, Rules, Save};
use batamo::{Card, Challenge, Language, LexiconBuilder, NamedTheme, ThemeDefinition, WordList};
use serde_json::{from_value, json};

use crate::support::lexicon;

#[test]
fn a_text_names_no_more_cards_than_a_game_has() {
    let most = "A ".repeat(Rules::MAX_CARDS);
    assert_eq!(Card::parse_all(&most).unwrap().len(), Rules::MAX_CARDS);
    assert_eq!(lexicon().cards(&most), Card::parse_all(&most));

    let more = format!("{most} B and what is never read");
    for error in [Card::parse_all(&more).unwrap_err(), lexicon().cards(&more).unwrap_err()] {
        assert_eq!((error.code(), &*error.to_string()), ("too_many_cards", "too many cards: the limit is 1000"));
    }
    assert_eq!(more.parse::<Challenge>().unwrap_err().code(), "too_many_cards");
}

#[test]
fn a_card_or_a_theme_is_not_looked_for_in_a_long_text() {
    let padding = " ".repeat(1_024);
    assert_eq!(format!("A{padding}").parse::<Card>().unwrap_err().code(), "unknown_card");
    assert_eq!(NamedTheme::new(&format!("fiumi{padding}")).unwrap_err().code(), "bad_theme_name");
}

#[test]
fn a_themes_singular_is_short() {
    let list = WordList::from_words(["arpa"]).unwrap();
    let theme = |singular: String| ThemeDefinition::new(NamedTheme::new("strumenti").unwrap()).singular(&singular);
    assert!(lexicon().with_theme(&theme("x".repeat(200)), &list).is_ok());
    for long in ["x".repeat(201), "x ".repeat(5_000)].map(theme) {
        assert_eq!(lexicon().with_theme(&long, &list).unwrap_err().code(), "singular_too_long");
        assert_eq!(LexiconBuilder::new().add_theme(&long, &list).build().unwrap_err().code(), "singular_too_long");
    }
}

#[test]
fn a_save_has_no_more_values_than_the_longest_game() {
    for (item, count) in [(r#"{"":0},"#, 100_000), ("[],", 100_000), ("0,", 350_000)] {
        let text = format!(r#"{{"version":1,"steps":[{}0]}}"#, item.repeat(count));
        for error in [Save::from_json(&text).unwrap_err(), MatchSave::from_json(&text).unwrap_err()] {
            assert!(error.to_string().ends_with("more values than the longest game"), "{error}");
        }
    }
}

#[test]
fn a_sentence_has_at_most_four_seats_and_the_start_of_each_name() {
    let battle = |seats: usize| json!({"type": "battle_started", "seats": vec![0; seats]});
    assert!(from_value::<Event>(battle(5)).is_err() && from_value::<MatchEvent>(battle(5)).is_err());
    let outcome = |seats| json!({"ending": "round_cap", "winners": Vec::from_iter(0..seats), "scores": vec![1; seats]});
    assert!(from_value::<Outcome>(outcome(4)).is_ok() && from_value::<Outcome>(outcome(5)).is_err());
    let ending = |seats| json!({"type": "game_over", "outcome": outcome(4), "ran_out": vec![0; seats], "on_table": 0});
    assert!(from_value::<MatchEvent>(ending(4)).is_ok() && from_value::<MatchEvent>(ending(5)).is_err());

    let sentence = from_value::<Event>(battle(4)).unwrap().message(Language::English, &["é".repeat(30_000)], None);
    assert_eq!(sentence.matches('é').count(), 4_000);
}
