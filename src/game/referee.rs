//! Judges a claim: the lexicon's verdict, then the house rules.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::state::{Step, WinningWord};
use super::{Action, ActionError, Event, Game};
use crate::italian::Folded;
use crate::{Challenge, Language, Lexicon, Refusal, Word};

/// Why a claimed word does not win.
///
/// In JSON it is a [`Refusal`], or `{"reason": "repeated", "word": "gatti", "earlier": "gatto"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "reason", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mistake {
    /// Repeats are banned, and the word or an inflection of it has already won a round.
    #[non_exhaustive]
    Repeated {
        /// The dictionary's spelling of the word that was claimed.
        word: String,
        /// The word that won.
        earlier: String,
    },
    /// The lexicon refuses it.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Refused(Refusal),
}

impl Mistake {
    /// The stable code: `repeated`, or that of the [`Refusal`].
    pub fn code(&self) -> &'static str {
        match self {
            Mistake::Repeated { .. } => "repeated",
            Mistake::Refused(refusal) => refusal.code(),
        }
    }

    /// The reason, for the player.
    pub fn message(&self, language: Language) -> String {
        match self {
            Mistake::Repeated { word, earlier } if word == earlier => language
                .pick(format!("La parola «{word}» è già stata usata."), format!("“{word}” has already been used.")),
            Mistake::Repeated { word, earlier } => language.pick(
                format!("«{word}» vale come «{earlier}», una parola già usata."),
                format!("“{word}” counts as “{earlier}”, which has already been used."),
            ),
            Mistake::Refused(refusal) => refusal.message(language),
        }
    }

    /// Among transcriptions, one that is a real word is likelier to be what the player said.
    fn distance_from_winning(&self) -> u8 {
        match self {
            Mistake::Repeated { .. } => 0,
            Mistake::Refused(Refusal::MissingLetters { .. }) => 1,
            Mistake::Refused(Refusal::WrongTheme { .. }) => 2,
            Mistake::Refused(Refusal::Malformed { .. }) => 4,
            Mistake::Refused(_) => 3,
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Mistake {}

/// The words that the ban on repeats rules out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UsedWords {
    /// These stay banned even if a later lexicon gives them other lemmas.
    words: BTreeSet<String>,
    word_of_lemma: BTreeMap<String, String>,
}

impl UsedWords {
    pub(super) fn insert(&mut self, word: &str, lemmas: &[String]) {
        self.words.insert(word.to_owned());
        self.word_of_lemma.extend(lemmas.iter().map(|lemma| (lemma.clone(), word.to_owned())));
    }

    /// The used word that rules this one out.
    pub(super) fn earlier(&self, word: &str, lemmas: &[String]) -> Option<&String> {
        self.words.get(word).or_else(|| lemmas.iter().find_map(|lemma| self.word_of_lemma.get(lemma)))
    }

    pub(super) fn allow(&self, lexicon: &Lexicon, word: &str) -> bool {
        self.words.is_empty() || self.earlier(word, &lexicon.lemmas(word)).is_none()
    }
}

impl Game {
    /// Whether `text` has the letters of the race that is on, and loses only because the lexicon lacks it or has it in
    /// no fitting theme. A lexicon can be wrong about that, so offer the table to [`award`](Action::award) the round.
    pub fn is_disputable(&self, lexicon: &Lexicon, text: &str) -> bool {
        let (Some(challenge), Ok(said)) = (self.challenge(), Folded::new(text)) else { return false };
        challenge.is_met_by(said.key())
            && matches!(lexicon.check(text, challenge), Err(Refusal::UnknownWord { .. } | Refusal::WrongTheme { .. }))
    }

    /// The step that a claim leads to, if any. A refusal is added to `events`.
    pub(super) fn judge_claim(
        &self,
        lexicon: &Lexicon,
        challenge: &Challenge,
        seat: usize,
        words: &[String],
        events: &mut Vec<Event>,
    ) -> Result<Option<Step>, ActionError> {
        if words.len() > Action::MAX_WORDS {
            return Err(ActionError::TooManyWords { limit: Action::MAX_WORDS });
        }
        let judge = |text: &str, corrected: bool| {
            let word = lexicon.check(text, challenge).map_err(Mistake::Refused)?;
            self.win_with(lexicon, seat, &word, corrected)
        };
        let mut mistakes = Vec::new();
        for (candidate, text) in words.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
            match judge(text, false) {
                Ok(step) => return Ok(Some(step)),
                Err(mistake) => mistakes.push((candidate, mistake)),
            }
        }
        // Only now, so that a transcription that wins as it is comes before one that needs correcting.
        if self.rules().is_forgiving() {
            for (candidate, mistake) in &mut mistakes {
                let Some(meant) = lexicon.clearly_meant(&words[*candidate], challenge) else { continue };
                match judge(meant.as_str(), true) {
                    Ok(step) => return Ok(Some(step)),
                    Err(of_the_meant_word) => *mistake = of_the_meant_word,
                }
            }
        }
        let closest = mistakes.into_iter().min_by_key(|(_, mistake)| mistake.distance_from_winning());
        let (candidate, mistake) = closest.ok_or(ActionError::NoWord)?;
        events.push(Event::WordRefused { seat, candidate, mistake });
        Ok(self.rules().allows_one_try().then_some(Step::Out(seat)))
    }

    /// The win of a word that fits the table, unless it is a banned repeat.
    fn win_with(&self, lexicon: &Lexicon, seat: usize, word: &Word, corrected: bool) -> Result<Step, Mistake> {
        let word = word.as_str().to_owned();
        let lemmas = if self.rules().bans_repeats() { lexicon.lemmas(&word) } else { Vec::new() };
        match self.used_words.earlier(&word, &lemmas) {
            Some(earlier) => Err(Mistake::Repeated { word, earlier: earlier.clone() }),
            None => Ok(Step::Word(Box::new(WinningWord { seat, word, corrected, lemmas }))),
        }
    }
}
