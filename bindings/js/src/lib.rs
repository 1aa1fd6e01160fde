//! The WebAssembly half of the npm package: one engine, whose methods `package/` calls with JSON.

mod check;

use std::cell::RefCell;

use batamo::Language;
use batamo_engine::{Engine, Error};
use wasm_bindgen::prelude::*;

use crate::check::Checks;

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    pub type BatamoError;

    #[wasm_bindgen(constructor)]
    fn new(code: &str, message: &str, italian_message: &str) -> BatamoError;
}

impl From<Error> for BatamoError {
    fn from(error: Error) -> BatamoError {
        // The caller gave values, not JSON, so a fault of the JSON is a fault of an argument.
        let code = if matches!(error.code(), "parse_error" | "too_deep") { "invalid_argument" } else { error.code() };
        BatamoError::new(code, error.message(Language::English), error.message(Language::Italian))
    }
}

struct State {
    engine: Engine,
    checks: Checks,
}

thread_local! {
    static STATE: RefCell<State> =
        RefCell::new(State { engine: Engine::new().without_limits(), checks: Checks::default() });
}

fn with_state<T>(work: impl FnOnce(&mut State) -> Result<T, Error>) -> Result<T, BatamoError> {
    Ok(STATE.with_borrow_mut(work)?)
}

/// Calls a method of the protocol. `bytes` stand for its base64 parameter.
#[wasm_bindgen]
pub fn call(method: &str, params: &str, bytes: Option<Box<[u8]>>) -> Result<String, BatamoError> {
    with_state(|State { engine, checks }| {
        if method == "free" {
            checks.forget_tables();
        }
        match bytes {
            Some(bytes) => engine.call_with_bytes(method, params, &bytes),
            None => engine.call(method, params),
        }
    })
}

/// The method `check`, with its text apart from the other parameters. The caller sets the verdict's `input`.
#[wasm_bindgen]
pub fn check(text: &str, params: &str) -> Result<JsValue, BatamoError> {
    with_state(|State { engine, checks }| checks.verdict(engine, text, params))
}

/// The method `builder.index`, as bytes in place of base64.
#[wasm_bindgen]
pub fn index_bytes(params: &str) -> Result<Vec<u8>, BatamoError> {
    with_state(|state| state.engine.index_bytes(params))
}
