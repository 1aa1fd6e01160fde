//! Walks the words of a ranking that fit a query.

use super::columns::{BLOCK, Filter};
use super::ranking::{Ranking, Source};
use crate::letter_set::Demand;
use crate::lexicon::Offered;

/// How far a walk has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The first position that has not been looked at. It is 0 only at the start.
    unread: usize,
    /// The words that fit and are still to be given, in the block that ends at `unread`.
    waiting: u64,
}

impl Cursor {
    #[inline]
    pub(super) fn is_at_start(&self) -> bool {
        self.unread == 0
    }

    /// The next word that meets `demand` and passes `filter`, in the head of the ranking or else in the rest.
    #[inline(always)]
    pub(super) fn advance<'a>(&mut self, source: Source<'a>, demand: Demand, filter: Filter) -> Option<Offered<'a>> {
        let mut ranking = source.at_hand();
        if self.is_at_start()
            && filter == Filter::NONE
            && let Some((first, word)) = ranking.look_up_first(demand)
        {
            self.unread = first + 1;
            return Some(word);
        }
        loop {
            if let Some(word) = self.advance_in(ranking, demand, filter, &[]) {
                return Some(word);
            }
            let finished = std::mem::replace(&mut ranking, source.whole());
            if std::ptr::eq(finished, ranking) {
                return None;
            }
        }
    }

    /// The next such word of `ranking` that is not in the bitset `banned`, which may be short.
    #[inline(always)]
    pub(super) fn advance_in<'a>(
        &mut self,
        Ranking { words, columns, .. }: &'a Ranking,
        demand: Demand,
        filter: Filter,
        banned: &[u64],
    ) -> Option<Offered<'a>> {
        if self.is_at_start()
            && let Some(first) = columns.first_meeting(demand)
        {
            self.unread = first.max(columns.none_passing_before(filter));
        }
        while self.waiting == 0 {
            let block = self.unread / BLOCK;
            if block >= columns.blocks() {
                return None;
            }
            let [fitting] = columns.fitting(demand, filter, block);
            self.waiting = fitting & u64::MAX << (self.unread % BLOCK) & !banned.get(block).unwrap_or(&0);
            self.unread = (block + 1) * BLOCK;
        }
        let position = self.unread - BLOCK + self.waiting.trailing_zeros() as usize;
        self.waiting &= self.waiting - 1;
        words.get(position)
    }
}
