//! The game Batamo behind one JSON protocol: requests in, replies out, and no I/O.
//!
//! ```
//! use batamo_engine::Engine;
//!
//! let mut engine = Engine::new();
//! let reply = engine.respond(r#"{"jsonrpc": "2.0", "id": 1, "method": "syllables", "params": {"text": "gatto"}}"#);
//! assert_eq!(reply.as_deref(), Some(r#"{"jsonrpc":"2.0","id":1,"result":2}"#));
//!
//! // A binding in the same process can leave the envelope out.
//! assert_eq!(engine.call("solve", r#"{"cards": "animali colori"}"#).unwrap_err().code(), "battle");
//! ```
//!
//! A method is a function whose arguments are groups of keys, taken from the request's params. It reads and checks them
//! all before it touches anything, so an error changes nothing. `docs/engine.md` of the crate `batamo` lists them.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "unstable-schema")]
mod catalogue;
mod checker;
mod context;
mod error;
mod handles;
mod json;
#[doc(hidden)]
mod keys;
pub mod limits;
mod methods;
mod params;
mod rpc;
#[cfg(feature = "unstable-schema")]
#[doc(hidden)]
pub mod schema;
#[cfg(feature = "unstable-schema")]
mod shapes;
pub mod wording;

use std::fmt;

use batamo::{Language, Lexicon};

pub use checker::Checker;
use context::Context;
pub use error::Error;
use error::Result;
use limits::Limits;
use params::Params;

/// For the Python package, which calls the library itself but reads arguments as the engine does. No part of the API.
#[doc(hidden)]
pub mod shared {
    pub use crate::keys::{Filter, NewTheme, existing_theme, intended_theme, read_rules};
}

/// Answers requests, and keeps the lexicons, lists, builders, games and matches that they make.
pub struct Engine {
    context: Context,
}

impl Engine {
    /// An engine over the bundled Italian dictionaries.
    pub fn new() -> Engine {
        Engine::from(Lexicon::italian().clone())
    }

    /// Words its messages in this language when a request names none. The default is Italian.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Engine {
        self.context.language = language;
        self
    }

    /// Lifts the [`limits`] of size, handles and work, for a binding whose caller is the program itself.
    #[must_use]
    pub fn without_limits(mut self) -> Engine {
        self.context.limits = Limits::NONE;
        self
    }

    /// Answers a JSON-RPC 2.0 request, or a batch of them, in one line. A notification has no reply.
    pub fn respond(&mut self, request: &str) -> Option<String> {
        rpc::respond(&mut self.context, request)
    }

    /// As [`respond`](Engine::respond), for bytes from outside the program. If they are not UTF-8, the reply says so.
    pub fn respond_to_bytes(&mut self, request: &[u8]) -> Option<String> {
        rpc::respond_to_bytes(&mut self.context, request)
    }

    /// Calls a method with no envelope: its params in JSON go in, and its result in JSON comes out.
    ///
    /// # Errors
    /// Those of the protocol.
    pub fn call(&mut self, method: &str, params: &str) -> Result<String> {
        let params = json::parse(params, &self.context.limits)?;
        methods::call(&mut self.context, method, params)
    }

    /// Calls `lexicon.open`, `list.read` or `list.read_themes` with raw `bytes`, in place of that key's base64.
    ///
    /// # Errors
    /// Those of the method; `invalid_argument` for any other method.
    pub fn call_with_bytes(&mut self, method: &str, params: &str, bytes: &[u8]) -> Result<String> {
        let params = self.params(params)?;
        methods::call_with_bytes(&mut self.context, method, params, bytes)
    }

    /// Calls `builder.index`, and gives the raw bytes.
    ///
    /// # Errors
    /// Those of the method.
    pub fn index_bytes(&self, params: &str) -> Result<Vec<u8>> {
        methods::index_bytes(&self.context, self.params(params)?)
    }

    /// Reads the params of `check`, all but `text`, once for many checks.
    ///
    /// # Errors
    /// Those of the method.
    pub fn checker(&self, params: &str) -> Result<Checker> {
        let mut params = self.params(params)?;
        let (table, language) = (params.take()?, params.take()?);
        params.finish()?;
        Checker::new(&self.context, table, language)
    }

    fn params(&self, text: &str) -> Result<Params> {
        Params::new(json::parse(text, &self.context.limits)?)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

/// An engine that uses this lexicon when a request names none.
impl From<Lexicon> for Engine {
    fn from(lexicon: Lexicon) -> Engine {
        Engine { context: Context::new(lexicon) }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("handles", &self.context.handles.len()).finish_non_exhaustive()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
