//! The ban on repeats.

use std::collections::{BTreeMap, BTreeSet};

use crate::Lexicon;
use crate::solver::Ban;

/// The words that the ban on repeats rules out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UsedWords {
    /// These stay banned even if a later lexicon gives them other lemmas.
    words: BTreeSet<String>,
    word_of_lemma: BTreeMap<String, String>,
    ban: Ban,
}

impl UsedWords {
    pub(super) fn insert(&mut self, word: &str, lemmas: &[String]) {
        self.words.insert(word.to_owned());
        self.word_of_lemma.extend(lemmas.iter().map(|lemma| (lemma.clone(), word.to_owned())));
        lemmas.iter().map(String::as_str).chain([word]).for_each(|entry| self.ban.insert(entry.into()));
    }

    /// The same words, for the solver.
    pub(super) fn ban(&self) -> &Ban {
        &self.ban
    }

    /// The used word that rules this one out.
    pub(super) fn earlier(&self, word: &str, lemmas: &[String]) -> Option<&String> {
        self.words.get(word).or_else(|| lemmas.iter().find_map(|lemma| self.word_of_lemma.get(lemma)))
    }

    pub(super) fn allow(&self, lexicon: &Lexicon, word: &str) -> bool {
        self.words.is_empty() || self.earlier(word, &lexicon.lemmas(word)).is_none()
    }
}
