//! What the reader tells about a file: the rows that gave no word, and what it had to assume.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::Malformed;

const EXCERPT_CHARACTERS: usize = 80;

/// A row of a list that gave no word. Empty rows, `#` comments and the header of columns are not among them.
///
/// ```
/// use batamo::WordList;
///
/// let list = WordList::from_bytes(b"gatto\nR2D2\ncane\n")?;
/// let row = &list.skipped()[0];
/// assert_eq!((row.line(), row.text(), row.cause().code()), (2, "R2D2", "malformed"));
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone)]
pub struct SkippedRow {
    origin: Arc<Origin>,
    line: u32,
    /// Where its text starts in the origin's.
    start: u32,
    cause: SkipCause,
}

/// What the skipped rows of one list share, since there may be millions.
#[derive(Default)]
struct Origin {
    path: Option<PathBuf>,
    /// The text of each row, on a line.
    texts: String,
}

/// The skipped rows of a list that is still being read.
#[derive(Default)]
pub(super) struct SkipLog {
    texts: String,
    rows: Vec<SkippedRow>,
    /// Stands in for the rows' origin until all their texts are known.
    unfinished: Arc<Origin>,
}

impl SkipLog {
    /// The limits of a list keep its lines and the bytes of its texts within 32 bits.
    pub(super) fn push(&mut self, line: usize, text: &str, cause: SkipCause) {
        let (line, start) = (line as u32, self.texts.len() as u32);
        self.rows.push(SkippedRow { origin: Arc::clone(&self.unfinished), line, start, cause });
        self.texts.extend([&excerpt(text), "\n"]);
    }

    pub(super) fn into_rows(mut self, path: Option<PathBuf>) -> Vec<SkippedRow> {
        let origin = Arc::new(Origin { path, texts: self.texts });
        self.rows.iter_mut().for_each(|row| row.origin = Arc::clone(&origin));
        self.rows
    }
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
    /// It has a question mark where an accented letter may have been, in a file with no accent left: `Niccol?`.
    LostAccent,
    /// It follows a word and a dash, as a definition or a translation does. The word itself was read.
    Gloss,
    /// Its category is not the theme that the list is for.
    OtherCategory,
    /// It has no category in a sheet of themes, or lies in a column that was neither read nor set aside by name.
    NoTheme,
}

impl SkippedRow {
    /// The file, if the list was read from one.
    pub fn path(&self) -> Option<&Path> {
        self.origin.path.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// What was skipped, cut to 80 characters. It is the user's text, and may hold control characters.
    pub fn text(&self) -> &str {
        self.origin.texts[self.start as usize..].lines().next().unwrap_or_default()
    }

    /// Why it was skipped.
    pub fn cause(&self) -> SkipCause {
        self.cause
    }
}

impl SkipCause {
    /// The stable code: `heading`, `no_word`, `malformed`, `bad_grade`, `lost_accent`, `gloss`, `other_category` or
    /// `no_theme`.
    pub fn code(self) -> &'static str {
        match self {
            SkipCause::Heading => "heading",
            SkipCause::NoWord => "no_word",
            SkipCause::Malformed(_) => "malformed",
            SkipCause::BadGrade => "bad_grade",
            SkipCause::LostAccent => "lost_accent",
            SkipCause::Gloss => "gloss",
            SkipCause::OtherCategory => "other_category",
            SkipCause::NoTheme => "no_theme",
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
        fields.serialize_field("text", self.text())?;
        fields.serialize_field("cause", self.cause.code())?;
        fields.serialize_field("message", &self.cause.to_string())?;
        fields.end()
    }
}

impl PartialEq for SkippedRow {
    fn eq(&self, other: &SkippedRow) -> bool {
        (self.path(), self.line, self.text(), self.cause) == (other.path(), other.line, other.text(), other.cause)
    }
}

impl Eq for SkippedRow {}

impl fmt::Debug for SkippedRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SkippedRow").field(&self.to_string()).finish()
    }
}

/// A note quotes this many of its rows, and counts the rest.
const EXAMPLES: usize = 3;

/// Something that the reader assumed, for the user to check: the encoding, the column, or the sheet.
///
/// ```
/// use batamo::WordList;
///
/// let list = WordList::from_bytes(b"caff\x8a\r\npap\x85\r\n")?;
/// assert!(list.words().eq(["caffè", "papà"]));
/// let note = &list.notes()[0];
/// assert_eq!(note.code(), "encoding");
/// assert_eq!(note.to_string(), r#"not UTF-8, so read as DOS 850: "caffè" (line 1), "papà" (line 2)"#);
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNote {
    pub(crate) path: Option<PathBuf>,
    pub(crate) assumption: Assumption,
    /// The first rows that it is about, each with its line, and how many there are in all.
    pub(crate) examples: Vec<(usize, String)>,
    pub(crate) rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// The rows were decoded in the code page of this name.
    Encoding(&'static str),
    /// This sheet of a workbook was taken, though others have cells too.
    #[cfg(feature = "workbooks")]
    Sheet { taken: String, sheets: Vec<String> },
    /// This column was taken, though `others` have letters too. Each has its number, and its header or first text.
    Column { taken: (usize, String), others: Vec<(usize, String)>, is_sure: bool },
    /// None of the categories under this header is the list's theme.
    EveryCategory(String),
    /// What follows a lone separator may be a gloss.
    SecondWord,
    /// The rows name no theme, and were given that of the rows above.
    ThemeAbove,
    /// Each column is a theme. It is not sure if each row could be one, or if a second header was found.
    ThemesByColumn { names: Vec<String>, is_sure: bool },
    /// Each row names its theme.
    ThemesByCategory(Vec<String>),
}

/// The notes of a list that is still being read.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) path: Option<PathBuf>,
    pub(super) all: Vec<ListNote>,
}

impl Notes {
    pub(super) fn assume(&mut self, assumption: Assumption) -> &mut ListNote {
        let at = self.all.iter().position(|note| note.assumption == assumption).unwrap_or_else(|| {
            self.all.push(ListNote { path: self.path.clone(), assumption, examples: Vec::new(), rows: 0 });
            self.all.len() - 1
        });
        &mut self.all[at]
    }

    pub(super) fn assume_of(&mut self, assumption: Assumption, line: usize, text: &str) {
        let note = self.assume(assumption);
        note.rows += 1;
        note.examples.extend((note.rows <= EXAMPLES).then(|| (line, excerpt(text))));
    }
}

impl ListNote {
    /// The stable code: `encoding`, `sheet`, `column`, `every_category`, `second_word`, `theme_above`,
    /// `themes_by_column` or `themes_by_category`. The codes `several_words`, `marker`, `line_break` and
    /// `damaged_accent` are reserved: the [review](crate::Lexicon::review) shows such words.
    pub fn code(&self) -> &'static str {
        match self.assumption {
            Assumption::Encoding(_) => "encoding",
            #[cfg(feature = "workbooks")]
            Assumption::Sheet { .. } => "sheet",
            Assumption::Column { .. } => "column",
            Assumption::EveryCategory(_) => "every_category",
            Assumption::SecondWord => "second_word",
            Assumption::ThemeAbove => "theme_above",
            Assumption::ThemesByColumn { .. } => "themes_by_column",
            Assumption::ThemesByCategory(_) => "themes_by_category",
        }
    }

    /// Whether it is needless when the review finds nothing: it tells the encoding, or a layout that was plain to see.
    pub fn is_routine(&self) -> bool {
        match self.assumption {
            Assumption::Column { is_sure, .. } | Assumption::ThemesByColumn { is_sure, .. } => is_sure,
            _ => matches!(self.assumption, Assumption::Encoding(_) | Assumption::ThemesByCategory(_)),
        }
    }
}

/// `{"code", "message"}`, in English and without the file.
#[cfg(feature = "serde")]
impl serde::Serialize for ListNote {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("ListNote", 2)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("message", &self.without_file(crate::Language::English))?;
        fields.end()
    }
}

/// The start of `text`, on one line.
pub(crate) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let mut start: String =
        text.chars().take(EXCERPT_CHARACTERS).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    if text.chars().nth(EXCERPT_CHARACTERS).is_some() {
        start.pop();
        start.push('…');
    }
    start
}
