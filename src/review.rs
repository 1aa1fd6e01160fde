//! The review of a list: what a lexicon makes of each word that was read.

use std::sync::OnceLock;

use crate::italian::Folded;
use crate::lists::emphasis;
use crate::{Card, Challenge, Destination, Lexicon, Refusal, Word, WordList};

/// How a word of a list stands with a lexicon. In JSON it is the name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum WordStatus {
    /// The theme has it already. With no theme, it is an ordinary word.
    Known,
    /// It is an ordinary word, which the theme lacks.
    New,
    /// It is known only as a proper noun, which the theme lacks: a pupil's name, perhaps.
    Name,
    /// It is no word that the lexicon knows: an invention, a slip, a description.
    Unknown,
    /// It is vulgar, and stays refused in any theme.
    Vulgar,
}

/// A word of a list, as [`Lexicon::review`] finds it.
#[derive(Clone, Debug)]
pub struct ReviewedWord<'a> {
    word: &'a str,
    status: WordStatus,
    is_expected: bool,
    found: Option<Word>,
    lexicon: &'a Lexicon,
    table: Challenge,
    meant: OnceLock<Option<Word>>,
}

impl<'a> ReviewedWord<'a> {
    /// The word as the list has it.
    pub fn word(&self) -> &'a str {
        self.word
    }

    /// Whether its theme knew it, and whether it is a word at all.
    pub fn status(&self) -> WordStatus {
        self.status
    }

    /// Whether its author need not be told of it, unless another word may be [`meant`](ReviewedWord::meant).
    ///
    /// A known word is expected. So is any word in a theme that the lexicon lacks, and any name in such a theme of
    /// proper nouns, unless it has more capitals than most of its list, as a heading does.
    pub fn is_expected(&self) -> bool {
        self.is_expected
    }

    /// The word that it probably misspells. The first call searches the lexicon, which costs as much as a suggestion.
    pub fn meant(&self) -> Option<&Word> {
        let meant = |table: &Challenge| self.lexicon.meant(self.word, table);
        let search = || meant(&self.table).or_else(|| meant(&table_of(None)));
        self.meant.get_or_init(|| self.may_be_a_slip().then(search)?).as_ref()
    }

    /// *Cavalo* is a verb with a pronoun and *Galina* a name, but a list would make hints of such slips.
    fn may_be_a_slip(&self) -> bool {
        let has_pronouns =
            |word: Folded| self.lexicon.readings(word.key()).any(|reading| reading.traits.class.is_clitic());
        match (self.status, &self.found) {
            (WordStatus::Known, _) if self.table.has_theme() => false,
            (_, Some(word)) if self.is_expected && word.vocabulary().is_some() => {
                Folded::new(word.as_str()).is_ok_and(has_pronouns)
            }
            (WordStatus::Name, _) => emphasis(self.word) == 0,
            (status, _) => status != WordStatus::Vulgar,
        }
    }
}

impl Lexicon {
    /// Compares a list with this lexicon, before it is added to `theme`, so that its author can check what was read.
    /// The lexicon need not have that theme yet.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::{Lexicon, Theme, WordList, WordStatus};
    ///
    /// let list = WordList::from_words(["gatto", "bosco", "coniglo"])?;
    /// let review: Vec<_> = Lexicon::italian().review(Theme::Animals, &list).collect();
    /// assert!(review.iter().map(|word| word.status()).eq([WordStatus::Known, WordStatus::New, WordStatus::Unknown]));
    /// assert_eq!(review[2].meant().unwrap().as_str(), "coniglio");
    /// # }
    /// # Ok::<(), batamo::ListError>(())
    /// ```
    pub fn review<'a>(
        &'a self,
        theme: impl Into<Destination>,
        list: &'a WordList,
    ) -> impl Iterator<Item = ReviewedWord<'a>> {
        let destination = theme.into();
        let (table, ordinary) = (table_of(destination.card()), table_of(None));
        let new_theme = match destination {
            Destination::Named(definition) if !self.has_theme(definition.theme) => Some(definition),
            _ => None,
        };
        let with_more = |usual| list.words().filter(|word| emphasis(word) > usual).count();
        let usual_emphasis = (0..2).find(|&usual| with_more(usual) * 2 < list.words().len());
        list.words().map(move |word| {
            let (status, found) = match self.check(word, &table).map_err(|_| self.check(word, &ordinary)) {
                Ok(found) => (WordStatus::Known, Some(found)),
                Err(Ok(found)) => (WordStatus::New, Some(found)),
                Err(Err(Refusal::ProperNoun {})) => (WordStatus::Name, None),
                Err(Err(Refusal::Vulgar {})) => (WordStatus::Vulgar, None),
                Err(Err(_)) => (WordStatus::Unknown, None),
            };
            let is_plain = usual_emphasis.is_none_or(|usual| emphasis(word) <= usual);
            let is_expected = match (status, &new_theme) {
                (WordStatus::New, Some(_)) => is_plain,
                (WordStatus::Name, Some(theme)) => is_plain && theme.holds_proper_nouns,
                _ => status == WordStatus::Known,
            };
            ReviewedWord { word, status, is_expected, found, lexicon: self, table, meant: OnceLock::new() }
        })
    }
}

/// The table that any word of the theme wins.
pub(crate) fn table_of(theme: Option<Card>) -> Challenge {
    Challenge::new(theme).expect("one card is no battle").with_proper_nouns(theme.is_some())
}
