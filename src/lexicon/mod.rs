//! The dictionaries: their index files, their builder, and own words laid over them.
//!
//! A layer is a small index. For each key that it claims, it replaces all that lies under it, so a look-up goes to one
//! index only. The rest of the library asks a [`Lexicon`], and never learns which index a word came from.

#[cfg(feature = "builder")]
mod builder;
mod descriptor;
mod format;
mod fst_walk;
mod glosses;
mod index;
mod offered;
#[cfg(feature = "builder")]
mod own_words;
mod reading;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

#[cfg(feature = "builder")]
pub use builder::{BuildError, Destination, LexiconBuilder, ThemeDefinition};
use descriptor::Descriptor;
pub(crate) use descriptor::DictionaryId;
pub use format::IndexError;
use format::{HEADER_BYTES, Header, version_1, version_2};
pub(crate) use index::Keys;
use index::{Bytes, Index};
pub(crate) use offered::{Ceiling, Offered, OfferedWords};
use reading::Readings;
pub(crate) use reading::{Reading, Spelling};

use crate::card::split_cards;
use crate::italian::{Folded, LetterRuns};
use crate::level::Level;
use crate::{Card, Challenge, NamedTheme, ParseCardError, Themes};

/// What the solver derives from a dictionary. A lexicon keeps it for as long as the words stay the same, and never
/// looks inside.
type SolverCache = crate::solver::Rankings;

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
pub struct Lexicon(Arc<Stack>);

/// An index, and the layers of own words over it.
struct Stack {
    base: Arc<Index>,
    /// The oldest first.
    layers: Vec<Arc<Layer>>,
    /// By dictionary. An edit shares those of the dictionaries that it leaves alone.
    solver_caches: Vec<Arc<SolverCache>>,
    letter_runs: OnceLock<LetterRuns>,
    fingerprint: u64,
}

struct Layer {
    /// The keys that it speaks for, those that it removes included.
    claimed: HashSet<Box<[u8]>>,
    index: Index,
}

impl Stack {
    /// The index with all the credits and descriptors.
    fn newest(&self) -> &Index {
        self.layers.last().map_or(&self.base, |layer| &layer.index)
    }

    fn indexes(&self) -> impl Iterator<Item = &Index> + Clone {
        [&*self.base].into_iter().chain(self.layers.iter().map(|layer| &layer.index))
    }

    /// The index that speaks for `key`.
    #[inline]
    fn index_of(&self, key: &[u8]) -> &Index {
        self.layers.iter().rfind(|layer| layer.claimed.contains(key)).map_or(&self.base, |layer| &layer.index)
    }
}

/// Reads a file that is known to be whole. `keep` borrows or copies its sections.
fn read_index<'a>(file: &'a [u8], keep: fn(&'a [u8]) -> Bytes) -> Result<Index, IndexError> {
    let (header, body) = (Header::parse(file)?, &file[HEADER_BYTES..]);
    match header.version {
        1 => version_1::read(body, header.checksum, keep),
        _ => version_2::read(body, keep),
    }
}

impl Lexicon {
    /// The bundled Italian dictionaries. An app that uses them must show their [`attribution`](Lexicon::attribution).
    #[cfg(feature = "bundled")]
    pub fn italian() -> &'static Lexicon {
        static FILE: &[u8] = include_bytes!("../../dictionaries/italian.idx");
        static ITALIAN: std::sync::LazyLock<Lexicon> = std::sync::LazyLock::new(|| {
            // A test verifies the checksum, so a program touches only the pages that it needs.
            Lexicon::new(read_index(FILE, Cow::Borrowed).expect("the bundled index is valid"))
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
        read_index(index, |section| Cow::Owned(section.to_vec())).map(Lexicon::new)
    }

    /// Opens an index from `include_bytes!` without copying it.
    ///
    /// # Errors
    /// As for [`open`](Lexicon::open).
    pub fn from_static(index: &'static [u8]) -> Result<Lexicon, IndexError> {
        format::verify(index)?;
        read_index(index, Cow::Borrowed).map(Lexicon::new)
    }

    fn new(index: Index) -> Lexicon {
        let solver_caches = index.descriptors.iter().map(|_| Arc::default()).collect();
        let fingerprint = index.fingerprint;
        Lexicon(Arc::new(Stack {
            base: Arc::new(index),
            layers: Vec::new(),
            solver_caches,
            letter_runs: Default::default(),
            fingerprint,
        }))
    }

    /// The credits and licences of the data, as plain text for a front end to show.
    pub fn attribution(&self) -> &str {
        &self.0.newest().attribution
    }

    /// A short text that changes when the words, their grades or the themes do. It is a checksum, not a signature.
    /// Glosses and credits are left out, since they change no game.
    ///
    /// The same words give the same text, whether they were built into an index or laid over one. The exception is an
    /// index of format version 1, whose fingerprint is the checksum of its bytes.
    pub fn fingerprint(&self) -> String {
        format!("{:08x}", self.0.fingerprint)
    }

    /// Its themes beyond the box's four, in the order in which they were defined.
    pub fn named_themes(&self) -> impl Iterator<Item = NamedTheme> + Clone {
        self.0.newest().descriptors.iter().filter_map(|descriptor| descriptor.theme?.named())
    }

    /// Whether `theme` is one of them. No word fits a theme that the lexicon lacks.
    pub fn has_theme(&self, theme: NamedTheme) -> bool {
        self.named_themes().any(|known| known == theme)
    }

    /// Reads a card: a letter, or the name of one of this lexicon's themes, in any case, with or without its accents.
    ///
    /// # Errors
    /// The text is no letter, and the lexicon has no theme of that name.
    pub fn card(&self, text: &str) -> Result<Card, ParseCardError> {
        let card = match text.parse() {
            Ok(Card::Named(theme)) => theme.among(self.named_themes()).map(Card::Named),
            Ok(card) => Some(card),
            Err(_) => self.theme_named(text).map(Card::Named),
        };
        card.ok_or_else(|| ParseCardError::among(text, self.named_themes()))
    }

    /// Reads [cards](Lexicon::card) separated by spaces or commas, which a theme's name may have too.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::{Challenge, Lexicon};
    ///
    /// let lexicon = Lexicon::italian();
    /// assert!(lexicon.check("mela", &Challenge::new(lexicon.cards("Frutta M")?)?).is_ok());
    /// assert!(lexicon.cards("strumenti V").is_err());
    /// # }
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    ///
    /// # Errors
    /// The first item that is not a card, or that there are more than 1,000.
    pub fn cards(&self, text: &str) -> Result<Vec<Card>, ParseCardError> {
        let longest_name = self.named_themes().map(|theme| split_cards(theme.name()).count()).max().unwrap_or(1);
        let mut rest = split_cards(text);
        Card::collect_within_limit(std::iter::from_fn(|| {
            let ahead: Vec<&str> = rest.clone().take(longest_name).collect();
            let mut lengths = (2..=ahead.len()).rev();
            match lengths.find_map(|length| Some((self.card(&ahead[..length].join(" ")).ok()?, length))) {
                Some((card, length)) => rest.nth(length - 1).map(|_| Ok(card)),
                None => rest.next().map(|first| self.card(first)),
            }
        }))
    }

    fn theme_named(&self, text: &str) -> Option<NamedTheme> {
        NamedTheme::new(text).ok()?.among(self.named_themes())
    }
}

/// What the rest of the library asks of the words.
impl Lexicon {
    pub(crate) fn dictionaries(&self) -> impl Iterator<Item = DictionaryId> + Clone + use<> {
        DictionaryId::first(self.0.solver_caches.len())
    }

    /// The dictionary of the theme that shows, or of the ordinary words. `None` if the lexicon lacks the theme.
    #[inline]
    pub(crate) fn dictionary_for(&self, challenge: &Challenge) -> Option<DictionaryId> {
        match challenge.named_theme() {
            Some(theme) => Descriptor::find(&self.0.newest().descriptors, Some(theme.into())),
            None => Some(DictionaryId(challenge.of_the_box.into())),
        }
    }

    pub(crate) fn descriptor(&self, id: DictionaryId) -> &Descriptor {
        &self.0.newest().descriptors[id.index()]
    }

    /// Whether a dictionary has words that only follow another, as *scuro* does.
    pub(crate) fn has_modifiers(&self, id: DictionaryId) -> bool {
        self.0.indexes().filter_map(|index| index.dictionary(id)).any(|dictionary| dictionary.has_modifiers())
    }

    /// The FSTs that between them have a dictionary's keys. A removed word may be in one, but has no readings.
    pub(crate) fn keys(&self, id: DictionaryId) -> impl Iterator<Item = &Keys> + Clone {
        self.0.indexes().filter_map(move |index| Some(index.dictionary(id)?.keys()))
    }

    /// The readings of `key` in every dictionary, the ordinary ones first.
    pub(crate) fn readings(&self, key: &[u8]) -> impl Iterator<Item = Reading<'_>> + Clone {
        let index = self.0.index_of(key);
        self.dictionaries().filter_map(|id| index.dictionary(id)).flat_map(|dictionary| dictionary.readings(key))
    }

    #[inline]
    pub(crate) fn readings_in(&self, id: DictionaryId, key: &[u8]) -> Readings<'_> {
        self.0.index_of(key).dictionary(id).map_or(Readings::NONE, |dictionary| dictionary.readings(key))
    }

    /// The box's themes that have the word which `reading` is.
    #[inline]
    pub(crate) fn themes_of(&self, key: &[u8], reading: &Reading<'_>) -> Themes {
        let is_unlisted = !self.0.base.lists_themes && self.0.base.dictionary(DictionaryId::ORDINARY).is_some();
        if is_unlisted { self.look_up_themes(key, reading) } else { reading.traits.themes }
    }

    #[cold]
    fn look_up_themes(&self, key: &[u8], reading: &Reading<'_>) -> Themes {
        let Ok(spelled) = Folded::new(&reading.spelling(key)) else { return Themes::default() };
        self.readings(key)
            .filter(|other| other.is_spelled(&spelled))
            .filter_map(|other| other.dictionary.theme())
            .collect()
    }

    /// How well known a word is: a form that is only accepted goes by the best known word that it inflects.
    #[inline]
    pub(crate) fn level_of_word(&self, key: &[u8], reading: &Reading<'_>) -> Level {
        if reading.level() == Level::Accepted { self.level_of_lemmas(key, reading) } else { reading.level() }
    }

    fn level_of_lemmas(&self, key: &[u8], reading: &Reading<'_>) -> Level {
        let mut level = reading.level();
        for lemma in reading.stored_lemmas(key).filter_map(|lemma| Folded::new(&lemma).ok()) {
            let entries = self.readings_in(reading.dictionary, lemma.key()).filter(|entry| entry.is_spelled(&lemma));
            level = entries.map(|entry| entry.level()).fold(level, Level::min);
        }
        level
    }

    /// How familiar a reading of `key` is, from 0 to 255. Words that are not offered have 0.
    pub(crate) fn familiarity(&self, key: &[u8], reading: &Reading<'_>) -> u8 {
        let dictionary = reading.level().vocabulary().and(self.0.index_of(key).dictionary(reading.dictionary));
        dictionary.and_then(|dictionary| dictionary.familiarity(key, &reading.spelling(key))).unwrap_or(0)
    }

    /// The gloss that the dictionary gives to this very spelling.
    pub(crate) fn stored_gloss(&self, key: &[u8], reading: &Reading<'_>) -> Option<&str> {
        self.0.index_of(key).dictionary(reading.dictionary)?.gloss(key, &reading.spelling(key))
    }

    /// A dictionary's offered words under `ceiling`, own ones included, in alphabetical order.
    pub(crate) fn offered(&self, id: DictionaryId, ceiling: Ceiling) -> OfferedWords {
        let decode = |index: &Index| match index.dictionary(id) {
            Some(dictionary) => dictionary.offered(ceiling),
            None => OfferedWords::with_capacity(0),
        };
        if self.0.layers.is_empty() {
            return decode(&self.0.base);
        }
        let decoded: Vec<OfferedWords> = self.0.indexes().map(decode).collect();
        let mut current = Vec::new();
        for (index, words) in self.0.indexes().zip(&decoded) {
            current.extend(words.iter().filter(|word| std::ptr::eq(self.0.index_of(word.key), index)));
        }
        // Each index is in order already, and a stable sort merges such runs.
        current.sort_by_key(|word| word.key);
        let mut merged = OfferedWords::with_capacity(current.len());
        current.into_iter().for_each(|word| merged.push(word));
        merged
    }

    /// The runs of letters that the offered words have. They are gathered when first asked for.
    pub(crate) fn letter_runs(&self) -> &LetterRuns {
        self.0.letter_runs.get_or_init(|| {
            let offered: Vec<_> = self.dictionaries().map(|id| self.offered(id, Ceiling::NONE)).collect();
            LetterRuns::of(offered.iter().flat_map(|words| words.iter()).map(|word| word.key))
        })
    }

    #[inline]
    pub(crate) fn solver_cache(&self, id: DictionaryId) -> &SolverCache {
        &self.0.solver_caches[id.index()]
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("fingerprint", &self.fingerprint()).finish_non_exhaustive()
    }
}
