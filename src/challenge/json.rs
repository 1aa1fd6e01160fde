//! A challenge as plain data.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Card, Challenge, Letter, NamedTheme};

#[cfg(feature = "unstable-schema")]
crate::schema::described_by!(Challenge => Fields);

/// What the face-up cards ask for: the theme, and `letters_needed` of the letters.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[serde(rename = "Challenge", deny_unknown_fields, expecting = "a challenge")]
struct Fields {
    theme: Option<String>,
    letters: Vec<Letter>,
    letters_needed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    vulgar_words: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proper_nouns: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts_with: Option<bool>,
    /// Tells a user's theme from a mistyped one.
    #[serde(skip_serializing_if = "Option::is_none")]
    own_theme: Option<bool>,
}

impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary format may have no keys, and then needs every field.
        let unless_default = |value, default| (value != default || !serializer.is_human_readable()).then_some(value);
        let fields = Fields {
            theme: self.theme_card().map(Card::theme_code),
            letters: self.letters().collect(),
            letters_needed: self.letters_needed(),
            vulgar_words: unless_default(self.vulgar_words, false),
            proper_nouns: unless_default(self.proper_nouns, true),
            starts_with: unless_default(self.needs_initial(), false),
            own_theme: unless_default(self.named_theme().is_some_and(|theme| !theme.is_bundled()), false),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Challenge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Challenge, D::Error> {
        let Fields { theme, letters, letters_needed, vulgar_words, proper_nouns, starts_with, own_theme } =
            Fields::deserialize(deserializer)?;
        let theme = match theme {
            Some(name) if own_theme == Some(true) => Some(NamedTheme::new(&name).map_err(D::Error::custom)?.into()),
            Some(name) => Some(Card::parse_theme(&name).map_err(D::Error::custom)?),
            None => None,
        };
        let starts_with = starts_with.unwrap_or(false);
        let read = if starts_with || letters_needed == letters.len() { Challenge::all_of } else { Challenge::new };
        let cards = theme.into_iter().chain(letters.into_iter().map(Card::from));
        let challenge = read(cards).map_err(D::Error::custom)?.with_starts_with(starts_with);
        if challenge.letters_needed() != letters_needed {
            return Err(D::Error::custom(format_args!("these cards never need {letters_needed} of their letters")));
        }
        Ok(challenge.with_vulgar_words(vulgar_words.unwrap_or(false)).with_proper_nouns(proper_nouns.unwrap_or(true)))
    }
}
