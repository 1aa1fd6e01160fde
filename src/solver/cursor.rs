//! Walks the words of a ranking that win: the one path by which anything is solved.

use super::Answer;
use super::filter::Filter;
use super::ranking::{BLOCK, Ranking};
use crate::letter_set::{Demand, LetterRule};

/// How far a walk has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The first position that has not been looked at. It is 0 only at the start.
    unread: usize,
    /// The words with the letters that are still to be given, in the block that ends at `unread`.
    waiting: u64,
}

impl Cursor {
    #[inline]
    pub(super) fn is_at_start(&self) -> bool {
        self.unread == 0
    }

    /// The next word that meets `rule` and `filter`, and is not in the bitset `banned`, which may be short.
    #[inline(always)]
    pub(super) fn advance<'a>(
        &mut self,
        ranking: &'a Ranking,
        rule: &LetterRule,
        filter: Option<&Filter>,
        banned: &[u64],
    ) -> Option<Answer<'a>> {
        if let (true, Demand::AtLeast { needed, of }) = (self.is_at_start(), rule.demand()) {
            let first = ranking.first_with(needed, of);
            if filter.is_none() && banned.is_empty() {
                self.unread = first.saturating_add(1);
                return ranking.word(first).map(Answer::of);
            }
            self.unread = first;
        }
        loop {
            while self.waiting == 0 {
                let unread = std::mem::replace(&mut self.unread, usize::MAX);
                *self = Cursor::at_next_block(unread, ranking, rule.demand(), filter, banned)?;
            }
            let word = ranking.word(self.unread - BLOCK + self.waiting.trailing_zeros() as usize)?;
            self.waiting &= self.waiting - 1;
            let has_letters = !rule.needs_further_copies() || rule.is_met_by(word.key);
            if has_letters && filter.is_none_or(|filter| filter.passes(&word)) {
                return Some(Answer::of(word));
            }
        }
    }

    /// At the first block from `unread` on in which some word has the letters.
    fn at_next_block(
        unread: usize,
        ranking: &Ranking,
        demand: Demand,
        filter: Option<&Filter>,
        banned: &[u64],
    ) -> Option<Cursor> {
        let (block, mut words) = ranking.next_block(demand, unread / BLOCK)?;
        words &= u64::MAX << unread.saturating_sub(block * BLOCK);
        words &= !banned.get(block).unwrap_or(&0);
        for &column in filter.iter().flat_map(|filter| &filter.columns) {
            words &= ranking.having(column, block);
        }
        Some(Cursor { unread: (block + 1) * BLOCK, waiting: words })
    }
}
