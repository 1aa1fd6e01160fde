//! A dictionary's offered words in one order, with the columns that find those of a query.
//!
//! An automaton for "has these letters" cannot prune an FST, so the solver has no use for one. Instead:
//!
//! 1. The words are sorted once, so that the best answer is the first that fits.
//! 2. Whatever a query can ask is one of the [`Columns`] over that order, so that 64 words are tested at a time.
//! 3. Nearly every table is answered by the first few thousand words. So the *head* of the order is sorted first, and
//!    the whole of it only when a query gets past the head. A word has the same position in both.
//!
//! Nothing here is stored in an index: it is derived when a query first needs it.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::columns::{BLOCK, Columns};
use super::counts::LazyCounts;
use crate::letter_set::Demand;
use crate::lexicon::{Ceiling, DictionaryId, Offered, OfferedWords};
use crate::{Lexicon, Vocabulary};

/// The orders of a dictionary's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    /// The quickest to say within this vocabulary, then within each rarer one.
    Fastest(Vocabulary),
    Familiar,
}

impl Sort {
    const COUNT: usize = Vocabulary::ALL.len() + 1;

    #[inline]
    fn index(self) -> usize {
        match self {
            Sort::Fastest(vocabulary) => vocabulary as usize,
            Sort::Familiar => Vocabulary::ALL.len(),
        }
    }

    /// Lower is better, and the alphabet breaks ties.
    fn rank(self, Offered { key, grade, .. }: Offered<'_>) -> u32 {
        // 16 bits and 10 bits.
        let slowness = u32::from(grade.syllables) << 8 | key.len() as u32;
        let obscurity = (grade.vocabulary as u32) << 8 | u32::from(u8::MAX - grade.familiarity);
        match self {
            Sort::Fastest(first) => (grade.vocabulary.max(first) as u32) << 26 | slowness << 10 | obscurity,
            Sort::Familiar => obscurity << 16 | slowness,
        }
    }

    /// The words under this ceiling [rank](Sort::rank) before all others.
    fn head(self) -> Ceiling {
        match self {
            Sort::Fastest(vocabulary) => Ceiling { vocabulary, syllables: 2 },
            Sort::Familiar => Ceiling { vocabulary: Vocabulary::Basic, ..Ceiling::NONE },
        }
    }
}

/// All that the solver derives from a dictionary.
#[derive(Default)]
pub(crate) struct Rankings {
    /// By sort.
    heads: [OnceLock<Ranking>; Sort::COUNT],
    wholes: [OnceLock<Ranking>; Sort::COUNT],
    pub(super) counts: LazyCounts,
}

/// Which ranking a query walks.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) dictionary: DictionaryId,
    pub(super) sort: Sort,
}

impl<'a> Source<'a> {
    #[inline(always)]
    pub(super) fn rankings(self) -> &'a Rankings {
        self.lexicon.solver_cache(self.dictionary)
    }

    /// The whole ranking if some query has needed it, or else its head.
    #[inline(always)]
    pub(super) fn at_hand(self) -> &'a Ranking {
        let Rankings { heads, wholes, .. } = self.rankings();
        let sort = self.sort.index();
        let known = wholes[sort].get().or_else(|| heads[sort].get());
        known.unwrap_or_else(|| derive_head(self.lexicon, self.dictionary, self.sort))
    }

    #[inline(always)]
    pub(super) fn whole(self) -> &'a Ranking {
        let known = self.rankings().wholes[self.sort.index()].get();
        known.unwrap_or_else(|| derive_whole(self.lexicon, self.dictionary, self.sort))
    }
}

// These two take the parts of a source. Handing over the struct would keep it in memory on the hot path too.
#[cold]
#[inline(never)]
fn derive_head(lexicon: &Lexicon, dictionary: DictionaryId, sort: Sort) -> &Ranking {
    lexicon.solver_cache(dictionary).heads[sort.index()].get_or_init(|| {
        let words = lexicon.offered(dictionary, sort.head());
        // Whole blocks only, so that a walk which has finished the head goes on at the start of a block.
        Ranking::new(&words, sort, words.len() / BLOCK * BLOCK)
    })
}

#[cold]
#[inline(never)]
fn derive_whole(lexicon: &Lexicon, dictionary: DictionaryId, sort: Sort) -> &Ranking {
    lexicon.solver_cache(dictionary).wholes[sort.index()].get_or_init(|| {
        let words = lexicon.offered(dictionary, Ceiling::NONE);
        Ranking::new(&words, sort, words.len())
    })
}

pub(super) struct Ranking {
    /// Tells it from every other ranking, those that have been dropped included.
    pub(super) serial: usize,
    pub(super) words: OfferedWords,
    pub(super) columns: Columns,
    /// The positions of the words that each lemma or spelling bans. Only a ban on repeats fills it.
    pub(super) families: OnceLock<HashMap<String, Vec<u32>>>,
}

impl Ranking {
    /// The best `length` of some words in alphabetical order.
    fn new(alphabetical: &OfferedWords, sort: Sort, length: usize) -> Ranking {
        static RANKINGS_MADE: AtomicUsize = AtomicUsize::new(0);
        let rank_then_place = |(word, place): (Offered<'_>, u64)| u64::from(sort.rank(word)) << 32 | place;
        let mut order = Vec::with_capacity(alphabetical.len());
        order.extend(alphabetical.iter().zip(0..).map(rank_then_place));
        order.sort_unstable();
        let mut words = OfferedWords::with_capacity(length);
        let places = order.iter().take(length).map(|&rank_then_place| rank_then_place as u32 as usize);
        places.filter_map(|place| alphabetical.get(place)).for_each(|word| words.push(word));
        let serial = RANKINGS_MADE.fetch_add(1, Ordering::Relaxed);
        Ranking { serial, columns: Columns::new(&words), words, families: OnceLock::new() }
    }

    /// The first word that meets `demand` and its position, if the columns [know it](Columns::first_meeting).
    #[inline(always)]
    pub(super) fn look_up_first(&self, demand: Demand) -> Option<(usize, Offered<'_>)> {
        let position = self.columns.first_meeting(demand)?;
        Some((position, self.words.get(position)?))
    }
}
