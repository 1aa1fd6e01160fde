//! Word lists, and the builder of indexes.

use std::mem::take;

use batamo::{LexiconBuilder, ListReader, Theme, WordList};
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::json;

pub fn theme(name: Option<String>) -> Result<Option<Theme>> {
    Ok(name.map(|name| name.parse()).transpose()?)
}

#[wasm_bindgen]
pub struct ListHandle(pub(crate) WordList);

#[wasm_bindgen]
impl ListHandle {
    pub fn from_words(words: &str) -> Result<ListHandle> {
        Ok(ListHandle(WordList::from_words(json::read::<Vec<String>>(words)?)?))
    }

    pub fn from_bytes(contents: &[u8], column: Option<String>, theme_name: Option<String>) -> Result<ListHandle> {
        let reader = column.into_iter().fold(ListReader::new().theme(theme(theme_name)?), ListReader::column);
        Ok(ListHandle(reader.read_from(contents)?))
    }

    pub fn words(&self) -> Result<String> {
        json::write(&self.0.words().collect::<Vec<_>>())
    }

    pub fn skipped(&self) -> Result<String> {
        json::write(&self.0.skipped())
    }
}

#[wasm_bindgen]
pub struct BuilderHandle(LexiconBuilder);

#[wasm_bindgen]
impl BuilderHandle {
    pub fn empty() -> BuilderHandle {
        BuilderHandle(LexiconBuilder::new())
    }

    pub fn add(&mut self, list: &ListHandle, theme_name: Option<String>) -> Result<()> {
        let theme = theme(theme_name)?;
        self.0 = take(&mut self.0).add(theme, &list.0);
        Ok(())
    }

    pub fn remove(&mut self, list: &ListHandle, theme_name: Option<String>) -> Result<()> {
        let theme = theme(theme_name)?;
        self.0 = take(&mut self.0).remove(theme, &list.0);
        Ok(())
    }

    pub fn credit(&mut self, text: &str) {
        self.0 = take(&mut self.0).credit(text);
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.0.clone().into_bytes()?)
    }
}
