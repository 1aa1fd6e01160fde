//! Writes the look-up side of a dictionary: its FST, its hot keys, its filter and its classes.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Row;
use crate::Theme;
use crate::lexicon::reading::CAPITAL;
use crate::lexicon::{dictionary_number, hot_keys, key_filter};
use crate::lists::Entry;

/// Below this many keys, the cache would outweigh the dictionary.
const KEYS_WORTH_CACHING: usize = 50_000;

struct Key<'a> {
    letters: &'a [u8],
    class: usize,
    familiarity: u8,
}

pub(super) fn sections(rows: &[Row], theme: Option<Theme>) -> [Vec<u8>; 5] {
    let (mut keys, classes) = classify(rows, theme);
    // The commonest classes get the smallest numbers, which take one byte in the FST.
    let mut uses = vec![0usize; classes.len()];
    keys.iter().for_each(|key| uses[key.class] += 1);
    let mut classes: Vec<(Vec<u8>, usize)> = classes.into_iter().collect();
    classes.sort_unstable_by_key(|&(_, class)| (Reverse(uses[class]), class));
    let mut numbers = vec![0; classes.len()];
    let (mut starts, mut records) = (0u32.to_le_bytes().to_vec(), Vec::new());
    for (number, (record, class)) in classes.into_iter().enumerate() {
        numbers[class] = number;
        records.extend(record);
        starts.extend((records.len() as u32).to_le_bytes());
    }
    keys.iter_mut().for_each(|key| key.class = numbers[key.class]);
    let fst = fst::raw::Fst::from_iter_map(keys.iter().map(|key| (key.letters, key.class as u64)));
    // The ordinary words are looked up first in any case, and a filter of them would be as large as their FST.
    let filter = if theme.is_some() { filter(&keys) } else { Vec::new() };
    [fst.expect("settled rows have rising keys").into_inner(), hot_key_table(keys), filter, starts, records]
}

fn filter(keys: &[Key<'_>]) -> Vec<u8> {
    let mut words = vec![0u64; keys.len().div_ceil(8)];
    for key in keys {
        let (word, bits) = key_filter::place(key_filter::hash(key.letters), words.len());
        words[word] |= bits;
    }
    words.into_iter().flat_map(u64::to_le_bytes).collect()
}

/// The dictionary's keys, and each distinct record with the number that they know it by.
fn classify(rows: &[Row], theme: Option<Theme>) -> (Vec<Key<'_>>, HashMap<Vec<u8>, usize>) {
    let (mut keys, mut classes, mut record) = (Vec::new(), HashMap::new(), Vec::new());
    for alike in rows.chunk_by(|a, b| a.entry.key == b.entry.key) {
        let entries = alike.iter().filter(|row| row.theme == theme).map(|row| &row.entry);
        let Some(familiarity) = entries.clone().map(|entry| entry.familiarity).max() else { continue };
        let also_in = alike.iter().fold(0u16, |bits, row| bits | 1 << dictionary_number(row.theme));
        record.clear();
        record.extend(if theme.is_none() { also_in } else { 0 }.to_le_bytes());
        entries.for_each(|entry| push_reading(&mut record, entry));
        let class = classes.get(&record).copied().unwrap_or_else(|| {
            classes.insert(record.clone(), classes.len());
            classes.len() - 1
        });
        keys.push(Key { letters: &alike[0].entry.key, class, familiarity });
    }
    (keys, classes)
}

fn push_reading(record: &mut Vec<u8>, entry: &Entry) {
    let mut spelling = entry.spelling.as_bytes().to_vec();
    let is_capital = spelling[0].is_ascii_uppercase();
    spelling[0].make_ascii_lowercase();
    record.push(entry.level as u8 | if is_capital { CAPITAL } else { 0 });
    push_edit(record, &entry.key, &spelling);
    let mut lemmas = Vec::new();
    if !entry.lemmas.is_empty() && *entry.lemmas != entry.spelling.to_lowercase() {
        entry.lemmas.split('|').for_each(|lemma| push_edit(&mut lemmas, &entry.key, lemma.as_bytes()));
    }
    record.push(lemmas.len() as u8);
    record.extend(lemmas);
}

fn push_edit(record: &mut Vec<u8>, key: &[u8], text: &[u8]) {
    let shared = key.iter().zip(text).take_while(|(a, b)| a == b).count();
    record.extend([(key.len() - shared) as u8, (text.len() - shared) as u8]);
    record.extend(&text[shared..]);
}

/// Gives each bucket to its most familiar keys.
fn hot_key_table(mut keys: Vec<Key<'_>>) -> Vec<u8> {
    if keys.len() < KEYS_WORTH_CACHING {
        return Vec::new();
    }
    keys.retain(|key| key.familiarity > 0 && (key.class + 1) >> hot_keys::CLASS_BITS == 0);
    keys.sort_by_key(|key| Reverse(key.familiarity));
    let mut table = vec![0; hot_keys::TABLE_BYTES];
    let buckets = table.as_chunks_mut::<{ hot_keys::BUCKET_BYTES }>().0;
    for key in keys {
        if let Some((bucket, tag)) = hot_keys::place(key.letters)
            && let Some(slot) = buckets[bucket].as_chunks_mut().0.iter_mut().find(|slot| **slot == [0; 8])
        {
            *slot = (tag | (key.class as u64 + 1)).to_le_bytes();
        }
    }
    table
}
