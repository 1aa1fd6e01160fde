//! The ways to read a folded key: *pero* is *pero*, *però* and the town *Pero*.
//!
//! A reading is stored as edits of the key, so that thousands of words share one record and the FST stays small.

use arrayvec::ArrayString;

use super::DictionaryId;
use super::edit::Edit;
use crate::Themes;
use crate::italian::{Folded, MAX_SPELLING_BYTES, Marks};
use crate::level::{Agreement, Level, WordClass};

pub(crate) type Spelling = ArrayString<MAX_SPELLING_BYTES>;

/// The two bytes that open a stored reading.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traits {
    pub(crate) level: Level,
    pub(super) has_capital: bool,
    /// The box's themes that have the same word, which spares a verdict four look-ups.
    pub(super) themes: Themes,
    pub(crate) class: WordClass,
    pub(crate) agreement: Agreement,
}

impl Traits {
    pub(super) fn to_bytes(self) -> [u8; 2] {
        [
            self.level as u8 | u8::from(self.has_capital) << 3 | self.themes.0 << 4,
            self.class as u8 | self.agreement.0 << 4,
        ]
    }

    #[inline]
    fn from_bytes([first, second]: [u8; 2]) -> Option<Traits> {
        Some(Traits {
            level: *Level::ALL.get(usize::from(first & 7))?,
            has_capital: first & 8 != 0,
            themes: Themes(first >> 4),
            class: WordClass::ALL.get(usize::from(second & 15)).copied().unwrap_or_default(),
            agreement: Agreement(second >> 4),
        })
    }
}

/// One entry of one dictionary.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading<'a> {
    pub(crate) dictionary: DictionaryId,
    pub(crate) traits: Traits,
    is_among_proper_nouns: bool,
    spelling: Edit<'a>,
    lemmas: &'a [u8],
}

impl Reading<'_> {
    #[inline]
    pub(crate) fn level(&self) -> Level {
        self.traits.level
    }

    #[inline]
    pub(crate) fn spelling(&self, key: &[u8]) -> Spelling {
        let mut spelling = Spelling::new();
        self.spelling.apply(key, &mut spelling);
        if self.traits.has_capital
            && let Some(first) = spelling.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        spelling
    }

    /// Where the spelling has accents and spaces.
    #[inline]
    pub(crate) fn marks(&self, key: &[u8]) -> Marks {
        if self.spelling.is_empty() {
            return Marks::default();
        }
        Folded::new(&self.spelling(key)).map(|folded| folded.marks).unwrap_or_default()
    }

    /// Whether this is a word with the accents of `spelled`, and spaces where that has them.
    pub(crate) fn is_spelled(&self, spelled: &Folded) -> bool {
        self.level() != Level::Modifier && spelled.marks.is_same_word_as(self.marks(spelled.key()))
    }

    /// The dictionary forms that this reading inflects, in lower case.
    pub(crate) fn lemmas(&self, key: &[u8]) -> Vec<String> {
        if self.lemmas.is_empty() {
            return vec![self.spelling(key).to_lowercase()];
        }
        self.stored_lemmas(key).map(|lemma| lemma.to_string()).collect()
    }

    /// The lemmas, or none if the word is only its own.
    pub(super) fn stored_lemmas(&self, key: &[u8]) -> impl Iterator<Item = Spelling> {
        let mut rest = self.lemmas;
        std::iter::from_fn(move || {
            let mut lemma = Spelling::new();
            Edit::take(&mut rest)?.apply(key, &mut lemma);
            Some(lemma)
        })
    }

    /// Among the ordinary words, those are the ones with a capital that are never offered: *Francia*.
    #[inline]
    pub(crate) fn is_proper_noun(&self) -> bool {
        match self.dictionary {
            DictionaryId::ORDINARY => self.traits.has_capital && self.level() == Level::Accepted,
            _ => self.is_among_proper_nouns,
        }
    }
}

/// The readings of one key in one dictionary.
#[derive(Clone, Debug)]
pub(crate) struct Readings<'a> {
    pub(super) record: &'a [u8],
    pub(super) dictionary: DictionaryId,
    pub(super) holds_proper_nouns: bool,
}

impl Readings<'_> {
    pub(super) const NONE: Readings<'static> =
        Readings { record: &[], dictionary: DictionaryId::ORDINARY, holds_proper_nouns: false };

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.record.is_empty()
    }
}

impl<'a> Iterator for Readings<'a> {
    type Item = Reading<'a>;

    #[inline]
    fn next(&mut self) -> Option<Reading<'a>> {
        let (traits, mut rest) = std::mem::take(&mut self.record).split_first_chunk()?;
        let traits = Traits::from_bytes(*traits)?;
        let spelling = Edit::take(&mut rest)?;
        let lemma_bytes = *rest.split_off_first()?;
        let lemmas = rest.split_off(..usize::from(lemma_bytes))?;
        self.record = rest;
        let (dictionary, is_among_proper_nouns) = (self.dictionary, self.holds_proper_nouns);
        Some(Reading { dictionary, traits, is_among_proper_nouns, spelling, lemmas })
    }
}
