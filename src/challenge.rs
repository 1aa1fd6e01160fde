//! What the face-up cards ask for.

#[cfg(feature = "serde")]
mod json;

use std::fmt;
use std::str::FromStr;

use crate::italian::MAX_LETTERS;
use crate::letter_set::{LetterSet, MAX_CARDS};
use crate::{Card, Language, Letter, ParseCardError, Theme, round_rows};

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
/// In JSON it is `{"theme", "letters", "letters_needed"}`, with `"vulgar_words": true` and `"proper_nouns": false` where
/// those apply.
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
    theme: Option<Theme>,
    copies: [u8; 26],
    needed: u8,
    /// The letters, as far as their second copy.
    pub(crate) letter_set: LetterSet,
    /// The solver's table rows for each way to win, repeated to fill the array; `None` past two needed letters.
    pub(crate) ways_to_win: Option<[u16; 6]>,
    /// The same for the default answer alone, in fewer rows.
    pub(crate) round_rows: Option<[u16; 3]>,
    /// Whether a third copy of a letter is needed, which a `LetterSet` cannot tell.
    pub(crate) needs_third_copy: bool,
    vulgar_words: bool,
    proper_nouns: bool,
}

impl Challenge {
    /// The challenge of these face-up cards, by the rules of the game.
    ///
    /// # Errors
    /// Two themes, or more than four cards.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Challenge, ChallengeError> {
        let (theme, copies, letters) = tally(cards, MAX_CARDS)?;
        Ok(Challenge::needing(theme, copies, letters.min(if theme.is_some() { 1 } else { 2 })))
    }

    /// A challenge that asks for every one of the letters, and for the theme if there is one.
    ///
    /// # Errors
    /// Two themes, or more cards than the longest word has letters.
    pub fn all_of(cards: impl IntoIterator<Item = Card>) -> Result<Challenge, ChallengeError> {
        let (theme, copies, letters) = tally(cards, MAX_LETTERS)?;
        Ok(Challenge::needing(theme, copies, letters))
    }

    fn needing(theme: Option<Theme>, copies: [u8; 26], needed: u8) -> Challenge {
        let letter_set = LetterSet::of_copies(&copies);
        Challenge {
            theme,
            copies,
            needed,
            letter_set,
            ways_to_win: letter_set.ways_to_win(needed),
            round_rows: round_rows::rows(theme, letters_of(copies).map(|letter| letter.index() as u8), needed),
            needs_third_copy: needed > 2 && copies.iter().any(|&count| count > 2),
            vulgar_words: false,
            proper_nouns: true,
        }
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

    /// The theme that a word must fit.
    #[inline]
    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    /// The letters on the cards, in alphabetical order, each as many times as it shows.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<> {
        letters_of(self.copies)
    }

    /// How many of [`letters`](Challenge::letters) a word must contain.
    pub fn letters_needed(&self) -> usize {
        usize::from(self.needed)
    }

    /// Whether vulgar words are accepted.
    pub fn accepts_vulgar_words(&self) -> bool {
        self.vulgar_words
    }

    /// Whether a city or a name can win.
    pub fn accepts_proper_nouns(&self) -> bool {
        self.proper_nouns || self.theme.is_some()
    }

    /// What to say, for a player: "una parola con due lettere tra A, M e Z".
    pub fn describe(&self, language: Language) -> String {
        let subject = self.theme.map_or(language.pick("una parola", "a word"), |theme| theme.one(language));
        if self.needed == 0 {
            return subject.to_owned();
        }
        let letters: Vec<Letter> = self.letters().collect();
        format!("{subject} {} {}", language.pick("con", "with"), some_of(&letters, self.letters_needed(), language))
    }

    /// Whether the folded word `key` has the letters.
    #[inline]
    pub(crate) fn is_met_by(&self, key: &[u8]) -> bool {
        if self.needs_third_copy {
            return self.missing_from(key).next().is_none();
        }
        self.needed == 0 || LetterSet::of_key(key).shared_with(self.letter_set) >= u32::from(self.needed)
    }

    /// The cards' letters that the folded word `key` leaves unused.
    pub(crate) fn missing_from(&self, key: &[u8]) -> impl Iterator<Item = Letter> + use<> {
        let mut unused = self.copies;
        for letter in key {
            if let Some(count) = unused.get_mut(usize::from(letter.wrapping_sub(b'a'))) {
                *count = count.saturating_sub(1);
            }
        }
        letters_of(unused)
    }
}

/// "A e B", "A o B" or "due lettere tra A, B e C". Only a full set needs more than two.
pub(crate) fn some_of(letters: &[Letter], needed: usize, language: Language) -> String {
    let mut distinct = letters.to_vec();
    distinct.dedup();
    match (needed, &distinct[..]) {
        (1, _) => language.any_of(distinct),
        (2, [only]) => format!("{} {only}", language.pick("due", "two")),
        _ if needed == letters.len() => language.all_of(letters),
        _ => format!("{} {}", language.pick("due lettere tra", "two of"), language.all_of(letters)),
    }
}

fn letters_of(copies: [u8; 26]) -> impl Iterator<Item = Letter> + Clone {
    Letter::all().flat_map(move |letter| std::iter::repeat_n(letter, usize::from(copies[letter.index()])))
}

/// The theme, the copies of each letter and their sum.
fn tally(cards: impl IntoIterator<Item = Card>, limit: usize) -> Result<(Option<Theme>, [u8; 26], u8), ChallengeError> {
    let (mut theme, mut copies) = (None, [0; 26]);
    for (position, card) in cards.into_iter().enumerate() {
        match (card, theme) {
            _ if position == limit => return Err(ChallengeError::TooManyCards { limit }),
            (Card::Letter(letter), _) => copies[letter.index()] += 1,
            (Card::Theme(first), None) => theme = Some(first),
            (Card::Theme(second), Some(first)) => return Err(ChallengeError::Battle { first, second }),
        }
    }
    Ok((theme, copies, copies.iter().sum()))
}

impl Default for Challenge {
    fn default() -> Challenge {
        Challenge::needing(None, [0; 26], 0)
    }
}

impl From<Theme> for Challenge {
    fn from(theme: Theme) -> Challenge {
        Challenge::needing(Some(theme), [0; 26], 0)
    }
}

/// Reads cards separated by spaces or commas.
impl FromStr for Challenge {
    type Err = ChallengeError;

    fn from_str(cards: &str) -> Result<Challenge, ChallengeError> {
        Challenge::new(Card::parse_all(cards)?)
    }
}

impl Card {
    /// Reads cards separated by spaces or commas, such as `"animali G"`.
    ///
    /// # Errors
    /// The first item that is not a card.
    pub fn parse_all(cards: &str) -> Result<Vec<Card>, ParseCardError> {
        cards.split(|c: char| c.is_whitespace() || c == ',').filter(|card| !card.is_empty()).map(str::parse).collect()
    }
}

impl fmt::Debug for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Challenge")
            .field("theme", &self.theme)
            .field("letters", &self.letters().collect::<Vec<_>>())
            .field("letters_needed", &self.needed)
            .finish_non_exhaustive()
    }
}

/// Serializes as `{"theme": "animals", "letters": ["G"], "letters_needed": 1}`.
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
}

impl ChallengeError {
    /// The stable code: `unknown_card`, `battle` or `too_many_cards`.
    pub fn code(&self) -> &'static str {
        match self {
            ChallengeError::UnknownCard(_) => "unknown_card",
            ChallengeError::Battle { .. } => "battle",
            ChallengeError::TooManyCards { .. } => "too_many_cards",
        }
    }
}

impl From<ParseCardError> for ChallengeError {
    fn from(error: ParseCardError) -> ChallengeError {
        ChallengeError::UnknownCard(error)
    }
}

impl fmt::Display for ChallengeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ChallengeError::UnknownCard(error) => error.fmt(f),
            ChallengeError::Battle { first, second } => {
                write!(f, "two themes ({first} and {second}) are a battle: no word wins until new cards are turned")
            }
            ChallengeError::TooManyCards { limit } => write!(f, "too many cards: the limit is {limit}"),
        }
    }
}

impl std::error::Error for ChallengeError {}
