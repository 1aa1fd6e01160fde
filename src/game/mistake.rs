//! Why a claim fails.

use std::fmt;

use crate::{Language, Refusal};

/// Why a claimed word does not win.
///
/// In JSON it is a [`Refusal`], or `{"reason": "repeated", "word": "gatti", "earlier": "gatto"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "reason", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mistake {
    /// Repeats are banned, and the word or an inflection of it has already won a round.
    #[non_exhaustive]
    Repeated {
        /// The dictionary's spelling of the word that was claimed.
        word: String,
        /// The word that won.
        earlier: String,
    },
    /// The lexicon refuses it.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Refused(Refusal),
}

impl Mistake {
    /// The stable code: `repeated`, or that of the [`Refusal`].
    pub fn code(&self) -> &'static str {
        match self {
            Mistake::Repeated { .. } => "repeated",
            Mistake::Refused(refusal) => refusal.code(),
        }
    }

    /// The reason, for the player.
    pub fn message(&self, language: Language) -> String {
        match self {
            Mistake::Repeated { word, earlier } if word == earlier => language
                .pick(format!("La parola «{word}» è già stata usata."), format!("“{word}” has already been used.")),
            Mistake::Repeated { word, earlier } => language.pick(
                format!("«{word}» vale come «{earlier}», una parola già usata."),
                format!("“{word}” counts as “{earlier}”, which has already been used."),
            ),
            Mistake::Refused(refusal) => refusal.message(language),
        }
    }

    /// Among transcriptions, one that is a real word is likelier to be what the player said.
    pub(super) fn distance_from_winning(&self) -> u8 {
        match self {
            Mistake::Repeated { .. } => 0,
            Mistake::Refused(Refusal::MissingLetters { .. } | Refusal::WrongInitial { .. }) => 1,
            Mistake::Refused(Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. }) => 2,
            Mistake::Refused(Refusal::Malformed { .. }) => 4,
            Mistake::Refused(_) => 3,
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Mistake {}
