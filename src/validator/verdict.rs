//! The two outcomes of a check: the word, or why it was refused.

use std::fmt;

use crate::challenge::some_of;
use crate::lexicon::Spelling;
use crate::{Language, Letter, Malformed, Theme, Themes, syllables};

/// A valid word, as the dictionary spells the form that was said.
///
/// It owns its text without allocating. In JSON it is `{"word", "themes", "syllables"}`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Word {
    pub(crate) spelling: Spelling,
    pub(crate) themes: Themes,
}

impl Word {
    /// The spelling, with its accents and capitals.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The themes that the word fits: *rosa* is a colour and a name.
    pub fn themes(&self) -> Themes {
        self.themes
    }

    /// Its [`syllables`].
    pub fn syllables(&self) -> usize {
        syllables(self.as_str())
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Word").field("word", &self.as_str()).field("themes", &self.themes).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Word {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Word", 3)?;
        fields.serialize_field("word", self.as_str())?;
        fields.serialize_field("themes", &self.themes)?;
        fields.serialize_field("syllables", &self.syllables())?;
        fields.end()
    }
}

/// No lexicon is asked whether it has the word.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Word {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Word, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Word", expecting = "a word")]
        struct Fields {
            word: String,
            themes: Themes,
            #[serde(default, rename = "syllables")]
            _syllables: usize,
        }

        let Fields { word, themes, .. } = Fields::deserialize(deserializer)?;
        let spelling = Spelling::from(&word).map_err(|_| serde::de::Error::custom("too long for a word"))?;
        Ok(Word { spelling, themes })
    }
}

/// Why a word does not win. Where several reasons apply, it is the first of this list.
///
/// In JSON it is `{"reason": code}` with the variant's fields.
///
/// ```
/// use batamo::{Language, Lexicon, Refusal};
///
/// let refusal = Lexicon::italian().check("cane", &"animali G".parse()?).unwrap_err();
/// assert!(matches!(&refusal, Refusal::MissingLetters { missing, .. } if missing[0].to_char() == 'G'));
/// assert_eq!(refusal.code(), "missing_letters");
/// assert_eq!(refusal.message(Language::Italian), "Manca la G.");
/// # Ok::<(), batamo::ChallengeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "reason", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Refusal {
    /// The text cannot be a word.
    #[non_exhaustive]
    Malformed {
        /// What is wrong with it.
        #[cfg_attr(feature = "serde", serde(flatten))]
        problem: Malformed,
    },
    /// No dictionary has it.
    #[non_exhaustive]
    UnknownWord {},
    /// It has no innocent sense.
    #[non_exhaustive]
    Vulgar {},
    /// It is only the name of a person or a place, and the challenge [takes none](crate::Challenge::with_proper_nouns).
    #[non_exhaustive]
    ProperNoun {},
    /// It is a word, but not of the theme.
    #[non_exhaustive]
    WrongTheme {
        /// The theme on the table.
        theme: Theme,
        /// The themes that it does fit.
        fits: Themes,
    },
    /// It lacks letters.
    #[non_exhaustive]
    MissingLetters {
        /// The cards' letters that it does not use.
        missing: Vec<Letter>,
        /// How many of those it would need.
        needed: usize,
    },
}

impl Refusal {
    /// The stable code: `malformed`, `unknown_word`, `vulgar`, `proper_noun`, `wrong_theme` or `missing_letters`.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Malformed { .. } => "malformed",
            Refusal::UnknownWord { .. } => "unknown_word",
            Refusal::Vulgar { .. } => "vulgar",
            Refusal::ProperNoun { .. } => "proper_noun",
            Refusal::WrongTheme { .. } => "wrong_theme",
            Refusal::MissingLetters { .. } => "missing_letters",
        }
    }

    /// A sentence for the player. It never repeats the word, and its wording may change between releases.
    pub fn message(&self, language: Language) -> String {
        let fixed = |italian: &str, english: &str| language.pick(italian, english).to_owned();
        match self {
            Refusal::Malformed { problem } => problem.message(language),
            Refusal::UnknownWord {} => {
                fixed("Non trovo questa parola nel dizionario.", "That word is not in the dictionary.")
            }
            Refusal::Vulgar {} => fixed("Le parolacce non valgono.", "Rude words do not count."),
            Refusal::ProperNoun {} => fixed("Qui i nomi propri non valgono.", "Proper nouns do not count here."),
            Refusal::WrongTheme { theme, fits } if fits.is_empty() => {
                format!("{} {}.", language.pick("Non è", "That is not"), theme.one(language))
            }
            Refusal::WrongTheme { theme, fits } => {
                let is = language.all_of(fits.iter().map(|theme| theme.one(language)));
                format!(
                    "{} {is}, {} {}.",
                    language.pick("È", "That is"),
                    language.pick("non", "not"),
                    theme.one(language)
                )
            }
            Refusal::MissingLetters { missing, needed } => {
                let opening = match (missing.len(), needed) {
                    (1, _) => language.pick("Manca la", "It lacks the letter"),
                    (_, 1) => language.pick("Serve ancora una lettera:", "It needs one more letter:"),
                    _ => language.pick("Servono", "It needs"),
                };
                format!("{opening} {}.", some_of(missing, *needed, language))
            }
        }
    }
}

/// The English message.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Refusal {}
