//! The word that a check accepts.

use std::fmt;

use crate::lexicon::Spelling;
use crate::{Themes, Vocabulary, syllables};

/// A valid word, as the dictionary spells the form that was said.
///
/// It owns its text without allocating. In JSON it is `{"word", "themes", "syllables", "vocabulary"}`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Word {
    pub(crate) spelling: Spelling,
    pub(crate) themes: Themes,
    pub(crate) vocabulary: Option<Vocabulary>,
}

impl Word {
    /// The spelling, with its accents and capitals.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// Those of the box's four themes that the word fits: *rosa* is a colour and a name.
    pub fn themes(&self) -> Themes {
        self.themes
    }

    /// The easiest vocabulary that has the word, in the sense that won. A form that the solver does not offer goes by
    /// the word that it inflects, and `None` is for a word that is never offered at all.
    pub fn vocabulary(&self) -> Option<Vocabulary> {
        self.vocabulary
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
        let mut fields = serializer.serialize_struct("Word", 4)?;
        fields.serialize_field("word", self.as_str())?;
        fields.serialize_field("themes", &self.themes)?;
        fields.serialize_field("syllables", &self.syllables())?;
        fields.serialize_field("vocabulary", &self.vocabulary)?;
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
            #[serde(default)]
            vocabulary: Option<Vocabulary>,
        }

        let Fields { word, themes, vocabulary, .. } = Fields::deserialize(deserializer)?;
        let spelling = Spelling::from(&word).map_err(|_| serde::de::Error::custom("too long for a word"))?;
        Ok(Word { spelling, themes, vocabulary })
    }
}
