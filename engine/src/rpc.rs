//! The envelope of JSON-RPC 2.0: ids, notifications, batches and error objects.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::limits::REQUEST_BYTES;
use crate::{json, methods};

pub fn respond(context: &mut Context, text: &str) -> Option<String> {
    match json::parse(text, &context.limits) {
        Ok(Value::Array(requests)) => respond_to_batch(context, requests),
        Ok(request) => respond_to_one(request, |method, params| call_without_unwinding(context, method, params)),
        Err(error) => Some(error.to_reply()),
    }
}

pub fn respond_to_bytes(context: &mut Context, request: &[u8]) -> Option<String> {
    // The size comes first, since a request that was cut at the limit may end inside a character.
    let text = context
        .limits
        .check_size(request)
        .and_then(|()| str::from_utf8(request).map_err(|cause| Error::unreadable(format_args!("not UTF-8: {cause}"))));
    match text {
        // .NET and PowerShell write a byte order mark before the first line.
        Ok(text) => respond(context, text.strip_prefix('\u{feff}').unwrap_or(text)),
        Err(error) => Some(error.to_reply()),
    }
}

fn respond_to_batch(context: &mut Context, requests: Vec<Value>) -> Option<String> {
    if requests.is_empty() {
        return Some(Error::invalid_request("a batch needs a request").to_reply());
    }
    if requests.len() > context.limits.batch_requests {
        return Some(Error::too_large("requests in a batch", context.limits.batch_requests).to_reply());
    }
    let mut replies = String::new();
    for request in requests {
        // A short request can have megabytes of answers, and a batch holds all its replies at once.
        let reply = if replies.len() <= context.limits.request_bytes {
            respond_to_one(request, |method, params| call_without_unwinding(context, method, params))
        } else {
            respond_to_one(request, |_, _| Err(Error::too_large("MiB of replies to a batch", REQUEST_BYTES >> 20)))
        };
        if let Some(reply) = reply {
            replies.extend([if replies.is_empty() { "[" } else { "," }, &reply]);
        }
    }
    (!replies.is_empty()).then(|| replies + "]")
}

fn respond_to_one(request: Value, call: impl FnOnce(&str, Value) -> Result<String>) -> Option<String> {
    let Value::Object(mut members) = request else {
        return Some(Error::invalid_request("a request is an object").to_reply());
    };
    let id = members.remove("id");
    if !matches!(id, None | Some(Value::Null | Value::Number(_) | Value::String(_))) {
        return Some(Error::invalid_request("an id is a string or a number").to_reply());
    }
    // What is not a request is no notification either, so it gets a reply even without an id.
    let refuse = |cause| Some(Error::invalid_request(cause).reply_to(id.as_ref().unwrap_or(&Value::Null)));
    if members.get("jsonrpc").and_then(Value::as_str) != Some("2.0") {
        return refuse(r#"a request needs "jsonrpc": "2.0""#);
    }
    let Some(Value::String(method)) = members.remove("method") else {
        return refuse(r#"a request needs a "method", as a string"#);
    };
    let params = members.remove("params").unwrap_or_default();
    if !matches!(params, Value::Null | Value::Array(_) | Value::Object(_)) {
        return refuse(r#""params" is an object, with each argument under its name"#);
    }
    drop(members);
    let outcome = call(&method, params);
    id.map(|id| match outcome {
        // In place, because a result can be of many megabytes.
        Ok(mut result) => {
            result.insert_str(0, &format!(r#"{{"jsonrpc":"2.0","id":{id},"result":"#));
            result + "}"
        }
        Err(error) => error.reply_to(&id),
    })
}

/// A forged index can pass its checksum and then panic. That must not end the other games of a server.
fn call_without_unwinding(context: &mut Context, method: &str, params: Value) -> Result<String> {
    catch_unwind(AssertUnwindSafe(|| methods::call(context, method, params))).unwrap_or_else(|_| Err(Error::internal()))
}
