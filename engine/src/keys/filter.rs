//! Which answers are wanted, and in what order.

use std::ops::RangeInclusive;

use batamo::{Answers, Order, Vocabulary};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Filter {
    /// Only the words of this vocabulary and the easier ones.
    pub within: Option<Vocabulary>,
    /// Only the forms that a dictionary lists: oca, not oche.
    #[serde(default)]
    pub base_forms: bool,
    /// Only the base forms of nouns and adjectives.
    #[serde(default)]
    pub naming_words: bool,
    pub min_letters: Option<usize>,
    pub max_letters: Option<usize>,
    pub min_syllables: Option<usize>,
    pub max_syllables: Option<usize>,
    /// Only the words that have these letters in a row.
    pub containing: Option<String>,
    /// Words to leave out.
    #[serde(default)]
    pub excluding: Vec<String>,
}

impl Filter {
    /// Sets only the filters that were given: with none, the first answer and the count come from tables.
    pub fn narrow(self, mut answers: Answers<'_>) -> Answers<'_> {
        if let Some(vocabulary) = self.within {
            answers = answers.within(vocabulary);
        }
        if self.base_forms {
            answers = answers.base_forms();
        }
        if self.naming_words {
            answers = answers.naming_words();
        }
        if let Some(range) = between(self.min_letters, self.max_letters) {
            answers = answers.letters(range);
        }
        if let Some(range) = between(self.min_syllables, self.max_syllables) {
            answers = answers.syllables(range);
        }
        if let Some(text) = &self.containing {
            answers = answers.containing(text);
        }
        if self.excluding.is_empty() { answers } else { answers.excluding(self.excluding) }
    }
}

fn between(min: Option<usize>, max: Option<usize>) -> Option<RangeInclusive<usize>> {
    min.or(max).map(|_| min.unwrap_or(0)..=max.unwrap_or(usize::MAX))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Ordering {
    /// The quickest to say first, or the best known.
    #[serde(default)]
    order: Order,
    /// The words of this vocabulary come first, and rarer ones follow.
    #[serde(default)]
    vocabulary: Vocabulary,
}

impl Ordering {
    pub fn sort(self, answers: Answers<'_>) -> Answers<'_> {
        answers.order(self.order).vocabulary(self.vocabulary)
    }
}
