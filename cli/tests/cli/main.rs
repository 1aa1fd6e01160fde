//! The `batamo` command, run as a user runs it.

mod bench;
mod check;
mod engine;
mod list;
mod lookup;
mod own_words;
mod play;
mod play_saves;
#[cfg(target_os = "linux")]
mod play_screen;
mod simulate;
mod solve;
mod spoken;
mod streams;
mod suggest;
mod support;
mod themes;
