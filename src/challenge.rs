//! What the face-up cards ask for.

mod error;
#[cfg(feature = "serde")]
mod json;
mod letter_rule;

use std::fmt;
use std::str::FromStr;

pub use error::ChallengeError;
pub(crate) use letter_rule::{LetterRule, Wanted};

use crate::italian::MAX_LETTERS;
use crate::letter_set::MAX_CARDS;
use crate::{Card, Language, Letter, NamedTheme, Theme};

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
        let (letter, theme) = (u64::from(!is_theme) << number, u8::from(is_theme) * (1 + number));
        let is_usual = self.of_the_box * theme == 0 && self.rule.try_require(letter);
        self.of_the_box |= if is_usual { theme } else { 0 };
        is_usual
    }

    /// With these cards too, up to `limit` in all. Every letter is needed, so far.
    #[cold]
    #[inline(never)]
    fn laying(mut self, cards: impl Iterator<Item = Card>, limit: usize) -> Result<Challenge, ChallengeError> {
        for card in cards {
            match (card, self.theme_card()) {
                _ if self.rule.needed() + usize::from(self.has_theme()) == limit => {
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
    pub fn with_starts_with(mut self, starts_with: bool) -> Challenge {
        if starts_with != self.needs_initial() {
            self.rule.need_initial(starts_with);
            if self.letters().count() + usize::from(self.has_theme()) <= MAX_CARDS {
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

    /// What to say, for a player: "una parola con due lettere tra A, M e Z".
    pub fn describe(&self, language: Language) -> String {
        let subject = match self.theme_card() {
            Some(theme) => one_of_theme(theme, language),
            None => language.pick("una parola", "a word").to_owned(),
        };
        let link = match (self.letters_needed(), self.needs_initial()) {
            (0, _) => return subject,
            (_, true) => language.pick("che comincia con", "that starts with"),
            (_, false) => language.pick("con", "with"),
        };
        let letters: Vec<Letter> = self.letters().collect();
        format!("{subject} {link} {}", some_of(&letters, self.letters_needed(), language))
    }
}

/// "Un animale", or "una parola del tema «strumenti»" where the card does not tell the singular.
pub(crate) fn one_of_theme(theme: Card, language: Language) -> String {
    match theme.one(language) {
        Some(one) => one.to_owned(),
        None => {
            let name = language.quoted(&theme.name(language));
            format!("{} {name}", language.pick("una parola del tema", "a word of the theme"))
        }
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
