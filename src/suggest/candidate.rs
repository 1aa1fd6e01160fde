//! Weighs how likely a word near the typed text is to be the one meant.
//!
//! Its score is the sum of these, and the lowest is best:
//! 1. The cost of the slips between its letters and the text's, and of the spaces that the text has too many.
//! 2. Its rarity, and that of its modifiers.
//! 3. A little for a last accent or spaces that the text lacks, and for a name that no theme asks for.

use super::slips::{SOUND, SPELLING};
use crate::fuzzy::{Hit, spell_hit, suggestible_readings};
use crate::italian::{Folded, Marks};
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading, Spelling};
use crate::{Challenge, Lexicon};

/// What a city or a name adds to its score when no theme asks for one.
pub(super) const UNASKED_NAME: u8 = 4;
/// The rarity of a word of the common vocabulary. A basic word has none.
const COMMON: u8 = 2;
/// The rarity of a word of the full vocabulary.
const RARE: u8 = 5;
/// The rarity of a form of such a word, if the form is never offered.
const OBSCURE: u8 = 9;
/// What an unoffered form adds to the rarity of an ordinary word, which may be a verb with dozens of them.
const INFLECTION: u8 = 4;
/// The same for a theme's word, which has a few.
const THEME_INFLECTION: u8 = 2;
const ACCENT_LEFT_OUT: u8 = 1;
const SPACE_LEFT_OUT: u8 = 2;
/// More stray or missing spaces than these cost no more.
const MOST_SPACES_COUNTED: u32 = 2;
/// Familiarity is 30 times a Zipf frequency, so ten times the frequency is worth one point of score.
pub(super) const FAMILIARITY_PER_POINT: u32 = 30;
/// Stands in for the familiarity that the index keeps only for offered words.
const UNRANKED_FAMILIARITY: u8 = 70;

/// A text, and where the word that it was meant for is sought.
pub(super) struct Query<'a> {
    pub(super) said: &'a Folded,
    pub(super) dictionary: DictionaryId,
    pub(super) challenge: &'a Challenge,
}

/// A word that may have been meant.
pub(super) struct Candidate<'a> {
    pub(super) spelling: Spelling,
    /// The slips between it and the text, stray spaces included.
    pub(super) cost: u8,
    pub(super) score: u8,
    /// Whether most people know the word, in this form.
    pub(super) is_well_known: bool,
    /// Of the word, without its modifiers.
    reading: Reading<'a>,
    key: Vec<u8>,
}

/// One reading of a hit's first word.
struct Weighed<'a> {
    reading: Reading<'a>,
    rarity: u8,
    /// The rarity, and what its accent and its being a name add.
    unlikeliness: u8,
    spacing: Spacing,
}

/// What the spaces of a text cost, against those of a word.
#[derive(Clone, Copy)]
struct Spacing {
    stray: u8,
    left_out: u8,
}

impl<'a> Candidate<'a> {
    /// The likeliest reading of `hit`, unless it is unfit for a child or scores worse than `worst_score`.
    pub(super) fn new(
        lexicon: &'a Lexicon,
        hit: &Hit<'_>,
        query: &Query<'_>,
        worst_score: u8,
    ) -> Option<Candidate<'a>> {
        let key = hit.head();
        let readings = suggestible_readings(lexicon, query.dictionary, key);
        let weighed = readings.map(|(reading, level)| Weighed::new(reading, level, key, query));
        let Weighed { reading, rarity, mut unlikeliness, mut spacing } = weighed.min_by_key(Weighed::total)?;
        // Most hits end here, before the dear look-ups.
        if hit.cost + unlikeliness > worst_score {
            return None;
        }
        let spelling = spell_hit(lexicon, hit, &reading)?;
        if !hit.cuts.is_empty() {
            unlikeliness += hit.modifiers().map(|modifier| modifier_rarity(lexicon, key, modifier)).sum::<u8>();
            spacing = Spacing::new(query.said.marks, Folded::new(&spelling).ok()?.marks);
        }
        let cost = hit.cost + spacing.stray;
        let score = cost + unlikeliness + spacing.left_out;
        let is_well_known = rarity < RARE;
        (score <= worst_score).then(|| Candidate { spelling, cost, score, is_well_known, reading, key: key.to_vec() })
    }

    /// Whether the solver would offer the word.
    pub(super) fn is_offered(&self) -> bool {
        self.reading.level().vocabulary().is_some()
    }

    /// The score in finer steps, with the word's familiarity, which is slow to find.
    pub(super) fn fine_score(&self, lexicon: &Lexicon) -> u32 {
        let familiarity =
            if self.is_offered() { lexicon.familiarity(&self.key, &self.reading) } else { UNRANKED_FAMILIARITY };
        let unfamiliarity = u8::MAX - familiarity.max(UNRANKED_FAMILIARITY / 2);
        u32::from(self.score) * FAMILIARITY_PER_POINT + u32::from(unfamiliarity)
    }
}

impl<'a> Weighed<'a> {
    /// `level` is that of the word which the reading is a form of.
    fn new(reading: Reading<'a>, level: Level, key: &[u8], Query { said, challenge, .. }: &Query<'_>) -> Weighed<'a> {
        let marks = reading.marks(key);
        let accent = match (ends_in_accent(said.marks, said.key()), ends_in_accent(marks, key)) {
            (true, false) => SOUND,
            (false, true) => ACCENT_LEFT_OUT,
            _ => 0,
        };
        let name = if reading.is_proper_noun() && !challenge.has_theme() { UNASKED_NAME } else { 0 };
        let rarity = rarity(&reading, level);
        Weighed { reading, rarity, unlikeliness: rarity + accent + name, spacing: Spacing::new(said.marks, marks) }
    }

    fn total(&self) -> u8 {
        self.unlikeliness + self.spacing.stray + self.spacing.left_out
    }
}

impl Spacing {
    fn new(typed: Marks, word: Marks) -> Spacing {
        let (typed, word) = (typed.breaks.count_ones(), word.breaks.count_ones());
        Spacing {
            stray: SPELLING * typed.saturating_sub(word).min(MOST_SPACES_COUNTED) as u8,
            left_out: SPACE_LEFT_OUT * word.saturating_sub(typed).min(MOST_SPACES_COUNTED) as u8,
        }
    }
}

fn ends_in_accent(marks: Marks, key: &[u8]) -> bool {
    marks.accents >> (key.len() - 1) & 1 == 1
}

/// How unlikely a player is to say a form of a word that is known at `level`.
fn rarity(reading: &Reading<'_>, level: Level) -> u8 {
    let inflection = match reading.level() {
        Level::Accepted if reading.dictionary == DictionaryId::ORDINARY => INFLECTION,
        Level::Accepted => THEME_INFLECTION,
        _ => 0,
    };
    match level {
        Level::Basic => inflection,
        Level::Common => COMMON + inflection,
        _ if inflection == 0 => RARE,
        _ => OBSCURE,
    }
}

/// Favours everyday modifiers, and those that agree with the word: *rossa scura*, *blu scuro*.
fn modifier_rarity(lexicon: &Lexicon, word: &[u8], modifier: &[u8]) -> u8 {
    let mut as_ordinary_word = lexicon.readings_in(DictionaryId::ORDINARY, modifier);
    let is_everyday = as_ordinary_word.any(|reading| reading.level() <= Level::Common);
    let disagreement = match modifier.last() {
        ending if ending == word.last() && ending != Some(&b'e') => 0,
        Some(b'o') => 0,
        Some(b'e') => 1,
        _ => 2,
    };
    disagreement + if is_everyday { COMMON } else { 2 * COMMON }
}
