//! Help for a player who is stuck. All of it respects the ban on repeats.

use super::Game;
use crate::italian::fold_char;
use crate::{Answer, Answers, Letter, Lexicon, Order, Vocabulary, Word};

/// One step towards an answer. In JSON it is tagged by `type`: `{"type": "length", "letters": 5}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Hint {
    /// How long the word is.
    #[non_exhaustive]
    Length {
        /// Its number of letters.
        letters: usize,
    },
    /// How it begins.
    #[non_exhaustive]
    FirstLetter {
        /// Its first letter.
        letter: Letter,
    },
    /// The word itself.
    #[non_exhaustive]
    Word {
        /// The dictionary's spelling.
        word: String,
    },
}

impl Game {
    /// Hints to show one at a time: the length, the first letter and then the whole of a word that a child may know.
    ///
    /// The word names or describes something, wherever most people know one that does.
    /// It is empty outside a race, and on a table with no answer.
    pub fn hints(&self, lexicon: &Lexicon) -> Vec<Hint> {
        let Some(challenge) = self.challenge() else { return Vec::new() };
        let Some(answer) = self.worth_hearing(lexicon.answers(challenge).order(Order::Familiar)) else {
            return Vec::new();
        };
        let letters: Vec<Letter> = letters_of(answer.word()).collect();
        let mut hints = vec![Hint::Length { letters: letters.len() }];
        hints.extend(letters.first().map(|&letter| Hint::FirstLetter { letter }));
        hints.push(Hint::Word { word: answer.word().to_owned() });
        hints
    }

    /// As [`Lexicon::suggest`], for the race that is on: the words near `text` that would win now.
    pub fn suggest(&self, lexicon: &Lexicon, text: &str) -> Vec<Word> {
        let near = self.challenge().into_iter().flat_map(|challenge| lexicon.suggest(text, challenge));
        near.filter(|word| self.used_words.allow(lexicon, word.as_str())).collect()
    }

    /// The fastest word that would win now. To show it after a round, ask while the race is on.
    pub fn solve<'a>(&self, lexicon: &'a Lexicon) -> Option<Answer<'a>> {
        self.used_words.ban().best_allowed(lexicon.answers(self.challenge()?))
    }

    /// The fastest word that would win now and is worth hearing, for the end of a round.
    pub(crate) fn quick_word<'a>(&self, lexicon: &'a Lexicon, within: Option<Vocabulary>) -> Option<Answer<'a>> {
        let answers = lexicon.answers(self.challenge()?);
        self.worth_hearing(match within {
            Some(vocabulary) => answers.within(vocabulary),
            None => answers,
        })
    }

    /// Whether a race is on and the solver has a word for it. If the table has none, the host should pass.
    pub fn has_answer(&self, lexicon: &Lexicon) -> bool {
        self.solve(lexicon).is_some()
    }

    /// The first naming word of `answers` that is not banned. Any other must do where those are all rare, or lacking.
    fn worth_hearing<'a>(&self, answers: Answers<'a>) -> Option<Answer<'a>> {
        let ban = self.used_words.ban();
        let naming = ban.best_allowed(answers.clone().naming_words());
        let any = ban.best_allowed(answers)?;
        Some(naming.filter(|word| word.vocabulary() <= any.vocabulary().max(Vocabulary::Common)).unwrap_or(any))
    }
}

/// The letters of a word as the game counts them: no accents, spaces or apostrophes.
pub(super) fn letters_of(word: &str) -> impl Iterator<Item = Letter> {
    let folded = word.chars().filter_map(fold_char).flat_map(|folded| folded.letters().to_vec());
    folded.map(char::from).filter_map(Letter::new)
}
