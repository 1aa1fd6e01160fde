//! Why a word list cannot be read.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::skipped::excerpt;
use crate::Malformed;

/// A message lists this many columns at most.
const COLUMNS_SHOWN: usize = 40;

/// Why a word list cannot be read, and which file it was.
///
/// ```
/// use batamo::{ListErrorKind, WordList};
///
/// let error = WordList::from_bytes(b"estate,inverno\nmare,neve\n").unwrap_err();
/// assert_eq!(error.code(), "ambiguous_column");
/// assert!(matches!(error.kind(), ListErrorKind::AmbiguousColumn { columns, .. } if columns.len() == 2));
/// ```
#[derive(Debug)]
pub struct ListError {
    pub(super) path: Option<PathBuf>,
    pub(super) kind: ListErrorKind,
}

/// The cause of a [`ListError`].
#[derive(Debug)]
#[non_exhaustive]
pub enum ListErrorKind {
    /// The file or stream cannot be read.
    #[non_exhaustive]
    Io {
        /// The system's error.
        source: io::Error,
    },
    /// It is a spreadsheet's workbook, which has to be saved as CSV.
    Workbook,
    /// It is neither a plain list nor a table.
    #[non_exhaustive]
    NotText {
        /// What it seems to be, in English: "a PDF document".
        found: &'static str,
    },
    /// It has no word.
    #[non_exhaustive]
    Empty {
        /// The rows that it has instead.
        skipped: Vec<super::SkippedRow>,
    },
    /// A line is past the limit.
    #[non_exhaustive]
    LineTooLong {
        /// The line, counted from 1.
        line: usize,
        /// The limit, in bytes.
        limit: usize,
    },
    /// The list has more bytes than the limit.
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The list has more lines or words than the limit.
    #[non_exhaustive]
    TooManyRows {
        /// The limit.
        limit: usize,
    },
    /// Several columns have words, and no header tells which is meant.
    #[non_exhaustive]
    AmbiguousColumn {
        /// Each column's header, or else its first cell.
        columns: Vec<String>,
    },
    /// The table lacks the column that was asked for.
    #[non_exhaustive]
    NoSuchColumn {
        /// The name or number that was asked for.
        wanted: String,
        /// Each column's header, or else its first cell.
        columns: Vec<String>,
    },
    /// One of the texts given to [`WordList::from_words`](super::WordList::from_words) cannot be a word.
    #[non_exhaustive]
    BadWord {
        /// The start of the text.
        text: String,
        /// What is wrong with it.
        problem: Malformed,
    },
}

impl ListError {
    /// The cause.
    pub fn kind(&self) -> &ListErrorKind {
        &self.kind
    }

    /// The file, if the list was read from one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The stable code: `io`, `workbook`, `not_text`, `empty`, `line_too_long`, `too_large`, `too_many_rows`,
    /// `ambiguous_column`, `no_such_column` or `bad_word`.
    pub fn code(&self) -> &'static str {
        match self.kind {
            ListErrorKind::Io { .. } => "io",
            ListErrorKind::Workbook => "workbook",
            ListErrorKind::NotText { .. } => "not_text",
            ListErrorKind::Empty { .. } => "empty",
            ListErrorKind::LineTooLong { .. } => "line_too_long",
            ListErrorKind::TooLarge { .. } => "too_large",
            ListErrorKind::TooManyRows { .. } => "too_many_rows",
            ListErrorKind::AmbiguousColumn { .. } => "ambiguous_column",
            ListErrorKind::NoSuchColumn { .. } => "no_such_column",
            ListErrorKind::BadWord { .. } => "bad_word",
        }
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
        match &self.kind {
            ListErrorKind::Io { source } => write!(f, "cannot read the list: {source}"),
            ListErrorKind::Workbook => {
                f.write_str("this is a spreadsheet workbook: save it as CSV (File > Save As), and give that file")
            }
            ListErrorKind::NotText { found } => {
                write!(f, "this is {found}, not a word list: save the words as plain text or CSV")
            }
            ListErrorKind::Empty { skipped } => match skipped.last() {
                None => f.write_str("the list is empty: it has no words"),
                Some(row) => {
                    write!(f, "the list has no words: line {} is {:?}, {}", row.line(), row.text(), row.cause())
                }
            },
            ListErrorKind::LineTooLong { line, limit } => {
                write!(f, "line {line} is too long: the limit is {} MiB", limit >> 20)
            }
            ListErrorKind::TooLarge { limit } => write!(f, "the list is too large: the limit is {} MiB", limit >> 20),
            ListErrorKind::TooManyRows { limit } => {
                write!(f, "the list is too long: the limit is {limit} lines or words")
            }
            ListErrorKind::AmbiguousColumn { columns } => {
                write!(f, "cannot tell which column has the words; the columns are {}", numbered(columns))
            }
            ListErrorKind::NoSuchColumn { wanted, columns } => {
                write!(f, "there is no column {:?}; the columns are {}", excerpt(wanted), numbered(columns))
            }
            ListErrorKind::BadWord { text, problem } => write!(f, "{text:?} cannot be a word: {problem}"),
        }
    }
}

impl std::error::Error for ListError {}

fn numbered(columns: &[String]) -> String {
    let mut shown: Vec<String> =
        (1..=COLUMNS_SHOWN).zip(columns).map(|(number, name)| format!("{number} {name:?}")).collect();
    if columns.len() > COLUMNS_SHOWN {
        shown.push(format!("and {} more", columns.len() - COLUMNS_SHOWN));
    }
    shown.join(", ")
}
