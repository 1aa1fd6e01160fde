//! Format version 2: sections that each start with a tag. A tag that this release does not know is passed over.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::{Bytes, Index, take_section, text};
use crate::lexicon::descriptor::{Descriptor, MAX_NAMED_THEMES};
use crate::lexicon::dictionary::{Dictionary, Records, StoredOffered};
use crate::lexicon::key_map::KeyMap;
use crate::lexicon::offered::{Grade, OfferedWords};
use crate::lexicon::{DictionaryId, IndexError};
use crate::{Card, NamedTheme, Vocabulary};

pub(in crate::lexicon) type Tag = [u8; 4];

pub(in crate::lexicon) const CREDITS: Tag = *b"CRED";
pub(in crate::lexicon) const FINGERPRINT: Tag = *b"FING";
/// Opens a dictionary. The sections that follow are its own, up to the next.
pub(in crate::lexicon) const DESCRIPTOR: Tag = *b"DICT";
pub(in crate::lexicon) const KEYS: Tag = *b"KEYS";
pub(in crate::lexicon) const RECORDS: Tag = *b"RECS";
pub(in crate::lexicon) const SPELLINGS: Tag = *b"SPEL";
pub(in crate::lexicon) const GRADES: Tag = *b"GRAD";

/// The flags that open a descriptor.
pub(in crate::lexicon) const HOLDS_PROPER_NOUNS: u8 = 1;
pub(in crate::lexicon) const HAS_MODIFIERS: u8 = 2;

/// A grade's first byte has the vocabulary in its two low bits, then these.
pub(in crate::lexicon) const IS_BASE_FORM: u8 = 4;
pub(in crate::lexicon) const IS_NAMING: u8 = 8;
/// A spelling opens with how many bytes it shares with the one before, at most this many: no text has such a byte.
pub(in crate::lexicon) const MOST_SHARED: u8 = 31;

#[derive(Clone, Copy)]
struct Section<'a> {
    tag: Tag,
    bytes: &'a [u8],
}

pub(super) fn read<'a>(mut body: &'a [u8], keep: fn(&'a [u8]) -> Bytes) -> Result<Index, IndexError> {
    let mut sections = Vec::new();
    while !body.is_empty() {
        let (tag, rest) = body.split_first_chunk().ok_or_else(|| IndexError::damaged("it ends within a tag"))?;
        body = rest;
        sections.push(Section { tag: *tag, bytes: take_section(&mut body)? });
    }
    let fingerprint = required(&sections, FINGERPRINT)?.try_into();
    let mut index = Index {
        fingerprint: u64::from_le_bytes(fingerprint.map_err(|_| IndexError::damaged("its fingerprint is invalid"))?),
        attribution: text(keep(required(&sections, CREDITS)?))?,
        descriptors: Vec::new(),
        dictionaries: Vec::new(),
    };
    for group in sections.chunk_by(|_, next| next.tag != DESCRIPTOR).filter(|group| group[0].tag == DESCRIPTOR) {
        read_dictionary(group, keep, &mut index)?;
    }
    if index.descriptors.len() < DictionaryId::BUILT_IN {
        return Err(IndexError::damaged("it lacks some of the five dictionaries that every index has"));
    }
    Ok(index)
}

fn required<'a>(sections: &[Section<'a>], tag: Tag) -> Result<&'a [u8], IndexError> {
    let found = sections.iter().find(|section| section.tag == tag).map(|section| section.bytes);
    found.ok_or_else(|| IndexError::damaged(format!("it lacks a {} section", tag.escape_ascii())))
}

fn read_dictionary<'a>(
    sections: &[Section<'a>],
    keep: fn(&'a [u8]) -> Bytes,
    index: &mut Index,
) -> Result<(), IndexError> {
    let id = DictionaryId(index.descriptors.len() as u32);
    let (descriptor, flags) = read_descriptor(sections[0].bytes, id)
        .filter(|(new, _)| index.descriptors.iter().all(|earlier| earlier.theme != new.theme))
        .ok_or_else(|| IndexError::damaged("the name of a dictionary is invalid"))?;
    let dictionary = match required(sections, KEYS) {
        Err(_) => None,
        Ok(keys) => Some(Dictionary {
            id,
            holds_proper_nouns: descriptor.holds_proper_nouns,
            has_modifiers: flags & HAS_MODIFIERS != 0,
            keys: KeyMap::new(keep(keys))?,
            records: Records::new(keep(required(sections, RECORDS)?)),
            stored_offered: StoredOffered::Version2(Offered {
                spellings: keep(required(sections, SPELLINGS)?),
                grades: keep(required(sections, GRADES)?),
            }),
            offered: OnceLock::new(),
        }),
    };
    index.descriptors.push(descriptor);
    index.dictionaries.push(dictionary);
    Ok(())
}

/// The flags, then the name, then a newline and the singular if there is one. The first five go by their place.
fn read_descriptor(bytes: &[u8], id: DictionaryId) -> Option<(Descriptor, u8)> {
    let (&flags, names) = bytes.split_first()?;
    if id.index() < DictionaryId::BUILT_IN {
        return Some((Descriptor::built_in().swap_remove(id.index()), flags));
    }
    let names = text(Cow::Owned(names.to_vec())).ok()?;
    let mut names = names.lines();
    let theme =
        NamedTheme::new(names.next()?).ok().filter(|_| id.index() < DictionaryId::BUILT_IN + MAX_NAMED_THEMES)?;
    let singular = names.next().filter(|singular| !singular.contains(char::is_control)).map(str::to_owned);
    let holds_proper_nouns = flags & HOLDS_PROPER_NOUNS != 0;
    Some((Descriptor { theme: Some(Card::Named(theme)), singular, holds_proper_nouns }, flags))
}

/// The offered words, in the order of their keys.
pub(in crate::lexicon) struct Offered {
    /// Each as the number of bytes that it shares with the one before, and the rest.
    spellings: Bytes,
    /// A byte of flags for each word, then each one's syllables, then each one's familiarity: like bytes pack well.
    grades: Bytes,
}

impl Offered {
    pub(in crate::lexicon) fn decode(&self) -> OfferedWords {
        let count = self.grades.len() / 3;
        let (mut words, mut spelling) = (OfferedWords::with_capacity(count), Vec::new());
        for (number, stored) in self.spellings.chunk_by(|_, &next| next > MOST_SHARED).take(count).enumerate() {
            spelling.truncate(stored[0].into());
            spelling.extend(&stored[1..]);
            let [flags, syllables, familiarity] = [0, 1, 2].map(|column| self.grades[column * count + number]);
            let grade = Grade {
                syllables,
                vocabulary: Vocabulary::ALL[usize::from(flags & 3).min(2)],
                familiarity,
                is_base_form: flags & IS_BASE_FORM != 0,
                is_naming: flags & IS_NAMING != 0,
            };
            words.push_stored(&spelling, grade);
        }
        words
    }
}
