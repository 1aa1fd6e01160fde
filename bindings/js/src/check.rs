//! A single check, which takes less time than its JSON would.
//!
//! 1. A table is read once: its parameters' text finds a ready [`Checker`].
//! 2. The word is always checked. No verdict on a word is remembered.
//! 3. Verdicts differ little but for their `input` and `word`. So the first of each [`Shape`] crosses as the engine's
//!    JSON, and later ones are copies of that object.

use std::collections::HashMap;

use batamo::{Language, Refusal, Themes, Vocabulary};
use batamo_engine::{Checker, Engine, Error};
use wasm_bindgen::prelude::*;

/// Of tables, and of shapes. There are fewer tables of two cards.
const MOST_KEPT: usize = 2048;
/// Longer parameters are no real table's, and would only hold memory.
const LONGEST_KEPT_PARAMS: usize = 256;

#[wasm_bindgen(raw_module = "../verdict.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyOfVerdict)]
    fn copy_of_verdict(model: &JsValue, word: Option<&str>) -> JsValue;
}

#[wasm_bindgen(js_namespace = JSON)]
extern "C" {
    fn parse(json: &str) -> JsValue;
}

/// All that a verdict says, but for its `input` and `word`.
#[derive(PartialEq, Eq, Hash)]
enum Shape {
    Valid { themes: Themes, syllables: usize, vocabulary: Option<Vocabulary> },
    Refused(Refusal, Language),
}

#[derive(Default)]
pub struct Checks {
    checkers: HashMap<String, Checker>,
    models: HashMap<Shape, JsValue>,
}

impl Checks {
    pub fn verdict(&mut self, engine: &Engine, text: &str, params: &str) -> Result<JsValue, Error> {
        if let Some(checker) = self.checkers.get(params) {
            return Ok(verdict_like_its_model(&mut self.models, checker, text));
        }
        let checker = engine.checker(params)?;
        let verdict = verdict_like_its_model(&mut self.models, &checker, text);
        if params.len() <= LONGEST_KEPT_PARAMS {
            make_room(&mut self.checkers).insert(params.to_owned(), checker);
        }
        Ok(verdict)
    }

    /// A checker keeps its lexicon alive, so it must not outlast that lexicon's handle.
    pub fn forget_tables(&mut self) {
        self.checkers.clear();
    }
}

fn verdict_like_its_model(models: &mut HashMap<Shape, JsValue>, checker: &Checker, text: &str) -> JsValue {
    let (shape, word) = match checker.check(text) {
        Ok(word) => (
            Shape::Valid { themes: word.themes(), syllables: word.syllables(), vocabulary: word.vocabulary() },
            Some(word),
        ),
        Err(refusal) => (Shape::Refused(refusal, checker.language()), None),
    };
    let model = make_room(models).entry(shape).or_insert_with(|| parse(&checker.verdict(text)));
    copy_of_verdict(model, word.as_ref().map(|word| word.as_str()))
}

fn make_room<Key, Value>(kept: &mut HashMap<Key, Value>) -> &mut HashMap<Key, Value> {
    if kept.len() >= MOST_KEPT {
        kept.clear();
    }
    kept
}
