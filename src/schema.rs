//! JSON Schemas of the types that write their JSON by hand; the others derive theirs.
//!
//! Each is described by a type of the same shape. The engine's tests hold real replies against the result.

#![allow(dead_code, reason = "the shapes are never built")]

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{Card, Letter, Refusal, Theme, Vocabulary};

macro_rules! described_by {
    ($type:ty => $shape:ty) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                <$shape>::inline_schema()
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$shape>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$shape>::json_schema(generator)
            }
        }
    };
}
pub(crate) use described_by;

macro_rules! string_schema {
    ($type:ident, $keywords:tt) => {
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                let mut schema = json_schema!($keywords);
                schema.insert("type".into(), "string".into());
                schema
            }
        }
    };
}

string_schema!(Letter, {"enum": Letter::all().collect::<Vec<_>>()});
string_schema!(Theme, {"description": "One of the box's themes.", "enum": Theme::all().collect::<Vec<_>>()});
string_schema!(Card, {
    "description": r#"A letter, a theme such as "animals" or "frutta", or an own one: "theme:strumenti"."#
});

described_by!(crate::Word => Word);
described_by!(crate::Themes => Vec<Theme>);
described_by!(crate::Answer<'_> => Answer);
described_by!(crate::Verdict<'_> => Verdict);
described_by!(crate::SpokenVerdict<'_> => SpokenVerdict);

/// A valid word, as the dictionary spells the form that was said.
#[derive(JsonSchema)]
struct Word {
    word: String,
    themes: Vec<Theme>,
    syllables: usize,
    /// Null for a word that is valid but never offered.
    vocabulary: Option<Vocabulary>,
}

/// A word that wins.
#[derive(JsonSchema)]
struct Answer {
    word: String,
    syllables: usize,
    vocabulary: Vocabulary,
}

/// The result of a check.
#[derive(JsonSchema)]
#[serde(untagged)]
enum Verdict {
    Valid {
        input: String,
        #[schemars(extend("const" = true))]
        valid: bool,
        #[serde(flatten)]
        word: Word,
    },
    Refused {
        input: String,
        #[schemars(extend("const" = false))]
        valid: bool,
        #[serde(flatten)]
        refusal: Refusal,
        message: String,
    },
}

/// What was made of an utterance: a claim with its verdict, or none.
#[derive(JsonSchema)]
#[serde(untagged)]
enum SpokenVerdict {
    Claim {
        #[serde(flatten)]
        verdict: Verdict,
        #[schemars(extend("const" = true))]
        claim: bool,
        /// The text that was taken as the answer.
        heard: String,
        by_sound: bool,
    },
    NoClaim {
        input: String,
        #[schemars(extend("const" = false))]
        valid: bool,
        #[schemars(extend("enum" = ["chatter", "several_guesses"]))]
        reason: String,
        message: String,
        #[schemars(extend("const" = false))]
        claim: bool,
        by_sound: bool,
    },
}
