//! The options for reading a list. Here the bundled dictionary meets the reader, to help it choose a column.

use std::io::Read;
use std::path::Path;

use crate::lists::{Label, Request, Topic, open};
use crate::{Card, Destination, ListError, NamedTheme, Theme, ThemeSheet, WordList};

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
pub struct ListReader(Request);

impl ListReader {
    /// A reader that finds the word column by itself.
    pub fn new() -> ListReader {
        ListReader::default()
    }

    /// Takes the words from the column with this header, or with this number counted from 1.
    ///
    /// Case and accents do not matter. A list of one column is read whatever the choice. `*` takes every column.
    pub fn column(mut self, name_or_number: impl ToString) -> ListReader {
        self.0.column = Some(name_or_number.to_string());
        self
    }

    /// Takes the sheet of a workbook that has this name, or this number counted from 1.
    pub fn sheet(mut self, name_or_number: impl ToString) -> ListReader {
        self.0.sheet = Some(name_or_number.to_string());
        self
    }

    /// Says what the list is for, so that cities come from *comune* in a file that has *nome* too.
    pub fn theme(mut self, theme: Option<Theme>) -> ListReader {
        (self.0.topic, self.0.known_theme) = (theme.map_or(Topic::Words, Topic::Theme), theme.map(Card::Theme));
        self
    }

    /// Says that the list is for the theme of this name, so that *Strumento* is a header in a list of *strumenti*.
    pub fn named_theme(mut self, name: &str) -> ListReader {
        let bundled = name.parse().ok().filter(|&card| NamedTheme::bundled().any(|theme| card == Card::Named(theme)));
        (self.0.topic, self.0.known_theme) = (Topic::Named(Label::new(name)), bundled);
        self
    }

    /// Says what the list is for, whatever the kind of theme.
    pub fn destination(self, destination: impl Into<Destination>) -> ListReader {
        match destination.into().card() {
            Some(Card::Named(theme)) => self.named_theme(theme.name()),
            Some(Card::Theme(theme)) => self.theme(Some(theme)),
            _ => self.theme(None),
        }
    }

    /// Reads a file.
    ///
    /// # Errors
    /// As for [`WordList::read`].
    pub fn read(&self, path: impl AsRef<Path>) -> Result<WordList, ListError> {
        let path = path.as_ref();
        open(path)
            .and_then(|file| self.0.list_in(file, Some(path), knows))
            .map_err(|kind| ListError::new(kind, Some(path)))
    }

    /// Reads a stream, or a slice of bytes.
    ///
    /// # Errors
    /// As for [`WordList::read`].
    pub fn read_from(&self, source: impl Read) -> Result<WordList, ListError> {
        self.0.list_in(source, None, knows).map_err(|kind| ListError::new(kind, None))
    }

    /// Reads a file with a column for each theme, or with a column of words and one headed *categoria* or *tema*.
    ///
    /// # Errors
    /// As for [`WordList::read`]; or the sheet has more than 1,000 themes; or it could have either shape. Then
    /// [`column`](ListReader::column) settles it: `*` for a theme in each column, or else the column of the words.
    pub fn read_themes(&self, path: impl AsRef<Path>) -> Result<ThemeSheet, ListError> {
        let path = path.as_ref();
        open(path).and_then(|file| self.0.themes_in(file, Some(path))).map_err(|kind| ListError::new(kind, Some(path)))
    }

    /// Reads a sheet of themes from a stream, or a slice of bytes.
    ///
    /// # Errors
    /// As for [`read_themes`](ListReader::read_themes).
    pub fn read_themes_from(&self, source: impl Read) -> Result<ThemeSheet, ListError> {
        self.0.themes_in(source, None).map_err(|kind| ListError::new(kind, None))
    }
}

#[cfg(feature = "bundled")]
fn knows(text: &str, theme: Option<Card>) -> bool {
    let lexicon = crate::Lexicon::italian();
    let word = lexicon.check(text, &crate::review::table_of(theme));
    word.is_ok_and(|word| theme.is_some() || lexicon.lemmas(text).contains(&word.as_str().to_lowercase()))
}

#[cfg(not(feature = "bundled"))]
fn knows(_: &str, _: Option<Card>) -> bool {
    false
}

impl WordList {
    /// Reads a plain list, a CSV file or, with the `workbooks` feature, a workbook,
    /// finding its encoding, separator, header and word column.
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
