//! What a game, a match and a simulation start from.

use batamo::game::Rules;
use batamo::{Card, Lexicon};
use serde::Deserialize;
use serde_json::Value;

use super::Cards;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::handles::Handle;
use crate::json;

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Dealing {
    /// By default the engine's.
    lexicon: Option<Handle>,
    /// Decides the deal and the bots' moves: a whole number below 2^64, or its digits as a string.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "crate::shapes::Seed"))]
    seed: Value,
    /// By default the leaflet's.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "Option<Rules>"))]
    rules: Option<Value>,
}

pub struct Deal {
    pub lexicon: Lexicon,
    pub seed: u64,
    pub rules: Rules,
}

impl Dealing {
    pub fn resolve(self, context: &Context) -> Result<Deal> {
        let lexicon = context.lexicon(self.lexicon)?.clone();
        let seed = self.seed.as_u64().or_else(|| self.seed.as_str()?.parse().ok());
        let seed = seed.ok_or_else(|| {
            Error::invalid_argument("seed: expected a whole number below 2^64, or its digits as a string")
        })?;
        Ok(Deal { seed, rules: read_rules(self.rules, &lexicon)?, lexicon })
    }
}

/// Lets a deck have own themes by their plain names, which only the lexicon can tell from mistyped cards.
pub fn read_rules(rules: Option<Value>, lexicon: &Lexicon) -> Result<Rules> {
    let Some(mut rules) = rules else { return Ok(Rules::default()) };
    if !rules.is_object() {
        return Err(Error::invalid_argument("rules: expected an object"));
    }
    for card in rules.get_mut("deck").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Ok(named @ Card::Named(_))) = card.as_str().map(|name| lexicon.card(name)) {
            *card = named.to_string().into();
        }
    }
    json::read("rules", rules)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Hands {
    /// Each seat's cards, the top one first, in place of a deal.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "Option<Vec<crate::shapes::Cards>>"))]
    hands: Option<Vec<Cards>>,
}

impl Hands {
    pub fn resolve(self, lexicon: &Lexicon) -> Result<Option<Vec<Vec<Card>>>> {
        let mut cards = 0;
        let read = |hand: Cards| -> Result<Vec<Card>> {
            // Past the limit the game is refused in any case, so the other hands are only counted.
            let hand = if cards > Rules::MAX_CARDS { Vec::new() } else { hand.resolve(lexicon)? };
            cards += hand.len();
            Ok(hand)
        };
        self.hands.map(|hands| hands.into_iter().map(read).collect()).transpose()
    }
}
