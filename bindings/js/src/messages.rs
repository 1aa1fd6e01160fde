//! Plain data, put into words for a player.

use batamo::game::{Bot, Event, Hint, Mistake, Outcome};
use batamo::{Card, Language};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::failure::{Result, invalid_argument};
use crate::{json, query};

#[derive(Deserialize)]
struct Request<T> {
    subject: T,
    language: Language,
}

#[wasm_bindgen]
pub fn describe(request: &str) -> Result<String> {
    let Request::<Value> { subject, language } = json::read(request)?;
    Ok(query::challenge(subject, false)?.describe(language))
}

#[wasm_bindgen]
pub fn explain(request: &str) -> Result<String> {
    let Request::<Value> { subject, language } = json::read(request)?;
    if subject.get("reason").is_some() {
        Ok(json::from_value::<Mistake>(subject)?.message(language))
    } else if subject.get("ending").is_some() {
        Ok(json::from_value::<Outcome>(subject)?.ending().message(language))
    } else if subject.get("type").is_some() {
        Ok(json::from_value::<Hint>(subject)?.message(language))
    } else {
        Err(invalid_argument("expected a refusal, a mistake, a hint or an outcome"))
    }
}

#[derive(Deserialize)]
struct Narration {
    event: Event,
    #[serde(default)]
    language: Language,
    #[serde(default)]
    names: Vec<String>,
    listener: Option<usize>,
}

#[wasm_bindgen]
pub fn narrate(narration: &str) -> Result<String> {
    let Narration { event, language, names, listener } = json::read(narration)?;
    Ok(event.message(language, &names, listener))
}

#[wasm_bindgen]
pub fn display_name(request: &str) -> Result<String> {
    let Request::<String> { subject, language } = json::read(request)?;
    if let Ok(bot) = subject.parse::<Bot>() {
        return Ok(bot.name(language).to_owned());
    }
    Ok(subject.parse::<Card>()?.name(language))
}
