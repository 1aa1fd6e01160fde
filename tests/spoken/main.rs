//! Hearing: the answer in a transcript.

#![cfg(all(feature = "bundled", feature = "builder"))]

mod accuracy;
mod by_sound;
mod measure;
mod support;
mod utterances;
