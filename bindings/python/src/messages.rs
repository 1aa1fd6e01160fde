//! Plain data, put into words for a player.

use batamo::Language;
use batamo_engine::wording;
use pyo3::prelude::*;

use crate::arguments::{Choice, Natural, Text, Words};
use crate::challenge::Table;
use crate::errors::Raise;
use crate::json::Json;

/// What to say on `cards`, for a player: "un animale con G o T".
#[pyfunction]
#[pyo3(signature = (cards, language = Choice::default()), text_signature = "(cards, language='it')")]
pub fn describe(cards: Table, language: Choice<Language>) -> PyResult<String> {
    Ok(cards.read(None)?.describe(language.0))
}

/// A sentence for the player about a hint, an outcome, or the "mistake" of a "word_refused" event.
#[pyfunction]
#[pyo3(signature = (subject, language = Choice::default()), text_signature = "(subject, language='it')")]
pub fn explain(subject: Json, language: Choice<Language>) -> PyResult<String> {
    wording::explain(&subject.0, language.0).map_err(Raise::raise)
}

/// An event of a game or a match as a sentence, in which the seat `listener` is "you".
///
/// `names` go by seat, and are copied as they are: escape the sentence for a page or a terminal.
#[pyfunction]
#[pyo3(signature = (event, *, names = Words::default(), listener = None, language = Choice::default()))]
#[pyo3(text_signature = "(event, *, names=(), listener=None, language='it')")]
pub fn narrate(
    event: Json,
    names: Words,
    listener: Option<Natural<usize>>,
    language: Choice<Language>,
) -> PyResult<String> {
    wording::narrate(&event.0, language.0, &names.0, listener.map(|seat| seat.0)).map_err(Raise::raise)
}

/// The name to show a player for a card or a bot's level.
#[pyfunction]
#[pyo3(signature = (subject, language = Choice::default()), text_signature = "(subject, language='it')")]
pub fn display_name(subject: Text, language: Choice<Language>) -> PyResult<String> {
    wording::display_name(&subject.0, language.0).map_err(Raise::raise)
}
