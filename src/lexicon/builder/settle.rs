//! Merges the rows that are the same word, so that an index has each word once.

use super::inflection;
use super::rows::{MAX_SPELLINGS, Row, marks, sort};
use crate::level::Level;
use crate::lexicon::descriptor::{Descriptor, DictionaryId};
use crate::lists::Entry;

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
    // The gloss stays with the theme's sense, so that it is stored and shown once.
    Some(Row { dictionary: DictionaryId::ORDINARY, entry: Entry { level, gloss: Box::default(), ..row.entry.clone() } })
}

/// The row among `kept` that is the same word as `row`.
///
/// Unless `exactly`, case and missing spaces do not matter, nor do missing accents beside a dictionary's spelling.
/// Between typed words they do: a list with *papa* and *papà* has two.
fn twin(kept: &[Row], row: &Row, exactly: bool) -> Option<usize> {
    let is_rival = |other: &Row| other.dictionary == row.dictionary && other.is_modifier() == row.is_modifier();
    let mut rivals = kept.iter().enumerate().filter(|(_, other)| is_rival(other)).map(|(at, other)| (at, &other.entry));
    // 1. The very same spelling.
    if let Some((at, _)) = rivals.clone().find(|(_, other)| other.spelling == row.entry.spelling) {
        return Some(at);
    }
    // 2. A spelling that `row` may be a careless typing of. Of *pero* and *però*, the one with its accents is taken.
    let has_same_accents = |other: &Entry| marks(other).accents == marks(&row.entry).accents;
    let may_be = |other: &Entry| {
        !exactly && marks(&row.entry).may_stand_for(marks(other)) && (other.is_exact || has_same_accents(other))
    };
    let nearest = rivals.clone().filter(|(_, other)| may_be(other)).min_by_key(|(_, other)| !has_same_accents(other));
    // 3. A key that is full takes no new spelling: its last one absorbs the row, which still wins by that key.
    nearest.or_else(|| rivals.nth(MAX_SPELLINGS - 1)).map(|(at, _)| at)
}

fn absorb(kept: &mut Entry, duplicate: Entry) {
    let strictest = kept.level.max(duplicate.level);
    kept.level = if strictest >= Level::Sensitive { strictest } else { kept.level.min(duplicate.level) };
    kept.familiarity = kept.familiarity.max(duplicate.familiarity);
    if kept.lemmas.is_empty() {
        kept.lemmas = duplicate.lemmas;
    }
    if kept.gloss.is_empty() {
        kept.gloss = duplicate.gloss;
    }
}
