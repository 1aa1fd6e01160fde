//! A word list and its entries.

use std::fmt;

use super::error::{ListError, ListErrorKind};
use super::report::{ListNote, SkippedRow, excerpt};
use crate::Malformed;
use crate::italian::{Folded, MAX_SPELLING_BYTES, tidied};
use crate::level::{Agreement, Level, WordClass};

/// Words to build a lexicon from, or to lay over one.
///
/// ```
/// use batamo::WordList;
///
/// let typed = WordList::from_words(["Forlì", "Cantù"])?;
/// let saved = WordList::from_bytes(b"Codice;Comune\r\n1;Forl\xec\r\n2;Cant\xf9\r\n")?;
/// assert!(typed.words().eq(saved.words()));
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(super) entries: PackedEntries,
    pub(super) skipped: Vec<SkippedRow>,
    pub(super) notes: Vec<ListNote>,
    /// The comment that opens a graded list.
    pub(super) credit: String,
}

impl WordList {
    /// An empty list.
    pub fn new() -> WordList {
        WordList::default()
    }

    /// A list of these words, each as a person would type it.
    ///
    /// # Errors
    /// One of the texts cannot be a word.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<WordList, ListError> {
        let mut list = WordList::new();
        for word in words {
            list.push(word.as_ref()).map_err(|problem| {
                ListError::new(ListErrorKind::BadWord { text: excerpt(word.as_ref()), problem }, None)
            })?;
        }
        Ok(list)
    }

    /// Adds a word, as a person would type it.
    ///
    /// # Errors
    /// The text cannot be a word.
    pub fn push(&mut self, word: &str) -> Result<(), Malformed> {
        self.entries.push(Entry::typed(word)?);
        Ok(())
    }

    /// The words as the list has them, in its order. A lexicon merges duplicates and mends capitals.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.spellings()
    }

    /// The rows of the file that gave no word, in its order.
    pub fn skipped(&self) -> &[SkippedRow] {
        &self.skipped
    }

    /// What the reader assumed about the file, one note of each kind at most.
    pub fn notes(&self) -> &[ListNote] {
        &self.notes
    }

    pub(crate) fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.entries.iter()
    }

    pub(crate) fn credit(&self) -> &str {
        &self.credit
    }
}

/// About that of an everyday word, on the scale of 30 times the Zipf frequency.
const OWN_WORD_FAMILIARITY: u8 = 135;
/// An index stores a word's lemmas, with two bytes each, after a one-byte length.
const MAX_LEMMA_BYTES: usize = 255;

/// One word of a list.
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
    /// What the word is, in one line. Empty if the list does not say.
    pub(crate) gloss: Box<str>,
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
        let (lemmas, gloss) = (Box::default(), Box::default());
        Ok(Entry { key, spelling, level, familiarity, lemmas, class, agreement, gloss, is_exact: false })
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
            let has_inner_capital = self.spelling.chars().skip(1).any(char::is_uppercase);
            let is_name = is_name.unwrap_or(has_inner_capital && self.spelling.contains(char::is_lowercase));
            let letters = Folded::new(&self.spelling).ok()?.without_article().filter(|_| !is_name)?;
            Entry::typed(rest).ok().filter(|bare| *bare.key == *letters.key())
        };
        bare().unwrap_or(self)
    }

    /// Takes a better spelling, unless a rare change of case made it longer than fits or another word.
    pub(crate) fn respell(&mut self, spelling: &str) {
        let is_same_word = || Folded::new(spelling).is_ok_and(|folded| *folded.key() == *self.key);
        if *self.spelling != *spelling && spelling.len() <= MAX_SPELLING_BYTES && is_same_word() {
            self.spelling = spelling.into();
        }
    }
}

/// The entries of a list, packed into one text, so that millions of them need no allocation each.
#[derive(Clone, Default)]
pub(super) struct PackedEntries {
    /// Each entry's spelling, key, lemmas and gloss, end to end.
    text: String,
    records: Vec<Record>,
}

/// The lengths of an entry's four texts, and what else it says.
#[derive(Clone)]
struct Record {
    lengths: [u16; 4],
    level: Level,
    familiarity: u8,
    class: WordClass,
    agreement: Agreement,
    is_exact: bool,
}

impl PackedEntries {
    pub(super) fn push(&mut self, entry: Entry) {
        let Entry { key, spelling, level, familiarity, lemmas, class, agreement, gloss, is_exact } = entry;
        let key = str::from_utf8(&key).expect("a key is ASCII");
        let texts = [&*spelling, key, &lemmas, &gloss];
        self.text.extend(texts);
        let lengths = texts.map(|text| u16::try_from(text.len()).expect("an entry's texts are short"));
        self.records.push(Record { lengths, level, familiarity, class, agreement, is_exact });
    }

    pub(super) fn spellings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.unpacked().map(|(_, [spelling, ..])| spelling)
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.unpacked().map(|(record, [spelling, key, lemmas, gloss])| Entry {
            key: key.as_bytes().into(),
            spelling: spelling.into(),
            lemmas: lemmas.into(),
            gloss: gloss.into(),
            level: record.level,
            familiarity: record.familiarity,
            class: record.class,
            agreement: record.agreement,
            is_exact: record.is_exact,
        })
    }

    fn unpacked(&self) -> impl ExactSizeIterator<Item = (&Record, [&str; 4])> {
        let mut rest = self.text.as_str();
        self.records.iter().map(move |record| {
            let texts = record.lengths.map(|length| {
                let text;
                (text, rest) = rest.split_at(length.into());
                text
            });
            (record, texts)
        })
    }
}

impl fmt::Debug for PackedEntries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.spellings()).finish()
    }
}
