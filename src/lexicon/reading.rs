//! The ways to read a folded key: *pero* is *pero*, *però* and the town *Pero*.
//!
//! A reading is stored as edits of the key, so that thousands of words share one record and the FST stays small.

use arrayvec::ArrayString;

use super::descriptor::DictionaryId;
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

/// Characters 1 to 15 copy so many of the dropped letters, and the next 15 skip them.
const LONGEST_RUN: u8 = 15;
/// The next copy starts with a capital.
const CAPITAL: u8 = 2 * LONGEST_RUN + 1;

/// A spelling or a lemma, stored as a change to its key so that words of one shape share it.
///
/// An edit drops letters from the end of the key and adds an ending: *citta*, less one, plus *à*. In the ending,
/// control characters bring dropped letters back, so *ferro da stiro* and *carta da pacco* have the same edit: drop
/// seven, then a space, copy two, a space, copy five.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edit<'a> {
    dropped: u8,
    ending: &'a [u8],
}

impl<'a> Edit<'a> {
    #[inline]
    pub(super) fn take(record: &mut &'a [u8]) -> Option<Edit<'a>> {
        let dropped = *record.split_off_first()?;
        let length = *record.split_off_first()?;
        Some(Edit { dropped, ending: record.split_off(..usize::from(length))? })
    }

    /// Whether the text is the key itself.
    #[inline]
    fn is_empty(self) -> bool {
        self.dropped == 0 && self.ending.is_empty()
    }

    /// Writes into an empty `text`. The builder writes only endings that are UTF-8 and fit; any other is cut short.
    #[inline]
    fn apply(self, key: &[u8], text: &mut Spelling) {
        let (kept, dropped) = key.split_at(key.len().saturating_sub(usize::from(self.dropped)));
        push_letters(text, kept);
        if !self.ending.is_empty() {
            self.push_ending(dropped, text);
        }
    }

    fn push_ending(self, mut dropped: &[u8], text: &mut Spelling) -> Option<()> {
        let mut is_capital = false;
        for character in str::from_utf8(self.ending).ok()?.chars() {
            match u8::try_from(character) {
                Ok(CAPITAL) => is_capital = true,
                Ok(count @ ..=LONGEST_RUN) => {
                    let start = text.len();
                    push_letters(text, dropped.split_off(..usize::from(count))?);
                    if std::mem::take(&mut is_capital) {
                        text.get_mut(start..=start)?.make_ascii_uppercase();
                    }
                }
                Ok(skip @ ..CAPITAL) => dropped = dropped.get(usize::from(skip - LONGEST_RUN)..)?,
                _ => text.try_push(character).ok()?,
            }
        }
        Some(())
    }
}

#[inline]
fn push_letters(text: &mut Spelling, letters: &[u8]) {
    let _ = text.try_push_str(str::from_utf8(letters).unwrap_or_default());
}

/// Appends the edit that turns `key` into `text`. Its ending is never longer than the text.
#[cfg(feature = "builder")]
pub(super) fn push_edit(record: &mut Vec<u8>, key: &[u8], text: &str) {
    let shared = key.iter().zip(text.as_bytes()).take_while(|(a, b)| a == b).count();
    let (mut dropped, start) = (&key[shared..], record.len());
    record.extend([dropped.len() as u8, 0]);
    let mut words = text[shared..].split_inclusive([' ', '-', '\'']).map(str::as_bytes);
    // The first word's ending is spelled out: *-are* is the same for all verbs, whatever was dropped.
    record.extend(words.next().unwrap_or_default());
    for word in words {
        let copied = push_copy(record, &mut dropped, word);
        record.extend(&word[copied..]);
    }
    record[start + 1] = (record.len() - start - 2) as u8;
}

/// Copies as much of the start of `word` as the `dropped` letters have, if that saves room, and tells how much.
#[cfg(feature = "builder")]
fn push_copy(record: &mut Vec<u8>, dropped: &mut &[u8], word: &[u8]) -> usize {
    let is_capital = word[0].is_ascii_uppercase();
    let letters = [word[0].to_ascii_lowercase()].into_iter().chain(word[1..].iter().copied());
    let letters = letters.take(LONGEST_RUN.into());
    let matching = |skip: usize| dropped[skip..].iter().zip(letters.clone()).take_while(|(a, b)| **a == *b).count();
    // Of equal matches, the last one tried wins, and that is the nearest.
    let skip = (0..=dropped.len().min(LONGEST_RUN.into())).rev().max_by_key(|&skip| matching(skip)).unwrap_or(0);
    let copied = matching(skip);
    if copied < 1 + usize::from(skip > 0) + usize::from(is_capital) {
        return 0;
    }
    record.extend((skip > 0).then_some(LONGEST_RUN + skip as u8));
    record.extend(is_capital.then_some(CAPITAL));
    record.push(copied as u8);
    *dropped = &dropped[skip + copied..];
    copied
}

#[cfg(all(test, feature = "builder"))]
mod tests {
    use super::*;

    fn edit(key: &str, text: &str) -> Vec<u8> {
        let mut record = Vec::new();
        push_edit(&mut record, key.as_bytes(), text);
        let mut applied = Spelling::new();
        Edit::take(&mut &record[..]).unwrap().apply(key.as_bytes(), &mut applied);
        assert_eq!(applied.as_str(), text);
        record
    }

    #[test]
    fn words_of_one_shape_share_an_edit() {
        assert_eq!(edit("ferrodastiro", "ferro da stiro"), edit("cartadapacco", "carta da pacco"));
        assert_eq!(edit("cittadicastello", "città di Castello"), edit("sofadifontanel", "sofà di Fontanel"));
        assert_eq!(edit("pescidisco", "pesce disco"), edit("canilupus", "cane lupus"));
        assert_eq!(edit("cantavo", "cantare"), edit("ballavo", "ballare"));
    }

    #[test]
    fn any_text_comes_back() {
        edit("reggioemilia", "reggio nell'emilia");
        edit("aachen", "aquisgrana");
        edit("lodz", "Łódź");
        edit("saopaulo", "são Paulo");
        edit("aprecipitevolissimevolmente", "a precipitevolissimevolmente");
        edit("abmcd", "a B McD");
    }
}
