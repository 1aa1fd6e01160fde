//! The ways to read a folded key: *pero* is *pero*, *però* and the town *Pero*.
//!
//! A reading is stored as an edit of the key, so that thousands of words share one record and the FST stays small.

use arrayvec::ArrayString;

use super::Level;
use crate::Theme;
use crate::italian::{Folded, MAX_SPELLING_BYTES, Marks};

/// Added to a reading's level when its first letter is a capital.
pub(super) const CAPITAL: u8 = 0x80;

pub(crate) type Spelling = ArrayString<MAX_SPELLING_BYTES>;

/// One entry of one dictionary.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading<'a> {
    /// The dictionary: `None` is the ordinary words.
    pub(crate) theme: Option<Theme>,
    pub(crate) level: Level,
    capital: bool,
    spelling: Edit<'a>,
    lemmas: &'a [u8],
}

impl<'a> Reading<'a> {
    /// Takes the next reading off a class's record.
    #[inline]
    pub(super) fn take(record: &mut &'a [u8], theme: Option<Theme>) -> Option<Reading<'a>> {
        let flags = *record.split_off_first()?;
        let level = *Level::ALL.get(usize::from(flags & !CAPITAL))?;
        let spelling = Edit::take(record)?;
        let lemma_bytes = *record.split_off_first()?;
        let lemmas = record.split_off(..usize::from(lemma_bytes))?;
        Some(Reading { theme, level, capital: flags & CAPITAL != 0, spelling, lemmas })
    }

    #[inline]
    pub(crate) fn spelling(&self, key: &[u8]) -> Spelling {
        let mut spelling = self.spelling.apply(key);
        if self.capital
            && let Some(first) = spelling.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        spelling
    }

    /// Where the spelling has accents and spaces.
    #[inline]
    pub(crate) fn marks(&self, key: &[u8]) -> Marks {
        if self.spelling.ending.is_empty() {
            return Marks::default();
        }
        Folded::new(&self.spelling.apply(key)).map(|folded| folded.marks).unwrap_or_default()
    }

    /// The dictionary forms that this reading inflects, in lower case.
    pub(crate) fn lemmas(&self, key: &[u8]) -> Vec<String> {
        if self.lemmas.is_empty() {
            return vec![self.spelling(key).to_lowercase()];
        }
        self.stored_lemmas(key).map(|lemma| lemma.to_string()).collect()
    }

    /// The lemmas, or none if the word is only its own.
    pub(super) fn stored_lemmas(&self, key: &[u8]) -> impl Iterator<Item = Spelling> {
        let mut rest = self.lemmas;
        std::iter::from_fn(move || Edit::take(&mut rest)).map(move |edit| edit.apply(key))
    }

    /// Among the ordinary words, those are the ones with a capital that are never offered: *Francia*.
    #[inline]
    pub(crate) fn is_proper_noun(&self) -> bool {
        self.theme.map_or(self.capital && self.level == Level::Accepted, Theme::holds_proper_nouns)
    }
}

/// Drops letters from the end of a key and adds an ending: *citta*, less one, plus *à*.
#[derive(Clone, Copy, Debug)]
struct Edit<'a> {
    dropped: u8,
    ending: &'a [u8],
}

impl<'a> Edit<'a> {
    #[inline]
    fn take(record: &mut &'a [u8]) -> Option<Edit<'a>> {
        let dropped = *record.split_off_first()?;
        let length = *record.split_off_first()?;
        Some(Edit { dropped, ending: record.split_off(..usize::from(length))? })
    }

    #[inline]
    fn apply(self, key: &[u8]) -> Spelling {
        let mut text = Spelling::new();
        for &letter in &key[..key.len().saturating_sub(usize::from(self.dropped))] {
            text.push(char::from(letter & 0x7f));
        }
        if !self.ending.is_empty() {
            // The builder writes only endings that are UTF-8 and fit.
            let _ = text.try_push_str(str::from_utf8(self.ending).unwrap_or_default());
        }
        text
    }
}

/// All the readings of one key: the ordinary ones, then each theme's.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Readings<'a> {
    /// By dictionary number; empty where a dictionary lacks the key.
    pub(super) records: [&'a [u8]; super::DICTIONARIES],
    /// Bit `n`: record `n` has readings left.
    pub(super) pending: u32,
}

impl<'a> Readings<'a> {
    /// The reading of a key that has just one, among the ordinary words.
    #[inline]
    pub(crate) fn only_ordinary(&self) -> Option<Reading<'a>> {
        let mut record = self.records[0];
        Reading::take(&mut record, None).filter(|_| record.is_empty() && !self.has_themes())
    }

    /// Whether any theme has the key.
    #[inline]
    pub(crate) fn has_themes(&self) -> bool {
        self.pending > 1
    }
}

impl<'a> Iterator for Readings<'a> {
    type Item = Reading<'a>;

    #[inline]
    fn next(&mut self) -> Option<Reading<'a>> {
        let number = self.pending.trailing_zeros() as usize;
        let record = self.records.get_mut(number)?;
        let reading = Reading::take(record, super::dictionary_theme(number));
        if record.is_empty() || reading.is_none() {
            self.pending &= self.pending - 1;
        }
        reading
    }
}
