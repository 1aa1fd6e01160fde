//! The dictionaries: FST indexes, their file format and their builder.

#[cfg(feature = "builder")]
mod builder;
mod dictionary;
mod error;
mod fastest;
mod format;
mod hot_keys;
mod index;
mod key_filter;
#[cfg(feature = "builder")]
mod own_words;
mod ranking;
mod reading;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

#[cfg(feature = "builder")]
pub use builder::{BuildError, LexiconBuilder};
pub(crate) use dictionary::Dictionary;
pub use error::IndexError;
pub(crate) use index::Index;
pub(crate) use ranking::{BLOCK, FAMILIAR_TABLE, Ranked, Ranking};
pub(crate) use reading::{Reading, Readings, Spelling};

#[cfg(feature = "builder")]
use crate::WordList;
pub(crate) use crate::level::Level;
use crate::{Theme, Vocabulary};

/// The ordinary words are dictionary 0, and the themes follow.
const DICTIONARIES: usize = 1 + Theme::ALL.len();

#[inline]
fn dictionary_number(theme: Option<Theme>) -> usize {
    theme.map_or(0, |theme| 1 + theme as usize)
}

#[inline]
fn dictionary_theme(number: usize) -> Option<Theme> {
    Theme::ALL.get(number.checked_sub(1)?).copied()
}

/// The dictionaries, and every question that can be put to them.
///
/// It never changes, is `Send` and `Sync`, and a clone shares the data.
///
/// ```
/// use batamo::{Challenge, Lexicon};
///
/// let lexicon = Lexicon::italian();
/// let table: Challenge = "animali G".parse()?;
/// assert_eq!(lexicon.check("Gatti", &table)?.as_str(), "gatti");
/// assert!(lexicon.solve(&table).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Lexicon {
    pub(crate) base: Arc<Index>,
    pub(crate) overlay: Option<Arc<Overlay>>,
}

/// Own words laid over an index. For each key that was added or removed, it replaces all that the base says.
pub(crate) struct Overlay {
    pub(crate) index: Index,
    keys: HashSet<Box<[u8]>>,
    /// The positions of those keys in the base's rankings, rising, by dictionary number.
    hidden: [Vec<usize>; DICTIONARIES],
    checksum: u32,
    /// What `index` was built from, so that the next edit gives what a full build would.
    #[cfg(feature = "builder")]
    source: LexiconBuilder,
}

impl Overlay {
    pub(crate) fn hidden(&self, theme: Option<Theme>) -> &[usize] {
        &self.hidden[dictionary_number(theme)]
    }
}

impl Lexicon {
    /// The bundled Italian dictionaries. An app that uses them must show their [`attribution`](Lexicon::attribution).
    #[cfg(feature = "bundled")]
    pub fn italian() -> &'static Lexicon {
        static FILE: &[u8] = include_bytes!("../../dictionaries/italian.idx");
        static ITALIAN: std::sync::LazyLock<Lexicon> = std::sync::LazyLock::new(|| {
            // A test verifies the checksum, so a program touches only the pages that it needs.
            Lexicon::new(Index::read(FILE, Cow::Borrowed).expect("the bundled index is valid"))
        });
        &ITALIAN
    }

    /// Opens an index file.
    ///
    /// The length and a CRC-32 are checked first, which catches files that were cut or corrupted by accident. They do
    /// not stop a forger: an index crafted with a right checksum can give wrong answers or panic, though it cannot
    /// break memory safety. Open only indexes from a source that you trust.
    ///
    /// # Errors
    /// The file is unreadable, is not an index, is damaged, is larger than 512 MiB, or comes from a later release.
    pub fn open(path: impl AsRef<Path>) -> Result<Lexicon, IndexError> {
        Lexicon::from_bytes(&format::read_file(path.as_ref())?)
    }

    /// Opens a copy of an index held in memory.
    ///
    /// # Errors
    /// As for [`open`](Lexicon::open).
    pub fn from_bytes(index: &[u8]) -> Result<Lexicon, IndexError> {
        format::verify(index)?;
        Index::read(index, |section| Cow::Owned(section.to_vec())).map(Lexicon::new)
    }

    /// Opens an index from `include_bytes!` without copying it.
    ///
    /// # Errors
    /// As for [`open`](Lexicon::open).
    pub fn from_static(index: &'static [u8]) -> Result<Lexicon, IndexError> {
        format::verify(index)?;
        Index::read(index, Cow::Borrowed).map(Lexicon::new)
    }

    fn new(index: Index) -> Lexicon {
        Lexicon { base: Arc::new(index), overlay: None }
    }

    /// The credits and licences of the data, as plain text for a front end to show.
    pub fn attribution(&self) -> &str {
        &self.overlay.as_ref().map_or(&*self.base, |overlay| &overlay.index).attribution
    }

    /// A short text that changes when the words do, own words included. It is a checksum, not a signature.
    pub fn fingerprint(&self) -> String {
        match &self.overlay {
            None => format!("{:08x}", self.base.checksum),
            Some(overlay) => format!("{:08x}+{:08x}", self.base.checksum, overlay.checksum),
        }
    }

    /// The index that speaks for `key`.
    #[inline]
    fn index_of(&self, key: &[u8]) -> &Index {
        match &self.overlay {
            Some(overlay) if overlay.keys.contains(key) => &overlay.index,
            _ => &self.base,
        }
    }

    #[inline]
    pub(crate) fn readings(&self, key: &[u8]) -> Readings<'_> {
        self.index_of(key).readings(key)
    }

    /// The readings of `key` in one theme.
    pub(crate) fn readings_in(&self, theme: Theme, key: &[u8]) -> impl Iterator<Item = Reading<'_>> + use<'_> {
        let class = self.index_of(key).dictionary(Some(theme)).and_then(|dictionary| dictionary.class(key));
        let mut record = class.map_or(&[][..], |class| class.readings);
        std::iter::from_fn(move || Reading::take(&mut record, Some(theme)))
    }

    /// How familiar a reading of `key` is, from 0 to 255. Words that are not offered have 0.
    pub(crate) fn familiarity(&self, key: &[u8], reading: &Reading<'_>) -> u8 {
        let offered = reading.level.vocabulary().and(self.index_of(key).dictionary(reading.theme));
        offered
            .and_then(|Dictionary { ranking, .. }| {
                Some(ranking.familiarity(ranking.position(key, &reading.spelling(key))?))
            })
            .unwrap_or(0)
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("fingerprint", &self.fingerprint()).finish_non_exhaustive()
    }
}
