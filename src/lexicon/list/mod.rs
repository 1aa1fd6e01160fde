//! Word lists, and the reader of their files.

mod entry;

use std::path::Path;

pub(super) use entry::Entry;

use super::Level;
use crate::Malformed;

/// Words to build a lexicon from, or to lay over one.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    entries: Vec<Entry>,
    credit: String,
}

impl WordList {
    /// An empty list.
    pub fn new() -> WordList {
        WordList::default()
    }

    /// Adds a word, as a person would type it.
    ///
    /// # Errors
    /// The text cannot be a word.
    pub fn push(&mut self, word: &str) -> Result<(), Malformed> {
        self.entries.push(Entry::typed(word)?);
        Ok(())
    }

    /// The words, in the list's order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.spelling)
    }

    /// Reads a dictionary: a CSV with the columns `word,level,familiarity,lemma`, under its credit in `#` lines.
    ///
    /// # Errors
    /// The file is unreadable or has a bad row.
    pub fn read(path: impl AsRef<Path>) -> Result<WordList, Box<dyn std::error::Error + Send + Sync>> {
        const LEVELS: [&str; 7] = ["basic", "common", "full", "accepted", "sensitive", "vulgar", "modifier"];
        let text = std::fs::read_to_string(path)?;
        let credit = text.lines().map_while(|line| line.strip_prefix("# ")).collect::<Vec<_>>().join("\n");
        let mut entries = Vec::new();
        for row in csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(text.as_bytes()).into_records() {
            let row = row?;
            let [word, level, familiarity, lemmas] = [0, 1, 2, 3].map(|column| row.get(column).unwrap_or_default());
            let level = LEVELS.iter().position(|&name| name == level).ok_or_else(|| format!("{row:?}: bad level"))?;
            let familiarity = if familiarity.is_empty() { 0 } else { familiarity.parse()? };
            let entry = Entry::exact(word, Level::ALL[level], familiarity, lemmas);
            entries.push(entry.map_err(|problem| format!("{row:?}: {problem}"))?);
        }
        Ok(WordList { entries, credit })
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    pub(super) fn credit(&self) -> &str {
        &self.credit
    }
}
