//! The keyword arguments that narrow a table's answers.

use batamo_engine::shared::Filter;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Choice, Natural, Text, Words, text};

pub fn read_filter(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Filter> {
    let mut filter = Filter::default();
    for (keyword, value) in keywords.into_iter().flatten() {
        match &*text(&keyword)? {
            "excluding" => filter.excluding = value.extract::<Words>()?.0,
            "within" => filter.within = value.extract::<Option<Choice<_>>>()?.map(|choice| choice.0),
            "base_forms" => filter.base_forms = value.extract()?,
            "naming_words" => filter.naming_words = value.extract()?,
            "min_letters" => filter.min_letters = bound(&value)?,
            "max_letters" => filter.max_letters = bound(&value)?,
            "min_syllables" => filter.min_syllables = bound(&value)?,
            "max_syllables" => filter.max_syllables = bound(&value)?,
            "containing" => filter.containing = value.extract::<Option<Text>>()?.map(|piece| piece.0),
            other => return Err(PyTypeError::new_err(format!("got an unexpected keyword argument '{other}'"))),
        }
    }
    Ok(filter)
}

fn bound(value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
    Ok(value.extract::<Option<Natural<usize>>>()?.map(|number| number.0))
}
