//! A challenge as plain data.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Card, Challenge, Letter, Theme};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields, expecting = "a challenge")]
struct Fields {
    theme: Option<Theme>,
    letters: Vec<Letter>,
    letters_needed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    vulgar_words: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proper_nouns: Option<bool>,
}

impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary format may have no keys, and then needs every field.
        let unless_default = |value, default| (value != default || !serializer.is_human_readable()).then_some(value);
        let fields = Fields {
            theme: self.theme,
            letters: self.letters().collect(),
            letters_needed: self.letters_needed(),
            vulgar_words: unless_default(self.vulgar_words, false),
            proper_nouns: unless_default(self.proper_nouns, true),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Challenge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Challenge, D::Error> {
        let Fields { theme, letters, letters_needed, vulgar_words, proper_nouns } = Fields::deserialize(deserializer)?;
        let read = if letters_needed == letters.len() { Challenge::all_of } else { Challenge::new };
        let cards = theme.map(Card::from).into_iter().chain(letters.into_iter().map(Card::from));
        let challenge = read(cards).map_err(D::Error::custom)?;
        if challenge.letters_needed() != letters_needed {
            return Err(D::Error::custom(format_args!("these cards never need {letters_needed} of their letters")));
        }
        Ok(challenge.with_vulgar_words(vulgar_words.unwrap_or(false)).with_proper_nouns(proper_nouns.unwrap_or(true)))
    }
}
