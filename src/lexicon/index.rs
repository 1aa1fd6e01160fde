//! An opened index file.

use std::borrow::Cow;

use super::fastest::FastestWords;
use super::format::{Bytes, Header, Sections};
use super::{DICTIONARIES, Dictionary, IndexError, Readings, dictionary_number, key_filter};
use crate::Theme;
use crate::letter_set::set_bits;

pub(crate) struct Index {
    pub(super) checksum: u32,
    pub(super) attribution: Cow<'static, str>,
    /// By dictionary number. An index from before a theme existed has none for it.
    dictionaries: [Option<Dictionary>; DICTIONARIES],
    pub(crate) fastest: FastestWords,
}

impl Index {
    /// Reads a file that is known to be whole. `keep` borrows or copies its sections.
    pub(super) fn read<'a>(file: &'a [u8], keep: fn(&'a [u8]) -> Bytes) -> Result<Index, IndexError> {
        let checksum = Header::parse(file)?.checksum;
        let mut sections = Sections::new(file, keep);
        let attribution = sections.text()?;
        let mut dictionaries = [const { None }; DICTIONARIES];
        for dictionary in &mut dictionaries {
            if !sections.is_finished() {
                *dictionary = Some(Dictionary::read(&mut sections)?);
            }
        }
        if !sections.is_finished() {
            return Err(IndexError::damaged("it has more dictionaries than there are themes"));
        }
        Ok(Index { checksum, attribution, fastest: FastestWords::new(&dictionaries), dictionaries })
    }

    /// The dictionary of `theme`, or that of the ordinary words.
    #[inline]
    pub(crate) fn dictionary(&self, theme: Option<Theme>) -> Option<&Dictionary> {
        self.dictionaries[dictionary_number(theme)].as_ref()
    }

    #[inline]
    pub(crate) fn readings(&self, key: &[u8]) -> Readings<'_> {
        let class = |number: usize| self.dictionaries[number].as_ref()?.class(key);
        let mut readings = Readings::default();
        // An ordinary word says which themes have it, which saves four look-ups.
        let themes = match class(0) {
            Some(ordinary) => {
                (readings.records[0], readings.pending) = (ordinary.readings, 1);
                u64::from(ordinary.also_in)
            }
            None => self.may_have(key),
        };
        for number in set_bits(themes & ((1 << DICTIONARIES) - 2)) {
            if let Some(class) = class(number) {
                readings.records[number] = class.readings;
                readings.pending |= 1 << number;
            }
        }
        readings
    }

    /// Bit `n`: dictionary `n` may have the key.
    fn may_have(&self, key: &[u8]) -> u64 {
        let hash = key_filter::hash(key);
        let passes = |dictionary: &Dictionary| key_filter::may_have(&dictionary.key_filter, hash);
        self.dictionaries.iter().rev().fold(0, |bits, found| bits << 1 | u64::from(found.as_ref().is_some_and(passes)))
    }
}
