//! Rewrites what schemars generates into the forms that generators of code turn into good types.
//!
//! 1. An object with some keys of its own and a choice of others becomes a choice of whole objects.
//! 2. A choice of constant strings becomes an `enum`.
//! 3. A description keeps its first paragraph, without Rust's links; an integer loses Rust's name for its width.

use serde_json::{Map, Value, json};

const CHOICES: [&str; 2] = ["oneOf", "anyOf"];

pub fn tidy(mut root: Value) -> Value {
    let definitions = root["$defs"].clone();
    visit(&mut root, &definitions);
    root
}

fn visit(value: &mut Value, definitions: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, definitions)),
        Value::Object(schema) => {
            spread_shared_keys(schema, definitions);
            if let Some(Value::String(description)) = schema.get_mut("description") {
                *description = summary(description);
            }
            schema.retain(|key, value| key != "format" || !value.is_string());
            schema.values_mut().for_each(|member| visit(member, definitions));
            gather_constants(schema);
        }
        _ => {}
    }
}

fn choice_of(schema: &Value) -> Option<&Vec<Value>> {
    CHOICES.iter().find_map(|&key| schema.get(key)?.as_array())
}

fn spread_shared_keys(schema: &mut Map<String, Value>, definitions: &Value) {
    let whole = Value::Object(schema.clone());
    if choice_of(&whole).is_some() && has_shared_keys(&whole) {
        schema.retain(|key, _| key == "description");
        schema.insert("oneOf".into(), whole_objects(&whole, definitions).into());
    }
}

fn has_shared_keys(schema: &Value) -> bool {
    choice_of(schema).is_some_and(|choice| schema.get("properties").is_some() || choice.iter().any(has_shared_keys))
}

/// Each object that `schema` can be, with all of its keys.
fn whole_objects(schema: &Value, definitions: &Value) -> Vec<Value> {
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.strip_prefix("#/$defs/")) {
        return whole_objects(&definitions[name], definitions);
    }
    let Some(choice) = choice_of(schema) else { return vec![schema.clone()] };
    let objects = choice.iter().flat_map(|option| whole_objects(option, definitions));
    objects.map(|object| with_keys_of(schema, object)).collect()
}

fn with_keys_of(shared: &Value, mut object: Value) -> Value {
    for (key, schema) in shared["properties"].as_object().into_iter().flatten() {
        object["properties"][key] = schema.clone();
    }
    let required = [&shared["required"], &object["required"]].into_iter().filter_map(Value::as_array).flatten();
    object["required"] = required.cloned().collect();
    object
}

fn gather_constants(schema: &mut Map<String, Value>) {
    let Some(Value::Array(options)) = schema.get("oneOf") else { return };
    let Some(names) = options.iter().map(|option| option["const"].as_str()).collect::<Option<Vec<_>>>() else { return };
    let mut lines: Vec<String> =
        schema.get("description").and_then(Value::as_str).map(str::to_owned).into_iter().collect();
    for (name, option) in names.iter().zip(options) {
        lines.extend(option["description"].as_str().map(|meaning| format!("- `{name}`: {meaning}")));
    }
    if let Value::Object(gathered) = json!({"description": lines.join("\n"), "type": "string", "enum": names}) {
        *schema = gathered;
    }
}

fn summary(rustdoc: &str) -> String {
    let paragraph = rustdoc.split("\n\n").next().unwrap_or_default().replace('\n', " ").replace("[`", "`");
    let mut pieces = paragraph.split("`]");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let after_target = piece.strip_prefix('(').and_then(|target| Some(target.split_once(')')?.1));
        text + "`" + after_target.unwrap_or(piece)
    })
}
