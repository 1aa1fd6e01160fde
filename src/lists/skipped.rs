//! The rows of a list that gave no word.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::Malformed;

const EXCERPT_CHARACTERS: usize = 80;

/// A row of a list that gave no word. Empty rows, `#` comments and a table's header are not among them.
///
/// ```
/// use batamo::WordList;
///
/// let list = WordList::from_bytes(b"gatto\nR2D2\ncane\n")?;
/// let row = &list.skipped()[0];
/// assert_eq!((row.line(), row.text(), row.cause().code()), (2, "R2D2", "malformed"));
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedRow {
    pub(super) path: Option<Arc<Path>>,
    line: usize,
    text: String,
    cause: SkipCause,
}

/// Why a row gave no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SkipCause {
    /// It was taken for a title, a total, or a header that could also be a word.
    Heading,
    /// It has cells, but none in the word column.
    NoWord,
    /// Its text cannot be a word.
    Malformed(Malformed),
    /// It is a dictionary's row with an unknown `level`, or a `familiarity` that is not from 0 to 255.
    BadGrade,
}

impl SkippedRow {
    pub(super) fn new(line: usize, text: &str, cause: SkipCause) -> SkippedRow {
        SkippedRow { path: None, line, text: excerpt(text), cause }
    }

    /// The file, if the list was read from one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was skipped, cut to 80 characters. It is the user's text, and may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why it was skipped.
    pub fn cause(&self) -> SkipCause {
        self.cause
    }
}

impl SkipCause {
    /// The stable code: `heading`, `no_word`, `malformed` or `bad_grade`.
    pub fn code(self) -> &'static str {
        match self {
            SkipCause::Heading => "heading",
            SkipCause::NoWord => "no_word",
            SkipCause::Malformed(_) => "malformed",
            SkipCause::BadGrade => "bad_grade",
        }
    }
}

/// `{"line", "text", "cause", "message"}`: the cause as its code, and then in English.
#[cfg(feature = "serde")]
impl serde::Serialize for SkippedRow {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("SkippedRow", 4)?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("text", &self.text)?;
        fields.serialize_field("cause", self.cause.code())?;
        fields.serialize_field("message", &self.cause.to_string())?;
        fields.end()
    }
}

impl fmt::Display for SkippedRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}, ", path.display())?;
        }
        write!(f, "line {}: skipped {:?}, {}", self.line, self.text, self.cause)
    }
}

impl fmt::Display for SkipCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SkipCause::Heading => f.write_str("taken for a title, header or total"),
            SkipCause::NoWord => f.write_str("with nothing in the word column"),
            SkipCause::Malformed(Malformed::TooShort) => f.write_str("too short for a word"),
            SkipCause::Malformed(Malformed::TooLong) => f.write_str("too long for a word"),
            SkipCause::Malformed(Malformed::BadCharacter(character)) => {
                write!(f, "where {character:?} is not a letter")
            }
            SkipCause::BadGrade => f.write_str("with an unknown level, or a familiarity that is not from 0 to 255"),
        }
    }
}

/// The start of `text` on one line, for a message.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let mut start: String =
        text.chars().take(EXCERPT_CHARACTERS).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    if text.chars().nth(EXCERPT_CHARACTERS).is_some() {
        start.pop();
        start.push('…');
    }
    start
}
