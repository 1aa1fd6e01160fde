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
mod code_pages;
mod dictionary;
mod entry;
mod error;
mod formats;
mod gaps;
mod harvest;
mod header;
mod labels;
mod layout;
mod markers;
mod notes;
mod packed;
mod phrases;
mod quoting;
mod reader;
mod rows;
mod sample;
mod sheet;
mod skipped;
mod text;
mod titles;
mod wording;

use std::path::Path;

pub(crate) use entry::Entry;
pub use error::{ListError, ListErrorKind};
pub use notes::ListNote;
pub use reader::ListReader;
pub use sheet::ThemeSheet;
pub use skipped::{SkipCause, SkippedRow};

use crate::Malformed;

/// Words to build a lexicon from, or to lay over one.
///
/// ```
/// use batamo::WordList;
///
/// let typed = WordList::from_words(["Forlì", "Cantù"])?;
/// let saved = WordList::from_bytes(b"Codice;Comune\r\n1;Forl\xec\r\n2;Cant\xf9\r\n")?;
/// assert!(typed.words().eq(saved.words()));
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    entries: packed::PackedEntries,
    skipped: Vec<SkippedRow>,
    notes: Vec<ListNote>,
    credit: String,
}

impl WordList {
    /// An empty list.
    pub fn new() -> WordList {
        WordList::default()
    }

    /// A list of these words, each as a person would type it.
    ///
    /// # Errors
    /// One of the texts cannot be a word.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<WordList, ListError> {
        let mut list = WordList::new();
        for word in words {
            list.push(word.as_ref()).map_err(|problem| ListError {
                path: None,
                kind: ListErrorKind::BadWord { text: wording::excerpt(word.as_ref()), problem },
            })?;
        }
        Ok(list)
    }

    /// Reads a plain list or a table, finding its encoding, separator, header and word column.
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

    /// Adds a word, as a person would type it.
    ///
    /// # Errors
    /// The text cannot be a word.
    pub fn push(&mut self, word: &str) -> Result<(), Malformed> {
        self.entries.push(Entry::typed(word)?);
        Ok(())
    }

    /// The words as the list has them, in its order. A lexicon merges duplicates and mends capitals.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.spellings()
    }

    /// The rows of the file that gave no word, in its order.
    pub fn skipped(&self) -> &[SkippedRow] {
        &self.skipped
    }

    /// What the reader assumed about the file, one note of each kind at most.
    pub fn notes(&self) -> &[ListNote] {
        &self.notes
    }

    pub(crate) fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.entries.iter()
    }

    pub(crate) fn credit(&self) -> &str {
        &self.credit
    }
}
