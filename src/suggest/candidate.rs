//! Turns a key near the typed text into a word that may be shown, and weighs how likely it is to be meant.

use super::slips::{SOUND, SPELLING};
use super::walk::Hit;
use crate::italian::{Folded, Marks};
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading, Spelling};
use crate::{Challenge, Lexicon};

/// What a city or a name adds to its score when no theme asks for one.
pub(super) const UNASKED_NAME: u8 = 4;
/// The rarity of a word of the full vocabulary.
const RARE: u8 = 5;
/// The rarity of a word that is never offered, and is no form of a well-known one.
const OBSCURE: u8 = 9;
/// Familiarity is 30 times a Zipf frequency, so ten times the frequency is worth one point of score.
pub(super) const FAMILIARITY_PER_POINT: u32 = 30;
/// Stands in for the familiarity that the index keeps only for offered words.
const UNRANKED_FAMILIARITY: u8 = 70;

/// A word that may have been meant.
pub(super) struct Candidate<'a> {
    pub(super) spelling: Spelling,
    /// The slips between it and the text, spaces included.
    pub(super) cost: u8,
    /// The cost, plus how unlikely the word is by its level. Lower is better.
    pub(super) score: u8,
    /// Whether most people know the word, in this form.
    pub(super) is_well_known: bool,
    /// Of the word, without its modifiers.
    reading: Reading<'a>,
    key: Vec<u8>,
}

impl<'a> Candidate<'a> {
    /// The likeliest reading of `hit` in `dictionary`, unless it is unfit for a child.
    pub(super) fn new(
        lexicon: &'a Lexicon,
        hit: &Hit<'_>,
        dictionary: DictionaryId,
        said: &Folded,
        challenge: &Challenge,
    ) -> Option<Candidate<'a>> {
        let key = &hit.letters[..hit.cuts.first().copied().unwrap_or(hit.letters.len())];
        let readings = lexicon.readings(key);
        // A word with the letters of an unfit one reads like it, unless everybody knows it: "dopo" is not "dopò".
        let rarest = if readings.clone().any(|reading| is_unfit(&reading)) { Level::Common } else { Level::Accepted };
        let typed_accent = ends_in_accent(said.marks, said.key());
        let weighed =
            readings.filter(|reading| reading.dictionary == dictionary && reading.level() <= rarest).map(|reading| {
                let marks = reading.marks(key);
                let accent = match (typed_accent, ends_in_accent(marks, key)) {
                    (true, false) => SOUND,
                    (false, true) => 1,
                    _ => 0,
                };
                let is_unasked = reading.is_proper_noun() && challenge.theme.is_none();
                let rarity = rarity(lexicon, key, &reading);
                (accent + rarity + if is_unasked { UNASKED_NAME } else { 0 }, rarity, marks, reading)
            });
        let typed_spaces = said.marks.breaks.count_ones() as u8;
        let spacing = |marks: Marks| {
            let spaces = marks.breaks.count_ones() as u8;
            (SPELLING * typed_spaces.saturating_sub(spaces).min(2), 2 * spaces.saturating_sub(typed_spaces).min(2))
        };
        let (mut unlikeliness, rarity, marks, reading) = weighed.min_by_key(|&(unlikeliness, _, marks, _)| {
            let (split, joined) = spacing(marks);
            unlikeliness + split + joined
        })?;
        let mut spelling = reading.spelling(key);
        let ends = hit.cuts.iter().copied().skip(1).chain([hit.letters.len()]);
        for (&start, end) in hit.cuts.iter().zip(ends) {
            let modifier = &hit.letters[start..end];
            let found = lexicon.readings_in(dictionary, modifier).find(|reading| reading.level() == Level::Modifier)?;
            if lexicon.readings(modifier).any(|reading| is_unfit(&reading)) {
                return None;
            }
            spelling.try_push(' ').ok()?;
            spelling.try_push_str(&found.spelling(modifier)).ok()?;
            unlikeliness += modifier_rarity(lexicon, key, modifier);
        }
        let (split, joined) = spacing(if hit.cuts.is_empty() { marks } else { Folded::new(&spelling).ok()?.marks });
        let cost = hit.cost + split;
        let (score, is_well_known) = (cost + unlikeliness + joined, rarity < RARE);
        Some(Candidate { spelling, cost, score, is_well_known, reading, key: key.to_vec() })
    }

    /// Whether the solver would offer the word.
    pub(super) fn is_offered(&self) -> bool {
        self.reading.level().vocabulary().is_some()
    }

    /// The score in finer steps, with the word's familiarity, which is slow to find.
    pub(super) fn fine_score(&self, lexicon: &Lexicon) -> u32 {
        let familiarity =
            if self.is_offered() { lexicon.familiarity(&self.key, &self.reading) } else { UNRANKED_FAMILIARITY };
        u32::from(self.score) * FAMILIARITY_PER_POINT + u32::from(!familiarity.max(UNRANKED_FAMILIARITY / 2))
    }
}

pub(super) fn is_unfit(reading: &Reading<'_>) -> bool {
    matches!(reading.level(), Level::Sensitive | Level::Vulgar)
}

fn ends_in_accent(marks: Marks, key: &[u8]) -> bool {
    marks.accents >> (key.len() - 1) & 1 == 1
}

/// How unlikely a player is to say the word. An unranked form goes by the word that it inflects.
fn rarity(lexicon: &Lexicon, key: &[u8], reading: &Reading<'_>) -> u8 {
    match reading.level() {
        Level::Basic => 0,
        Level::Common => 2,
        Level::Full => RARE,
        _ => {
            let lemmas = reading.lemmas(key).into_iter().filter_map(|lemma| Folded::new(&lemma).ok());
            let level = lemmas.filter_map(|lemma| best_level(lexicon, lemma.key(), reading.dictionary)).min();
            // A theme's word has a few forms, where a verb has hundreds.
            let inflection = if reading.dictionary == DictionaryId::ORDINARY { 4 } else { 2 };
            match level {
                Some(Level::Basic) => inflection,
                Some(Level::Common) => inflection + 2,
                _ => OBSCURE,
            }
        }
    }
}

/// Favours everyday modifiers, and those that agree with the word: *rossa scura*, *blu scuro*.
fn modifier_rarity(lexicon: &Lexicon, word: &[u8], modifier: &[u8]) -> u8 {
    let is_everyday = best_level(lexicon, modifier, DictionaryId::ORDINARY).is_some_and(|level| level <= Level::Common);
    let disagreement = match modifier.last() {
        ending if ending == word.last() && ending != Some(&b'e') => 0,
        Some(b'o') => 0,
        Some(b'e') => 1,
        _ => 2,
    };
    disagreement + if is_everyday { 2 } else { 4 }
}

fn best_level(lexicon: &Lexicon, key: &[u8], dictionary: DictionaryId) -> Option<Level> {
    lexicon.readings_in(dictionary, key).map(|reading| reading.level()).min()
}
