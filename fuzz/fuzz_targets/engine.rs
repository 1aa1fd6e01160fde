//! Any lines are a session with an engine: each reply is JSON, nothing panics, and an error changes nothing.
//!
//! Changing bytes nearly always breaks the JSON, so half of the mutations change one value of one request instead.

#![no_main]

use batamo_engine::Engine;
use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};

/// The seeds make no more objects than this.
const HANDLES_WATCHED: u32 = 4;
/// More would only spend the fuzzer's time.
const MOST_GAMES: u64 = 3;

fuzz_target!(|session: &[u8]| {
    let mut engine = Engine::new();
    let mut state = saves(&mut engine);
    for request in session.split(|&byte| byte == b'\n').filter(|request| !is_slow(request)) {
        let reply = engine.respond_to_bytes(request).map(|reply| serde_json::from_str::<Value>(&reply).unwrap());
        let before = std::mem::replace(&mut state, saves(&mut engine));
        if reply.is_some_and(|reply| reply.get("error").is_some()) {
            assert_eq!(state, before);
        }
    }
});

/// How many objects there are, and the first games and matches.
fn saves(engine: &mut Engine) -> Vec<String> {
    let mut saves = vec![format!("{engine:?}")];
    for handle in 1..=HANDLES_WATCHED {
        saves.extend(engine.call("game.save", &format!(r#"{{"game":{handle}}}"#)));
        saves.extend(engine.call("match.save", &format!(r#"{{"match":{handle}}}"#)));
    }
    saves
}

/// Whether it asks for a long simulation.
fn is_slow(request: &[u8]) -> bool {
    let request: Value = serde_json::from_slice(request).unwrap_or_default();
    let mut requests = request.as_array().map_or(std::slice::from_ref(&request), Vec::as_slice).iter();
    requests.any(|request| request["params"]["games"].as_f64().is_some_and(|games| games > MOST_GAMES as f64))
}

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = Rng::with_seed(seed.into());
    let mutated = rng.bool().then(|| with_a_value_changed(&data[..size], &mut rng)).flatten();
    match mutated.filter(|session| session.len() <= max_size) {
        Some(session) => {
            data[..session.len()].copy_from_slice(session.as_bytes());
            session.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});

fn with_a_value_changed(session: &[u8], rng: &mut Rng) -> Option<String> {
    let lines = session.split(|&byte| byte == b'\n');
    let mut requests: Vec<Value> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
    let value = match rng.u8(..4) {
        0 => rng.choice([json!(null), json!(true), json!(false), json!(""), json!([]), json!({}), json!(-1)])?,
        1 => json!(rng.choice([0, 1, 2, 3, 4, 5, 1000, u64::from(u32::MAX), u64::MAX - 1, u64::MAX])?),
        _ => some_part(&mut rng.choice(&requests)?.clone(), rng).take(),
    };
    *some_part(rng.choice(&mut requests)?.get_mut("params")?, rng) = value;
    Some(requests.iter().map(Value::to_string).collect::<Vec<_>>().join("\n"))
}

/// Walks down at random, and usually as far as a leaf.
fn some_part<'a>(value: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let parts = value.as_array().map(Vec::len).or(value.as_object().map(|members| members.len())).unwrap_or(0);
    if parts == 0 || rng.u8(..8) == 0 {
        return value;
    }
    let part = match value {
        Value::Array(items) => rng.choice(items),
        members => members.as_object_mut().and_then(|members| rng.choice(members.values_mut())),
    };
    some_part(part.expect("it has parts"), rng)
}
