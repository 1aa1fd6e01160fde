//! Why an index cannot be opened.

use std::io;
use std::path::PathBuf;

/// Why an index cannot be opened.
#[derive(Debug)]
#[non_exhaustive]
pub enum IndexError {
    /// The file cannot be read.
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's error.
        source: io::Error,
    },
    /// The data does not start as an index does.
    NotAnIndex,
    /// A later release wrote the index.
    #[non_exhaustive]
    NewerVersion {
        /// The index's format version.
        found: u32,
        /// The latest version that this release reads.
        supported: u32,
    },
    /// The index claims a size past the limit.
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The index was cut short or altered.
    #[non_exhaustive]
    Damaged {
        /// What is wrong, in English.
        detail: String,
    },
}

impl IndexError {
    /// The stable code: `io`, `not_an_index`, `newer_version`, `too_large` or `damaged`.
    pub fn code(&self) -> &'static str {
        match self {
            IndexError::Io { .. } => "io",
            IndexError::NotAnIndex => "not_an_index",
            IndexError::NewerVersion { .. } => "newer_version",
            IndexError::TooLarge { .. } => "too_large",
            IndexError::Damaged { .. } => "damaged",
        }
    }

    pub(super) fn damaged(detail: impl Into<String>) -> IndexError {
        IndexError::Damaged { detail: detail.into() }
    }
}
