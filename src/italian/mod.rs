//! The Italian language, apart from the game: folding, articles and syllables.

mod articles;
mod fold;
mod grammar_words;
mod plausibility;
#[cfg(feature = "builder")]
mod spelling;
mod syllables;

pub(crate) use articles::{ARTICLES, is_article, is_joined_preposition};
pub use fold::Malformed;
pub(crate) use fold::{Folded, MAX_LETTERS, MAX_SPELLING_BYTES, Marks, fold_char, letters_of_piece};
pub(crate) use grammar_words::is_grammar_word;
pub(crate) use plausibility::could_be_a_word;
#[cfg(feature = "builder")]
pub(crate) use spelling::{recased, tidied};
pub use syllables::syllables;
