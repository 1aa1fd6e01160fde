//! Letters as bits, and the numbering of small groups of letters that the index's tables use.

use arrayvec::ArrayVec;

/// The most cards that a round shows.
pub(crate) const MAX_CARDS: usize = 4;

/// Bit `n` is the first copy of letter `n`, and bit `26 + n` its second.
///
/// Each card is then one bit, and "any two of the cards" is "two shared bits", doubled letters included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LetterSet(pub(crate) u64);

/// How many bits a [`LetterSet`] uses.
pub(crate) const LETTER_BITS: usize = 52;

impl LetterSet {
    /// The set of a folded word, which holds only `a` to `z`.
    #[inline]
    pub(crate) fn of_key(key: &[u8]) -> LetterSet {
        let (mut once, mut twice) = (0u64, 0u64);
        for letter in key {
            let bit = 1 << (letter.wrapping_sub(b'a') % 32);
            twice |= once & bit;
            once |= bit;
        }
        LetterSet(once | twice << 26)
    }

    pub(crate) fn of_copies(copies: &[u8; 26]) -> LetterSet {
        let bits = |least: u8| (0..26).fold(0, |bits, letter| bits | u64::from(copies[letter] >= least) << letter);
        LetterSet(bits(1) | bits(2) << 26)
    }

    #[inline]
    pub(crate) fn shared_with(self, other: LetterSet) -> u32 {
        (self.0 & other.0).count_ones()
    }

    /// The positions of the set's bits, rising.
    #[inline]
    pub(crate) fn bits(self) -> impl Iterator<Item = usize> + Clone {
        set_bits(self.0)
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The number of the smallest group of letters that has all these bits; `None` past four letters.
    pub(crate) fn group_number(self) -> Option<usize> {
        let second_copies = self.0 >> 26;
        let mut group = ArrayVec::<u8, MAX_CARDS>::new();
        for letter in LetterSet((self.0 | second_copies) & ((1 << 26) - 1)).bits() {
            for _ in 0..=(second_copies >> letter & 1) {
                group.try_push(letter as u8).ok()?;
            }
        }
        Some(group_number(&group))
    }

    /// The group numbers of each choice of `needed` letters, repeated to fill the array.
    pub(crate) fn ways_to_win(self, needed: u8) -> Option<[u16; 6]> {
        if needed > 2 {
            return None;
        }
        let ways: ArrayVec<u16, 6> = self
            .subsets()
            .filter(|subset| subset.len() == usize::from(needed))
            .filter_map(LetterSet::group_number)
            .filter(|&group| group < groups_up_to(usize::from(needed)))
            .map(|group| group as u16)
            .collect();
        Some(std::array::from_fn(|way| ways[way % ways.len()]))
    }

    /// Every subset, the empty one too.
    pub(crate) fn subsets(self) -> impl Iterator<Item = LetterSet> {
        std::iter::successors(Some(self.0), move |&subset| (subset != 0).then(|| (subset - 1) & self.0)).map(LetterSet)
    }
}

/// The positions of the bits that are set, rising.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// How many groups of at most `size` letters there are, repeats allowed.
pub(crate) const fn groups_up_to(size: usize) -> usize {
    choose(26 + size, size)
}

/// Numbers the sorted groups of letters, smaller groups first, by the combinatorial number system.
#[inline]
pub(crate) fn group_number(sorted_letters: &[u8]) -> usize {
    sorted_letters.iter().enumerate().map(|(place, &letter)| group_step(place, letter)).sum()
}

/// What the letter at `place` of a sorted group adds to the group's number.
#[inline]
pub(crate) fn group_step(place: usize, letter: u8) -> usize {
    const STEPS: [[u16; 26]; MAX_CARDS] = {
        let mut steps = [[0; 26]; MAX_CARDS];
        let mut cell = 0;
        while cell < 26 * MAX_CARDS {
            let (place, letter) = (cell / 26, cell % 26);
            let groups_of_this_size = choose(25 + place, place);
            steps[place][letter] = (groups_of_this_size + choose(letter + place, place + 1)) as u16;
            cell += 1;
        }
        steps
    };
    usize::from(STEPS[place][usize::from(letter)])
}

const fn choose(from: usize, take: usize) -> usize {
    match take {
        0 => 1,
        _ if take > from => 0,
        _ => choose(from - 1, take - 1) * from / take,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_are_numbered_without_gaps_and_by_size() {
        let mut groups: Vec<Vec<u8>> = vec![vec![]];
        let mut numbers = vec![0];
        for size in 1..=MAX_CARDS {
            let longer = |group: &Vec<u8>| {
                let group = group.clone();
                (group.last().copied().unwrap_or(0)..26).map(move |letter| [&group[..], &[letter]].concat())
            };
            groups = groups.iter().flat_map(longer).collect();
            numbers.extend(groups.iter().map(|group| group_number(group)));
            numbers.sort_unstable();
            assert!(numbers.iter().copied().eq(0..groups_up_to(size)));
        }
    }
}
