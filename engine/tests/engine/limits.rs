//! Each limit lets its last value through, and refuses the next.

use batamo_engine::{Engine, limits};
use serde_json::{Value, json};

use crate::support::Client;

fn outcome(client: &mut Client, request: &str) -> Value {
    client.send(request).unwrap()["error"]["data"]["code"].clone()
}

fn unlimited() -> Client {
    Client { engine: Engine::new().without_limits() }
}

/// A good request, with JSON in a key that the envelope ignores.
fn carrying(extra: &str) -> String {
    format!(r#"{{"jsonrpc":"2.0","id":1,"method":"version","extra":{extra}}}"#)
}

#[test]
fn bytes() {
    let longest = carrying(&format!("{}0", " ".repeat(limits::REQUEST_BYTES - carrying("0").len())));
    assert_eq!(outcome(&mut Client::default(), &longest), Value::Null);
    assert_eq!(outcome(&mut Client::default(), &format!("{longest} ")), "too_large");
    assert_eq!(outcome(&mut unlimited(), &format!("{longest} ")), Value::Null);
}

#[test]
fn items() {
    let with_items = |items: usize| carrying(&format!("[{}0]", "0,".repeat(items - 5)));
    assert_eq!(outcome(&mut Client::default(), &with_items(limits::REQUEST_ITEMS)), Value::Null);
    assert_eq!(outcome(&mut Client::default(), &with_items(limits::REQUEST_ITEMS + 1)), "too_large");
}

#[test]
fn depth() {
    let nested = |depth: usize| carrying(&("[".repeat(depth - 1) + &"]".repeat(depth - 1)));
    assert_eq!(outcome(&mut Client::default(), &nested(limits::DEPTH)), Value::Null);
    assert_eq!(outcome(&mut Client::default(), &nested(limits::DEPTH + 1)), "too_deep");
    assert_eq!(outcome(&mut unlimited(), &nested(1_000_000)), "too_deep");
    let brackets_in_a_string = json!(format!("\\\"{}", "[".repeat(100)));
    assert_eq!(outcome(&mut Client::default(), &carrying(&brackets_in_a_string.to_string())), Value::Null);
}

#[test]
fn requests_of_a_batch() {
    let batch = |length| json!(vec![json!({"jsonrpc": "2.0", "id": 1, "method": "builder.new"}); length]).to_string();
    let mut client = Client::default();
    assert_eq!(outcome(&mut client, &batch(limits::BATCH_REQUESTS + 1)), "too_large");
    assert_eq!(client.send(&batch(limits::BATCH_REQUESTS)).unwrap()[0]["result"]["builder"], 1);
}

#[test]
fn replies_to_a_batch() {
    let mut client = Client::default();
    let words = vec!["precipitevolissimevolmente"; 40_000];
    let list = client.ask("list.new", json!({"words": words}));
    let request = json!({"jsonrpc": "2.0", "id": 1, "method": "list.words", "params": list});
    let replies = client.engine.respond(&json!(vec![request; 30]).to_string()).unwrap();
    assert!((limits::REQUEST_BYTES..limits::REQUEST_BYTES + (2 << 20)).contains(&replies.len()));
    assert!(replies.contains("too_large"));
}

#[test]
fn handles() {
    let mut client = Client::default();
    for _ in 1..limits::HANDLES {
        client.engine.call("list.new", r#"{"words": []}"#).unwrap();
    }
    let sheet = json!({"text": "Fiumi,Sport\nArno,calcio\nPo,nuoto\n"});
    client.fails("too_many_handles", "list.read_themes", sheet);
    assert_eq!(client.ask("builder.new", json!({}))["builder"], limits::HANDLES);
    client.fails("too_many_handles", "builder.new", json!({}));
    client.ask("free", json!({"handle": 1}));
    client.ask("builder.new", json!({}));
}

#[test]
fn transcripts() {
    let utterance = |length| json!({"transcripts": vec!["gatto"; length]});
    Client::default().ask("hear", utterance(limits::TRANSCRIPTS));
    Client::default().fails("too_large", "hear", utterance(limits::TRANSCRIPTS + 1));
}

#[test]
fn simulated_games() {
    let simulation = |games| json!({"bots": ["child", "child"], "games": games, "seed": 1, "rules": {"max_rounds": 1}});
    Client::default().ask("simulate", simulation(limits::SIMULATED_GAMES));
    Client::default().fails("too_large", "simulate", simulation(limits::SIMULATED_GAMES + 1));
    unlimited().ask("simulate", simulation(limits::SIMULATED_GAMES + 1));
}
