//! Why a check refuses a word.

use std::fmt;

use crate::{Card, Language, Letter, Malformed, NamedTheme, Theme, Themes};

/// Why a word does not win. Where several reasons apply, it is the first of this list.
///
/// In JSON it is `{"reason": code}` with the variant's fields, less those that are `None` and an empty `known_as` or
/// `again`.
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
#[cfg_attr(feature = "serde", serde(from = "super::json::Reason", into = "super::json::Reason"))]
#[non_exhaustive]
pub enum Refusal {
    /// The text cannot be a word.
    #[non_exhaustive]
    Malformed {
        /// What is wrong with it.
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
        /// Those in which people know it best, the bundled named ones included: none for *naso*, though it is a town.
        known_as: Vec<Card>,
    },
    /// The same, for a theme that is not one of the box's four. Its code is `wrong_theme` too.
    #[non_exhaustive]
    WrongNamedTheme {
        /// The theme on the table.
        theme: NamedTheme,
        /// One of the theme in Italian, if its definition tells: "uno strumento".
        singular: Option<String>,
        /// Those of the box's themes that it does fit.
        fits: Themes,
        /// Those in which people know it best.
        known_as: Vec<Card>,
    },
    /// It lacks letters.
    #[non_exhaustive]
    MissingLetters {
        /// The cards' letters that it does not use.
        missing: Vec<Letter>,
        /// How many of those it would need.
        needed: usize,
        /// Those of the missing letters that it has, but not often enough: T, for *tavolo* on T and T.
        again: Vec<Letter>,
        /// What led the word, if that has a missing letter: "il", "all'", "color".
        uncounted: Option<String>,
    },
    /// It does not begin with one of the letters, and the challenge [asks for that](crate::Challenge::with_starts_with).
    #[non_exhaustive]
    WrongInitial {
        /// The letters that it could begin with.
        letters: Vec<Letter>,
        /// What led the word, if that begins with one of them.
        uncounted: Option<String>,
    },
}

impl Refusal {
    /// The stable code: `malformed`, `unknown_word`, `vulgar`, `proper_noun`, `wrong_theme`, `missing_letters` or
    /// `wrong_initial`.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Malformed { .. } => "malformed",
            Refusal::UnknownWord { .. } => "unknown_word",
            Refusal::Vulgar { .. } => "vulgar",
            Refusal::ProperNoun { .. } => "proper_noun",
            Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. } => "wrong_theme",
            Refusal::MissingLetters { .. } => "missing_letters",
            Refusal::WrongInitial { .. } => "wrong_initial",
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
