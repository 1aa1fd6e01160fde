//! The dictionaries: their index files, their builder, and own words laid over them.
//!
//! The validator, the solver and the suggester see a lexicon only through [`view`], which hides whether a word comes
//! from an index or was added later.

#[cfg(feature = "builder")]
mod builder;
mod cards;
mod counts;
mod descriptor;
mod dictionary;
mod edit;
mod error;
mod format;
mod fst_walk;
mod key_map;
mod offered;
#[cfg(feature = "builder")]
mod own_words;
mod ranking;
mod reading;
mod view;

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

#[cfg(feature = "builder")]
pub use builder::{BuildError, Destination, LexiconBuilder, ThemeDefinition};
pub(crate) use descriptor::DictionaryId;
pub use error::IndexError;
use format::Index;
pub(crate) use key_map::Keys;
pub(crate) use offered::Offered;
pub(crate) use ranking::{BLOCK, Column, Ranking, Sort};
pub(crate) use reading::{Reading, Spelling};
use view::View;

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
pub struct Lexicon(Arc<View>);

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
        Lexicon(Arc::new(View::of(index)))
    }

    /// The credits and licences of the data, as plain text for a front end to show.
    pub fn attribution(&self) -> &str {
        &self.0.newest().attribution
    }

    /// A short text that changes when the words, their grades or the themes do. It is a checksum, not a signature.
    ///
    /// The same words give the same text, whether they were built into an index or laid over one. The exception is an
    /// index of format version 1, whose fingerprint is the checksum of its bytes.
    pub fn fingerprint(&self) -> String {
        format!("{:08x}", self.0.fingerprint)
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("fingerprint", &self.fingerprint()).finish_non_exhaustive()
    }
}
