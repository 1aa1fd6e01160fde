//! Referee, solver and game engine for the Italian word-and-card game Batamo.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod card;
mod challenge;
pub mod game;
mod italian;
mod language;
mod letter_set;
mod lexicon;
mod parallel;
mod solver;
mod suggest;
mod validator;

pub use card::{Card, Letter, ParseCardError, Theme, Themes};
pub use challenge::{Challenge, ChallengeError};
pub use italian::{Malformed, syllables};
pub use language::Language;
#[cfg(feature = "builder")]
pub use lexicon::{BuildError, LexiconBuilder, ListError, ListErrorKind, ListReader, SkipCause, SkippedRow, WordList};
pub use lexicon::{IndexError, Lexicon, Vocabulary};
pub use solver::{Answer, Answers, Order};
pub use validator::{Refusal, Word};
