//! Why a word list cannot be read.

use std::io;
use std::path::{Path, PathBuf};

use super::report::SkippedRow;
use crate::Malformed;
use crate::messages::lists::{ARCHIVE, BINARY, DOCUMENT, INDEX, PDF, PICTURE, RTF, WEB_PAGE};

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;
pub(super) const MAX_LIST_BYTES: u64 = 128 << 20;
/// For lines, for words, and for the cells of a workbook.
pub(super) const MAX_ROWS: usize = 5_000_000;

pub(crate) type Outcome<T = ()> = Result<T, ListErrorKind>;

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
    path: Option<PathBuf>,
    kind: ListErrorKind,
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
    /// It is a workbook that cannot be read, or the `workbooks` feature is off. It has to be saved as CSV.
    Workbook,
    /// It is neither a plain list nor a CSV file.
    #[non_exhaustive]
    NotText {
        /// What it seems to be, in English: "a PDF document".
        found: &'static str,
    },
    /// It has no word.
    #[non_exhaustive]
    Empty {
        /// The rows that it has instead.
        skipped: Vec<SkippedRow>,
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
    /// The list has more lines, words or cells than the limit.
    #[non_exhaustive]
    TooManyRows {
        /// The limit.
        limit: usize,
    },
    /// Several columns have words, and neither the header nor the dictionary tells which is meant.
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
    /// The file lacks the column that was asked for.
    #[non_exhaustive]
    NoSuchColumn {
        /// The name or number that was asked for.
        wanted: String,
        /// Each column's header, or else its first cell.
        columns: Vec<String>,
    },
    /// The workbook lacks the sheet that was asked for.
    #[non_exhaustive]
    NoSuchSheet {
        /// The name or number that was asked for.
        wanted: String,
        /// The names of its sheets.
        sheets: Vec<String>,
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

impl ListErrorKind {
    pub(super) fn io(source: io::Error) -> Self {
        Self::Io { source }
    }
}

pub(super) fn check_rows(rows: u64) -> Outcome {
    if rows <= MAX_ROWS as u64 { Ok(()) } else { Err(ListErrorKind::TooManyRows { limit: MAX_ROWS }) }
}

pub(super) fn check_bytes(bytes: u64) -> Outcome {
    if bytes <= MAX_LIST_BYTES { Ok(()) } else { Err(ListErrorKind::TooLarge { limit: MAX_LIST_BYTES }) }
}

impl ListError {
    pub(crate) fn new(kind: ListErrorKind, path: Option<&Path>) -> ListError {
        let kind = if let Some(path) = path { refined_by_name(kind, path) } else { kind };
        ListError { path: path.map(Path::to_owned), kind }
    }

    /// The cause.
    pub fn kind(&self) -> &ListErrorKind {
        &self.kind
    }

    /// The file, if the list was read from one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The stable code: `io`, `workbook`, `not_text`, `empty`, `line_too_long`, `too_large`, `too_many_rows`,
    /// `too_many_themes`, `ambiguous_column`, `ambiguous_sheet`, `no_such_column`, `no_such_sheet` or `bad_word`.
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
            ListErrorKind::NoSuchSheet { .. } => "no_such_sheet",
            ListErrorKind::BadWord { .. } => "bad_word",
        }
    }
}

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` and `.doc`.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"%PDF-", PDF),
    (b"{\\rtf", RTF),
    (b"\x1f\x8b", ARCHIVE),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"<?xml", "XML"),
    (b"<!doctype", WEB_PAGE),
    (b"<html", WEB_PAGE),
    (b"{\"", "JSON"),
    (b"[{", "JSON"),
    (b"[\"", "JSON"),
    (b"BATAMOIX", INDEX),
];

/// Recognises other formats by their first bytes, so that the error can say what to do.
pub(super) fn expect_text(start: &[u8]) -> Outcome {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    if start.starts_with(ZIP) && (holds(start, b"word/document") || holds(start, b"opendocument.text")) {
        return Err(ListErrorKind::NotText { found: DOCUMENT });
    }
    let is_xml_workbook = start.starts_with(b"<") && holds(start, b"office:spreadsheet");
    if start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE) || is_xml_workbook {
        return Err(ListErrorKind::Workbook);
    }
    if let Some(&(_, found)) = SIGNATURES.iter().find(|(signature, _)| opens_with(start, signature)) {
        return Err(ListErrorKind::NotText { found });
    }
    // A few control characters spoil only their rows. One random byte in ten is one.
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f)).count();
    if controls > 4 && controls * 20 > start.len() {
        return Err(ListErrorKind::NotText { found: BINARY });
    }
    Ok(())
}

fn holds(bytes: &[u8], text: &[u8]) -> bool {
    bytes.windows(text.len()).any(|window| window == text)
}

/// Markup may have spaces and capitals anywhere.
fn opens_with(bytes: &[u8], signature: &[u8]) -> bool {
    let opening = bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase);
    bytes.starts_with(signature) || opening.take(signature.len()).eq(signature.iter().copied())
}

/// Workbooks share their containers with other files, and one from Numbers may be a folder.
fn refined_by_name(kind: ListErrorKind, path: &Path) -> ListErrorKind {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match (&kind, extension.as_str()) {
        (ListErrorKind::Workbook, "doc" | "docx" | "odt" | "pages") => ListErrorKind::NotText { found: DOCUMENT },
        (ListErrorKind::Workbook, "zip") => ListErrorKind::NotText { found: ARCHIVE },
        (ListErrorKind::NotText { .. }, "xls" | "xlsx" | "ods") => ListErrorKind::Workbook,
        (ListErrorKind::Io { .. }, "numbers") if path.is_dir() => ListErrorKind::Workbook,
        _ => kind,
    }
}
