//! How many words have each group of up to four cards, and from that how many win a table.
//!
//! The columns count any query. These counts are ten times quicker for a plain table, but take as long to derive as
//! thousands of the others, so they serve only a program that has counted that many.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use arrayvec::ArrayVec;

use super::columns::BLOCK;
use crate::letter_set::{LETTER_BITS, LetterSet, MAX_CARDS};
use crate::lexicon::OfferedWords;

/// Both costs grow with the number of words, so this holds for any dictionary.
const COUNTS_THAT_COST_AS_MUCH: usize = 20_000;
/// The columns of a smaller dictionary are as quick.
const FEWEST_WORDS: usize = 16 * BLOCK;

#[derive(Default)]
pub(super) struct LazyCounts {
    asked: AtomicUsize,
    counts: OnceLock<Counts>,
}

impl LazyCounts {
    /// The counts of `words`, or `None` while doing without them has cost less than deriving them would.
    #[inline]
    pub(super) fn once_they_pay(&self, words: &OfferedWords) -> Option<&Counts> {
        self.counts.get().or_else(|| {
            let do_pay =
                words.len() >= FEWEST_WORDS && self.asked.fetch_add(1, Ordering::Relaxed) >= COUNTS_THAT_COST_AS_MUCH;
            let derive = || Counts::new(words.iter().map(|word| LetterSet::of_key(word.key)));
            do_pay.then(|| self.counts.get_or_init(derive))
        })
    }
}

/// A group's number is the sum of these for its bits, by their place in it: the combinatorial number system, with the
/// smaller groups first.
const STEPS: [[u32; LETTER_BITS]; MAX_CARDS] = {
    let mut steps = [[0; LETTER_BITS]; MAX_CARDS];
    let mut cell = 0;
    while cell < LETTER_BITS * MAX_CARDS {
        let (place, bit) = (cell / LETTER_BITS, cell % LETTER_BITS);
        steps[place][bit] = (choose(LETTER_BITS, place) + choose(bit, place + 1)) as u32;
        cell += 1;
    }
    steps
};

const GROUPS: usize = {
    let (mut groups, mut size) = (0, 0);
    while size <= MAX_CARDS {
        groups += choose(LETTER_BITS, size);
        size += 1;
    }
    groups
};

const fn choose(from: usize, take: usize) -> usize {
    match take {
        0 => 1,
        _ if take > from => 0,
        _ => choose(from - 1, take - 1) * from / take,
    }
}

/// By group number.
pub(super) struct Counts(Vec<u32>);

impl Counts {
    fn new(words: impl Iterator<Item = LetterSet>) -> Counts {
        let mut counts = vec![0; GROUPS];
        words.for_each(|word| for_each_group(word, |group, _| counts[group] += 1));
        Counts(counts)
    }

    /// How many words have at least `needed` of up to four `cards`, where `needed` is 2 or less.
    pub(super) fn with_at_least(&self, needed: u8, cards: LetterSet) -> usize {
        // Inclusion and exclusion: how many times the words of a group count, by `needed` and the group's size.
        const WEIGHTS: [[i64; MAX_CARDS + 1]; 3] = [[1, 0, 0, 0, 0], [0, 1, -1, 1, -1], [0, 0, 1, -2, 3]];
        let (weights, mut total) = (WEIGHTS[usize::from(needed)], 0);
        for_each_group(cards, |group, size| total += weights[size] * i64::from(self.0[group]));
        total as usize
    }
}

/// Visits the number and the size of each group of up to four of the `letters`, the empty one too.
#[inline]
fn for_each_group(letters: LetterSet, mut visit: impl FnMut(usize, usize)) {
    let bits: ArrayVec<usize, LETTER_BITS> = letters.bits().collect();
    let step = |place: usize, at: usize| STEPS[place][bits[at]] as usize;
    visit(0, 0);
    for first in 0..bits.len() {
        let one = step(0, first);
        visit(one, 1);
        for second in first + 1..bits.len() {
            let two = one + step(1, second);
            visit(two, 2);
            for third in second + 1..bits.len() {
                let three = two + step(2, third);
                visit(three, 3);
                (third + 1..bits.len()).for_each(|fourth| visit(three + step(3, fourth), 4));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_has_a_number_of_its_own() {
        assert!(Counts::new([LetterSet((1 << LETTER_BITS) - 1)].into_iter()).0.iter().all(|&count| count == 1));
    }
}
