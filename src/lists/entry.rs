//! One word of a list.

use crate::Malformed;
use crate::italian::MAX_SPELLING_BYTES;
use crate::italian::{Folded, tidied};
use crate::level::{Agreement, Level, WordClass};

/// About that of an everyday word, on the scale of 30 times the Zipf frequency.
const OWN_WORD_FAMILIARITY: u8 = 135;
/// An index stores a word's lemmas, with two bytes each, after a one-byte length.
const MAX_LEMMA_BYTES: usize = 255;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) key: Box<[u8]>,
    pub(crate) spelling: Box<str>,
    pub(crate) level: Level,
    pub(crate) familiarity: u8,
    /// In lower case, separated by `|`. Empty when the word is only its own lemma.
    pub(crate) lemmas: Box<str>,
    pub(crate) class: WordClass,
    pub(crate) agreement: Agreement,
    /// Whether the spelling is a dictionary's, and not as somebody happened to type it.
    pub(crate) is_exact: bool,
}

impl Entry {
    /// An own word.
    pub(super) fn typed(text: &str) -> Result<Entry, Malformed> {
        let key = Folded::new(text)?.key().into();
        let spelling = tidied(text).into_boxed_str();
        if spelling.len() > MAX_SPELLING_BYTES {
            return Err(Malformed::TooLong);
        }
        let (level, familiarity) = (Level::Basic, OWN_WORD_FAMILIARITY);
        let (class, agreement) = (WordClass::Unknown, Agreement::ANY);
        Ok(Entry { key, spelling, level, familiarity, lemmas: Box::default(), class, agreement, is_exact: false })
    }

    /// A row of a dictionary. `lemmas` are separated by `|`.
    pub(crate) fn exact(word: &str, level: Level, familiarity: u8, lemmas: &str) -> Result<Entry, Malformed> {
        let lemmas: Result<Vec<String>, Malformed> = lemmas
            .split_terminator('|')
            .map(|lemma| Ok(Entry::typed(&lemma.to_lowercase())?.spelling.into()))
            .collect();
        let lemmas = lemmas?;
        if lemmas.iter().map(|lemma| 2 + lemma.len()).sum::<usize>() > MAX_LEMMA_BYTES {
            return Err(Malformed::TooLong);
        }
        let entry = Entry::typed(word)?;
        let is_only_its_own = matches!(&lemmas[..], [lemma] if *lemma == entry.spelling.to_lowercase());
        let lemmas = if is_only_its_own { Box::default() } else { lemmas.join("|").into() };
        Ok(Entry { level, familiarity, lemmas, is_exact: true, ..entry })
    }

    pub(crate) fn lemmas(&self) -> impl Iterator<Item = &str> {
        self.lemmas.split_terminator('|')
    }

    /// Whether a dictionary would list the word under this form.
    pub(crate) fn is_base_form(&self) -> bool {
        self.lemmas.is_empty() || self.lemmas().any(|lemma| lemma == self.spelling.to_lowercase())
    }

    /// The word that *il gatto* stands for. A name keeps its article: *La Spezia*.
    ///
    /// `is_name` is `None` where the list does not tell, and then the capitals do.
    pub(crate) fn without_article(self, is_name: Option<bool>) -> Entry {
        let bare = || {
            let (_, rest) = self.spelling.split_once([' ', '\'']).filter(|_| !self.is_exact)?;
            let is_name = is_name.unwrap_or_else(|| self.has_inner_capital());
            let letters = Folded::new(&self.spelling).ok()?.without_article().filter(|_| !is_name)?;
            Entry::typed(rest).ok().filter(|bare| *bare.key == *letters.key())
        };
        bare().unwrap_or(self)
    }

    fn has_inner_capital(&self) -> bool {
        self.spelling.contains(char::is_lowercase) && self.spelling.chars().skip(1).any(char::is_uppercase)
    }

    /// Takes a better spelling, unless a rare change of case made it longer than fits or another word.
    pub(crate) fn respell(&mut self, spelling: &str) {
        let is_same_word = || Folded::new(spelling).is_ok_and(|folded| *folded.key() == *self.key);
        if *self.spelling != *spelling && spelling.len() <= MAX_SPELLING_BYTES && is_same_word() {
            self.spelling = spelling.into();
        }
    }
}
