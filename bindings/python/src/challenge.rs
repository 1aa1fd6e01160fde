//! The compiled half of the `Challenge` class, and the `cards` argument.

use std::collections::BTreeMap;

use batamo::{Card, Language, Lexicon};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::arguments::argument;
use crate::cards::{Cards, card_codes};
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
    #[pyo3(signature = (
        cards = Cards::default(), *, all = false, vulgar_words = false, proper_nouns = true, starts_with = false
    ))]
    #[pyo3(text_signature = "(cards='', *, all=False, vulgar_words=False, proper_nouns=True, starts_with=False)")]
    fn new(cards: Cards, all: bool, vulgar_words: bool, proper_nouns: bool, starts_with: bool) -> PyResult<Challenge> {
        let cards = cards.read(None)?;
        let challenge = if all { batamo::Challenge::all_of(cards) } else { batamo::Challenge::new(cards) };
        let challenge = challenge.map_err(Raise::raise)?.with_starts_with(starts_with);
        Ok(Challenge(challenge.with_vulgar_words(vulgar_words).with_proper_nouns(proper_nouns)))
    }

    /// Reads the challenge of an event or a view.
    #[staticmethod]
    fn from_dict(data: Dict<batamo::Challenge>) -> Challenge {
        Challenge(data.0)
    }

    /// As an event or a view has it.
    fn to_dict(&self) -> Plain<batamo::Challenge> {
        Plain(self.0)
    }

    /// The theme that a word must fit, or None.
    #[getter]
    fn theme(&self) -> Option<String> {
        let named = self.0.named_theme().map(|theme| theme.name().to_owned());
        named.or_else(|| self.0.theme().map(|theme| theme.code().to_owned()))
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
        let cards = self.0.theme_card().into_iter().chain(self.0.letters().map(Card::from));
        // Only `all` takes more letters than a round has, and `starts_with` then needs just one of them.
        let all = self.0.needs_initial() || self.0.letters_needed() == self.0.letters().count();
        let options = [
            ("all", all),
            ("vulgar_words", self.0.accepts_vulgar_words()),
            ("proper_nouns", self.0.accepts_proper_nouns()),
            ("starts_with", self.0.needs_initial()),
        ];
        ((card_codes(cards),), options.into())
    }
}

/// A `Challenge`, its dict from an event or a view, or cards that make one by the rules of the game.
pub enum Table {
    Challenge(batamo::Challenge),
    Cards(Cards),
}

impl Default for Table {
    fn default() -> Table {
        Table::Challenge(batamo::Challenge::default())
    }
}

argument!(Table, |object| {
    if !object.is_instance_of::<PyDict>() {
        object.extract().map(Table::Cards)
    } else if object.is_exact_instance(public_class(object.py())?) {
        Ok(Table::Challenge(object.getattr(intern!(object.py(), "_parsed"))?.cast::<Challenge>()?.get().0))
    } else {
        Ok(Table::Challenge(object.extract::<Dict<_>>()?.0))
    }
});

impl Table {
    pub fn read(&self, lexicon: Option<&Lexicon>) -> PyResult<batamo::Challenge> {
        match self {
            Table::Challenge(challenge) => Ok(*challenge),
            Table::Cards(cards) => batamo::Challenge::new(cards.read(lexicon)?).map_err(Raise::raise),
        }
    }
}
