//! Near misses: the words that a refused text may have been meant for.

mod candidate;
mod correction;
mod search;
mod slips;

pub(crate) use correction::{SpellingPoint, letters_lacked_by};
use search::NearMiss;
#[cfg(test)]
pub(crate) use slips::Place;

use crate::fuzzy::{EDIT, MAX_COST, Walk, is_unfit};
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};
use crate::{Challenge, Lexicon, Refusal, Word};

const MAX_SUGGESTIONS: usize = 5;
/// The worst score that is worth showing to a player who said a well-known word.
const ONE_EDIT_TO_A_COMMON_WORD: u8 = EDIT + 2;
/// As between *pala* and *palla*.
const ONE_SLIP_OF_SPELLING: u8 = slips::SPELLING + 1;
/// A shorter text is one wrong key away from some unfit word by chance.
const LETTERS_THAT_BEAR_ANY_SLIP: usize = 6;

impl Lexicon {
    /// Up to five words that `text` may have been meant for and that win `challenge`, the likeliest first.
    ///
    /// They are within two edits of the text, or a few more of the usual Italian slips. Each is a word that the solver
    /// offers, a plain inflection of one, or a chosen form with pronouns, so none is unfit for a child, whatever the
    /// challenge accepts. There are none for a text that wins already, is malformed or is vulgar.
    ///
    /// ```
    /// use batamo::Lexicon;
    ///
    /// let lexicon = Lexicon::italian();
    /// assert_eq!(lexicon.suggest("girafa", &"animali G".parse()?)[0].as_str(), "giraffa");
    /// assert!(lexicon.suggest("giraffa", &"animali G".parse()?).is_empty());
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn suggest(&self, text: &str, challenge: &Challenge) -> Vec<Word> {
        let (Err(refusal), Ok(said)) = (self.check(text, challenge), Folded::new(text)) else { return Vec::new() };
        if refusal == (Refusal::Vulgar {}) || self.has_insult(text) {
            return Vec::new();
        }
        // A well-known word was probably meant as it is: "pollo" is no try at "gallo".
        let bare = said.without_article().unwrap_or(said);
        let is_well_known = self.readings(bare.key()).any(|reading| reading.level() <= Level::Common);
        let near_misses = self.near_misses(
            &said,
            challenge,
            MAX_COST,
            if is_well_known { ONE_EDIT_TO_A_COMMON_WORD } else { u8::MAX },
        );
        let is_by_ear = near_misses.iter().any(|near_miss| near_miss.cost <= ONE_SLIP_OF_SPELLING);
        let sounds_vulgar = || self.is_near(&bare, ONE_SLIP_OF_SPELLING, |reading| reading.level() == Level::Vulgar);
        if matches!(refusal, Refusal::UnknownWord { .. }) && !is_by_ear && sounds_vulgar() {
            return Vec::new();
        }
        let likely = near_misses.into_iter().filter(|near_miss| is_likely(near_miss, &refusal, is_well_known));
        likely.take(MAX_SUGGESTIONS).map(|near_miss| near_miss.word).collect()
    }

    /// Whether a word of `text` is unknown, and is likeliest a slip of one that is unfit for a child: *stupdo*.
    pub(crate) fn misspells_an_unfit_word(&self, text: &str) -> bool {
        Folded::words_of(text).iter().any(|word| {
            let reach =
                if word.key().len() < LETTERS_THAT_BEAR_ANY_SLIP { ONE_SLIP_OF_SPELLING } else { slips::FINGER };
            self.readings(word.key()).next().is_none()
                && self.is_near(word, reach, is_unfit)
                && self.near_misses(word, &Challenge::default(), ONE_SLIP_OF_SPELLING, u8::MAX).is_empty()
        })
    }

    /// Whether an ordinary word of the wanted kind is within `cost` of `said`.
    fn is_near(&self, said: &Folded, cost: u8, is_wanted: fn(&Reading<'_>) -> bool) -> bool {
        let mut is_found = false;
        Walk::new(self, DictionaryId::ORDINARY, &slips::with_slips(said.key()), cost).run(&mut |hit| {
            is_found |= self.readings(hit.letters).any(|reading| is_wanted(&reading));
            cost
        });
        is_found
    }
}

/// Whether `meant` is worth showing for a text that was so refused. Whoever spells a real word has seldom meant another.
fn is_likely(meant: &NearMiss, refusal: &Refusal, is_text_well_known: bool) -> bool {
    match refusal {
        Refusal::UnknownWord { .. } => true,
        _ if meant.cost <= ONE_SLIP_OF_SPELLING => true,
        // It answers the table but for a letter: "Milano" is no try at "Mirano".
        Refusal::MissingLetters { .. } | Refusal::WrongInitial { .. } if is_text_well_known => false,
        _ => meant.is_well_known,
    }
}
