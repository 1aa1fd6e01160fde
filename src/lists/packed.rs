//! The entries of a list, packed into one text, so that millions of them need no allocation each.

use std::fmt;

use super::Entry;
use crate::level::{Agreement, Level, WordClass};

#[derive(Clone, Default)]
pub(super) struct PackedEntries {
    /// Each entry's spelling, key and lemmas, end to end.
    text: String,
    records: Vec<Record>,
}

/// The lengths of an entry's three texts, and what else it says.
#[derive(Clone)]
struct Record {
    spelling_bytes: u8,
    key_bytes: u8,
    lemma_bytes: u8,
    level: Level,
    familiarity: u8,
    class: WordClass,
    agreement: Agreement,
    is_exact: bool,
}

impl PackedEntries {
    pub(super) fn push(&mut self, entry: Entry) {
        let Entry { key, spelling, level, familiarity, lemmas, class, agreement, is_exact } = entry;
        let spelling_bytes = self.append(&spelling);
        let key_bytes = self.append(str::from_utf8(&key).expect("a key is ASCII"));
        let lemma_bytes = self.append(&lemmas);
        self.records.push(Record {
            spelling_bytes,
            key_bytes,
            lemma_bytes,
            level,
            familiarity,
            class,
            agreement,
            is_exact,
        });
    }

    fn append(&mut self, text: &str) -> u8 {
        self.text.push_str(text);
        u8::try_from(text.len()).expect("an entry's texts have 255 bytes at most")
    }

    pub(super) fn spellings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.unpacked().map(|(_, [spelling, ..])| spelling)
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.unpacked().map(|(record, [spelling, key, lemmas])| Entry {
            key: key.as_bytes().into(),
            spelling: spelling.into(),
            lemmas: lemmas.into(),
            level: record.level,
            familiarity: record.familiarity,
            class: record.class,
            agreement: record.agreement,
            is_exact: record.is_exact,
        })
    }

    fn unpacked(&self) -> impl ExactSizeIterator<Item = (&Record, [&str; 3])> {
        let mut rest = self.text.as_str();
        self.records.iter().map(move |record| {
            let texts = [record.spelling_bytes, record.key_bytes, record.lemma_bytes].map(|length| {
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
