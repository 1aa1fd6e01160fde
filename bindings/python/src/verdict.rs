//! The `Verdict` class.

use batamo::{Language, Refusal, Word};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::arguments::Choice;
use crate::json::{Dict, Plain};

/// The result of a check. It is true when the word is valid, and false when it is refused.
#[pyclass(module = "batamo", frozen)]
pub struct Verdict {
    /// The text that was checked.
    #[pyo3(get)]
    pub input: Py<PyString>,
    pub result: Result<Word, Refusal>,
    pub language: Language,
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

    /// The stable code of the refusal, such as "missing_letters", or None if the word is valid.
    #[getter]
    fn reason(&self) -> Option<&'static str> {
        self.result.as_ref().err().map(Refusal::code)
    }

    /// The refusal as a sentence for the player, or None if the word is valid.
    #[getter]
    fn message(&self) -> Option<String> {
        self.result.as_ref().err().map(|refusal| refusal.message(self.language))
    }

    /// What `batamo check --json` prints, with a refusal's details, such as the "missing" letters.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let input = self.input.bind(py).to_string_lossy();
        Plain(batamo::Verdict::new(&input, &self.result, self.language)).into_pyobject(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let state = (&self.input, Plain(&self.result), Plain(self.language));
        Ok((py.get_type::<Verdict>().getattr("_unpickle")?, state.into_pyobject(py)?))
    }

    #[classmethod]
    fn _unpickle(
        _class: &Bound<'_, PyType>,
        input: Py<PyString>,
        result: Dict<Result<Word, Refusal>>,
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
