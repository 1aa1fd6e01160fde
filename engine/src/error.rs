//! One error for all of the library's, and the engine's own.

use std::fmt::{self, Display};

use batamo::{CodedError, Language};
use serde::Serialize;
use serde_json::Value;

/// A parser's message may quote its input at any length.
const MAX_MESSAGE_CHARS: usize = 400;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request failed: a stable code, and a message in each language. Every error of the library converts to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: &'static str,
    kind: Kind,
    english: String,
    italian: Option<String>,
}

/// The kinds of failure that something must tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Unreadable,
    TooDeep,
    InvalidRequest,
    UnknownMethod,
    InvalidArgument,
    Internal,
    Other,
}

impl Kind {
    fn json_rpc_number(self) -> i32 {
        match self {
            Kind::Unreadable => -32700,
            Kind::InvalidRequest => -32600,
            Kind::UnknownMethod => -32601,
            Kind::InvalidArgument => -32602,
            Kind::Internal => -32603,
            // The first of the numbers that JSON-RPC leaves to a server.
            Kind::TooDeep | Kind::Other => -32000,
        }
    }
}

impl Error {
    /// The error `invalid_argument`: a value of the wrong type or shape.
    pub fn invalid_argument(cause: impl Display) -> Error {
        Error::of_kind(Kind::InvalidArgument, "invalid_argument", cause)
    }

    /// The error `internal`, for a panic that was caught.
    pub fn internal() -> Error {
        Error::of_kind(Kind::Internal, "internal", "the engine met a bug, or a forged index")
    }

    pub(crate) fn unreadable(cause: impl Display) -> Error {
        Error::of_kind(Kind::Unreadable, "parse_error", cause)
    }

    pub(crate) fn too_deep(limit: usize) -> Error {
        Error::of_kind(Kind::TooDeep, "too_deep", format_args!("the limit is {limit} levels of nesting"))
    }

    pub(crate) fn invalid_request(cause: &str) -> Error {
        Error::of_kind(Kind::InvalidRequest, "invalid_request", cause)
    }

    pub(crate) fn unknown_method(method: &str) -> Error {
        Error::of_kind(Kind::UnknownMethod, "unknown_method", format_args!("there is no method {method:?}"))
    }

    pub(crate) fn too_large(what: &str, limit: impl Display) -> Error {
        Error::for_programmers("too_large", format!("the limit is {limit} {what}"))
    }

    /// An error that no player can cause or mend, and so has only English.
    pub(crate) fn for_programmers(code: &'static str, cause: String) -> Error {
        Error::of_kind(Kind::Other, code, cause)
    }

    fn of_kind(kind: Kind, code: &'static str, cause: impl Display) -> Error {
        Error { code, kind, english: cause.to_string().chars().take(MAX_MESSAGE_CHARS).collect(), italian: None }
    }

    /// The stable code: the library's, or one of the engine's own.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The code for a caller who gave values and never saw their JSON, to whom its faults are those of an argument.
    #[doc(hidden)]
    pub fn code_for_values(&self) -> &'static str {
        if matches!(self.kind, Kind::Unreadable | Kind::TooDeep) { "invalid_argument" } else { self.code }
    }

    /// A sentence that names the cause. The errors that only a programmer can mend are in English in any case.
    pub fn message(&self, language: Language) -> &str {
        self.italian.as_deref().filter(|_| language == Language::Italian).unwrap_or(&self.english)
    }

    /// The JSON-RPC reply to a request that failed before its id could be read.
    pub fn to_reply(&self) -> String {
        self.reply_to(&Value::Null)
    }

    pub(crate) fn reply_to(&self, id: &Value) -> String {
        let data = ErrorData { code: self.code, italian: self.message(Language::Italian) };
        let error = ErrorObject { code: self.kind.json_rpc_number(), message: &self.english, data };
        let error = serde_json::to_string(&error).expect("an error is plain data");
        format!(r#"{{"jsonrpc":"2.0","id":{id},"error":{error}}}"#)
    }
}

/// The English message.
impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl std::error::Error for Error {}

impl<E: CodedError> From<E> for Error {
    fn from(error: E) -> Error {
        let italian = Some(error.message(Language::Italian));
        Error { code: error.code(), kind: Kind::Other, english: error.to_string(), italian }
    }
}

/// Why a request failed.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ErrorObject<'a> {
    /// JSON-RPC's number for the kind of failure.
    code: i32,
    /// In English.
    message: &'a str,
    data: ErrorData<'a>,
}

/// What a program needs of an error.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
struct ErrorData<'a> {
    /// The stable code.
    code: &'static str,
    /// The message in Italian; in English for an error that only a programmer can mend.
    italian: &'a str,
}
