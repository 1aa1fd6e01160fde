//! The flags that narrow the answers of `solve`, for a worksheet or a puzzle.

use std::ops::RangeInclusive;

use batamo::{Answers, Vocabulary};
use clap::{Args, ValueEnum};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// Only the words of this vocabulary and the easier ones
    #[arg(long, value_name = "VOCABULARY", ignore_case = true)]
    within: Option<VocabularyName>,
    /// Only the forms that a dictionary lists: oca and cantare, not oche or canta
    #[arg(long)]
    base_forms: bool,
    /// Only nouns and adjectives, in their base forms
    #[arg(long)]
    naming_words: bool,
    /// Only words of so many letters: 5, 4-6, 8- or -4
    #[arg(long, value_name = "RANGE", value_parser = range, allow_negative_numbers = true)]
    letters: Option<RangeInclusive<usize>>,
    /// Only words of so many syllables, written likewise
    #[arg(long, value_name = "RANGE", value_parser = range, allow_negative_numbers = true)]
    syllables: Option<RangeInclusive<usize>>,
    /// Only words with these letters in a row, such as tt or gli. It may be repeated
    #[arg(long, value_name = "TEXT")]
    containing: Vec<String>,
    /// Leave out these words
    #[arg(long, value_name = "WORD,…", value_delimiter = ',')]
    exclude: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum VocabularyName {
    Basic,
    Common,
    Full,
}

impl From<VocabularyName> for Vocabulary {
    fn from(name: VocabularyName) -> Vocabulary {
        match name {
            VocabularyName::Basic => Vocabulary::Basic,
            VocabularyName::Common => Vocabulary::Common,
            VocabularyName::Full => Vocabulary::Full,
        }
    }
}

impl Filters {
    pub fn are_given(&self) -> bool {
        *self != Filters::default()
    }

    pub fn narrow<'a>(&self, mut answers: Answers<'a>) -> Answers<'a> {
        if let Some(vocabulary) = self.within {
            answers = answers.within(vocabulary.into());
        }
        if self.base_forms {
            answers = answers.base_forms();
        }
        if self.naming_words {
            answers = answers.naming_words();
        }
        if let Some(letters) = self.letters.clone() {
            answers = answers.letters(letters);
        }
        if let Some(syllables) = self.syllables.clone() {
            answers = answers.syllables(syllables);
        }
        if !self.exclude.is_empty() {
            answers = answers.excluding(&self.exclude);
        }
        self.containing.iter().fold(answers, |answers, piece| answers.containing(piece))
    }
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').or_else(|| text.split_once("..")).unwrap_or((text, text));
    match (bound(least, 0), bound(most, usize::MAX)) {
        (Some(least), Some(most)) if least <= most && text.contains(char::is_numeric) => Ok(least..=most),
        _ => Err("expected a number or a range from the least to the most: 5, 4-6, 8- or -4"),
    }
}

fn bound(text: &str, if_open: usize) -> Option<usize> {
    if text.is_empty() { Some(if_open) } else { text.trim().parse().ok() }
}
