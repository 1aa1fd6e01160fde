//! What there is to say of a named theme, its words apart.

use crate::NamedTheme;

/// A named theme, for [`Lexicon::with_theme`](crate::Lexicon::with_theme) and
/// [`LexiconBuilder::add_theme`](crate::LexiconBuilder::add_theme).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ThemeDefinition {
    pub(super) theme: NamedTheme,
    pub(super) singular: Option<String>,
    pub(super) holds_proper_nouns: bool,
}

impl ThemeDefinition {
    /// A theme of common nouns, or of proper ones if it is *nazioni*.
    pub fn new(theme: NamedTheme) -> ThemeDefinition {
        ThemeDefinition { theme, singular: None, holds_proper_nouns: theme.name() == "nazioni" }
    }

    /// One of the theme, in Italian and with its article, so that a refusal can say *Non è uno strumento*.
    pub fn singular(self, singular: &str) -> ThemeDefinition {
        let words = singular.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let singular = words.collect::<Vec<_>>().join(" ");
        ThemeDefinition { singular: Some(singular).filter(|singular| !singular.is_empty()), ..self }
    }

    /// Whether its words are names, as rivers are: they get a capital, keep their article and do not inflect.
    ///
    /// A theme that the lexicon has already stays what it is.
    pub fn proper_nouns(self, holds_proper_nouns: bool) -> ThemeDefinition {
        ThemeDefinition { holds_proper_nouns, ..self }
    }
}
