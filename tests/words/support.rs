//! The dictionaries as their CSV files state them, read without the library's reader.

use std::path::PathBuf;
use std::sync::LazyLock;

use batamo::{Challenge, Lexicon, Theme};
use unicode_normalization::UnicodeNormalization;

pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct Row {
    pub word: String,
    pub level: String,
    pub familiarity: u8,
    pub lemmas: String,
}

pub fn lexicon() -> &'static Lexicon {
    Lexicon::italian()
}

pub fn table(cards: &str) -> Challenge {
    cards.parse().unwrap()
}

pub fn path(relative: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The ordinary words, then each theme.
pub fn dictionaries() -> impl Iterator<Item = Option<Theme>> {
    [None].into_iter().chain(Theme::all().map(Some))
}

pub fn csv_path(theme: Option<Theme>) -> PathBuf {
    path(&format!("dictionaries/{}.csv", theme.map_or("words", Theme::code)))
}

pub fn rows(theme: Option<Theme>) -> &'static [Row] {
    static ROWS: LazyLock<Vec<Vec<Row>>> = LazyLock::new(|| dictionaries().map(read_rows).collect());
    &ROWS[dictionaries().position(|other| other == theme).unwrap()]
}

fn read_rows(theme: Option<Theme>) -> Vec<Row> {
    let row = |line: &str| {
        let [word, level, familiarity, lemmas] = line.split(',').collect::<Vec<_>>()[..] else { panic!("{line}") };
        Row {
            word: word.into(),
            level: level.into(),
            familiarity: familiarity.parse().unwrap_or(0),
            lemmas: lemmas.into(),
        }
    };
    data_lines(&std::fs::read_to_string(csv_path(theme)).unwrap()).skip(1).map(row).collect()
}

/// The letters `a` to `z` of a word.
pub fn letters(word: &str) -> String {
    const WITHOUT_DECOMPOSITION: [(char, &str); 10] = [
        ('ß', "ss"),
        ('æ', "ae"),
        ('œ', "oe"),
        ('þ', "th"),
        ('ø', "o"),
        ('đ', "d"),
        ('ð', "d"),
        ('ł', "l"),
        ('ħ', "h"),
        ('ı', "i"),
    ];
    let mut letters = String::new();
    for character in word.to_lowercase().nfd() {
        match WITHOUT_DECOMPOSITION.iter().find(|(special, _)| *special == character) {
            Some((_, plain)) => letters.push_str(plain),
            None => letters.extend(character.is_ascii_lowercase().then_some(character)),
        }
    }
    letters
}

/// Every pair of letters, then every theme with a letter.
pub fn two_card_tables() -> Vec<String> {
    let from = |at: usize| ALPHABET[at..].chars();
    let pairs = ALPHABET.char_indices().flat_map(|(at, first)| from(at).map(move |second| format!("{first} {second}")));
    let themed = Theme::all().flat_map(|theme| from(0).map(move |letter| format!("{} {letter}", theme.code())));
    pairs.chain(themed).collect()
}
