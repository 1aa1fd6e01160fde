//! The words that the solver offers, with what it ranks and filters them by.

use crate::Vocabulary;
use crate::italian::{Folded, is_grammar_word};
use crate::level::WordClass;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    pub(crate) syllables: u8,
    pub(crate) vocabulary: Vocabulary,
    /// From 0 to 255: about 30 times the Zipf frequency.
    pub(crate) familiarity: u8,
    pub(crate) is_base_form: bool,
    /// Whether it is the base form of a word that names or describes something.
    pub(crate) is_naming: bool,
}

/// Picks out the words of a vocabulary that have at most so many syllables, before their spellings are decoded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ceiling {
    pub(crate) vocabulary: Vocabulary,
    pub(crate) syllables: u8,
}

impl Ceiling {
    pub(crate) const NONE: Ceiling = Ceiling { vocabulary: Vocabulary::Full, syllables: u8::MAX };

    pub(super) fn admits(self, vocabulary: Vocabulary, syllables: u8) -> bool {
        (vocabulary <= self.vocabulary) & (syllables <= self.syllables)
    }
}

/// Whether a word of this class names or describes something. A loanword does if a child knows it: *kiwi*, not *byte*.
pub(super) fn names_something(spelling: &str, class: WordClass, vocabulary: Vocabulary) -> bool {
    match class {
        WordClass::Noun | WordClass::Adjective | WordClass::Expression | WordClass::Altered => true,
        WordClass::Loanword => vocabulary == Vocabulary::Basic,
        WordClass::Unknown => !is_grammar_word(spelling),
        _ => false,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Offered<'a> {
    pub(crate) spelling: &'a str,
    pub(crate) key: &'a [u8],
    pub(crate) grade: Grade,
}

/// Offered words packed in one text: each spelling, then its key unless that is the same.
pub(crate) struct OfferedWords {
    text: String,
    slots: Vec<Slot>,
}

struct Slot {
    start: u32,
    spelling_bytes: u8,
    key_offset: u8,
    key_bytes: u8,
    grade: Grade,
}

impl OfferedWords {
    pub(crate) fn with_capacity(words: usize) -> OfferedWords {
        const USUAL_BYTES: usize = 10;
        let mut text = String::with_capacity(words * USUAL_BYTES);
        // Slicing a text branches on a start of 0, and the first word wins too many tables for that to be foreseen.
        text.push(' ');
        OfferedWords { text, slots: Vec::with_capacity(words) }
    }

    /// Adds a word from a file, unless it is no word.
    pub(super) fn push_stored(&mut self, spelling: &[u8], grade: Grade) {
        let mut folded = Folded::EMPTY;
        if let Ok(spelling) = str::from_utf8(spelling)
            && folded.fill(spelling).is_ok()
        {
            self.push(Offered { spelling, key: folded.key(), grade });
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, Offered { spelling, key, grade }: Offered<'_>) {
        let (Ok(start), Ok(spelling_bytes)) = (self.text.len().try_into(), spelling.len().try_into()) else { return };
        let key_offset = if spelling.as_bytes() == key { 0 } else { spelling_bytes };
        self.slots.push(Slot { start, spelling_bytes, key_offset, key_bytes: key.len() as u8, grade });
        self.text.push_str(spelling);
        if key_offset > 0 {
            self.text.extend(key.iter().copied().map(char::from));
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub(crate) fn get(&self, position: usize) -> Option<Offered<'_>> {
        self.word(self.slots.get(position)?)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Offered<'_>> + Clone {
        self.slots.iter().filter_map(|slot| self.word(slot))
    }

    /// The words must be in the order of their keys.
    pub(super) fn find(&self, key: &[u8], spelling: &str) -> Option<Offered<'_>> {
        let first = self.slots.partition_point(|slot| self.word(slot).is_some_and(|word| word.key < key));
        let alike = (first..).map_while(|position| self.get(position)).take_while(|word| word.key == key);
        alike.into_iter().find(|word| word.spelling == spelling)
    }

    #[inline]
    fn word(&self, slot: &Slot) -> Option<Offered<'_>> {
        let start = slot.start as usize;
        let key_start = start + usize::from(slot.key_offset);
        let key = self.text.as_bytes().get(key_start..key_start + usize::from(slot.key_bytes)).unwrap_or_default();
        Some(Offered {
            spelling: self.text.get(start..start + usize::from(slot.spelling_bytes))?,
            key,
            grade: slot.grade,
        })
    }
}
