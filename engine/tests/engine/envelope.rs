//! JSON-RPC 2.0 itself.

use serde_json::{Value, json};

use crate::support::{Client, assert_mentions};

#[test]
fn a_reply_has_the_id_of_its_request() {
    for id in [json!(7), json!(-1), json!("a\"b\n"), json!(null), json!(1.5), json!(u64::MAX)] {
        let request = json!({"jsonrpc": "2.0", "id": id, "method": "syllables", "params": {"text": "gatto"}});
        assert_eq!(
            Client::default().send(&request.to_string()),
            Some(json!({"jsonrpc": "2.0", "id": id, "result": 2}))
        );
    }
}

#[test]
fn a_notification_is_run_and_has_no_reply_even_if_it_fails() {
    let mut client = Client::default();
    let list = client.ask("list.new", json!({"words": ["gatto"]}));
    let free = json!({"jsonrpc": "2.0", "method": "free", "params": {"handle": list["list"]}}).to_string();
    assert_eq!(client.send(&free), None);
    client.fails("unknown_handle", "list.words", list);
    assert_eq!(client.send(&free), None);
}

#[test]
fn what_is_no_request_gets_the_standard_error() {
    let cases = [
        ("", -32700, json!(null)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "version""#, -32700, json!(null)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "version"} {}"#, -32700, json!(null)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "\ud800"}"#, -32700, json!(null)),
        ("7", -32600, json!(null)),
        ("[]", -32600, json!(null)),
        ("{}", -32600, json!(null)),
        (r#"{"id": 1, "method": "version"}"#, -32600, json!(1)),
        (r#"{"jsonrpc": "1.0", "id": 1, "method": "version"}"#, -32600, json!(1)),
        (r#"{"jsonrpc": "2.0", "method": 1}"#, -32600, json!(null)),
        (r#"{"jsonrpc": "2.0", "id": [], "method": "version"}"#, -32600, json!(null)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "dance"}"#, -32601, json!(1)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "dance", "params": ["tango"]}"#, -32601, json!(1)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "check", "params": "gatto"}"#, -32600, json!(1)),
        (r#"{"jsonrpc": "2.0", "method": "version", "params": 7}"#, -32600, json!(null)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "check"}"#, -32602, json!(1)),
        (r#"{"jsonrpc": "2.0", "id": 1, "method": "check", "params": ["gatto"]}"#, -32602, json!(1)),
    ];
    for (request, number, id) in cases {
        let reply = Client::default().send(request).unwrap();
        assert_eq!((&reply["error"]["code"], reply.get("id")), (&json!(number), Some(&id)), "{request}");
        assert_eq!(reply.get("result"), None);
    }
}

#[test]
fn a_batch_is_answered_in_order_without_its_notifications() {
    let notification = json!({"jsonrpc": "2.0", "method": "version"});
    let batch = json!([
        {"jsonrpc": "2.0", "id": "a", "method": "syllables", "params": {"text": "gru"}},
        notification,
        7,
        {"jsonrpc": "2.0", "id": "b", "method": "version", "params": []},
    ]);
    let mut client = Client::default();
    let Some(Value::Array(replies)) = client.send(&batch.to_string()) else { panic!("no array") };
    assert_eq!(replies.iter().map(|reply| reply["id"].clone()).collect::<Value>(), json!(["a", null, "b"]));
    assert_eq!(replies[1]["error"]["code"], -32600);
    assert_eq!(replies[2]["result"]["protocol"], 1);
    assert_eq!(client.send(&json!([notification, notification]).to_string()), None);
}

#[test]
fn an_error_of_the_library_has_its_code_and_both_languages() {
    let error = Client::default().fails("unknown_card", "solve", json!({"cards": "animli G"}));
    assert_eq!(error["code"], -32000);
    assert_mentions(&error["message"], "is not a card");
    assert_mentions(&error["data"]["italian"], "non è una carta");
}

#[test]
fn a_wrong_argument_is_named() {
    let cases = [
        ("check", json!({"txet": "gatto"}), "\"txet\": this method takes text, lexicon, cards"),
        ("check", json!({"cards": "G"}), "missing field `text`"),
        ("check", json!({"text": 7}), "text: invalid type"),
        ("check", json!({"text": "gatto", "cards": [7]}), "cards: expected"),
        ("check", json!({"text": "gatto", "all": true, "starts_with": true}), "all: "),
        ("solve", json!({"order": "best"}), "order: unknown variant `best`"),
        ("answers", json!({"limit": -1}), "limit: "),
        ("version", json!({"a": 1}), "takes none"),
        ("game.new", json!({"players": 2, "seed": -1}), "seed: "),
        ("game.new", json!({"players": 2, "seed": 1, "rules": {"short": true}}), "rules: short"),
        ("game.new", json!({"seed": 1}), "either players or hands"),
        ("lexicon.open", json!({"bytes": "*"}), "base64"),
    ];
    for (method, params, cause) in cases {
        assert_mentions(&Client::default().fails("invalid_argument", method, params)["message"], cause);
    }
}

#[test]
fn null_is_a_missing_key_and_a_whole_double_is_an_integer() {
    let mut client = Client::default();
    let answers = client.ask("answers", json!({"cards": "G", "limit": 2.0, "order": null, "excluding": null}));
    assert_eq!(answers.as_array().unwrap().len(), 2);
    client.fails("invalid_argument", "answers", json!({"limit": 2.5}));
    client.fails("invalid_argument", "game.new", json!({"players": 2, "seed": 1e17}));
}

#[test]
fn null_is_a_missing_key_at_any_depth() {
    let mut client = Client::default();
    let players = json!([{"name": "Ada", "bot": null}, {"name": "Leo"}]);
    let plain = client.ask("match.new", json!({"players": players, "seed": 1, "now": 0}));
    let (rules, options) = (json!({"deck": null, "one_try": null}), json!({"card_ms": null, "stand_in": null}));
    let nulls =
        client.ask("match.new", json!({"players": players, "seed": 1, "now": 0, "rules": rules, "options": options}));
    let [expected, setup] = [plain, nulls].map(|kept| client.ask("match.setup", json!({"match": kept["match"]})));
    assert_eq!(setup, expected);

    let claim = json!({"type": "claim", "round": 1, "seat": 0, "words": ["gatto"], "spoken": null});
    client.fails("round_not_started", "match.apply", json!({"match": 1, "input": claim, "now": 0}));
}

#[test]
fn the_fraction_of_a_millisecond_is_dropped() {
    let mut client = Client::default();
    let (players, options) = (json!([{"name": "Ada"}, {"name": "Leo"}]), json!({"turn_after_ms": 100}));
    let kept = client.ask("match.new", json!({"players": players, "options": options, "seed": 1, "now": 16.67}));
    assert_eq!(kept["deadline"], 116);
    assert_eq!(client.ask("match.tick", json!({"match": 1, "now": 115.99}))["events"], json!([]));
    assert_eq!(client.ask("match.tick", json!({"match": 1, "now": 116.01}))["events"][0]["type"], "round_started");
    for now in [json!(-0.5), json!(1e30), json!("7")] {
        assert_mentions(
            &client.fails("invalid_argument", "match.tick", json!({"match": 1, "now": now}))["message"],
            "now: ",
        );
    }
}

#[test]
fn a_handle_has_one_kind_and_is_never_given_again() {
    let mut client = Client::default();
    let first = client.ask("builder.new", json!({}))["builder"].clone();
    assert_mentions(&client.fails("unknown_handle", "game.view", json!({"game": first}))["message"], "no game");
    client.ask("free", json!({"handle": first}));
    client.fails("unknown_handle", "free", json!({"handle": first}));
    assert_ne!(client.ask("builder.new", json!({}))["builder"], first);
    client.fails("unknown_handle", "builder.build", json!({"builder": first}));
    client.fails("unknown_handle", "check", json!({"text": "gatto", "lexicon": 0}));
}
