//! A changed index is an error. With its checksum forged it may open, and then only a changed FST may panic.

#![no_main]

use std::ops::Range;
use std::sync::LazyLock;

use batamo::{Challenge, Lexicon, LexiconBuilder, NamedTheme, Order, Theme, ThemeDefinition, WordList};

const HEADER_BYTES: usize = 20;
/// A section opens with its tag and its length.
const SECTION_HEAD_BYTES: usize = 8;

static INDEX: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let add =
        |builder: LexiconBuilder, theme, words: [&str; 3]| builder.add(theme, &WordList::from_words(words).unwrap());
    let builder = add(LexiconBuilder::new(), None, ["però", "pero", "tazza"]);
    let theme = ThemeDefinition::new(NamedTheme::new("cose").unwrap()).singular("una cosa");
    let builder = builder.add_theme(&theme, &WordList::from_words(["tazza", "ferro da Stiro"]).unwrap());
    add(builder, Some(Theme::Animals), ["gatto", "gru", "orso polare"]).into_bytes().unwrap()
});

/// Each section, with its tag and its length.
static SECTIONS: LazyLock<Vec<Range<usize>>> = LazyLock::new(|| {
    let section = |at: usize| {
        Some(at..at + SECTION_HEAD_BYTES + u32::from_le_bytes(*INDEX.get(at + 4..)?.first_chunk()?) as usize)
    };
    std::iter::successors(section(HEADER_BYTES), |last| section(last.end)).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Lexicon::from_bytes(data);
    for version in [1, 2] {
        let _ = Lexicon::from_bytes(&sealed([&INDEX[..8], &[version], &INDEX[9..HEADER_BYTES], data].concat()));
    }

    // The data is also a list of edits: a section, an offset in it, and a byte.
    let mut index = INDEX.clone();
    let mut fsts_are_whole = true;
    for &[section, low, high, byte] in data.as_chunks().0 {
        let section = usize::from(section) % SECTIONS.len();
        let offset = usize::from(u16::from_le_bytes([low, high])) % SECTIONS[section].len();
        fsts_are_whole &= offset >= SECTION_HEAD_BYTES && !INDEX[SECTIONS[section].clone()].starts_with(b"KEYS");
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
    for cards in ["", "P R", "A Z Z T", "animali G", "theme:cose T"] {
        let table: Challenge = cards.parse().unwrap();
        for text in ["pero'", "il gatto", "orsopolare", "taza", "ferrodastiro"] {
            let _ = (lexicon.check(text, &table), lexicon.suggest(text, &table), lexicon.lemmas(text));
        }
        let _ = (lexicon.solve(&table), lexicon.count(&table));
        for order in [Order::Fastest, Order::Familiar] {
            lexicon.answers(&table).order(order).excluding(["gru"]).for_each(drop);
        }
    }
}
