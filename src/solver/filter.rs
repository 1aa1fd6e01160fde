//! What a query asks of a word beyond the cards.

use std::collections::BTreeSet;
use std::ops::{Bound, RangeBounds};

use super::ranking::Column;
use crate::lexicon::Offered;

pub(super) type Bounds = (Bound<usize>, Bound<usize>);

pub(super) fn bounds_of(range: impl RangeBounds<usize>) -> Bounds {
    (range.start_bound().cloned(), range.end_bound().cloned())
}

/// A word must meet every item of every field.
#[derive(Clone, Default)]
pub(super) struct Filter {
    /// These are tested a block at a time, and the rest a word at a time.
    pub(super) columns: Vec<Column>,
    pub(super) letters: Vec<Bounds>,
    pub(super) syllables: Vec<Bounds>,
    /// Folded letters to have in a row.
    pub(super) pieces: Vec<Vec<u8>>,
    /// Keys not to be.
    pub(super) excluded: BTreeSet<Box<[u8]>>,
}

impl Filter {
    #[inline]
    pub(super) fn passes(&self, word: &Offered<'_>) -> bool {
        let has_piece = |piece: &Vec<u8>| piece.is_empty() || word.key.windows(piece.len()).any(|run| run == piece);
        self.letters.iter().all(|range| range.contains(&word.key.len()))
            && self.syllables.iter().all(|range| range.contains(&word.grade.syllables.into()))
            && self.pieces.iter().all(has_piece)
            && !self.excluded.contains(word.key)
    }
}
