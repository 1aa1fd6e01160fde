//! The Italian language, apart from the game: folding, articles, syllables, numbers and small talk.

mod articles;
mod fold;
mod grammar_words;
mod numbers;
mod plausibility;
#[cfg(feature = "builder")]
mod spelling;
mod syllables;
mod talk;

pub(crate) use articles::{ARTICLES, is_article, is_joined_preposition};
pub use fold::Malformed;
pub(crate) use fold::{
    Folded, MAX_LETTERS, MAX_SPELLING_BYTES, Marks, fold_char, is_apostrophe, is_invisible, letters_of_piece,
};
pub(crate) use grammar_words::is_grammar_word;
pub(crate) use numbers::{cardinal, ordinal, starts_like_a_number};
pub(crate) use plausibility::could_be_a_word;
#[cfg(feature = "builder")]
pub(crate) use spelling::{recased, tidied};
pub use syllables::syllables;
pub(crate) use talk::{LONGEST_PHRASE, Role, is_accented_copula, is_hesitation, is_judgement, is_stage_note, role_of};
