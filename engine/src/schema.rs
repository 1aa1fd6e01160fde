//! Generates the protocol's JSON Schema.

mod tidy;

use serde_json::Value;

use crate::catalogue::Catalogue;
use crate::methods;

/// The schema, as in `schema.json`.
pub fn generate() -> Value {
    let mut catalogue = Catalogue::new();
    methods::describe(&mut catalogue);
    tidy::tidy(catalogue.into_schema())
}
