//! What was heard in an utterance.

use crate::{Refusal, Word};

/// What [`Lexicon::hear`](crate::Lexicon::hear) makes of an utterance. Only a claim wins, or counts as a try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hearing {
    /// No answer was given: *ora ci penso*.
    Chatter,
    /// Different answers were given, and none was taken back: *gatto, cane, topo*.
    SeveralGuesses,
    /// One answer was given.
    #[non_exhaustive]
    Claim {
        /// The answer alone, as the transcript has it, or the word that it sounds like. It may be vulgar.
        text: String,
        /// What [`Lexicon::check`](crate::Lexicon::check) says of `text`.
        verdict: Result<Word, Refusal>,
        /// Whether `text` is a word of the theme that only sounds like the transcript.
        by_sound: bool,
    },
}

impl Hearing {
    /// The word, if it wins.
    pub fn word(&self) -> Option<&Word> {
        match self {
            Hearing::Claim { verdict, .. } => verdict.as_ref().ok(),
            _ => None,
        }
    }

    /// Whether an answer was given, right or wrong.
    pub fn is_claim(&self) -> bool {
        matches!(self, Hearing::Claim { .. })
    }
}

#[cfg(feature = "serde")]
pub(super) mod json {
    use serde::Serialize;

    use crate::{Hearing, Language, Verdict};

    #[cfg(feature = "unstable-schema")]
    crate::schema::described_by!(SpokenVerdict<'_> => SpokenVerdictJson<'_>);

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
    #[serde(transparent)]
    pub struct SpokenVerdict<'a>(SpokenVerdictJson<'a>);

    /// What was made of an utterance: a claim with its verdict, or none.
    #[derive(Clone, Debug, Serialize)]
    #[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
    #[serde(rename = "SpokenVerdict", untagged)]
    enum SpokenVerdictJson<'a> {
        Claim {
            #[serde(flatten)]
            verdict: Verdict<'a>,
            #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = true)))]
            claim: bool,
            /// The text that was taken as the answer.
            heard: &'a str,
            by_sound: bool,
        },
        NoClaim {
            input: &'a str,
            #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = false)))]
            valid: bool,
            #[cfg_attr(feature = "unstable-schema", schemars(extend("enum" = ["chatter", "several_guesses"])))]
            reason: &'static str,
            message: String,
            #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = false)))]
            claim: bool,
            by_sound: bool,
        },
    }

    impl<'a> SpokenVerdict<'a> {
        /// From the likeliest transcript and what [`Lexicon::hear`](crate::Lexicon::hear) made of the utterance.
        pub fn new(input: &'a str, hearing: &'a Hearing, language: Language) -> SpokenVerdict<'a> {
            let no_claim = |reason| {
                let message = hearing.message(language).unwrap_or_default();
                SpokenVerdictJson::NoClaim { input, valid: false, reason, message, claim: false, by_sound: false }
            };
            SpokenVerdict(match hearing {
                Hearing::Chatter => no_claim("chatter"),
                Hearing::SeveralGuesses => no_claim("several_guesses"),
                Hearing::Claim { text, verdict, by_sound } => {
                    let verdict = Verdict::new(input, verdict, language);
                    SpokenVerdictJson::Claim { verdict, claim: true, heard: text, by_sound: *by_sound }
                }
            })
        }
    }
}
