//! Own words, and where they go.

use std::sync::Arc;

use batamo::{Card, Destination, Lexicon, NamedTheme, ParseCardError, Theme, ThemeDefinition, WordList};
use serde::Deserialize;
use serde_json::Value;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::handles::Handle;
use crate::json;

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Words {
    /// The words, or the handle of a list.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "crate::shapes::Words"))]
    words: Value,
}

impl Words {
    pub fn resolve(self, context: &Context) -> Result<Arc<WordList>> {
        if let Some(handle) = self.words.as_u64() {
            return context.handles.get(Handle(handle)).cloned();
        }
        if !self.words.is_array() {
            return Err(Error::invalid_argument("words: expected an array of strings, or the handle of a list"));
        }
        Ok(Arc::new(WordList::from_words(json::read::<Vec<String>>("words", self.words)?)?))
    }
}

/// A theme that exists already, as `read_card` knows them; with none, the ordinary words.
pub fn existing_theme(
    theme: Option<&str>,
    read_card: impl Fn(&str) -> std::result::Result<Card, ParseCardError>,
) -> Result<Destination> {
    let Some(name) = theme else { return Ok(Destination::Ordinary) };
    // A letter fails in the second parse, with the error for what is no theme.
    Destination::of_card(read_card(name)?).map_or_else(|| Ok(name.parse::<Theme>()?.into()), Ok)
}

/// The theme that a list is meant for, which need not exist yet. A name that no theme can have counts as none.
pub fn intended_theme(name: Option<&str>, lexicon: &Lexicon) -> Destination {
    let card = |name| lexicon.card(name).ok().or_else(|| NamedTheme::new(name).ok().map(Card::Named));
    name.and_then(card).and_then(Destination::of_card).unwrap_or(Destination::Ordinary)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct NewTheme {
    /// The theme's name, which is then a card. If there is such a theme already, the words join it.
    pub name: String,
    /// One of the theme, in Italian and with its article: "uno strumento".
    pub singular: Option<String>,
    /// Whether its words are names, as rivers are.
    pub proper_nouns: Option<bool>,
}

impl NewTheme {
    pub fn resolve(self) -> Result<Destination> {
        let theme = match self.name.parse() {
            Ok(Card::Theme(theme)) => return Ok(theme.into()),
            Ok(Card::Named(theme)) => theme,
            _ => NamedTheme::new(&self.name)?,
        };
        let mut definition = ThemeDefinition::new(theme);
        if let Some(singular) = &self.singular {
            definition = definition.singular(singular);
        }
        if let Some(proper_nouns) = self.proper_nouns {
            definition = definition.proper_nouns(proper_nouns);
        }
        Ok(definition.into())
    }
}
