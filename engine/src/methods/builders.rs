//! Builders of whole lexicons.

use std::mem::take;

use batamo::{Card, Destination, LexiconBuilder, NamedTheme, ParseCardError, WordList};
use serde::{Deserialize, Serialize};

use super::lexicons::{self, InTheme, Index, LexiconHandle};
use crate::context::Context;
use crate::error::Result;
use crate::handles::{Handle, Object};
use crate::json::{Json, reply};
use crate::keys::{NewTheme, Text, Words, existing_theme};

#[derive(Default)]
struct Builder {
    words: LexiconBuilder,
    /// Those added so far, so that a mistyped name makes no new theme.
    themes: Vec<Card>,
}

impl Object for Builder {
    const KIND: &'static str = "builder";
}

impl Builder {
    fn card(&self, name: &str) -> std::result::Result<Card, ParseCardError> {
        let added = NamedTheme::new(name).ok().map(Card::Named).filter(|card| self.themes.contains(card));
        added.map_or_else(|| name.parse(), Ok)
    }

    fn add(&mut self, destination: Destination, list: &WordList) {
        self.themes.extend(destination.card());
        self.words = take(&mut self.words).add_to(destination, list);
    }
}

/// A builder that the engine keeps.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct BuilderHandle {
    builder: Handle,
}

impl BuilderHandle {
    fn resolve(self, context: &mut Context) -> Result<&mut Builder> {
        context.handles.get_mut(self.builder)
    }
}

pub fn new(context: &mut Context) -> Result<Json<BuilderHandle>> {
    reply(BuilderHandle { builder: context.keep(Builder::default())? })
}

pub fn add(context: &mut Context, builder: BuilderHandle, words: Words, into: InTheme) -> Result<Json<()>> {
    let (list, builder) = (words.resolve(context)?, builder.resolve(context)?);
    builder.add(existing_theme(into.theme.as_deref(), |name| builder.card(name))?, &list);
    reply(())
}

pub fn add_theme(context: &mut Context, builder: BuilderHandle, words: Words, theme: NewTheme) -> Result<Json<()>> {
    let (list, builder) = (words.resolve(context)?, builder.resolve(context)?);
    builder.add(theme.resolve()?, &list);
    reply(())
}

pub fn remove(context: &mut Context, builder: BuilderHandle, words: Words, from: InTheme) -> Result<Json<()>> {
    let (list, builder) = (words.resolve(context)?, builder.resolve(context)?);
    let destination = existing_theme(from.theme.as_deref(), |name| builder.card(name))?;
    builder.words = take(&mut builder.words).remove_from(destination, &list);
    reply(())
}

pub fn credit(context: &mut Context, builder: BuilderHandle, Text { text }: Text) -> Result<Json<()>> {
    let builder = builder.resolve(context)?;
    builder.words = take(&mut builder.words).credit(&text);
    reply(())
}

pub fn build(context: &mut Context, builder: BuilderHandle) -> Result<Json<LexiconHandle>> {
    let index = index_bytes(context, builder)?;
    lexicons::open_bytes(context, &index)
}

pub fn index(context: &mut Context, builder: BuilderHandle) -> Result<Json<Index>> {
    reply(Index::encode(&index_bytes(context, builder)?))
}

pub fn index_bytes(context: &Context, BuilderHandle { builder }: BuilderHandle) -> Result<Vec<u8>> {
    Ok(context.handles.get::<Builder>(builder)?.words.clone().into_bytes()?)
}
