//! Letters and the cards that show them or a theme, and how both are read from text.

mod theme;

use std::fmt;
use std::str::FromStr;

use theme::folded_name;
pub(crate) use theme::{NameProblem, split_cards};
pub use theme::{NamedTheme, Theme, ThemeError, Themes};

use crate::italian::fold_char;

/// Marks a user's theme, which no list of names could tell from a mistyped card.
const OWN_THEME_PREFIX: &str = "theme:";
/// The most cards that a game has, and so the most that one text may name.
pub(crate) const MOST_CARDS: usize = 1_000;
/// How many of a lexicon's own themes an error lists.
pub(crate) const MOST_THEMES_LISTED: usize = 12;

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
    /// Reads cards separated by spaces or commas, such as `"animali G"`.
    ///
    /// # Errors
    /// The first item that is not a card, or that there are more than 1,000.
    pub fn parse_all(cards: &str) -> Result<Vec<Card>, ParseCardError> {
        Card::collect_within_limit(split_cards(cards).map(str::parse))
    }

    /// Reads no further than the first card that is past the limit.
    pub(crate) fn collect_within_limit(
        cards: impl Iterator<Item = Result<Card, ParseCardError>>,
    ) -> Result<Vec<Card>, ParseCardError> {
        let cards: Vec<Card> = cards.take(MOST_CARDS + 1).collect::<Result<_, _>>()?;
        match cards.get(MOST_CARDS) {
            Some(extra) => Err(ParseCardError::new(&extra.to_string(), Expected::NoMoreCards)),
            None => Ok(cards),
        }
    }

    /// The letter, or the one of the four themes, that `text` names.
    fn of_the_box(text: &str) -> Option<Card> {
        match folded_name(text)?[..] {
            [letter] => Some(Card::Letter(Letter(letter - b'a'))),
            ref name => Theme::spelled(name).map(Card::Theme),
        }
    }

    /// What JSON calls a theme where no other card could stand.
    #[cfg(any(feature = "serde", feature = "builder"))]
    pub(crate) fn theme_code(self) -> String {
        if let Card::Named(theme) = self { theme.to_string() } else { self.to_string() }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn parse_theme(text: &str) -> Result<Card, ParseCardError> {
        text.parse()
            .ok()
            .filter(|card: &Card| card.is_theme())
            .ok_or_else(|| ParseCardError::new(text, Expected::Theme))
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

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Letter(letter) => letter.fmt(f),
            Card::Theme(theme) => theme.fmt(f),
            Card::Named(theme) if theme.is_bundled() => theme.fmt(f),
            Card::Named(theme) => f.pad(&format!("{OWN_THEME_PREFIX}{theme}")),
        }
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        let named = || match text.trim().strip_prefix(OWN_THEME_PREFIX) {
            Some(name) => NamedTheme::new(name).ok(),
            None => NamedTheme::bundled().find(|theme| theme.name().eq_ignore_ascii_case(text.trim())),
        };
        Card::of_the_box(text)
            .or_else(|| named().map(Card::Named))
            .ok_or_else(|| ParseCardError::new(text, Expected::Card))
    }
}

impl FromStr for Letter {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Letter, ParseCardError> {
        match Card::of_the_box(text) {
            Some(Card::Letter(letter)) => Ok(letter),
            _ => Err(ParseCardError::new(text, Expected::Letter)),
        }
    }
}

impl FromStr for Theme {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Theme, ParseCardError> {
        match Card::of_the_box(text) {
            Some(Card::Theme(theme)) => Ok(theme),
            _ => Err(ParseCardError::new(text, Expected::ThemeOfTheBox)),
        }
    }
}

/// Text that names no card, not the kind of card that was wanted, or more cards than a game can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    text: String,
    pub(crate) expected: Expected,
    /// Those that would have been understood.
    pub(crate) named_themes: Vec<NamedTheme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Card,
    Letter,
    #[cfg(feature = "serde")]
    Theme,
    ThemeOfTheBox,
    NoMoreCards,
}

impl ParseCardError {
    fn new(text: &str, expected: Expected) -> ParseCardError {
        let named_themes = NamedTheme::bundled().filter(|_| expected != Expected::ThemeOfTheBox).collect();
        ParseCardError { text: text.chars().take(40).collect(), expected, named_themes }
    }

    /// For text that is no card of a lexicon with these themes.
    pub(crate) fn among(text: &str, named_themes: impl Iterator<Item = NamedTheme>) -> ParseCardError {
        let named_themes = named_themes.take(MOST_THEMES_LISTED + 1).collect();
        ParseCardError { named_themes, ..ParseCardError::new(text, Expected::Card) }
    }

    /// The offending text, cut to 40 characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The stable code: `unknown_card` or `too_many_cards`.
    pub fn code(&self) -> &'static str {
        if self.expected == Expected::NoMoreCards { "too_many_cards" } else { "unknown_card" }
    }
}

/// Cards and themes are strings in JSON.
#[cfg(feature = "serde")]
mod json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Card, Letter, NamedTheme, Theme, Themes};

    macro_rules! as_string {
        ($name:ty, $parse:path) => {
            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
                }
            }
        };
    }

    as_string!(Letter, str::parse);
    as_string!(Theme, str::parse);
    as_string!(Card, str::parse);
    as_string!(NamedTheme, NamedTheme::new);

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

    #[cfg(feature = "unstable-schema")]
    mod schema {
        use std::borrow::Cow;

        use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

        use super::{Card, Letter, Theme, Themes};

        macro_rules! string_schema {
            ($type:ident, $keywords:tt) => {
                impl JsonSchema for $type {
                    fn schema_name() -> Cow<'static, str> {
                        stringify!($type).into()
                    }

                    fn json_schema(_: &mut SchemaGenerator) -> Schema {
                        let mut schema = json_schema!($keywords);
                        schema.insert("type".into(), "string".into());
                        schema
                    }
                }
            };
        }

        string_schema!(Letter, {"enum": Letter::all().collect::<Vec<_>>()});
        string_schema!(Theme, {"description": "One of the box's themes.", "enum": Theme::all().collect::<Vec<_>>()});
        string_schema!(Card, {
            "description": r#"A letter, a theme such as "animals" or "frutta", or an own one: "theme:strumenti"."#
        });

        crate::schema::described_by!(Themes => Vec<Theme>);
    }
}
