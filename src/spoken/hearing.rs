//! What was heard in an utterance.

use crate::{Language, Refusal, Word};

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

    /// Why it does not win, for the player. `None` if it wins.
    pub fn message(&self, language: Language) -> Option<String> {
        match self {
            Hearing::Chatter => Some(language.pick("Non ho sentito una risposta.", "I heard no answer.").into()),
            Hearing::SeveralGuesses => Some(
                language.pick("Ho sentito più parole: dinne una sola.", "I heard several words: say just one.").into(),
            ),
            Hearing::Claim { verdict, .. } => verdict.as_ref().err().map(|refusal| refusal.message(language)),
        }
    }
}
