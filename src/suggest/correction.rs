//! The one word that a slip clearly stands for: to count in its place, or to tell the player how it is spelled.

use super::ONE_SLIP_OF_SPELLING;
use super::candidate::FAMILIARITY_PER_POINT;
use super::search::{NearMiss, Rewriting, rewritings};
use super::slips::{FINGER, Place, SPELLING, with_slips};
use crate::fuzzy::{EDIT, MAX_COST, SWAP, Typed, Walk};
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};
use crate::messages::verdicts::how_to_spell;
use crate::validator::{lack_of_letters, without_lead};
use crate::{Challenge, Language, Lexicon, Refusal, Vocabulary, Word};

/// By how many points the best word must lead the next.
const CLEAR_LEAD: u32 = 3;
/// No dearer slips are corrected.
const MOST_FORGIVEN: u8 = EDIT + 1;
/// The worst score of a word that a rare one is taken for: enough for a common word, but not for a common name.
const A_SLIP_OF_A_KNOWN_WORD: u8 = SPELLING + 5;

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

    /// The well-known word that `text` clearly misspells, even if the text is valid as some rare word or name.
    ///
    /// The word fits the theme of `challenge`, but is chosen without a look at its letters, and so may lack them. There
    /// is none for a text that is well known itself, or vulgar.
    ///
    /// ```
    /// use batamo::{Challenge, Lexicon};
    ///
    /// let lexicon = Lexicon::italian();
    /// assert_eq!(lexicon.meant("quore", &"Q R".parse()?).unwrap().as_str(), "cuore");
    /// assert_eq!(lexicon.meant("galina", &Challenge::default()).unwrap().as_str(), "gallina");
    /// assert_eq!(lexicon.meant("pala", &Challenge::default()), None);
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn meant(&self, text: &str, challenge: &Challenge) -> Option<Word> {
        let any_letters = challenge.without_letters().with_vulgar_words(false);
        let meant = match self.check(text, &any_letters) {
            Err(Refusal::UnknownWord { .. }) => self.clearly_meant(text, &any_letters),
            Err(Refusal::Malformed { .. } | Refusal::Vulgar {}) => None,
            _ => self.misspelled_as_a_rare_word(text, &any_letters),
        };
        meant.filter(|word| word.vocabulary().is_some_and(|vocabulary| vocabulary <= Vocabulary::Common))
    }

    fn has_pronouns(&self, word: &Word) -> bool {
        Folded::new(word.as_str())
            .is_ok_and(|spelled| self.readings(spelled.key()).all(|it| it.traits.class.is_clitic()))
    }

    /// A sentence that tells the player how the word that was [`meant`](Lexicon::meant) is spelled and, if so, that it
    /// lacks the letters. Its wording may change between releases.
    ///
    /// ```
    /// use batamo::{Language, Lexicon};
    ///
    /// let advice = Lexicon::italian().spelling_advice("quore", &"Q R".parse()?, Language::Italian);
    /// assert_eq!(advice.unwrap(), "Se intendevi «cuore», si scrive con la C. Però manca la Q.");
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn spelling_advice(&self, text: &str, challenge: &Challenge, language: Language) -> Option<String> {
        Some(how_to_spell(text, self.meant(text, challenge)?.as_str(), challenge, language))
    }

    /// The one word that sounds as `text` does, if that is a word which few people know. A real word is seldom a slip,
    /// so only one slip of spelling may lie between them.
    fn misspelled_as_a_rare_word(&self, text: &str, any_letters: &Challenge) -> Option<Word> {
        let said = without_lead(&Folded::new(text).ok()?);
        let is_well_known = |reading: Reading<'_>| {
            // *Cavalo* is a form of a common verb, but no likely one.
            let level = if reading.traits.class.is_clitic() {
                reading.level()
            } else {
                self.level_of_word(said.key(), &reading)
            };
            level <= Level::Common && reading.is_spelled(&said)
        };
        if self.readings(said.key()).any(is_well_known) || self.has_insult(text) {
            return None;
        }
        let near_misses = self.near_misses(&said, any_letters, ONE_SLIP_OF_SPELLING, A_SLIP_OF_A_KNOWN_WORD);
        let (same, others): (Vec<NearMiss>, _) = near_misses.into_iter().partition(|near_miss| near_miss.cost == 0);
        // It only lacks an accent, which the verdict puts right.
        if same.iter().any(|near_miss| near_miss.is_well_known) {
            return None;
        }
        let mut others = others.into_iter();
        // *Sfogliatella* is no slip of *sfogliatela*.
        let best = others.next().filter(|best| best.is_well_known && !self.has_pronouns(&best.word))?;
        others.all(|next| next.fine_score >= best.fine_score + FAMILIARITY_PER_POINT).then_some(best.word)
    }

    /// The clear correction of an unknown or obscure word, whether or not it has the table's letters.
    pub(crate) fn clearly_meant(&self, text: &str, challenge: &Challenge) -> Option<Word> {
        let said = Folded::new(text).ok()?;
        let is_word = match self.check(text, challenge) {
            Err(Refusal::UnknownWord { .. }) => false,
            // With the animals on the table, "cavalo" is a misspelt horse and not a form of "cavare".
            Err(Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. }) if self.is_obscure(&said) => true,
            _ => return None,
        };
        let any_letters = challenge.without_letters().with_vulgar_words(false);
        // Most junk ends at this first search, which is short.
        if self.has_insult(text) || self.near_misses(&said, &any_letters, MOST_FORGIVEN, u8::MAX).is_empty() {
            return None;
        }
        let mut near_misses = self.near_misses(&said, &any_letters, MAX_COST, u8::MAX).into_iter();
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
        (4..=7, true) => (MOST_FORGIVEN, FINGER + 1),
        (_, true) => (MOST_FORGIVEN, EDIT),
    };
    let sounds_alike = |Rewriting { said, cost }: &Rewriting| {
        let left = best.cost.checked_sub(*cost);
        let by_ear = Typed::priced_up_to(SWAP, said.key(), |at| Place::new(said.key(), at));
        left.is_some_and(|left| by_ear.is_within(left, meant.key()))
    };
    best.cost <= by_any_edit || (best.cost <= by_ear && rewritings(said).iter().any(sounds_alike))
}

/// The one letter by which a word differs from its misspelling, in capitals.
pub(crate) enum SpellingPoint {
    Double(char),
    Single(char),
    With(char),
    Without(char),
}

impl SpellingPoint {
    /// `None` if they differ by more, or if naming the letter would not tell which one is meant.
    pub(crate) fn between(typed: &str, meant: &str) -> Option<SpellingPoint> {
        let [typed, meant] = [typed, meant].map(|text| Folded::new(text).ok().map(|text| without_lead(&text)));
        let (typed, meant) = (typed.as_ref()?.key(), meant.as_ref()?.key());
        let start = typed.iter().zip(meant).take_while(|(a, b)| a == b).count();
        let end = typed[start..].iter().rev().zip(meant[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        let is_repeat = |letter: u8| meant[..start].last() == Some(&letter);
        let in_meant = |letter: u8| meant.iter().filter(|&&other| other == letter).count();
        let capital = |letter: u8| char::from(letter.to_ascii_uppercase());
        match (&typed[start..typed.len() - end], &meant[start..meant.len() - end]) {
            ([], &[letter]) if is_repeat(letter) => Some(SpellingPoint::Double(capital(letter))),
            (&[letter], []) if is_repeat(letter) && in_meant(letter) == 1 => {
                Some(SpellingPoint::Single(capital(letter)))
            }
            (&[letter], []) if in_meant(letter) == 0 => Some(SpellingPoint::Without(capital(letter))),
            ([] | [_], &[letter]) if !typed.contains(&letter) => Some(SpellingPoint::With(capital(letter))),
            _ => None,
        }
    }
}

/// The refusal of `word` for its letters alone, if it lacks some.
pub(crate) fn letters_lacked_by(word: &str, challenge: &Challenge) -> Option<Refusal> {
    let word = Folded::new(word).ok().filter(|word| !challenge.rule.is_met_by(word.key()))?;
    Some(lack_of_letters(&word, word.key().len(), challenge))
}
