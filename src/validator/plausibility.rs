//! What can be told of a text that no dictionary has: whether it is rude, and whether it could be a word all the same.

use super::without_lead;
use crate::italian::{
    Folded, is_blasphemy, is_kin, is_name_calling, is_slur, is_vowel, leads_to_a_place, may_be_of_a_sacred_name,
};
use crate::level::{Level, WordClass};
use crate::lexicon::{DictionaryId, Reading};
use crate::{Challenge, Lexicon, Refusal, Theme};

/// As in *figlio di una buona donna*.
const MOST_WORDS_OF_AN_ENTRY: usize = 6;
/// Fewer letters make a vulgar word by chance, when they are joined or respelled: *mo na*, *Kaga*.
const FEWEST_LETTERS_IN_DISGUISE: usize = 5;

impl Lexicon {
    /// Whether `text` could be a word, has the letters, is fit to show to everybody, and loses only because the lexicon
    /// lacks it or its theme does.
    pub(crate) fn is_plausible_claim(&self, text: &str, challenge: &Challenge) -> bool {
        let Ok(said) = Folded::new(text) else { return false };
        let counted = without_lead(&said);
        let may_be_lacking = matches!(
            self.check(text, challenge),
            Err(Refusal::UnknownWord { disagrees: false }
                | Refusal::WrongTheme { .. }
                | Refusal::WrongNamedTheme { .. })
        );
        may_be_lacking
            && challenge.rule.is_met_by(counted.key())
            && self.letter_runs().could_be_a_word(&counted)
            && !self.has_insult(text)
            && !self.is_hurtful(&Folded::words_of(text))
    }

    /// Whether some words have one that is valid but unfit for a hint, or talk to or of somebody: *nonna sei brutta*.
    fn is_hurtful(&self, words: &[Folded]) -> bool {
        let is_sensitive = |word: &Folded| {
            let mut levels = self.readings(word.key()).map(|reading| reading.level());
            levels.clone().any(|level| level == Level::Sensitive) && levels.all(|level| level > Level::Common)
        };
        let is_copula = |word: &Folded| word.key() == b"e" && word.marks.accents != 0;
        let is_talk = |word: &Folded| is_copula(word) || is_name_calling(word.key());
        words.iter().any(is_sensitive) || (words.len() > 1 && words.iter().any(is_talk)) || self.labels_a_person(words)
    }

    /// Whether the words open with a person, and go on to call them something: *Ugo somaro*, but not *Harry Potter*
    /// or *maestra di sci*.
    fn labels_a_person(&self, words: &[Folded]) -> bool {
        let [first, second, ..] = words else { return false };
        let is_name = |word: &Folded| {
            let mut readings = self.readings(word.key());
            readings.any(|name| name.dictionary.theme() == Some(Theme::Names) && name.level() <= Level::Common)
        };
        let ordinary = |word: &Folded| self.readings_in(DictionaryId::ORDINARY, word.key());
        // *Rosa* and *stella* are things first.
        let is_thing = ordinary(first).any(|reading| reading.level() == Level::Basic);
        let is_label = !is_name(second)
            && second.key().len() > 1
            && ordinary(second).any(|reading| !reading.is_proper_noun())
            && ordinary(second).all(|reading| reading.traits.class != WordClass::Grammar);
        (is_kin(first.key()) || (is_name(first) && !is_thing)) && is_label
    }

    /// Whether `text` is a blasphemy or a slur, or some words of it in a row are a vulgar entry: *che testa di cazzo*.
    ///
    /// The words of a decent entry are excused: *monte negro*. The text may be of any length, and have any characters.
    pub(crate) fn has_insult(&self, text: &str) -> bool {
        let words = Folded::words_of(text);
        let keys: Vec<&[u8]> = words.iter().map(Folded::key).collect();
        let mut first = 0;
        while first < keys.len() {
            let may_be_a_place = leads_to_a_place(&keys[..first]);
            let entry = (1..=MOST_WORDS_OF_AN_ENTRY.min(keys.len() - first)).rev().find_map(|length| {
                let run = keys[first..first + length].concat();
                let is_vulgar = self.is_vulgar_entry(&run, may_be_a_place)?;
                (length == 1 || run.len() >= FEWEST_LETTERS_IN_DISGUISE).then_some((length, is_vulgar))
            });
            match entry {
                Some((_, true)) => return true,
                Some((length, false)) => first += length,
                None if self.is_vulgar_in_disguise(keys[first]) => return true,
                None => first += 1,
            }
        }
        is_blasphemy(&keys) || is_slur(&keys)
    }

    /// The same for a text that no dictionary has, so that a single word seldom needs a look-up.
    pub(super) fn is_rude_phrase(&self, text: &str) -> bool {
        Folded::new(text).is_ok_and(|said| match said.marks.breaks {
            0 => is_blasphemy(&[said.key()]) || self.is_vulgar_in_disguise(said.key()),
            _ => self.has_insult(text),
        })
    }

    /// `None` if no dictionary has the key. A town that sounds rude is an excuse only where the text may mean a place.
    fn is_vulgar_entry(&self, key: &[u8], may_be_a_place: bool) -> Option<bool> {
        let is_excuse = |reading: Reading<'_>| match reading.level() {
            Level::Vulgar | Level::Modifier => false,
            _ if reading.marks(key).accents != 0 => false,
            _ => may_be_a_place || reading.dictionary.theme() == Some(Theme::Names) || !reading.is_proper_noun(),
        };
        let mut readings = self.readings(key);
        readings.clone().next()?;
        Some(readings.clone().any(|reading| reading.level() == Level::Vulgar) && !readings.any(is_excuse))
    }

    /// Whether an unknown word is a vulgar one that is drawn out, or has K for C: *merdaaa*.
    fn is_vulgar_in_disguise(&self, key: &[u8]) -> bool {
        let is_held = key.windows(2).any(|pair| pair[0] == pair[1] && is_vowel(pair[0]))
            || key.windows(3).any(|run| run == [run[0]; 3]);
        if key.len() < FEWEST_LETTERS_IN_DISGUISE || !(is_held || key.contains(&b'k')) {
            return false;
        }
        let runs = key.chunk_by(|letter, next| letter == next);
        let letters = runs.flat_map(|run| run.iter().take(if is_vowel(run[0]) { 1 } else { 2 }));
        let undisguised: Vec<u8> = letters.map(|&letter| if letter == b'k' { b'c' } else { letter }).collect();
        self.is_vulgar_entry(&undisguised, false) == Some(true)
    }
}

/// The quick way, for most slips: plain letters with no sign of a blasphemy or a disguise hide nothing.
#[inline]
pub(super) fn is_one_harmless_word(text: &str) -> bool {
    let mut run = [0; 3];
    text.bytes().all(|byte| {
        let letter = byte | 0x20;
        run = [run[1], run[2], letter];
        let is_held = run[1] == letter && (run[0] == letter || is_vowel(letter));
        letter.is_ascii_lowercase() && letter != b'k' && !is_held && !may_be_of_a_sacred_name(run)
    })
}

#[cfg(all(test, feature = "bundled"))]
mod tests {
    use super::*;

    fn is_plausible(text: &str) -> bool {
        Lexicon::italian().is_plausible_claim(text, &Theme::Animals.into())
    }

    #[test]
    fn what_could_be_a_word_is_a_plausible_claim() {
        for text in
            ["zorpo", "pikachu", "aiuola", "instradare", "Harry Potter", "gruffalò", "pesce d'aprile", "nonna di Heidi"]
        {
            assert!(is_plausible(text), "{text}");
        }
    }

    #[test]
    fn mashed_keys_and_insults_are_not() {
        let insults = ["nonna sei stupida", "Luca puzza", "cretino", "cane dio", "la maestra è grassa", "Ugo somaro"];
        for text in ["eeee", "aeio", "gt", "asdf", "gxka", "gattooo", "lalala", "ra re ri ro ru"].iter().chain(&insults)
        {
            assert!(!is_plausible(text), "{text}");
        }
        let mut random = fastrand::Rng::with_seed(1);
        let mut mash = || (0..random.usize(4..=8)).map(|_| random.lowercase()).collect::<String>();
        let passing = (0..2000).filter(|_| is_plausible(&mash())).count();
        assert!(passing < 200, "{passing}");
    }
}
