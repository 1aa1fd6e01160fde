//! The methods that give a sentence for a player.

use serde::Deserialize;
use serde_json::Value;

use crate::context::Context;
use crate::error::Result;
use crate::json::{Json, reply};
use crate::keys::{Cards, InLanguage, InLexicon, Table};
use crate::wording;

pub fn describe(context: &mut Context, table: Table, language: InLanguage) -> Result<Json<String>> {
    reply(table.resolve_by(context, Cards::resolve_for_wording)?.1.describe(language.resolve(context)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ToExplain {
    #[cfg_attr(feature = "unstable-schema", schemars(with = "crate::shapes::Explainable"))]
    subject: Value,
}

pub fn explain(context: &mut Context, ToExplain { subject }: ToExplain, language: InLanguage) -> Result<Json<String>> {
    reply(wording::explain_value(subject, language.resolve(context))?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Narration {
    #[cfg_attr(feature = "unstable-schema", schemars(with = "crate::shapes::AnyEvent"))]
    event: Value,
    /// By seat. They are copied as they are, so escape the sentence for a page or a terminal.
    #[serde(default)]
    names: Vec<String>,
    /// The seat that is addressed as "you".
    listener: Option<usize>,
}

pub fn narrate(context: &mut Context, narration: Narration, language: InLanguage) -> Result<Json<String>> {
    let Narration { event, names, listener } = narration;
    reply(wording::narrate_value(event, language.resolve(context), &names, listener)?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ToName {
    /// A card, or a bot's level.
    subject: String,
}

pub fn display_name(
    context: &mut Context,
    ToName { subject }: ToName,
    lexicon: InLexicon,
    language: InLanguage,
) -> Result<Json<String>> {
    reply(wording::display_name_in(lexicon.resolve(context)?, &subject, language.resolve(context))?)
}
