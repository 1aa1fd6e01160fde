//! Letters, themes and the cards that show them.

use std::fmt;
use std::str::FromStr;

use crate::Language;
use crate::italian::fold_char;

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
    pub fn to_char(self) -> char {
        char::from(b'A' + self.0)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a theme card asks for.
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
    /// Index files number the themes in this order, so a new one goes last.
    pub(crate) const ALL: [Theme; 4] = [Theme::Animals, Theme::Cities, Theme::Names, Theme::Colors];

    /// Every theme.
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

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Theme::Animals => &["animals", "animal", "animali", "animale"],
            Theme::Cities => &["cities", "city", "citta"],
            Theme::Names => &["names", "name", "nomi", "nome"],
            Theme::Colors => &["colors", "color", "colours", "colour", "colori", "colore"],
        }
    }
}

/// A set of themes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Themes(u16);

impl Themes {
    /// Whether `theme` is in the set.
    pub fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u16 & 1 == 1
    }

    /// Whether the set has no theme.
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
        Themes(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u16))
    }
}

/// A card of the game. It parses from a letter or a theme's name, and is that string in JSON.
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
    /// A theme card.
    Theme(Theme),
}

impl Card {
    /// The name to show a player: the letter, or the theme's [`name`](Theme::name).
    pub fn name(self, language: Language) -> String {
        match self {
            Card::Letter(letter) => letter.to_string(),
            Card::Theme(theme) => theme.name(language).to_owned(),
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

/// Text that names no card, or not the kind of card that was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    text: String,
    wanted: &'static str,
}

impl ParseCardError {
    /// The offending text, cut to 40 characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn new(text: &str, wanted: &'static str) -> ParseCardError {
        ParseCardError { text: text.chars().take(40).collect(), wanted }
    }
}

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes = Language::English.any_of(Theme::all().map(|theme| theme.name(Language::Italian)));
        write!(f, "{:?} is not {}: a card is one letter, A to Z, or a theme: {themes}", self.text, self.wanted)
    }
}

impl std::error::Error for ParseCardError {}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        let unknown = || ParseCardError::new(text, "a card");
        let mut name: Vec<u8> = Vec::new();
        for character in text.trim().trim_end_matches(['\'', '’']).chars() {
            name.extend(fold_char(character).ok_or_else(unknown)?.letters());
        }
        if let [letter] = name[..] {
            return Ok(Card::Letter(Letter(letter - b'a')));
        }
        let is_named = |theme: &Theme| theme.spellings().iter().any(|spelling| spelling.as_bytes() == name);
        Theme::all().find(is_named).map(Card::Theme).ok_or_else(unknown)
    }
}

impl FromStr for Letter {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Letter, ParseCardError> {
        match text.parse() {
            Ok(Card::Letter(letter)) => Ok(letter),
            _ => Err(ParseCardError::new(text, "a letter")),
        }
    }
}

impl FromStr for Theme {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Theme, ParseCardError> {
        match text.parse() {
            Ok(Card::Theme(theme)) => Ok(theme),
            _ => Err(ParseCardError::new(text, "a theme")),
        }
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
        }
    }
}

#[cfg(feature = "serde")]
mod as_strings {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Card, Letter, Theme, Themes};

    macro_rules! through_display_and_from_str {
        ($($name:ty),*) => {$(
            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
                }
            }
        )*};
    }

    through_display_and_from_str!(Letter, Theme, Card);

    impl Serialize for Themes {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.iter().collect::<Vec<Theme>>().serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Themes {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Ok(Vec::<Theme>::deserialize(deserializer)?.into_iter().collect())
        }
    }
}
