//! The `Lexicon` class.

use std::path::PathBuf;

use batamo::{Language, Order, Vocabulary};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::answers::{Answer, Answers};
use crate::arguments::{Bytes, Choice, Natural, Text, ThemeName, Words, items, string};
use crate::challenge::Table;
use crate::errors::Raise;
use crate::json::record;
use crate::threads::in_parallel;
use crate::verdict::Verdict;
use crate::word_list::List;

/// The dictionaries, and every question that can be put to them.
///
/// It never changes, so threads and games can share one. Get one from `Lexicon.italian`,
/// `Lexicon.open` or a `LexiconBuilder`.
#[pyclass(module = "batamo", frozen)]
pub struct Lexicon(pub batamo::Lexicon);

/// The given lexicon, or the bundled one.
pub fn or_italian(lexicon: Option<&Lexicon>) -> &batamo::Lexicon {
    lexicon.map_or(batamo::Lexicon::italian(), |lexicon| &lexicon.0)
}

#[pymethods]
impl Lexicon {
    /// The bundled Italian dictionaries. An app that uses them must show their `attribution`.
    #[classmethod]
    fn italian(_class: &Bound<'_, PyType>) -> Lexicon {
        Lexicon(batamo::Lexicon::italian().clone())
    }

    /// Opens an index file. A checksum catches damage, but not forgery: open only those you trust.
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Lexicon> {
        py.detach(|| batamo::Lexicon::open(path)).map(Lexicon).map_err(Raise::raise)
    }

    /// Opens an index held in memory, as `open` does.
    #[staticmethod]
    fn from_bytes(py: Python<'_>, index: Bytes) -> PyResult<Lexicon> {
        py.detach(|| batamo::Lexicon::from_bytes(&index.0)).map(Lexicon).map_err(Raise::raise)
    }

    /// Says whether `word`, as a person would type it, wins on `cards`.
    ///
    /// No cards ask "is it a word", a theme alone "does it fit". `language` is that of the
    /// verdict's message.
    #[pyo3(signature = (word, cards = Table::default(), *, language = Choice::default()))]
    #[pyo3(text_signature = "($self, word, cards='', *, language='it')")]
    fn check(&self, word: &Bound<'_, PyAny>, cards: Table, language: Choice<Language>) -> PyResult<Verdict> {
        let input = string(word)?;
        let result = self.0.check(&input.to_string_lossy(), &cards.0);
        Ok(Verdict { input: input.clone().unbind(), result, language: language.0 })
    }

    /// Checks many words on all cores, without the GIL. The verdicts are in the order of the words.
    #[pyo3(signature = (words, cards = Table::default(), *, language = Choice::default()))]
    #[pyo3(text_signature = "($self, words, cards='', *, language='it')")]
    fn check_batch(
        &self,
        words: &Bound<'_, PyAny>,
        cards: Table,
        language: Choice<Language>,
    ) -> PyResult<Vec<Verdict>> {
        let inputs = items(words, "a list of words", usize::MAX, |word| string(word).cloned())?;
        let texts: Vec<_> = inputs.iter().map(|input| input.to_string_lossy()).collect();
        let results = in_parallel(words.py(), || self.0.check_batch(&texts, &cards.0))?;
        let verdicts = inputs.into_iter().zip(results);
        Ok(verdicts.map(|(input, result)| Verdict { input: input.unbind(), result, language: language.0 }).collect())
    }

    /// Up to five words that `word` may have been meant for and that win on `cards`, the likeliest first.
    #[pyo3(signature = (word, cards = Table::default()), text_signature = "($self, word, cards='')")]
    fn suggest<'py>(&self, py: Python<'py>, word: Text, cards: Table) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.suggest(&word.0, &cards.0).iter().map(|word| record(py, "Word", word)).collect()
    }

    /// The one word that a misspelling clearly stands for, if that word wins on `cards`; otherwise None.
    #[pyo3(signature = (word, cards = Table::default()), text_signature = "($self, word, cards='')")]
    fn correction<'py>(&self, py: Python<'py>, word: Text, cards: Table) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.correction(&word.0, &cards.0).map(|word| record(py, "Word", word)).transpose()
    }

    /// The fastest common word that wins on `cards`, a rarer one if there is no other, or None.
    ///
    /// The options are those of `answers`.
    #[pyo3(signature = (
        cards, *, order = Choice::default(), vocabulary = Choice::default(), excluding = Words::default()
    ))]
    #[pyo3(text_signature = "($self, cards, *, order='fastest', vocabulary='common', excluding=())")]
    fn solve(
        &self,
        cards: Table,
        order: Choice<Order>,
        vocabulary: Choice<Vocabulary>,
        excluding: Words,
    ) -> Option<Answer> {
        let mut answers = self.0.answers(&cards.0).order(order.0).vocabulary(vocabulary.0).excluding(excluding.0);
        answers.next().map(Answer::from)
    }

    /// An iterator of the words that win on `cards`, the best first, at most `limit` of them.
    ///
    /// `order` is "fastest" (to say) or "familiar". The words of `vocabulary` come first: "basic",
    /// "common" or "full"; rarer ones follow. Those in `excluding` are left out.
    #[pyo3(signature = (
        cards, *, limit = None, order = Choice::default(), vocabulary = Choice::default(), excluding = Words::default()
    ))]
    #[pyo3(text_signature = "($self, cards, *, limit=None, order='fastest', vocabulary='common', excluding=())")]
    fn answers(
        &self,
        cards: Table,
        limit: Option<Natural<usize>>,
        order: Choice<Order>,
        vocabulary: Choice<Vocabulary>,
        excluding: Words,
    ) -> Answers {
        Answers::new(&self.0, |lexicon| {
            let answers = lexicon.answers(&cards.0).order(order.0).vocabulary(vocabulary.0).excluding(excluding.0);
            answers.take(limit.map_or(usize::MAX, |limit| limit.0))
        })
    }

    /// How many answers `cards` have, in all vocabularies.
    fn count(&self, cards: Table) -> usize {
        self.0.count(&cards.0)
    }

    /// The dictionary forms that `word` inflects, sorted and in lower case; none if it is no word.
    fn lemmas(&self, word: Text) -> Vec<String> {
        self.0.lemmas(&word.0)
    }

    /// A new lexicon with `words` too, in `theme` or, without one, as ordinary words.
    #[pyo3(signature = (words, theme = None))]
    fn with_words(&self, py: Python<'_>, words: List, theme: Option<ThemeName>) -> PyResult<Lexicon> {
        in_parallel(py, || self.0.with_words(theme.map(|theme| theme.0), &words.0))?.map(Lexicon).map_err(Raise::raise)
    }

    /// A new lexicon that lacks `words`: in `theme` alone or, without one, everywhere.
    ///
    /// A word takes its inflections with it: removing "ragno" removes "ragni", but not the other way round.
    #[pyo3(signature = (words, theme = None))]
    fn without_words(&self, py: Python<'_>, words: List, theme: Option<ThemeName>) -> PyResult<Lexicon> {
        let lexicon = in_parallel(py, || self.0.without_words(theme.map(|theme| theme.0), &words.0))?;
        lexicon.map(Lexicon).map_err(Raise::raise)
    }

    /// The credits and licences of the data, as plain text for a front end to show.
    fn attribution(&self) -> &str {
        self.0.attribution()
    }

    /// A short text that changes when the words do, own words included.
    fn fingerprint(&self) -> String {
        self.0.fingerprint()
    }

    fn __repr__(&self) -> String {
        format!("<Lexicon {}>", self.0.fingerprint())
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        if self.0.fingerprint() != batamo::Lexicon::italian().fingerprint() {
            return Err(PyTypeError::new_err(
                "only the bundled lexicon can be pickled; for a game, keep Game.save() and give the lexicon to Game.load()",
            ));
        }
        Ok((py.get_type::<Lexicon>().getattr("italian")?, ().into_pyobject(py)?.into_any()))
    }
}
