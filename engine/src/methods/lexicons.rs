//! New lexicons: from an index, or from another and some words.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use batamo::{Destination, Lexicon};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::handles::{Handle, Object};
use crate::json::{Json, reply};
use crate::keys::{InLexicon, NewTheme, Words, existing_theme};

impl Object for Lexicon {
    const KIND: &'static str = "lexicon";
}

/// A lexicon that the engine keeps.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct LexiconHandle {
    lexicon: Handle,
}

fn keep(context: &mut Context, lexicon: Lexicon) -> Result<Json<LexiconHandle>> {
    reply(LexiconHandle { lexicon: context.keep(lexicon)? })
}

/// An index file.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Index {
    /// In base64.
    bytes: String,
}

impl Index {
    pub fn encode(bytes: &[u8]) -> Index {
        Index { bytes: STANDARD.encode(bytes) }
    }
}

pub fn decode(base64: &str) -> Result<Vec<u8>> {
    STANDARD.decode(base64).map_err(|cause| Error::invalid_argument(format_args!("bytes: expected base64: {cause}")))
}

pub fn open(context: &mut Context, index: Index) -> Result<Json<LexiconHandle>> {
    open_bytes(context, &decode(&index.bytes)?)
}

pub fn open_bytes(context: &mut Context, index: &[u8]) -> Result<Json<LexiconHandle>> {
    keep(context, Lexicon::from_bytes(index)?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct InTheme {
    /// A theme that exists. With none, words are added as ordinary words, and removed everywhere.
    pub theme: Option<String>,
}

pub fn with_words(context: &mut Context, base: InLexicon, words: Words, into: InTheme) -> Result<Json<LexiconHandle>> {
    let base = base.resolve(context)?.clone();
    let destination = existing_theme(into.theme.as_deref(), |name| base.card(name))?;
    add(context, &base, words, destination)
}

pub fn with_theme(
    context: &mut Context,
    base: InLexicon,
    words: Words,
    theme: NewTheme,
) -> Result<Json<LexiconHandle>> {
    let base = base.resolve(context)?.clone();
    add(context, &base, words, theme.resolve()?)
}

fn add(context: &mut Context, base: &Lexicon, words: Words, destination: Destination) -> Result<Json<LexiconHandle>> {
    let list = words.resolve(context)?;
    keep(context, base.with_words_in(destination, &list)?)
}

pub fn without_words(
    context: &mut Context,
    base: InLexicon,
    words: Words,
    from: InTheme,
) -> Result<Json<LexiconHandle>> {
    let (base, list) = (base.resolve(context)?, words.resolve(context)?);
    let lexicon = base.without_words_in(existing_theme(from.theme.as_deref(), |name| base.card(name))?, &list)?;
    keep(context, lexicon)
}
