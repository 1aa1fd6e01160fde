//! Words that the lexicon refuses and the table may accept.

use super::rudeness::is_rude;
use super::state::WinningWord;
use super::{Game, Mistake};
use crate::italian::{Folded, fold_char};
use crate::validator::without_lead;
use crate::{Challenge, Lexicon};

impl Game {
    /// Whether the table should be offered to [award](super::Action::award_word) the round for `text`.
    ///
    /// It must have the letters of the race that is on, look like a word, and lose only because the lexicon lacks it or
    /// has it in no fitting theme: a lexicon can be wrong about that.
    pub fn is_disputable(&self, lexicon: &Lexicon, text: &str) -> bool {
        self.challenge().is_some_and(|challenge| lexicon.is_plausible_claim(text, challenge))
            && !is_rude(lexicon, text)
            && self.repeat_of_refused(lexicon, text).is_none()
    }

    /// The record of `text` as a word that the table accepts: `None` if it cannot be a word.
    pub(super) fn awarded(&self, lexicon: &Lexicon, seat: usize, text: &str) -> Option<WinningWord> {
        let (word, lemmas) = spelling_and_lemmas(lexicon, text)?;
        let lemmas = if self.rules().bans_repeats() { lemmas } else { Vec::new() };
        Some(WinningWord { seat, word, corrected: false, lemmas })
    }

    /// Whether a text that the lexicon refuses is also a banned repeat.
    pub(super) fn repeat_of_refused(&self, lexicon: &Lexicon, text: &str) -> Option<Mistake> {
        if !self.rules().bans_repeats() {
            return None;
        }
        let (word, lemmas) = spelling_and_lemmas(lexicon, text)?;
        let earlier = self.used_words.earlier(&word, &lemmas)?.clone();
        Some(Mistake::Repeated { word, earlier })
    }
}

/// A word that the lexicon lacks has its bare letters for a lemma, so that no accent or capital escapes the ban.
pub(super) fn spelling_and_lemmas(lexicon: &Lexicon, text: &str) -> Option<(String, Vec<String>)> {
    if let Ok(word) = lexicon.check(text, &Challenge::default().with_vulgar_words(true)) {
        return Some((word.as_str().to_owned(), lexicon.lemmas(word.as_str())));
    }
    let said = Folded::new(text).ok()?;
    let bare = without_lead(&said);
    let spelling = from_letter(text, said.key().len() - bare.key().len()).trim_end_matches(|c| fold_char(c).is_none());
    let spelling = spelling.split_whitespace().collect::<Vec<_>>().join(" ");
    Some((spelling, vec![String::from_utf8_lossy(bare.key()).into_owned()]))
}

/// The text from its letter number `first`, counted from 0.
fn from_letter(text: &str, first: usize) -> &str {
    let mut letters = 0;
    for (start, character) in text.char_indices() {
        letters += fold_char(character).map_or(0, |folded| folded.letters().len());
        if letters > first {
            return &text[start..];
        }
    }
    text
}
