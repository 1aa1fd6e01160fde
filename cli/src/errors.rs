//! Errors in the user's language.

use std::fmt;

use batamo::game::{LoadError, SetupError};
use batamo::{BuildError, ChallengeError, IndexError, Language, ListError, ParseCardError, ThemeError};

/// What went wrong, for the user to read. The exit status is 2.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

#[derive(Debug)]
struct Bilingual {
    italian: String,
    english: String,
}

/// An error of the command's own.
pub fn bilingual(italian: impl Into<String>, english: impl Into<String>) -> Error {
    Box::new(Bilingual { italian: italian.into(), english: english.into() })
}

/// `error`, and then what to do about it.
pub fn advised(error: impl Into<Error>, italian: &str, english: &str) -> Error {
    let error = error.into();
    bilingual(message(&error, Language::Italian) + italian, message(&error, Language::English) + english)
}

/// `error` after the file or the flag that it comes from.
pub fn about(subject: impl fmt::Display, error: impl Into<Error>) -> Error {
    let error = error.into();
    let [italian, english] =
        [Language::Italian, Language::English].map(|language| format!("{subject}: {}", message(&error, language)));
    bilingual(italian, english)
}

/// The library's own words for its errors. Those of the system have only English.
pub fn message(error: &Error, language: Language) -> String {
    (error.downcast_ref::<Bilingual>().map(|error| error.message(language)))
        .or_else(|| Some(error.downcast_ref::<ParseCardError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<ChallengeError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<ThemeError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<ListError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<IndexError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<BuildError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<SetupError>()?.message(language)))
        .or_else(|| Some(error.downcast_ref::<LoadError>()?.message(language)))
        .unwrap_or_else(|| error.to_string())
}

impl Bilingual {
    fn message(&self, language: Language) -> String {
        if language == Language::Italian { self.italian.clone() } else { self.english.clone() }
    }
}

impl fmt::Display for Bilingual {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl std::error::Error for Bilingual {}
