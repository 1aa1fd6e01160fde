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

    /// Whether it has `needed` of the `cards`, which is 2 or less. It takes no population count, which the default
    /// target has no instruction for.
    #[inline]
    fn shares(self, needed: u8, cards: LetterSet) -> bool {
        let shared = self.0 & cards.0;
        (needed == 0) | (shared & shared.wrapping_sub(u64::from(needed == 2)) != 0)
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
    /// How many cards there are, and how many of them a word must use.
    shown: u8,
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

impl Demand {
    /// The letters that it speaks of, for `Debug`.
    pub(crate) fn letters(self) -> Vec<Letter> {
        let (Demand::AtLeast { of: cards, .. } | Demand::All(cards) | Demand::Initial(cards)) = self;
        LetterRule { cards, ..LetterRule::default() }.letters().collect()
    }

    /// Whether the folded word `key` has the letters, third copies apart.
    #[inline(always)]
    pub(crate) fn is_met_by(self, key: &[u8]) -> bool {
        let counted = if matches!(self, Demand::Initial(_)) { &key[..key.len().min(1)] } else { key };
        self.is_met_by_set(LetterSet::of_key(counted))
    }

    /// A test that is quicker than folding `text`, and is false only if its key would not have the letters.
    #[inline(always)]
    pub(crate) fn may_be_met_by(self, text: &str) -> bool {
        /// Both copies of a plain letter. Any other byte might stand for any letters.
        const AT_MOST: [u64; 256] = {
            let (mut sets, mut letter) = ([u64::MAX; 256], 0);
            while letter < 26 {
                sets[b'a' as usize + letter] = (1 << 26 | 1) << letter;
                sets[b'A' as usize + letter] = (1 << 26 | 1) << letter;
                letter += 1;
            }
            sets
        };
        self.is_met_by_set(LetterSet(text.bytes().fold(0, |set, byte| set | AT_MOST[usize::from(byte)])))
    }

    #[inline(always)]
    fn is_met_by_set(self, letters: LetterSet) -> bool {
        match self {
            Demand::AtLeast { needed, of } => letters.shares(needed, of),
            Demand::All(cards) => cards.0 & !letters.0 == 0,
            Demand::Initial(initials) => letters.shares(1, initials),
        }
    }
}

impl LetterRule {
    /// Adds a card, which a word must use.
    pub(crate) fn require(&mut self, letter: Letter) {
        if !self.try_require(1 << letter.index()) {
            self.further_copies[letter.index()] += 1;
            (self.shown, self.needed) = (self.shown + 1, self.needed + 1);
        }
    }

    /// Adds the card with this bit, if there is a bit, unless it is its letter's third copy.
    #[inline]
    pub(crate) fn try_require(&mut self, letter: u64) -> bool {
        let has_room = self.cards.0 & letter << 26 == 0;
        if has_room {
            self.cards.0 |= letter | (self.cards.0 & letter) << 26;
            self.shown += u8::from(letter != 0);
            self.needed = self.shown;
        }
        has_room
    }

    #[inline]
    pub(crate) fn need_at_most(&mut self, letters: u8) {
        self.needed = self.needed.min(letters);
    }

    /// Asks for one card as the initial, or else for every card.
    #[inline]
    pub(crate) fn need_initial(&mut self, is_initial: bool) {
        (self.is_initial, self.needed) = (is_initial, if is_initial { self.shown.min(1) } else { self.shown });
    }

    #[inline]
    pub(crate) fn shown(&self) -> usize {
        usize::from(self.shown)
    }

    #[inline]
    pub(crate) fn needed(&self) -> usize {
        usize::from(self.needed)
    }

    #[inline]
    pub(crate) fn is_initial(&self) -> bool {
        self.is_initial
    }

    #[inline]
    pub(crate) fn demand(&self) -> Demand {
        // Tested in this order, the branches go the same way for every table of a game.
        if self.is_initial && self.shown > 0 {
            Demand::Initial(LetterSet(self.cards.0 & ((1 << 26) - 1)))
        } else if self.needed <= 2 {
            Demand::AtLeast { needed: self.needed, of: self.cards }
        } else {
            Demand::All(self.cards)
        }
    }

    /// Whether a word needs a letter three times or more.
    #[inline]
    pub(crate) fn needs_further_copies(&self) -> bool {
        self.needed > 2 && self.further_copies != [0; 26]
    }

    /// Whether the folded word `key` has the letters.
    #[inline(always)]
    pub(crate) fn is_met_by(&self, key: &[u8]) -> bool {
        self.demand().is_met_by(key) && (!self.needs_further_copies() || self.unused_by(key).next().is_none())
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
