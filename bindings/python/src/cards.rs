//! The arguments that name cards. They are read once the lexicon is known, since its own themes are cards too.

use batamo::game::Rules;
use batamo::{Card, Lexicon, ParseCardError};
use batamo_engine::shared;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde_json::Value;

use crate::arguments::{argument, items, text};
use crate::errors::Raise;
use crate::json::Dict;

/// `"animali G"` or `["animali", "G"]`.
pub enum Cards {
    Text(String),
    Names(Vec<String>),
}

impl Default for Cards {
    fn default() -> Cards {
        Cards::Names(Vec::new())
    }
}

argument!(Cards, |object| {
    if object.is_instance_of::<PyString>() {
        return Ok(Cards::Text(text(object)?.into_owned()));
    }
    // One card too many is enough for the library to refuse them.
    items(object, "cards", Rules::MAX_CARDS + 1, |card| Ok(text(card)?.into_owned())).map(Cards::Names)
});

impl Cards {
    /// With no lexicon, an own theme must be written as its card: "theme:strumenti".
    pub fn read(&self, lexicon: Option<&Lexicon>) -> PyResult<Vec<Card>> {
        let cards: Result<Vec<Card>, ParseCardError> = match (self, lexicon) {
            (Cards::Text(text), Some(lexicon)) => lexicon.cards(text),
            (Cards::Text(text), None) => Card::parse_all(text),
            (Cards::Names(names), Some(lexicon)) => names.iter().map(|name| lexicon.card(name)).collect(),
            (Cards::Names(names), None) => names.iter().map(|name| name.parse()).collect(),
        };
        cards.map_err(Raise::raise)
    }
}

/// Cards as events and views give them.
pub fn card_codes(cards: impl IntoIterator<Item = Card>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}

/// A list of hands.
pub struct Hands(Vec<Cards>);
argument!(Hands, |object| items(object, "a list of hands", Rules::MAX_CARDS, |hand| hand.extract()).map(Hands));

impl Hands {
    pub fn read(&self, lexicon: &Lexicon) -> PyResult<Vec<Vec<Card>>> {
        self.0.iter().map(|hand| hand.read(Some(lexicon))).collect()
    }
}

/// The rules, whose deck may have the lexicon's own themes by name.
pub fn read_rules(rules: Option<Dict<Value>>, lexicon: &Lexicon) -> PyResult<Rules> {
    shared::read_rules(rules.map(|rules| rules.0), lexicon).map_err(Raise::raise)
}
