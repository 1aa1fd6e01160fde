//! The weighted search of a dictionary for the keys near a text, which suggestions and hearing share.
//!
//! The caller says what each edit costs ([`Prices`]), and a [`Walk`] gives every key within a budget as a [`Hit`].
//!
//! Far more words are valid than anybody has read, so not every hit may be shown to a child who did not say it: only a
//! word that the solver offers, a plain inflection of one, or a verb with pronouns that the dictionary marks as chosen.

mod distance;

use arrayvec::ArrayVec;
pub(crate) use distance::{EDIT, MAX_COST, Prices, SWAP, Typed};
use distance::{Prefix, letters_of};
use fst::raw::Node;

use crate::Lexicon;
use crate::italian::MAX_LETTERS;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Keys, Reading, Spelling};
use crate::validator::MAX_MODIFIERS;

/// A key near the typed text, or several in a row: a word and its modifiers.
pub(crate) struct Hit<'a> {
    pub(crate) letters: &'a [u8],
    /// Where each modifier starts.
    pub(crate) cuts: &'a [usize],
    pub(crate) cost: u8,
}

impl<'a> Hit<'a> {
    /// The key of the word, without its modifiers.
    pub(crate) fn head(&self) -> &'a [u8] {
        &self.letters[..self.cuts.first().copied().unwrap_or(self.letters.len())]
    }

    pub(crate) fn modifiers(&self) -> impl Iterator<Item = &'a [u8]> {
        let ends = self.cuts.iter().copied().skip(1).chain([self.letters.len()]);
        self.cuts.iter().zip(ends).map(|(&start, end)| &self.letters[start..end])
    }
}

/// Receives a hit, and gives the budget for the rest of the walk.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&Hit<'_>) -> u8;

/// One search of a dictionary's FST, which leaves a branch as soon as it is over the budget.
pub(crate) struct Walk<'a> {
    lexicon: &'a Lexicon,
    typed: &'a Typed<'a>,
    dictionary: DictionaryId,
    /// Whether modifiers may follow a key.
    has_phrases: bool,
    budget: u8,
    letters: ArrayVec<u8, MAX_LETTERS>,
    cuts: ArrayVec<usize, MAX_MODIFIERS>,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(lexicon: &'a Lexicon, dictionary: DictionaryId, typed: &'a Typed<'a>, budget: u8) -> Walk<'a> {
        Walk { lexicon, typed, dictionary, has_phrases: false, budget, letters: ArrayVec::new(), cuts: ArrayVec::new() }
    }

    pub(crate) fn with_phrases(self, has_phrases: bool) -> Walk<'a> {
        Walk { has_phrases, ..self }
    }

    pub(crate) fn run(mut self, visit: Visit<'_>) {
        self.enter(&self.typed.start(self.budget), visit);
    }

    fn enter(&mut self, prefix: &Prefix, visit: Visit<'_>) {
        for keys in self.lexicon.keys(self.dictionary) {
            self.descend(keys, &keys.root(), prefix, visit);
        }
    }

    fn descend(&mut self, keys: &Keys, node: &Node<'_>, prefix: &Prefix, visit: Visit<'_>) {
        if node.is_final() {
            self.end_key(prefix, visit);
        }
        if self.letters.is_full() {
            return;
        }
        let wanted = self.typed.next_letters(prefix, self.budget);
        let mut follow = |letter: u8, address| {
            let next = self.typed.step(prefix, letter, self.budget);
            self.letters.push(letter);
            self.descend(keys, &keys.node(address), &next, visit);
            self.letters.pop();
        };
        if (wanted.count_ones() as usize) < node.len() {
            for letter in letters_of(wanted) {
                if let Some(at) = node.find_input(letter) {
                    follow(letter, node.transition_addr(at));
                }
            }
        } else {
            for transition in node.transitions() {
                if transition.inp.is_ascii_lowercase() && wanted >> (transition.inp - b'a') & 1 == 1 {
                    follow(transition.inp, transition.addr);
                }
            }
        }
    }

    fn end_key(&mut self, prefix: &Prefix, visit: Visit<'_>) {
        let cost = self.typed.distance(prefix);
        if cost <= self.budget {
            self.budget = self.budget.min(visit(&Hit { letters: &self.letters, cuts: &self.cuts, cost }));
        }
        if !self.has_phrases || self.cuts.is_full() {
            return;
        }
        let last_part = &self.letters[self.cuts.last().copied().unwrap_or(0)..];
        let mut readings = self.lexicon.readings_in(self.dictionary, last_part);
        if readings.any(|reading| (reading.level() == Level::Modifier) != self.cuts.is_empty()) {
            self.cuts.push(self.letters.len());
            self.enter(prefix, visit);
            self.cuts.pop();
        }
    }
}

pub(crate) fn is_unfit(reading: &Reading<'_>) -> bool {
    matches!(reading.level(), Level::Sensitive | Level::Vulgar)
}

/// The readings of `key` that may be suggested, each with the level of the word that it is a form of.
pub(crate) fn suggestible_readings<'a>(
    lexicon: &'a Lexicon,
    dictionary: DictionaryId,
    key: &[u8],
) -> impl Iterator<Item = (Reading<'a>, Level)> {
    lexicon.readings_in(dictionary, key).filter_map(move |reading| {
        let is_vetted = reading.level() < Level::Accepted || !reading.traits.class.is_unvetted();
        let level = is_vetted.then(|| lexicon.level_of_word(key, &reading))?;
        (level < Level::Accepted).then_some((reading, level))
    })
}

/// The spelling of a hit whose first word is `reading`, unless a word of it has the letters of an unfit one.
///
/// It looks in every dictionary, so it is best asked last.
pub(crate) fn spell_hit(lexicon: &Lexicon, hit: &Hit<'_>, reading: &Reading<'_>) -> Option<Spelling> {
    // A word that every child knows reads as itself: "dopo" is not "dopò".
    if reading.level() != Level::Basic && looks_unfit(lexicon, hit.head()) {
        return None;
    }
    let mut spelling = reading.spelling(hit.head());
    for key in hit.modifiers() {
        let modifier = lexicon.readings_in(reading.dictionary, key).find(|found| found.level() == Level::Modifier);
        let modifier = modifier.filter(|_| !looks_unfit(lexicon, key))?;
        spelling.try_push(' ').ok()?;
        spelling.try_push_str(&modifier.spelling(key)).ok()?;
    }
    Some(spelling)
}

fn looks_unfit(lexicon: &Lexicon, key: &[u8]) -> bool {
    lexicon.readings(key).any(|reading| is_unfit(&reading))
}
