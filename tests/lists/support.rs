use std::path::PathBuf;

use batamo::{Challenge, Lexicon, LexiconBuilder, ListError, ListNote, ListReader, Theme, WordList};

pub const ANIMALS: Option<Theme> = Some(Theme::Animals);
pub const CITIES: Option<Theme> = Some(Theme::Cities);
pub const TOWNS: [&str; 3] = ["Cantù", "Città di Castello", "Forlì"];

pub fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn table(cards: &str) -> Challenge {
    cards.parse().unwrap()
}

pub fn list(words: &[&str]) -> WordList {
    WordList::from_words(words).unwrap()
}

pub fn read(theme: Option<Theme>, text: &str) -> WordList {
    ListReader::new().theme(theme).read_from(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn error(theme: Option<Theme>, text: &str) -> ListError {
    ListReader::new().theme(theme).read_from(text.as_bytes()).expect_err(text)
}

/// `cases` pairs a file's text with its words, joined by `|`.
pub fn assert_words(theme: Option<Theme>, cases: &[(&str, &str)]) {
    let found = |text| ListReader::new().theme(theme).read_from(str::as_bytes(text));
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let words =
            found(text).map_or_else(|error| error.to_string(), |list| list.words().collect::<Vec<_>>().join("|"));
        (words != expected).then(|| format!("{text:?} gave {words:?}, not {expected:?}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The line and the cause of each skipped row.
pub fn skipped(list: &WordList) -> Vec<(usize, &'static str)> {
    list.skipped().iter().map(|row| (row.line(), row.cause().code())).collect()
}

pub fn answers(lexicon: &Lexicon, cards: &str) -> Vec<String> {
    lexicon.answers(&table(cards)).map(|answer| answer.to_string()).collect()
}

/// The cities of a lexicon built from `list` alone, sorted.
pub fn cities_of(list: &WordList) -> Vec<String> {
    let mut cities = answers(&LexiconBuilder::new().add(CITIES, list).build().unwrap(), "città");
    cities.sort();
    cities
}

/// The dictionary's spelling, or the code of the refusal.
pub fn verdict(lexicon: &Lexicon, text: &str, cards: &str) -> String {
    lexicon.check(text, &table(cards)).map_or_else(|refusal| refusal.code().to_owned(), |word| word.to_string())
}

pub fn words(list: &WordList) -> String {
    list.words().collect::<Vec<_>>().join("|")
}

/// The code of each note.
pub fn notes(list: &WordList) -> Vec<&'static str> {
    list.notes().iter().map(ListNote::code).collect()
}
