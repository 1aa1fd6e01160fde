//! The protocol, as a client sees it.

mod direct;
mod envelope;
mod games;
mod limits;
mod matches;
mod own_words;
mod questions;
mod support;
