//! The library's errors as Python's exceptions, each with its stable `code`.

use std::fmt::Display;
use std::io;
use std::path::Path;

use batamo::game::{ActionError, LoadError, ParseBotError, SetupError};
use batamo::{BuildError, ChallengeError, IndexError, Language, ListError, ListErrorKind, ParseCardError, ThemeError};
use batamo_engine::Error;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

mod classes {
    pyo3::import_exception!(batamo._errors, BatamoError);
    pyo3::import_exception!(batamo._errors, ActionError);
}

pub trait Raise {
    fn raise(self) -> PyErr;
}

/// What the exceptions' constructor takes: the message, the code and the message in Italian.
fn parts(error: &Error) -> (String, &'static str, String) {
    (error.to_string(), error.code_for_values(), error.message(Language::Italian).to_owned())
}

fn coded(error: impl Into<Error>) -> PyErr {
    classes::BatamoError::new_err(parts(&error.into()))
}

pub fn invalid_argument(message: impl Display) -> PyErr {
    coded(Error::invalid_argument(message))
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
                coded(self)
            }
        }
    )*};
}

raise_with_code!(ChallengeError, Error, LoadError, ParseBotError, ParseCardError, SetupError, ThemeError);

impl Raise for ActionError {
    fn raise(self) -> PyErr {
        classes::ActionError::new_err(parts(&self.into()))
    }
}

impl Raise for IndexError {
    fn raise(self) -> PyErr {
        match &self {
            IndexError::Io { path, source, .. } => os_error(source, Some(path), &self),
            _ => coded(self),
        }
    }
}

impl Raise for BuildError {
    fn raise(self) -> PyErr {
        match &self {
            BuildError::Io { path, source, .. } => os_error(source, Some(path), &self),
            _ => coded(self),
        }
    }
}

impl Raise for ListError {
    fn raise(self) -> PyErr {
        match self.kind() {
            ListErrorKind::Io { source, .. } => os_error(source, self.path(), &self),
            _ => coded(self),
        }
    }
}
