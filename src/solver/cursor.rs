//! Walks the words of one ranking that meet a challenge.

use crate::italian::Folded;
use crate::lexicon::{BLOCK, FAMILIAR_TABLE, Ranking};
use crate::{Challenge, Order, Vocabulary};

/// What to look for, and in which order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    pub(super) challenge: Challenge,
    pub(super) order: Order,
    pub(super) vocabulary: Vocabulary,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Cursor {
    Start,
    /// One pass over the blocks for the asked vocabulary, then one for each rarer `tier`.
    Fastest {
        tier: Vocabulary,
        block: usize,
        unvisited: u64,
    },
    /// The next place to try in the familiar order.
    Familiar {
        at: usize,
    },
    End,
}

impl Cursor {
    /// The position of the next word.
    #[inline]
    pub(super) fn advance(&mut self, ranking: &Ranking, query: &Query) -> Option<usize> {
        loop {
            match self {
                Cursor::Fastest { block, unvisited, .. } if *unvisited != 0 => {
                    let position = *block * BLOCK + unvisited.trailing_zeros() as usize;
                    *unvisited &= *unvisited - 1;
                    return Some(position);
                }
                Cursor::Fastest { tier, block, .. } => *self = Cursor::next_block(ranking, query, *tier, *block + 1),
                Cursor::Start => *self = Cursor::start(ranking, query),
                Cursor::Familiar { at } => return next_familiar(ranking, &query.challenge, at),
                Cursor::End => return None,
            }
        }
    }

    /// Skips straight to the best word, where a table has it.
    fn start(ranking: &Ranking, query: &Query) -> Cursor {
        let best = |table| query.challenge.ways_to_win.as_ref().map(|ways| ranking.best(table, ways));
        match query.order {
            Order::Fastest => match best(query.vocabulary as usize) {
                Some(Some(rank)) => Cursor::next_block(ranking, query, rank.tier(), rank.position() / BLOCK),
                Some(None) => Cursor::End,
                None => Cursor::next_block(ranking, query, query.vocabulary, 0),
            },
            Order::Familiar => match best(FAMILIAR_TABLE) {
                Some(Some(rank)) => Cursor::Familiar { at: ranking.familiar_order().partition_point(|&r| r < rank) },
                Some(None) => Cursor::End,
                None => Cursor::Familiar { at: 0 },
            },
        }
    }

    /// The first block with answers, from this one on.
    fn next_block(ranking: &Ranking, query: &Query, mut tier: Vocabulary, mut first: usize) -> Cursor {
        loop {
            let already_given = (tier > query.vocabulary).then(|| Vocabulary::ALL[tier as usize - 1]);
            for block in first..ranking.blocks() {
                let given = already_given.map_or(0, |easier| ranking.within(easier, block));
                let unvisited = meeting(ranking, &query.challenge, block) & ranking.within(tier, block) & !given;
                if unvisited != 0 {
                    return Cursor::Fastest { tier, block, unvisited };
                }
            }
            let Some(rarer) = tier.rarer() else { return Cursor::End };
            (tier, first) = (rarer, 0);
        }
    }
}

fn next_familiar(ranking: &Ranking, challenge: &Challenge, at: &mut usize) -> Option<usize> {
    let mut positions = ranking.familiar_order()[*at..].iter().inspect(|_| *at += 1).map(|rank| rank.position());
    positions.find(|&position| meets(ranking, challenge, position))
}

pub(super) fn meets(ranking: &Ranking, challenge: &Challenge, position: usize) -> bool {
    meeting(ranking, challenge, position / BLOCK) >> (position % BLOCK) & 1 == 1
}

/// The words of `block` that have the letters, 64 at a time.
#[inline]
pub(super) fn meeting(ranking: &Ranking, challenge: &Challenge, block: usize) -> u64 {
    let (mut one, mut two, mut all) = (0, 0, u64::MAX);
    for bit in challenge.letter_set.bits() {
        let words = ranking.with_letter(bit, block);
        two |= one & words;
        one |= words;
        all &= words;
    }
    match challenge.letters_needed() {
        0 => ranking.within(Vocabulary::Full, block),
        1 => one,
        2 => two,
        _ if challenge.needs_third_copy => with_third_copies(ranking, challenge, block, all),
        _ => all,
    }
}

/// The bitsets stop at a letter's second copy, so these candidates are read.
#[cold]
fn with_third_copies(ranking: &Ranking, challenge: &Challenge, block: usize, candidates: u64) -> u64 {
    let has_them = |bit: &usize| {
        let folded = ranking.word(block * BLOCK + bit).and_then(|word| Folded::new(word.spelling).ok());
        folded.is_some_and(|folded| challenge.is_met_by(folded.key()))
    };
    crate::letter_set::set_bits(candidates).filter(has_them).fold(0, |words, bit| words | 1 << bit)
}
