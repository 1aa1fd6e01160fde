//! The cards of a question, and its house rules.

use batamo::{Card, Challenge, Lexicon};
use serde::Deserialize;
use serde_json::Value;

use super::Cards;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::handles::Handle;
use crate::json;

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Table {
    /// By default the engine's.
    lexicon: Option<Handle>,
    /// The face-up cards, or the challenge of an event or a view. With none, any word wins.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "Option<crate::shapes::Table>"))]
    cards: Option<Value>,
    /// Asks for every one of the letters, not for those that a round needs.
    #[serde(default)]
    all: bool,
    /// The word must begin with one of the letters, and needs no other.
    starts_with: Option<bool>,
    /// Whether cities and names count when no theme shows. They do by default.
    proper_nouns: Option<bool>,
    /// Whether vulgar words count. They do not by default, and are never offered.
    vulgar_words: Option<bool>,
}

impl Table {
    pub fn resolve(self, context: &Context) -> Result<(&Lexicon, Challenge)> {
        self.resolve_by(context, Cards::resolve)
    }

    pub fn resolve_by(
        self,
        context: &Context,
        read: fn(Cards, &Lexicon) -> Result<Vec<Card>>,
    ) -> Result<(&Lexicon, Challenge)> {
        let lexicon = context.lexicon(self.lexicon)?;
        if self.all && self.starts_with == Some(true) {
            return Err(Error::invalid_argument("all: a word that starts with one of the letters needs no other"));
        }
        let challenge = match self.cards {
            None => Challenge::default(),
            Some(Value::Object(_)) if self.all => {
                return Err(Error::invalid_argument("all: a challenge already says how many letters it needs"));
            }
            Some(challenge @ Value::Object(_)) => json::read("cards", challenge)?,
            Some(cards) if self.all => Challenge::all_of(read(Cards(cards), lexicon)?)?,
            Some(cards) => Challenge::new(read(Cards(cards), lexicon)?)?,
        };
        let challenge = challenge
            .with_starts_with(self.starts_with.unwrap_or(challenge.needs_initial()))
            .with_proper_nouns(self.proper_nouns.unwrap_or(challenge.accepts_proper_nouns()))
            .with_vulgar_words(self.vulgar_words.unwrap_or(challenge.accepts_vulgar_words()));
        Ok((lexicon, challenge))
    }
}
