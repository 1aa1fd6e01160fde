//! The protocol, as a client sees it.

mod direct;
mod envelope;
mod games;
mod limits;
mod matches;
mod own_words;
mod questions;
#[cfg(feature = "unstable-schema")]
mod schema;
mod support;
