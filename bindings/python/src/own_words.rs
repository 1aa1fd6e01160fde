//! Own words and themes: where they go, and how they are laid over a lexicon.

use batamo::{Card, Destination, ParseCardError, WordList};
use batamo_engine::shared::{self, NewTheme};
use pyo3::prelude::*;

use crate::arguments::Text;
use crate::errors::Raise;
use crate::lexicon::Lexicon;
use crate::threads::in_parallel;

/// A theme that `read_card` knows, or the ordinary words.
pub fn existing_theme(
    theme: Option<Text>,
    read_card: impl Fn(&str) -> Result<Card, ParseCardError>,
) -> PyResult<Destination> {
    shared::existing_theme(theme.map(|theme| theme.0).as_deref(), read_card).map_err(Raise::raise)
}

pub fn new_theme(name: Text, singular: Option<Text>, proper_nouns: Option<bool>) -> PyResult<Destination> {
    NewTheme { name: name.0, singular: singular.map(|text| text.0), proper_nouns }.resolve().map_err(Raise::raise)
}

pub fn added(py: Python<'_>, lexicon: &batamo::Lexicon, words: &WordList, to: Destination) -> PyResult<Lexicon> {
    in_parallel(py, || lexicon.with_words_in(to, words))?.map(Lexicon).map_err(Raise::raise)
}

pub fn removed(py: Python<'_>, lexicon: &batamo::Lexicon, words: &WordList, from: Destination) -> PyResult<Lexicon> {
    in_parallel(py, || lexicon.without_words_in(from, words))?.map(Lexicon).map_err(Raise::raise)
}
