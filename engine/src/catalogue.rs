//! Gathers the schemas of the methods from their signatures.
//!
//! A method's params are the keys of its groups, as serde reads them; its result is its output, as serde writes it. The
//! two differ in which keys are required, so each has its own generator.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::error::ErrorObject;
use crate::params::Method;

/// A request may leave out keys of these that a reply has. The other types go back in as they came out.
const PARTIAL_IN_REQUESTS: [&str; 3] = ["MatchOptions", "Player", "Rules"];

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}

pub(crate) struct Catalogue {
    reading: SchemaGenerator,
    writing: SchemaGenerator,
    methods: BTreeMap<&'static str, Value>,
    /// The definitions of the methods' params.
    params: Map<String, Value>,
}

impl Catalogue {
    pub fn new() -> Catalogue {
        Catalogue {
            reading: SchemaSettings::draft2020_12().for_deserialize().into_generator(),
            writing: SchemaSettings::draft2020_12().for_serialize().into_generator(),
            methods: BTreeMap::new(),
            params: Map::new(),
        }
    }

    pub fn add<G: Groups, Output: JsonSchema>(&mut self, name: &'static str, _method: impl Method<G, Output>) {
        let (mut properties, mut required) = (Map::new(), Vec::new());
        for group in G::schemas(&mut self.reading) {
            properties.extend(group["properties"].as_object().cloned().unwrap_or_default());
            required.extend(group["required"].as_array().cloned().unwrap_or_default());
        }
        let params =
            json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false});
        let title = name.split(['.', '_']).map(capitalized).collect::<String>() + "Params";
        self.methods
            .insert(name, json!({"params": reference(&title), "result": self.writing.subschema_for::<Output>()}));
        self.params.insert(title, params);
    }

    /// The schema of every method that was added.
    pub fn into_schema(mut self) -> Value {
        let (request, reply) = (self.request(), self.reply());

        let mut definitions = self.reading.take_definitions(false);
        let written = self.writing.take_definitions(false);
        definitions.extend(written.into_iter().filter(|(name, _)| !PARTIAL_IN_REQUESTS.contains(&name.as_str())));
        definitions.extend(self.params);
        definitions.extend([("Request".to_owned(), request), ("Reply".to_owned(), reply)]);
        json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "Batamo",
            "description": "A request to the Batamo engine, or its reply. `methods` has each method's params and result.",
            "anyOf": [reference("Request"), reference("Reply")],
            "methods": self.methods,
            "$defs": definitions,
        })
    }

    fn request(&self) -> Value {
        let calls = self.methods.iter().map(|(name, method)| {
            let properties = json!({
                "jsonrpc": {"const": "2.0"},
                "id": id(),
                "method": {"const": name},
                "params": method["params"],
            });
            json!({"type": "object", "properties": properties, "required": ["jsonrpc", "method"]})
        });
        let calls: Value = calls.collect();
        json!({"description": "One with no id is a notification, and gets no reply.", "oneOf": calls})
    }

    fn reply(&mut self) -> Value {
        let results: BTreeMap<String, &Value> =
            self.methods.values().map(|method| (method["result"].to_string(), &method["result"])).collect();
        let result = json!({"anyOf": results.into_values().collect::<Vec<_>>()});
        let error = self.writing.subschema_for::<ErrorObject<'_>>().to_value();
        let outcomes = [("result", result), ("error", error)].map(|(key, outcome)| {
            let properties = json!({"jsonrpc": {"const": "2.0"}, "id": id(), key: outcome});
            json!({"type": "object", "properties": properties, "required": ["jsonrpc", "id", key]})
        });
        json!({"oneOf": outcomes})
    }
}

fn id() -> Value {
    json!({"type": ["string", "number", "null"]})
}

fn capitalized(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// The groups of keys that a method takes.
pub(crate) trait Groups {
    fn schemas(generator: &mut SchemaGenerator) -> Vec<Value>;
}

macro_rules! groups {
    ($($Group:ident),*) => {
        impl<$($Group: JsonSchema),*> Groups for ($($Group,)*) {
            #[allow(unused_variables, reason = "a method may take no key")]
            fn schemas(generator: &mut SchemaGenerator) -> Vec<Value> {
                vec![$($Group::json_schema(generator).to_value()),*]
            }
        }
    };
}

groups!();
groups!(A);
groups!(A, B);
groups!(A, B, C);
groups!(A, B, C, D);
