//! Word + challenge -> verdict.

mod interpret;
#[cfg(feature = "serde")]
mod json;
mod verdict;

pub(crate) use interpret::MAX_MODIFIERS;
use interpret::{Fit, Sense};
#[cfg(feature = "serde")]
pub use json::Verdict;
pub use verdict::{Refusal, Word};

use crate::italian::Folded;
use crate::{Challenge, Lexicon, Themes, parallel};

impl Lexicon {
    /// Says whether `text` wins `challenge`, and gives the dictionary's spelling or the reason.
    ///
    /// The text may be as people type it: in any case, with a missing or wrong accent or an apostrophe for one, with
    /// stray spaces, closing punctuation or a leading article. Spaces and hyphens may be left out of an entry that has
    /// them, but not put into one that has none. A valid check does not allocate.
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
        let mut said = Folded::EMPTY;
        said.fill(text).map_err(|problem| Refusal::Malformed { problem })?;
        let readings = self.readings(said.key());
        if let Some(reading) = interpret::plain_winner(&said, &readings, challenge) {
            return Ok(Word { spelling: reading.spelling(said.key()), themes: Themes::default() });
        }
        match self.understand(&mut said, readings, challenge) {
            Some(Sense { fit: Fit::Wins, word }) => Ok(word),
            sense => Err(refusal(sense, said.key(), challenge)),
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
        let readings = self.readings(spelled.key()).filter(|reading| interpret::is_spelled(reading, &spelled));
        let mut lemmas: Vec<String> = readings.flat_map(|reading| reading.lemmas(spelled.key())).collect();
        if lemmas.is_empty() {
            lemmas.push(word.as_str().to_lowercase());
        }
        lemmas.sort_unstable();
        lemmas.dedup();
        lemmas
    }
}

fn refusal(sense: Option<Sense>, key: &[u8], challenge: &Challenge) -> Refusal {
    let Some(Sense { fit, word }) = sense else { return Refusal::UnknownWord {} };
    match (fit, challenge.theme()) {
        (Fit::Vulgar, _) => Refusal::Vulgar {},
        (Fit::OutOfPlace, None) => Refusal::ProperNoun {},
        (Fit::OutOfPlace, Some(theme)) => Refusal::WrongTheme { theme, fits: word.themes },
        (Fit::LacksLetters | Fit::Wins, _) => {
            let missing: Vec<_> = challenge.missing_from(key).collect();
            let used = challenge.letters().count() - missing.len();
            Refusal::MissingLetters { needed: challenge.letters_needed() - used, missing }
        }
    }
}
