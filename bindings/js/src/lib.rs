//! The WebAssembly half of the npm package. Plain data crosses as the library's JSON; `package/` is the public API.

mod failure;
mod game;
mod json;
mod lexicon;
mod lists;
mod messages;
mod query;
