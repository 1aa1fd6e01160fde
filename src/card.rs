//! Letters, themes and the cards that show them.

#[cfg(feature = "serde")]
mod json;
mod parse;

use std::fmt;

pub use parse::ParseCardError;
pub(crate) use parse::split_cards;

use crate::italian::fold_char;
use crate::{Language, NamedTheme};

/// One of the 26 letters, without case or accent.
///
/// ```
/// use batamo::Letter;
///
/// assert_eq!(Letter::new('à'), Letter::new('A'));
/// assert_eq!(Letter::new('7'), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// The letter that `character` is, or `None` if it is not one Latin letter.
    pub fn new(character: char) -> Option<Letter> {
        match fold_char(character)?.letters() {
            [letter] => Some(Letter(letter - b'a')),
            _ => None,
        }
    }

    /// A to Z.
    pub fn all() -> impl Iterator<Item = Letter> + Clone {
        (0..26).map(Letter)
    }

    /// The letter as a capital.
    #[inline]
    pub fn to_char(self) -> char {
        char::from(b'A' + self.0)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One of the box's four themes. Any other is a [`NamedTheme`].
///
/// It parses from its Italian or English name, in any case, with or without the accent.
///
/// ```
/// use batamo::{Language, Theme};
///
/// let theme: Theme = "CITTA'".parse()?;
/// assert_eq!(theme, Theme::Cities);
/// assert_eq!(theme.name(Language::Italian), "città");
/// # Ok::<(), batamo::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// *Animali.*
    Animals,
    /// *Città.*
    Cities,
    /// *Nomi*: given names.
    Names,
    /// *Colori.*
    Colors,
}

impl Theme {
    /// Index files number the themes in this order.
    pub(crate) const ALL: [Theme; 4] = [Theme::Animals, Theme::Cities, Theme::Names, Theme::Colors];

    /// The four themes.
    pub fn all() -> impl Iterator<Item = Theme> + Clone {
        Theme::ALL.into_iter()
    }

    /// The stable name used in JSON: `animals`, `cities`, `names` or `colors`.
    pub fn code(self) -> &'static str {
        self.spellings()[0]
    }

    /// The name to show a player.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Theme::Animals => language.pick("animali", "animals"),
            Theme::Cities => language.pick("città", "cities"),
            Theme::Names => language.pick("nomi", "names"),
            Theme::Colors => language.pick("colori", "colours"),
        }
    }

    /// One of the theme, with its article: "un animale".
    pub(crate) fn one(self, language: Language) -> &'static str {
        match self {
            Theme::Animals => language.pick("un animale", "an animal"),
            Theme::Cities => language.pick("una città", "a city"),
            Theme::Names => language.pick("un nome di persona", "a given name"),
            Theme::Colors => language.pick("un colore", "a colour"),
        }
    }

    pub(crate) fn holds_proper_nouns(self) -> bool {
        matches!(self, Theme::Cities | Theme::Names)
    }
}

/// A set of themes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Themes(pub(crate) u8);

impl Themes {
    /// Whether `theme` is in the set.
    pub fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u8 & 1 == 1
    }

    /// Whether the set has no theme.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The themes of the set.
    pub fn iter(self) -> impl Iterator<Item = Theme> + Clone {
        Theme::all().filter(move |&theme| self.contains(theme))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Themes {
        Themes(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u8))
    }
}

/// A card of the game. It parses from a letter or a theme's name, and is that string in JSON.
///
/// One of your own themes is written `theme:NAME`, so that a mistyped card is never taken for a theme.
/// [`Lexicon::card`](crate::Lexicon::card) reads its plain name too.
///
/// ```
/// use batamo::{Card, Theme};
///
/// assert_eq!("Colori".parse(), Ok(Card::Theme(Theme::Colors)));
/// assert_eq!("g".parse::<Card>()?.to_string(), "G");
/// # Ok::<(), batamo::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Card {
    /// A letter card.
    Letter(Letter),
    /// One of the box's theme cards.
    Theme(Theme),
    /// Any other theme card.
    Named(NamedTheme),
}

impl Card {
    /// The name to show a player: the letter, or the theme's [`name`](Theme::name).
    pub fn name(self, language: Language) -> String {
        match self {
            Card::Letter(letter) => letter.to_string(),
            Card::Theme(theme) => theme.name(language).to_owned(),
            Card::Named(theme) => theme.name().to_owned(),
        }
    }

    /// Whether it shows a theme, of the box or not.
    #[inline]
    pub fn is_theme(self) -> bool {
        !matches!(self, Card::Letter(_))
    }

    #[inline]
    pub(crate) fn named(self) -> Option<NamedTheme> {
        if let Card::Named(theme) = self { Some(theme) } else { None }
    }

    /// One of the card's theme, with its article, if that is known without a lexicon: "un animale".
    pub(crate) fn one(self, language: Language) -> Option<&'static str> {
        match self {
            Card::Letter(_) => None,
            Card::Theme(theme) => Some(theme.one(language)),
            Card::Named(theme) => theme.one(language),
        }
    }
}

impl From<Letter> for Card {
    fn from(letter: Letter) -> Card {
        Card::Letter(letter)
    }
}

impl From<Theme> for Card {
    fn from(theme: Theme) -> Card {
        Card::Theme(theme)
    }
}

impl From<NamedTheme> for Card {
    fn from(theme: NamedTheme) -> Card {
        Card::Named(theme)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Letter(letter) => letter.fmt(f),
            Card::Theme(theme) => theme.fmt(f),
            Card::Named(theme) if theme.is_bundled() => theme.fmt(f),
            Card::Named(theme) => f.pad(&format!("{}{theme}", parse::OWN_THEME_PREFIX)),
        }
    }
}
