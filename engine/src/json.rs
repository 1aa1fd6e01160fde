//! JSON text in and out.
//!
//! Text is parsed to a [`Value`] first, and typed from there. A message then names a key and not a column, and each
//! type is compiled for one deserializer only, which keeps the WebAssembly small.

use std::marker::PhantomData;

use batamo::JsonShape;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::limits::{DEPTH, Limits};

/// Above this, a double may be the rounding of another whole number.
const MAX_EXACT_DOUBLE: f64 = ((1_u64 << f64::MANTISSA_DIGITS) - 1) as f64;

pub fn parse(text: &str, limits: &Limits) -> Result<Value> {
    limits.check_size(text.as_bytes())?;
    check_shape(text, limits)?;
    let mut value = serde_json::from_str(text).map_err(|cause| Error::unreadable(format_args!("not JSON: {cause}")))?;
    if longest_string(&value) > limits.string_bytes {
        return Err(Error::too_large("MiB in a string", limits.string_bytes >> 20));
    }
    make_whole_numbers_integers(&mut value);
    Ok(value)
}

fn check_shape(text: &str, limits: &Limits) -> Result<()> {
    let shape = JsonShape::of(text);
    if shape.depth > DEPTH {
        Err(Error::too_deep(DEPTH))
    } else if shape.items > limits.request_items {
        Err(Error::too_large("items in a request", limits.request_items))
    } else if shape.containers + shape.keys > limits.request_parts {
        Err(Error::too_large("arrays, objects and keys in a request", limits.request_parts))
    } else {
        Ok(())
    }
}

/// In bytes. The keys that carry a whole file or a player's text are left out.
fn longest_string(value: &Value) -> usize {
    let of_member = |(key, member): (&String, &Value)| match (key.as_str(), member) {
        ("text" | "save" | "bytes", Value::String(_)) => 0,
        _ => longest_string(member).max(key.len()),
    };
    match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(longest_string).max().unwrap_or(0),
        Value::Object(members) => members.iter().map(of_member).max().unwrap_or(0),
        _ => 0,
    }
}

/// Some languages, such as GDScript, read every number as a double, and so send the handle 1 back as `1.0`.
fn make_whole_numbers_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole_numbers_integers),
        Value::Object(members) => members.values_mut().for_each(make_whole_numbers_integers),
        Value::Number(number) => {
            let whole = number.as_f64().filter(|double| double.fract() == 0.0 && double.abs() <= MAX_EXACT_DOUBLE);
            if let Some(whole) = whole {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Types the value of the key `key`.
pub fn read<T: DeserializeOwned>(key: &str, value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|cause| Error::invalid_argument(format_args!("{key}: {cause}")))
}

/// Types some of a request's own keys.
pub fn read_group<T: DeserializeOwned>(keys: Value) -> Result<T> {
    serde_path_to_error::deserialize(keys).map_err(Error::invalid_argument)
}

/// The JSON of a `T`, which may have borrowed from the request. The schema learns each method's result from this type.
pub struct Json<T>(pub String, PhantomData<fn(T)>);

pub fn reply<T: Serialize>(result: T) -> Result<Json<T>> {
    Ok(Json(write(&result), PhantomData))
}

/// An array that is written an item at a time, so that its items are never all in memory.
pub struct ArrayReply {
    json: String,
    most_bytes: usize,
}

impl ArrayReply {
    pub fn new(limits: &Limits) -> ArrayReply {
        ArrayReply { json: "[".to_owned(), most_bytes: limits.reply_bytes }
    }

    pub fn push(&mut self, item: &impl Serialize) -> Result<()> {
        let (comma, item) = (if self.json == "[" { "" } else { "," }, write(item));
        if self.json.len() + comma.len() + item.len() >= self.most_bytes {
            return Err(Error::too_large("MiB in a reply", self.most_bytes >> 20));
        }
        self.json.extend([comma, &item]);
        Ok(())
    }

    pub fn finish<T>(self) -> Result<Json<Vec<T>>> {
        Ok(Json(self.json + "]", PhantomData))
    }
}

pub fn write(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the library's data is plain, and its keys are strings")
}
