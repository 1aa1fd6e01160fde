//! A hearing as plain data.

use serde::Serialize;

use crate::{Hearing, Language, Verdict};

/// A [`Hearing`], to serialize as the command and the packages do.
///
/// In JSON it is a [`Verdict`] with `"claim"`, `"by_sound"` and, for a claim, its text as `"heard"`. The reason for no
/// claim is `chatter` or `several_guesses`.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::{Language, Lexicon, SpokenVerdict};
/// use serde_json::{json, to_value};
///
/// let hearing = Lexicon::italian().hear(&["non lo so"], &"N S".parse()?);
/// assert_eq!(
///     to_value(SpokenVerdict::new("non lo so", &hearing, Language::English))?,
///     json!({
///         "input": "non lo so", "valid": false, "reason": "chatter", "message": "I heard no answer.",
///         "claim": false, "by_sound": false,
///     })
/// );
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct SpokenVerdict<'a> {
    #[serde(flatten)]
    outcome: Outcome<'a>,
    claim: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    heard: Option<&'a str>,
    by_sound: bool,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Claim(Verdict<'a>),
    NoClaim { input: &'a str, valid: bool, reason: &'static str, message: Option<String> },
}

impl<'a> SpokenVerdict<'a> {
    /// From the likeliest transcript and what [`Lexicon::hear`](crate::Lexicon::hear) made of the utterance.
    pub fn new(input: &'a str, hearing: &'a Hearing, language: Language) -> SpokenVerdict<'a> {
        let reason = match hearing {
            Hearing::Chatter => "chatter",
            Hearing::SeveralGuesses => "several_guesses",
            Hearing::Claim { text, verdict, by_sound } => {
                let outcome = Outcome::Claim(Verdict::new(input, verdict, language));
                return SpokenVerdict { outcome, claim: true, heard: Some(text), by_sound: *by_sound };
            }
        };
        let outcome = Outcome::NoClaim { input, valid: false, reason, message: hearing.message(language) };
        SpokenVerdict { outcome, claim: false, heard: None, by_sound: false }
    }
}
