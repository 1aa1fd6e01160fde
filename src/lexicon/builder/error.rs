//! Why an index cannot be built.

use std::io;
use std::path::PathBuf;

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
}
