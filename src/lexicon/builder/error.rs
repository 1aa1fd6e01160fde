//! Why an index cannot be built.

use std::path::PathBuf;
use std::{fmt, io};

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
}

impl BuildError {
    /// The stable code: `too_many_words`, `too_large` or `io`.
    pub fn code(&self) -> &'static str {
        match self {
            BuildError::TooManyWords { .. } => "too_many_words",
            BuildError::TooLarge { .. } => "too_large",
            BuildError::Io { .. } => "io",
        }
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BuildError::TooManyWords { limit } => write!(f, "a dictionary has more than the limit of {limit} words"),
            BuildError::TooLarge { limit } => write!(f, "the index would pass the limit of {} MiB", limit >> 20),
            BuildError::Io { path, source } => write!(f, "cannot write {path:?}: {source}"),
        }
    }
}

impl std::error::Error for BuildError {}
