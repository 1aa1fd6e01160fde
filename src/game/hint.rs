//! Help for a player who is stuck. All of it respects the ban on repeats.

use super::Game;
use crate::italian::{fold_char, is_grammar_word};
use crate::{Answer, Language, Letter, Lexicon, Order, Vocabulary, Word};

/// One step towards an answer. In JSON it is tagged by `type`: `{"type": "length", "letters": 5}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

impl Hint {
    /// The hint, for the player.
    pub fn message(&self, language: Language) -> String {
        match self {
            Hint::Length { letters: 1 } => {
                language.pick("C'è una parola di una lettera.", "There is a word of one letter.").to_owned()
            }
            Hint::Length { letters } => language.pick(
                format!("C'è una parola di {letters} lettere."),
                format!("There is a word of {letters} letters."),
            ),
            Hint::FirstLetter { letter } => {
                language.pick(format!("Comincia con {letter}."), format!("It starts with {letter}."))
            }
            Hint::Word { word } => language.pick(format!("Prova «{word}»."), format!("Try “{word}”.")),
        }
    }
}

impl Game {
    /// Hints to show one at a time: the length, the first letter and then the whole of a word that a child may know.
    ///
    /// It is empty outside a race, and on a table with no answer.
    pub fn hints(&self, lexicon: &Lexicon) -> Vec<Hint> {
        let mut answers = self.answers(lexicon, Order::Familiar, Vocabulary::Basic).peekable();
        let Some(&best_known) = answers.peek() else { return Vec::new() };
        // Nobody guesses "della" from its length and initial.
        let mut as_easy = answers.take_while(|answer| answer.vocabulary() == best_known.vocabulary());
        let answer = as_easy.find(|answer| !is_grammar_word(answer.word())).unwrap_or(best_known);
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
        self.answers(lexicon, Order::default(), Vocabulary::default()).next()
    }

    /// Whether a race is on and the solver has a word for it. If the table has none, the host should pass.
    pub fn has_answer(&self, lexicon: &Lexicon) -> bool {
        self.solve(lexicon).is_some()
    }

    /// The words that would win now, those of `vocabulary` first.
    pub(super) fn answers<'a>(
        &self,
        lexicon: &'a Lexicon,
        order: Order,
        vocabulary: Vocabulary,
    ) -> impl Iterator<Item = Answer<'a>> {
        let answers = self.challenge().map(|challenge| lexicon.answers(challenge).order(order).vocabulary(vocabulary));
        answers.into_iter().flatten().filter(|answer| self.used_words.allow(lexicon, answer.word()))
    }
}

/// The letters of a word as the game counts them: no accents, spaces or apostrophes.
pub(super) fn letters_of(word: &str) -> impl Iterator<Item = Letter> {
    let folded = word.chars().filter_map(fold_char).flat_map(|folded| folded.letters().to_vec());
    folded.map(char::from).filter_map(Letter::new)
}
