//! The result of a check as plain data.

use serde::{Deserialize, Serialize};

use crate::{Card, Language, Letter, Malformed, NamedTheme, Refusal, Theme, Themes, Word};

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
pub struct Verdict<'a> {
    input: &'a str,
    valid: bool,
    #[serde(flatten)]
    word: Option<&'a Word>,
    #[serde(flatten)]
    refusal: Option<&'a Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl<'a> Verdict<'a> {
    /// From the text that was checked and what [`Lexicon::check`](crate::Lexicon::check) said of it.
    pub fn new(input: &'a str, result: &'a Result<Word, Refusal>, language: Language) -> Verdict<'a> {
        let (word, refusal) = (result.as_ref().ok(), result.as_ref().err());
        let message = refusal.map(|refusal| refusal.message(language));
        Verdict { input, valid: result.is_ok(), word, refusal, message }
    }
}

#[cfg(feature = "unstable-schema")]
crate::schema::described_by!(Refusal => Reason);

/// Why a word does not win. In JSON one reason covers both kinds of theme.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[serde(rename = "Refusal", tag = "reason", rename_all = "snake_case")]
pub(super) enum Reason {
    Malformed {
        #[serde(flatten)]
        problem: Malformed,
    },
    UnknownWord {},
    Vulgar {},
    ProperNoun {},
    WrongTheme {
        #[cfg_attr(feature = "unstable-schema", schemars(with = "String"))]
        theme: AnyTheme,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        singular: Option<String>,
        fits: Themes,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        known_as: Vec<Card>,
    },
    MissingLetters {
        missing: Vec<Letter>,
        needed: usize,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        again: Vec<Letter>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        uncounted: Option<String>,
    },
    WrongInitial {
        letters: Vec<Letter>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        uncounted: Option<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "the name of a theme")]
pub(super) enum AnyTheme {
    OfTheBox(Theme),
    Named(NamedTheme),
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Reason {
        match refusal {
            Refusal::Malformed { problem } => Reason::Malformed { problem },
            Refusal::UnknownWord {} => Reason::UnknownWord {},
            Refusal::Vulgar {} => Reason::Vulgar {},
            Refusal::ProperNoun {} => Reason::ProperNoun {},
            Refusal::WrongTheme { theme, fits, known_as } => {
                Reason::WrongTheme { theme: AnyTheme::OfTheBox(theme), singular: None, fits, known_as }
            }
            Refusal::WrongNamedTheme { theme, singular, fits, known_as } => {
                Reason::WrongTheme { theme: AnyTheme::Named(theme), singular, fits, known_as }
            }
            Refusal::MissingLetters { missing, needed, again, uncounted } => {
                Reason::MissingLetters { missing, needed, again, uncounted }
            }
            Refusal::WrongInitial { letters, uncounted } => Reason::WrongInitial { letters, uncounted },
        }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Refusal {
        match reason {
            Reason::Malformed { problem } => Refusal::Malformed { problem },
            Reason::UnknownWord {} => Refusal::UnknownWord {},
            Reason::Vulgar {} => Refusal::Vulgar {},
            Reason::ProperNoun {} => Refusal::ProperNoun {},
            Reason::WrongTheme { theme: AnyTheme::OfTheBox(theme), fits, known_as, .. } => {
                Refusal::WrongTheme { theme, fits, known_as }
            }
            Reason::WrongTheme { theme: AnyTheme::Named(theme), singular, fits, known_as } => {
                Refusal::WrongNamedTheme { theme, singular, fits, known_as }
            }
            Reason::MissingLetters { missing, needed, again, uncounted } => {
                Refusal::MissingLetters { missing, needed, again, uncounted }
            }
            Reason::WrongInitial { letters, uncounted } => Refusal::WrongInitial { letters, uncounted },
        }
    }
}
