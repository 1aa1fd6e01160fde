//! The options for reading a list.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::layout::Layout;
use super::sample::Sample;
use super::{ListError, ListErrorKind, WordList, formats, gaps, text};
use crate::Theme;

/// Reads word lists, with a say in which column of a table has the words.
///
/// ```
/// use batamo::ListReader;
///
/// let table = "estate;inverno\nmare;neve\nsole;gelo\n";
/// let list = ListReader::new().column("inverno").read_from(table.as_bytes())?;
/// assert!(list.words().eq(["neve", "gelo"]));
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ListReader {
    column: Option<String>,
    theme: Option<Theme>,
}

impl ListReader {
    /// A reader that finds the word column by itself.
    pub fn new() -> ListReader {
        ListReader::default()
    }

    /// Takes the words from the column with this header, or with this number counted from 1.
    ///
    /// Case and accents do not matter. A list of one column is read whatever the choice.
    pub fn column(mut self, name_or_number: impl ToString) -> ListReader {
        self.column = Some(name_or_number.to_string());
        self
    }

    /// Says what the list is for, so that cities come from *comune* in a table that has *nome* too.
    pub fn theme(mut self, theme: Option<Theme>) -> ListReader {
        self.theme = theme;
        self
    }

    /// Reads a file.
    ///
    /// # Errors
    /// As for [`WordList::read`].
    pub fn read(&self, path: impl AsRef<Path>) -> Result<WordList, ListError> {
        let path = path.as_ref();
        let list = open(path).and_then(|file| self.list_in(file)).map_err(|kind| formats::refined_by_name(kind, path));
        let mut list = list.map_err(|kind| ListError { path: Some(path.to_owned()), kind })?;
        let path = Arc::<Path>::from(path);
        list.skipped.iter_mut().for_each(|row| row.path = Some(Arc::clone(&path)));
        Ok(list)
    }

    /// Reads a stream, or a slice of bytes.
    ///
    /// # Errors
    /// As for [`WordList::read`].
    pub fn read_from(&self, source: impl Read) -> Result<WordList, ListError> {
        self.list_in(source).map_err(|kind| ListError { path: None, kind })
    }

    fn list_in(&self, source: impl Read) -> Result<WordList, ListErrorKind> {
        let text = text::read(source)?;
        let sample = Sample::of(&text);
        let table = sample.has_one_column().then(|| gaps::as_table(&text, &sample.rows)).flatten();
        let sample = table.as_deref().map_or(sample, Sample::of);
        WordList::harvested(&text, &sample, &Layout::of(&sample, self.column.as_deref(), self.theme)?)
    }
}

fn open(path: &Path) -> Result<File, ListErrorKind> {
    let file = File::open(path).map_err(|source| ListErrorKind::Io { source })?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > text::MAX_LIST_BYTES) {
        return Err(ListErrorKind::TooLarge { limit: text::MAX_LIST_BYTES });
    }
    Ok(file)
}
