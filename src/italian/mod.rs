//! The Italian language, apart from the game: folding, articles, syllables, numbers, small talk and abuse.

mod abuse;
mod fold;
mod grammar;
mod numbers;
mod plausibility;
#[cfg(feature = "builder")]
mod spelling;
mod syllables;
mod talk;

pub(crate) use abuse::{is_blasphemy, is_kin, is_name_calling, is_slur, leads_to_a_place, may_be_of_a_sacred_name};
pub use fold::Malformed;
pub(crate) use fold::{
    Folded, MAX_LETTERS, MAX_SPELLING_BYTES, Marks, fold_char, is_apostrophe, is_invisible, letters_of_piece,
};
pub(crate) use grammar::{ARTICLES, can_be_half_a_compound, is_article, is_grammar_word, is_joined_preposition};
pub(crate) use numbers::{cardinal, ordinal, starts_like_a_number};
pub(crate) use plausibility::LetterRuns;
#[cfg(feature = "builder")]
pub(crate) use spelling::{recased, tidied};
pub use syllables::syllables;
pub(crate) use talk::{
    LONGEST_PHRASE, Role, is_accented_copula, is_hesitation, is_judgement, is_speakers_verb, is_speakers_word,
    is_stage_note, role_of,
};

/// Whether a byte or a character is one of the five vowels, in lower case and with no accent.
#[inline]
pub(crate) fn is_vowel(letter: impl Into<char>) -> bool {
    matches!(letter.into(), 'a' | 'e' | 'i' | 'o' | 'u')
}
