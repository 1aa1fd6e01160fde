//! The questions to a lexicon.

use batamo::{Lexicon, Verdict};
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::json;
use crate::lists::{ListHandle, theme};
use crate::query::Query;

#[wasm_bindgen]
pub struct LexiconHandle(pub(crate) Lexicon);

#[wasm_bindgen]
impl LexiconHandle {
    pub fn italian() -> LexiconHandle {
        LexiconHandle(Lexicon::italian().clone())
    }

    pub fn from_bytes(index: &[u8]) -> Result<LexiconHandle> {
        Ok(LexiconHandle(Lexicon::from_bytes(index)?))
    }

    pub fn with_words(&self, list: &ListHandle, theme_name: Option<String>) -> Result<LexiconHandle> {
        Ok(LexiconHandle(self.0.with_words(theme(theme_name)?, &list.0)?))
    }

    pub fn without_words(&self, list: &ListHandle, theme_name: Option<String>) -> Result<LexiconHandle> {
        Ok(LexiconHandle(self.0.without_words(theme(theme_name)?, &list.0)?))
    }

    pub fn check_batch(&self, texts: Vec<String>, query: &str) -> Result<String> {
        let (challenge, query) = Query::read(query)?;
        let results = self.0.check_batch(&texts, &challenge);
        let verdicts = texts.iter().zip(&results).map(|(text, result)| Verdict::new(text, result, query.language));
        json::write(&verdicts.collect::<Vec<_>>())
    }

    pub fn answers(&self, query: &str) -> Result<String> {
        let (challenge, Query { order, vocabulary, excluding, limit, .. }) = Query::read(query)?;
        let answers = self.0.answers(&challenge).order(order).vocabulary(vocabulary).excluding(excluding);
        json::write(&answers.take(limit.unwrap_or(usize::MAX)).collect::<Vec<_>>())
    }

    pub fn count(&self, query: &str) -> Result<usize> {
        Ok(self.0.count(&Query::read(query)?.0))
    }

    pub fn suggest(&self, text: &str, query: &str) -> Result<String> {
        json::write(&self.0.suggest(text, &Query::read(query)?.0))
    }

    pub fn correction(&self, text: &str, query: &str) -> Result<String> {
        json::write(&self.0.correction(text, &Query::read(query)?.0))
    }

    pub fn lemmas(&self, text: &str) -> Vec<String> {
        self.0.lemmas(text)
    }

    pub fn attribution(&self) -> String {
        self.0.attribution().to_owned()
    }

    pub fn fingerprint(&self) -> String {
        self.0.fingerprint()
    }
}

#[wasm_bindgen]
pub fn syllables(text: &str) -> usize {
    batamo::syllables(text)
}
