//! The compiled half of the `Challenge` class, and the `cards` argument.

use std::collections::BTreeMap;

use batamo::{Card, Language};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::arguments::{Cards, argument};
use crate::errors::Raise;
use crate::json::{Dict, Plain};

/// The value inside a `batamo.Challenge`.
#[pyclass(module = "batamo._native", name = "ParsedChallenge", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Challenge(pub batamo::Challenge);

impl Challenge {
    /// As the `batamo.Challenge` that programs see.
    pub fn wrap(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        public_class(py)?.call_method1(intern!(py, "_wrap"), (self,))
    }
}

fn public_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "batamo._challenge", "Challenge")
}

#[pymethods]
impl Challenge {
    #[new]
    #[pyo3(signature = (cards = Cards::default(), *, all = false, vulgar_words = false, proper_nouns = true))]
    #[pyo3(text_signature = "(cards='', *, all=False, vulgar_words=False, proper_nouns=True)")]
    fn new(cards: Cards, all: bool, vulgar_words: bool, proper_nouns: bool) -> PyResult<Challenge> {
        let challenge = if all { batamo::Challenge::all_of(cards.0) } else { batamo::Challenge::new(cards.0) };
        Ok(Challenge(challenge.map_err(Raise::raise)?.with_vulgar_words(vulgar_words).with_proper_nouns(proper_nouns)))
    }

    #[staticmethod]
    fn from_dict(data: Dict<batamo::Challenge>) -> Challenge {
        Challenge(data.0)
    }

    fn to_dict(&self) -> Plain<batamo::Challenge> {
        Plain(self.0)
    }

    /// The theme that a word must fit, or None.
    #[getter]
    fn theme(&self) -> Option<&'static str> {
        self.0.theme().map(|theme| theme.code())
    }

    /// The letters on the cards, in alphabetical order.
    #[getter]
    fn letters(&self) -> Vec<char> {
        self.0.letters().map(|letter| letter.to_char()).collect()
    }

    /// How many of the letters a word must contain.
    #[getter]
    fn letters_needed(&self) -> usize {
        self.0.letters_needed()
    }

    fn __repr__(&self) -> String {
        format!("<Challenge: {}>", self.0.describe(Language::English))
    }

    /// What the constructor takes to make it again.
    fn arguments(&self) -> ((Vec<String>,), BTreeMap<&'static str, bool>) {
        let cards = self.0.theme().map(Card::from).into_iter().chain(self.0.letters().map(Card::from));
        let options = [
            ("all", self.0.letters_needed() == self.0.letters().count()),
            ("vulgar_words", self.0.accepts_vulgar_words()),
            ("proper_nouns", self.0.accepts_proper_nouns()),
        ];
        ((cards.map(|card| card.to_string()).collect(),), options.into())
    }
}

/// A `Challenge`, its dict from an event or a view, or cards that make one by the rules of the game.
#[derive(Default)]
pub struct Table(pub batamo::Challenge);

argument!(Table, |object| {
    if !object.is_instance_of::<PyDict>() {
        batamo::Challenge::new(object.extract::<Cards>()?.0).map(Table).map_err(Raise::raise)
    } else if object.is_exact_instance(public_class(object.py())?) {
        Ok(Table(object.getattr(intern!(object.py(), "_parsed"))?.cast::<Challenge>()?.get().0))
    } else {
        Ok(Table(object.extract::<Dict<_>>()?.0))
    }
});
