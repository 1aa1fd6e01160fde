//! Why a word list cannot be read.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::formats;
use super::wording::{excerpt, in_file, numbered};
use crate::{Language, Malformed};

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
    /// A sheet of themes may have a column for each theme, or a column of words and one of categories.
    #[non_exhaustive]
    AmbiguousSheet {
        /// Each column's header, or else its first cell.
        columns: Vec<String>,
    },
    /// A sheet has more themes than the limit.
    #[non_exhaustive]
    TooManyThemes {
        /// The limit.
        limit: usize,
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
    /// `too_many_themes`, `ambiguous_column`, `ambiguous_sheet`, `no_such_column` or `bad_word`.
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
            ListErrorKind::AmbiguousSheet { .. } => "ambiguous_sheet",
            ListErrorKind::TooManyThemes { .. } => "too_many_themes",
            ListErrorKind::NoSuchColumn { .. } => "no_such_column",
            ListErrorKind::BadWord { .. } => "bad_word",
        }
    }

    /// A sentence for the user, which opens with the file.
    pub fn message(&self, language: Language) -> String {
        let cause = language.pick(self.kind.in_italian(), self.kind.in_english());
        in_file(self.path(), cause)
    }
}

impl ListErrorKind {
    fn in_english(&self) -> String {
        let language = Language::English;
        match self {
            ListErrorKind::Io { source } => format!("cannot read the list: {source}"),
            ListErrorKind::Workbook => {
                "this is a spreadsheet workbook: save it as CSV (File > Save As), and give that file".to_owned()
            }
            ListErrorKind::NotText { found } => {
                format!("this is {found}, not a word list: save the words as plain text or CSV")
            }
            ListErrorKind::Empty { skipped } => match skipped.last() {
                None => "the list is empty: it has no words".to_owned(),
                Some(row) => format!("the list has no words: line {} is {:?}, {}", row.line(), row.text(), row.cause()),
            },
            ListErrorKind::LineTooLong { line, limit } => {
                format!("line {line} is too long: the limit is {} MiB", limit >> 20)
            }
            ListErrorKind::TooLarge { limit } => format!("the list is too large: the limit is {} MiB", limit >> 20),
            ListErrorKind::TooManyRows { limit } => {
                format!("the list is too long: the limit is {limit} lines or words")
            }
            ListErrorKind::TooManyThemes { limit } => format!("the sheet has too many themes: the limit is {limit}"),
            ListErrorKind::AmbiguousColumn { columns } => {
                format!("cannot tell which column has the words; the columns are {}", numbered(columns, language))
            }
            ListErrorKind::AmbiguousSheet { columns } => format!(
                "cannot tell whether each column is a theme, or one has the words and another their category; \
                 the columns are {}",
                numbered(columns, language)
            ),
            ListErrorKind::NoSuchColumn { wanted, columns } => {
                format!("there is no column {:?}; the columns are {}", excerpt(wanted), numbered(columns, language))
            }
            ListErrorKind::BadWord { text, problem } => format!("{text:?} cannot be a word: {problem}"),
        }
    }

    fn in_italian(&self) -> String {
        let language = Language::Italian;
        match self {
            ListErrorKind::Io { source } => match source.kind() {
                io::ErrorKind::NotFound => "non posso leggere l'elenco: il file non esiste".to_owned(),
                _ => format!("non posso leggere l'elenco: {source}"),
            },
            ListErrorKind::Workbook => {
                "è un foglio di calcolo: salvalo come CSV (File > Salva con nome) e usa quel file".to_owned()
            }
            ListErrorKind::NotText { found } => {
                format!("è {}, non un elenco: salva le parole come testo semplice o CSV", formats::in_italian(found))
            }
            ListErrorKind::Empty { skipped } => match skipped.last() {
                None => "l'elenco è vuoto: non ha parole".to_owned(),
                Some(row) => {
                    let cause = row.cause().message(language);
                    format!("l'elenco non ha parole: la riga {} è {:?}, {cause}", row.line(), row.text())
                }
            },
            ListErrorKind::LineTooLong { line, limit } => {
                format!("la riga {line} è troppo lunga: il limite è {} MiB", limit >> 20)
            }
            ListErrorKind::TooLarge { limit } => format!("l'elenco è troppo grande: il limite è {} MiB", limit >> 20),
            ListErrorKind::TooManyRows { limit } => {
                format!("l'elenco è troppo lungo: il limite è {limit} righe o parole")
            }
            ListErrorKind::TooManyThemes { limit } => format!("il foglio ha troppi temi: il limite è {limit}"),
            ListErrorKind::AmbiguousColumn { columns } => {
                format!("non capisco quale colonna ha le parole; le colonne sono {}", numbered(columns, language))
            }
            ListErrorKind::AmbiguousSheet { columns } => format!(
                "non capisco se ogni colonna è un tema, o se una ha le parole e un'altra la loro categoria; \
                 le colonne sono {}",
                numbered(columns, language)
            ),
            ListErrorKind::NoSuchColumn { wanted, columns } => {
                format!("non c'è la colonna {:?}; le colonne sono {}", excerpt(wanted), numbered(columns, language))
            }
            ListErrorKind::BadWord { text, problem } => {
                format!("{text:?} non può essere una parola: {}", problem.message(language))
            }
        }
    }
}

/// The English message.
impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for ListError {}
