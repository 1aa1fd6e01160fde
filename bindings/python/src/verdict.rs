//! The `Verdict` class.

use batamo::game::Mistake;
use batamo::{Language, Refusal, Vocabulary, Word};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};
use serde::Serialize;

use crate::arguments::Choice;
use crate::json::{Dict, Plain};

/// The result of a check. It is true when the word is valid, and false when it is refused.
#[pyclass(module = "batamo", frozen)]
pub struct Verdict {
    /// The text that was checked.
    #[pyo3(get)]
    pub input: Py<PyString>,
    pub result: Result<Word, Mistake>,
    pub language: Language,
}

impl Verdict {
    pub fn of_check(input: Py<PyString>, result: Result<Word, Refusal>, language: Language) -> Verdict {
        Verdict { input, result: result.map_err(Mistake::Refused), language }
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    input: &'a str,
    valid: bool,
    #[serde(flatten)]
    word: Option<&'a Word>,
    #[serde(flatten)]
    mistake: Option<&'a Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

#[pymethods]
impl Verdict {
    /// Whether the word wins.
    #[getter]
    fn valid(&self) -> bool {
        self.result.is_ok()
    }

    /// The dictionary's spelling of the form that was said, or None if it is refused.
    #[getter]
    fn word(&self) -> Option<&str> {
        self.result.as_ref().ok().map(Word::as_str)
    }

    /// The themes that a valid word fits: "rosa" is a name and a colour.
    #[getter]
    fn themes(&self) -> Vec<&'static str> {
        self.result.iter().flat_map(|word| word.themes().iter()).map(|theme| theme.code()).collect()
    }

    /// The word's number of syllables, or None if it is refused.
    #[getter]
    fn syllables(&self) -> Option<usize> {
        self.result.as_ref().ok().map(Word::syllables)
    }

    /// The easiest vocabulary that has the word. None if it is refused, or valid but never offered.
    #[getter]
    fn vocabulary(&self) -> Option<&'static str> {
        self.result.as_ref().ok().and_then(Word::vocabulary).map(Vocabulary::code)
    }

    /// The stable code of the refusal, such as "missing_letters", or None if the word is valid.
    #[getter]
    fn reason(&self) -> Option<&'static str> {
        self.result.as_ref().err().map(Mistake::code)
    }

    /// The refusal as a sentence for the player, or None if the word is valid.
    #[getter]
    fn message(&self) -> Option<String> {
        self.result.as_ref().err().map(|refusal| refusal.message(self.language))
    }

    /// What `batamo check --json` prints, with a refusal's details, such as the "missing" letters.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let input = self.input.bind(py).to_string_lossy();
        let (word, mistake) = (self.result.as_ref().ok(), self.result.as_ref().err());
        Plain(Fields { input: &input, valid: self.valid(), word, mistake, message: self.message() }).into_pyobject(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let state = (&self.input, Plain(&self.result), Plain(self.language));
        Ok((py.get_type::<Verdict>().getattr("_unpickle")?, state.into_pyobject(py)?))
    }

    #[classmethod]
    fn _unpickle(
        _class: &Bound<'_, PyType>,
        input: Py<PyString>,
        result: Dict<Result<Word, Mistake>>,
        language: Choice<Language>,
    ) -> Verdict {
        Verdict { input, result: result.0, language: language.0 }
    }

    fn __bool__(&self) -> bool {
        self.valid()
    }

    fn __eq__(&self, py: Python<'_>, other: &Verdict) -> PyResult<bool> {
        Ok(self.result == other.result && self.input.bind(py).as_any().eq(&other.input)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.input.bind(py).hash()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let input = self.input.bind(py).repr()?;
        Ok(match &self.result {
            Ok(word) => {
                format!("Verdict(input={input}, valid=True, word={})", PyString::new(py, word.as_str()).repr()?)
            }
            Err(refusal) => format!("Verdict(input={input}, valid=False, reason='{}')", refusal.code()),
        })
    }
}
