//! An opened index, whatever the version of its file: which dictionaries it has, and the words of each.

use std::borrow::Cow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

use fst::raw::{Fst, Node, Output};

use super::descriptor::{Descriptor, DictionaryId};
use super::fst_walk::walk;
use super::glosses::Glosses;
use super::offered::{Ceiling, OfferedWords};
use super::reading::Readings;

/// A section, borrowed from the program's image or owned.
pub(crate) type Bytes = Cow<'static, [u8]>;

/// An FST from each folded key to the number of its record.
pub(crate) type Keys = Fst<Bytes>;

pub(super) struct Index {
    pub(super) fingerprint: u64,
    pub(super) attribution: Cow<'static, str>,
    /// Whether each reading tells the themes that have its word, which version 1 did not.
    pub(super) lists_themes: bool,
    /// By id.
    pub(super) descriptors: Vec<Descriptor>,
    /// By id; `None` for one with no words.
    pub(super) dictionaries: Vec<Option<Dictionary>>,
}

impl Index {
    #[inline]
    pub(super) fn dictionary(&self, id: DictionaryId) -> Option<&Dictionary> {
        self.dictionaries.get(id.index())?.as_ref()
    }
}

/// The ordinary words, or a theme's.
pub(super) struct Dictionary {
    id: DictionaryId,
    holds_proper_nouns: bool,
    keys: KeyMap,
    records: Records,
    stored_offered: Box<dyn StoredOffered>,
    /// Decoded when a familiarity is first looked up, which neither a check nor the solver does.
    all_offered: OnceLock<OfferedWords>,
    glosses: Glosses,
}

/// The words that the solver offers, as one version of the file has them.
pub(super) trait StoredOffered: Send + Sync + RefUnwindSafe + UnwindSafe {
    /// Those under `ceiling`, in the order of their keys. `dictionary` is theirs, and fills in what the file lacks.
    fn decode(&self, dictionary: &Dictionary, ceiling: Ceiling) -> OfferedWords;
}

impl Dictionary {
    pub(super) fn new(
        id: DictionaryId,
        descriptor: &Descriptor,
        keys: Keys,
        records: Records,
        stored_offered: impl StoredOffered + 'static,
    ) -> Dictionary {
        Dictionary {
            id,
            holds_proper_nouns: descriptor.holds_proper_nouns,
            keys: KeyMap { fst: keys, starts: OnceLock::new() },
            records,
            stored_offered: Box::new(stored_offered),
            all_offered: OnceLock::new(),
            glosses: Glosses::default(),
        }
    }

    pub(super) fn with_glosses(self, glosses: Glosses) -> Dictionary {
        Dictionary { glosses, ..self }
    }

    pub(super) fn gloss(&self, key: &[u8], spelling: &str) -> Option<&str> {
        self.glosses.get(self, key, spelling)
    }

    pub(super) fn keys(&self) -> &Keys {
        &self.keys.fst
    }

    /// Whether it has words that only follow another, as *scuro* does.
    pub(super) fn has_modifiers(&self) -> bool {
        self.records.has_modifiers
    }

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

    /// In the order of their keys.
    pub(super) fn offered(&self, ceiling: Ceiling) -> OfferedWords {
        self.stored_offered.decode(self, ceiling)
    }

    /// The familiarity of an offered word.
    pub(super) fn familiarity(&self, key: &[u8], spelling: &str) -> Option<u8> {
        let words = self.all_offered.get_or_init(|| self.offered(Ceiling::NONE));
        Some(words.find(key, spelling)?.grade.familiarity)
    }
}

/// Records of readings, each shared by all the keys that are spelled and inflected alike, and each after its length.
pub(super) struct Records {
    bytes: Bytes,
    starts: Vec<u32>,
    has_modifiers: bool,
}

impl Records {
    pub(super) fn new(bytes: Bytes, has_modifiers: bool) -> Records {
        let (mut starts, mut start) = (Vec::new(), 0);
        while let Some(record) = record_at(&bytes, start) {
            starts.push(start as u32);
            start += 2 + record.len();
        }
        Records { bytes, starts, has_modifiers }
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

const PREFIX: usize = 3;
/// A smaller FST is not worth the short cut's 140 kB.
const FEWEST_KEYS_FOR_A_SHORT_CUT: usize = 300;

/// The node that a prefix leads to, as its address plus one or 0 for none, and the output gathered on the way.
type Start = [u32; 2];

/// A dictionary's FST, and a short cut through its first letters.
///
/// The first nodes are the widest and the slowest to read, and a word that a dictionary lacks seldom gets much further.
/// A list of where every three letters lead spares them. It knows nothing of which words are frequent.
struct KeyMap {
    fst: Keys,
    /// By prefix. Derived on the first look-up, in a tenth of a millisecond.
    starts: OnceLock<Vec<Start>>,
}

impl KeyMap {
    /// `key` has only the letters `a` to `z`.
    #[inline]
    fn get(&self, key: &[u8]) -> Option<u64> {
        let Some((prefix, rest)) =
            key.split_at_checked(PREFIX).filter(|_| self.fst.len() >= FEWEST_KEYS_FOR_A_SHORT_CUT)
        else {
            return walk(self.fst.as_bytes(), self.fst.root().addr(), key);
        };
        let number = prefix.iter().fold(0, |number, &letter| longer(number, letter));
        let [address, output] = *self.starts.get_or_init(|| self.derive_starts()).get(number)?;
        Some(u64::from(output) + walk(self.fst.as_bytes(), address.checked_sub(1)? as usize, rest)?)
    }

    fn derive_starts(&self) -> Vec<Start> {
        let mut starts = vec![[0; 2]; 26usize.pow(PREFIX as u32)];
        self.fill(&mut starts, self.fst.root(), Output::zero(), 0, PREFIX);
        starts
    }

    /// Fills in the prefixes that go on from `node`, which the prefix `number` leads to, for so many more `letters`.
    fn fill(&self, starts: &mut [Start], node: Node<'_>, output: Output, number: usize, letters: usize) {
        for transition in node.transitions().filter(|transition| transition.inp.is_ascii_lowercase()) {
            let (output, number) = (output.cat(transition.out), longer(number, transition.inp));
            if letters == 1 {
                starts[number] = [transition.addr as u32 + 1, output.value() as u32];
            } else {
                self.fill(starts, self.fst.node(transition.addr), output, number, letters - 1);
            }
        }
    }
}

/// The number of a prefix with one more letter.
#[inline]
fn longer(number: usize, letter: u8) -> usize {
    number * 26 + usize::from(letter.wrapping_sub(b'a'))
}
