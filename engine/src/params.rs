//! Hands a request's keys to a method.
//!
//! Methods share groups of keys, such as those of a table. Each group is a struct, and takes the keys that serde says
//! it has; a key that no group takes is an error. `#[serde(flatten)]` could neither do that nor name a wrong key.

use serde::de::{DeserializeOwned, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::{Map, Value};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::json::Json;

pub struct Params {
    remaining: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Params {
    pub fn new(mut params: Value) -> Result<Params> {
        remove_null_keys(&mut params);
        let remaining = match params {
            Value::Object(members) => members,
            Value::Null => Map::new(),
            // Some clients send this for a call with no arguments.
            Value::Array(items) if items.is_empty() => Map::new(),
            _ => return Err(Error::invalid_argument("params: expected an object, with each argument under its name")),
        };
        Ok(Params { remaining, known: Vec::new() })
    }

    /// Takes out the keys of the group `T`.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T> {
        let mut keys: &[&str] = &[];
        let _ = T::deserialize(KeysOf(&mut keys));
        crate::json::read_group(self.take_keys(keys))
    }

    fn take_keys(&mut self, keys: &[&'static str]) -> Value {
        self.known.extend(keys);
        Value::Object(keys.iter().filter_map(|&key| self.remaining.remove_entry(key)).collect())
    }

    pub fn finish(self) -> Result<()> {
        let Some(key) = self.remaining.keys().next() else { return Ok(()) };
        let key: String = key.chars().take(40).collect();
        let known = if self.known.is_empty() { "none".to_owned() } else { self.known.join(", ") };
        Err(Error::invalid_argument(format_args!("unknown key {key:?}: this method takes {known}")))
    }
}

/// Many languages write an unset field as null, so at any depth such a key is as if it were missing.
fn remove_null_keys(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(remove_null_keys),
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(remove_null_keys);
        }
        _ => {}
    }
}

/// A deserializer that only notes the keys of the struct that asks it for data.
struct KeysOf<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for KeysOf<'_> {
    type Error = serde::de::value::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> std::result::Result<V::Value, Self::Error> {
        *self.0 = keys;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _visitor: V) -> std::result::Result<V::Value, Self::Error> {
        Err(serde::de::Error::custom(""))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// A function of an engine and some groups of keys, which gives an `Output`.
pub trait Method<Groups, Output> {
    fn call(self, context: &mut Context, params: Params) -> Result<String>;
}

macro_rules! method_with_groups {
    ($($group:ident: $Group:ident),*) => {
        impl<Function, Output, $($Group: DeserializeOwned),*> Method<($($Group,)*), Output> for Function
        where
            Function: FnOnce(&mut Context, $($Group),*) -> Result<Json<Output>>,
        {
            #[allow(unused_mut, reason = "a method may take no key")]
            fn call(self, context: &mut Context, mut params: Params) -> Result<String> {
                $(let $group = params.take();)*
                // A misspelt key is also a missing one, and the misspelling is the better message.
                params.finish()?;
                Ok(self(context, $($group?),*)?.0)
            }
        }
    };
}

method_with_groups!();
method_with_groups!(first: A);
method_with_groups!(first: A, second: B);
method_with_groups!(first: A, second: B, third: C);
method_with_groups!(first: A, second: B, third: C, fourth: D);
