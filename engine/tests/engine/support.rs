//! A client that sends whole JSON-RPC requests. With the feature `unstable-schema`, all its traffic is validated.

use batamo_engine::Engine;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Client {
    pub engine: Engine,
}

impl Client {
    /// The reply to any text.
    pub fn send(&mut self, request: &str) -> Option<Value> {
        let reply = self.engine.respond(request)?;
        assert!(!reply.contains('\n'));
        let reply = serde_json::from_str(&reply).unwrap();
        #[cfg(feature = "unstable-schema")]
        crate::schema::assert_valid(request, &reply);
        Some(reply)
    }

    fn reply(&mut self, method: &str, params: Value) -> Value {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        self.send(&request.to_string()).unwrap()
    }

    /// The result of a call that must succeed.
    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let reply = self.reply(method, params);
        reply.get("result").unwrap_or_else(|| panic!("{method}: {reply}")).clone()
    }

    /// The error object of a call that must fail with this stable code.
    #[track_caller]
    pub fn fails(&mut self, code: &str, method: &str, params: Value) -> Value {
        let reply = self.reply(method, params);
        assert_eq!(reply["error"]["data"]["code"], code, "{method}: {reply}");
        reply["error"].clone()
    }

    /// Whether the text wins the cards in a lexicon.
    pub fn wins(&mut self, lexicon: &Value, text: &str, cards: &str) -> bool {
        self.ask("check", json!({"lexicon": lexicon, "text": text, "cards": cards}))["valid"] == true
    }
}

/// The value of one key in each object of an array.
pub fn column<'a>(objects: &'a Value, key: &str) -> Vec<&'a str> {
    objects.as_array().unwrap().iter().map(|object| object[key].as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_mentions(text: &Value, part: &str) {
    assert!(text.as_str().unwrap().contains(part), "{text} lacks {part:?}");
}
