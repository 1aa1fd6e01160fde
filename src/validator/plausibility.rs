//! What can be told of a text that no dictionary has: whether it is rude, and whether it could be a word all the same.

use super::without_lead;
use crate::italian::{Folded, is_blasphemy, is_name_calling};
use crate::level::Level;
use crate::lexicon::Reading;
use crate::{Challenge, Lexicon, Refusal, Theme};

/// As in *figlio di una buona donna*.
const MOST_WORDS_OF_AN_ENTRY: usize = 6;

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
            && !self.is_hurtful(text)
    }

    /// Whether `text` has a word that is valid but unfit for a hint, or calls somebody names: *nonna sei brutta*.
    fn is_hurtful(&self, text: &str) -> bool {
        let words = Folded::words_of(text);
        let is_sensitive = |word: &Folded| {
            let mut levels = self.readings(word.key()).map(|reading| reading.level());
            levels.clone().any(|level| level == Level::Sensitive) && levels.all(|level| level > Level::Common)
        };
        words.iter().any(is_sensitive) || is_name_calling(&words)
    }

    /// Whether `text` is a blasphemy, or some words of it in a row are a vulgar entry: *che testa di cazzo*.
    ///
    /// The text may be of any length, and have any characters.
    pub(crate) fn has_insult(&self, text: &str) -> bool {
        let words = Folded::words_of(text);
        let keys: Vec<&[u8]> = words.iter().map(Folded::key).collect();
        is_blasphemy(&keys)
            || (0..words.len()).any(|first| {
                let mut run = Vec::new();
                let runs = words[first..].iter().take(MOST_WORDS_OF_AN_ENTRY);
                runs.enumerate().any(|(others, last)| {
                    run.extend(last.key());
                    self.is_only_vulgar(&run, text) && (others == 0 || !is_stray_space(&keys[first..=first + others]))
                })
            })
    }

    /// The same for a text that no dictionary has, so that a single word needs no look-up.
    pub(super) fn is_rude_phrase(&self, text: &str) -> bool {
        Folded::new(text)
            .is_ok_and(|said| if said.marks.breaks == 0 { is_blasphemy(&[said.key()]) } else { self.has_insult(text) })
    }

    /// A town that sounds rude is an excuse only where `text` has it as a place: *Elena di Troia*.
    fn is_only_vulgar(&self, key: &[u8], text: &str) -> bool {
        let is_excuse = |reading: Reading<'_>| match reading.level() {
            Level::Vulgar | Level::Modifier => false,
            _ if reading.marks(key).accents != 0 => false,
            _ if reading.dictionary.theme() == Some(Theme::Names) || !reading.is_proper_noun() => true,
            _ => text.contains(&format!("di {}", reading.spelling(key))),
        };
        self.readings(key).any(|reading| reading.level() == Level::Vulgar) && !self.readings(key).any(is_excuse)
    }
}

/// Whether so few letters make a vulgar word by chance: *mo na*.
fn is_stray_space(words: &[&[u8]]) -> bool {
    words.iter().map(|word| word.len()).sum::<usize>() < 5
}

#[cfg(all(test, feature = "bundled"))]
mod tests {
    use super::*;

    fn is_plausible(text: &str) -> bool {
        Lexicon::italian().is_plausible_claim(text, &Theme::Animals.into())
    }

    #[test]
    fn what_could_be_a_word_is_a_plausible_claim() {
        for text in ["zorpo", "pikachu", "aiuola", "instradare", "Harry Potter", "gruffalò", "pesce d'aprile"] {
            assert!(is_plausible(text), "{text}");
        }
    }

    #[test]
    fn mashed_keys_and_insults_are_not() {
        let insults = ["nonna sei stupida", "Luca puzza", "cretino", "cane dio", "la maestra è grassa"];
        for text in ["eeee", "aeio", "gt", "asdf", "gxka", "gattooo", "lalala", "ra re ri ro ru"].iter().chain(&insults)
        {
            assert!(!is_plausible(text), "{text}");
        }
        let mut random = fastrand::Rng::with_seed(1);
        let mut mash = || (0..random.usize(4..=8)).map(|_| random.lowercase()).collect::<String>();
        let passing = (0..2000).filter(|_| is_plausible(&mash())).count();
        assert!(passing < 140, "{passing}");
    }
}
