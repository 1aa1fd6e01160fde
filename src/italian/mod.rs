//! The Italian language, apart from the game: folding, articles and syllables.

mod articles;
mod fold;
mod syllables;

pub use fold::Malformed;
pub(crate) use fold::{Folded, MAX_LETTERS, fold_char};
pub use syllables::syllables;
