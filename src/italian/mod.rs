//! The Italian language, apart from the game: folding, articles and syllables.

mod articles;
mod fold;
mod grammar_words;
#[cfg(feature = "builder")]
mod spelling;
mod syllables;

pub(crate) use articles::ARTICLES;
pub use fold::Malformed;
pub(crate) use fold::{Folded, MAX_LETTERS, MAX_SPELLING_BYTES, Marks, fold_char};
pub(crate) use grammar_words::is_grammar_word;
#[cfg(feature = "builder")]
pub(crate) use spelling::{recased, tidied};
pub use syllables::syllables;
