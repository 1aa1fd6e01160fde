//! Lays own words over a lexicon without rebuilding it.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use fst::{IntoStreamer, Streamer};

use super::builder::{Row, stem};
use super::{
    BuildError, DICTIONARIES, Index, Lexicon, LexiconBuilder, Overlay, Reading, Spelling, WordList, dictionary_number,
    dictionary_theme,
};
use crate::Theme;
use crate::italian::Folded;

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
        self.edited(keys_of(list, theme), |builder| builder.add(theme, list))
    }

    /// This lexicon without the words of `list`: in `theme` alone or, for `None`, everywhere.
    ///
    /// A word takes with it the inflections that share its stem and belong to no other word: removing *ragno* removes
    /// *ragni* and *ragnetto*. Removing *ragni* leaves *ragno*.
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
        let keys: HashSet<Box<[u8]>> = keys_of(list, theme).collect();
        let inflections = self.inflections(theme, &keys);
        self.edited(keys.into_iter().chain(inflections), |builder| builder.remove(theme, list))
    }

    /// The keys of the base that may be inflections of `words`. No key is read twice, however many the words.
    fn inflections(&self, theme: Option<Theme>, words: &HashSet<Box<[u8]>>) -> Vec<Box<[u8]>> {
        let inflects =
            |other: Option<Theme>| (theme.is_none() || other == theme) && !other.is_some_and(Theme::holds_proper_nouns);
        let mut stems = Vec::new();
        for key in words {
            let readings = self.readings(key).filter(|reading| inflects(reading.theme));
            stems.extend(readings.map(|reading| stem(&reading.spelling(key))));
        }
        stems.sort_unstable();
        stems.dedup_by(|longer, shorter| longer.starts_with(shorter));

        let is_listed = |lemma: Spelling| Folded::new(&lemma).is_ok_and(|lemma| words.contains(lemma.key()));
        let mut found = Vec::new();
        for theme in (0..DICTIONARIES).map(dictionary_theme).filter(|&theme| inflects(theme)) {
            let Some(dictionary) = self.base.dictionary(theme) else { continue };
            for stem in &stems {
                let mut keys = dictionary.keys.range().ge(stem).into_stream();
                while let Some((key, class)) = keys.next().filter(|(key, _)| key.starts_with(stem)) {
                    let mut record =
                        dictionary.numbered_class(class.value() as usize).map_or(&[][..], |class| class.readings);
                    let mut readings = std::iter::from_fn(|| Reading::take(&mut record, theme));
                    if readings.any(|reading| reading.stored_lemmas(key).any(is_listed)) {
                        found.push(key.into());
                    }
                }
            }
        }
        found
    }

    /// Copies out what the base says of the `touched` keys, edits that, and indexes it.
    fn edited(
        &self,
        touched: impl Iterator<Item = Box<[u8]>>,
        edit: impl FnOnce(LexiconBuilder) -> LexiconBuilder,
    ) -> Result<Lexicon, BuildError> {
        let base = Lexicon { base: Arc::clone(&self.base), overlay: None };
        let (mut source, mut keys, mut hidden) = match self.overlay.as_deref() {
            Some(earlier) => (earlier.source.clone(), earlier.keys.clone(), earlier.hidden.clone()),
            None => (LexiconBuilder::new().credit(self.attribution()), HashSet::new(), Default::default()),
        };
        for key in touched.filter(|key| keys.insert(key.clone())) {
            for reading in base.readings(&key) {
                let offered = reading.level.vocabulary().and(base.base.dictionary(reading.theme));
                let position = offered.and_then(|found| found.ranking.position(&key, &reading.spelling(&key)));
                hidden[dictionary_number(reading.theme)].extend(position);
                source.push(Row::stored(&key, &reading, base.familiarity(&key, &reading)));
            }
        }
        hidden.iter_mut().for_each(|positions| positions.sort_unstable());
        let source = edit(source);
        let file = source.clone().into_bytes()?;
        let index = Index::read(&file, |section| Cow::Owned(section.to_vec()));
        let index = index.expect("the builder writes valid indexes");
        let checksum = checksum(&keys, &file);
        Ok(Lexicon { overlay: Some(Arc::new(Overlay { index, keys, hidden, checksum, source })), ..base })
    }
}

fn keys_of(list: &WordList, theme: Option<Theme>) -> impl Iterator<Item = Box<[u8]>> {
    list.entries().map(move |entry| entry.without_article(theme).key.clone())
}

fn checksum(keys: &HashSet<Box<[u8]>>, file: &[u8]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for key in keys.iter().collect::<BTreeSet<_>>() {
        checksum.update(key);
        checksum.update(b"\n");
    }
    checksum.update(file);
    checksum.finalize()
}
