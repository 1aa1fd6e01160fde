//! Takes words, and their inflections, out of the rows.

use std::collections::{HashMap, HashSet};

use super::rows::{MAX_SPELLINGS, Row, marks};
use crate::Theme;
use crate::italian::Folded;
use crate::lexicon::WordList;

/// Settled rows less the words of `list`.
pub(super) fn without(mut rows: Vec<Row>, theme: Option<Theme>, list: &WordList) -> Vec<Row> {
    let in_scope = |row: &Row| theme.is_none() || row.theme == theme;
    // A city's or a name's lemma is another name for it, and not what it inflects.
    let inflects = |row: &Row| in_scope(row) && !row.theme.is_some_and(Theme::holds_proper_nouns);
    let is_listed = listed(&rows, in_scope, &unwanted_accents(list, theme));
    let removed = rows.iter().zip(&is_listed).filter(|&(row, &is_listed)| is_listed && inflects(row));
    let lemmas: HashSet<String> = removed.map(|(row, _)| row.entry.spelling.to_lowercase()).collect();
    let is_inflection = |row: &Row| {
        let is_removed = |lemma: &str| lemmas.contains(lemma) && row.entry.key.starts_with(&stem(lemma));
        inflects(row) && row.entry.lemmas.split('|').all(is_removed)
    };
    let mut is_listed = is_listed.into_iter();
    rows.retain(|row| is_listed.next() == Some(false) && !is_inflection(row));
    rows
}

/// For each key of the list, the accents that it was typed with.
fn unwanted_accents(list: &WordList, theme: Option<Theme>) -> HashMap<Box<[u8]>, Vec<u64>> {
    let mut unwanted: HashMap<Box<[u8]>, Vec<u64>> = HashMap::new();
    for entry in list.entries().map(|entry| entry.without_article(theme).into_owned()) {
        let accents = unwanted.entry(entry.key.clone()).or_default();
        if accents.len() < MAX_SPELLINGS && !accents.contains(&marks(&entry).accents) {
            accents.push(marks(&entry).accents);
        }
    }
    unwanted
}

/// Whether each row is meant. Removing *pero* leaves *però*, but *citta* can only mean *città*.
fn listed(rows: &[Row], in_scope: impl Fn(&Row) -> bool, unwanted: &HashMap<Box<[u8]>, Vec<u64>>) -> Vec<bool> {
    let mut is_listed = Vec::with_capacity(rows.len());
    for alike in rows.chunk_by(|a, b| a.entry.key == b.entry.key) {
        let is_meant = |row: &Row, accents: u64| {
            let has_them = |other: &Row| in_scope(other) && marks(&other.entry).accents == accents;
            has_them(row) || in_scope(row) && !alike.iter().any(has_them)
        };
        let typed = unwanted.get(&alike[0].entry.key).map_or(&[][..], Vec::as_slice);
        is_listed.extend(alike.iter().map(|row| typed.iter().any(|&accents| is_meant(row, accents))));
    }
    is_listed
}

/// The letters that the forms of `lemma` start with. They let an overlay find the forms without reading every key.
pub(in crate::lexicon) fn stem(lemma: &str) -> Vec<u8> {
    const SHORTEST: usize = 2;
    let head = lemma.split(' ').next().and_then(|head| Folded::new(head).ok());
    let Some(word) = head.or_else(|| Folded::new(lemma).ok()) else { return lemma.into() };
    let key = word.key();
    let bare = match key {
        // Many of these verbs change their last consonant: *uccidere*, *ucciso*.
        [bare @ .., _, b'e', b'r', b'e'] if bare.len() >= 3 => bare,
        [bare @ .., b'a' | b'e' | b'i', b'r', b'e'] if bare.len() >= 3 => bare,
        // *Attore*, *attrice*.
        [bare @ .., b'o', b'r', b'e'] if bare.len() >= 3 => bare,
        _ => key,
    };
    let consonants = bare.iter().rposition(|letter| !b"aeiou".contains(letter)).map_or(0, |last| last + 1);
    key[..consonants.max(SHORTEST)].to_vec()
}
