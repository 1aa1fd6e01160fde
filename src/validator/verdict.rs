//! The word that a check accepts, and the JSON of its whole result.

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
pub(super) mod json {
    use std::borrow::Cow;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::lexicon::Spelling;
    use crate::{Language, Refusal, Themes, Vocabulary, Word};

    #[cfg(feature = "unstable-schema")]
    crate::schema::described_by!(Word => WordJson<'_>);
    #[cfg(feature = "unstable-schema")]
    crate::schema::described_by!(Verdict<'_> => VerdictJson<'_>);

    /// A valid word, as the dictionary spells the form that was said.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
    #[serde(rename = "Word", expecting = "a word")]
    struct WordJson<'a> {
        word: Cow<'a, str>,
        themes: Themes,
        #[serde(default)]
        #[cfg_attr(feature = "unstable-schema", schemars(!default))]
        syllables: usize,
        /// Null for a word that is valid but never offered.
        vocabulary: Option<Vocabulary>,
    }

    impl Serialize for Word {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Word { themes, vocabulary, .. } = *self;
            WordJson { word: self.as_str().into(), themes, syllables: self.syllables(), vocabulary }
                .serialize(serializer)
        }
    }

    /// No lexicon is asked whether it has the word.
    impl<'de> Deserialize<'de> for Word {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Word, D::Error> {
            let WordJson { word, themes, vocabulary, .. } = WordJson::deserialize(deserializer)?;
            let spelling = Spelling::from(&word).map_err(|_| serde::de::Error::custom("too long for a word"))?;
            Ok(Word { spelling, themes, vocabulary })
        }
    }

    /// The result of a check, to serialize as the command, the JavaScript package and the Python package do.
    ///
    /// In JSON it is `{"input", "valid"}` with the keys of the [`Word`], or those of the [`Refusal`] and its `"message"`.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::{Language, Lexicon, Verdict};
    /// use serde_json::{json, to_value};
    ///
    /// let result = Lexicon::italian().check("gzxq", &"G".parse()?);
    /// let message = "That word is not in the dictionary.";
    /// assert_eq!(
    ///     to_value(Verdict::new("gzxq", &result, Language::English))?,
    ///     json!({"input": "gzxq", "valid": false, "reason": "unknown_word", "message": message})
    /// );
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Debug, Serialize)]
    #[serde(transparent)]
    pub struct Verdict<'a>(VerdictJson<'a>);

    /// The result of a check.
    #[derive(Clone, Debug, Serialize)]
    #[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
    #[serde(rename = "Verdict", untagged)]
    enum VerdictJson<'a> {
        Valid {
            input: &'a str,
            #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = true)))]
            valid: bool,
            #[serde(flatten)]
            word: &'a Word,
        },
        Refused {
            input: &'a str,
            #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = false)))]
            valid: bool,
            #[serde(flatten)]
            refusal: &'a Refusal,
            message: String,
        },
    }

    impl<'a> Verdict<'a> {
        /// From the text that was checked and what [`Lexicon::check`](crate::Lexicon::check) said of it.
        pub fn new(input: &'a str, result: &'a Result<Word, Refusal>, language: Language) -> Verdict<'a> {
            Verdict(match result {
                Ok(word) => VerdictJson::Valid { input, valid: true, word },
                Err(refusal) => {
                    VerdictJson::Refused { input, valid: false, refusal, message: refusal.message(language) }
                }
            })
        }
    }
}
