//! Plain data, put into words for a player.

use batamo::game::{Bot, Ending, Hint, Mistake};
use batamo::{Card, Language};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::{json, query};

#[derive(Deserialize)]
struct Request<T> {
    subject: T,
    language: Language,
}

#[wasm_bindgen]
pub fn describe(request: &str) -> Result<String> {
    let Request::<Value> { subject, language } = json::read(request)?;
    Ok(if subject.get("reason").is_some() {
        json::from_value::<Mistake>(subject)?.message(language)
    } else if subject.get("type").is_some() {
        json::from_value::<Hint>(subject)?.message(language)
    } else if let Some(ending) = subject.get("ending") {
        json::from_value::<Ending>(ending.clone())?.message(language)
    } else {
        query::challenge(subject, false)?.describe(language)
    })
}

#[wasm_bindgen]
pub fn display_name(request: &str) -> Result<String> {
    let Request::<String> { subject, language } = json::read(request)?;
    if let Ok(bot) = subject.parse::<Bot>() {
        return Ok(bot.name(language).to_owned());
    }
    Ok(match subject.parse()? {
        Card::Theme(theme) => theme.name(language).to_owned(),
        card => card.to_string(),
    })
}
