//! Arguments from JSON, and results to it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::{Result, invalid_argument};

/// Goes by way of a `Value`, so that a message names the key and not a column of a text that the caller never saw.
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    from_value(serde_json::from_str(json).map_err(invalid_argument)?)
}

pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(invalid_argument)
}

pub fn write(result: &impl Serialize) -> Result<String> {
    serde_json::to_string(result).map_err(invalid_argument)
}
