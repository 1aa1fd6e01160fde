//! Counts syllables as Italian school grammar does.
//!
//! Stress decides between a diphthong and a hiatus, and Italian does not write it. So a listed word
//! (`exceptions.txt`) comes first, then the stems and endings of `patterns.txt`, then the general rules.

mod listed;

use std::mem;

use super::fold::{fold_char, is_apostrophe, is_invisible, without_surrounding_punctuation};
use super::{MAX_LETTERS, is_vowel};
use listed::{EDGE, listed_count, listed_hiatus};

/// The vowels that have a circumflex, and the combining mark.
const WITH_CIRCUMFLEX: [char; 11] = ['â', 'ê', 'î', 'ô', 'û', 'Â', 'Ê', 'Î', 'Ô', 'Û', '\u{302}'];

/// The number of syllables of `text`, by Italian school grammar.
///
/// A diphthong is one syllable and a hiatus two. Loanwords count as Italians say them, and the words of a phrase add
/// up. Case, Unicode form and an apostrophe in place of an accent make no difference. Text without a letter has 0.
///
/// Italian does not write stress, so a rare word or a foreign name may be off by one.
///
/// ```
/// use batamo::syllables;
///
/// assert_eq!(["più", "zio", "aria", "paura", "aiuola"].map(syllables), [1, 2, 2, 3, 3]);
/// assert_eq!(["mouse", "New York", "Sant'Agata"].map(syllables), [1, 2, 4]);
/// ```
pub fn syllables(text: &str) -> usize {
    let mut part = Part::new();
    let mut count = 0;
    for character in without_surrounding_punctuation(text).chars() {
        if character.is_ascii_alphabetic() {
            count += part.push(character.to_ascii_lowercase() as u8);
        } else if let Some(folded) = fold_char(character) {
            count += folded.letters().iter().map(|&letter| part.push(letter)).sum::<usize>();
            if folded.accented {
                part.accent_last_vowel();
            }
            if WITH_CIRCUMFLEX.contains(&character) {
                part.note_circumflex();
            }
        } else if is_apostrophe(character) {
            count += part.finish_at_apostrophe();
        } else if !is_invisible(character) {
            count += part.finish();
        }
    }
    count += part.finish();
    if count == 0 { usize::from(text.chars().any(char::is_alphabetic)) } else { count }
}

/// Their e is said even on a foreign stem: *newyorkese*, *pakistane*, *twittare*, *linkatele*.
const ITALIAN_ENDINGS: [&str; 28] = [
    "ache", "ale", "amole", "amone", "andole", "andone", "ane", "ante", "are", "arle", "arne", "asse", "aste", "ate",
    "atele", "ebbe", "ene", "esche", "ese", "este", "ete", "iche", "iere", "iste", "ite", "mente", "ote", "zione",
];
/// After a shorter stem the ending is a coincidence: *skate*, *share*, *white*.
const SHORTEST_FOREIGN_STEM: usize = 3;

/// The letters between two spaces, hyphens or apostrophes, folded to `a` to `z`.
struct Part {
    /// The letters are at `1..=len`, with an edge on either side, so that every letter has two neighbours.
    text: [u8; MAX_LETTERS + 2],
    len: usize,
    /// Bit `n`: the vowel at `text[n]` has an accent.
    accents: u128,
    touches_apostrophe: bool,
    has_circumflex: bool,
}

impl Part {
    fn new() -> Part {
        Part { text: [EDGE; MAX_LETTERS + 2], len: 0, accents: 0, touches_apostrophe: false, has_circumflex: false }
    }

    /// Adds a letter. A run longer than any word is counted piece by piece: this returns a full piece's syllables.
    fn push(&mut self, letter: u8) -> usize {
        let count = if self.len == MAX_LETTERS { self.finish() } else { 0 };
        self.len += 1;
        self.text[self.len] = letter;
        count
    }

    fn accent_last_vowel(&mut self) {
        self.accents |= u128::from(is_vowel(self.text[self.len])) << self.len;
    }

    /// A circumflex tells a French word from an Italian one: *crêpe* and *crepe*.
    fn note_circumflex(&mut self) {
        self.has_circumflex = true;
    }

    /// Counts the syllables and starts a new part.
    fn finish(&mut self) -> usize {
        mem::replace(self, Part::new()).count()
    }

    /// An apostrophe is an accent after a vowel (*piu'*) and an elision after a consonant (*l'ago*).
    fn finish_at_apostrophe(&mut self) -> usize {
        self.accent_last_vowel();
        self.touches_apostrophe = true;
        let count = self.finish();
        self.touches_apostrophe = true;
        count
    }

    fn letters(&self) -> &[u8] {
        &self.text[1..=self.len]
    }

    fn is_accented(&self, at: usize) -> bool {
        self.accents >> at & 1 == 1
    }

    fn count(&self) -> usize {
        let letters = self.letters();
        if !letters.iter().any(|&letter| is_vowel(letter) || letter == b'y') {
            return if self.touches_apostrophe {
                0
            } else {
                listed_count(letters).unwrap_or_else(|| spelt_out(letters))
            };
        }
        // A final accent makes another word: *mate* and *matè*.
        if let Some(count) = listed_count(letters).filter(|_| !self.is_accented(self.len)) {
            return count;
        }
        let count = (1..=self.len).filter(|&at| self.starts_syllable(at)).count();
        count - usize::from(count > 1 && self.ends_in_silent_e())
    }

    /// Whether the letter `at` is the first vowel of a syllable.
    fn starts_syllable(&self, at: usize) -> bool {
        match self.text[at - 1..=at + 1] {
            // Beside a vowel, y is a glide: *yogurt*, *spray*.
            [previous, b'y', next] => !is_vowel(previous) && !is_vowel(next),
            [previous, letter, _] => is_vowel(letter) && (!is_vowel(previous) || self.is_hiatus(at)),
            _ => false,
        }
    }

    /// Whether the vowel `at` and the vowel before it are in different syllables.
    fn is_hiatus(&self, at: usize) -> bool {
        let (before, after) = self.text[..self.len + 2].split_at(at);
        let (first, second) = (self.text[at - 1], self.text[at]);
        let after_q_or_g = matches!(before, [.., b'q' | b'g', b'u']);
        if is_weak(first) && self.is_accented(at - 1) && !self.looks_foreign() {
            return true;
        }
        if let Some(is_hiatus) = listed_hiatus(before, after) {
            return is_hiatus;
        }
        if after_q_or_g || self.ends_foreign_digraph(at) {
            return false;
        }
        if first == second {
            return true;
        }
        // Between vowels, i and u open the next syllable: *gio-ia*, *a-iuo-la*.
        if is_weak(second) && is_vowel(after[1]) {
            return !(first == b'i' && second == b'u');
        }
        if !is_weak(first) {
            return !is_weak(second) || self.is_accented(at) && !self.looks_foreign();
        }
        !is_vowel(self.text[at - 2]) && self.weak_vowel_stands_alone(at)
    }

    /// Whether the i or u between a consonant and the vowel `at` has a syllable of its own.
    fn weak_vowel_stands_alone(&self, at: usize) -> bool {
        let (before, second) = (&self.text[..at], self.text[at]);
        if at == self.len && !self.is_accented(at) {
            // With no earlier vowel the stress falls on it: *zì-o*, but *à-ria*.
            let is_first_vowel = !before[..at - 1].iter().any(|&letter| is_vowel(letter) || letter == b'y');
            return is_first_vowel && !is_weak(second);
        }
        match before {
            // *du-el-lo* and *at-tu-ò*, but *cuo-re*.
            [.., b'u'] => second != b'o' || at == self.len,
            // No glide follows a consonant and a liquid: *cli-en-te*, *tri-on-fo*.
            [.., b'b' | b'c' | b'f' | b'p', b'l', _] => true,
            [.., b'b' | b'c' | b'd' | b'f' | b'g' | b'p' | b't', b'r', _] => true,
            _ => false,
        }
    }

    /// As in *jeans* and *goal*. A final a is said on its own: *Anthea*.
    fn ends_foreign_digraph(&self, at: usize) -> bool {
        let is_digraph = match &self.text[at - 1..=at] {
            b"ea" | b"oa" => at < self.len,
            b"ee" | b"oo" | b"ua" | b"ue" | b"ui" => true,
            _ => false,
        };
        is_digraph && self.looks_foreign()
    }

    /// As in *skate* and *Mike*. After a consonant, -le is still a syllable: *Seattle*.
    fn ends_in_silent_e(&self) -> bool {
        let is_silent = match *self.letters() {
            [.., previous, b'l', b'e'] => is_vowel(previous) || b"ly".contains(&previous),
            [.., previous, b'e'] => !is_vowel(previous),
            _ => false,
        };
        is_silent && !self.is_accented(self.len) && self.looks_foreign() && !self.has_italian_ending()
    }

    fn has_italian_ending(&self) -> bool {
        let after_stem = self.letters().get(SHORTEST_FOREIGN_STEM..).unwrap_or_default();
        !self.has_circumflex && ITALIAN_ENDINGS.iter().any(|ending| after_stem.ends_with(ending.as_bytes()))
    }

    /// Italian words end in a vowel, and have no circumflex and none of these letters and pairs.
    fn looks_foreign(&self) -> bool {
        self.has_circumflex
            || !is_vowel(self.text[self.len])
            || self.text[..self.len + 2]
                .windows(2)
                .any(|pair| matches!(pair, [b'k' | b'w' | b'y', _] | b"sh" | b"th" | b"ph"))
    }
}

fn is_weak(vowel: u8) -> bool {
    matches!(vowel, b'i' | b'u')
}

/// Consonants alone are said by their names: *ti-vu*, *es-se-em-me-es-se*.
fn spelt_out(consonants: &[u8]) -> usize {
    consonants.iter().map(|letter| 1 + usize::from(b"fhklmnrsz".contains(letter))).sum()
}
