//! The lazy iterator of answers, and its options.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::RangeBounds;

use super::cursor::Cursor;
use super::filter::{Filter, bounds_of};
use super::ranking::{Column, Ranking};
use super::{Answer, Order};
use crate::italian::{Folded, letters_of_piece};
use crate::letter_set::{Demand, LetterRule};
use crate::lexicon::DictionaryId;
use crate::{Challenge, Lexicon, Vocabulary};

/// The answers to a challenge, from [`Lexicon::answers`].
///
/// Its filters combine, and [`count`](Iterator::count) respects them:
///
/// ```
/// use batamo::{Lexicon, Theme, Vocabulary};
///
/// let animals = Lexicon::italian().answers(&Theme::Animals.into());
/// let for_a_worksheet = animals.within(Vocabulary::Basic).base_forms().containing("tt").letters(..=5);
/// assert!(for_a_worksheet.clone().any(|answer| answer.word() == "gatto"));
/// assert!(for_a_worksheet.count() < 10);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Answers<'a> {
    pub(super) lexicon: &'a Lexicon,
    /// `None` for a theme that the lexicon lacks.
    dictionary: Option<DictionaryId>,
    rule: LetterRule,
    order: Order,
    vocabulary: Vocabulary,
    filter: Option<Box<Filter>>,
    cursor: Cursor,
}

impl<'a> Answers<'a> {
    #[inline]
    pub(super) fn new(lexicon: &'a Lexicon, challenge: &Challenge) -> Answers<'a> {
        Answers {
            lexicon,
            dictionary: lexicon.dictionary_for(challenge),
            rule: challenge.rule,
            order: Order::default(),
            vocabulary: Vocabulary::default(),
            filter: None,
            cursor: Cursor::default(),
        }
    }

    /// Starts again, in this order. The default is [`Order::Fastest`].
    pub fn order(self, order: Order) -> Answers<'a> {
        Answers { order, cursor: Cursor::default(), ..self }
    }

    /// Starts again, with the words of this vocabulary first. The default is [`Vocabulary::Common`].
    ///
    /// Rarer words follow, a vocabulary at a time, so there is an answer whenever one exists;
    /// [`within`](Answers::within) leaves them out. [`Vocabulary::Full`] gives the absolute optimum. The familiar order
    /// goes by vocabulary in any case.
    pub fn vocabulary(self, vocabulary: Vocabulary) -> Answers<'a> {
        Answers { vocabulary, cursor: Cursor::default(), ..self }
    }

    /// Starts again, with only the words of this vocabulary and the easier ones.
    pub fn within(self, vocabulary: Vocabulary) -> Answers<'a> {
        self.filtered(|filter| filter.columns.push(Column::within(vocabulary)))
    }

    /// Starts again, with only the forms that a dictionary lists: *oca* and *cantare*, not *oche* or *canta*.
    pub fn base_forms(self) -> Answers<'a> {
        self.filtered(|filter| filter.columns.push(Column::BASE_FORM))
    }

    /// Starts again, with only the base forms that name or describe something: nouns and adjectives, and of the
    /// loanwords those that a child knows. It leaves out *ed*, *bada* and *byte*, which win but are no fun to hear.
    pub fn naming_words(self) -> Answers<'a> {
        self.filtered(|filter| filter.columns.push(Column::NAMING))
    }

    /// Starts again, with only the words of so many letters. Spaces and apostrophes are not letters.
    pub fn letters(self, range: impl RangeBounds<usize>) -> Answers<'a> {
        self.filtered(|filter| filter.letters.push(bounds_of(range)))
    }

    /// Starts again, with only the words of so many [`syllables`](crate::syllables).
    pub fn syllables(self, range: impl RangeBounds<usize>) -> Answers<'a> {
        self.filtered(|filter| filter.syllables.push(bounds_of(range)))
    }

    /// Starts again, with only the words that have these letters in a row, whatever their case, accents and spaces.
    ///
    /// No word has a digit or a symbol.
    pub fn containing(self, text: &str) -> Answers<'a> {
        self.filtered(|filter| filter.pieces.push(letters_of_piece(text).unwrap_or_else(|| text.into())))
    }

    /// Leaves out these words, whatever their case, accents and spaces. Their other inflections stay.
    pub fn excluding(mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Answers<'a> {
        let folded = words.into_iter().filter_map(|word| Folded::new(word.as_ref()).ok());
        let possible = folded.filter(|word| self.rule.is_met_by(word.key()));
        self.filter.get_or_insert_default().excluded.extend(possible.map(|word| Box::from(word.key())));
        self
    }

    fn filtered(mut self, narrow: impl FnOnce(&mut Filter)) -> Answers<'a> {
        narrow(self.filter.get_or_insert_default());
        Answers { cursor: Cursor::default(), ..self }
    }

    #[inline]
    pub(super) fn ranking(&self) -> Option<&'a Ranking> {
        Some(Ranking::of(self.lexicon, self.dictionary?, self.order.sort(self.vocabulary)))
    }

    /// The next answer that is not in the bitset `banned`, which may be short.
    #[inline(always)]
    pub(super) fn next_unless(&mut self, ranking: &'a Ranking, banned: &[u64]) -> Option<Answer<'a>> {
        self.cursor.advance(ranking, &self.rule, self.filter.as_deref(), banned)
    }

    /// The number of all the answers, where a table has it.
    fn tabled_count(&self) -> Option<usize> {
        let is_whole = self.cursor.is_at_start() && self.filter.is_none();
        let Demand::AtLeast { needed, of } = Some(self.rule.demand()).filter(|_| is_whole)? else { return None };
        self.ranking()?.tabled_count(needed, of)
    }
}

impl<'a> Iterator for Answers<'a> {
    type Item = Answer<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Answer<'a>> {
        self.next_unless(self.ranking()?, &[])
    }

    fn count(self) -> usize {
        self.tabled_count().unwrap_or_else(|| self.fold(0, |count, _| count + 1))
    }
}

impl FusedIterator for Answers<'_> {}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Answers");
        fields.field("letters", &self.rule.letters().collect::<Vec<_>>());
        fields.field("order", &self.order).field("vocabulary", &self.vocabulary).finish_non_exhaustive()
    }
}
