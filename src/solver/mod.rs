//! Finds the words that win a challenge, the best first. `ranking.rs` tells how.

mod answers;
mod ban;
mod columns;
mod counts;
mod cursor;
mod ranking;

use std::fmt;

pub use answers::Answers;
pub(crate) use ban::Ban;
use columns::Filter;
use cursor::Cursor;
pub(crate) use ranking::Rankings;
use ranking::{Sort, Source};

use crate::letter_set::Demand;
use crate::lexicon::{DictionaryId, Offered};
use crate::{Challenge, Lexicon, Vocabulary};

/// The order of the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Order {
    /// The quickest to say: fewest syllables, then fewest letters, then the most familiar, then alphabetical.
    #[default]
    Fastest,
    /// The best known: by vocabulary, then by frequency, then the fastest.
    Familiar,
}

impl Order {
    #[inline]
    fn sort(self, first: Vocabulary) -> Sort {
        match self {
            Order::Fastest => Sort::Fastest(first),
            Order::Familiar => Sort::Familiar,
        }
    }
}

/// A word that wins a challenge, borrowed from the lexicon.
///
/// In JSON it is `{"word", "syllables", "vocabulary"}`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Answer<'a> {
    spelling: &'a str,
    syllables: u8,
    vocabulary: Vocabulary,
}

impl<'a> Answer<'a> {
    #[inline]
    fn of(Offered { spelling, grade, .. }: Offered<'a>) -> Answer<'a> {
        Answer { spelling, syllables: grade.syllables, vocabulary: grade.vocabulary }
    }

    /// The spelling, with its accents and capitals.
    #[inline]
    pub fn word(&self) -> &'a str {
        self.spelling
    }

    /// Its [`syllables`](crate::syllables).
    #[inline]
    pub fn syllables(&self) -> usize {
        usize::from(self.syllables)
    }

    /// The easiest vocabulary that has the word, in this sense: *Roma* is basic, the town *Re* is not.
    #[inline]
    pub fn vocabulary(&self) -> Vocabulary {
        self.vocabulary
    }
}

impl AsRef<str> for Answer<'_> {
    fn as_ref(&self) -> &str {
        self.word()
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Answer");
        fields.field("word", &self.word()).field("syllables", &self.syllables());
        fields.field("vocabulary", &self.vocabulary()).finish()
    }
}

/// A word that wins.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[serde(rename = "Answer")]
struct AnswerJson<'a> {
    word: &'a str,
    syllables: usize,
    vocabulary: Vocabulary,
}

#[cfg(feature = "unstable-schema")]
crate::schema::described_by!(Answer<'_> => AnswerJson<'_>);

#[cfg(feature = "serde")]
impl serde::Serialize for Answer<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnswerJson { word: self.word(), syllables: self.syllables(), vocabulary: self.vocabulary }.serialize(serializer)
    }
}

impl Lexicon {
    /// The fastest common word that wins `challenge`, or a rarer one if there is no other.
    ///
    /// The first query of a dictionary sorts its quickest words, and the first that those cannot answer sorts the
    /// rest. No other allocates.
    ///
    /// ```
    /// let answer = batamo::Lexicon::italian().solve(&"animali G".parse()?).unwrap();
    /// assert_eq!((answer.word(), answer.syllables()), ("gru", 1));
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    #[inline(always)]
    pub fn solve(&self, challenge: &Challenge) -> Option<Answer<'_>> {
        if challenge.rule.needs_further_copies() {
            return self.answers(challenge).next();
        }
        let dictionary = self.dictionary_for(challenge)?;
        match self.default_source(dictionary).at_hand().look_up_first(challenge.rule.demand()) {
            Some((_, word)) => Some(Answer::of(word)),
            // The demand is made anew: one that a call may take is kept in memory on the quick path too.
            None => self.solve_by_walking(dictionary, challenge.rule.demand()),
        }
    }

    /// Kept out of line, so that a caller of [`solve`](Lexicon::solve) carries only the look-up.
    #[cold]
    #[inline(never)]
    fn solve_by_walking(&self, dictionary: DictionaryId, demand: Demand) -> Option<Answer<'_>> {
        Cursor::default().advance(self.default_source(dictionary), demand, Filter::NONE).map(Answer::of)
    }

    #[inline(always)]
    fn default_source(&self, dictionary: DictionaryId) -> Source<'_> {
        Source { lexicon: self, dictionary, sort: Order::default().sort(Vocabulary::default()) }
    }

    /// How many [`answers`](Lexicon::answers) `challenge` has, in all vocabularies.
    ///
    /// The first count of a dictionary sorts all its words. After 20,000 counts of a large one, the next takes some
    /// milliseconds to make a table, and the rest are ten times quicker.
    ///
    /// ```
    /// let lexicon = batamo::Lexicon::italian();
    /// assert!(lexicon.count(&"A R".parse()?) > 100 * lexicon.count(&"Q Z".parse()?));
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn count(&self, challenge: &Challenge) -> usize {
        self.answers(challenge).count()
    }

    /// The words that win `challenge`, the best first, found as they are asked for.
    ///
    /// Without a theme they are ordinary words, not cities or names. Words that are valid but make poor hints, such as
    /// *prenditelo*, and those unfit for children are never among them.
    ///
    /// ```
    /// use batamo::{Challenge, Lexicon, Order};
    ///
    /// let table: Challenge = "colori R".parse()?;
    /// let answers = Lexicon::italian().answers(&table).order(Order::Familiar).excluding(["rosso"]);
    /// let words: Vec<&str> = answers.take(10).map(|answer| answer.word()).collect();
    /// assert!(words.contains(&"verde") && !words.contains(&"rosso"));
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    #[inline(always)]
    pub fn answers(&self, challenge: &Challenge) -> Answers<'_> {
        Answers::new(self, challenge)
    }
}
