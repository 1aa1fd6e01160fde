//! The referee: whether a text wins a challenge, as which word, and why not.

mod interpret;
mod lookup;
mod phrase;
mod plausibility;
mod refusal;
mod verdict;

pub(crate) use interpret::without_lead;
use interpret::{Fit, Interpretation};
pub use lookup::Sense;
pub(crate) use phrase::MAX_MODIFIERS;
use plausibility::is_one_harmless_word;
pub use refusal::Refusal;
pub(crate) use refusal::lack_of_letters;
pub use verdict::Word;
#[cfg(feature = "serde")]
pub use verdict::json::Verdict;

use crate::italian::Folded;
use crate::{Challenge, Lexicon, Malformed, parallel};

impl Lexicon {
    /// Says whether `text` wins `challenge`, and gives the dictionary's spelling or the reason.
    ///
    /// The text may be as people type it: in any case, with a missing or wrong accent or an apostrophe for one, with
    /// stray spaces, punctuation or emoji around it, or a leading article, which may be joined to a preposition. Spaces
    /// and hyphens may be left out of an entry that has them, but not put into one that has none, unless
    /// it is a compound of two words: *scacco matto*.
    ///
    /// After a dictionary's first look-up, a valid check does not allocate.
    ///
    /// ```
    /// use batamo::{Card, Challenge, Lexicon, Theme};
    ///
    /// let lexicon = Lexicon::italian();
    /// assert_eq!(lexicon.check("FORLI'", &"città F".parse()?)?.as_str(), "Forlì");
    ///
    /// // The plain questions: is it a word, does it fit a theme, does it have all these letters?
    /// assert!(lexicon.check("perchè", &Challenge::default()).is_ok());
    /// assert!(lexicon.check("tavolo", &Theme::Animals.into()).is_err());
    /// assert!(lexicon.check("mamma", &Challenge::all_of(Card::parse_all("M M M A")?)?).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The [`Refusal`], when the word does not win.
    pub fn check(&self, text: &str, challenge: &Challenge) -> Result<Word, Refusal> {
        self.check_as_written(text, challenge, |refusal| {
            if is_one_harmless_word(text) {
                return Err(refusal);
            }
            self.check_written_out(text, challenge, refusal).map_err(|refusal| match refusal {
                Refusal::UnknownWord { .. } if !challenge.accepts_vulgar_words() && self.is_rude_phrase(text) => {
                    Refusal::Vulgar {}
                }
                refusal => refusal,
            })
        })
    }

    /// A check to which a rude phrase is merely unknown, which is quicker to find.
    pub(crate) fn check_as_a_word(&self, text: &str, challenge: &Challenge) -> Result<Word, Refusal> {
        self.check_as_written(text, challenge, |refusal| self.check_written_out(text, challenge, refusal))
    }

    /// The verdict on what `text` may abbreviate, or else the `refusal` that it got as written.
    fn check_written_out(&self, text: &str, challenge: &Challenge, refusal: Refusal) -> Result<Word, Refusal> {
        let in_full = if may_be_abbreviated(&refusal) { self.written_out(text) } else { Vec::new() };
        let verdicts = in_full.iter().map(|text| self.check_as_written(text, challenge, Err));
        let known =
            verdicts.filter(|verdict| !matches!(verdict, Err(Refusal::UnknownWord { .. } | Refusal::Malformed { .. })));
        known.min_by_key(Result::is_err).unwrap_or(Err(refusal))
    }

    /// A verdict is large, so `or_else` is called here: after the return, it would copy every winning word once more.
    #[inline]
    fn check_as_written(
        &self,
        text: &str,
        challenge: &Challenge,
        or_else: impl FnOnce(Refusal) -> Result<Word, Refusal>,
    ) -> Result<Word, Refusal> {
        let mut said = Folded::EMPTY;
        if let Err(problem) = said.fill(text) {
            return or_else(Refusal::Malformed { problem });
        }
        if let Some(word) = self.wins_as_typed(text, said.key(), challenge) {
            return Ok(word);
        }
        match self.understand(&said, challenge) {
            Some(Interpretation { fit: Fit::Wins, word, .. }) => Ok(word),
            Some(sense) => or_else(self.refusal(sense, &said, challenge)),
            None => or_else(Refusal::UnknownWord { disagrees: self.disagrees(&said) }),
        }
    }

    /// Checks many words, on all cores with the `rayon` feature. The verdicts are in the order of the words.
    ///
    /// ```
    /// use batamo::{Lexicon, Theme};
    ///
    /// let verdicts = Lexicon::italian().check_batch(&["rosso", "tavolo"], &Theme::Colors.into());
    /// assert!(verdicts[0].is_ok() && verdicts[1].is_err());
    /// ```
    pub fn check_batch<S: AsRef<str> + Sync>(&self, texts: &[S], challenge: &Challenge) -> Vec<Result<Word, Refusal>> {
        parallel::map(texts, |text| self.check(text.as_ref(), challenge))
    }

    /// The dictionary forms that `text` inflects, sorted and in lower case; none if it is not a word.
    ///
    /// Two words are forms of each other when they share one.
    ///
    /// ```
    /// assert_eq!(batamo::Lexicon::italian().lemmas("I gatti"), ["gatto"]);
    /// ```
    pub fn lemmas(&self, text: &str) -> Vec<String> {
        let Ok(word) = self.check(text, &Challenge::default().with_vulgar_words(true)) else { return Vec::new() };
        let Ok(spelled) = Folded::new(word.as_str()) else { return Vec::new() };
        let readings = self.readings(spelled.key()).filter(|reading| reading.is_spelled(&spelled));
        let mut lemmas: Vec<String> = readings.flat_map(|reading| reading.lemmas(spelled.key())).collect();
        if lemmas.is_empty() {
            lemmas.push(word.as_str().to_lowercase());
        }
        lemmas.sort_unstable();
        lemmas.dedup();
        lemmas
    }

    /// The words of `list` that still win `challenge`, each with the word that it wins as.
    ///
    /// Ask it after a removal, which leaves the look-alikes that people know.
    ///
    /// ```
    /// use batamo::{Challenge, Lexicon, WordList};
    ///
    /// let list = WordList::from_words(["gufo", "pero"])?;
    /// let leftovers = Lexicon::italian().without_words(None, &list)?.leftovers(&list, &Challenge::default());
    /// assert!(matches!(&leftovers[..], [("pero", word)] if word.as_str() == "però"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "builder")]
    pub fn leftovers<'a>(&self, list: &'a crate::WordList, challenge: &Challenge) -> Vec<(&'a str, Word)> {
        let mut seen = std::collections::HashSet::new();
        let distinct = list.words().filter(|&word| seen.insert(word));
        distinct.filter_map(|word| Some((word, self.check(word, challenge).ok()?))).collect()
    }
}

fn may_be_abbreviated(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::UnknownWord { .. } | Refusal::Malformed { problem: Malformed::BadCharacter('&') })
}
