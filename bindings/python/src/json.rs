//! Plain data crosses as the library's JSON, so that its keys are those of every other language.

use pyo3::exceptions::{PyRecursionError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::arguments::{argument, wrong_type};
use crate::errors::invalid_argument;

/// A result, which reaches Python as dicts and lists.
pub struct Plain<T>(pub T);

impl<'py, T: Serialize> IntoPyObject<'py> for Plain<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        LOADS.import(py, "json", "loads")?.call1((serde_json::to_string(&self.0).map_err(invalid_argument)?,))
    }
}

/// The dataclass of this name in `batamo._records`.
pub fn record_class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("batamo._records")?.getattr(name)
}

/// A result that reaches Python as such a dataclass, whose fields are its JSON keys.
pub fn record<'py>(py: Python<'py>, class: &str, value: impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    let fields = Plain(value).into_pyobject(py)?;
    record_class(py, class)?.call((), Some(fields.cast()?))
}

/// The JSON of an argument, which Python gives as a dict.
pub struct Json(pub String);

argument!(Json, |object| {
    static DUMPS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = object.py();
    if !object.is_instance_of::<PyDict>() {
        return Err(wrong_type("a dict", object));
    }
    let json = DUMPS.import(py, "json", "dumps")?.call1((object,)).map_err(|error| {
        let is_bad_value = error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyRecursionError>(py);
        if is_bad_value { invalid_argument(error.value(py)) } else { error }
    })?;
    json.extract().map(Json)
});

/// Such an argument, as one of the library's types.
#[derive(Default)]
pub struct Dict<T>(pub T);

argument!([T: DeserializeOwned] Dict<T>, |object| {
    // By way of a `Value`, so that a message names the key and not a column of a text that the caller never saw.
    let value: serde_json::Value = serde_json::from_str(&object.extract::<Json>()?.0).map_err(invalid_argument)?;
    serde_path_to_error::deserialize(value).map(Dict).map_err(invalid_argument)
});
