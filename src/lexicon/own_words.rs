//! Lays own words over a lexicon without rebuilding it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::builder::Row;
use super::{BuildError, DICTIONARIES, Index, Lexicon, LexiconBuilder, Overlay, WordList, dictionary_number};
use crate::Theme;

impl Lexicon {
    /// This lexicon plus the words of `list`, in `theme` or, for `None`, as ordinary words.
    ///
    /// They count everywhere, as words of the basic vocabulary. A word that the lexicon has already keeps its spelling;
    /// if it is vulgar or unfit for a hint, it stays so unless it is removed first.
    ///
    /// ```
    /// use batamo::{Lexicon, Theme, WordList};
    ///
    /// let mut list = WordList::new();
    /// list.push("gruffalò")?;
    /// let lexicon = Lexicon::italian().with_words(Some(Theme::Animals), &list)?;
    /// assert!(lexicon.check("Gruffalo", &"animali G".parse()?).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The own words pass the limits of an index.
    pub fn with_words(&self, theme: Option<Theme>, list: &WordList) -> Result<Lexicon, BuildError> {
        self.edited(list, |builder| builder.add(theme, list))
    }

    /// This lexicon without the words of `list`: in `theme` alone or, for `None`, everywhere.
    ///
    /// Only the listed forms go: removing *gatto* leaves *gatti*.
    ///
    /// ```
    /// use batamo::{Challenge, Lexicon, WordList};
    ///
    /// let mut list = WordList::new();
    /// list.push("ragno")?;
    /// let lexicon = Lexicon::italian().without_words(None, &list)?;
    /// assert!(lexicon.check("ragno", &Challenge::default()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The own words pass the limits of an index.
    pub fn without_words(&self, theme: Option<Theme>, list: &WordList) -> Result<Lexicon, BuildError> {
        self.edited(list, |builder| builder.remove(theme, list))
    }

    /// Copies out what the lexicon says of the touched keys, edits that, and indexes it.
    fn edited(
        &self,
        list: &WordList,
        edit: impl FnOnce(LexiconBuilder) -> LexiconBuilder,
    ) -> Result<Lexicon, BuildError> {
        let earlier_keys = self.overlay.iter().flat_map(|overlay| &overlay.keys);
        let keys: BTreeSet<&[u8]> =
            earlier_keys.chain(list.entries().map(|entry| &entry.key)).map(|key| &**key).collect();
        let mut rows = Vec::new();
        let mut hidden = [const { Vec::new() }; DICTIONARIES];
        let mut checksum = crc32fast::Hasher::new();
        for &key in &keys {
            rows.extend(self.readings(key).map(|reading| Row::stored(key, &reading, self.familiarity(key, &reading))));
            for reading in self.base.readings(key).filter(|reading| reading.level.vocabulary().is_some()) {
                let dictionary = self.base.dictionary(reading.theme);
                let position = dictionary.and_then(|found| found.ranking.position(key, &reading.spelling(key)));
                hidden[dictionary_number(reading.theme)].extend(position);
            }
            checksum.update(key);
            checksum.update(b"\n");
        }
        hidden.iter_mut().for_each(|positions| positions.sort_unstable());
        let file = edit(LexiconBuilder::resuming(rows, self.attribution())).into_bytes()?;
        checksum.update(&file);
        let overlay = Overlay {
            index: Index::read(&file, |section| Cow::Owned(section.to_vec()))
                .expect("the builder writes valid indexes"),
            keys: keys.into_iter().map(Box::from).collect(),
            hidden,
            checksum: checksum.finalize(),
        };
        Ok(Lexicon { base: Arc::clone(&self.base), overlay: Some(Arc::new(overlay)) })
    }
}
