//! Why a save may not open.

use std::fmt;

use crate::game::setup_error::sentence;
use crate::{Language, NamedTheme};

/// Why a save does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// It is longer than [`Save::MAX_BYTES`](super::Save::MAX_BYTES).
    #[non_exhaustive]
    TooLarge {
        /// The most bytes that are allowed.
        limit: usize,
    },
    /// It is cut short, or is not a save.
    #[non_exhaustive]
    Malformed {
        /// What is wrong, in English.
        cause: String,
    },
    /// A newer release wrote it.
    #[non_exhaustive]
    NewerVersion {
        /// Its format version.
        version: u32,
        /// The newest that this release reads.
        supported: u32,
    },
    /// It was edited or damaged.
    Checksum,
    /// Its checksum is right, but no game could have gone that way.
    #[non_exhaustive]
    ImpossibleGame {
        /// What is wrong, in English.
        cause: String,
    },
    /// A card names a theme that the lexicon lacks.
    #[non_exhaustive]
    UnknownTheme {
        /// The theme.
        theme: NamedTheme,
    },
}

impl LoadError {
    /// The stable code: `too_large`, `malformed`, `newer_version`, `checksum`, `impossible_game` or `unknown_theme`.
    pub fn code(&self) -> &'static str {
        match self {
            LoadError::TooLarge { .. } => "too_large",
            LoadError::Malformed { .. } => "malformed",
            LoadError::NewerVersion { .. } => "newer_version",
            LoadError::Checksum => "checksum",
            LoadError::ImpossibleGame { .. } => "impossible_game",
            LoadError::UnknownTheme { .. } => "unknown_theme",
        }
    }

    /// The reason, as a sentence for the player. A technical cause stays in English.
    pub fn message(&self, language: Language) -> String {
        sentence(&self.cause(language))
    }

    fn cause(&self, language: Language) -> String {
        let (italian, english): (String, String) = match self {
            LoadError::TooLarge { limit } => (
                format!("è troppo grande per essere una partita salvata: il limite è {limit} byte"),
                format!("too large for a saved game: the limit is {limit} bytes"),
            ),
            LoadError::Malformed { cause } => (
                format!("non è una partita salvata, o non è intera ({cause})"),
                format!("not a whole saved game: {cause}"),
            ),
            LoadError::NewerVersion { version, supported } => (
                format!(
                    "la partita è stata salvata da un batamo più recente, nel formato {version}; questo legge fino al formato {supported}"
                ),
                format!(
                    "a newer batamo saved this game, in format version {version}; this one reads up to version {supported}"
                ),
            ),
            LoadError::Checksum => (
                "la partita salvata è stata modificata o danneggiata".into(),
                "the saved game was edited or damaged: its checksum does not match".into(),
            ),
            LoadError::ImpossibleGame { cause } => (
                format!("la partita salvata non può essere andata così ({cause})"),
                format!("the saved game could not have been played: {cause}"),
            ),
            LoadError::UnknownTheme { theme } => (
                format!("la partita salvata usa il tema «{}»: per riprenderla servono le sue parole", theme.name()),
                format!("the saved game uses the theme “{}”: give its words to go on", theme.name()),
            ),
        };
        language.pick(italian, english)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause(Language::English))
    }
}

impl std::error::Error for LoadError {}

/// A parser's message may quote the text at any length, control characters and all.
pub(in crate::game) fn malformed(cause: impl fmt::Display) -> LoadError {
    let cause = cause.to_string().chars().take(300).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    LoadError::Malformed { cause }
}

pub(in crate::game) fn impossible(cause: impl fmt::Display) -> LoadError {
    LoadError::ImpossibleGame { cause: cause.to_string() }
}
