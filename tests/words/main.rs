//! The validator, the solver and the bundled dictionaries, through the public API.

#![cfg(all(feature = "bundled", feature = "builder"))]

mod children;
mod dictionaries;
mod index_file;
mod lookup;
mod messages;
mod own_themes;
mod solver;
mod support;
mod top_answers;
mod validator;
