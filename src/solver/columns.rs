//! Everything that a query can ask of a word, as bitsets over a list of words.
//!
//! A [`Column`] is one thing that a word has or is: an A, a second A, the initial G, at least five letters. It has a bit
//! for each word, so a query is a few columns combined with `&` and `|`, which tests a block of 64 words at a time.

use std::array::from_fn;
use std::ops::{Bound, Range, RangeBounds};

use crate::Vocabulary;
use crate::italian::MAX_LETTERS;
use crate::letter_set::{Demand, LETTER_BITS, LetterSet, set_bits};
use crate::lexicon::{Offered, OfferedWords};

/// How many words make a block, one to a bit of a `u64`.
pub(super) const BLOCK: usize = 64;
/// A count takes so many blocks at a time, which the compiler turns into vector instructions.
const COUNTED_TOGETHER: usize = 32;

/// Something that a word has or is. The first columns are the bits of a [`LetterSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Column(u8);

/// Two columns that have every word. One in place of a card makes "any two of these" mean "any one of the others".
const JOKERS: u64 = 0b11 << LETTER_BITS;
/// Four columns that have no word, in place of the cards that a small table lacks.
const BLANKS: u64 = 0b1111 << (LETTER_BITS + 2);
/// The same for initials: four letters after Z.
const BLANK_INITIALS: u64 = 0b1111 << 26;
/// The columns that can stand for a card, rounded up so that a mask replaces a bounds check.
const CARD_COLUMNS: usize = 64;
/// No word has so many letters or syllables.
const TOO_MANY: u8 = MAX_LETTERS as u8 + 1;

impl Column {
    const COUNT: usize = 1 << u8::BITS;
    /// Each of these three lies within the one before.
    const ANY_FORM: Column = Column(LETTER_BITS as u8);
    const BASE_FORM: Column = Column(CARD_COLUMNS as u8);
    const NAMING: Column = Column(Column::BASE_FORM.0 + 1);

    /// In this vocabulary or an easier one.
    const fn within(vocabulary: Vocabulary) -> Column {
        Column(Column::NAMING.0 + 1 + vocabulary as u8)
    }

    const fn initial(letter: u8) -> Column {
        Column(Column::within(Vocabulary::Full).0 + 1 + letter)
    }

    const fn at_least_letters(letters: u8) -> Column {
        Column(Column::initial(26 + BLANK_INITIALS.count_ones() as u8).0 + letters)
    }

    const fn at_least_syllables(syllables: u8) -> Column {
        Column(Column::at_least_letters(TOO_MANY).0 + 1 + syllables)
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The columns that a query asks for, the cards apart. Asking for more only narrows a field, so it never grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Filter {
    form: Column,
    vocabulary: Vocabulary,
    letters: Span,
    syllables: Span,
}

/// From `fewest` up to, but not including, `too_many`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    fewest: u8,
    too_many: u8,
}

impl Span {
    const ANY: Span = Span { fewest: 0, too_many: TOO_MANY };

    #[inline]
    fn narrowed(self, range: impl RangeBounds<usize>) -> Span {
        let fewest = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let too_many = match range.end_bound() {
            Bound::Included(&end) => end.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        let [fewest, too_many] = [fewest, too_many].map(|bound| bound.min(TOO_MANY.into()) as u8);
        Span { fewest: self.fewest.max(fewest), too_many: self.too_many.min(too_many) }
    }
}

impl Filter {
    pub(super) const NONE: Filter =
        Filter { form: Column::ANY_FORM, vocabulary: Vocabulary::Full, letters: Span::ANY, syllables: Span::ANY };

    #[inline]
    pub(super) fn within(self, vocabulary: Vocabulary) -> Filter {
        Filter { vocabulary: self.vocabulary.min(vocabulary), ..self }
    }

    #[inline]
    pub(super) fn base_forms(self) -> Filter {
        Filter { form: self.form.max(Column::BASE_FORM), ..self }
    }

    #[inline]
    pub(super) fn naming_words(self) -> Filter {
        Filter { form: Column::NAMING, ..self }
    }

    #[inline]
    pub(super) fn letters(self, range: impl RangeBounds<usize>) -> Filter {
        Filter { letters: self.letters.narrowed(range), ..self }
    }

    #[inline]
    pub(super) fn syllables(self, range: impl RangeBounds<usize>) -> Filter {
        Filter { syllables: self.syllables.narrowed(range), ..self }
    }

    /// The columns that a word must be in.
    #[inline]
    fn required(self) -> [Column; 4] {
        [
            self.form,
            Column::within(self.vocabulary),
            Column::at_least_letters(self.letters.fewest),
            Column::at_least_syllables(self.syllables.fewest),
        ]
    }

    /// The columns that it must not be in.
    #[inline]
    fn forbidden(self) -> [Column; 2] {
        [Column::at_least_letters(self.letters.too_many), Column::at_least_syllables(self.syllables.too_many)]
    }
}

/// Every column of a list of words.
pub(super) struct Columns {
    blocks: usize,
    /// By column, then by block, padded for a count. A column that has no word is empty.
    bitsets: Box<[Box<[u64]>; Column::COUNT]>,
    /// The position of each column's first word, or the number of words if it has none.
    first: Box<[u32; Column::COUNT]>,
    /// The same for the words that are in both of two cards' columns, the lower first.
    first_in_both: Box<[[u32; CARD_COLUMNS]; CARD_COLUMNS]>,
}

impl Columns {
    pub(super) fn new(words: &OfferedWords) -> Columns {
        let blocks = words.len().div_ceil(BLOCK);
        let mut bitsets: Box<[Box<[u64]>; Column::COUNT]> = Box::new(from_fn(|_| Box::default()));
        for block in 0..blocks {
            let of_block = columns_of_block((block * BLOCK..(block + 1) * BLOCK).map_while(|at| words.get(at)));
            for (bitset, bits) in bitsets.iter_mut().zip(of_block).filter(|&(_, bits)| bits != 0) {
                if bitset.is_empty() {
                    *bitset = vec![0; blocks.next_multiple_of(COUNTED_TOGETHER)].into();
                }
                bitset[block] = bits;
            }
        }

        let first_of_both = |one: usize, other: usize| {
            let in_both = bitsets[one].iter().zip(&bitsets[other]).map(|(one, other)| one & other);
            let found = in_both.enumerate().find(|&(_, bits)| bits != 0);
            found.map_or(words.len(), |(block, bits)| block * BLOCK + bits.trailing_zeros() as usize) as u32
        };
        let first = Box::new(from_fn(|column| first_of_both(column, column)));
        let mut first_in_both = Box::new([[0; CARD_COLUMNS]; CARD_COLUMNS]);
        for high in 0..CARD_COLUMNS {
            (0..high).for_each(|low| first_in_both[low][high] = first_of_both(low, high));
        }
        Columns { blocks, bitsets, first, first_in_both }
    }

    #[inline]
    pub(super) fn blocks(&self) -> usize {
        self.blocks
    }

    /// The position of the first word that meets `demand`, or the number of words if none does.
    ///
    /// Every round is won by some pair of its cards, so this is looked up. For [`Demand::All`] it is not known.
    #[inline(always)]
    pub(super) fn first_meeting(&self, demand: Demand) -> Option<usize> {
        let first = match demand {
            Demand::AtLeast { needed, of } => {
                let [a, b, c, d] = any_two_of(needed, of).map(Column::index);
                let first = &self.first_in_both;
                first[a][b].min(first[a][c]).min(first[a][d]).min(first[b][c]).min(first[b][d]).min(first[c][d])
            }
            Demand::Initial(letters) => {
                // Four at once, since how many letters a table has cannot be foreseen. Few challenges have more.
                let first = |letter: u8| self.first[Column::initial(letter).index()];
                let ([a, b, c, d], others) = lowest_four(letters.0 | BLANK_INITIALS);
                let earliest = first(a).min(first(b)).min(first(c)).min(first(d));
                set_bits(others & letters.0).fold(earliest, |earliest, letter| earliest.min(first(letter as u8)))
            }
            Demand::All(_) => return None,
        };
        Some(first as usize)
    }

    /// A position before which no word passes `filter`.
    #[inline(always)]
    pub(super) fn none_passing_before(&self, filter: Filter) -> usize {
        let required = narrowing(filter.required(), Filter::NONE.required());
        required.fold(0, |latest, column| latest.max(self.first[column.index()])) as usize
    }

    /// The words of `N` blocks from `block` on that meet `demand` and pass `filter`. Third copies are not tested.
    #[inline(always)]
    pub(super) fn fitting<const N: usize>(&self, demand: Demand, filter: Filter, block: usize) -> [u64; N] {
        let none = [0; N];
        let having = |column: Column| {
            let from_block = self.bitsets[column.index()].get(block..block + N);
            from_block.and_then(<[u64]>::first_chunk::<N>).unwrap_or(&none)
        };
        let mut words = none;
        match demand {
            Demand::AtLeast { needed, of } => {
                let [a, b, c, d] = any_two_of(needed, of);
                let (a, b, c, d) = (having(a), having(b), having(c), having(d));
                (0..N).for_each(|at| words[at] = a[at] & b[at] | c[at] & d[at] | (a[at] | b[at]) & (c[at] | d[at]));
            }
            Demand::All(cards) => {
                words = [u64::MAX; N];
                for bit in cards.bits() {
                    combine(&mut words, having(Column(bit as u8)), |words, others| words & others);
                }
            }
            Demand::Initial(letters) => {
                for letter in letters.bits() {
                    combine(&mut words, having(Column::initial(letter as u8)), |words, others| words | others);
                }
            }
        }
        narrowing(filter.required(), Filter::NONE.required())
            .for_each(|column| combine(&mut words, having(column), |words, others| words & others));
        narrowing(filter.forbidden(), Filter::NONE.forbidden())
            .for_each(|column| combine(&mut words, having(column), |words, others| words & !others));
        words
    }

    /// How many words are [`fitting`](Columns::fitting).
    pub(super) fn count(&self, demand: Demand, filter: Filter) -> usize {
        let count_from = |block| {
            let words = self.fitting::<COUNTED_TOGETHER>(demand, filter, block);
            words.iter().map(|bits| bits.count_ones() as usize).sum::<usize>()
        };
        (0..self.blocks).step_by(COUNTED_TOGETHER).map(count_from).sum()
    }
}

#[inline(always)]
fn combine<const N: usize>(words: &mut [u64; N], others: &[u64; N], operation: impl Fn(u64, u64) -> u64) {
    words.iter_mut().zip(others).for_each(|(words, &others)| *words = operation(*words, others));
}

/// Those of a filter's `columns` that leave some word out, which the columns `of_no_filter` do not.
#[inline(always)]
fn narrowing<const N: usize>(columns: [Column; N], of_no_filter: [Column; N]) -> impl Iterator<Item = Column> {
    (0..N).filter(move |&at| columns[at] != of_no_filter[at]).map(move |at| columns[at])
}

/// Each column's bits for one block of `words`.
fn columns_of_block<'a>(words: impl Iterator<Item = Offered<'a>>) -> [u64; Column::COUNT] {
    let mut columns = [0; Column::COUNT];
    for (place, Offered { key, grade, .. }) in words.enumerate() {
        for letter in key.iter().map(|letter| usize::from(letter - b'a')) {
            // A letter that the word has already is a second copy.
            columns[26 + letter] |= columns[letter] & 1 << place;
            columns[letter] |= 1 << place;
        }
        let mut add = |column: Column, is_in: bool| columns[column.index()] |= u64::from(is_in) << place;
        add(Column::BASE_FORM, grade.is_base_form);
        add(Column::NAMING, grade.is_naming);
        add(Column::initial(key[0] - b'a'), true);
        // Only the narrowest of each run of nested columns, so far.
        add(Column::within(grade.vocabulary), true);
        add(Column::at_least_letters(key.len() as u8), true);
        add(Column::at_least_syllables(grade.syllables.min(TOO_MANY - 1)), true);
    }
    let run = |from: Column, to: Column| -> Range<usize> { from.index()..to.index() };
    for easier in run(Column::within(Vocabulary::Basic), Column::within(Vocabulary::Full)) {
        columns[easier + 1] |= columns[easier];
    }
    let every_word = columns[Column::within(Vocabulary::Full).index()];
    LetterSet(JOKERS).bits().for_each(|joker| columns[joker] = every_word);
    for at_least in [Column::at_least_letters, Column::at_least_syllables] {
        run(at_least(0), at_least(TOO_MANY)).rev().for_each(|fewer| columns[fewer] |= columns[fewer + 1]);
    }
    columns
}

/// Four columns such that a word has `needed` of the `cards` if it is in any two of them.
#[inline(always)]
fn any_two_of(needed: u8, cards: LetterSet) -> [Column; 4] {
    // A joker stands in for each of the two cards that is not needed. The four lowest bits are then the cards, the
    // jokers, and as many blanks as there is room for.
    let ([a, b, c, d], _) = lowest_four(cards.0 | (JOKERS >> needed & JOKERS) | BLANKS);
    [Column(a), Column(b), Column(c), Column(d)]
}

/// The positions of the four lowest of four or more `bits`, and the bits that remain.
#[inline(always)]
fn lowest_four(mut bits: u64) -> ([u8; 4], u64) {
    let positions = from_fn(|_| {
        let lowest = bits.trailing_zeros() % u64::BITS;
        bits &= bits - 1;
        lowest as u8
    });
    (positions, bits)
}
