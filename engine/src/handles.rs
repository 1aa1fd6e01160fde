//! The objects that outlive a request, by number.

use std::any::Any;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// Names a lexicon, list, builder, game or match of one engine. No number is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Handle(pub u64);

pub trait Object: Any + Send + Sync {
    /// What the protocol calls it.
    const KIND: &'static str;
}

#[derive(Default)]
pub struct Handles {
    objects: BTreeMap<Handle, Box<dyn Any + Send + Sync>>,
    given: u64,
}

impl Handles {
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn insert(&mut self, object: impl Object) -> Handle {
        self.given += 1;
        self.objects.insert(Handle(self.given), Box::new(object));
        Handle(self.given)
    }

    pub fn get<T: Object>(&self, handle: Handle) -> Result<&T> {
        self.objects.get(&handle).and_then(|object| object.downcast_ref()).ok_or_else(|| unknown(T::KIND, handle))
    }

    pub fn get_mut<T: Object>(&mut self, handle: Handle) -> Result<&mut T> {
        self.objects.get_mut(&handle).and_then(|object| object.downcast_mut()).ok_or_else(|| unknown(T::KIND, handle))
    }

    pub fn free(&mut self, handle: Handle) -> Result<()> {
        self.objects.remove(&handle).map(drop).ok_or_else(|| unknown("object", handle))
    }
}

fn unknown(kind: &str, Handle(number): Handle) -> Error {
    Error::for_programmers(
        "unknown_handle",
        format!("this engine has no {kind} with the handle {number}, or has freed it"),
    )
}
