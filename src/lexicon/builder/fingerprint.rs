//! A checksum of words, not of bytes.
//!
//! It is the sum of a hash of each row and each theme, so it does not depend on their order or on the file format, and
//! an edit can take out what it removed and put in what it added.

use super::rows::Row;
use crate::lexicon::DictionaryId;
use crate::lexicon::descriptor::Descriptor;

/// Each dictionary's share, by id.
pub(in crate::lexicon) struct Fingerprints(Vec<u64>);

impl Fingerprints {
    pub(super) fn new(descriptors: &[Descriptor], rows: &[Row]) -> Fingerprints {
        let names: Vec<String> = descriptors.iter().map(Descriptor::name).collect();
        let of_descriptor = |(descriptor, name): (&Descriptor, &String)| {
            let singular = descriptor.singular.as_deref().unwrap_or_default();
            hash([name.as_bytes(), singular.as_bytes(), &[descriptor.holds_proper_nouns.into()]])
        };
        let mut sums: Vec<u64> = descriptors.iter().zip(&names).map(of_descriptor).collect();
        for Row { dictionary, entry } in rows {
            // An index keeps the familiarity of the offered words alone.
            let familiarity = entry.level.vocabulary().map_or(0, |_| entry.familiarity);
            let grade = [entry.level as u8, familiarity, entry.class as u8, entry.agreement.0];
            let row = hash([
                names[dictionary.index()].as_bytes(),
                entry.spelling.as_bytes(),
                entry.lemmas.as_bytes(),
                &grade,
            ]);
            sums[dictionary.index()] = sums[dictionary.index()].wrapping_add(row);
        }
        Fingerprints(sums)
    }

    pub(in crate::lexicon) fn of(&self, id: DictionaryId) -> Option<u64> {
        self.0.get(id.index()).copied()
    }

    pub(in crate::lexicon) fn total(&self) -> u64 {
        self.0.iter().copied().fold(0, u64::wrapping_add)
    }
}

/// FNV-1a, with a last mixing so that the sums of like rows do not cancel. Saves store its results: it must not change.
fn hash<const N: usize>(fields: [&[u8]; N]) -> u64 {
    const END_OF_FIELD: &[u8] = &[0xff];
    let bytes = fields.into_iter().flat_map(|field| field.iter().chain(END_OF_FIELD));
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let mixed = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 32
}
