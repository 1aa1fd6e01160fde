//! Lays own words and themes over a lexicon without rebuilding it.
//!
//! An edit copies out the rows of the keys that it may touch, lets a builder change them as it would in a full build,
//! and indexes the result as a new layer. A layer swallows those under it that are not much larger, so that there are
//! only a few, and a word is copied only a few times however many edits follow.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use fst::{IntoStreamer, Streamer};

use super::builder::{Row, stem};
use super::descriptor::Descriptor;
use super::{
    BuildError, Destination, DictionaryId, Layer, Lexicon, LexiconBuilder, Stack, ThemeDefinition, read_index,
};
use crate::italian::Folded;
use crate::{NamedTheme, Theme, WordList};

type KeySet = HashSet<Box<[u8]>>;

impl Lexicon {
    /// This lexicon plus the words of `list`, in `theme` or, for `None`, as ordinary words.
    ///
    /// They count everywhere, as words of the basic vocabulary. A word that the lexicon has already keeps its spelling;
    /// if it is vulgar or unfit for a hint, it stays so unless it is removed first.
    ///
    /// ```
    /// use batamo::{Lexicon, Theme, WordList};
    ///
    /// let list = WordList::from_words(["gruffalò"])?;
    /// let lexicon = Lexicon::italian().with_words(Some(Theme::Animals), &list)?;
    /// assert!(lexicon.check("Gruffalo", &"animali G".parse()?).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The own words pass the limits of an index.
    pub fn with_words(&self, theme: Option<Theme>, list: &WordList) -> Result<Lexicon, BuildError> {
        self.with_words_in(theme, list)
    }

    /// This lexicon without the words of `list`: in `theme` alone or, for `None`, everywhere.
    ///
    /// A word takes with it the inflections that share its stem, and the words that differ from it by an accent,
    /// unless they are other words that people know. So *gufo* takes *gufi* and *gufò*, while *pero* leaves *però*, and
    /// *ragni* leaves *ragno*. [`leftovers`](Lexicon::leftovers) tells what still wins.
    ///
    /// ```
    /// use batamo::{Challenge, Lexicon, WordList};
    ///
    /// let list = WordList::from_words(["ragno"])?;
    /// let lexicon = Lexicon::italian().without_words(None, &list)?;
    /// assert!(lexicon.check("ragni", &Challenge::default()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The own words pass the limits of an index.
    pub fn without_words(&self, theme: Option<Theme>, list: &WordList) -> Result<Lexicon, BuildError> {
        self.without_words_in(theme, list)
    }

    /// This lexicon with a theme of your own, or with more words in a named theme that it has.
    ///
    /// The words count as those of [`with_words`](Lexicon::with_words) do. One that the lexicon knows brings its
    /// inflections, which are valid but not offered.
    ///
    /// ```
    /// use batamo::{Challenge, Language, Lexicon, NamedTheme, ThemeDefinition, WordList};
    ///
    /// let theme = ThemeDefinition::new(NamedTheme::new("strumenti")?).singular("uno strumento");
    /// let lexicon = Lexicon::italian().with_theme(&theme, &WordList::from_words(["violino", "arpa"])?)?;
    /// let table = Challenge::new(lexicon.cards("strumenti V")?)?;
    /// assert!(lexicon.check("i violini", &table).is_ok());
    /// assert_eq!(lexicon.check("tavolo", &table).unwrap_err().message(Language::Italian), "Qui serve uno strumento.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The lexicon would have more than 1,000 named themes, or the own words pass the limits of an index.
    pub fn with_theme(&self, theme: &ThemeDefinition, list: &WordList) -> Result<Lexicon, BuildError> {
        self.with_words_in(theme.clone(), list)
    }

    /// This lexicon without the words of `list` in a named theme, as [`without_words`](Lexicon::without_words) does it.
    ///
    /// # Errors
    /// The own words pass the limits of an index.
    pub fn without_theme_words(&self, theme: NamedTheme, list: &WordList) -> Result<Lexicon, BuildError> {
        self.without_words_in(theme, list)
    }

    /// This lexicon plus the words of `list`: [`with_words`](Lexicon::with_words) and
    /// [`with_theme`](Lexicon::with_theme) in one, for a caller that has a theme of either kind.
    ///
    /// # Errors
    /// The lexicon would have more than 1,000 named themes, or the own words pass the limits of an index.
    pub fn with_words_in(&self, destination: impl Into<Destination>, list: &WordList) -> Result<Lexicon, BuildError> {
        self.with_lists([(destination.into(), list)])
    }

    /// This lexicon plus many lists, each with its destination.
    ///
    /// Every edit describes all the themes anew, so for hundreds of themes this is far quicker than an edit for each.
    ///
    /// # Errors
    /// As for [`with_words_in`](Lexicon::with_words_in).
    pub fn with_lists<'a>(
        &self,
        lists: impl IntoIterator<Item = (Destination, &'a WordList)>,
    ) -> Result<Lexicon, BuildError> {
        let lists: Vec<(Destination, &WordList)> = lists.into_iter().collect();
        if lists.is_empty() {
            return Ok(self.clone());
        }
        // The words of a named theme bring their inflections, so those keys are claimed too.
        let (mut defined, mut plain, mut inflected) = (self.empty_builder(), KeySet::new(), KeySet::new());
        for (destination, list) in &lists {
            let id = defined.define(destination);
            defined.check_themes()?;
            let keys = if matches!(destination, Destination::Named(_)) { &mut inflected } else { &mut plain };
            keys.extend(defined.keys_of(id, list));
        }
        let mut claimed = self.with_families(inflected, &[DictionaryId::ORDINARY]);
        claimed.extend(plain);
        self.edited(claimed, |builder| {
            lists.into_iter().fold(builder, |builder, (destination, list)| builder.add_to(destination, list))
        })
    }

    /// This lexicon without the words of `list`: [`without_words`](Lexicon::without_words) for a theme of either kind.
    ///
    /// # Errors
    /// The own words pass the limits of an index.
    pub fn without_words_in(
        &self,
        destination: impl Into<Destination>,
        list: &WordList,
    ) -> Result<Lexicon, BuildError> {
        let destination = destination.into();
        let Some(scope) = Descriptor::find(&self.0.newest().descriptors, destination.card()) else {
            return Ok(self.clone());
        };
        let in_scope = self.dictionaries().filter(|&id| scope == DictionaryId::ORDINARY || id == scope);
        let inflected: Vec<DictionaryId> = in_scope.filter(|&id| !self.descriptor(id).holds_proper_nouns).collect();
        let keys = self.with_families(self.empty_builder().keys_of(scope, list), &inflected);
        self.edited(keys, |builder| builder.remove_from(destination, list))
    }

    /// `keys`, their lemmas, the inflections of both, and the other lemmas of those: all that an edit may look at.
    fn with_families(&self, mut keys: KeySet, dictionaries: &[DictionaryId]) -> KeySet {
        keys.extend(self.lemma_keys(keys.iter(), dictionaries));
        let inflections = self.inflections(&keys, dictionaries);
        keys.extend(self.lemma_keys(inflections.iter(), dictionaries));
        keys.extend(inflections);
        keys
    }

    fn lemma_keys<'a>(&self, keys: impl Iterator<Item = &'a Box<[u8]>>, dictionaries: &[DictionaryId]) -> KeySet {
        let mut lemmas = KeySet::new();
        for key in keys {
            for reading in dictionaries.iter().flat_map(|&id| self.readings_in(id, key)) {
                lemmas.extend(
                    reading.stored_lemmas(key).filter_map(|lemma| Some(Folded::new(&lemma).ok()?.key().into())),
                );
            }
        }
        lemmas
    }

    /// The keys that may be inflections of `words`. No key is read twice, however many the words.
    fn inflections(&self, words: &KeySet, dictionaries: &[DictionaryId]) -> Vec<Box<[u8]>> {
        let mut stems = Vec::new();
        for key in words {
            let readings = dictionaries.iter().flat_map(|&id| self.readings_in(id, key));
            stems.extend(readings.map(|reading| stem(&reading.spelling(key))));
        }
        stems.sort_unstable();
        stems.dedup_by(|longer, shorter| longer.starts_with(shorter));

        let mut found = Vec::new();
        for dictionary in self.0.indexes().flat_map(|index| dictionaries.iter().filter_map(|&id| index.dictionary(id)))
        {
            for stem in &stems {
                let mut keys = dictionary.keys().range().ge(stem).into_stream();
                while let Some((key, record)) = keys.next().filter(|(key, _)| key.starts_with(stem)) {
                    let is_listed = |lemma: &str| Folded::new(lemma).is_ok_and(|lemma| words.contains(lemma.key()));
                    let mut readings = dictionary.numbered_readings(record.value());
                    if readings.any(|reading| reading.stored_lemmas(key).any(|lemma| is_listed(&lemma))) {
                        found.push(key.into());
                    }
                }
            }
        }
        found
    }

    /// One with this lexicon's credits and themes, and none of its words.
    fn empty_builder(&self) -> LexiconBuilder {
        LexiconBuilder::with_descriptors(self.0.newest().descriptors.clone()).credit(self.attribution())
    }

    fn copy_rows(&self, key: &[u8], builder: &mut LexiconBuilder) {
        for reading in self.readings(key) {
            let gloss = self.stored_gloss(key, &reading).unwrap_or_default();
            builder.rows.push(Row::stored(key, &reading, self.familiarity(key, &reading), gloss));
        }
    }

    /// The lexicon after `edit`, which changes no key but the `claimed` ones.
    fn edited(
        &self,
        mut claimed: KeySet,
        edit: impl FnOnce(LexiconBuilder) -> LexiconBuilder,
    ) -> Result<Lexicon, BuildError> {
        let mut builder = self.empty_builder();
        claimed.iter().for_each(|key| self.copy_rows(key, &mut builder));
        let before = builder.fingerprints();
        let mut builder = edit(builder).settled();
        let after = builder.fingerprints();
        let fingerprint = self.0.fingerprint.wrapping_sub(before.total()).wrapping_add(after.total());

        let mut layers = self.0.layers.clone();
        while let Some(swallowed) = layers.pop_if(|layer| layer.claimed.len() <= 2 * claimed.len()) {
            for key in swallowed.claimed.iter().filter(|&key| claimed.insert(key.clone())) {
                self.copy_rows(key, &mut builder);
            }
        }
        let index = read_index(&builder.write()?, |section| Cow::Owned(section.to_vec()));
        let index = index.expect("the builder writes valid indexes");
        let solver_caches =
            DictionaryId::first(index.descriptors.len()).map(|id| match before.of(id) == after.of(id) {
                true => Arc::clone(&self.0.solver_caches[id.index()]),
                false => Arc::default(),
            });
        let solver_caches = solver_caches.collect();
        layers.push(Arc::new(Layer { claimed, index }));
        Ok(Lexicon(Arc::new(Stack {
            base: Arc::clone(&self.0.base),
            layers,
            solver_caches,
            letter_runs: Default::default(),
            fingerprint,
        })))
    }
}
