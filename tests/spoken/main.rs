//! Hearing: the answer in a transcript.

#![cfg(all(feature = "bundled", feature = "builder"))]

mod support;
mod utterances;
