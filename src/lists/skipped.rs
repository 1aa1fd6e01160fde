//! The rows of a list that gave no word.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::wording::excerpt;
use crate::{Language, Malformed};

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

    pub(super) fn into_rows(mut self, path: Option<&Path>) -> Vec<SkippedRow> {
        let origin = Arc::new(Origin { path: path.map(Path::to_owned), texts: self.texts });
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
    /// It is in a sheet of themes, and has no category or no header above it.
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

    /// A sentence for the user, with the file, the line, the text and the cause.
    pub fn message(&self, language: Language) -> String {
        let file = self.path().map(|path| format!("{}, ", path.display())).unwrap_or_default();
        let (line, skipped) = language.pick(("riga", "salto"), ("line", "skipped"));
        format!("{file}{line} {}: {skipped} {:?}, {}", self.line, self.text(), self.cause.message(language))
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

    /// The cause in words, to follow the text that was skipped.
    pub fn message(self, language: Language) -> String {
        let (italian, english) = match self {
            SkipCause::Heading => {
                ("che sembra un titolo, un'intestazione o un totale", "taken for a title, header or total")
            }
            SkipCause::NoWord => ("che non ha nulla nella colonna delle parole", "with nothing in the word column"),
            SkipCause::Malformed(Malformed::TooShort) => ("troppo corta per essere una parola", "too short for a word"),
            SkipCause::Malformed(Malformed::TooLong) => ("troppo lunga per essere una parola", "too long for a word"),
            SkipCause::Malformed(Malformed::BadCharacter(character)) => {
                return language.pick(
                    format!("dove {character:?} non è una lettera"),
                    format!("where {character:?} is not a letter"),
                );
            }
            SkipCause::BadGrade => (
                "con un livello sconosciuto o una familiarità che non va da 0 a 255",
                "with an unknown level, or a familiarity that is not from 0 to 255",
            ),
            SkipCause::LostAccent => (
                "che sembra aver perso una lettera accentata: salva l'originale come UTF-8",
                "which seems to have lost an accented letter: save the original as UTF-8",
            ),
            SkipCause::Gloss => {
                ("che sembra spiegare la parola che lo precede", "taken for a gloss of the word before it")
            }
            SkipCause::OtherCategory => ("che è di un'altra categoria", "which is of another category"),
            SkipCause::NoTheme => ("senza una categoria o un'intestazione", "with no category or header"),
        };
        language.pick(italian, english).to_owned()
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

/// The English message.
impl fmt::Display for SkippedRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl fmt::Display for SkipCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}
