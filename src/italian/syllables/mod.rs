//! Counts syllables as Italian school grammar does.
//!
//! Stress decides between a diphthong and a hiatus, and Italian does not write it. So a listed word
//! (`exceptions.txt`) comes first, then the stems and endings of `patterns.txt`, then the general rules.

mod exceptions;
mod part;
mod patterns;

use super::fold::{fold_char, is_apostrophe, is_invisible, without_surrounding_punctuation};
use part::Part;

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

/// The lines of a data file, without its comments.
fn data_lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#'))
}
