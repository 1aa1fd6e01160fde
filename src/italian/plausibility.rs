//! Tells a word that the dictionaries may lack from keys struck at random, by the runs of letters that they have.
//!
//! A run is three places in a row, where a word's start and end are places too. Borrowed words put any vowel after any
//! consonant (*Pikachu*), so a run that is unknown counts against a text once, and twice if it is unknown even with
//! its vowels taken as one.

use super::{Folded, is_vowel};

const FEWEST_LETTERS: usize = 3;
const MOST_WORDS: u32 = 4;
/// What may count against a word, for ten of its letters.
const MOST_FAULTS_IN_TEN_LETTERS: usize = 4;
/// Fewer words than these do not show what a language allows.
const FEWEST_WORDS_TO_LEARN_FROM: usize = 5_000;

/// The symbols of a run, after the 26 letters.
const EDGE: usize = 26;
const ANY_VOWEL: usize = 27;
const SYMBOLS: usize = 28;

/// The runs of letters that some words have.
pub(crate) struct LetterRuns {
    /// By a run's first two symbols, a bit for each third one.
    known: Box<[u32; SYMBOLS * SYMBOLS]>,
}

impl LetterRuns {
    pub(crate) fn of<'a>(keys: impl Iterator<Item = &'a [u8]>) -> LetterRuns {
        let mut known = Box::new([0; SYMBOLS * SYMBOLS]);
        let mut words = 0;
        for key in keys {
            runs(key, exact).chain(runs(key, blurred)).for_each(|(start, last)| known[start] |= last);
            words += 1;
        }
        if words < FEWEST_WORDS_TO_LEARN_FROM {
            known.fill(u32::MAX);
        }
        LetterRuns { known }
    }

    /// Whether somebody could say `text` as a word, Italian or borrowed.
    pub(crate) fn could_be_a_word(&self, text: &Folded) -> bool {
        let letters = text.key();
        if letters.len() < FEWEST_LETTERS || text.marks.breaks.count_ones() >= MOST_WORDS || is_stuttered(letters) {
            return false;
        }
        let mut rest = *text;
        while let Some((first, others)) = rest.split_first() {
            // An elided word ends as no other does: *pesce d'aprile*.
            if first.len() >= FEWEST_LETTERS && !first.ends_with(b"ll") && !self.allows(first) {
                return false;
            }
            rest = others;
        }
        self.allows(rest.key()) && !letters.iter().all(|&letter| is_vowel(letter))
    }

    fn allows(&self, word: &[u8]) -> bool {
        let unknown = |symbol| runs(word, symbol).filter(|&(start, last)| self.known[start] & last == 0).count();
        (unknown(exact) + unknown(blurred)) * 10 <= MOST_FAULTS_IN_TEN_LETTERS * word.len()
    }
}

fn exact(letter: u8) -> usize {
    usize::from(letter - b'a')
}

fn blurred(letter: u8) -> usize {
    if is_vowel(letter) || letter == b'y' { ANY_VOWEL } else { exact(letter) }
}

/// Each run of `word`, as the number of its first two symbols and the bit of its third.
fn runs(word: &[u8], symbol: fn(u8) -> usize) -> impl Iterator<Item = (usize, u32)> {
    let at = move |place: usize| word.get(place).map_or(EDGE, |&letter| symbol(letter));
    (0..word.len())
        .map(move |middle| (middle.checked_sub(1).map_or(EDGE, at) * SYMBOLS + at(middle), 1 << at(middle + 1)))
}

/// Whether a letter or two come three times in a row: *eee*, *ababab*.
fn is_stuttered(letters: &[u8]) -> bool {
    (1..=2).any(|unit| letters.windows(3 * unit).any(|run| run[..2 * unit] == run[unit..]))
}
