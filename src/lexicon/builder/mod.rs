//! Turns word lists into an index file.

mod dictionary;
mod error;
mod file;
mod ranking;
mod removal;
mod rows;

use std::path::Path;

pub use error::BuildError;
pub(super) use removal::stem;
pub(super) use rows::Row;

use super::{DICTIONARIES, Lexicon, WordList, dictionary_theme};
use crate::{Theme, parallel};

/// Builds a whole lexicon from word lists. The same lists give the same bytes, on any machine.
///
/// To change a few words of an existing lexicon, [`Lexicon::with_words`] is much quicker.
///
/// ```
/// use batamo::{LexiconBuilder, Theme, WordList};
///
/// let mut animals = WordList::new();
/// animals.push("gatto")?;
/// animals.push("gru")?;
/// let lexicon = LexiconBuilder::new().add(Some(Theme::Animals), &animals).build()?;
/// assert_eq!(lexicon.solve(&"animali G".parse()?).unwrap().word(), "gru");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct LexiconBuilder {
    rows: Vec<Row>,
    /// Paragraphs of the attribution.
    credits: Vec<String>,
}

impl LexiconBuilder {
    /// A builder with no words.
    pub fn new() -> LexiconBuilder {
        LexiconBuilder::default()
    }

    pub(super) fn push(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// Adds the words of `list` to `theme` or, for `None`, to the ordinary words.
    ///
    /// An animal or a colour of one word is an ordinary word as well.
    pub fn add(mut self, theme: Option<Theme>, list: &WordList) -> LexiconBuilder {
        self.rows.extend(list.entries().map(|entry| Row::new(theme, &entry)));
        self.credit(list.credit())
    }

    /// Removes the words of `list` from those added so far: in `theme` alone or, for `None`, everywhere.
    ///
    /// Their inflections go too, as with [`Lexicon::without_words`].
    pub fn remove(mut self, theme: Option<Theme>, list: &WordList) -> LexiconBuilder {
        self.rows = removal::without(rows::settled(self.rows), theme, list);
        self
    }

    /// Adds a paragraph to the lexicon's [`attribution`](Lexicon::attribution).
    pub fn credit(mut self, text: &str) -> LexiconBuilder {
        let text = text.trim();
        if !text.is_empty() && !self.credits.iter().any(|credit| credit == text) {
            self.credits.push(text.to_owned());
        }
        self
    }

    /// Builds the lexicon in memory.
    ///
    /// # Errors
    /// The words pass the limits of an index.
    pub fn build(self) -> Result<Lexicon, BuildError> {
        Ok(Lexicon::from_bytes(&self.into_bytes()?).expect("the builder writes valid indexes"))
    }

    /// Builds the index and writes it to `path` atomically: a failure leaves the previous file whole.
    ///
    /// # Errors
    /// The words pass the limits of an index, or the file cannot be written.
    pub fn save(self, path: impl AsRef<Path>) -> Result<(), BuildError> {
        let path = path.as_ref();
        file::write_atomically(path, &self.into_bytes()?)
            .map_err(|source| BuildError::Io { path: path.to_owned(), source })
    }

    /// Builds the bytes of an index file, for [`Lexicon::from_bytes`].
    ///
    /// # Errors
    /// The words pass the limits of an index.
    pub fn into_bytes(self) -> Result<Vec<u8>, BuildError> {
        let rows = rows::settled(self.rows);
        let themes: [Option<Theme>; DICTIONARIES] = std::array::from_fn(dictionary_theme);
        let dictionaries = parallel::map(&themes, |&theme| {
            let (keys, ranking) =
                parallel::join(|| dictionary::sections(&rows, theme), || ranking::sections(&rows, theme));
            Ok(keys.into_iter().chain(ranking?).collect::<Vec<Vec<u8>>>())
        });
        let mut sections = vec![self.credits.join("\n\n").into_bytes()];
        for dictionary in dictionaries {
            sections.extend(dictionary?);
        }
        file::assemble(&sections)
    }
}

impl std::fmt::Debug for LexiconBuilder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LexiconBuilder").field("words", &self.rows.len()).finish_non_exhaustive()
    }
}
