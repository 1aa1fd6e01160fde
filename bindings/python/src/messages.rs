//! Plain data, put into words for a player.

use batamo::game::{Bot, Event, Hint, Mistake, Outcome};
use batamo::{Card, Language};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::arguments::{Choice, Natural, Text, Words};
use crate::challenge::Table;
use crate::errors::Raise;
use crate::json::Dict;

/// What to say on `cards`, for a player: "un animale con G o T".
#[pyfunction]
#[pyo3(signature = (cards, language = Choice::default()), text_signature = "(cards, language='it')")]
pub fn describe(cards: Table, language: Choice<Language>) -> String {
    cards.0.describe(language.0)
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a mistake, a hint or an outcome")]
pub enum Explainable {
    Mistake(Mistake),
    Hint(Hint),
    Outcome(Outcome),
}

/// A sentence for the player about a hint, an outcome, or the "mistake" of a "word_refused" event.
#[pyfunction]
#[pyo3(signature = (subject, language = Choice::default()), text_signature = "(subject, language='it')")]
pub fn explain(subject: Dict<Explainable>, language: Choice<Language>) -> String {
    match subject.0 {
        Explainable::Mistake(mistake) => mistake.message(language.0),
        Explainable::Hint(hint) => hint.message(language.0),
        Explainable::Outcome(outcome) => outcome.ending().message(language.0),
    }
}

/// An event as a sentence, in which the seat `listener` is "you".
///
/// `names` go by seat, and are copied as they are: escape the sentence for a page or a terminal.
#[pyfunction]
#[pyo3(signature = (event, *, names = Words::default(), listener = None, language = Choice::default()))]
#[pyo3(text_signature = "(event, *, names=(), listener=None, language='it')")]
pub fn narrate(
    event: Dict<Event>,
    names: Words,
    listener: Option<Natural<usize>>,
    language: Choice<Language>,
) -> String {
    event.0.message(language.0, &names.0, listener.map(|seat| seat.0))
}

/// The name to show a player for a card or a bot's level.
#[pyfunction]
#[pyo3(signature = (subject, language = Choice::default()), text_signature = "(subject, language='it')")]
pub fn display_name(subject: Text, language: Choice<Language>) -> PyResult<String> {
    match subject.0.parse::<Bot>() {
        Ok(bot) => Ok(bot.name(language.0).to_owned()),
        Err(_) => Ok(subject.0.parse::<Card>().map_err(Raise::raise)?.name(language.0)),
    }
}
