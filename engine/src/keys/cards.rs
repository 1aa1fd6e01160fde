//! Cards as people write them, read by a lexicon that knows its own themes.

use batamo::{Card, Lexicon};
use serde::Deserialize;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::json;

/// `"animali G"` or `["animali", "G"]`.
#[derive(Deserialize)]
pub struct Cards(pub Value);

impl Cards {
    pub fn resolve(self, lexicon: &Lexicon) -> Result<Vec<Card>> {
        match self.0 {
            Value::String(text) => Ok(lexicon.cards(&text)?),
            Value::Array(cards) => cards.iter().map(|card| Ok(lexicon.card(text_of(card)?)?)).collect(),
            _ => Err(not_cards()),
        }
    }

    /// Also takes `theme:NAME` for a theme that the lexicon lacks, whose name is enough to put it into words.
    pub fn resolve_for_wording(self, lexicon: &Lexicon) -> Result<Vec<Card>> {
        let without_lexicon = match &self.0 {
            Value::String(text) => Card::parse_all(text).ok(),
            cards => json::read("cards", cards.clone()).ok(),
        };
        self.resolve(lexicon).or_else(|error| without_lexicon.ok_or(error))
    }
}

fn text_of(card: &Value) -> Result<&str> {
    card.as_str().ok_or_else(not_cards)
}

fn not_cards() -> Error {
    Error::invalid_argument(r#"cards: expected a string such as "animali G", or an array of strings"#)
}
