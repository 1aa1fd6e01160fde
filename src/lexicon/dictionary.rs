//! One dictionary of an index: the ordinary words, or a theme's.

use std::sync::OnceLock;

use super::DictionaryId;
use super::format::{Bytes, version_1, version_2};
use super::key_map::KeyMap;
use super::offered::OfferedWords;
use super::reading::Readings;

pub(super) struct Dictionary {
    pub(super) id: DictionaryId,
    pub(super) holds_proper_nouns: bool,
    pub(super) has_modifiers: bool,
    pub(super) keys: KeyMap,
    pub(super) records: Records,
    pub(super) stored_offered: StoredOffered,
    /// Decoded on first use, which a check never makes.
    pub(super) offered: OnceLock<OfferedWords>,
}

/// The words that the solver offers, as the file has them.
pub(super) enum StoredOffered {
    Version1(version_1::Offered),
    Version2(version_2::Offered),
}

impl Dictionary {
    #[inline]
    pub(super) fn readings(&self, key: &[u8]) -> Readings<'_> {
        self.keys.get(key).map_or(Readings::NONE, |number| self.numbered_readings(number))
    }

    /// Those of the record whose `number` the FST gives for a key.
    #[inline]
    pub(super) fn numbered_readings(&self, number: u64) -> Readings<'_> {
        let record = self.records.get(number as usize).unwrap_or_default();
        Readings { record, dictionary: self.id, holds_proper_nouns: self.holds_proper_nouns }
    }

    /// Whether each reading tells the themes that have its word.
    #[inline]
    pub(super) fn lists_themes(&self) -> bool {
        !matches!(self.stored_offered, StoredOffered::Version1(_))
    }

    /// In the order of their keys.
    pub(super) fn offered(&self) -> &OfferedWords {
        self.offered.get_or_init(|| match &self.stored_offered {
            StoredOffered::Version1(stored) => stored.decode(self),
            StoredOffered::Version2(stored) => stored.decode(),
        })
    }
}

/// Records of readings, each shared by all the keys that are spelled and inflected alike, and each after its length.
pub(super) struct Records {
    bytes: Bytes,
    starts: Vec<u32>,
}

impl Records {
    pub(super) fn new(bytes: Bytes) -> Records {
        let (mut starts, mut start) = (Vec::new(), 0);
        while let Some(record) = record_at(&bytes, start) {
            starts.push(start as u32);
            start += 2 + record.len();
        }
        Records { bytes, starts }
    }

    /// Adds a record to the bytes that [`Records::new`] takes. The limits on a key's spellings keep it short enough.
    pub(super) fn append(bytes: &mut Vec<u8>, record: &[u8]) {
        let record = &record[..record.len().min(u16::MAX.into())];
        bytes.extend((record.len() as u16).to_le_bytes());
        bytes.extend(record);
    }

    #[inline]
    fn get(&self, number: usize) -> Option<&[u8]> {
        record_at(&self.bytes, *self.starts.get(number)? as usize)
    }
}

#[inline]
fn record_at(bytes: &[u8], start: usize) -> Option<&[u8]> {
    let (length, rest) = bytes.get(start..)?.split_first_chunk()?;
    rest.get(..usize::from(u16::from_le_bytes(*length)))
}
