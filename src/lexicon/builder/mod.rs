//! Turns word lists into an index file.

mod destination;
mod fingerprint;
mod inflection;
mod removal;
mod rows;
mod settle;
mod write;

use std::collections::HashSet;
use std::path::Path;

pub use destination::{Destination, ThemeDefinition};
use fingerprint::Fingerprints;
pub(super) use inflection::stem;
pub(super) use rows::Row;
pub use write::BuildError;

use super::descriptor::{Descriptor, MAX_NAMED_THEMES, MAX_SINGULAR_BYTES};
use super::{DictionaryId, Lexicon};
use crate::{NamedTheme, Theme, WordList};

/// Builds a whole lexicon from word lists. The same lists give the same bytes, on any machine.
///
/// To change a few words of an existing lexicon, [`Lexicon::with_words`] is much quicker.
///
/// ```
/// use batamo::{LexiconBuilder, Theme, WordList};
///
/// let mut animals = WordList::new();
/// animals.push("gatto")?;
/// animals.push("gru")?;
/// let lexicon = LexiconBuilder::new().add(Some(Theme::Animals), &animals).build()?;
/// assert_eq!(lexicon.solve(&"animali G".parse()?).unwrap().word(), "gru");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct LexiconBuilder {
    pub(super) rows: Vec<Row>,
    /// By id.
    descriptors: Vec<Descriptor>,
    /// Paragraphs of the attribution.
    credits: Vec<String>,
}

impl LexiconBuilder {
    /// A builder with no words.
    pub fn new() -> LexiconBuilder {
        LexiconBuilder::with_descriptors(Descriptor::built_in())
    }

    pub(super) fn with_descriptors(descriptors: Vec<Descriptor>) -> LexiconBuilder {
        LexiconBuilder { rows: Vec::new(), descriptors, credits: Vec::new() }
    }

    /// Adds the words of `list` to `theme` or, for `None`, to the ordinary words.
    ///
    /// An animal or a colour of one word is an ordinary word as well.
    pub fn add(self, theme: Option<Theme>, list: &WordList) -> LexiconBuilder {
        self.add_to(theme, list)
    }

    /// Defines a named theme with the words of `list`, or adds them to it, as [`Lexicon::with_theme`] does.
    pub fn add_theme(self, theme: &ThemeDefinition, list: &WordList) -> LexiconBuilder {
        self.add_to(theme.clone(), list)
    }

    /// Adds the words of `list` to the ordinary words, or to a theme of either kind.
    pub fn add_to(mut self, destination: impl Into<Destination>, list: &WordList) -> LexiconBuilder {
        let id = self.define(&destination.into());
        self.rows.extend(rows::of_list(list, id, &self.descriptors));
        self.credit(list.credit())
    }

    /// The dictionary of `destination`, which is created if need be.
    pub(super) fn define(&mut self, destination: &Destination) -> DictionaryId {
        let definition = match destination {
            Destination::Ordinary => return DictionaryId::ORDINARY,
            Destination::Theme(theme) => return DictionaryId::of(Some(*theme)),
            Destination::Named(definition) => definition,
        };
        let id = Descriptor::find(&self.descriptors, destination.card()).unwrap_or_else(|| {
            let (theme, holds_proper_nouns) = (Some(definition.theme.into()), definition.holds_proper_nouns);
            self.descriptors.push(Descriptor { theme, singular: None, holds_proper_nouns });
            DictionaryId(self.descriptors.len() as u32 - 1)
        });
        let singular = &mut self.descriptors[id.index()].singular;
        *singular = definition.singular.clone().or(singular.take());
        id
    }

    /// The keys that the words of `list` have in a dictionary.
    pub(super) fn keys_of(&self, id: DictionaryId, list: &WordList) -> HashSet<Box<[u8]>> {
        rows::of_list(list, id, &self.descriptors).map(|row| row.entry.key).collect()
    }

    /// Removes the words of `list` from those added so far: in `theme` alone or, for `None`, everywhere.
    ///
    /// Their inflections go too, as with [`Lexicon::without_words`].
    pub fn remove(self, theme: Option<Theme>, list: &WordList) -> LexiconBuilder {
        self.remove_from(theme, list)
    }

    /// Removes the words of `list`, with their inflections, from a named theme alone.
    pub fn remove_theme_words(self, theme: NamedTheme, list: &WordList) -> LexiconBuilder {
        self.remove_from(theme, list)
    }

    /// Removes the words of `list`, with their inflections, from a theme of either kind or from everywhere.
    pub fn remove_from(self, destination: impl Into<Destination>, list: &WordList) -> LexiconBuilder {
        let Some(scope) = Descriptor::find(&self.descriptors, destination.into().card()) else { return self };
        let mut builder = self.settled();
        removal::remove(&mut builder.rows, &builder.descriptors, scope, list);
        builder
    }

    /// Adds a paragraph to the lexicon's [`attribution`](Lexicon::attribution).
    pub fn credit(mut self, text: &str) -> LexiconBuilder {
        let text = text.trim();
        if !text.is_empty() && !self.credits.iter().any(|credit| credit == text) {
            self.credits.push(text.to_owned());
        }
        self
    }

    /// Builds the lexicon in memory.
    ///
    /// # Errors
    /// The words pass the limits of an index.
    pub fn build(self) -> Result<Lexicon, BuildError> {
        Ok(Lexicon::from_bytes(&self.into_bytes()?).expect("the builder writes valid indexes"))
    }

    /// Builds the index and writes it to `path` atomically: a failure leaves the previous file whole.
    ///
    /// # Errors
    /// The words pass the limits of an index, or the file cannot be written.
    pub fn save(self, path: impl AsRef<Path>) -> Result<(), BuildError> {
        let path = path.as_ref();
        write::write_atomically(path, &self.into_bytes()?)
            .map_err(|source| BuildError::Io { path: path.to_owned(), source })
    }

    /// Builds the bytes of an index file, for [`Lexicon::from_bytes`].
    ///
    /// # Errors
    /// The words pass the limits of an index.
    pub fn into_bytes(self) -> Result<Vec<u8>, BuildError> {
        self.settled().write()
    }

    pub(super) fn settled(self) -> LexiconBuilder {
        LexiconBuilder { rows: settle::settled(self.rows, &self.descriptors), ..self }
    }

    pub(super) fn fingerprints(&self) -> Fingerprints {
        Fingerprints::new(&self.descriptors, &self.rows)
    }

    pub(super) fn check_themes(&self) -> Result<(), BuildError> {
        let mut singulars = self.descriptors.iter().filter_map(|descriptor| descriptor.singular.as_ref());
        if self.descriptors.len() > DictionaryId::BUILT_IN + MAX_NAMED_THEMES {
            Err(BuildError::TooManyThemes { limit: MAX_NAMED_THEMES })
        } else if singulars.any(|singular| singular.len() > MAX_SINGULAR_BYTES) {
            Err(BuildError::SingularTooLong { limit: MAX_SINGULAR_BYTES })
        } else {
            Ok(())
        }
    }

    /// The rows of each key must be settled.
    pub(super) fn write(mut self) -> Result<Vec<u8>, BuildError> {
        self.check_themes()?;
        rows::sort(&mut self.rows);
        write::index(&self.rows, &self.descriptors, &self.credits.join("\n\n"))
    }
}

impl Default for LexiconBuilder {
    fn default() -> LexiconBuilder {
        LexiconBuilder::new()
    }
}

impl std::fmt::Debug for LexiconBuilder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LexiconBuilder").field("words", &self.rows.len()).finish_non_exhaustive()
    }
}
