//! The words to index: sorting them and merging duplicates.

use crate::italian::{Folded, Marks, recased};
use crate::lexicon::{Level, Reading};
use crate::lists::Entry;
use crate::{Theme, parallel};

/// An entry in its dictionary.
#[derive(Clone, Debug)]
pub(in crate::lexicon) struct Row {
    pub(super) theme: Option<Theme>,
    pub(super) entry: Entry,
}

impl Row {
    pub(super) fn new(theme: Option<Theme>, entry: &Entry) -> Row {
        let mut entry = entry.without_article(theme).into_owned();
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

pub(super) fn marks(entry: &Entry) -> Marks {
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
pub(super) const MAX_SPELLINGS: usize = 32;

/// Moves the rows of one key to `settled`.
fn settle_key(alike: &mut Vec<Row>, settled: &mut Vec<Row>) {
    // A dictionary's spelling comes before a typed one, and an accented before a plain, since the first one stays.
    alike.sort_by_cached_key(|Row { theme, entry }| {
        (!entry.is_exact, *theme, entry.spelling.is_ascii(), entry.spelling.clone(), entry.level, entry.lemmas.clone())
    });
    // A word that is unfit for a hint in all its known senses stays so, whichever theme it is added to.
    let known = alike.iter().filter(|row| row.entry.is_exact && !row.is_modifier());
    let unfit = known.map(|row| row.entry.level).min().filter(|&level| level >= Level::Sensitive);
    let first = settled.len();
    for mut row in alike.drain(..) {
        row.entry.level = row.entry.level.max(unfit.unwrap_or(Level::Basic));
        let is_common_noun = row.theme.is_some_and(|theme| !theme.holds_proper_nouns()) && !row.is_modifier();
        if is_common_noun && marks(&row.entry).breaks == 0 {
            // A rare breed is a fair answer to "animali K", but a baffling one to "K N".
            let level = if row.entry.level == Level::Full { Level::Accepted } else { row.entry.level };
            let ordinary = Row { theme: None, entry: Entry { level, ..row.entry.clone() } };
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
