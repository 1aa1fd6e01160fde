//! Saving and opening indexes, whole and damaged.

use batamo::{IndexError, Lexicon, LexiconBuilder, Order, Theme, WordList};

use crate::support::*;

/// It must open for good, so never build it again. It has filler words such as `bcdfg`, enough to get hot keys.
const VERSION_1: &[u8] = include_bytes!("../fixtures/index/version-1.idx");

fn animals(words: &[&str]) -> LexiconBuilder {
    let mut list = WordList::new();
    words.iter().for_each(|word| list.push(word).unwrap());
    LexiconBuilder::new().add(Some(Theme::Animals), &list)
}

fn error_code(index: &[u8]) -> &'static str {
    Lexicon::from_bytes(index).map_or_else(|error| error.code(), |_| "opened")
}

#[test]
fn a_version_1_index_still_opens_whole() {
    let lexicon = Lexicon::from_bytes(VERSION_1).unwrap();
    let verdict =
        |text, cards| lexicon.check(text, &table(cards)).map(|word| word.to_string()).map_err(|refusal| refusal.code());
    let answers =
        |cards, order| lexicon.answers(&table(cards)).order(order).map(|answer| answer.word()).collect::<Vec<_>>();
    assert_eq!(verdict("PERO'", ""), Ok("però".into()));
    assert_eq!(verdict("pero", "città"), Ok("Pero".into()));
    assert_eq!(verdict("cittadicastello", "città"), Ok("Città di Castello".into()));
    assert_eq!(verdict("niccolo", "nomi"), Ok("Niccolò".into()));
    assert_eq!(verdict("blu scuro", "colori"), Ok("blu scuro".into()));
    assert_eq!(verdict("dimmi", ""), Ok("dimmi".into()));
    assert_eq!(verdict("cretino", ""), Ok("cretino".into()));
    assert_eq!(verdict("merda", ""), Err("vulgar"));
    assert_eq!(verdict("zuzzurellone", ""), Ok("zuzzurellone".into()));
    assert_eq!(verdict("bcdfg", ""), Ok("bcdfg".into()));
    assert_eq!(lexicon.lemmas("gatti"), ["gatto"]);
    assert_eq!(answers("animali G", Order::Fastest), ["gru", "gatto", "gatti", "gnu"]);
    assert_eq!(answers("animali G", Order::Familiar), ["gatto", "gatti", "gru", "gnu"]);
    assert_eq!(answers("P R", Order::Fastest), ["però", "pero"]);
    assert_eq!([lexicon.count(&table("T T")), lexicon.count(&table("P R Z Z"))], [2, 3]);
    assert_eq!(lexicon.attribution(), "A test fixture.");
}

#[test]
fn the_same_words_in_any_order_give_the_same_bytes() {
    let bytes = |words: &[&str]| animals(words).into_bytes().unwrap();
    assert!(bytes(&["gru", "gatto", "orso polare"]) == bytes(&["orso polare", "gatto", "gru", "gatto"]));
}

/// Flips every bit of each byte that `is_tried` picks, given the bytes up to it.
fn assert_flips_are_errors(is_tried: impl Fn(&[u8]) -> bool) {
    let mut index = animals(&["gatto", "gru"]).into_bytes().unwrap();
    assert_eq!(error_code(&index), "opened");
    for at in 0..index.len() {
        for bit in (0..8).filter(|_| is_tried(&index[..=at])).collect::<Vec<_>>() {
            index[at] ^= 1 << bit;
            assert_ne!(error_code(&index), "opened", "bit {bit} of byte {at}");
            index[at] ^= 1 << bit;
        }
    }
}

#[test]
fn every_truncation_and_an_added_byte_are_errors() {
    assert!((0..VERSION_1.len()).all(|length| error_code(&VERSION_1[..length]) != "opened"));
    assert_eq!(error_code(&[VERSION_1, &[0]].concat()), "damaged");
}

#[test]
fn a_bit_flip_in_any_part_is_an_error() {
    // Most of a small index is empty tables, of which a sample will do here.
    let is_in_empty_table = |bytes: &[u8]| bytes.last_chunk::<8>().is_some_and(|run| *run == [run[0]; 8]);
    assert_flips_are_errors(|bytes| !is_in_empty_table(bytes) || bytes.len() % 101 == 0);
}

#[test]
#[ignore = "takes half a minute"]
fn every_bit_flip_is_an_error() {
    assert_flips_are_errors(|_| true);
}

#[test]
fn a_newer_format_an_oversized_index_and_another_file_each_say_so() {
    let with_field = |at: usize, value: u32| [&VERSION_1[..at], &value.to_le_bytes(), &VERSION_1[at + 4..]].concat();
    let newer = Lexicon::from_bytes(&with_field(8, 2)).unwrap_err();
    assert!(matches!(newer, IndexError::NewerVersion { found: 2, supported: 1, .. }));
    assert!(newer.to_string().contains("newer"));
    assert_eq!(error_code(&with_field(12, u32::MAX)), "too_large");
    assert_eq!(Lexicon::open(csv_path(None)).unwrap_err().code(), "not_an_index");
    assert!(Lexicon::open("missing.idx").unwrap_err().to_string().contains("missing.idx"));
}

#[test]
fn saving_replaces_the_file_whole_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("own.idx");
    animals(&["gatto"]).save(&file).unwrap();
    // A reader of the old file keeps it: the new one is not written over it.
    let old_name = folder.path().join("old.idx");
    std::fs::hard_link(&file, &old_name).unwrap();
    animals(&["gru"]).save(&file).unwrap();
    let best = |path| Lexicon::open(path).unwrap().solve(&table("animali G")).unwrap().to_string();
    assert_eq!([best(&old_name), best(&file)], ["gatto", "gru"]);
    assert!(animals(&["gru"]).save(folder.path()).is_err());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
