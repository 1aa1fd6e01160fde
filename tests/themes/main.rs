//! What the bundled themes accept, refuse and offer.

#![cfg(feature = "bundled")]

use batamo::{Card, Challenge, Lexicon, NamedTheme, Theme};

fn themes() -> impl Iterator<Item = Card> {
    Theme::all().map(Card::Theme).chain(NamedTheme::bundled().map(Card::Named))
}

/// The items of a list under `tests/data/themes` that do not get the `expected` verdict.
fn misjudged(theme: Card, suffix: &str, expected: bool) -> Vec<String> {
    let path = format!("{}/tests/data/themes/{theme}{suffix}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let words: Vec<&str> = lines.flat_map(|line| line.split(", ")).collect();
    assert!(words.len() > 50, "{theme}{suffix} has only {} words", words.len());
    let fits = |word: &str| Lexicon::italian().check(word, &Challenge::new([theme]).unwrap()).is_ok();
    words.into_iter().filter(|word| fits(word) != expected).map(String::from).collect()
}

fn hints(cards: &str) -> Vec<String> {
    let table: Challenge = cards.parse().unwrap();
    Lexicon::italian().answers(&table).take(5).map(|answer| answer.word().to_owned()).collect()
}

#[test]
fn good_answers_fit_their_theme() {
    for theme in themes() {
        assert_eq!(misjudged(theme, "", true), [""; 0], "{theme}");
    }
}

#[test]
fn countries_surnames_typos_and_other_things_do_not() {
    for theme in themes() {
        assert_eq!(misjudged(theme, "-refused", false), [""; 0], "{theme}");
    }
}

#[test]
fn a_shade_follows_its_head_s_synonym_and_may_lose_its_di() {
    for shade in ["azzurro Madonna", "celeste polvere", "arancio zucca", "rosso Marte", "nera corvina"] {
        assert_eq!(Lexicon::italian().check(shade, &Theme::Colors.into()).unwrap().as_str(), shade);
    }
}

#[test]
fn no_city_is_a_first_hint_for_a_letter_that_it_leaves_silent() {
    assert!(!hints("città E").contains(&"Cannes".into()));
    assert!(!hints("città S").contains(&"Lourdes".into()));
    assert_eq!(hints("città A")[0], "Roma");
}
