//! The library's errors as Python's exceptions, each with its stable `code`.

use std::fmt::Display;
use std::io;
use std::path::Path;

use batamo::game::{ActionError, LoadError, ParseBotError, SetupError};
use batamo::{BuildError, ChallengeError, IndexError, Language, ListError, ListErrorKind, ParseCardError};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// A parser's message may quote its input at any length.
const MAX_MESSAGE_CHARACTERS: usize = 400;

mod classes {
    pyo3::import_exception!(batamo._errors, BatamoError);
    pyo3::import_exception!(batamo._errors, ActionError);
}

pub trait Raise {
    fn raise(self) -> PyErr;
}

fn coded(code: &'static str, message: impl Display) -> PyErr {
    classes::BatamoError::new_err((message.to_string(), code))
}

pub fn invalid_argument(message: impl Display) -> PyErr {
    coded("invalid_argument", message.to_string().chars().take(MAX_MESSAGE_CHARACTERS).collect::<String>())
}

/// What `open` would raise: Python picks the subclass from the error number.
fn os_error(source: &io::Error, path: Option<&Path>, whole: impl Display) -> PyErr {
    Python::attach(|py| {
        let error = match source.raw_os_error() {
            Some(number) => {
                let text = source.to_string().replace(&format!(" (os error {number})"), "");
                // On Windows the number is not an errno, and the fourth argument has Python translate it.
                PyOSError::new_err((number, text, path.map(|path| path.as_os_str().to_owned()), number))
            }
            None => PyOSError::new_err(whole.to_string()),
        };
        error.value(py).setattr("code", "io").err().unwrap_or(error)
    })
}

macro_rules! raise_with_code {
    ($($error:ty),*) => {$(
        impl Raise for $error {
            fn raise(self) -> PyErr {
                coded(self.code(), self)
            }
        }
    )*};
}

raise_with_code!(ChallengeError, LoadError, ParseBotError, SetupError);

impl Raise for ParseCardError {
    fn raise(self) -> PyErr {
        ChallengeError::from(self).raise()
    }
}

impl Raise for ActionError {
    fn raise(self) -> PyErr {
        classes::ActionError::new_err((self.to_string(), self.code(), self.message(Language::Italian)))
    }
}

impl Raise for IndexError {
    fn raise(self) -> PyErr {
        match &self {
            IndexError::Io { path, source, .. } => os_error(source, Some(path), &self),
            _ => coded(self.code(), self),
        }
    }
}

impl Raise for BuildError {
    fn raise(self) -> PyErr {
        match &self {
            BuildError::Io { path, source, .. } => os_error(source, Some(path), &self),
            _ => coded(self.code(), self),
        }
    }
}

impl Raise for ListError {
    fn raise(self) -> PyErr {
        match self.kind() {
            ListErrorKind::Io { source, .. } => os_error(source, self.path(), &self),
            _ => coded(self.code(), self),
        }
    }
}
