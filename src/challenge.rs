//! What the face-up cards ask for.

use std::fmt;
use std::str::FromStr;

use crate::italian::MAX_LETTERS;
use crate::letter_set::{LetterRule, MAX_CARDS};
use crate::{Card, Letter, NamedTheme, ParseCardError, Theme};

/// What a word must do to win: fit a theme, contain letters, or both.
///
/// | Cards | A valid word |
/// |---|---|
/// | 2 to 4 letters | contains those of any two of the cards |
/// | a theme and 1 to 3 letters | fits the theme and contains one of the letters |
/// | one letter | contains it |
/// | a theme | fits it |
/// | none, the [`Default`] | is any word |
///
/// Two cards with the same letter need two occurrences. Two themes are a battle, not a challenge.
///
/// In JSON it is `{"theme", "letters", "letters_needed"}`, with `"own_theme": true`, `"starts_with": true`,
/// `"vulgar_words": true` and `"proper_nouns": false` where those apply.
///
/// ```
/// use batamo::{Challenge, Language, Theme};
///
/// let table: Challenge = "animali G T".parse()?;
/// assert_eq!(table.theme(), Some(Theme::Animals));
/// assert_eq!(table.describe(Language::Italian), "un animale con G o T");
/// # Ok::<(), batamo::ChallengeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Challenge {
    /// 0, or one more than the number of the box's theme. Whether one shows is a coin's toss, and a number needs no branch.
    pub(crate) of_the_box: u8,
    named: Option<NamedTheme>,
    pub(crate) rule: LetterRule,
    vulgar_words: bool,
    proper_nouns: bool,
}

impl Challenge {
    /// The challenge of these face-up cards, by the rules of the game.
    ///
    /// # Errors
    /// Two themes, or more than four cards.
    #[inline(always)]
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Challenge, ChallengeError> {
        // Nearly every table is read by this loop, which never touches a name and has no branch on a card's kind.
        let (mut cards, mut challenge) = (cards.into_iter(), Challenge::default());
        let mut room = MAX_CARDS;
        while let Some(card) = cards.next() {
            if room == 0 || !challenge.lay_if_usual(&card) {
                challenge = challenge.laying([card].into_iter().chain(cards), MAX_CARDS)?;
                break;
            }
            room -= 1;
        }
        Ok(challenge.into_round())
    }

    /// A challenge that asks for every one of the letters, and for the theme if there is one.
    ///
    /// # Errors
    /// Two themes, or more cards than the longest word has letters.
    pub fn all_of(cards: impl IntoIterator<Item = Card>) -> Result<Challenge, ChallengeError> {
        Challenge::default().laying(cards.into_iter(), MAX_LETTERS)
    }

    /// Adds a card, unless it is a named theme, a second theme or a letter's third copy.
    #[inline(always)]
    fn lay_if_usual(&mut self, card: &Card) -> bool {
        let (is_theme, number) = match *card {
            Card::Letter(letter) => (false, letter.index() as u8),
            Card::Theme(theme) => (true, theme as u8),
            Card::Named(_) => return false,
        };
        // The kind of a dealt card is a coin's toss, so it is not branched on: each card is laid both as a letter and
        // as a theme, and the one that it is not is zero, which changes nothing.
        let letter = u64::from(!is_theme) << number;
        let theme = u8::from(is_theme) * (1 + number);
        let is_second_theme = self.of_the_box * theme != 0;
        let is_usual = !is_second_theme && self.rule.try_require(letter);
        self.of_the_box |= if is_usual { theme } else { 0 };
        is_usual
    }

    /// With these cards too, up to `limit` in all. Every letter is needed, so far.
    #[cold]
    #[inline(never)]
    fn laying(mut self, cards: impl Iterator<Item = Card>, limit: usize) -> Result<Challenge, ChallengeError> {
        for card in cards {
            match (card, self.theme_card()) {
                _ if self.rule.shown() + usize::from(self.has_theme()) == limit => {
                    return Err(ChallengeError::TooManyCards { limit });
                }
                (Card::Letter(letter), _) => self.rule.require(letter),
                (_, Some(first)) => return Err(ChallengeError::battle(first, card)),
                (Card::Theme(theme), None) => self.of_the_box = 1 + theme as u8,
                (Card::Named(theme), None) => self.named = Some(theme),
            }
        }
        Ok(self)
    }

    /// A round asks for two letters, or one and the theme, however many show.
    #[inline]
    fn into_round(mut self) -> Challenge {
        self.rule.need_at_most(2 - u8::from(self.has_theme()));
        self
    }

    /// Whether a word must begin with one of the letters, as in *Nomi, cose, città*. It then needs no other.
    ///
    /// Turning this off again gives the rule of a round, or every letter if there are more cards than a round has.
    ///
    /// ```
    /// use batamo::{Challenge, Language};
    ///
    /// let table = "animali G T".parse::<Challenge>()?.with_starts_with(true);
    /// assert_eq!(table.describe(Language::Italian), "un animale che comincia con G o T");
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn with_starts_with(mut self, starts_with: bool) -> Challenge {
        if starts_with != self.needs_initial() {
            self.rule.need_initial(starts_with);
            if self.rule.shown() + usize::from(self.has_theme()) <= MAX_CARDS {
                return self.into_round();
            }
        }
        self
    }

    /// Whether vulgar words are accepted. They are refused by default, and never offered in any case.
    #[must_use]
    pub fn with_vulgar_words(self, accepted: bool) -> Challenge {
        Challenge { vulgar_words: accepted, ..self }
    }

    /// Whether names, cities and other places are accepted when no theme shows. They are by default.
    #[must_use]
    pub fn with_proper_nouns(self, accepted: bool) -> Challenge {
        Challenge { proper_nouns: accepted, ..self }
    }

    /// The same challenge, for a word with any letters.
    pub(crate) fn without_letters(self) -> Challenge {
        Challenge { rule: LetterRule::default(), ..self }
    }

    /// The theme that a word must fit, if it is one of the box's four.
    #[inline]
    pub fn theme(&self) -> Option<Theme> {
        Theme::ALL.get(usize::from(self.of_the_box).checked_sub(1)?).copied()
    }

    /// The theme that a word must fit, if it is any other.
    #[inline]
    pub fn named_theme(&self) -> Option<NamedTheme> {
        self.named
    }

    /// The card of the theme that a word must fit, of either kind.
    #[inline]
    pub fn theme_card(&self) -> Option<Card> {
        self.named.map(Card::Named).or(self.theme().map(Card::Theme))
    }

    #[inline]
    pub(crate) fn has_theme(&self) -> bool {
        (self.of_the_box != 0) | self.named.is_some()
    }

    /// The letters on the cards, in alphabetical order, each as many times as it shows.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<> {
        self.rule.letters()
    }

    /// How many of [`letters`](Challenge::letters) a word must contain.
    #[inline]
    pub fn letters_needed(&self) -> usize {
        self.rule.needed()
    }

    /// Whether a word must [begin](Challenge::with_starts_with) with one of the letters.
    #[inline]
    pub fn needs_initial(&self) -> bool {
        self.rule.is_initial()
    }

    /// Whether vulgar words are accepted.
    pub fn accepts_vulgar_words(&self) -> bool {
        self.vulgar_words
    }

    /// Whether a city or a name can win.
    pub fn accepts_proper_nouns(&self) -> bool {
        self.proper_nouns || self.has_theme()
    }
}

impl Default for Challenge {
    #[inline]
    fn default() -> Challenge {
        Challenge { of_the_box: 0, named: None, rule: LetterRule::default(), vulgar_words: false, proper_nouns: true }
    }
}

impl From<Theme> for Challenge {
    fn from(theme: Theme) -> Challenge {
        Challenge { of_the_box: 1 + theme as u8, ..Challenge::default() }
    }
}

impl From<NamedTheme> for Challenge {
    fn from(theme: NamedTheme) -> Challenge {
        Challenge { named: Some(theme), ..Challenge::default() }
    }
}

/// Reads cards separated by spaces or commas.
impl FromStr for Challenge {
    type Err = ChallengeError;

    fn from_str(cards: &str) -> Result<Challenge, ChallengeError> {
        Challenge::new(Card::parse_all(cards)?)
    }
}

impl fmt::Debug for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Challenge")
            .field("theme", &self.theme_card())
            .field("letters", &self.letters().collect::<Vec<_>>())
            .field("letters_needed", &self.letters_needed())
            .field("starts_with", &self.needs_initial())
            .finish_non_exhaustive()
    }
}

/// Why some cards make no challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChallengeError {
    /// Text that names no card.
    UnknownCard(ParseCardError),
    /// Two themes show, so there is a battle and no word to say.
    #[non_exhaustive]
    Battle {
        /// The first theme.
        first: Theme,
        /// The second theme.
        second: Theme,
    },
    /// More cards than a challenge can have.
    #[non_exhaustive]
    TooManyCards {
        /// The most that are allowed.
        limit: usize,
    },
    /// A battle in which a theme is not one of the box's four.
    #[non_exhaustive]
    NamedBattle {
        /// The first theme's card.
        first: Card,
        /// The second theme's card.
        second: Card,
    },
}

impl ChallengeError {
    #[cold]
    fn battle(first: Card, second: Card) -> ChallengeError {
        match (first, second) {
            (Card::Theme(first), Card::Theme(second)) => ChallengeError::Battle { first, second },
            _ => ChallengeError::NamedBattle { first, second },
        }
    }

    /// The stable code: `unknown_card`, `battle` or `too_many_cards`.
    pub fn code(&self) -> &'static str {
        match self {
            ChallengeError::UnknownCard(error) => error.code(),
            ChallengeError::Battle { .. } | ChallengeError::NamedBattle { .. } => "battle",
            ChallengeError::TooManyCards { .. } => "too_many_cards",
        }
    }
}

impl From<ParseCardError> for ChallengeError {
    fn from(error: ParseCardError) -> ChallengeError {
        ChallengeError::UnknownCard(error)
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::{Card, Challenge, Letter, NamedTheme};

    #[cfg(feature = "unstable-schema")]
    crate::schema::described_by!(Challenge => ChallengeJson);

    /// What the face-up cards ask for: the theme, and `letters_needed` of the letters.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
    #[serde(rename = "Challenge", deny_unknown_fields, expecting = "a challenge")]
    struct ChallengeJson {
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
            let unless_default =
                |value, default| (value != default || !serializer.is_human_readable()).then_some(value);
            let fields = ChallengeJson {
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
            let ChallengeJson { theme, letters, letters_needed, vulgar_words, proper_nouns, starts_with, own_theme } =
                ChallengeJson::deserialize(deserializer)?;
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
            Ok(challenge
                .with_vulgar_words(vulgar_words.unwrap_or(false))
                .with_proper_nouns(proper_nouns.unwrap_or(true)))
        }
    }
}
