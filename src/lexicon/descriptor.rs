//! Which dictionary is which.

use crate::{Card, Theme};

/// The most named themes that a lexicon can have. A word that none has is looked up in them all.
pub(super) const MAX_NAMED_THEMES: usize = 1000;

/// The longest singular of a theme. Every refusal under that theme has a copy.
pub(super) const MAX_SINGULAR_BYTES: usize = 200;

/// A dictionary's place in its lexicon: the ordinary words, the box's four themes, then the named ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DictionaryId(pub(super) u32);

impl DictionaryId {
    pub(crate) const ORDINARY: DictionaryId = DictionaryId(0);
    /// How many every lexicon has.
    pub(super) const BUILT_IN: usize = 1 + Theme::ALL.len();

    /// That of `theme`, or of the ordinary words.
    #[cfg(feature = "builder")]
    pub(crate) fn of(theme: Option<Theme>) -> DictionaryId {
        DictionaryId(theme.map_or(0, |theme| 1 + theme as u32))
    }

    pub(super) fn first(count: usize) -> impl Iterator<Item = DictionaryId> + Clone {
        (0..count as u32).map(DictionaryId)
    }

    /// The box's theme, if the dictionary is one's.
    pub(crate) fn theme(self) -> Option<Theme> {
        Theme::ALL.get(self.index().checked_sub(1)?).copied()
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a lexicon knows of a dictionary, its words apart.
#[derive(Clone, Debug)]
pub(crate) struct Descriptor {
    /// The card that asks for its words; `None` for the ordinary ones.
    pub(crate) theme: Option<Card>,
    /// One of a user's theme, in Italian: "uno strumento".
    pub(crate) singular: Option<String>,
    pub(crate) holds_proper_nouns: bool,
}

impl Descriptor {
    /// Those that every lexicon starts with, by id.
    pub(super) fn built_in() -> Vec<Descriptor> {
        let themes = DictionaryId::first(DictionaryId::BUILT_IN).map(DictionaryId::theme);
        let describe = |theme: Option<Theme>| Descriptor {
            theme: theme.map(Card::Theme),
            singular: None,
            holds_proper_nouns: theme.is_some_and(Theme::holds_proper_nouns),
        };
        themes.map(describe).collect()
    }

    /// As an index has it.
    #[cfg(feature = "builder")]
    pub(super) fn name(&self) -> String {
        self.theme.map_or("words".to_owned(), Card::theme_code)
    }

    /// The id of `theme` among `descriptors`.
    #[inline(never)]
    pub(super) fn find(descriptors: &[Descriptor], theme: Option<Card>) -> Option<DictionaryId> {
        descriptors.iter().position(|other| other.theme == theme).map(|at| DictionaryId(at as u32))
    }
}
