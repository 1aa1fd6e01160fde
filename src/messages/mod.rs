//! Every sentence that a player or a teacher reads, with its Italian and its English side by side.
//!
//! There is a file for each subject. It holds the `message` methods of that subject's types, so the rest of the library
//! has no wording in it. A sentence is written with `say!`, and a bare word with `Language::pick`. Both need every
//! language, so a new language does not compile until each sentence has been translated.
//!
//! What the listener did is told in the past tense in Italian, since *Prendi 2 carte* would be an order. No sentence
//! depends on a player's gender, or on a word's.

/// A sentence in each language, of which only the one asked for is formatted. Each text is a format string.
macro_rules! say {
    ($language:expr, it = $italian:literal, en = $english:literal $(,)?) => {
        match $language {
            $crate::Language::Italian => format!($italian),
            $crate::Language::English => format!($english),
        }
    };
}

/// Makes errors of types that have their own `code` and `message`. They display the English message.
///
/// The methods stay on the types too, so that a caller does not need to import the trait.
macro_rules! coded_errors {
    ($($error:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&<$error as $crate::CodedError>::message(self, $crate::Language::English))
            }
        }

        impl std::error::Error for $error {}

        impl $crate::CodedError for $error {
            fn code(&self) -> &'static str {
                <$error>::code(self)
            }

            fn message(&self, language: $crate::Language) -> String {
                <$error>::message(self, language)
            }
        }
    )+};
}

pub(crate) mod cards;
mod game;
mod game_errors;
mod language;
mod lexicon;
#[cfg(feature = "builder")]
pub(crate) mod lists;
mod matchplay;
pub(crate) mod verdicts;

pub use language::Language;

/// What every error of this library has: a code for programs, and a sentence for people.
///
/// ```
/// use batamo::{Challenge, CodedError, Language};
///
/// fn report(error: &dyn CodedError) -> String {
///     format!("{}: {}", error.code(), error.message(Language::English))
/// }
///
/// let error = "animali colori".parse::<Challenge>().unwrap_err();
/// assert!(report(&error).starts_with("battle: two themes"));
/// ```
pub trait CodedError: std::error::Error {
    /// A name for the cause, in `snake_case`, that stays the same in every release.
    fn code(&self) -> &'static str;

    /// A sentence for the user. Its wording may change between releases.
    fn message(&self, language: Language) -> String;
}
