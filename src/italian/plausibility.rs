//! Tells a word that the dictionary may lack from keys struck at random.

use super::{Folded, is_vowel};

const FEWEST_LETTERS: usize = 3;
const MOST_WORDS: u32 = 4;
/// As in *aiuola*.
const MOST_VOWELS_IN_A_ROW: usize = 4;
/// As in *instradare*.
const MOST_CONSONANTS_IN_A_ROW: usize = 4;

/// Whether somebody could say `text` as a word, Italian or borrowed.
pub(crate) fn could_be_a_word(text: &Folded) -> bool {
    let letters = text.key();
    let is_voiced = |&letter: &u8| is_vowel(letter) || letter == b'y';
    let is_sayable =
        |run: &[u8]| run.len() <= if is_voiced(&run[0]) { MOST_VOWELS_IN_A_ROW } else { MOST_CONSONANTS_IN_A_ROW };
    letters.len() >= FEWEST_LETTERS
        && text.marks.breaks.count_ones() < MOST_WORDS
        && letters.iter().any(is_voiced)
        && !letters.iter().all(is_voiced)
        && letters.chunk_by(|a, b| is_voiced(a) == is_voiced(b)).all(is_sayable)
        && !is_stuttered(letters)
}

/// Whether a letter or two come three times in a row: *eee*, *ababab*.
fn is_stuttered(letters: &[u8]) -> bool {
    (1..=2).any(|unit| letters.windows(3 * unit).any(|run| run[..2 * unit] == run[unit..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_pass_and_mashed_keys_do_not() {
        let passes = |text| could_be_a_word(&Folded::new(text).unwrap());
        for text in ["zorpo", "pikachu", "aiuola", "instradare", "banana", "Harry Potter", "lynx"] {
            assert!(passes(text), "{text}");
        }
        for text in ["eeee", "rrrr", "aeio", "gt", "asdfghj", "gattooo", "lalala", "qwrt", "ra re ri ro ru"] {
            assert!(!passes(text), "{text}");
        }
    }
}
