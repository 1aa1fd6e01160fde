//! A dictionary's FST, and a short cut through its first letters.
//!
//! The first nodes are the widest and the slowest to read, and a word that a dictionary lacks seldom gets much further.
//! A table of where every three letters lead spares them. It knows nothing of which words are frequent.

use std::sync::OnceLock;

use fst::raw::{Fst, Node, Output};

use super::IndexError;
use super::format::Bytes;
use super::fst_walk::walk;

/// An FST from each folded key to the number of its record.
pub(crate) type Keys = Fst<Bytes>;

const PREFIX: usize = 3;
/// A smaller FST is not worth the table's 140 kB.
const FEWEST_KEYS_FOR_A_TABLE: usize = 300;

/// The node that a prefix leads to, as its address plus one or 0 for none, and the output gathered on the way.
type Start = [u32; 2];

pub(super) struct KeyMap {
    fst: Keys,
    /// By prefix. Derived on the first look-up, in a tenth of a millisecond.
    starts: OnceLock<Vec<Start>>,
}

impl KeyMap {
    pub(super) fn new(bytes: Bytes) -> Result<KeyMap, IndexError> {
        let fst = Fst::new(bytes).map_err(|_| IndexError::damaged("one of its FSTs is invalid"))?;
        Ok(KeyMap { fst, starts: OnceLock::new() })
    }

    pub(super) fn fst(&self) -> &Keys {
        &self.fst
    }

    /// `key` has only the letters `a` to `z`.
    #[inline]
    pub(super) fn get(&self, key: &[u8]) -> Option<u64> {
        let Some((prefix, rest)) = key.split_at_checked(PREFIX).filter(|_| self.fst.len() >= FEWEST_KEYS_FOR_A_TABLE)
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
