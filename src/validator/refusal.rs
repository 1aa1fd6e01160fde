//! Why a check refuses a word, and what there is to say of that word.

use super::Word;
use super::interpret::{Fit, Interpretation};
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};
use crate::{Card, Challenge, Language, Letter, Lexicon, Malformed, NamedTheme, Theme, Themes};

/// Why a word does not win. Where several reasons apply, it is the first of this list.
///
/// In JSON it is `{"reason": code}` with the variant's fields, less those that are `None` or false and an empty `known_as` or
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
#[cfg_attr(feature = "serde", serde(from = "json::Reason", into = "json::Reason"))]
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
    UnknownWord {
        /// Whether its words are right but for their genders or numbers: *rossa scuro*.
        disagrees: bool,
    },
    /// It has no innocent sense, or is a phrase with such a word, or a blasphemy.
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

impl Lexicon {
    pub(super) fn refusal(
        &self,
        Interpretation { fit, word, counted }: Interpretation,
        said: &Folded,
        challenge: &Challenge,
    ) -> Refusal {
        match (fit, challenge.theme_card()) {
            (Fit::Vulgar, _) => Refusal::Vulgar {},
            (Fit::OutOfPlace, Some(Card::Theme(theme))) => {
                Refusal::WrongTheme { theme, fits: word.themes, known_as: self.known_as(&word) }
            }
            (Fit::OutOfPlace, Some(Card::Named(theme))) => {
                let singular = self.dictionary_for(challenge).and_then(|id| self.descriptor(id).singular.clone());
                Refusal::WrongNamedTheme { theme, singular, fits: word.themes, known_as: self.known_as(&word) }
            }
            (Fit::OutOfPlace, _) => Refusal::ProperNoun {},
            (Fit::LacksLetters | Fit::Wins, _) => lack_of_letters(said, counted, challenge),
        }
    }

    /// The themes in which people know `word` best: none for *naso*, though a town has that name.
    fn known_as(&self, word: &Word) -> Vec<Card> {
        let Ok(spelled) = Folded::new(word.as_str()) else { return Vec::new() };
        let readings = self.readings(spelled.key()).filter(|reading| reading.is_spelled(&spelled));
        let (ordinary, themed): (Vec<Reading<'_>>, Vec<Reading<'_>>) =
            readings.partition(|reading| reading.dictionary == DictionaryId::ORDINARY);
        if ordinary.is_empty() && themed.is_empty() {
            // A phrase, which is nothing else.
            return word.themes.iter().map(Card::Theme).collect();
        }
        let level = |reading: &Reading<'_>| self.level_of_word(spelled.key(), reading);
        // The places among the ordinary words are never offered, but are those that school teaches.
        let rival = |reading: &Reading<'_>| if reading.is_proper_noun() { Level::Common } else { level(reading) };
        let as_ordinary_word = ordinary.iter().map(rival).min().unwrap_or(Level::Accepted);
        let best = themed.iter().map(level).fold(as_ordinary_word.min(Level::Common), Level::min);
        let is_known = |reading: &&Reading<'_>| {
            level(reading) == best && (best < as_ordinary_word || is_the_ordinary_word(reading, best))
        };
        let themes = themed.iter().filter(is_known).filter_map(|reading| self.descriptor(reading.dictionary).theme);
        let mut themes: Vec<Card> = themes.filter(|theme| theme.one(Language::Italian).is_some()).collect();
        themes.dedup();
        themes
    }
}

/// Whether a theme's word is likely the very sense of an ordinary word that is as well known. An animal is. A name is
/// a namesake, and so are most colours but the basic ones: *carbone* is first of all a thing.
fn is_the_ordinary_word(reading: &Reading<'_>, level: Level) -> bool {
    !reading.is_proper_noun() && (level == Level::Basic || reading.dictionary.theme() != Some(Theme::Colors))
}

/// What the last `counted` letters of `said` lack.
pub(crate) fn lack_of_letters(said: &Folded, counted: usize, challenge: &Challenge) -> Refusal {
    let (rule, start) = (&challenge.rule, said.key().len() - counted);
    let key = &said.key()[start..];
    if rule.is_initial() {
        let mut letters: Vec<Letter> = rule.letters().collect();
        letters.dedup();
        return Refusal::WrongInitial { letters, uncounted: rule.is_met_by(said.key()).then(|| lead(said, start)) };
    }
    let missing: Vec<Letter> = rule.unused_by(key).collect();
    let is_in_word = |letter: &Letter| key.contains(&(b'a' + letter.index() as u8));
    let mut again: Vec<Letter> = missing.iter().copied().filter(is_in_word).collect();
    again.dedup();
    let would_help = rule.unused_by(said.key()).count() < missing.len();
    let needed = rule.needed() - (rule.letters().count() - missing.len());
    Refusal::MissingLetters { missing, needed, again, uncounted: would_help.then(|| lead(said, start)) }
}

/// The first `length` letters, spelled as the words that they are: *il*, *all'*, *il colore*.
fn lead(said: &Folded, length: usize) -> String {
    let mut lead = String::new();
    for (at, &letter) in said.key()[..length].iter().enumerate() {
        lead.extend((said.marks.breaks >> at & 1 == 1).then_some(' '));
        lead.push(char::from(letter));
    }
    let is_elided = lead == "l" || lead.ends_with("ll");
    lead.extend(is_elided.then_some('\''));
    lead
}

#[cfg(feature = "serde")]
mod json {
    use serde::{Deserialize, Serialize};

    use crate::{Card, Letter, Malformed, NamedTheme, Refusal, Theme, Themes};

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
        UnknownWord {
            #[serde(default, skip_serializing_if = "std::ops::Not::not")]
            disagrees: bool,
        },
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
                Refusal::UnknownWord { disagrees } => Reason::UnknownWord { disagrees },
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
                Reason::UnknownWord { disagrees } => Refusal::UnknownWord { disagrees },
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
}
