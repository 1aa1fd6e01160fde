//! The words to index, each in its dictionary.

use std::collections::HashSet;

use crate::italian::{Folded, Marks, recased};
use crate::level::Level;
use crate::lexicon::descriptor::Descriptor;
use crate::lexicon::{DictionaryId, Reading};
use crate::lists::Entry;
use crate::{WordList, parallel};

/// More spellings of one key than any language has; it keeps a hostile list from costing quadratic time.
pub(super) const MAX_SPELLINGS: usize = 32;

/// An entry in its dictionary.
#[derive(Clone, Debug)]
pub(in crate::lexicon) struct Row {
    pub(super) dictionary: DictionaryId,
    pub(super) entry: Entry,
}

impl Row {
    /// The row that an index holds as `reading`.
    pub(in crate::lexicon) fn stored(key: &[u8], reading: &Reading<'_>, familiarity: u8, gloss: &str) -> Row {
        let lemmas: Vec<String> = reading.stored_lemmas(key).map(|lemma| lemma.to_string()).collect();
        let entry = Entry {
            key: key.into(),
            spelling: reading.spelling(key).as_str().into(),
            level: reading.level(),
            familiarity,
            lemmas: lemmas.join("|").into(),
            class: reading.traits.class,
            agreement: reading.traits.agreement,
            gloss: gloss.into(),
            is_exact: true,
        };
        Row { dictionary: reading.dictionary, entry }
    }

    pub(super) fn is_modifier(&self) -> bool {
        self.entry.level == Level::Modifier
    }
}

/// The rows that `list` adds to a dictionary. A word that it repeats takes no more room.
pub(super) fn of_list<'a>(
    list: &'a WordList,
    dictionary: DictionaryId,
    descriptors: &[Descriptor],
) -> impl Iterator<Item = Row> + use<'a> {
    let holds_proper_nouns = descriptors[dictionary.index()].holds_proper_nouns;
    let is_name = (dictionary != DictionaryId::ORDINARY).then_some(holds_proper_nouns);
    let mut seen = HashSet::new();
    let distinct = list.words().zip(list.entries()).filter(move |(word, entry)| seen.insert((*word, entry.level)));
    distinct.map(move |(_, entry)| {
        let mut entry = entry.without_article(is_name);
        if !entry.is_exact {
            entry.respell(&recased(&entry.spelling, holds_proper_nouns));
        }
        Row { dictionary, entry }
    })
}

pub(super) fn marks(entry: &Entry) -> Marks {
    Folded::new(&entry.spelling).map(|folded| folded.marks).unwrap_or_default()
}

/// Those of the sorted `rows` that have `key`.
pub(super) fn with_key<'a>(rows: &'a [Row], key: &[u8]) -> &'a [Row] {
    let rows = &rows[rows.partition_point(|row| *row.entry.key < *key)..];
    &rows[..rows.partition_point(|row| *row.entry.key == *key)]
}

/// By key, and stable.
pub(super) fn sort(rows: &mut [Row]) {
    parallel::sort_by(rows, |a, b| a.entry.key.cmp(&b.entry.key));
}
