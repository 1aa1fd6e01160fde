//! The words to index: sorting them, merging duplicates and removing some.

use std::collections::HashMap;

use crate::italian::{Folded, Marks, recased};
use crate::lexicon::list::Entry;
use crate::lexicon::{Level, Reading, WordList};
use crate::{Theme, parallel};

/// An entry in its dictionary.
#[derive(Clone, Debug)]
pub(in crate::lexicon) struct Row {
    pub(super) theme: Option<Theme>,
    pub(super) entry: Entry,
}

impl Row {
    pub(super) fn new(theme: Option<Theme>, entry: &Entry) -> Row {
        let mut entry = entry.clone();
        if !entry.is_exact {
            entry.respell(&recased(&entry.spelling, theme.is_some_and(Theme::holds_proper_nouns)));
        }
        Row { theme, entry }
    }

    /// The row that an index holds as `reading`.
    pub(in crate::lexicon) fn stored(key: &[u8], reading: &Reading<'_>, familiarity: u8) -> Row {
        let entry = Entry {
            key: key.into(),
            spelling: reading.spelling(key).as_str().into(),
            level: reading.level,
            familiarity,
            lemmas: reading.lemmas(key).join("|").into(),
            is_exact: true,
        };
        Row { theme: reading.theme, entry }
    }

    fn is_modifier(&self) -> bool {
        self.entry.level == Level::Modifier
    }
}

fn marks(entry: &Entry) -> Marks {
    Folded::new(&entry.spelling).map(|folded| folded.marks).unwrap_or_default()
}

/// The rows sorted by key, without duplicates, and with one-word animals and colours among the ordinary words.
pub(super) fn settled(mut rows: Vec<Row>) -> Vec<Row> {
    parallel::sort_by(&mut rows, |a, b| a.entry.key.cmp(&b.entry.key));
    let mut settled = Vec::with_capacity(rows.len());
    let mut rows = rows.into_iter().peekable();
    let mut alike = Vec::new();
    while let Some(row) = rows.next() {
        let ends_key = rows.peek().is_none_or(|next| next.entry.key != row.entry.key);
        alike.push(row);
        if ends_key {
            settle_key(&mut alike, &mut settled);
        }
    }
    settled
}

/// More spellings of one key than any language has; it keeps a hostile list from costing quadratic time.
const MAX_SPELLINGS: usize = 32;

/// Moves the rows of one key to `settled`.
fn settle_key(alike: &mut Vec<Row>, settled: &mut Vec<Row>) {
    // A dictionary's spelling comes before a typed one, and an accented before a plain, since the first one stays.
    alike.sort_by_cached_key(|Row { theme, entry }| {
        (*theme, !entry.is_exact, entry.spelling.is_ascii(), entry.spelling.clone(), entry.level, entry.lemmas.clone())
    });
    let is_only_vulgar = {
        let mut known = alike.iter().filter(|row| row.entry.is_exact).peekable();
        known.peek().is_some() && known.all(|row| row.entry.level == Level::Vulgar)
    };
    let first = settled.len();
    for mut row in alike.drain(..) {
        if is_only_vulgar {
            row.entry.level = Level::Vulgar;
        }
        let is_common_noun = row.theme.is_some_and(|theme| !theme.holds_proper_nouns()) && !row.is_modifier();
        if is_common_noun && marks(&row.entry).breaks == 0 {
            // A rare breed is a fair answer to "animali K", but a baffling one to "K N".
            let level = if row.entry.level == Level::Full { Level::Accepted } else { row.entry.level };
            let ordinary = Row { theme: None, entry: Entry { level, ..row.entry.clone() } };
            if twin(&settled[first..], &ordinary, false).is_none() {
                settled.push(ordinary);
            }
        }
        match twin(&settled[first..], &row, row.entry.is_exact) {
            Some(at) => absorb(&mut settled[first + at].entry, row.entry),
            None => settled.push(row),
        }
    }
    settled[first..].sort_by(|a, b| (a.theme, &a.entry.spelling).cmp(&(b.theme, &b.entry.spelling)));
}

/// The row among `kept` that is the same word as `row`. Unless `exactly`, case and missing marks do not matter.
fn twin(kept: &[Row], row: &Row, exactly: bool) -> Option<usize> {
    let rivals = || {
        let is_rival = |other: &Row| other.theme == row.theme && other.is_modifier() == row.is_modifier();
        kept.iter().enumerate().filter(move |(_, other)| is_rival(other))
    };
    let same_spelling = rivals().find(|(_, other)| other.entry.spelling == row.entry.spelling);
    let loosely = || {
        let typed = marks(&row.entry);
        let may_be = |entry: Marks| typed.breaks_only_where(entry) && [0, entry.accents].contains(&typed.accents);
        let fitting = rivals().filter(|(_, other)| !exactly && may_be(marks(&other.entry)));
        fitting.min_by_key(|(_, other)| marks(&other.entry).accents != typed.accents)
    };
    same_spelling.or_else(loosely).or_else(|| rivals().nth(MAX_SPELLINGS - 1)).map(|(at, _)| at)
}

fn absorb(kept: &mut Entry, duplicate: Entry) {
    let strictest = kept.level.max(duplicate.level);
    kept.level = if strictest >= Level::Sensitive { strictest } else { kept.level.min(duplicate.level) };
    kept.familiarity = kept.familiarity.max(duplicate.familiarity);
    if kept.lemmas.is_empty() {
        kept.lemmas = duplicate.lemmas;
    }
}

/// Settled rows less the words of `list`. Removing *pero* leaves *però*, but *citta* can only mean *città*.
pub(super) fn without(rows: Vec<Row>, theme: Option<Theme>, list: &WordList) -> Vec<Row> {
    let mut unwanted: HashMap<&[u8], Vec<u64>> = HashMap::new();
    for entry in list.entries() {
        let accents = unwanted.entry(&entry.key).or_default();
        if accents.len() < MAX_SPELLINGS && !accents.contains(&marks(entry).accents) {
            accents.push(marks(entry).accents);
        }
    }
    let in_scope = |row: &Row| theme.is_none() || row.theme == theme;
    let mut is_kept = Vec::with_capacity(rows.len());
    for alike in rows.chunk_by(|a, b| a.entry.key == b.entry.key) {
        let is_meant = |row: &Row, accents: u64| {
            let has_them = |other: &Row| in_scope(other) && marks(&other.entry).accents == accents;
            has_them(row) || in_scope(row) && !alike.iter().any(has_them)
        };
        let typed = unwanted.get(&*alike[0].entry.key).map_or(&[][..], Vec::as_slice);
        is_kept.extend(alike.iter().map(|row| !typed.iter().any(|&accents| is_meant(row, accents))));
    }
    rows.into_iter().zip(is_kept).filter_map(|(row, is_kept)| is_kept.then_some(row)).collect()
}
