//! What an engine has: its themes, rules, credits, version and handles.

use batamo::game::Rules;
use batamo::{Card, Theme};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::context::Context;
use crate::error::Result;
use crate::handles::Handle;
use crate::json::{Json, reply};
use crate::keys::{InLanguage, InLexicon, read_rules};

/// Grows only if the protocol ever breaks. New methods, keys and codes do not change it.
const PROTOCOL: u32 = 1;

/// A theme of a lexicon.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ThemeEntry {
    card: Card,
    /// What to show a player.
    name: String,
}

pub fn themes(context: &mut Context, lexicon: InLexicon, language: InLanguage) -> Result<Json<Vec<ThemeEntry>>> {
    let (lexicon, language) = (lexicon.resolve(context)?, language.resolve(context));
    let cards = Theme::all().map(Card::Theme).chain(lexicon.named_themes().map(Card::Named));
    reply(cards.map(|card| ThemeEntry { card, name: card.name(language) }).collect())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct SomeRules {
    /// By default the leaflet's.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "Option<Rules>"))]
    rules: Option<Value>,
}

pub fn rules(context: &mut Context, SomeRules { rules }: SomeRules, lexicon: InLexicon) -> Result<Json<Rules>> {
    reply(read_rules(rules, lexicon.resolve(context)?)?)
}

/// The credits and licences of the data, which an app must show.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Credits {
    /// Plain text.
    attribution: String,
}

pub fn credits(context: &mut Context, lexicon: InLexicon) -> Result<Json<Credits>> {
    reply(Credits { attribution: lexicon.resolve(context)?.attribution().to_owned() })
}

pub fn fingerprint(context: &mut Context, lexicon: InLexicon) -> Result<Json<String>> {
    reply(lexicon.resolve(context)?.fingerprint())
}

/// The versions of the library and of the protocol.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Version {
    version: &'static str,
    protocol: u32,
}

pub fn version(_: &mut Context) -> Result<Json<Version>> {
    reply(Version { version: env!("CARGO_PKG_VERSION"), protocol: PROTOCOL })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct AnyHandle {
    handle: Handle,
}

pub fn free(context: &mut Context, AnyHandle { handle }: AnyHandle) -> Result<Json<()>> {
    context.handles.free(handle).and_then(reply)
}
