//! Matches: people, bots and time around a game.

use batamo::Lexicon;
use batamo::game::{Input, Match, MatchEvent, MatchOptions, MatchRecord, MatchSave, MatchSetup, MatchView, Player};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use crate::context::Context;
use crate::error::Result;
use crate::handles::{Handle, Object};
use crate::json::{Json, reply};
use crate::keys::{Deal, Dealing, Hands, InLexicon, Saved};

struct Hosting {
    hosted: Match,
    lexicon: Lexicon,
}

impl Object for Hosting {
    const KIND: &'static str = "match";
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct MatchHandle {
    r#match: Handle,
}

impl MatchHandle {
    fn resolve(self, context: &mut Context) -> Result<&mut Hosting> {
        context.handles.get_mut(self.r#match)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Now {
    /// The time in milliseconds, on any clock of the host's. A fraction is dropped.
    #[serde(deserialize_with = "whole_milliseconds")]
    #[cfg_attr(feature = "unstable-schema", schemars(with = "f64", range(min = 0)))]
    now: u64,
}

/// The clocks of game engines and browsers give fractions.
fn whole_milliseconds<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<u64, D::Error> {
    let time = Number::deserialize(deserializer)?;
    let rounded_down = || time.as_f64().filter(|time| (0.0..u64::MAX as f64).contains(time)).map(|time| time as u64);
    time.as_u64().or_else(rounded_down).ok_or_else(|| D::Error::custom("expected milliseconds, from 0 to 2^64"))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Name {
    name: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Taken {
    /// The other players' names, which it must not look like.
    #[serde(default)]
    taken: Vec<String>,
}

pub fn check_name(
    context: &mut Context,
    Name { name }: Name,
    Taken { taken }: Taken,
    lexicon: InLexicon,
) -> Result<Json<String>> {
    reply(Player::check_name_among(lexicon.resolve(context)?, &name, &taken)?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Seating {
    /// From 2 to 4, by seat.
    players: Vec<Player>,
    options: Option<MatchOptions>,
}

/// A match that the engine keeps.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct NewMatch {
    r#match: Handle,
    /// When to call `match.tick`; null if nothing will happen by itself.
    deadline: Option<u64>,
}

fn keep(context: &mut Context, hosted: Match, lexicon: Lexicon) -> Result<NewMatch> {
    Ok(NewMatch { deadline: hosted.deadline(), r#match: context.keep(Hosting { hosted, lexicon })? })
}

pub fn new(
    context: &mut Context,
    seating: Seating,
    hands: Hands,
    dealing: Dealing,
    Now { now }: Now,
) -> Result<Json<NewMatch>> {
    let Deal { lexicon, seed, rules } = dealing.resolve(context)?;
    let mut setup =
        MatchSetup::new(seating.players, seed).with_rules(rules).with_options(seating.options.unwrap_or_default());
    if let Some(hands) = hands.resolve(&lexicon)? {
        setup = setup.with_hands(hands);
    }
    reply(keep(context, Match::new(&lexicon, setup, now)?, lexicon)?)
}

/// A match that was resumed.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct LoadedMatch {
    #[serde(flatten)]
    kept: NewMatch,
    /// Whether it was saved with other dictionaries. Its past rounds stand, but bots and hints may differ.
    lexicon_changed: bool,
}

pub fn load(
    context: &mut Context,
    Saved { save }: Saved,
    lexicon: InLexicon,
    Now { now }: Now,
) -> Result<Json<LoadedMatch>> {
    let (lexicon, save) = (lexicon.resolve(context)?.clone(), MatchSave::from_json(&save)?);
    let lexicon_changed = save.lexicon_fingerprint() != lexicon.fingerprint();
    reply(LoadedMatch { kept: keep(context, save.into_match(&lexicon, now)?, lexicon)?, lexicon_changed })
}

pub fn save(context: &mut Context, handle: MatchHandle) -> Result<Json<String>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(hosted.save(lexicon).to_json())
}

/// What an input or the passing of time brought about.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct MatchStep {
    /// One with `to` is for those seats only.
    events: Vec<MatchEvent>,
    /// When to call `match.tick`; null if nothing will happen by itself.
    deadline: Option<u64>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Sent {
    input: Input,
}

pub fn apply(
    context: &mut Context,
    handle: MatchHandle,
    Sent { input }: Sent,
    Now { now }: Now,
) -> Result<Json<MatchStep>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(MatchStep { events: hosted.apply(lexicon, &input, now)?, deadline: hosted.deadline() })
}

pub fn tick(context: &mut Context, handle: MatchHandle, Now { now }: Now) -> Result<Json<MatchStep>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(MatchStep { events: hosted.tick(lexicon, now), deadline: hosted.deadline() })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Round {
    /// The round that is on, so that a late request cannot touch the next.
    round: u32,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Seat {
    seat: usize,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Award {
    /// Who wins the round.
    seat: usize,
    /// The word to record, if the host knows it.
    word: Option<String>,
}

pub fn award(
    context: &mut Context,
    handle: MatchHandle,
    Round { round }: Round,
    Award { seat, word }: Award,
    Now { now }: Now,
) -> Result<Json<MatchStep>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(MatchStep { events: hosted.award(lexicon, round, seat, word.as_deref(), now)?, deadline: hosted.deadline() })
}

pub fn skip(
    context: &mut Context,
    handle: MatchHandle,
    Round { round }: Round,
    Now { now }: Now,
) -> Result<Json<MatchStep>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(MatchStep { events: hosted.skip(lexicon, round, now)?, deadline: hosted.deadline() })
}

pub fn give_seat(
    context: &mut Context,
    handle: MatchHandle,
    Seat { seat }: Seat,
    Name { name }: Name,
    Now { now }: Now,
) -> Result<Json<MatchStep>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(MatchStep { events: hosted.give_seat(lexicon, seat, &name, now)?, deadline: hosted.deadline() })
}

pub fn record(context: &mut Context, handle: MatchHandle) -> Result<Json<MatchRecord>> {
    let Hosting { hosted, lexicon } = handle.resolve(context)?;
    reply(hosted.record(lexicon))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Viewer {
    /// Whose view it is; by default an onlooker's.
    seat: Option<usize>,
}

pub fn view(context: &mut Context, handle: MatchHandle, Viewer { seat }: Viewer) -> Result<Json<MatchView>> {
    reply(handle.resolve(context)?.hosted.view(seat))
}

pub fn setup(context: &mut Context, handle: MatchHandle) -> Result<Json<MatchSetup>> {
    reply(handle.resolve(context)?.hosted.setup())
}
