//! The dictionaries as their CSV files state them, read without the library's reader.

use std::path::PathBuf;
use std::sync::LazyLock;

use batamo::{Card, Challenge, Lexicon, NamedTheme, Theme};
use unicode_normalization::UnicodeNormalization;

pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct Row {
    pub word: String,
    pub level: String,
    pub familiarity: u8,
    pub lemmas: String,
    pub class: String,
}

impl Row {
    pub fn is_base_form(&self) -> bool {
        self.lemmas.is_empty() || self.lemmas.split('|').any(|lemma| lemma.to_lowercase() == self.word.to_lowercase())
    }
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

pub fn themes() -> impl Iterator<Item = Card> + Clone {
    Theme::all().map(Card::Theme).chain(NamedTheme::bundled().map(Card::Named))
}

/// The ordinary words, then each theme.
pub fn dictionaries() -> impl Iterator<Item = Option<Card>> {
    [None].into_iter().chain(themes().map(Some))
}

/// Any word of a dictionary.
pub fn any_of(theme: Option<Card>) -> Challenge {
    Challenge::new(theme).unwrap()
}

pub fn csv_path(theme: Option<Card>) -> PathBuf {
    path(&format!("dictionaries/{}.csv", theme.map_or("words".to_owned(), |theme| theme.to_string())))
}

pub fn rows(theme: Option<Card>) -> &'static [Row] {
    static ROWS: LazyLock<Vec<Vec<Row>>> = LazyLock::new(|| dictionaries().map(read_rows).collect());
    &ROWS[dictionaries().position(|other| other == theme).unwrap()]
}

fn read_rows(theme: Option<Card>) -> Vec<Row> {
    let text = std::fs::read_to_string(csv_path(theme)).unwrap();
    let class = data_lines(&text).next().unwrap().split(',').position(|name| name == "class");
    let row = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        Row {
            word: cells[0].into(),
            level: cells[1].into(),
            familiarity: cells[2].parse().unwrap_or(0),
            lemmas: cells[3].into(),
            class: class.map_or("", |column| cells[column]).into(),
        }
    };
    data_lines(&text).skip(1).map(row).collect()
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
    let themed = themes().flat_map(|theme| from(0).map(move |letter| format!("{theme} {letter}")));
    pairs.chain(themed).collect()
}
