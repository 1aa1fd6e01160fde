//! Cards as people write them, read by a lexicon that knows its own themes.

use batamo::{Card, Lexicon};
use serde::Deserialize;
use serde_json::Value;

use crate::error::{Error, Result};

/// `"animali G"` or `["animali", "G"]`.
#[derive(Deserialize)]
pub struct Cards(pub Value);

impl Cards {
    pub fn resolve(self, lexicon: &Lexicon) -> Result<Vec<Card>> {
        match self.0 {
            Value::String(text) => Ok(lexicon.cards(&text)?),
            Value::Array(cards) => {
                cards.iter().map(|card| Ok(lexicon.card(card.as_str().ok_or_else(not_cards)?)?)).collect()
            }
            _ => Err(not_cards()),
        }
    }
}

fn not_cards() -> Error {
    Error::invalid_argument(r#"cards: expected a string such as "animali G", or an array of strings"#)
}
