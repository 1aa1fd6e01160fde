//! Why an index cannot be built.

use std::path::PathBuf;
use std::{fmt, io};

use crate::Language;

/// Why an index cannot be built or saved.
#[derive(Debug)]
#[non_exhaustive]
pub enum BuildError {
    /// One dictionary has more words to offer than an index can rank.
    #[non_exhaustive]
    TooManyWords {
        /// The most that one dictionary can have.
        limit: usize,
    },
    /// The index would be too large to open.
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The file cannot be written.
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's error.
        source: io::Error,
    },
    /// The lexicon would have too many named themes.
    #[non_exhaustive]
    TooManyThemes {
        /// The most that it can have.
        limit: usize,
    },
}

impl BuildError {
    /// The stable code: `too_many_words`, `too_large`, `io` or `too_many_themes`.
    pub fn code(&self) -> &'static str {
        match self {
            BuildError::TooManyWords { .. } => "too_many_words",
            BuildError::TooLarge { .. } => "too_large",
            BuildError::Io { .. } => "io",
            BuildError::TooManyThemes { .. } => "too_many_themes",
        }
    }

    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        let italian = match self {
            BuildError::TooManyWords { limit } => format!("un dizionario supera il limite di {limit} parole"),
            BuildError::TooLarge { limit } => format!("l'indice supererebbe il limite di {} MiB", limit >> 20),
            BuildError::Io { path, source } => format!("impossibile scrivere {path:?}: {source}"),
            BuildError::TooManyThemes { limit } => format!("i temi superano il limite di {limit}"),
        };
        language.pick(italian, self.to_string())
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BuildError::TooManyWords { limit } => write!(f, "a dictionary has more than the limit of {limit} words"),
            BuildError::TooLarge { limit } => write!(f, "the index would pass the limit of {} MiB", limit >> 20),
            BuildError::Io { path, source } => write!(f, "cannot write {path:?}: {source}"),
            BuildError::TooManyThemes { limit } => write!(f, "there are more than the limit of {limit} themes"),
        }
    }
}

impl std::error::Error for BuildError {}
