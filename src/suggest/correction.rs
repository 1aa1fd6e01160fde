//! The one word that a slip clearly stands for.

use super::candidate::FAMILIARITY_PER_POINT;
use super::search::{NearMiss, Rewriting, rewritings};
use super::slips::{FINGER, Place, SPELLING, with_slips};
use crate::fuzzy::{EDIT, MAX_COST, SWAP, Typed, Walk};
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};
use crate::{Challenge, Lexicon, Refusal, Word};

/// By how many points the best word must lead the next.
const CLEAR_LEAD: u32 = 3;

impl Lexicon {
    /// The word that a misspelling clearly stands for, if that word wins `challenge`.
    ///
    /// The word is chosen without a look at the table's letters, which are then judged on it: *kane* is *cane*, so it
    /// wins with a C and not with a K. There is none for a known word, for a slip that could as well be another word, or
    /// for one that is about as near to a vulgar word.
    ///
    /// ```
    /// use batamo::Lexicon;
    ///
    /// let lexicon = Lexicon::italian();
    /// assert_eq!(lexicon.correction("girafa", &"animali G".parse()?).unwrap().as_str(), "giraffa");
    /// assert_eq!(lexicon.correction("girafa", &"animali Z".parse()?), None);
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn correction(&self, text: &str, challenge: &Challenge) -> Option<Word> {
        self.check(self.clearly_meant(text, challenge)?.as_str(), challenge).ok()
    }

    /// The clear correction of an unknown or obscure word, whether or not it has the table's letters.
    pub(crate) fn clearly_meant(&self, text: &str, challenge: &Challenge) -> Option<Word> {
        let said = Folded::new(text).ok()?;
        let is_word = match self.check(text, challenge) {
            Err(Refusal::UnknownWord {}) => false,
            // With the animals on the table, "cavalo" is a misspelt horse and not a form of "cavare".
            Err(Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. }) if self.is_obscure(&said) => true,
            _ => return None,
        };
        let any_letters = challenge.without_letters().with_vulgar_words(false);
        let mut near_misses = self.near_misses(&said, &any_letters, u8::MAX).into_iter();
        let best = near_misses.next().filter(|best| !is_word || (best.cost <= SPELLING && best.is_well_known))?;
        let lead = near_misses.next().map_or(u32::MAX, |next| next.fine_score - best.fine_score);
        let meant = Folded::new(best.word.as_str()).ok()?;
        let is_clear = lead >= CLEAR_LEAD * FAMILIARITY_PER_POINT && is_forgivable(&said, &best, &meant);
        (is_clear && !self.has_hidden_rival(&said, &best, &meant)).then_some(best.word)
    }

    /// Whether the text is a word only as a rare or unoffered ordinary form.
    fn is_obscure(&self, said: &Folded) -> bool {
        let bare = said.without_article().unwrap_or(*said);
        let mut readings = self.readings(bare.key()).peekable();
        let is_obscure = |reading: Reading<'_>| {
            matches!(reading.level(), Level::Full | Level::Accepted)
                && reading.dictionary == DictionaryId::ORDINARY
                && !reading.is_proper_noun()
        };
        readings.peek().is_some() && readings.all(is_obscure)
    }

    /// Whether the text is better explained by a word that cannot be suggested: an unfit one, or one of another theme.
    fn has_hidden_rival(&self, said: &Folded, best: &NearMiss, meant: &Folded) -> bool {
        // A vulgar word need only be nearly as likely, unless a single misspelling explains the text.
        let reach = if best.cost > SPELLING { best.cost + SPELLING } else { best.cost };
        let mut has_rival = false;
        for rewriting in rewritings(said).iter().filter(|rewriting| rewriting.cost <= reach) {
            let typed = with_slips(rewriting.said.key());
            for dictionary in self.dictionaries() {
                Walk::new(self, dictionary, &typed, reach - rewriting.cost).run(&mut |hit| {
                    let mut readings = self.readings_in(dictionary, hit.letters);
                    has_rival |= hit.letters != meant.key()
                        && readings.any(|rival| outdoes(&rival, hit.cost + rewriting.cost, best));
                    MAX_COST
                });
            }
        }
        has_rival
    }
}

/// Whether `rival`, at `cost` from the text, explains it better than `best`.
fn outdoes(rival: &Reading<'_>, cost: u8, best: &NearMiss) -> bool {
    match rival.level() {
        Level::Vulgar => true,
        Level::Sensitive => cost < best.cost,
        Level::Basic | Level::Common => cost + SPELLING <= best.cost,
        // A misspelling of a word that is valid but never suggested is no try at its neighbour.
        Level::Accepted => cost == SPELLING && cost + SPELLING <= best.cost,
        Level::Full | Level::Modifier => false,
    }
}

/// Whether the slips leave the word recognisable.
///
/// A real word that the lexicon lacks is often an edit away from one that it has (*Irlanda*, *Iolanda*), but seldom
/// sounds like it. So slips of the ear go further than other edits, which need a well-known word.
fn is_forgivable(said: &Folded, best: &NearMiss, meant: &Folded) -> bool {
    let (by_ear, by_any_edit) = match (said.key().len().min(meant.key().len()), best.is_well_known) {
        (..=2, _) | (3, false) => (SPELLING, 0),
        (3, true) | (4..=7, false) => (SWAP, 0),
        (_, false) => (EDIT, 0),
        (4..=7, true) => (EDIT + 1, FINGER + 1),
        (_, true) => (EDIT + 1, EDIT),
    };
    let sounds_alike = |Rewriting { said, cost }: &Rewriting| {
        let left = best.cost.checked_sub(*cost);
        let by_ear = Typed::priced_up_to(SWAP, said.key(), |at| Place::new(said.key(), at));
        left.is_some_and(|left| by_ear.is_within(left, meant.key()))
    };
    best.cost <= by_any_edit || (best.cost <= by_ear && rewritings(said).iter().any(sounds_alike))
}
