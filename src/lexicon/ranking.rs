//! The words that the solver offers, fastest first, with the tables and bitsets that find them.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::format::{Bytes, Sections, u32_at, u64_at};
use super::{IndexError, Vocabulary};
use crate::letter_set::{LETTER_BITS, LetterSet, MAX_CARDS, groups_up_to};

/// Words are grouped in blocks, one to a bit of a `u64`.
pub(crate) const BLOCK: usize = 64;
/// One bitset for each bit of a `LetterSet`, then one for each vocabulary.
pub(super) const BITSETS: usize = LETTER_BITS + Vocabulary::ALL.len();
/// The best-word tables: one for each vocabulary, then this one for the familiar order.
pub(crate) const FAMILIAR_TABLE: usize = Vocabulary::ALL.len();
pub(super) const TABLES: usize = FAMILIAR_TABLE + 1;
/// A table has a row for each group of up to two letters.
pub(super) const TABLE_ROWS: usize = groups_up_to(2);
pub(super) const POSITION_BITS: u32 = 22;

/// Orders words within one table: the low bits are the word's position, the high ones what comes before speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(super) u32);

impl Rank {
    pub(super) const NONE: Rank = Rank(u32::MAX);

    pub(super) fn new(table: usize, position: usize, vocabulary: Vocabulary, familiarity: u8) -> Rank {
        let before_speed = match table {
            FAMILIAR_TABLE => (vocabulary as u32) << 8 | u32::from(!familiarity),
            _ => (vocabulary as u32).max(table as u32),
        };
        Rank(before_speed << POSITION_BITS | position as u32)
    }

    #[inline]
    pub(crate) fn position(self) -> usize {
        (self.0 & ((1 << POSITION_BITS) - 1)) as usize
    }

    /// In a vocabulary's table: that vocabulary, or the word's own if it is rarer.
    #[inline]
    pub(crate) fn tier(self) -> Vocabulary {
        Vocabulary::ALL[(self.0 >> POSITION_BITS).min(2) as usize]
    }
}

/// An offered word, as stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ranked<'a> {
    pub(crate) spelling: &'a str,
    pub(crate) syllables: u8,
    pub(crate) vocabulary: Vocabulary,
}

pub(crate) struct Ranking {
    text: Cow<'static, str>,
    /// Four bytes a word: its start within its block's text (two), its length, and `syllables << 2 | vocabulary`.
    records: Bytes,
    block_starts: Bytes,
    familiarities: Bytes,
    bitsets: Bytes,
    best: Box<[[Rank; TABLE_ROWS]; TABLES]>,
    /// How many words contain each group of letters.
    counts: Bytes,
    /// Sorted on first use: storing it would add a tenth to the index.
    familiar_order: OnceLock<Box<[Rank]>>,
}

impl Ranking {
    pub(super) fn read(sections: &mut Sections<'_>) -> Result<Ranking, IndexError> {
        let text = sections.text()?;
        let familiarities = sections.bytes()?;
        let words = familiarities.len();
        if words >> POSITION_BITS != 0 {
            return Err(IndexError::damaged("it ranks more words than the format allows"));
        }
        let blocks = words.div_ceil(BLOCK);
        let records = sections.sized("word records", &[words * 4])?;
        let block_starts = sections.sized("block starts", &[blocks * 4])?;
        let bitsets = sections.sized("bitsets", &[blocks * BITSETS * 8])?;
        let tables = sections.sized("best words", &[TABLES * TABLE_ROWS * 4])?;
        let counts = sections.sized("counts", &[MAX_CARDS - 1, MAX_CARDS].map(|size| groups_up_to(size) * 4))?;
        let mut best = Box::new([[Rank::NONE; TABLE_ROWS]; TABLES]);
        for (rank, stored) in best.as_flattened_mut().iter_mut().zip(tables.as_chunks().0) {
            *rank = Rank(u32::from_le_bytes(*stored));
        }
        Ok(Ranking {
            text,
            records,
            block_starts,
            familiarities,
            bitsets,
            best,
            counts,
            familiar_order: OnceLock::new(),
        })
    }

    #[inline]
    pub(crate) fn blocks(&self) -> usize {
        self.block_starts.len() / 4
    }

    #[inline]
    pub(crate) fn word(&self, position: usize) -> Option<Ranked<'_>> {
        let [start_low, start_high, length, grade] = *self.records.as_chunks().0.get(position)?;
        let start = (u32_at(&self.block_starts, position / BLOCK)? as usize)
            .wrapping_add(usize::from(u16::from_le_bytes([start_low, start_high])));
        Some(Ranked {
            spelling: self.text.get(start..start.wrapping_add(usize::from(length)))?,
            syllables: grade >> 2,
            vocabulary: *Vocabulary::ALL.get(usize::from(grade & 3))?,
        })
    }

    pub(crate) fn familiarity(&self, position: usize) -> u8 {
        self.familiarities.get(position).copied().unwrap_or(0)
    }

    /// The best word that contains any of these groups of letters.
    #[inline]
    pub(crate) fn best(&self, table: usize, groups: &[u16; 6]) -> Option<Rank> {
        let rows = &self.best[table];
        let best = groups.iter().fold(Rank::NONE, |best, &group| best.min(rows[usize::from(group)]));
        (best != Rank::NONE).then_some(best)
    }

    /// How many words contain a group of letters, if the table goes as far.
    pub(crate) fn count(&self, group: usize) -> Option<u32> {
        u32_at(&self.counts, group)
    }

    /// The words of `block` that have this bit of a `LetterSet`.
    #[inline]
    pub(crate) fn with_letter(&self, bit: usize, block: usize) -> u64 {
        u64_at(&self.bitsets, bit * self.blocks() + block).unwrap_or(0)
    }

    /// The words of `block` that are in `vocabulary` or an easier one.
    #[inline]
    pub(crate) fn within(&self, vocabulary: Vocabulary, block: usize) -> u64 {
        self.with_letter(LETTER_BITS + vocabulary as usize, block)
    }

    /// Every word, the most familiar first.
    pub(crate) fn familiar_order(&self) -> &[Rank] {
        self.familiar_order.get_or_init(|| {
            let rank = |at| Some(Rank::new(FAMILIAR_TABLE, at, self.word(at)?.vocabulary, self.familiarity(at)));
            let mut ranks: Box<[Rank]> = (0..self.familiarities.len()).filter_map(rank).collect();
            ranks.sort_unstable();
            ranks
        })
    }

    /// Where the word with this key and spelling stands.
    pub(crate) fn position(&self, key: &[u8], spelling: &str) -> Option<usize> {
        let letters = LetterSet::of_key(key);
        let narrowed = |words: u64, bits: LetterSet, flip: u64, block: usize| {
            bits.bits().try_fold(words, |words, bit| {
                Some(words & (self.with_letter(bit, block) ^ flip)).filter(|&words| words != 0)
            })
        };
        let other_letters = LetterSet(!letters.0 & ((1 << 26) - 1));
        (0..self.blocks()).find_map(|block| {
            let anagrams = narrowed(narrowed(u64::MAX, letters, 0, block)?, other_letters, u64::MAX, block)?;
            let mut positions = crate::letter_set::set_bits(anagrams).map(|bit| block * BLOCK + bit);
            positions.find(|&position| self.word(position).is_some_and(|word| word.spelling == spelling))
        })
    }
}
