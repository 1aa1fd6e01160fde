//! Plain data, put into words for a player. These need no engine, so that a binding without one can share them.

use batamo::game::{Bot, Event, Hint, MatchEvent, Mistake, Outcome};
use batamo::{Card, Language, Lexicon};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::json;
use crate::limits::{Limits, WORDED_ITEMS};

/// A sentence about a refused verdict, a mistake, a hint or an outcome, given in JSON.
///
/// # Errors
/// The subject is none of those.
pub fn explain(subject: &str, language: Language) -> Result<String> {
    explain_value(json::parse(subject, &Limits::NONE)?, language)
}

/// An event of a game or of a match, given in JSON, as a sentence in which the seat `listener` is "you".
///
/// # Errors
/// It is not an event.
pub fn narrate(event: &str, language: Language, names: &[String], listener: Option<usize>) -> Result<String> {
    narrate_value(json::parse(event, &Limits::NONE)?, language, names, listener)
}

/// The name to show a player for a card or a bot's level.
///
/// # Errors
/// `unknown_card`: it is neither.
pub fn display_name(subject: &str, language: Language) -> Result<String> {
    match subject.parse::<Bot>() {
        Ok(bot) => Ok(bot.name(language).to_owned()),
        Err(_) => Ok(subject.parse::<Card>()?.name(language)),
    }
}

/// As [`display_name`], and knows the lexicon's own themes by their plain names.
pub(crate) fn display_name_in(lexicon: &Lexicon, subject: &str, language: Language) -> Result<String> {
    display_name(subject, language).or_else(|_| Ok(lexicon.card(subject)?.name(language)))
}

pub(crate) fn explain_value(subject: Value, language: Language) -> Result<String> {
    check_size(&subject)?;
    if subject.get("reason").is_some() {
        Ok(json::read::<Mistake>("subject", subject)?.message(language))
    } else if subject.get("ending").is_some() {
        Ok(json::read::<Outcome>("subject", subject)?.ending().message(language))
    } else if subject.get("type").is_some() {
        Ok(json::read::<Hint>("subject", subject)?.message(language))
    } else {
        Err(Error::invalid_argument("subject: expected a refusal, a mistake, a hint or an outcome"))
    }
}

pub(crate) fn narrate_value(
    event: Value,
    language: Language,
    names: &[String],
    listener: Option<usize>,
) -> Result<String> {
    check_size(&event)?;
    // A match's event has the keys of a game's, and more to say with the others, so it is tried first.
    match json::read::<MatchEvent>("event", event.clone()) {
        Ok(event) => Ok(event.message(language, names, listener)),
        Err(error) => Ok(json::read::<Event>("event", event).or(Err(error))?.message(language, names, listener)),
    }
}

/// These types are told apart by their tags, so serde copies a value several times over to read one.
fn check_size(value: &Value) -> Result<()> {
    fn items(value: &Value) -> usize {
        match value {
            Value::Array(all) => all.len() + all.iter().map(items).sum::<usize>(),
            Value::Object(all) => all.len() + all.values().map(items).sum::<usize>(),
            _ => 0,
        }
    }

    if items(value) > WORDED_ITEMS { Err(Error::too_large("items to put into words", WORDED_ITEMS)) } else { Ok(()) }
}
