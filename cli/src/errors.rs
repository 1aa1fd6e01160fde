//! Why a command stopped.

use std::{fmt, io};

use batamo::CodedError;

use crate::messages::language;

/// Any error of the library converts to this, in the user's language.
pub enum Error {
    /// What went wrong, for the user to read. The exit status is 2.
    Message(String),
    /// Whoever reads the output has all that they want, as with `| head`.
    ReaderLeft,
}

impl Error {
    /// The system's errors have only English.
    pub fn io(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Error::ReaderLeft,
            _ => Error::Message(error.to_string()),
        }
    }

    /// `error` after the file or the flag that it comes from.
    pub fn about(subject: impl fmt::Display, error: impl Into<Error>) -> Error {
        Error::Message(format!("{subject}: {}", error.into()))
    }
}

impl<E: CodedError> From<E> for Error {
    fn from(error: E) -> Error {
        Error::Message(error.message(language()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Message(message) => f.write_str(message),
            Error::ReaderLeft => io::ErrorKind::BrokenPipe.fmt(f),
        }
    }
}
