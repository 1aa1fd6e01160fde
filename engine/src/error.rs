//! One error for all of the library's, and the engine's own.

use std::fmt::{self, Display};

use batamo::game::{ActionError, LoadError, ParseBotError, SetupError};
use batamo::{BuildError, ChallengeError, IndexError, Language, ListError, ParseCardError, ThemeError};

/// A parser's message may quote its input at any length.
const MAX_MESSAGE_CHARS: usize = 400;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request failed: a stable code, and a message in each language. Every error of the library converts to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: &'static str,
    english: String,
    italian: Option<String>,
}

impl Error {
    /// The error `invalid_argument`: a value of the wrong type or shape.
    pub fn invalid_argument(cause: impl Display) -> Error {
        Error::for_programmers("invalid_argument", cause.to_string())
    }

    /// The error `internal`, for a panic that was caught.
    pub fn internal() -> Error {
        Error::for_programmers("internal", "the engine met a bug, or a forged index".to_owned())
    }

    pub(crate) fn unreadable(cause: impl Display) -> Error {
        Error::for_programmers("parse_error", cause.to_string())
    }

    pub(crate) fn too_large(what: &str, limit: impl Display) -> Error {
        Error::for_programmers("too_large", format!("the limit is {limit} {what}"))
    }

    /// An error that no player can cause or mend, and so has only English.
    pub(crate) fn for_programmers(code: &'static str, cause: String) -> Error {
        Error { code, english: cause.chars().take(MAX_MESSAGE_CHARS).collect(), italian: None }
    }

    /// The stable code: the library's, or one of the engine's own.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// A sentence that names the cause. The errors that only a programmer can mend are in English in any case.
    pub fn message(&self, language: Language) -> &str {
        self.italian.as_deref().filter(|_| language == Language::Italian).unwrap_or(&self.english)
    }

    /// The JSON-RPC reply to a request that failed before its id could be read.
    pub fn to_reply(&self) -> String {
        crate::rpc::failure(&serde_json::Value::Null, self)
    }
}

/// The English message.
impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl std::error::Error for Error {}

macro_rules! from_the_library {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Error {
                let italian = Some(error.message(Language::Italian));
                Error { code: error.code(), english: error.to_string(), italian }
            }
        }
    )*};
}

from_the_library!(ActionError, BuildError, ChallengeError, IndexError, ListError, LoadError, SetupError, ThemeError);

impl From<ParseCardError> for Error {
    fn from(error: ParseCardError) -> Error {
        ChallengeError::from(error).into()
    }
}

impl From<ParseBotError> for Error {
    fn from(error: ParseBotError) -> Error {
        Error::for_programmers(error.code(), error.to_string())
    }
}
