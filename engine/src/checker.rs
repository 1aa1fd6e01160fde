//! Checks with nothing to parse.

use batamo::{Challenge, Language, Lexicon, Refusal, Verdict, Word};

use crate::context::Context;
use crate::error::Result;
use crate::json;
use crate::keys::{InLanguage, Table};

/// A table that is ready for checks, from [`Engine::checker`](crate::Engine::checker). It keeps its lexicon alive.
///
/// ```
/// let checker = batamo_engine::Engine::new().checker(r#"{"cards": "animali G"}"#)?;
/// assert!(checker.verdict("gatto").starts_with(r#"{"input":"gatto","valid":true"#));
/// # Ok::<(), batamo_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    lexicon: Lexicon,
    challenge: Challenge,
    language: Language,
}

impl Checker {
    pub(crate) fn new(context: &Context, table: Table, language: InLanguage) -> Result<Checker> {
        let (lexicon, challenge) = table.resolve(context)?;
        Ok(Checker { lexicon: lexicon.clone(), challenge, language: language.resolve(context) })
    }

    /// The result of the method `check`, in JSON.
    pub fn verdict(&self, text: &str) -> String {
        json::write(&Verdict::new(text, &self.check(text), self.language))
    }

    /// The word, as the dictionary spells it.
    ///
    /// # Errors
    /// Why the text does not win.
    pub fn check(&self, text: &str) -> std::result::Result<Word, Refusal> {
        self.lexicon.check(text, &self.challenge)
    }

    /// The language in which a refusal is to be worded.
    pub fn language(&self) -> Language {
        self.language
    }
}
