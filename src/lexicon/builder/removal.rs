//! Takes words out of the rows, with whatever would let them win all the same.

use std::collections::{HashMap, HashSet};

use super::inflection::stem;
use super::rows::{self, MAX_SPELLINGS, Row, marks, with_key};
use crate::WordList;
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::DictionaryId;
use crate::lexicon::descriptor::Descriptor;

/// For each key of a list, the accents that it was typed with.
type Unwanted = HashMap<Box<[u8]>, Vec<u64>>;

/// Removes the words of `list` from the settled `rows` of one theme or, for the ordinary words, from all of them.
pub(super) fn remove(rows: &mut Vec<Row>, descriptors: &[Descriptor], scope: DictionaryId, list: &WordList) {
    let in_scope = |row: &Row| scope == DictionaryId::ORDINARY || row.dictionary == scope;
    // A city's or a name's lemma is another name for it, and not what it inflects.
    let inflects = |row: &Row| in_scope(row) && !descriptors[row.dictionary.index()].holds_proper_nouns;
    let unwanted = unwanted(rows::of_list(list, scope, descriptors));

    let (mut is_doomed, mut lemmas) = (Vec::with_capacity(rows.len()), HashSet::new());
    for alike in rows.chunk_by(|a, b| a.entry.key == b.entry.key) {
        let typed = unwanted.get(&alike[0].entry.key).map_or(&[][..], Vec::as_slice);
        for row in alike {
            let is_meant = in_scope(row) && typed.iter().any(|&accents| is_meant(row, accents, alike, in_scope));
            // Accents may be left out, so *gufo* would still win as *gufò*.
            let is_look_alike = in_scope(row) && !typed.is_empty() && !is_well_known(row, rows);
            lemmas.extend((is_meant && inflects(row)).then(|| row.entry.spelling.to_lowercase()));
            is_doomed.push(is_meant || is_look_alike);
        }
    }
    for (row, is_doomed) in rows.iter().zip(&mut is_doomed) {
        *is_doomed |= inflects(row) && is_only_inflection_of(&lemmas, row, rows);
    }
    let mut is_doomed = is_doomed.into_iter();
    rows.retain(|_| is_doomed.next() == Some(false));
}

fn unwanted(listed: impl Iterator<Item = Row>) -> Unwanted {
    let mut unwanted = Unwanted::new();
    for Row { entry, .. } in listed {
        let typed = marks(&entry).accents;
        let accents = unwanted.entry(entry.key).or_default();
        if accents.len() < MAX_SPELLINGS && !accents.contains(&typed) {
            accents.push(typed);
        }
    }
    unwanted
}

/// Whether a word typed with these `accents` means `row`. *Pero* does not mean *però*, but *citta* can only mean *città*.
fn is_meant(row: &Row, accents: u64, alike: &[Row], in_scope: impl Fn(&Row) -> bool) -> bool {
    let has_them = |other: &Row| marks(&other.entry).accents == accents;
    has_them(row) || !alike.iter().any(|other| in_scope(other) && has_them(other))
}

/// Whether most people know the row's word, in this form or in its base form.
fn is_well_known(row: &Row, rows: &[Row]) -> bool {
    row.entry.level <= Level::Common || row.entry.lemmas().any(|lemma| is_well_known_lemma(lemma, row.dictionary, rows))
}

fn is_well_known_lemma(lemma: &str, dictionary: DictionaryId, rows: &[Row]) -> bool {
    let Ok(folded) = Folded::new(lemma) else { return false };
    let mut entries = with_key(rows, folded.key()).iter().filter(|row| row.dictionary == dictionary);
    entries.any(|Row { entry, .. }| entry.level <= Level::Common && entry.spelling.to_lowercase() == lemma)
}

/// Whether `row` inflects a `removed` word, and no other that people know.
fn is_only_inflection_of(removed: &HashSet<String>, row: &Row, rows: &[Row]) -> bool {
    let is_removed = |lemma: &str| removed.contains(lemma) && row.entry.key.starts_with(&stem(lemma));
    row.entry.lemmas().any(is_removed)
        && row.entry.lemmas().all(|lemma| is_removed(lemma) || !is_well_known_lemma(lemma, row.dictionary, rows))
}
