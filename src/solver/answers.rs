//! The lazy iterator of answers, which merges own words into the index's.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;
use std::iter::FusedIterator;

use super::cursor::{Cursor, Query};
use super::{Answer, Order};
use crate::italian::Folded;
use crate::lexicon::{Index, Ranking};
use crate::{Challenge, Lexicon, Vocabulary};

/// The answers to a challenge, from [`Lexicon::answers`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Answers<'a> {
    query: Query,
    base: Layer<'a>,
    own: Layer<'a>,
    /// The positions in the base that own words replace or remove.
    hidden: &'a [usize],
    excluded: BTreeSet<Box<[u8]>>,
}

#[derive(Clone)]
struct Layer<'a> {
    ranking: Option<&'a Ranking>,
    cursor: Cursor,
    /// A position that was found but has not been given out.
    waiting: Option<usize>,
}

impl<'a> Layer<'a> {
    #[inline]
    fn new(index: Option<&'a Index>, challenge: &Challenge) -> Layer<'a> {
        let ranking = index.and_then(|index| index.dictionary(challenge.theme())).map(|found| &found.ranking);
        Layer { ranking, cursor: Cursor::Start, waiting: None }
    }

    fn peek(&mut self, query: &Query, hidden: &[usize]) -> Option<(&'a Ranking, usize)> {
        let ranking = self.ranking?;
        while self.waiting.is_none() {
            self.waiting = Some(self.cursor.advance(ranking, query)?).filter(|at| hidden.binary_search(at).is_err());
        }
        Some((ranking, self.waiting?))
    }
}

impl<'a> Answers<'a> {
    #[inline]
    pub(super) fn new(lexicon: &'a Lexicon, challenge: &Challenge) -> Answers<'a> {
        let overlay = lexicon.overlay.as_deref();
        Answers {
            query: Query { challenge: *challenge, order: Order::default(), vocabulary: Vocabulary::default() },
            base: Layer::new(Some(&lexicon.base), challenge),
            own: Layer::new(overlay.map(|overlay| &overlay.index), challenge),
            hidden: overlay.map_or(&[], |overlay| overlay.hidden(challenge.theme())),
            excluded: BTreeSet::new(),
        }
    }

    /// Starts again, in this order. The default is [`Order::Fastest`].
    pub fn order(mut self, order: Order) -> Answers<'a> {
        self.query.order = order;
        self.restarted()
    }

    /// Starts again, with the words of this vocabulary first. The default is [`Vocabulary::Common`].
    ///
    /// Rarer words follow, a vocabulary at a time, so there is an answer whenever one exists; `take_while` stops
    /// before them. [`Vocabulary::Full`] gives the absolute optimum. The familiar order goes by vocabulary in any case.
    pub fn vocabulary(mut self, vocabulary: Vocabulary) -> Answers<'a> {
        self.query.vocabulary = vocabulary;
        self.restarted()
    }

    /// Leaves out these words, whatever their case, accents and spaces. Their other inflections stay.
    pub fn excluding(mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Answers<'a> {
        let folded = words.into_iter().filter_map(|word| Folded::new(word.as_ref()).ok());
        let possible = folded.filter(|word| self.query.challenge.is_met_by(word.key()));
        self.excluded.extend(possible.map(|word| Box::from(word.key())));
        self
    }

    fn restarted(mut self) -> Answers<'a> {
        for layer in [&mut self.base, &mut self.own] {
            (layer.cursor, layer.waiting) = (Cursor::Start, None);
        }
        self
    }

    /// The general way, for own words and exclusions.
    fn next_merged(&mut self) -> Option<Answer<'a>> {
        loop {
            let (base, own) = (self.base.peek(&self.query, self.hidden), self.own.peek(&self.query, &[]));
            let own_first = match (base, own) {
                (Some(base), Some(own)) => self.precedes(own, base),
                _ => own.is_some(),
            };
            let layer = if own_first { &mut self.own } else { &mut self.base };
            let answer = Answer(layer.ranking?.word(layer.waiting.take()?)?);
            let is_excluded = || Folded::new(answer.word()).is_ok_and(|word| self.excluded.contains(word.key()));
            if self.excluded.is_empty() || !is_excluded() {
                return Some(answer);
            }
        }
    }

    /// The order of a ranking, between words of two.
    fn precedes(&self, first: (&Ranking, usize), second: (&Ranking, usize)) -> bool {
        let standing = |(ranking, position): (&Ranking, usize)| {
            let word = ranking.word(position)?;
            let fame = (word.vocabulary, Reverse(ranking.familiarity(position)));
            let before_speed = match self.query.order {
                Order::Fastest => (word.vocabulary.max(self.query.vocabulary), Reverse(0)),
                Order::Familiar => fame,
            };
            Some(((before_speed, word.syllables), fame))
        };
        let (Some((first_head, first_fame)), Some((second_head, second_fame))) = (standing(first), standing(second))
        else {
            return false;
        };
        let by_letters = || {
            let folded = |(ranking, position): (&Ranking, usize)| {
                ranking.word(position).and_then(|word| Folded::new(word.spelling).ok()).unwrap_or(Folded::EMPTY)
            };
            let (first, second) = (folded(first), folded(second));
            (first.key().len(), first_fame, first.key()).cmp(&(second.key().len(), second_fame, second.key()))
        };
        first_head.cmp(&second_head).then_with(by_letters).is_lt()
    }
}

impl<'a> Iterator for Answers<'a> {
    type Item = Answer<'a>;

    #[inline]
    fn next(&mut self) -> Option<Answer<'a>> {
        if self.own.ranking.is_some() || !self.excluded.is_empty() {
            return self.next_merged();
        }
        let ranking = self.base.ranking?;
        ranking.word(self.base.cursor.advance(ranking, &self.query)?).map(Answer)
    }
}

impl FusedIterator for Answers<'_> {}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers").field("query", &self.query).finish_non_exhaustive()
    }
}
