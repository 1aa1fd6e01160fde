//! Word lists, and the reader of their files.
//!
//! A file is read in four steps:
//!
//! 1. `text` decodes its bytes, within the limits.
//! 2. `sample` splits its first rows by each separator, and keeps the one that sets words apart best.
//! 3. `layout` finds the titles, the header and the word column in that sample; `sheet` does so for a sheet of themes.
//! 4. `harvest` goes through every row, and takes the words out of their bullets and remarks.
//!
//! No step guesses in silence. What it leaves out is a [`SkippedRow`], what it assumes is a [`ListNote`], and a choice
//! that the file does not settle is a [`ListError`].

mod cell;
mod error;
mod graded;
mod harvest;
mod headings;
mod labels;
mod layout;
mod list;
pub(crate) mod report;
mod rows;
mod sample;
mod sheet;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::{ListError, ListErrorKind};
use harvest::Harvest;
use labels::{Label, Topic};
use layout::{Layout, Shape};
pub(crate) use list::Entry;
pub use list::WordList;
use report::Notes;
pub use report::{ListNote, SkipCause, SkippedRow};
use sample::{Sample, with_columns_apart};
pub use sheet::ThemeSheet;

use crate::Theme;

/// Reads word lists, with a say in which column has the words.
///
/// ```
/// use batamo::ListReader;
///
/// let csv = "estate;inverno\nmare;neve\nsole;gelo\n";
/// let list = ListReader::new().column("inverno").read_from(csv.as_bytes())?;
/// assert!(list.words().eq(["neve", "gelo"]));
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ListReader {
    column: Option<String>,
    topic: Topic,
}

impl ListReader {
    /// A reader that finds the word column by itself.
    pub fn new() -> ListReader {
        ListReader::default()
    }

    /// Takes the words from the column with this header, or with this number counted from 1.
    ///
    /// Case and accents do not matter. A list of one column is read whatever the choice. `*` takes every column.
    pub fn column(mut self, name_or_number: impl ToString) -> ListReader {
        self.column = Some(name_or_number.to_string());
        self
    }

    /// Says what the list is for, so that cities come from *comune* in a file that has *nome* too.
    pub fn theme(mut self, theme: Option<Theme>) -> ListReader {
        self.topic = theme.map_or(Topic::Words, Topic::Theme);
        self
    }

    /// Says that the list is for the theme of this name, so that *Strumento* is a header in a list of *strumenti*.
    pub fn named_theme(mut self, name: &str) -> ListReader {
        self.topic = Topic::Named(Label::new(name));
        self
    }

    /// Reads a file.
    ///
    /// # Errors
    /// As for [`WordList::read`].
    pub fn read(&self, path: impl AsRef<Path>) -> Result<WordList, ListError> {
        let path = path.as_ref();
        open(path).and_then(|file| self.list_in(file, Some(path))).map_err(|kind| ListError::new(kind, Some(path)))
    }

    /// Reads a stream, or a slice of bytes.
    ///
    /// # Errors
    /// As for [`WordList::read`].
    pub fn read_from(&self, source: impl Read) -> Result<WordList, ListError> {
        self.list_in(source, None).map_err(|kind| ListError::new(kind, None))
    }

    /// Reads a file with a column for each theme, or with a column of words and one headed *categoria* or *tema*.
    ///
    /// # Errors
    /// As for [`WordList::read`]; or the sheet has more than 1,000 themes; or it could have either shape. Then
    /// [`column`](ListReader::column) settles it: `*` for a theme in each column, or else the column of the words.
    pub fn read_themes(&self, path: impl AsRef<Path>) -> Result<ThemeSheet, ListError> {
        let path = path.as_ref();
        open(path).and_then(|file| self.sheet_in(file, Some(path))).map_err(|kind| ListError::new(kind, Some(path)))
    }

    /// Reads a sheet of themes from a stream, or a slice of bytes.
    ///
    /// # Errors
    /// As for [`read_themes`](ListReader::read_themes).
    pub fn read_themes_from(&self, source: impl Read) -> Result<ThemeSheet, ListError> {
        self.sheet_in(source, None).map_err(|kind| ListError::new(kind, None))
    }

    fn list_in(&self, source: impl Read, path: Option<&Path>) -> Result<WordList, ListErrorKind> {
        let mut notes = Notes::default();
        let text = with_columns_apart(text::read(source, &mut notes)?, &self.topic);
        let sample = Sample::of(&text);
        let layout = Layout::of(&sample, self.column.as_deref(), &self.topic, &mut notes)?;
        let mut harvest = Harvest::new(&text, &self.topic, notes);
        harvest.take_rows(&sample, &layout)?;
        let mut list = harvest.into_list(path);
        if list.words().len() == 0 {
            return Err(ListErrorKind::Empty { skipped: list.skipped });
        }
        if matches!(layout.shape, Shape::Graded(_)) {
            list.credit = graded::credit(&text);
        }
        Ok(list)
    }

    fn sheet_in(&self, source: impl Read, path: Option<&Path>) -> Result<ThemeSheet, ListErrorKind> {
        // Its words are judged as those of some theme, which may have names of two parts.
        let (topic, mut notes) = (Topic::Named(Label::new("")), Notes::default());
        let text = with_columns_apart(text::read(source, &mut notes)?, &topic);
        ThemeSheet::of(&Sample::of(&text), self.column.as_deref(), Harvest::new(&text, &topic, notes), path)
    }
}

fn open(path: &Path) -> Result<File, ListErrorKind> {
    let file = File::open(path).map_err(|source| ListErrorKind::Io { source })?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > text::MAX_LIST_BYTES) {
        return Err(ListErrorKind::TooLarge { limit: text::MAX_LIST_BYTES });
    }
    Ok(file)
}

impl WordList {
    /// Reads a plain list or a CSV file, finding its encoding, separator, header and word column.
    ///
    /// Show the user its [`notes`](WordList::notes) and the rows that were [`skipped`](WordList::skipped).
    /// [`ListReader`] lets you choose the column.
    ///
    /// # Errors
    /// The file is unreadable, is not text, has no word, or leaves the word column in doubt. Or it passes a limit:
    /// 1 MiB for a line, and 128 MiB or 5 million lines or words in all.
    pub fn read(path: impl AsRef<Path>) -> Result<WordList, ListError> {
        ListReader::new().read(path)
    }

    /// Reads the contents of a file, as [`read`](WordList::read) does.
    ///
    /// # Errors
    /// As for [`read`](WordList::read).
    pub fn from_bytes(contents: &[u8]) -> Result<WordList, ListError> {
        ListReader::new().read_from(contents)
    }
}
