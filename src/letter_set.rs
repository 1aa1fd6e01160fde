//! Letters as bits.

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

    #[inline]
    pub(crate) fn shared_with(self, other: LetterSet) -> u32 {
        (self.0 & other.0).count_ones()
    }

    /// The positions of the set's bits, rising.
    #[inline]
    pub(crate) fn bits(self) -> impl Iterator<Item = usize> + Clone {
        set_bits(self.0)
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
