//! Word lists, and the reader of their files.

mod cell;
mod dictionary;
mod entry;
mod error;
mod formats;
mod gaps;
mod harvest;
mod labels;
mod layout;
mod packed;
mod quoting;
mod reader;
mod rows;
mod sample;
mod skipped;
mod text;
mod titles;

use std::path::Path;

pub(crate) use entry::Entry;
pub use error::{ListError, ListErrorKind};
pub use reader::ListReader;
pub use skipped::{SkipCause, SkippedRow};

use crate::Malformed;
use crate::level::Level;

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
                kind: ListErrorKind::BadWord { text: skipped::excerpt(word.as_ref()), problem },
            })?;
        }
        Ok(list)
    }

    /// Reads a plain list or a table, finding its encoding, separator, header and word column.
    ///
    /// Show the user the rows that were [`skipped`](WordList::skipped). [`ListReader`] lets you choose the column.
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

    pub(crate) fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.entries.iter()
    }

    pub(crate) fn credit(&self) -> &str {
        &self.credit
    }
}
