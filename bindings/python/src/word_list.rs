//! The `WordList` class, and the `words` argument.

use std::path::PathBuf;
use std::sync::Arc;

use batamo::{ListError, ListReader};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyIterator, PyList};

use crate::arguments::{Bytes, Natural, ThemeName, Words, argument, text};
use crate::errors::Raise;
use crate::json::record;
use crate::threads::in_parallel;

/// Words to add to a lexicon, or to remove from one. It is a sized iterable of str.
///
/// A text that cannot be a word raises BatamoError here, but is only `skipped` in a file.
#[pyclass(module = "batamo", frozen)]
pub struct WordList(Arc<batamo::WordList>);

#[pymethods]
impl WordList {
    #[new]
    fn new(words: List) -> WordList {
        WordList(words.0)
    }

    /// Reads a plain list or a CSV table, finding its encoding, separator, header and word column.
    ///
    /// `column` is a header, or a number counted from 1. `theme` says what the list is for, which
    /// helps to find the column. Show the user the rows that were `skipped`.
    #[staticmethod]
    #[pyo3(signature = (path, *, column = None, theme = None))]
    fn read(py: Python<'_>, path: PathBuf, column: Option<Column>, theme: Option<ThemeName>) -> PyResult<WordList> {
        read_with(py, column, theme, |reader| reader.read(path))
    }

    /// Reads the contents of a file, as `read` does.
    #[staticmethod]
    #[pyo3(signature = (contents, *, column = None, theme = None))]
    fn from_bytes(
        py: Python<'_>,
        contents: Bytes,
        column: Option<Column>,
        theme: Option<ThemeName>,
    ) -> PyResult<WordList> {
        read_with(py, column, theme, |reader| reader.read_from(&*contents.0))
    }

    /// The rows of the file that gave no word, in its order.
    #[getter]
    fn skipped<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.skipped().iter().map(|row| record(py, "SkippedRow", row)).collect()
    }

    fn __len__(&self) -> usize {
        self.0.words().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.0.words())?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<WordList: {} read, {} skipped>", self.__len__(), self.0.skipped().len())
    }
}

fn read_with(
    py: Python<'_>,
    column: Option<Column>,
    theme: Option<ThemeName>,
    read: impl FnOnce(ListReader) -> Result<batamo::WordList, ListError> + Send,
) -> PyResult<WordList> {
    let mut reader = ListReader::new().theme(theme.map(|theme| theme.0));
    if let Some(Column(column)) = column {
        reader = reader.column(column);
    }
    Ok(WordList(Arc::new(in_parallel(py, || read(reader))?.map_err(Raise::raise)?)))
}

struct Column(String);
argument!(Column, |object| {
    if object.is_instance_of::<PyInt>() {
        return Ok(Column(object.extract::<Natural<usize>>()?.0.to_string()));
    }
    Ok(Column(text(object)?.into_owned()))
});

/// A `WordList`, or any other iterable of words.
pub struct List(pub Arc<batamo::WordList>);
argument!(List, |object| {
    if let Ok(list) = object.cast::<WordList>() {
        return Ok(List(Arc::clone(&list.get().0)));
    }
    let Words(words) = object.extract()?;
    Ok(List(Arc::new(in_parallel(object.py(), || batamo::WordList::from_words(words))?.map_err(Raise::raise)?)))
});
