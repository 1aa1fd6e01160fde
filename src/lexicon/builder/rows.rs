//! The words to index: sorting them and merging duplicates.

use std::collections::HashSet;

use super::inflection;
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
    pub(in crate::lexicon) fn stored(key: &[u8], reading: &Reading<'_>, familiarity: u8) -> Row {
        let lemmas: Vec<String> = reading.stored_lemmas(key).map(|lemma| lemma.to_string()).collect();
        let entry = Entry {
            key: key.into(),
            spelling: reading.spelling(key).as_str().into(),
            level: reading.level(),
            familiarity,
            lemmas: lemmas.join("|").into(),
            class: reading.traits.class,
            agreement: reading.traits.agreement,
            is_exact: true,
        };
        Row { dictionary: reading.dictionary, entry }
    }

    fn is_modifier(&self) -> bool {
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

/// The rows sorted by key, without duplicates, and with the themes' one-word common nouns among the ordinary words.
pub(super) fn settled(mut rows: Vec<Row>, descriptors: &[Descriptor]) -> Vec<Row> {
    sort(&mut rows);
    let inflections = inflection::of_typed_theme_words(&mut rows, descriptors);
    rows.extend(inflections);
    sort(&mut rows);
    let mut settled = Vec::with_capacity(rows.len());
    let mut rows = rows.into_iter().peekable();
    let mut alike = Vec::new();
    while let Some(row) = rows.next() {
        let ends_key = rows.peek().is_none_or(|next| next.entry.key != row.entry.key);
        alike.push(row);
        if ends_key {
            settle_key(&mut alike, descriptors, &mut settled);
        }
    }
    settled
}

/// Moves the rows of one key to `settled`.
fn settle_key(alike: &mut Vec<Row>, descriptors: &[Descriptor], settled: &mut Vec<Row>) {
    // A dictionary's spelling comes before a typed one, since the first one stays.
    alike.sort_by_cached_key(|Row { dictionary, entry }| {
        (!entry.is_exact, *dictionary, entry.spelling.clone(), entry.level, entry.lemmas.clone())
    });
    // A word that is unfit for a hint in all its known senses stays so, whichever theme it is added to.
    let known = alike.iter().filter(|row| row.entry.is_exact && !row.is_modifier());
    let unfit = known.map(|row| row.entry.level).min().filter(|&level| level >= Level::Sensitive);
    let first = settled.len();
    for mut row in alike.drain(..) {
        row.entry.level = row.entry.level.max(unfit.unwrap_or(Level::Basic));
        if let Some(ordinary) = as_ordinary_word(&row, descriptors) {
            match twin(&settled[first..], &ordinary, false) {
                Some(_) if ordinary.entry.is_exact => {}
                Some(at) => absorb(&mut settled[first + at].entry, ordinary.entry),
                None => settled.push(ordinary),
            }
        }
        match twin(&settled[first..], &row, row.entry.is_exact) {
            Some(at) => absorb(&mut settled[first + at].entry, row.entry),
            None => settled.push(row),
        }
    }
    // From here on these are the lexicon's own spellings.
    settled[first..].iter_mut().for_each(|row| row.entry.is_exact = true);
    settled[first..].sort_by(|a, b| (a.dictionary, &a.entry.spelling).cmp(&(b.dictionary, &b.entry.spelling)));
}

/// A theme's common noun of one word is an ordinary word as well.
fn as_ordinary_word(row: &Row, descriptors: &[Descriptor]) -> Option<Row> {
    let Descriptor { theme, holds_proper_nouns, .. } = &descriptors[row.dictionary.index()];
    if theme.is_none() || *holds_proper_nouns || row.is_modifier() || marks(&row.entry).breaks != 0 {
        return None;
    }
    // A rare breed is a fair answer to "animali K", but a baffling one to "K N".
    let level = if row.entry.level == Level::Full { Level::Accepted } else { row.entry.level };
    Some(Row { dictionary: DictionaryId::ORDINARY, entry: Entry { level, ..row.entry.clone() } })
}

/// The row among `kept` that is the same word as `row`.
///
/// Unless `exactly`, case and missing spaces do not matter, nor do missing accents beside a dictionary's spelling.
/// Between typed words they do: a list with *papa* and *papà* has two.
fn twin(kept: &[Row], row: &Row, exactly: bool) -> Option<usize> {
    let is_rival = |other: &Row| other.dictionary == row.dictionary && other.is_modifier() == row.is_modifier();
    let mut rivals = kept.iter().enumerate().filter(|(_, other)| is_rival(other)).map(|(at, other)| (at, &other.entry));
    if let Some((at, _)) = rivals.clone().find(|(_, other)| other.spelling == row.entry.spelling) {
        return Some(at);
    }
    let has_same_accents = |other: &Entry| marks(other).accents == marks(&row.entry).accents;
    let may_be = |other: &Entry| {
        !exactly && marks(&row.entry).may_stand_for(marks(other)) && (other.is_exact || has_same_accents(other))
    };
    let nearest = rivals.clone().filter(|(_, other)| may_be(other)).min_by_key(|(_, other)| !has_same_accents(other));
    nearest.or_else(|| rivals.nth(MAX_SPELLINGS - 1)).map(|(at, _)| at)
}

fn absorb(kept: &mut Entry, duplicate: Entry) {
    let strictest = kept.level.max(duplicate.level);
    kept.level = if strictest >= Level::Sensitive { strictest } else { kept.level.min(duplicate.level) };
    kept.familiarity = kept.familiarity.max(duplicate.familiarity);
    if kept.lemmas.is_empty() {
        kept.lemmas = duplicate.lemmas;
    }
}
