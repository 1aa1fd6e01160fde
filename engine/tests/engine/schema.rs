//! `schema.json` is current, and describes all the traffic of these tests.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::{env, fs};

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/schema.json");

struct Validators {
    schemas: Schemas,
    by_pointer: HashMap<String, SchemaIndex>,
}

/// The schema lets a reply have keys that it does not name, since a release may add some. Here those are faults.
fn forbid_other_keys(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(forbid_other_keys),
        Value::Object(members) => {
            members.values_mut().for_each(forbid_other_keys);
            if members.contains_key("properties") {
                members.insert("additionalProperties".into(), false.into());
            }
        }
        _ => {}
    }
}

static VALIDATORS: LazyLock<Validators> = LazyLock::new(|| {
    let mut schema = batamo_engine::schema::generate();
    forbid_other_keys(&mut schema);
    let results = schema["methods"].as_object().unwrap().keys().map(|method| format!("/methods/{method}/result"));
    let pointers: Vec<String> = results.chain(["/$defs/Request".into(), "/$defs/Reply".into()]).collect();
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:batamo", schema).unwrap();
    let mut by_pointer = HashMap::new();
    for pointer in pointers {
        let index = compiler.compile(&format!("urn:batamo#{pointer}"), &mut schemas).unwrap();
        by_pointer.insert(pointer, index);
    }
    Validators { schemas, by_pointer }
});

fn validate(pointer: &str, data: &Value) -> Result<(), String> {
    let validation = VALIDATORS.schemas.validate(data, VALIDATORS.by_pointer[pointer]);
    validation.map_err(|error| format!("{data}\n{error:#}"))
}

/// A reply must fit the schema; if it has a result, that must fit its method, and the request must fit too.
pub fn assert_valid(request: &str, reply: &Value) {
    for reply in reply.as_array().map_or(std::slice::from_ref(reply), Vec::as_slice) {
        validate("/$defs/Reply", reply).unwrap();
    }
    let Some(result) = reply.get("result") else { return };
    let mut request: Value = serde_json::from_str(request).unwrap();
    validate(&format!("/methods/{}/result", request["method"].as_str().unwrap()), result).unwrap();
    // The engine is more lenient than the schema in these two ways.
    request.as_object_mut().unwrap().remove("extra");
    request.get_mut("params").into_iter().for_each(remove_nulls_of_params);
    validate("/$defs/Request", &request).unwrap();
}

/// Only as deep as the keys of `rules`, `options` and `input`: the events that are sent back need theirs.
fn remove_nulls_of_params(params: &mut Value) {
    let remove_nulls =
        |object: &mut Value| _ = object.as_object_mut().map(|keys| keys.retain(|_, value| !value.is_null()));
    remove_nulls(params);
    for key in ["rules", "options", "input"] {
        params.get_mut(key).into_iter().for_each(remove_nulls);
    }
}

#[test]
fn the_committed_schema_is_current() {
    let generated = format!("{:#}\n", batamo_engine::schema::generate());
    if env::var_os("UPDATE_SNAPSHOT").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == generated, "run this test with UPDATE_SNAPSHOT=1");
}

#[test]
fn the_schema_refuses_what_the_engine_never_says_or_takes() {
    let answer = json!({"word": "gru", "syllables": 1, "vocabulary": "basic"});
    assert_eq!(validate("/methods/solve/result", &answer), Ok(()));
    for (key, value) in [("vocabulary", json!("rare")), ("syllables", json!("1")), ("colour", json!(1))] {
        let mut wrong = answer.clone();
        wrong[key] = value;
        assert!(validate("/methods/solve/result", &wrong).is_err(), "{wrong}");
    }
    let refusal = json!({"input": "x", "valid": true, "reason": "vulgar", "message": ""});
    assert!(validate("/methods/check/result", &refusal).is_err());
    assert!(validate("/$defs/Request", &json!({"jsonrpc": "2.0", "method": "check", "params": {}})).is_err());
}

#[test]
fn the_golden_matches_fit_the_schema() {
    let golden = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/matches.json")).unwrap();
    for played in serde_json::from_str::<Vec<Value>>(&golden).unwrap() {
        validate("/methods/match.view/result", &played["view"]).unwrap();
        for step in played["steps"].as_array().unwrap().iter().filter(|step| step["error"].is_null()) {
            validate("/methods/match.tick/result", &json!({"events": step["events"], "deadline": step["deadline"]}))
                .unwrap();
            if !step["input"].is_null() {
                let params = json!({"match": 1, "input": step["input"], "now": step["at"]});
                validate("/$defs/Request", &json!({"jsonrpc": "2.0", "method": "match.apply", "params": params}))
                    .unwrap();
            }
        }
    }
}
