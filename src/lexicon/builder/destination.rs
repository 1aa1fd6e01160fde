//! Where the words of a list go: among the ordinary words, or into a theme of either kind.

use crate::lexicon::descriptor::MAX_SINGULAR_BYTES;
use crate::{Card, NamedTheme, Theme};

/// The part of a lexicon that words go into, or come out of.
///
/// It converts from a [`Theme`], a [`NamedTheme`] and a [`ThemeDefinition`], so that one call serves them all.
///
/// ```
/// use batamo::{Destination, Lexicon, WordList};
///
/// let (mut lexicon, list) = (Lexicon::italian().clone(), WordList::from_words(["gruffalò"])?);
/// for card in lexicon.cards("animali frutta")? {
///     lexicon = lexicon.with_words_in(Destination::of_card(card).unwrap(), &list)?;
/// }
/// assert!(lexicon.check("gruffalò", &"frutta G".parse()?).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// The words of no theme. A word that is removed from them is removed from every theme too.
    Ordinary,
    /// One of the box's themes.
    Theme(Theme),
    /// Any other theme. Adding words to it creates it, if need be.
    Named(ThemeDefinition),
}

impl Destination {
    /// The theme that `card` shows, or `None` for a letter.
    pub fn of_card(card: Card) -> Option<Destination> {
        match card {
            Card::Letter(_) => None,
            Card::Theme(theme) => Some(theme.into()),
            Card::Named(theme) => Some(theme.into()),
        }
    }

    /// The card of its theme, or `None` for the ordinary words.
    pub fn card(&self) -> Option<Card> {
        match self {
            Destination::Ordinary => None,
            Destination::Theme(theme) => Some(Card::Theme(*theme)),
            Destination::Named(definition) => Some(Card::Named(definition.theme)),
        }
    }
}

impl From<Theme> for Destination {
    fn from(theme: Theme) -> Destination {
        Destination::Theme(theme)
    }
}

impl From<Option<Theme>> for Destination {
    fn from(theme: Option<Theme>) -> Destination {
        theme.map_or(Destination::Ordinary, Destination::Theme)
    }
}

impl From<NamedTheme> for Destination {
    fn from(theme: NamedTheme) -> Destination {
        Destination::Named(ThemeDefinition::new(theme))
    }
}

impl From<ThemeDefinition> for Destination {
    fn from(definition: ThemeDefinition) -> Destination {
        Destination::Named(definition)
    }
}

/// A named theme, for [`Lexicon::with_theme`](crate::Lexicon::with_theme) and
/// [`LexiconBuilder::add_theme`](crate::LexiconBuilder::add_theme).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ThemeDefinition {
    pub(crate) theme: NamedTheme,
    pub(super) singular: Option<String>,
    pub(crate) holds_proper_nouns: bool,
}

impl ThemeDefinition {
    /// A theme of common nouns, unless it is a bundled theme of proper ones.
    pub fn new(theme: NamedTheme) -> ThemeDefinition {
        ThemeDefinition { theme, singular: None, holds_proper_nouns: theme.holds_proper_nouns() }
    }

    /// One of the theme, in Italian and with its article, so that a refusal can say *Qui serve uno strumento*.
    ///
    /// One of more than 200 bytes is an error when the theme is built.
    pub fn singular(self, singular: &str) -> ThemeDefinition {
        let words = singular.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        // That many words are past the limit already.
        let singular = words.take(MAX_SINGULAR_BYTES).collect::<Vec<_>>().join(" ");
        ThemeDefinition { singular: Some(singular).filter(|singular| !singular.is_empty()), ..self }
    }

    /// Whether its words are names, as rivers are: they get a capital, keep their article and do not inflect.
    ///
    /// A theme that the lexicon has already stays what it is.
    pub fn proper_nouns(self, holds_proper_nouns: bool) -> ThemeDefinition {
        ThemeDefinition { holds_proper_nouns, ..self }
    }
}
