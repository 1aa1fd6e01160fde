//! JSON text in and out.
//!
//! Text is parsed to a [`Value`] first, and typed from there. A message then names a key and not a column, and each
//! type is compiled for one deserializer only, which keeps the WebAssembly small.

use std::marker::PhantomData;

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
    make_whole_numbers_integers(&mut value);
    Ok(value)
}

/// Counts brackets and commas, so that a request past the limits is refused before anything is allocated for it.
fn check_shape(text: &str, limits: &Limits) -> Result<()> {
    let (mut depth, mut items, mut is_in_string) = (0_usize, 0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => drop(bytes.next()),
            _ if is_in_string => {}
            b'[' | b'{' if depth == DEPTH => {
                return Err(Error::too_deep(DEPTH));
            }
            b'[' | b'{' => (depth, items) = (depth + 1, items + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => items += 1,
            _ => {}
        }
    }
    if items > limits.request_items {
        return Err(Error::too_large("items in a request", limits.request_items));
    }
    Ok(())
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

pub fn write(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the library's data is plain, and its keys are strings")
}
