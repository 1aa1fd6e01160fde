//! What the letter cards ask of a word.

use crate::Letter;
use crate::letter_set::LetterSet;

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
pub(crate) enum Wanted {
    /// At least `needed` of at most four cards, and `needed` is 2 or less. This is every round of the game.
    AtLeast { needed: u8, of: LetterSet },
    /// All of these, and perhaps [further copies](LetterRule::needs_further_copies).
    All(LetterSet),
    /// One of these, as the first letter.
    Initial(LetterSet),
}

impl LetterRule {
    /// Adds a card, which a word must use.
    pub(super) fn require(&mut self, letter: Letter) {
        if !self.try_require(1 << letter.index()) {
            self.further_copies[letter.index()] += 1;
            self.needed += 1;
        }
    }

    /// Adds the card with this bit, if there is a bit, unless it is its letter's third copy.
    #[inline]
    pub(super) fn try_require(&mut self, letter: u64) -> bool {
        let has_room = self.cards.0 & letter << 26 == 0;
        if has_room {
            self.cards.0 |= letter | (self.cards.0 & letter) << 26;
            self.needed += u8::from(letter != 0);
        }
        has_room
    }

    #[inline]
    pub(super) fn need_at_most(&mut self, letters: u8) {
        self.needed = self.needed.min(letters);
    }

    /// Asks for one card as the initial, or else for every card.
    pub(super) fn need_initial(&mut self, is_initial: bool) {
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
    pub(crate) fn wanted(&self) -> Wanted {
        match self.needed {
            1 if self.is_initial => Wanted::Initial(LetterSet(self.cards.0 & ((1 << 26) - 1))),
            needed @ ..=2 => Wanted::AtLeast { needed, of: self.cards },
            _ => Wanted::All(self.cards),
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
        match self.wanted() {
            Wanted::AtLeast { needed, of } => LetterSet::of_key(key).shared_with(of) >= u32::from(needed),
            Wanted::All(_) => self.unused_by(key).next().is_none(),
            Wanted::Initial(letters) => LetterSet::of_key(&key[..key.len().min(1)]).shared_with(letters) > 0,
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
