//! Python's values as Rust's. Whatever the argument, a failure is a `TypeError` or a `BatamoError`.

use std::borrow::Cow;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::errors::invalid_argument;

/// Lets a type be an argument, through a function from `&Bound<PyAny>`.
macro_rules! argument {
    ($([$($generics:tt)*])? $name:ident$(<$parameter:ident>)?, $extract:expr) => {
        impl<'py, $($($generics)*)?> FromPyObject<'_, 'py> for $name$(<$parameter>)? {
            type Error = PyErr;

            fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
                let extract: fn(&Bound<'py, PyAny>) -> PyResult<Self> = $extract;
                extract(&object)
            }
        }
    };
}
pub(crate) use argument;

pub fn wrong_type(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {wanted}, not {}", name.to_string_lossy())),
        Err(error) => error,
    }
}

/// A lone surrogate becomes U+FFFD, which the library refuses like any other symbol.
pub fn text<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    Ok(string(object)?.to_string_lossy())
}

pub fn string<'a, 'py>(object: &'a Bound<'py, PyAny>) -> PyResult<&'a Bound<'py, PyString>> {
    object.cast().map_err(|_| wrong_type("a str", object))
}

/// The first `limit` items of an iterable. A str is refused, since its letters are never the items that were meant.
pub fn items<'py, T>(
    object: &Bound<'py, PyAny>,
    wanted: &str,
    limit: usize,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
    {
        return Err(wrong_type(wanted, object));
    }
    let iterator = object.try_iter().map_err(|error| {
        if error.is_instance_of::<PyTypeError>(object.py()) { wrong_type(wanted, object) } else { error }
    })?;
    // No room is reserved, because an iterable may claim any length.
    let mut items = Vec::new();
    for item in iterator.take(limit) {
        items.push(convert(&item?)?);
    }
    Ok(items)
}

pub struct Text(pub String);
argument!(Text, |object| Ok(Text(text(object)?.into_owned())));

#[derive(Default)]
pub struct Words(pub Vec<String>);
argument!(Words, |object| items(object, "a list of words", usize::MAX, |word| Ok(text(word)?.into_owned())).map(Words));

/// A text, or the first `limit` of the ways in which it was heard.
pub fn transcripts(object: &Bound<'_, PyAny>, limit: usize) -> PyResult<Vec<String>> {
    if object.is_instance_of::<PyString>() {
        return Ok(vec![object.extract::<Text>()?.0]);
    }
    items(object, "a word or a list of words", limit, |word| Ok(word.extract::<Text>()?.0))
}

/// One of an enum's values, by its name in JSON.
#[derive(Default)]
pub struct Choice<T>(pub T);
argument!([T: DeserializeOwned] Choice<T>, |object| {
    T::deserialize(StrDeserializer::<Error>::new(&text(object)?)).map(Choice).map_err(invalid_argument)
});

/// An unsigned integer.
pub struct Natural<T>(pub T);
argument!([T: TryFrom<u64>] Natural<T>, |object| {
    let out_of_range = || invalid_argument(format!("expected an int from 0 to 2**{} - 1", 8 * size_of::<T>()));
    match object.extract::<u64>() {
        Ok(number) => T::try_from(number).map(Natural).map_err(|_| out_of_range()),
        Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => Err(out_of_range()),
        Err(error) => Err(error),
    }
});

/// The given seed, or a random one.
pub fn seed_or_random(py: Python<'_>, seed: Option<Natural<u64>>) -> PyResult<u64> {
    match seed {
        Some(Natural(seed)) => Ok(seed),
        None => py.import("secrets")?.call_method1("randbits", (64,))?.extract(),
    }
}

/// Any bytes-like object.
pub struct Bytes(pub PyBackedBytes);
argument!(Bytes, |object| match object.extract() {
    Ok(bytes) => Ok(Bytes(bytes)),
    Err(_) => Ok(Bytes(PyMemoryView::from(object)?.call_method0("tobytes")?.extract()?)),
});
