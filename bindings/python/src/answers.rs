//! Answers, and their lazy iterator.

use std::iter::Take;

use batamo::Lexicon;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

/// A word of the solver. It reaches Python as the dataclass `batamo.Answer`.
pub struct Answer(String, usize, &'static str);

impl From<batamo::Answer<'_>> for Answer {
    fn from(answer: batamo::Answer<'_>) -> Answer {
        Answer(answer.word().to_owned(), answer.syllables(), answer.vocabulary().code())
    }
}

impl<'py> IntoPyObject<'py> for Answer {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        CLASS.import(py, "batamo._records", "Answer")?.call1((self.0, self.1, self.2))
    }
}

type Remaining<'a> = Take<batamo::Answers<'a>>;

self_cell::self_cell!(
    struct Search {
        owner: Lexicon,
        #[covariant]
        dependent: Remaining,
    }
);

/// An iterator of answers, the best first, each found when it is asked for.
#[pyclass(module = "batamo._native")]
pub struct Answers(Search);

impl Answers {
    pub fn new(lexicon: &Lexicon, search: impl for<'a> FnOnce(&'a Lexicon) -> Remaining<'a>) -> Answers {
        Answers(Search::new(lexicon.clone(), search))
    }
}

#[pymethods]
impl Answers {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(this: &Bound<'_, Self>) -> PyResult<Option<Answer>> {
        // The borrow ends before Python builds the answer, when another thread may get its turn.
        Ok(this.try_borrow_mut()?.0.with_dependent_mut(|_, remaining| remaining.next().map(Answer::from)))
    }
}
