//! The library's errors as JavaScript's.

use std::fmt::Display;

use batamo::game::{ActionError, LoadError, ParseBotError, SetupError};
use batamo::{BuildError, ChallengeError, IndexError, Language, ListError, ParseCardError};
use wasm_bindgen::prelude::*;

/// A parser's message may quote its input at any length.
const MAX_MESSAGE_CHARS: usize = 400;

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    pub type BatamoError;

    #[wasm_bindgen(constructor)]
    fn new(code: &str, message: &str, italian_message: Option<String>) -> BatamoError;
}

pub type Result<T> = std::result::Result<T, BatamoError>;

pub fn invalid_argument(cause: impl Display) -> BatamoError {
    let message: String = cause.to_string().chars().take(MAX_MESSAGE_CHARS).collect();
    BatamoError::new("invalid_argument", &message, None)
}

macro_rules! with_their_codes {
    ($($error:ty),*) => {$(
        impl From<$error> for BatamoError {
            fn from(error: $error) -> BatamoError {
                BatamoError::new(error.code(), &error.to_string(), None)
            }
        }
    )*};
}

with_their_codes!(BuildError, ChallengeError, IndexError, ListError, LoadError, ParseBotError, SetupError);

impl From<ParseCardError> for BatamoError {
    fn from(error: ParseCardError) -> BatamoError {
        ChallengeError::from(error).into()
    }
}

impl From<ActionError> for BatamoError {
    fn from(error: ActionError) -> BatamoError {
        BatamoError::new(error.code(), &error.to_string(), Some(error.message(Language::Italian)))
    }
}
