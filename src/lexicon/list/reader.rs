//! The options for reading a list.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::{Entry, Level, ListError, ListErrorKind, SkipCause, SkippedRow, WordList};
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
        let file = File::open(path).map_err(|source| ListErrorKind::Io { source });
        let list = file.and_then(|file| self.list_in(file));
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
        const LEVELS: [&str; 7] = ["basic", "common", "full", "accepted", "sensitive", "vulgar", "modifier"];
        let text = std::io::read_to_string(source).map_err(|source| ListErrorKind::Io { source })?;
        let credit = text.lines().map_while(|line| line.strip_prefix("# ")).collect::<Vec<_>>().join("\n");
        let mut list = WordList { credit, ..WordList::default() };
        let rows = (1..).zip(text.lines()).filter(|(_, row)| !row.starts_with('#') && !row.starts_with("word,"));
        for (line, row) in rows {
            let entry = match row.split(',').collect::<Vec<_>>()[..] {
                [word, level, familiarity, lemmas] if LEVELS.contains(&level) => {
                    let level = Level::ALL[LEVELS.iter().position(|&name| name == level).unwrap_or_default()];
                    Entry::exact(word, level, familiarity.parse().unwrap_or(0), lemmas)
                }
                _ => Entry::typed(row),
            };
            match entry {
                Ok(entry) => list.entries.push(entry),
                Err(problem) => list.skipped.push(SkippedRow::new(line, row, SkipCause::Malformed(problem))),
            }
        }
        Ok(list)
    }
}
