//! Letters as bits, and what the letter cards ask of a word.

use crate::Letter;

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

/// The letter cards, and how many of them a word must use, anywhere or as its initial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LetterRule {
    cards: LetterSet,
    /// Each letter's copies past its second, which a [`LetterSet`] cannot hold.
    further_copies: [u8; 26],
    needed: u8,
    is_initial: bool,
}

/// A rule in terms of the bits of a [`LetterSet`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Demand {
    /// At least `needed` of at most four cards, and `needed` is 2 or less. This is every round of the game.
    AtLeast { needed: u8, of: LetterSet },
    /// All of these, and perhaps [further copies](LetterRule::needs_further_copies).
    All(LetterSet),
    /// One of these, as the first letter.
    Initial(LetterSet),
}

impl LetterRule {
    /// Adds a card, which a word must use.
    pub(crate) fn require(&mut self, letter: Letter) {
        if !self.try_require(1 << letter.index()) {
            self.further_copies[letter.index()] += 1;
            self.needed += 1;
        }
    }

    /// Adds the card with this bit, if there is a bit, unless it is its letter's third copy.
    #[inline]
    pub(crate) fn try_require(&mut self, letter: u64) -> bool {
        let has_room = self.cards.0 & letter << 26 == 0;
        if has_room {
            self.cards.0 |= letter | (self.cards.0 & letter) << 26;
            self.needed += u8::from(letter != 0);
        }
        has_room
    }

    #[inline]
    pub(crate) fn need_at_most(&mut self, letters: u8) {
        self.needed = self.needed.min(letters);
    }

    /// Asks for one card as the initial, or else for every card.
    pub(crate) fn need_initial(&mut self, is_initial: bool) {
        let cards = self.letters().count() as u8;
        (self.is_initial, self.needed) = (is_initial, if is_initial { cards.min(1) } else { cards });
    }

    #[inline]
    pub(crate) fn needed(&self) -> usize {
        usize::from(self.needed)
    }

    pub(crate) fn is_initial(&self) -> bool {
        self.is_initial
    }

    #[inline]
    pub(crate) fn demand(&self) -> Demand {
        match self.needed {
            1 if self.is_initial => Demand::Initial(LetterSet(self.cards.0 & ((1 << 26) - 1))),
            needed @ ..=2 => Demand::AtLeast { needed, of: self.cards },
            _ => Demand::All(self.cards),
        }
    }

    /// Whether a word needs a letter three times or more.
    #[inline]
    pub(crate) fn needs_further_copies(&self) -> bool {
        self.needed > 2 && self.further_copies != [0; 26]
    }

    /// Whether the folded word `key` has the letters.
    #[inline]
    pub(crate) fn is_met_by(self, key: &[u8]) -> bool {
        match self.demand() {
            Demand::AtLeast { needed, of } => LetterSet::of_key(key).shared_with(of) >= u32::from(needed),
            Demand::All(_) => self.unused_by(key).next().is_none(),
            Demand::Initial(letters) => LetterSet::of_key(&key[..key.len().min(1)]).shared_with(letters) > 0,
        }
    }

    /// The cards' letters in alphabetical order, each as many times as it shows.
    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<> {
        self.unused_by(&[])
    }

    /// Those that the folded word `key` leaves unused.
    pub(crate) fn unused_by(self, key: &[u8]) -> impl Iterator<Item = Letter> + Clone + use<> {
        let mut copies = self.further_copies;
        self.cards.bits().for_each(|bit| copies[bit % 26] += 1);
        for letter in key {
            if let Some(count) = copies.get_mut(usize::from(letter.wrapping_sub(b'a'))) {
                *count = count.saturating_sub(1);
            }
        }
        Letter::all().flat_map(move |letter| std::iter::repeat_n(letter, usize::from(copies[letter.index()])))
    }
}
