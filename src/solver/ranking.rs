//! A dictionary's offered words in one order, with the bitsets that find those of a table.
//!
//! An automaton for "has these letters" cannot prune an FST, so the solver has no use for one. Instead:
//!
//! 1. The words are sorted once, so that the best answer is the first that fits.
//! 2. Each [`Column`] is a bitset over that order, so that 64 words are tested at a time.
//! 3. Every round is won by some pair of its cards, so a table of the first word for each pair says where to start.
//!
//! Nothing here is stored in an index: it is derived when a query first needs it, in milliseconds.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::counts::Counts;
use crate::letter_set::{Demand, LETTER_BITS, LetterSet};
use crate::lexicon::{DictionaryId, Offered, OfferedWords};
use crate::{Lexicon, Vocabulary};

/// Words are grouped in blocks, one to a bit of a `u64`.
pub(super) const BLOCK: usize = 64;

/// The orders of a dictionary's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    /// The quickest to say within this vocabulary, then within each rarer one.
    Fastest(Vocabulary),
    Familiar,
}

impl Sort {
    pub(super) const COUNT: usize = Vocabulary::ALL.len() + 1;

    #[inline]
    pub(super) fn index(self) -> usize {
        match self {
            Sort::Fastest(vocabulary) => vocabulary as usize,
            Sort::Familiar => Vocabulary::ALL.len(),
        }
    }

    /// The rank order: lower is better, and the alphabet breaks ties.
    fn rank(self, word: &Offered<'_>) -> u64 {
        let (syllables, letters) = (word.grade.syllables, word.key.len() as u8);
        let (vocabulary, obscurity) = (word.grade.vocabulary as u8, u8::MAX - word.grade.familiarity);
        u64::from_be_bytes(match self {
            Sort::Fastest(first) => [0, 0, 0, vocabulary.max(first as u8), syllables, letters, vocabulary, obscurity],
            Sort::Familiar => [0, 0, 0, 0, vocabulary, obscurity, syllables, letters],
        })
    }
}

/// Something that a word has or is. The first columns are the bits of a [`LetterSet`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Column(usize);

/// Two columns that have every word. One in place of a card makes "any two of these" mean "any one of the others".
const JOKERS: u64 = 0b11 << LETTER_BITS;
/// Four columns that have no word, in place of the cards that a small table lacks.
const BLANKS: u64 = 0b1111 << (LETTER_BITS + 2);
/// The columns that can stand for a card, rounded up so that a mask replaces a bounds check.
const CARD_COLUMNS: usize = 64;

impl Column {
    pub(super) const BASE_FORM: Column = Column(CARD_COLUMNS);
    pub(super) const NAMING: Column = Column(CARD_COLUMNS + 1);
    const COUNT: usize = Column::initial(26).0;

    /// In this vocabulary or an easier one.
    pub(super) const fn within(vocabulary: Vocabulary) -> Column {
        Column(Column::NAMING.0 + 1 + vocabulary as usize)
    }

    const fn initial(letter: usize) -> Column {
        Column(Column::within(Vocabulary::Full).0 + 1 + letter)
    }

    /// A bit for each column that has `word`.
    fn all_of(word: &Offered<'_>) -> u128 {
        let bit = |column: Column| 1u128 << column.0;
        let vocabularies =
            Vocabulary::ALL[word.grade.vocabulary as usize..].iter().map(|&within| bit(Column::within(within)));
        u128::from(LetterSet::of_key(word.key).0 | JOKERS)
            | vocabularies.sum::<u128>()
            | word.key.first().map_or(0, |letter| bit(Column::initial(usize::from(letter - b'a'))))
            | u128::from(word.grade.is_base_form) << Column::BASE_FORM.0
            | u128::from(word.grade.is_naming) << Column::NAMING.0
    }
}

/// Four columns such that a word has `needed` of the `cards` if it is in any two of them.
#[inline]
fn any_two_of(needed: u8, cards: LetterSet) -> [usize; 4] {
    // A joker stands in for each of the two cards that is not needed, and blanks fill up to four. The four lowest bits
    // are then the cards, the jokers, and as many blanks as there is room for.
    let mut columns = cards.0 | (JOKERS >> needed & JOKERS) | BLANKS;
    std::array::from_fn(|_| {
        let lowest = columns.trailing_zeros() as usize % CARD_COLUMNS;
        columns &= columns - 1;
        lowest
    })
}

pub(super) struct Ranking {
    /// Tells it from every other ranking, those that have been dropped included.
    pub(super) serial: usize,
    words: OfferedWords,
    blocks: usize,
    /// Each column's blocks in turn.
    bitsets: Vec<u64>,
    /// The position of the first word that is in both of two columns, the lower first, or `u32::MAX`.
    first_in_both: Box<[[u32; CARD_COLUMNS]; CARD_COLUMNS]>,
    counts: OnceLock<Counts>,
    /// The positions of the words that each lemma or spelling bans. Only a ban on repeats fills it.
    pub(super) families: OnceLock<HashMap<String, Vec<u32>>>,
}

/// A dictionary's rankings, each derived when it is first asked for.
#[derive(Default)]
pub(crate) struct Rankings([OnceLock<Ranking>; Sort::COUNT]);

impl Ranking {
    #[inline]
    pub(super) fn of(lexicon: &Lexicon, id: DictionaryId, sort: Sort) -> &Ranking {
        lexicon.solver_cache(id).0[sort.index()].get_or_init(|| Ranking::new(lexicon.offered(id), sort))
    }

    /// `words` are in alphabetical order.
    pub(super) fn new(words: Vec<Offered<'_>>, sort: Sort) -> Ranking {
        static RANKINGS_MADE: AtomicUsize = AtomicUsize::new(0);
        let mut order: Vec<(u64, usize)> = words.iter().map(|word| sort.rank(word)).zip(0..).collect();
        order.sort_unstable_by_key(|&(rank, alphabetical)| u128::from(rank) << 64 | alphabetical as u128);
        let blocks = words.len().div_ceil(BLOCK);
        let mut ranking = Ranking {
            serial: RANKINGS_MADE.fetch_add(1, Ordering::Relaxed),
            words: OfferedWords::with_capacity(words.len()),
            blocks,
            bitsets: vec![0; Column::COUNT * blocks],
            first_in_both: Box::new([[u32::MAX; CARD_COLUMNS]; CARD_COLUMNS]),
            counts: OnceLock::new(),
            families: OnceLock::new(),
        };
        order.into_iter().for_each(|(_, alphabetical)| ranking.words.push(words[alphabetical]));
        for (position, word) in ranking.words.iter().enumerate() {
            let (block, bit) = (position / BLOCK, 1 << (position % BLOCK));
            let mut columns = Column::all_of(&word);
            while columns != 0 {
                ranking.bitsets[columns.trailing_zeros() as usize * blocks + block] |= bit;
                columns &= columns - 1;
            }
        }
        for high in 0..=JOKERS.ilog2() as usize {
            for low in 0..high {
                ranking.first_in_both[low][high] = ranking.find_in_both(Column(low), Column(high)).unwrap_or(u32::MAX);
            }
        }
        ranking
    }

    fn find_in_both(&self, first: Column, second: Column) -> Option<u32> {
        let in_both = (0..self.blocks).map(|block| self.having(first, block) & self.having(second, block));
        let (block, words) = in_both.enumerate().find(|&(_, words)| words != 0)?;
        Some((block * BLOCK) as u32 + words.trailing_zeros())
    }

    #[inline]
    pub(super) fn blocks(&self) -> usize {
        self.blocks
    }

    #[inline]
    pub(super) fn word(&self, position: usize) -> Option<Offered<'_>> {
        self.words.get(position)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = Offered<'_>> {
        self.words.iter()
    }

    /// The position of the first word that has `needed` of the `cards`, or one past all words.
    #[inline]
    pub(super) fn first_with(&self, needed: u8, cards: LetterSet) -> usize {
        let [a, b, c, d] = any_two_of(needed, cards);
        let first = &self.first_in_both;
        first[a][b].min(first[a][c]).min(first[a][d]).min(first[b][c]).min(first[b][d]).min(first[c][d]) as usize
    }

    /// The words of `block` that are in `column`.
    #[inline]
    pub(super) fn having(&self, column: Column, block: usize) -> u64 {
        self.bitsets[column.0 * self.blocks + block]
    }

    /// The first block from `start` on with words that have the letters, and those words. Third copies are not tested.
    #[inline]
    pub(super) fn next_block(&self, demand: Demand, start: usize) -> Option<(usize, u64)> {
        match demand {
            Demand::AtLeast { needed, of } => {
                let columns = any_two_of(needed, of).map(Column);
                self.find_block(start, |block| {
                    let [a, b, c, d] = columns.map(|column| self.having(column, block));
                    a & b | c & d | (a | b) & (c | d)
                })
            }
            Demand::All(cards) => self.find_block(start, |block| {
                cards.bits().fold(u64::MAX, |words, bit| words & self.having(Column(bit), block))
            }),
            Demand::Initial(letters) => self.find_block(start, |block| {
                letters.bits().fold(0, |words, letter| words | self.having(Column::initial(letter), block))
            }),
        }
    }

    #[inline]
    fn find_block(&self, start: usize, words_of: impl Fn(usize) -> u64) -> Option<(usize, u64)> {
        (start..self.blocks).map(|block| (block, words_of(block))).find(|&(_, words)| words != 0)
    }

    /// How many words have `needed` of the `cards`, from a table; `None` where counting the bitsets is as quick.
    pub(super) fn tabled_count(&self, needed: u8, cards: LetterSet) -> Option<usize> {
        const FEWEST_WORDS_WORTH_A_TABLE: usize = 8 * BLOCK;
        let letter_sets = || self.words.iter().map(|word| LetterSet::of_key(word.key));
        (self.words.len() >= FEWEST_WORDS_WORTH_A_TABLE)
            .then(|| self.counts.get_or_init(|| Counts::new(letter_sets())).with_at_least(needed, cards))
    }
}
