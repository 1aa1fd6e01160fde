//! Referee, solver and game engine for the Italian word-and-card game Batamo.
//!
//! Players turn letter and theme [`Card`]s, and race to say a word that fits. The face-up cards are a [`Challenge`],
//! and a [`Lexicon`] answers every question about it:
//!
//! ```
//! use batamo::{Challenge, Language, Lexicon};
//!
//! let lexicon = Lexicon::italian();
//! let table: Challenge = "animali G".parse()?;
//!
//! // The referee gives the dictionary's spelling, or a typed reason.
//! assert_eq!(lexicon.check("I Gatti!", &table)?.as_str(), "gatti");
//! let refusal = lexicon.check("giallo", &table).unwrap_err();
//! assert_eq!(refusal.message(Language::Italian), "Qui serve un animale, non un colore.");
//! assert_eq!(lexicon.suggest("girafa", &table)[0].as_str(), "giraffa");
//!
//! // The champion finds the words that are quickest to say.
//! assert_eq!(lexicon.solve(&table).unwrap().word(), "gru");
//! for answer in lexicon.answers(&table).take(10) {
//!     println!("{answer}: {} syllables", answer.syllables());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`game`] runs whole games, with bots, hints and saves. `Lexicon::with_words` adds your own words,
//! `Lexicon::with_theme` your own themes, and `LexiconBuilder` makes a lexicon from your own lists.
//!
//! [`bench`](mod@bench) has the tables and the baseline for timing a solver.
//!
//! The library reads no clock, environment or terminal, and touches only the files that you name.
//!
//! # Features
//!
//! All are on by default.
//!
//! | Feature | Gives |
//! |---|---|
//! | `bundled` | `Lexicon::italian`, whose data is under CC BY-SA 4.0: an app must show [`Lexicon::attribution`] |
//! | `builder` | word lists, own words and `LexiconBuilder` |
//! | `rayon` | all cores for batches, builds and simulations, with the same results |
//! | `serde` | JSON for cards, verdicts and events, and saved games |
//! | `workbooks` | word lists from `.xlsx`, `.xls` and `.ods` files; it alone is off by default |
//!
//! # Quirks
//!
//! - Accents never decide: *perche*, *perchè* and *PERCHE'* are all *perché*, and *à* counts as the letter A.
//! - More words are valid than are offered. [`Lexicon::check`] accepts *prenditelo*; [`Lexicon::answers`] and
//!   [`Lexicon::count`] leave it out, with every word that is unfit for a child's hint.
//! - Codes and JSON keys are stable. The wording of messages and the words of the dictionaries may change.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod bench;
mod card;
mod challenge;
mod fuzzy;
pub mod game;
mod italian;
#[cfg(feature = "serde")]
mod json_shape;
mod letter_set;
mod level;
mod lexicon;
#[cfg(feature = "builder")]
mod list_reader;
#[cfg(feature = "builder")]
mod lists;
mod matchplay;
mod messages;
mod parallel;
#[cfg(feature = "builder")]
mod review;
#[cfg(feature = "unstable-schema")]
mod schema;
mod solver;
mod spoken;
mod suggest;
mod validator;

pub use card::{Card, Letter, NamedTheme, ParseCardError, Theme, ThemeError, Themes};
pub use challenge::{Challenge, ChallengeError};
pub use italian::{Malformed, syllables};
/// For the engine, whose requests are bounded as saves are. It is no part of the API.
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use json_shape::JsonShape;
pub use level::Vocabulary;
#[cfg(feature = "builder")]
pub use lexicon::{BuildError, Destination, LexiconBuilder, ThemeDefinition};
pub use lexicon::{IndexError, Lexicon};
#[cfg(feature = "builder")]
pub use list_reader::ListReader;
#[cfg(feature = "builder")]
pub use lists::*;
pub use messages::{CodedError, Language};
#[cfg(feature = "builder")]
pub use review::{ReviewedWord, WordStatus};
pub use solver::{Answer, Answers, Order};
pub use spoken::Hearing;
#[cfg(feature = "serde")]
pub use spoken::SpokenVerdict;
#[cfg(feature = "serde")]
pub use validator::Verdict;
pub use validator::{Refusal, Sense, Word};

/// Runs the manual's Rust examples with the tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/guides/words.md")]
    struct WordsGuide;
    #[doc = include_str!("../docs/guides/match.md")]
    struct MatchGuide;
    #[doc = include_str!("../docs/library.md")]
    struct Library;
    #[doc = include_str!("../docs/guides/benchmark.md")]
    struct BenchmarkGuide;
    #[doc = include_str!("../docs/own-words.md")]
    struct OwnWords;
    #[doc = include_str!("../docs/maintainers/syllables.md")]
    struct Syllables;
    #[doc = include_str!("../docs/game.md")]
    struct Game;
    #[doc = include_str!("../docs/suggestions.md")]
    struct Suggestions;
    #[doc = include_str!("../docs/hearing.md")]
    struct Hearing;
}
