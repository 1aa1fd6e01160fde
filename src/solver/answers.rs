//! The lazy iterator of answers, and its options.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::RangeBounds;

use super::columns::Filter;
use super::cursor::Cursor;
use super::ranking::{Ranking, Source};
use super::{Answer, Order};
use crate::italian::{Folded, letters_of_piece};
use crate::letter_set::{Demand, LetterRule};
use crate::lexicon::DictionaryId;
use crate::{Challenge, Lexicon, Vocabulary};

/// So many keys are quicker to look through than to sort.
const FEW_KEYS: usize = 24;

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
    lexicon: &'a Lexicon,
    /// `None` for a theme that the lexicon lacks.
    dictionary: Option<DictionaryId>,
    demand: Demand,
    order: Order,
    vocabulary: Vocabulary,
    filter: Filter,
    /// Boxed, so that a query without any is a few numbers, which stay in registers.
    text_tests: Option<Box<TextTests>>,
    cursor: Cursor,
}

/// What no column can hold, and so is tested a word at a time.
#[derive(Clone, Default)]
struct TextTests {
    /// A rule that needs some letter three times or more.
    rule: Option<LetterRule>,
    /// Folded letters to have in a row.
    pieces: Vec<Vec<u8>>,
    /// Keys not to be, sorted if there are more than a [few](FEW_KEYS).
    excluded: Vec<PackedKey>,
}

/// A key's first 16 letters as one number, and the rest. Nearly every key then needs no allocation and no loop to compare.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct PackedKey(u128, Option<Box<[u8]>>);

impl PackedKey {
    #[inline]
    fn new(key: &[u8]) -> PackedKey {
        let (first, rest) = key.split_at(key.len().min(size_of::<u128>()));
        let number = first.iter().fold(0, |number, &letter| number << 8 | u128::from(letter));
        PackedKey(number, (!rest.is_empty()).then(|| rest.into()))
    }
}

impl TextTests {
    #[cold]
    fn of_rule(rule: LetterRule) -> Box<TextTests> {
        Box::new(TextTests { rule: Some(rule), ..TextTests::default() })
    }

    fn are_passed_by(&self, key: &[u8]) -> bool {
        self.rule.as_ref().is_none_or(|rule| rule.is_met_by(key))
            && self.pieces.iter().all(|piece| key.windows(piece.len()).any(|run| run == piece))
            && !self.excludes(key)
    }

    fn excludes(&self, key: &[u8]) -> bool {
        match self.excluded.len() {
            0 => false,
            1..=FEW_KEYS => self.excluded.contains(&PackedKey::new(key)),
            _ => self.excluded.binary_search(&PackedKey::new(key)).is_ok(),
        }
    }

    /// Keeps only the words that could be answers, which are usually few.
    fn exclude(&mut self, words: impl Iterator<Item: AsRef<str>>, demand: Demand) {
        self.excluded.reserve(FEW_KEYS);
        for word in words.filter(|word| demand.may_be_met_by(word.as_ref())) {
            let mut folded = Folded::EMPTY;
            if folded.fill(word.as_ref()).is_ok() {
                self.excluded.push(PackedKey::new(folded.key()));
            }
        }
        if self.excluded.len() > FEW_KEYS {
            self.excluded.sort_unstable();
        }
    }
}

impl<'a> Answers<'a> {
    #[inline(always)]
    pub(super) fn new(lexicon: &'a Lexicon, challenge: &Challenge) -> Answers<'a> {
        Answers {
            lexicon,
            dictionary: lexicon.dictionary_for(challenge),
            demand: challenge.rule.demand(),
            order: Order::default(),
            vocabulary: Vocabulary::default(),
            filter: Filter::NONE,
            text_tests: challenge.rule.needs_further_copies().then(|| TextTests::of_rule(challenge.rule)),
            cursor: Cursor::default(),
        }
    }

    /// Starts again, in this order. The default is [`Order::Fastest`].
    #[inline]
    pub fn order(self, order: Order) -> Answers<'a> {
        Answers { order, cursor: Cursor::default(), ..self }
    }

    /// Starts again, with the words of this vocabulary first. The default is [`Vocabulary::Common`].
    ///
    /// Rarer words follow, a vocabulary at a time, so there is an answer whenever one exists;
    /// [`within`](Answers::within) leaves them out. [`Vocabulary::Full`] gives the absolute optimum. The familiar order
    /// goes by vocabulary in any case.
    #[inline]
    pub fn vocabulary(self, vocabulary: Vocabulary) -> Answers<'a> {
        Answers { vocabulary, cursor: Cursor::default(), ..self }
    }

    /// Starts again, with only the words of this vocabulary and the easier ones.
    #[inline]
    pub fn within(self, vocabulary: Vocabulary) -> Answers<'a> {
        self.filtered(|filter| filter.within(vocabulary))
    }

    /// Starts again, with only the forms that a dictionary lists: *oca* and *cantare*, not *oche* or *canta*.
    #[inline]
    pub fn base_forms(self) -> Answers<'a> {
        self.filtered(Filter::base_forms)
    }

    /// Starts again, with only the base forms that name or describe something: nouns and adjectives, and of the
    /// loanwords those that a child knows. It leaves out *ed*, *bada* and *byte*, which win but are no fun to hear.
    #[inline]
    pub fn naming_words(self) -> Answers<'a> {
        self.filtered(Filter::naming_words)
    }

    /// Starts again, with only the words of so many letters. Spaces and apostrophes are not letters.
    #[inline]
    pub fn letters(self, range: impl RangeBounds<usize>) -> Answers<'a> {
        self.filtered(|filter| filter.letters(range))
    }

    /// Starts again, with only the words of so many [`syllables`](crate::syllables).
    #[inline]
    pub fn syllables(self, range: impl RangeBounds<usize>) -> Answers<'a> {
        self.filtered(|filter| filter.syllables(range))
    }

    /// Starts again, with only the words that have these letters in a row, whatever their case, accents and spaces.
    ///
    /// No word has a digit or a symbol.
    pub fn containing(mut self, text: &str) -> Answers<'a> {
        let piece = letters_of_piece(text).unwrap_or_else(|| text.into());
        self.text_tests.get_or_insert_default().pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
        Answers { cursor: Cursor::default(), ..self }
    }

    /// Leaves out these words, whatever their case, accents and spaces. Their other inflections stay.
    #[inline]
    pub fn excluding(mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Answers<'a> {
        self.text_tests.get_or_insert_default().exclude(words.into_iter(), self.demand);
        self
    }

    #[inline]
    fn filtered(self, narrow: impl FnOnce(Filter) -> Filter) -> Answers<'a> {
        Answers { filter: narrow(self.filter), cursor: Cursor::default(), ..self }
    }

    #[inline(always)]
    pub(super) fn source(&self) -> Option<Source<'a>> {
        Some(Source { lexicon: self.lexicon, dictionary: self.dictionary?, sort: self.order.sort(self.vocabulary) })
    }

    /// The next answer of a whole `ranking` that is not in the bitset `banned`.
    pub(super) fn next_unless(&mut self, ranking: &'a Ranking, banned: &[u64]) -> Option<Answer<'a>> {
        loop {
            let word = self.cursor.advance_in(ranking, self.demand, self.filter, banned)?;
            if self.passes(word.key) {
                return Some(Answer::of(word));
            }
        }
    }

    /// Whether a word that fits the columns passes the rest of the query.
    #[inline(always)]
    fn passes(&self, key: &[u8]) -> bool {
        self.text_tests.as_ref().is_none_or(|tests| tests.are_passed_by(key))
    }
}

impl<'a> Iterator for Answers<'a> {
    type Item = Answer<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Answer<'a>> {
        loop {
            let word = self.cursor.advance(self.source()?, self.demand, self.filter)?;
            if self.passes(word.key) {
                return Some(Answer::of(word));
            }
        }
    }

    #[inline]
    fn count(self) -> usize {
        if !self.cursor.is_at_start() || self.text_tests.is_some() {
            return self.fold(0, |count, _| count + 1);
        }
        let Some(source) = self.source() else { return 0 };
        let (ranking, demand) = (source.whole(), self.demand);
        if let (Demand::AtLeast { needed, of }, Filter::NONE) = (demand, self.filter)
            && let Some(counts) = source.rankings().counts.once_they_pay(&ranking.words)
        {
            return counts.with_at_least(needed, of);
        }
        ranking.columns.count(demand, self.filter)
    }
}

impl FusedIterator for Answers<'_> {}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Answers");
        fields.field("letters", &self.demand.letters());
        fields.field("order", &self.order).field("vocabulary", &self.vocabulary).finish_non_exhaustive()
    }
}
