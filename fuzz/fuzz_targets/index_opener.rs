//! A changed index is an error. With its checksum forged it may open, and then only a changed FST may panic.

#![no_main]

use std::ops::Range;
use std::sync::LazyLock;

use batamo::{Challenge, Lexicon, LexiconBuilder, Order, Theme, WordList};

const HEADER_BYTES: usize = 20;
const SECTIONS_PER_DICTIONARY: usize = 12;

static INDEX: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let add =
        |builder: LexiconBuilder, theme, words: [&str; 3]| builder.add(theme, &WordList::from_words(words).unwrap());
    let builder = add(LexiconBuilder::new(), None, ["però", "pero", "tazza"]);
    add(builder, Some(Theme::Animals), ["gatto", "gru", "orso polare"]).into_bytes().unwrap()
});

/// Each section, with the four bytes of its length.
static SECTIONS: LazyLock<Vec<Range<usize>>> = LazyLock::new(|| {
    let section = |at: usize| Some(at..at + 4 + u32::from_le_bytes(*INDEX[at..].first_chunk()?) as usize);
    std::iter::successors(section(HEADER_BYTES), |last| section(last.end)).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Lexicon::from_bytes(data);
    let _ = Lexicon::from_bytes(&sealed([&INDEX[..HEADER_BYTES], data].concat()));

    // The data is also a list of edits: a section, an offset in it, and a byte.
    let mut index = INDEX.clone();
    let mut fsts_are_whole = true;
    for &[section, low, high, byte] in data.as_chunks().0 {
        let section = usize::from(section) % SECTIONS.len();
        let offset = usize::from(u16::from_le_bytes([low, high])) % SECTIONS[section].len();
        fsts_are_whole &= offset >= 4 && section % SECTIONS_PER_DICTIONARY != 1;
        index[SECTIONS[section].start + offset] = byte;
    }
    assert_eq!(Lexicon::from_bytes(&index).is_ok(), index == *INDEX);
    if let Ok(lexicon) = Lexicon::from_bytes(&sealed(index))
        && fsts_are_whole
    {
        query(&lexicon);
    }
});

fn sealed(mut index: Vec<u8>) -> Vec<u8> {
    let fields = [index.len() as u32, crc32fast::hash(&index[HEADER_BYTES..])].map(u32::to_le_bytes);
    index[12..HEADER_BYTES].copy_from_slice(fields.as_flattened());
    index
}

fn query(lexicon: &Lexicon) {
    for cards in ["", "P R", "A Z Z T", "animali G"] {
        let table: Challenge = cards.parse().unwrap();
        for text in ["pero'", "il gatto", "orsopolare", "taza"] {
            let _ = (lexicon.check(text, &table), lexicon.suggest(text, &table), lexicon.lemmas(text));
        }
        let _ = (lexicon.solve(&table), lexicon.count(&table));
        for order in [Order::Fastest, Order::Familiar] {
            lexicon.answers(&table).order(order).excluding(["gru"]).for_each(drop);
        }
    }
}
