//! A lexicon as its users see it: an index and the layers of own words over it, as one set of dictionaries.
//!
//! A layer is a small index. For each key that it claims, it replaces all that lies under it, so a look-up goes to one
//! index only, and a ranking takes each word from the index that speaks for its key.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::descriptor::Descriptor;
use super::format::Index;
use super::reading::Readings;
use super::{DictionaryId, Keys, Lexicon, Offered, Ranking, Reading, Sort};
use crate::italian::Folded;
use crate::level::Level;
use crate::{Challenge, Themes};

pub(super) struct View {
    pub(super) base: Arc<Index>,
    /// The oldest first.
    pub(super) layers: Vec<Arc<Layer>>,
    /// By dictionary. An edit shares those of the dictionaries that it leaves alone.
    pub(super) rankings: Vec<Arc<Rankings>>,
    pub(super) fingerprint: u64,
}

pub(super) struct Layer {
    /// The keys that it speaks for, those that it removes included.
    pub(super) claimed: HashSet<Box<[u8]>>,
    pub(super) index: Index,
}

pub(super) type Rankings = [OnceLock<Ranking>; Sort::COUNT];

impl View {
    pub(super) fn of(index: Index) -> View {
        let rankings = index.descriptors.iter().map(|_| Arc::default()).collect();
        View { fingerprint: index.fingerprint, base: Arc::new(index), layers: Vec::new(), rankings }
    }

    /// The index with all the credits and descriptors.
    pub(super) fn newest(&self) -> &Index {
        self.layers.last().map_or(&self.base, |layer| &layer.index)
    }

    pub(super) fn indexes(&self) -> impl Iterator<Item = &Index> + Clone {
        [&*self.base].into_iter().chain(self.layers.iter().map(|layer| &layer.index))
    }

    /// The index that speaks for `key`.
    #[inline]
    fn index_of(&self, key: &[u8]) -> &Index {
        self.layers.iter().rfind(|layer| layer.claimed.contains(key)).map_or(&self.base, |layer| &layer.index)
    }

    /// In alphabetical order.
    fn offered(&self, id: DictionaryId) -> Vec<Offered<'_>> {
        let mut words = Vec::new();
        for index in self.indexes() {
            let Some(stored) = index.dictionary(id).map(|dictionary| dictionary.offered()) else { continue };
            words.reserve(stored.len());
            words.extend(stored.iter().filter(|word| std::ptr::eq(self.index_of(word.key), index)));
        }
        if !self.layers.is_empty() {
            // Each index is in order already, and a stable sort merges such runs.
            words.sort_by_key(|word| word.key);
        }
        words
    }
}

impl Lexicon {
    pub(crate) fn dictionaries(&self) -> impl Iterator<Item = DictionaryId> + Clone + use<> {
        DictionaryId::first(self.0.rankings.len())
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
        self.0.indexes().filter_map(|index| index.dictionary(id)).any(|dictionary| dictionary.has_modifiers)
    }

    /// The FSTs that between them have a dictionary's keys. A removed word may be in one, but has no readings.
    pub(crate) fn keys(&self, id: DictionaryId) -> impl Iterator<Item = &Keys> + Clone {
        self.0.indexes().filter_map(move |index| Some(index.dictionary(id)?.keys.fst()))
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
        match self.0.base.dictionary(DictionaryId::ORDINARY) {
            Some(ordinary) if !ordinary.lists_themes() => self.look_up_themes(key, reading),
            _ => reading.traits.themes,
        }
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
        let word = dictionary.and_then(|dictionary| dictionary.offered().find(key, &reading.spelling(key)));
        word.map_or(0, |word| word.grade.familiarity)
    }

    /// A dictionary's offered words, own ones included, in one order.
    #[inline]
    pub(crate) fn ranking(&self, id: DictionaryId, sort: Sort) -> &Ranking {
        self.0.rankings[id.index()][sort.index()].get().unwrap_or_else(|| self.derive_ranking(id, sort))
    }

    #[cold]
    fn derive_ranking(&self, id: DictionaryId, sort: Sort) -> &Ranking {
        self.0.rankings[id.index()][sort.index()].get_or_init(|| Ranking::new(self.0.offered(id), sort))
    }
}
