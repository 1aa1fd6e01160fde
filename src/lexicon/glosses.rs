//! The glosses of one dictionary, as an index stores them. Only a look-up reads them.
//!
//! Thousands of words share a gloss (*un uccello*), so each is stored once, as a line of one text. An FST leads from
//! each spelling to the start of its line.

use fst::raw::Fst;

use super::index::Bytes;

#[derive(Default)]
pub(super) struct Glosses {
    starts: Bytes,
    text: Bytes,
}

impl Glosses {
    pub(super) fn new(starts: Bytes, text: Bytes) -> Glosses {
        Glosses { starts, text }
    }

    pub(super) fn get(&self, spelling: &str) -> Option<&str> {
        // Opening an FST reads only its ends, and doing it here keeps those pages from a program that only checks.
        let start = Fst::new(&*self.starts).ok()?.get(spelling)?.value();
        let line = self.text.get(usize::try_from(start).ok()?..)?.split(|&byte| byte == b'\n').next()?;
        str::from_utf8(line).ok()
    }

    /// The two parts that [`Glosses::new`] takes, from pairs of a spelling and a gloss of one line. `None` for no pairs.
    #[cfg(feature = "builder")]
    pub(super) fn encode<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Option<[Vec<u8>; 2]> {
        use std::cmp::Reverse;
        use std::collections::BTreeMap;

        let by_spelling: BTreeMap<&str, &str> = pairs.collect();
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        by_spelling.values().for_each(|gloss| *uses.entry(gloss).or_default() += 1);
        // The commonest come first, since a small number takes less room in the FST.
        let mut distinct: Vec<&str> = uses.keys().copied().collect();
        distinct.sort_by_key(|gloss| Reverse(uses[gloss]));
        let (mut text, mut starts) = (Vec::new(), BTreeMap::new());
        for gloss in distinct {
            starts.insert(gloss, text.len() as u64);
            text.extend(gloss.bytes().chain([b'\n']));
        }
        let numbered = by_spelling.iter().map(|(spelling, gloss)| (spelling, starts[gloss]));
        let starts = Fst::from_iter_map(numbered).expect("a map's keys rise");
        (!text.is_empty()).then(|| [starts.into_inner(), text])
    }
}
