//! The cards of a question, and its options.

use batamo::{Card, Challenge, Language, Order, Vocabulary};
use serde::Deserialize;
use serde_json::Value;

use crate::failure::{Result, invalid_argument};
use crate::json;

/// The options of every question to a lexicon. The JavaScript side knows which of them each question takes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Query {
    cards: Value,
    all: bool,
    vulgar_words: Option<bool>,
    proper_nouns: Option<bool>,
    pub language: Language,
    pub order: Order,
    pub vocabulary: Vocabulary,
    pub excluding: Vec<String>,
    pub limit: Option<usize>,
}

impl Query {
    pub fn read(query: &str) -> Result<(Challenge, Query)> {
        let mut query: Query = json::read(query)?;
        let challenge = challenge(query.cards.take(), query.all)?;
        let challenge = query.vulgar_words.map_or(challenge, |accepted| challenge.with_vulgar_words(accepted));
        Ok((query.proper_nouns.map_or(challenge, |accepted| challenge.with_proper_nouns(accepted)), query))
    }
}

/// Cards, or the challenge of an event or a view.
pub fn challenge(table: Value, all: bool) -> Result<Challenge> {
    match (table.is_object(), all) {
        (true, true) => Err(invalid_argument("all: a challenge already says how many letters it needs")),
        (true, false) => json::from_value(table),
        (false, true) => Ok(Challenge::all_of(cards(table)?)?),
        (false, false) => Ok(Challenge::new(cards(table)?)?),
    }
}

/// `"animali G"` or `["animali", "G"]`.
pub fn cards(cards: Value) -> Result<Vec<Card>> {
    let not_cards = || invalid_argument(r#"cards: expected a string such as "animali G", or an array of strings"#);
    match cards {
        Value::String(text) => Ok(Card::parse_all(&text)?),
        Value::Array(cards) => cards.iter().map(|card| Ok(card.as_str().ok_or_else(not_cards)?.parse()?)).collect(),
        _ => Err(not_cards()),
    }
}
