//! The review of a list: what a lexicon makes of each word that was read.

use std::sync::OnceLock;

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

    /// The word that it probably misspells. The first call searches the lexicon, which costs as much as a suggestion.
    pub fn meant(&self) -> Option<&Word> {
        let meant = |table: &Challenge| self.lexicon.meant(self.word, table);
        let search = || meant(&self.table).or_else(|| meant(&table_of(None)));
        matches!(self.status, WordStatus::New | WordStatus::Unknown).then(|| self.meant.get_or_init(search))?.as_ref()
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
        let (table, ordinary) = (table_of(theme.into().card()), table_of(None));
        list.words().map(move |word| {
            let status = match self.check(word, &table).map_err(|_| self.check(word, &ordinary)) {
                Ok(_) => WordStatus::Known,
                Err(Ok(_)) => WordStatus::New,
                Err(Err(Refusal::ProperNoun {})) => WordStatus::Name,
                Err(Err(Refusal::Vulgar {})) => WordStatus::Vulgar,
                Err(Err(_)) => WordStatus::Unknown,
            };
            ReviewedWord { word, status, lexicon: self, table, meant: OnceLock::new() }
        })
    }
}

/// The table that any word of the theme wins.
pub(crate) fn table_of(theme: Option<Card>) -> Challenge {
    Challenge::new(theme).expect("one card is no battle").with_proper_nouns(theme.is_some())
}
