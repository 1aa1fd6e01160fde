//! Walks a dictionary's FST for the keys near a typed text.

use arrayvec::ArrayVec;
use fst::raw::Node;

use super::distance::{Prefix, Typed, letters_of};
use crate::Lexicon;
use crate::italian::MAX_LETTERS;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Keys};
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

    pub(super) fn modifiers(&self) -> impl Iterator<Item = &'a [u8]> {
        let ends = self.cuts.iter().copied().skip(1).chain([self.letters.len()]);
        self.cuts.iter().zip(ends).map(|(&start, end)| &self.letters[start..end])
    }
}

/// Receives a hit, and gives the budget for the rest of the walk.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&Hit<'_>) -> u8;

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
