//! Format version 2: sections that each start with a tag. A tag that this release does not know is passed over.

use std::borrow::Cow;

use super::{IndexError, keys, take_section, text};
use crate::italian::MAX_SPELLING_BYTES;
use crate::lexicon::descriptor::{Descriptor, DictionaryId, MAX_NAMED_THEMES, MAX_SINGULAR_BYTES};
use crate::lexicon::glosses::Glosses;
use crate::lexicon::index::{Bytes, Dictionary, Index, Records, StoredOffered};
use crate::lexicon::offered::{Ceiling, Grade, OfferedWords};
use crate::{Card, NamedTheme, Vocabulary};

pub(crate) type Tag = [u8; 4];

pub(crate) const CREDITS: Tag = *b"CRED";
pub(crate) const FINGERPRINT: Tag = *b"FING";
/// Opens a dictionary. The sections that follow are its own, up to the next.
pub(crate) const DESCRIPTOR: Tag = *b"DICT";
pub(crate) const KEYS: Tag = *b"KEYS";
pub(crate) const RECORDS: Tag = *b"RECS";
pub(crate) const SPELLINGS: Tag = *b"SPEL";
pub(crate) const GRADES: Tag = *b"GRAD";
/// A dictionary without glosses lacks these.
pub(crate) const GLOSSES: [Tag; 3] = [*b"GKEY", *b"GNUM", *b"GLOS"];

/// The flags that open a descriptor.
pub(crate) const HOLDS_PROPER_NOUNS: u8 = 1;
pub(crate) const HAS_MODIFIERS: u8 = 2;

/// A grade's first byte has the vocabulary in its two low bits, then these.
pub(crate) const IS_BASE_FORM: u8 = 4;
pub(crate) const IS_NAMING: u8 = 8;
/// A spelling opens with how many bytes it shares with the one before, at most this many: no text has such a byte.
pub(crate) const MOST_SHARED: u8 = 31;

#[derive(Clone, Copy)]
struct Section<'a> {
    tag: Tag,
    bytes: &'a [u8],
}

pub(in crate::lexicon) fn read<'a>(mut body: &'a [u8], keep: fn(&'a [u8]) -> Bytes) -> Result<Index, IndexError> {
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
        lists_themes: true,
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

fn find<'a>(sections: &[Section<'a>], tag: Tag) -> Option<&'a [u8]> {
    sections.iter().find(|section| section.tag == tag).map(|section| section.bytes)
}

fn required<'a>(sections: &[Section<'a>], tag: Tag) -> Result<&'a [u8], IndexError> {
    find(sections, tag).ok_or_else(|| IndexError::damaged(format!("it lacks a {} section", tag.escape_ascii())))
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
        Ok(fst) => {
            let keys = keys(keep(fst))?;
            let records = Records::new(keep(required(sections, RECORDS)?), flags & HAS_MODIFIERS != 0);
            let (spellings, grades) = (keep(required(sections, SPELLINGS)?), keep(required(sections, GRADES)?));
            let glosses = Glosses::new(GLOSSES.map(|tag| find(sections, tag).map(keep).unwrap_or_default()));
            let dictionary = Dictionary::new(id, &descriptor, keys, records, Stored { spellings, grades });
            Some(dictionary.with_glosses(glosses))
        }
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
    // Without its singular a theme is still whole, and its refusals name it instead.
    let is_fit = |singular: &&str| singular.len() <= MAX_SINGULAR_BYTES && !singular.contains(char::is_control);
    let singular = names.next().filter(is_fit).map(str::to_owned);
    let holds_proper_nouns = flags & HOLDS_PROPER_NOUNS != 0;
    Some((Descriptor { theme: Some(Card::Named(theme)), singular, holds_proper_nouns }, flags))
}

/// The offered words, in the order of their keys.
struct Stored {
    /// Each as the number of bytes that it shares with the one before, and the rest.
    spellings: Bytes,
    /// A byte of flags for each word, then each one's syllables, then each one's familiarity: like bytes pack well.
    grades: Bytes,
}

impl StoredOffered for Stored {
    fn decode(&self, _: &Dictionary, ceiling: Ceiling) -> OfferedWords {
        let count = self.grades.len() / 3;
        let [flags, syllables, familiarities] = [0, 1, 2].map(|column| &self.grades[column * count..][..count]);
        let vocabulary = |number: usize| Vocabulary::ALL[usize::from(flags[number] & 3).min(2)];
        let is_admitted = |&number: &usize| ceiling.admits(vocabulary(number), syllables[number]);
        let mut words = OfferedWords::with_capacity((0..count).filter(is_admitted).count());
        let mut spellings = Spellings { unread: &self.spellings, current: [0; 2 * MAX_SPELLING_BYTES] };
        for number in 0..count {
            let Some(spelling) = spellings.next() else { break };
            if is_admitted(&number) {
                let grade = Grade {
                    syllables: syllables[number],
                    vocabulary: vocabulary(number),
                    familiarity: familiarities[number],
                    is_base_form: flags[number] & IS_BASE_FORM != 0,
                    is_naming: flags[number] & IS_NAMING != 0,
                };
                words.push_stored(spelling, grade);
            }
        }
        words
    }
}

/// Reads the spellings in turn, each over the one before.
struct Spellings<'a> {
    unread: &'a [u8],
    current: [u8; 2 * MAX_SPELLING_BYTES],
}

impl Spellings<'_> {
    /// The first answer waits for every spelling to go by, so they are read eight bytes at a time, not one.
    #[inline]
    fn next(&mut self) -> Option<&[u8]> {
        const ONES: u64 = u64::MAX / 255;
        let mut length = usize::from(*self.unread.split_off_first()?);
        loop {
            let eight = self
                .unread
                .first_chunk()
                .copied()
                .unwrap_or_else(|| std::array::from_fn(|at| self.unread.get(at).copied().unwrap_or(0)));
            *self.current.get_mut(length..)?.first_chunk_mut::<8>()? = eight;
            // The subtraction sets the top bit of a byte that opens a spelling, and of none before the first such.
            let bytes = u64::from_le_bytes(eight);
            let openers = bytes.wrapping_sub(ONES * u64::from(MOST_SHARED + 1)) & !bytes & ONES << 7;
            let taken = openers.trailing_zeros() as usize / 8;
            (self.unread, length) = (self.unread.get(taken..)?, length + taken);
            if openers != 0 {
                return self.current.get(..length);
            }
        }
    }
}
