//! The `batamo` command, run as a user runs it.

mod check;
mod solve;
mod streams;
mod suggest;
mod support;
