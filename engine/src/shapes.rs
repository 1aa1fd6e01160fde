//! The keys that take several kinds of value. The methods read them by hand, for the sake of a clear error.

#![allow(dead_code, reason = "the shapes are never built")]

use batamo::game::{Event, Hint, MatchEvent, Mistake, Outcome};
use batamo::{Challenge, Verdict};
use schemars::JsonSchema;

use crate::handles::Handle;

/// "animali G" or ["animali", "G"]: letters and the lexicon's themes, in Italian or English, in any case.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Cards {
    Text(String),
    Each(Vec<String>),
}

/// The face-up cards, or the challenge of an event or a view.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Table {
    Cards(Cards),
    Challenge(Challenge),
}

/// A whole number below 2^64, or its digits as a string.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Seed {
    Number(u64),
    Digits(String),
}

/// Words as a person would type them, or the handle of a list.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Words {
    Each(Vec<String>),
    List(Handle),
}

/// A header, or a number from 1.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Column {
    Header(String),
    Number(u64),
}

/// A verdict that is not valid, a mistake, a hint or an outcome.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Explainable {
    Verdict(Verdict<'static>),
    Mistake(Mistake),
    Hint(Hint),
    Outcome(Outcome),
}

/// An event of a game or of a match.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum AnyEvent {
    Game(Event),
    Match(MatchEvent),
}
