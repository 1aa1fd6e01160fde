//! Reads the user's lists.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use batamo::{Destination, ListError, ListErrorKind, ListNote, ListReader, SkippedRow, ThemeSheet, WordList};

use super::destinations::Destinations;
use crate::errors::Error;
use crate::messages;

/// The words that one file gives to one destination.
pub struct List {
    pub destination: Destination,
    pub path: PathBuf,
    pub words: WordList,
    /// The sheet of themes that it is a part of.
    sheet: Option<Rc<ThemeSheet>>,
}

impl List {
    pub fn read(destination: Destination, path: &Path, reader: &ListReader) -> Result<List, Error> {
        let words = reader.clone().destination(destination.clone()).read(path).map_err(with_advice)?;
        Ok(List { destination, path: path.to_owned(), words, sheet: None })
    }

    /// A list for each theme of a sheet. One that has the name of an existing theme adds to it.
    pub fn read_sheet(
        path: &Path,
        reader: &ListReader,
        destinations: &mut Destinations<'_>,
    ) -> Result<Vec<List>, Error> {
        let sheet = Rc::new(reader.read_themes(path).map_err(with_advice)?);
        let lists = sheet.themes().map(|(name, words)| {
            let destination = destinations.called(name).map_err(|error| Error::about(path.display(), error))?;
            Ok(List { destination, path: path.to_owned(), words: words.clone(), sheet: Some(Rc::clone(&sheet)) })
        });
        lists.collect()
    }

    /// The lists of each file.
    pub fn by_file(lists: &[List]) -> impl Iterator<Item = &[List]> {
        lists.chunk_by(|one, next| one.sheet.as_ref().zip(next.sheet.as_ref()).is_some_and(|(a, b)| Rc::ptr_eq(a, b)))
    }

    /// The rows that its whole file left out.
    pub fn skipped(&self) -> &[SkippedRow] {
        self.sheet.as_ref().map_or(self.words.skipped(), |sheet| sheet.skipped())
    }

    /// What was assumed about its whole file.
    pub fn notes(&self) -> &[ListNote] {
        self.sheet.as_ref().map_or(self.words.notes(), |sheet| sheet.notes())
    }
}

fn with_advice(error: ListError) -> Error {
    match error.kind() {
        ListErrorKind::AmbiguousColumn { .. } | ListErrorKind::NoSuchColumn { .. } => {
            Error::Message(messages::choose_a_column(Error::from(error)))
        }
        ListErrorKind::AmbiguousSheet { .. } => Error::Message(messages::choose_how_themes_lie(Error::from(error))),
        _ => error.into(),
    }
}
