//! The groups of keys that several methods share. Their comments are the schema's descriptions.

mod cards;
mod filter;
mod setup;
mod table;
mod words;

use batamo::{Language, Lexicon};
use serde::Deserialize;

pub use cards::Cards;
pub use filter::{Filter, Ordering};
pub use setup::{Deal, Dealing, Hands, read_rules};
pub use table::Table;
pub use words::{NewTheme, Words, existing_theme, intended_theme};

use crate::context::Context;
use crate::error::Result;
use crate::handles::Handle;

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Text {
    pub text: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Saved {
    /// The text of a save, as it was given.
    pub save: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct InLanguage {
    /// The language of messages; by default the engine's.
    language: Option<Language>,
}

impl InLanguage {
    pub fn resolve(self, context: &Context) -> Language {
        self.language.unwrap_or(context.language)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct InLexicon {
    /// By default the engine's.
    lexicon: Option<Handle>,
}

impl InLexicon {
    pub fn resolve(self, context: &Context) -> Result<&Lexicon> {
        context.lexicon(self.lexicon)
    }
}
