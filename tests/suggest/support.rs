use batamo::{Challenge, Lexicon, WordList};
use fastrand::Rng;

pub const VULGAR: &str = include_str!("../data/vulgar.txt");
pub const ITALIAN_LETTERS: &str = "abcdefghilmnopqrstuvz";

pub fn lexicon() -> &'static Lexicon {
    Lexicon::italian()
}

pub fn table(cards: &str) -> Challenge {
    cards.parse().unwrap()
}

pub fn list(words: &[&str]) -> WordList {
    WordList::from_words(words).unwrap()
}

pub fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub fn suggested_by(lexicon: &Lexicon, text: &str, challenge: &Challenge) -> Vec<String> {
    lexicon.suggest(text, challenge).iter().map(ToString::to_string).collect()
}

pub fn suggested(text: &str, cards: &str) -> Vec<String> {
    suggested_by(lexicon(), text, &table(cards))
}

pub fn corrected(text: &str, cards: &str) -> Option<String> {
    lexicon().correction(text, &table(cards)).map(|word| word.to_string())
}

/// `text` with one letter dropped, added or replaced, or two swapped.
pub fn edited(text: &str, alphabet: &str, random: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let at = random.usize(..letters.len());
    let letter = char::from(*random.choice(alphabet.as_bytes()).unwrap());
    match random.u8(..4) {
        0 if letters.len() > 1 => drop(letters.remove(at)),
        1 if at > 0 => letters.swap(at - 1, at),
        2 => letters[at] = letter,
        _ => letters.insert(at + random.usize(..2), letter),
    }
    letters.into_iter().collect()
}
