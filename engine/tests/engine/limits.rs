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
fn arrays_objects_and_keys() {
    // The envelope has an object and four keys, and these arrays are in another.
    let with_parts = |parts: usize| carrying(&json!(vec![json!([]); parts - 6]).to_string());
    assert_eq!(outcome(&mut Client::default(), &with_parts(limits::REQUEST_PARTS)), Value::Null);
    assert_eq!(outcome(&mut Client::default(), &with_parts(limits::REQUEST_PARTS + 1)), "too_large");
    assert_eq!(outcome(&mut unlimited(), &with_parts(limits::REQUEST_PARTS + 1)), Value::Null);
}

#[test]
fn strings() {
    let with_string = |bytes: usize| carrying(&json!(["a".repeat(bytes)]).to_string());
    assert_eq!(outcome(&mut Client::default(), &with_string(limits::STRING_BYTES)), Value::Null);
    assert_eq!(outcome(&mut Client::default(), &with_string(limits::STRING_BYTES + 1)), "too_large");
    let verdict = Client::default().ask("check", json!({"text": "a".repeat(limits::STRING_BYTES + 1)}));
    assert_eq!(verdict["reason"], "malformed");
}

#[test]
fn items_to_put_into_words() {
    let mistake = |items: usize| json!({"reason": "wrong_initial", "letters": vec!["A"; items - 2]});
    unlimited().ask("explain", json!({"subject": mistake(limits::WORDED_ITEMS)}));
    unlimited().fails("too_large", "explain", json!({"subject": mistake(limits::WORDED_ITEMS + 1)}));
    let event = json!({"type": "word_refused", "seat": 0, "candidate": 0, "mistake": mistake(limits::WORDED_ITEMS)});
    unlimited().fails("too_large", "narrate", json!({"event": event}));
}

#[test]
fn a_reply_with_an_item_for_each_text() {
    let mut client = Client::default();
    let theme = json!({"name": "strumenti", "words": ["arpa"], "singular": "x".repeat(200)});
    let lexicon = client.ask("lexicon.with_theme", theme)["lexicon"].clone();
    let batch = |texts| json!({"lexicon": lexicon, "cards": "strumenti", "texts": vec!["se"; texts]});
    assert_eq!(client.ask("check_batch", batch(1_025)).as_array().unwrap().len(), 1_025);
    assert_eq!(client.ask("check_batch", batch(0)), json!([]));
    client.fails("too_large", "check_batch", batch(limits::REPLY_BYTES / 400));
}

#[test]
fn the_cards_of_all_the_hands() {
    let hands = vec!["A ".repeat(600); 4];
    Client::default().fails("too_many_cards", "game.new", json!({"hands": hands, "seed": 1}));
    // What follows the limit is not even read.
    let hands = [&hands[..], &["no card".to_owned()]].concat();
    Client::default().fails("player_count", "game.new", json!({"hands": hands, "seed": 1}));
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
