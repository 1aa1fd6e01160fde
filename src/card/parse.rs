//! Reads cards from text.

use std::fmt;
use std::str::FromStr;

use super::{Card, Letter, Theme};
use crate::italian::fold_char;
use crate::{Language, NamedTheme};

/// Marks a user's theme, which no list of names could tell from a mistyped card.
pub(super) const OWN_THEME_PREFIX: &str = "theme:";
/// How many of a lexicon's own themes an error lists.
const MOST_THEMES_LISTED: usize = 12;

impl Theme {
    /// The first is the theme's code.
    pub(super) fn spellings(self) -> &'static [&'static str] {
        match self {
            Theme::Animals => &["animals", "animal", "animali", "animale"],
            Theme::Cities => &["cities", "city", "citta"],
            Theme::Names => &["names", "name", "nomi", "nome"],
            Theme::Colors => &["colors", "color", "colours", "colour", "colori", "colore"],
        }
    }
}

impl Card {
    /// Reads cards separated by spaces or commas, such as `"animali G"`.
    ///
    /// # Errors
    /// The first item that is not a card.
    pub fn parse_all(cards: &str) -> Result<Vec<Card>, ParseCardError> {
        split_cards(cards).map(str::parse).collect()
    }

    /// The letter, or the one of the four themes, that `text` names.
    pub(crate) fn of_the_box(text: &str) -> Option<Card> {
        let mut name: Vec<u8> = Vec::new();
        for character in text.trim().trim_end_matches(['\'', '’']).chars() {
            name.extend(fold_char(character)?.letters());
        }
        if let [letter] = name[..] {
            return Some(Card::Letter(Letter(letter - b'a')));
        }
        let is_named = |theme: &Theme| theme.spellings().iter().any(|spelling| spelling.as_bytes() == name);
        Theme::all().find(is_named).map(Card::Theme)
    }

    /// What JSON calls a theme where no other card could stand.
    #[cfg(any(feature = "serde", feature = "builder"))]
    pub(crate) fn theme_code(self) -> String {
        if let Card::Named(theme) = self { theme.to_string() } else { self.to_string() }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn parse_theme(text: &str) -> Result<Card, ParseCardError> {
        text.parse().ok().filter(|card: &Card| card.is_theme()).ok_or_else(|| ParseCardError::new(text, Wanted::Theme))
    }
}

pub(crate) fn split_cards(cards: &str) -> impl Iterator<Item = &str> {
    cards.split(|c: char| c.is_whitespace() || c == ',').filter(|card| !card.is_empty())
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
            .ok_or_else(|| ParseCardError::new(text, Wanted::Card))
    }
}

impl FromStr for Letter {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Letter, ParseCardError> {
        match Card::of_the_box(text) {
            Some(Card::Letter(letter)) => Ok(letter),
            _ => Err(ParseCardError::new(text, Wanted::Letter)),
        }
    }
}

impl FromStr for Theme {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Theme, ParseCardError> {
        match Card::of_the_box(text) {
            Some(Card::Theme(theme)) => Ok(theme),
            _ => Err(ParseCardError::new(text, Wanted::ThemeOfTheBox)),
        }
    }
}

/// Text that names no card, or not the kind of card that was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    text: String,
    wanted: Wanted,
    /// Those that would have been understood.
    named_themes: Vec<NamedTheme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    Card,
    Letter,
    #[cfg(feature = "serde")]
    Theme,
    ThemeOfTheBox,
}

impl ParseCardError {
    fn new(text: &str, wanted: Wanted) -> ParseCardError {
        let named_themes = NamedTheme::bundled().filter(|_| wanted != Wanted::ThemeOfTheBox).collect();
        ParseCardError { text: text.chars().take(40).collect(), wanted, named_themes }
    }

    /// For text that is no card of a lexicon with these themes.
    pub(crate) fn among(text: &str, named_themes: impl Iterator<Item = NamedTheme>) -> ParseCardError {
        let named_themes = named_themes.take(MOST_THEMES_LISTED + 1).collect();
        ParseCardError { named_themes, ..ParseCardError::new(text, Wanted::Card) }
    }

    /// The offending text, cut to 40 characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        let of_the_box = Theme::all().map(|theme| theme.name(Language::Italian));
        let named = self.named_themes.iter().take(MOST_THEMES_LISTED).map(NamedTheme::name);
        let others = (self.named_themes.len() > MOST_THEMES_LISTED).then(|| language.pick("altri", "others"));
        let themes = language.any_of(of_the_box.chain(named).chain(others));
        let problem = match self.wanted {
            Wanted::Card => language.pick(
                format!("non è una carta: una carta è una lettera, dalla A alla Z, oppure un tema: {themes}"),
                format!("is not a card: a card is one letter, A to Z, or a theme: {themes}"),
            ),
            Wanted::Letter => language.pick("non è una lettera dalla A alla Z", "is not a letter from A to Z").into(),
            #[cfg(feature = "serde")]
            Wanted::Theme => format!("{}: {themes}", language.pick("non è un tema", "is not a theme")),
            Wanted::ThemeOfTheBox => {
                format!("{}: {themes}", language.pick("non è un tema della scatola", "is not a theme of the box"))
            }
        };
        format!("{} {problem}", language.quoted(&self.text))
    }
}

/// The English message.
impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for ParseCardError {}
