//! Why an index cannot be opened.

use std::path::PathBuf;
use std::{fmt, io};

use crate::Language;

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

    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        let italian = match self {
            IndexError::Io { path, source } => format!("impossibile leggere {path:?}: {source}"),
            IndexError::NotAnIndex => {
                "non è un indice di Batamo: `batamo build` ne crea uno dagli elenchi di parole".into()
            }
            IndexError::NewerVersion { found, supported } => format!(
                "l'indice è nel formato {found}, e questa versione legge fino al formato {supported}: aggiorna batamo"
            ),
            IndexError::TooLarge { limit } => format!("l'indice supera il limite di {} MiB", limit >> 20),
            IndexError::Damaged { .. } => "l'indice è danneggiato: è stato troncato o modificato".into(),
        };
        language.pick(italian, self.to_string())
    }

    pub(super) fn damaged(detail: impl Into<String>) -> IndexError {
        IndexError::Damaged { detail: detail.into() }
    }
}

impl fmt::Display for IndexError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            IndexError::Io { path, source } => write!(f, "cannot read {path:?}: {source}"),
            IndexError::NotAnIndex => f.write_str("not a Batamo index: `batamo build` makes one from word lists"),
            IndexError::NewerVersion { found, supported } => {
                write!(
                    f,
                    "the index has the newer format version {found}, and this release reads up to {supported}: update batamo"
                )
            }
            IndexError::TooLarge { limit } => write!(f, "the index is larger than the limit of {} MiB", limit >> 20),
            IndexError::Damaged { detail } => write!(f, "the index is damaged: {detail}"),
        }
    }
}

impl std::error::Error for IndexError {}
