//! Whether a text that people wrote is fit to show to a child: a player's name, or a refused word.
//!
//! The lexicon knows the vulgar words. This looks for them behind the usual disguises:
//! 1. The text is read as it is, and again with digits and signs as the letters that they imitate (*c4zz0*).
//! 2. It is rude if one of its words is vulgar, or all its letters together are (*c a z z o*).
//! 3. A word that the lexicon lacks is also tried with C for K and with its runs of a letter shortened, and is searched
//!    for a vulgar word that is too long to be there by chance.

use super::hint::letters_of;
use crate::italian::fold_char;
use crate::level::Level;
use crate::{Challenge, Lexicon, Theme};

/// Shorter vulgar words turn up inside innocent names.
const SHORTEST_HIDDEN_WORD: usize = 5;
const LONGEST_HIDDEN_WORD: usize = 12;

/// The time grows with the text's length, so cut a long one first.
pub(crate) fn is_rude(lexicon: &Lexicon, text: &str) -> bool {
    let undisguised: String = text.chars().map(imitated_letter).collect();
    has_rude_word(lexicon, text) || (undisguised != text && has_rude_word(lexicon, &undisguised))
}

/// A name is on show for the whole match, so it may not have a word that is valid but unfit for a hint either.
pub(crate) fn is_rude_name(lexicon: &Lexicon, name: &str) -> bool {
    is_rude(lexicon, name) || words_of(name).any(|word| is_only_sensitive(lexicon, &word))
}

fn is_only_sensitive(lexicon: &Lexicon, word: &str) -> bool {
    let mut levels = lexicon.readings(word.as_bytes()).map(|reading| reading.level());
    levels.clone().any(|level| level == Level::Sensitive)
        && levels.all(|level| level.vocabulary().is_none())
        && !is_given_name(lexicon, word)
}

fn imitated_letter(character: char) -> char {
    match character {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' | '€' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        other => other,
    }
}

fn has_rude_word(lexicon: &Lexicon, text: &str) -> bool {
    is_vulgar(lexicon, &bare_letters(text)) || words_of(text).any(|word| is_rude_word(lexicon, &word))
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|character| fold_char(character).is_none()).map(bare_letters)
}

fn bare_letters(text: &str) -> String {
    letters_of(text).map(|letter| letter.to_char().to_ascii_lowercase()).collect()
}

fn is_rude_word(lexicon: &Lexicon, word: &str) -> bool {
    if lexicon.check(word, &Challenge::default().with_vulgar_words(true)).is_ok() {
        return is_vulgar(lexicon, word);
    }
    let word = word.replace('k', "c");
    [1, 2].into_iter().any(|longest_run| {
        let shortened = with_runs_up_to(longest_run, &word);
        is_vulgar(lexicon, &shortened) || hides_vulgar_word(lexicon, &shortened)
    })
}

fn with_runs_up_to(longest: usize, word: &str) -> String {
    let runs = word.as_bytes().chunk_by(|letter, next| letter == next);
    runs.flat_map(|run| run.iter().take(longest)).map(|&letter| char::from(letter)).collect()
}

fn hides_vulgar_word(lexicon: &Lexicon, word: &str) -> bool {
    (0..word.len()).any(|start| {
        let ends = start + SHORTEST_HIDDEN_WORD..=word.len().min(start + LONGEST_HIDDEN_WORD);
        ends.into_iter().any(|end| is_vulgar(lexicon, &word[start..end]))
    })
}

/// A town that is spelled like a vulgar word is no excuse, but somebody's real name is.
fn is_vulgar(lexicon: &Lexicon, word: &str) -> bool {
    let ordinary = Challenge::default().with_proper_nouns(false);
    lexicon.check(word, &ordinary.with_vulgar_words(true)).is_ok()
        && lexicon.check(word, &ordinary).is_err()
        && !is_given_name(lexicon, word)
}

fn is_given_name(lexicon: &Lexicon, word: &str) -> bool {
    lexicon.check(word, &Theme::Names.into()).is_ok()
}
