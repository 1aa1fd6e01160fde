//! JSON Schemas of the types that write their JSON by hand; the others derive theirs.
//!
//! Each is described by a type of the same shape. The engine's tests hold real replies against the result.

#![allow(dead_code, reason = "the shapes are never built")]

use schemars::JsonSchema;

use crate::{Refusal, Theme, Vocabulary};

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

described_by!(crate::Word => Word);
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
