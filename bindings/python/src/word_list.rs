//! The `WordList` class, sheets of themes, and the `words` argument.

use std::path::PathBuf;
use std::sync::Arc;

use batamo::{Language, ListError, ListNote, ListReader, ReviewedWord, SkippedRow, Word};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyIterator, PyList, PyString};
use serde_json::json;

use crate::arguments::{Bytes, Choice, Natural, Text, Words, argument, text};
use crate::errors::Raise;
use crate::json::{record, record_class};
use crate::threads::in_parallel;

pub const IN_ENGLISH: Choice<Language> = Choice(Language::English);

/// Words to add to a lexicon, or to remove from one. It is a sized iterable of str.
///
/// A text that cannot be a word raises BatamoError here, but is only `skipped` in a file.
#[pyclass(module = "batamo", frozen)]
pub struct WordList {
    list: Arc<batamo::WordList>,
    /// Of the messages in `skipped` and `notes`.
    language: Language,
}

#[pymethods]
impl WordList {
    #[new]
    fn new(words: List) -> WordList {
        WordList { list: words.0, language: Language::English }
    }

    /// Reads a plain list, a CSV file or a workbook, finding its encoding, separator, header and word column.
    ///
    /// `column` is a header, a number counted from 1, or "*" for all. `sheet` is the name or number of a
    /// workbook's sheet. `theme` says what the list is for,
    /// which helps to find the column. Show the user `skipped` and `notes`, which are in `language`.
    #[staticmethod]
    #[pyo3(signature = (path, *, column = None, sheet = None, theme = None, language = IN_ENGLISH))]
    #[pyo3(text_signature = "(path, *, column=None, sheet=None, theme=None, language='en')")]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        column: Option<NameOrNumber>,
        sheet: Option<NameOrNumber>,
        theme: Option<Text>,
        language: Choice<Language>,
    ) -> PyResult<WordList> {
        let reader = reader(column, sheet, theme);
        WordList::read_by(py, language.0, || reader.read(path))
    }

    /// Reads the contents of a file, as `read` does.
    #[staticmethod]
    #[pyo3(signature = (contents, *, column = None, sheet = None, theme = None, language = IN_ENGLISH))]
    #[pyo3(text_signature = "(contents, *, column=None, sheet=None, theme=None, language='en')")]
    fn from_bytes(
        py: Python<'_>,
        contents: Bytes,
        column: Option<NameOrNumber>,
        sheet: Option<NameOrNumber>,
        theme: Option<Text>,
        language: Choice<Language>,
    ) -> PyResult<WordList> {
        let reader = reader(column, sheet, theme);
        WordList::read_by(py, language.0, || reader.read_from(&*contents.0))
    }

    /// Reads a list or a table that was typed or pasted, as `read` does a file.
    #[staticmethod]
    #[pyo3(signature = (text, *, column = None, theme = None, language = IN_ENGLISH))]
    #[pyo3(text_signature = "(text, *, column=None, theme=None, language='en')")]
    fn from_text(
        py: Python<'_>,
        text: Text,
        column: Option<NameOrNumber>,
        theme: Option<Text>,
        language: Choice<Language>,
    ) -> PyResult<WordList> {
        let reader = reader(column, None, theme);
        WordList::read_by(py, language.0, || reader.read_from(text.0.as_bytes()))
    }

    /// The rows of the file that gave no word, in its order.
    #[getter]
    fn skipped<'py>(&self, py: Python<'py>) -> PyResult<Records<'py>> {
        skipped_records(py, self.list.skipped(), self.language)
    }

    /// What the reader assumed, such as which column to take.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Records<'py>> {
        note_records(py, self.list.notes(), self.language)
    }

    fn __len__(&self) -> usize {
        self.list.words().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.list.words())?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<WordList: {} read, {} skipped>", self.__len__(), self.list.skipped().len())
    }
}

impl WordList {
    fn read_by(
        py: Python<'_>,
        language: Language,
        read: impl FnOnce() -> Result<batamo::WordList, ListError> + Send,
    ) -> PyResult<WordList> {
        Ok(WordList { list: Arc::new(in_parallel(py, read)?.map_err(Raise::raise)?), language })
    }
}

/// Reads a sheet with a column for each theme, or with a column of words and one of categories.
///
/// `source` is a path, or the bytes of a file. A sheet that could have either shape raises
/// "ambiguous_sheet": then give the `column` of the words, or "*" for a theme in each.
#[pyfunction]
#[pyo3(signature = (source, *, column = None, sheet = None, language = IN_ENGLISH))]
#[pyo3(text_signature = "(source, *, column=None, sheet=None, language='en')")]
pub fn read_themes<'py>(
    source: &Bound<'py, PyAny>,
    column: Option<NameOrNumber>,
    sheet: Option<NameOrNumber>,
    language: Choice<Language>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, reader, language) = (source.py(), reader(column, sheet, None), language.0);
    let sheet = if source.is_instance_of::<PyString>() || source.hasattr("__fspath__")? {
        let path: PathBuf = source.extract()?;
        in_parallel(py, || reader.read_themes(path))?
    } else {
        let contents: Bytes = source.extract()?;
        in_parallel(py, || reader.read_themes_from(&*contents.0))?
    };
    let sheet = sheet.map_err(Raise::raise)?;
    let themes = PyDict::new(py);
    for (name, list) in sheet.themes() {
        themes.set_item(name, WordList { list: Arc::new(list.clone()), language })?;
    }
    let (skipped, notes) =
        (skipped_records(py, sheet.skipped(), language)?, note_records(py, sheet.notes(), language)?);
    record_class(py, "ThemeSheet")?.call1((themes, skipped, notes))
}

pub type Records<'py> = Vec<Bound<'py, PyAny>>;

fn skipped_records<'py>(py: Python<'py>, rows: &[SkippedRow], language: Language) -> PyResult<Records<'py>> {
    let class = record_class(py, "SkippedRow")?;
    rows.iter()
        .map(|row| class.call1((row.line(), row.text(), row.cause().code(), row.cause().message(language))))
        .collect()
}

fn note_records<'py>(py: Python<'py>, notes: &[ListNote], language: Language) -> PyResult<Records<'py>> {
    let class = record_class(py, "ListNote")?;
    notes.iter().map(|note| class.call1((note.code(), note.message(language)))).collect()
}

pub fn review_records<'py>(
    py: Python<'py>,
    review: Vec<ReviewedWord<'_>>,
    language: Language,
) -> PyResult<Records<'py>> {
    // A message searches for what was meant, which is the slow part.
    let messages: Vec<String> = in_parallel(py, || review.iter().map(|word| word.message(language)).collect())?;
    let records = review.iter().zip(messages).map(|(word, message)| {
        let meant = word.meant().map(Word::as_str);
        record(
            py,
            "ReviewedWord",
            json!({"word": word.word(), "status": word.status(), "meant": meant, "message": message}),
        )
    });
    records.collect()
}

fn reader(column: Option<NameOrNumber>, sheet: Option<NameOrNumber>, theme: Option<Text>) -> ListReader {
    let reader = column.into_iter().fold(ListReader::new(), |reader, column| reader.column(column.0));
    let reader = sheet.into_iter().fold(reader, |reader, sheet| reader.sheet(sheet.0));
    let Some(Text(name)) = theme else { return reader };
    match name.parse() {
        Ok(theme) => reader.theme(Some(theme)),
        Err(_) => reader.named_theme(&name),
    }
}

pub struct NameOrNumber(String);
argument!(NameOrNumber, |object| {
    if object.is_instance_of::<PyInt>() {
        return Ok(NameOrNumber(object.extract::<Natural<usize>>()?.0.to_string()));
    }
    Ok(NameOrNumber(text(object)?.into_owned()))
});

/// A `WordList`, or any other iterable of words.
pub struct List(pub Arc<batamo::WordList>);
argument!(List, |object| {
    if let Ok(list) = object.cast::<WordList>() {
        return Ok(List(Arc::clone(&list.get().list)));
    }
    let Words(words) = object.extract()?;
    Ok(List(Arc::new(in_parallel(object.py(), || batamo::WordList::from_words(words))?.map_err(Raise::raise)?)))
});
