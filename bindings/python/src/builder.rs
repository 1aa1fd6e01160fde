//! The `LexiconBuilder` class.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use batamo::{BuildError, Card, Destination, NamedTheme};
use pyo3::prelude::*;

use crate::arguments::Text;
use crate::errors::Raise;
use crate::lexicon::Lexicon;
use crate::own_words::{existing_theme, new_theme};
use crate::threads::{in_parallel, pool};
use crate::word_list::List;

type Builder = batamo::LexiconBuilder;

/// Builds a whole lexicon from word lists. The same lists give the same bytes on any machine.
///
/// `add`, `add_theme`, `remove` and `credit` change the builder and return it. To change a few words of an
/// existing lexicon, `Lexicon.with_words` is much quicker.
#[pyclass(module = "batamo", frozen)]
#[derive(Default)]
pub struct LexiconBuilder {
    builder: Mutex<Builder>,
    /// Those added so far. Any other name is a mistyped one.
    themes: Mutex<BTreeSet<Card>>,
}

#[pymethods]
impl LexiconBuilder {
    #[new]
    fn new() -> LexiconBuilder {
        LexiconBuilder::default()
    }

    /// Adds words to `theme` or, without one, to the ordinary words.
    #[pyo3(signature = (words, theme = None))]
    fn add(this: Bound<'_, Self>, words: List, theme: Option<Text>) -> PyResult<Bound<'_, Self>> {
        let destination = this.get().destination(theme)?;
        add(this, &words, destination)
    }

    /// Defines a theme, or adds words to the one of that name. The options are those of `Lexicon.with_theme`.
    #[pyo3(signature = (name, words, *, singular = None, proper_nouns = None))]
    fn add_theme(
        this: Bound<'_, Self>,
        name: Text,
        words: List,
        singular: Option<Text>,
        proper_nouns: Option<bool>,
    ) -> PyResult<Bound<'_, Self>> {
        add(this, &words, new_theme(name, singular, proper_nouns)?)
    }

    /// Removes words and their inflections from those added so far: in `theme` alone or, without one, everywhere.
    #[pyo3(signature = (words, theme = None))]
    fn remove(this: Bound<'_, Self>, words: List, theme: Option<Text>) -> PyResult<Bound<'_, Self>> {
        let destination = this.get().destination(theme)?;
        edit(this, |builder| builder.remove_from(destination, &words.0))
    }

    /// Adds a paragraph to the lexicon's attribution.
    fn credit(this: Bound<'_, Self>, text: Text) -> PyResult<Bound<'_, Self>> {
        edit(this, |builder| builder.credit(&text.0))
    }

    /// Builds the lexicon in memory.
    fn build(&self, py: Python<'_>) -> PyResult<Lexicon> {
        self.finish(py, Builder::build).map(Lexicon)
    }

    /// Writes an index for `Lexicon.open`. A failure leaves the previous file whole.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        self.finish(py, |builder| builder.save(path))
    }

    /// The bytes of an index, for `Lexicon.from_bytes`.
    fn to_bytes(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.finish(py, Builder::into_bytes)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        py.detach(|| self.with(|builder| format!("<{builder:?}>")))
    }
}

impl LexiconBuilder {
    /// Call it without the GIL, and not from the pool: a worker that waits for others may take a job that locks again.
    fn with<T>(&self, work: impl FnOnce(&mut Builder) -> T) -> T {
        work(&mut self.builder.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn themes(&self) -> MutexGuard<'_, BTreeSet<Card>> {
        self.themes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn destination(&self, theme: Option<Text>) -> PyResult<Destination> {
        existing_theme(theme, |name| match NamedTheme::new(name).map(Card::Named) {
            Ok(card) if self.themes().contains(&card) => Ok(card),
            _ => name.parse(),
        })
    }

    fn finish<T: Send>(
        &self,
        py: Python<'_>,
        make: impl FnOnce(Builder) -> Result<T, BuildError> + Send,
    ) -> PyResult<T> {
        let builder = py.detach(|| self.with(|builder| builder.clone()));
        in_parallel(py, || make(builder))?.map_err(Raise::raise)
    }
}

fn add<'py>(this: Bound<'py, LexiconBuilder>, words: &List, to: Destination) -> PyResult<Bound<'py, LexiconBuilder>> {
    this.get().themes().extend(to.card());
    edit(this, |builder| builder.add_to(to, &words.0))
}

fn edit<'py>(
    this: Bound<'py, LexiconBuilder>,
    change: impl FnOnce(Builder) -> Builder + Send,
) -> PyResult<Bound<'py, LexiconBuilder>> {
    let (shared, pool) = (this.get(), pool(this.py())?);
    this.py().detach(|| shared.with(|builder| pool.install(|| *builder = change(std::mem::take(builder)))));
    Ok(this)
}
