//! The glosses of one dictionary, as an index stores them.
//!
//! Thousands of words share a gloss (*un uccello*), so each is stored once, as a line of one text. Spelling the glossed
//! words out again would cost five times that text. Instead a column has the line of each reading, in the order of the
//! dictionary's keys, and a reading finds its place by counting those from its key to the end of its block of keys.

use std::sync::OnceLock;

use fst::raw::Fst;
use fst::{IntoStreamer, Streamer};

use super::index::{Bytes, Dictionary};

/// A line's number is a `u32`. The column has the first byte of each, then the second, and so on, to compress well.
const NUMBER_BYTES: usize = 4;

#[derive(Default)]
pub(super) struct Glosses {
    /// An FST from a block's last key to where the block ends in `numbers`, or to 0 if it has no gloss.
    blocks: Bytes,
    /// For each reading of the blocks that have a gloss, its line counted from 1, or 0.
    numbers: Bytes,
    text: Bytes,
    /// Found when a gloss is first read.
    line_starts: OnceLock<Vec<usize>>,
}

impl Glosses {
    pub(super) fn new([blocks, numbers, text]: [Bytes; 3]) -> Glosses {
        Glosses { blocks, numbers, text, line_starts: OnceLock::new() }
    }

    /// `dictionary` is the one that these glosses belong to.
    pub(super) fn get(&self, dictionary: &Dictionary, key: &[u8], spelling: &str) -> Option<&str> {
        let places = self.first_place(dictionary, key)?..;
        let mut alike = dictionary.readings(key).zip(places).filter(|(reading, _)| &*reading.spelling(key) == spelling);
        alike.find_map(|(_, place)| self.line(self.number_at(place)?))
    }

    /// The place in the column of the first reading of `key`.
    fn first_place(&self, dictionary: &Dictionary, key: &[u8]) -> Option<usize> {
        // Opening an FST reads only its ends, and doing it here keeps those pages from a program that only checks.
        let blocks = Fst::new(&*self.blocks).ok()?;
        let mut later_blocks = blocks.range().ge(key).into_stream();
        let (last_key, end) = later_blocks.next().filter(|(_, end)| !end.is_zero())?;
        let mut place = usize::try_from(end.value()).ok()?;
        let mut rest_of_block = dictionary.keys().range().ge(key).le(last_key).into_stream();
        while let Some((_, record)) = rest_of_block.next() {
            place = place.checked_sub(dictionary.numbered_readings(record.value()).count())?;
        }
        Some(place)
    }

    fn number_at(&self, place: usize) -> Option<usize> {
        let length = self.numbers.len() / NUMBER_BYTES;
        let bytes = || std::array::from_fn(|byte| self.numbers[byte * length + place]);
        (place < length).then(|| u32::from_le_bytes(bytes()) as usize)
    }

    fn line(&self, number: usize) -> Option<&str> {
        let starts = self.line_starts.get_or_init(|| {
            let ends = self.text.iter().enumerate().filter(|&(_, &byte)| byte == b'\n');
            [0].into_iter().chain(ends.map(|(end, _)| end + 1)).collect()
        });
        let (next, start) = (*starts.get(number)?, starts[number.checked_sub(1)?]);
        str::from_utf8(&self.text[start..next - 1]).ok()
    }

    /// The parts that [`Glosses::new`] takes, from the key and gloss of each reading in order. `None` for no gloss.
    #[cfg(feature = "builder")]
    pub(super) fn encode(readings: &[(&[u8], &str)]) -> Option<[Vec<u8>; 3]> {
        use std::cmp::Reverse;
        use std::collections::BTreeMap;

        /// Larger blocks make a smaller file and a slower look-up.
        const KEYS_IN_A_BLOCK: usize = 32;

        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for &(_, gloss) in readings.iter().filter(|(_, gloss)| !gloss.is_empty()) {
            *uses.entry(gloss).or_default() += 1;
        }
        if uses.is_empty() {
            return None;
        }
        // The commonest come first, so that most numbers have one byte that is not 0.
        let mut lines: Vec<&str> = uses.keys().copied().collect();
        lines.sort_by_key(|line| Reverse(uses[line]));
        let line_numbers: BTreeMap<&str, u32> = lines.iter().copied().zip(1..).collect();

        let by_key: Vec<_> = readings.chunk_by(|a, b| a.0 == b.0).collect();
        let (mut ends, mut numbers) = (Vec::<(&[u8], u64)>::new(), Vec::new());
        for block in by_key.chunks(KEYS_IN_A_BLOCK) {
            let (glosses, last_key) = (block.iter().copied().flatten().map(|&(_, gloss)| gloss), block.last()?[0].0);
            if glosses.clone().any(|gloss| !gloss.is_empty()) {
                numbers.extend(glosses.map(|gloss| line_numbers.get(gloss).copied().unwrap_or(0).to_le_bytes()));
                ends.push((last_key, numbers.len() as u64));
            } else {
                // Bare blocks in a row count as one.
                ends.pop_if(|(_, end)| *end == 0);
                ends.push((last_key, 0));
            }
        }
        let blocks = Fst::from_iter_map(ends).expect("settled rows have rising keys").into_inner();
        let column = (0..NUMBER_BYTES).flat_map(|byte| numbers.iter().map(move |number| number[byte])).collect();
        Some([blocks, column, (lines.join("\n") + "\n").into_bytes()])
    }
}
