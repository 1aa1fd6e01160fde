//! One dictionary of an index: the ordinary words, or a theme's.

use super::format::{Bytes, Sections, u32_at};
use super::{IndexError, Ranking, hot_keys};

/// An FST from folded keys to classes, and the ranking of the words that the solver offers.
///
/// A class is a record of readings, shared by all the keys that are spelled and inflected alike.
pub(crate) struct Dictionary {
    pub(crate) keys: fst::raw::Fst<Bytes>,
    hot_keys: Bytes,
    pub(super) key_filter: Bytes,
    class_starts: Bytes,
    classes: Bytes,
    pub(crate) ranking: Ranking,
}

pub(super) struct Class<'a> {
    /// Bit `n`: dictionary `n` has the key too. Only the ordinary dictionary fills this in.
    pub(super) also_in: u16,
    pub(super) readings: &'a [u8],
}

impl Dictionary {
    pub(super) fn read(sections: &mut Sections<'_>) -> Result<Dictionary, IndexError> {
        Ok(Dictionary {
            keys: read_fst(sections.bytes()?)?,
            hot_keys: sections.sized("hot keys", &[0, hot_keys::TABLE_BYTES])?,
            key_filter: sections.bytes()?,
            class_starts: sections.bytes()?,
            classes: sections.bytes()?,
            ranking: Ranking::read(sections)?,
        })
    }

    #[inline]
    pub(super) fn class(&self, key: &[u8]) -> Option<Class<'_>> {
        self.numbered_class(hot_keys::get(&self.hot_keys, key).or_else(|| Some(self.keys.get(key)?.value()))? as usize)
    }

    /// The class whose `number` the FST gives for a key.
    #[inline]
    pub(super) fn numbered_class(&self, number: usize) -> Option<Class<'_>> {
        let start = u32_at(&self.class_starts, number)? as usize;
        let end = u32_at(&self.class_starts, number + 1)? as usize;
        let (also_in, readings) = self.classes.get(start..end)?.split_first_chunk()?;
        Some(Class { also_in: u16::from_le_bytes(*also_in), readings })
    }
}

fn read_fst(bytes: Bytes) -> Result<fst::raw::Fst<Bytes>, IndexError> {
    fst::raw::Fst::new(bytes).map_err(|_| IndexError::damaged("one of its FSTs is invalid"))
}
