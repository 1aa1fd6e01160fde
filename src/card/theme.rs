//! The themes: the box's four, those that come with the library, and a user's own.

use std::fmt;

use arrayvec::ArrayVec;
use unicode_normalization::UnicodeNormalization;

use crate::italian::{fold_char, is_invisible};

/// What the library knows of a named theme that it bundles. Its words are in `dictionaries/NAME.csv`.
pub(crate) struct BundledTheme {
    name: &'static str,
    /// Whether its words are names, which have a capital and do not inflect.
    #[cfg_attr(not(feature = "builder"), expect(dead_code))]
    holds_proper_nouns: bool,
    /// One of the theme, with its article, in Italian and in English.
    pub(crate) one: (&'static str, &'static str),
}

/// A new bundled theme is its words and a row here. Indexes list the themes in this order.
const BUNDLED_THEMES: &[BundledTheme] = &[
    BundledTheme { name: "frutta", holds_proper_nouns: false, one: ("un frutto", "a fruit") },
    BundledTheme { name: "mestieri", holds_proper_nouns: false, one: ("un mestiere", "a job") },
    BundledTheme { name: "nazioni", holds_proper_nouns: true, one: ("una nazione", "a country") },
    BundledTheme { name: "piante", holds_proper_nouns: false, one: ("una pianta", "a plant") },
];

/// A longer text is refused unread as the name of a card, however much of it is spaces.
const MAX_TEXT_BYTES: usize = 1_024;

/// What the command and the index call the words of no theme.
const ORDINARY_WORDS: [&str; 2] = ["words", "parole"];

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

    /// The first is the theme's code.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Theme::Animals => &["animals", "animal", "animali", "animale"],
            Theme::Cities => &["cities", "city", "citta"],
            Theme::Names => &["names", "name", "nomi", "nome"],
            Theme::Colors => &["colors", "color", "colours", "colour", "colori", "colore"],
        }
    }

    /// The theme that has this [folded name](folded_name).
    pub(super) fn spelled(name: &[u8]) -> Option<Theme> {
        Theme::all().find(|theme| theme.spellings().iter().any(|spelling| spelling.as_bytes() == name))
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

/// A theme that is not one of the box's four: *frutta*, *mestieri*, *nazioni*, *piante*, or your own.
///
/// It is only a name, in lower case, and is that string in JSON. Its words are in a [`Lexicon`](crate::Lexicon).
///
/// ```
/// use batamo::{Card, NamedTheme};
///
/// assert_eq!(NamedTheme::new("Strumenti  musicali")?.name(), "strumenti musicali");
/// assert_eq!("frutta".parse(), Ok(Card::Named(NamedTheme::new("frutta")?)));
/// assert_eq!(NamedTheme::new("Animali").unwrap_err().code(), "reserved_theme_name");
/// # Ok::<(), batamo::ThemeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Aligned, so that a card is copied in words and its letter does not share a byte with a name.
#[repr(align(8))]
pub struct NamedTheme {
    /// UTF-8, padded with zeros.
    bytes: [u8; NamedTheme::MAX_NAME_BYTES],
}

impl NamedTheme {
    /// The longest name, in bytes of UTF-8.
    pub const MAX_NAME_BYTES: usize = 40;

    /// The theme of this name, whatever its case and spacing.
    ///
    /// # Errors
    /// The name is blank or too long, has a control character, or reads as a letter or one of the box's themes.
    pub fn new(name: &str) -> Result<NamedTheme, ThemeError> {
        if name.len() > MAX_TEXT_BYTES {
            return Err(ThemeError::new(name, NameProblem::TooLong));
        }
        let lower_case = name.to_lowercase();
        let name: String = lower_case.chars().filter(|&character| !is_invisible(character)).nfc().collect();
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let problem = if name.len() > NamedTheme::MAX_NAME_BYTES {
            NameProblem::TooLong
        } else if name.contains(char::is_control) || !name.contains(char::is_alphanumeric) {
            NameProblem::NotText
        } else if is_reserved(&name) {
            NameProblem::Reserved
        } else {
            return Ok(NamedTheme::of_checked(&name));
        };
        Err(ThemeError::new(&name, problem))
    }

    fn of_checked(name: &str) -> NamedTheme {
        let mut bytes = [0; NamedTheme::MAX_NAME_BYTES];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        NamedTheme { bytes }
    }

    /// Those that the bundled lexicon has. They are not in the standard deck.
    pub fn bundled() -> impl Iterator<Item = NamedTheme> + Clone {
        BUNDLED_THEMES.iter().map(|theme| NamedTheme::of_checked(theme.name))
    }

    /// The one of `themes` that has this name, with these accents or else however they are typed.
    pub fn among(self, mut themes: impl Iterator<Item = NamedTheme> + Clone) -> Option<NamedTheme> {
        let same = themes.clone().find(|&theme| theme == self);
        same.or_else(|| themes.find(|theme| unaccented(theme.name()).eq(unaccented(self.name()))))
    }

    /// The name. Your own are a user's text: escape them in a page.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default().trim_end_matches('\0')
    }

    /// Its row, if it comes with the library.
    pub(crate) fn as_bundled(&self) -> Option<&'static BundledTheme> {
        BUNDLED_THEMES.iter().find(|theme| theme.name == self.name())
    }

    pub(crate) fn is_bundled(&self) -> bool {
        self.as_bundled().is_some()
    }

    /// Whether its words are names, unless a user says otherwise.
    #[cfg(feature = "builder")]
    pub(crate) fn holds_proper_nouns(&self) -> bool {
        self.as_bundled().is_some_and(|theme| theme.holds_proper_nouns)
    }
}

/// A name made only of the box's cards, such as "a b", could not be told from them.
fn is_reserved(name: &str) -> bool {
    let is_card = |part| folded_name(part).is_some_and(|name| name.len() == 1 || Theme::spelled(&name).is_some());
    ORDINARY_WORDS.contains(&name) || split_cards(name).all(is_card)
}

/// The name of one of the box's cards in `a` to `z`. A last apostrophe stands for an accent.
pub(super) fn folded_name(text: &str) -> Option<Vec<u8>> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    let mut name = Vec::new();
    for character in text.trim().trim_end_matches(['\'', '’']).chars() {
        name.extend(fold_char(character)?.letters());
    }
    Some(name)
}

pub(crate) fn split_cards(cards: &str) -> impl Iterator<Item = &str> + Clone {
    cards.split(|c: char| c.is_whitespace() || c == ',').filter(|card| !card.is_empty())
}

/// A name without its accents and commas. An apostrophe may stand for an accent, so it goes too.
fn unaccented(name: &str) -> impl Iterator<Item = char> {
    let plain = |character: char| {
        let folded = fold_char(character);
        let letters = folded.iter().flat_map(|folded| folded.letters()).map(|&letter| char::from(letter));
        letters.chain(folded.is_none().then_some(character)).collect::<ArrayVec<char, 8>>()
    };
    split_cards(name)
        .flat_map(move |part| part.chars().filter(|c| !['\'', '’'].contains(c)).flat_map(plain).chain([' ']))
}

impl fmt::Display for NamedTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for NamedTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("NamedTheme").field(&self.name()).finish()
    }
}

/// Why a text cannot name a theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeError {
    pub(crate) name: String,
    pub(crate) problem: NameProblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameProblem {
    TooLong,
    NotText,
    Reserved,
}

impl ThemeError {
    fn new(name: &str, problem: NameProblem) -> ThemeError {
        ThemeError { name: name.chars().take(NamedTheme::MAX_NAME_BYTES).collect(), problem }
    }

    /// The stable code: `bad_theme_name` or `reserved_theme_name`.
    pub fn code(&self) -> &'static str {
        if self.problem == NameProblem::Reserved { "reserved_theme_name" } else { "bad_theme_name" }
    }
}
