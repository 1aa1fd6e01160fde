//! Saving and opening indexes, whole and damaged.

use batamo::{Challenge, IndexError, Language, Lexicon, LexiconBuilder, Order, Theme, Vocabulary, WordList};

use crate::support::*;

/// It must open for good, so never build it again. It has filler words such as `bcdfg`, enough to get hot keys.
const VERSION_1: &[u8] = include_bytes!("../fixtures/index/version-1.idx");
/// The same for version 2.
const VERSION_2: &[u8] = include_bytes!("../fixtures/index/version-2.idx");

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
    assert_eq!(lexicon.fingerprint(), format!("{:08x}", crc32fast::hash(&VERSION_1[20..])));
    assert!(lexicon.check("pero", &table("")).unwrap().themes().iter().eq([Theme::Cities]));
    assert!(lexicon.check("però", &table("")).unwrap().themes().is_empty());
    assert!(
        lexicon.answers(&table("animali G")).naming_words().map(|answer| answer.word()).eq(["gru", "gatto", "gnu"])
    );
}

#[test]
fn own_words_lie_over_a_version_1_index() {
    let list = WordList::from_words(["pero"]).unwrap();
    let lexicon = Lexicon::from_bytes(VERSION_1).unwrap().with_words(Some(Theme::Animals), &list).unwrap();
    assert!(lexicon.check("pero", &table("")).unwrap().themes().iter().eq([Theme::Animals, Theme::Cities]));
    assert_eq!(lexicon.solve(&table("animali P")).unwrap().word(), "pero");
}

#[test]
fn a_version_2_index_still_opens_whole() {
    let lexicon = Lexicon::from_bytes(VERSION_2).unwrap();
    let table = |cards| Challenge::new(lexicon.cards(cards).unwrap()).unwrap();
    let verdict = |text, cards| match lexicon.check(text, &table(cards)) {
        Ok(word) => word.to_string(),
        Err(refusal) => refusal.message(Language::Italian),
    };
    assert_eq!(verdict("cittadicastello", "città"), "Città di Castello");
    assert_eq!(verdict("rossa scura", "colori"), "rossa scura");
    assert_eq!(
        verdict("rossa scuro", "colori"),
        "Le parole non concordano: controlla maschile e femminile, singolare e plurale."
    );
    assert_eq!(verdict("merda", ""), "Le parolacce non valgono.");
    assert_eq!(verdict("violini", "strumenti"), "violini");
    assert_eq!(verdict("gatto", "strumenti"), "Qui serve uno strumento, non un animale.");
    assert_eq!(verdict("po", "fiumi"), "Po");
    assert_eq!(lexicon.check("violini", &table("")).unwrap().vocabulary(), Some(Vocabulary::Common));
    assert_eq!(lexicon.lemmas("pesci disco"), ["pesce disco"]);
    assert!(lexicon.answers(&table("A D")).map(|answer| answer.word()).eq(["dado", "bada"]));
    assert!(lexicon.answers(&table("A D")).naming_words().map(|answer| answer.word()).eq(["dado"]));
    assert_eq!((lexicon.attribution(), lexicon.fingerprint().as_str()), ("A test fixture.", "9039bf541c02b3c8"));
}

#[test]
fn a_section_with_an_unknown_tag_is_passed_over() {
    let mut index = [VERSION_2, b"NEWS", &3u32.to_le_bytes(), b"abc"].concat();
    let fields = [index.len() as u32, crc32fast::hash(&index[20..])].map(u32::to_le_bytes);
    index[12..20].copy_from_slice(fields.as_flattened());
    let [plain, extended] = [VERSION_2, &index].map(|index| Lexicon::from_bytes(index).unwrap());
    assert_eq!(plain.fingerprint(), extended.fingerprint());
    assert!(plain.answers(&table("")).eq(extended.answers(&table(""))));
}

#[test]
fn the_fingerprint_follows_the_words_and_not_the_bytes() {
    let fingerprint = |builder: LexiconBuilder| builder.build().unwrap().fingerprint();
    assert_eq!(fingerprint(animals(&["gatto", "gru"]).credit("Thanks.")), fingerprint(animals(&["gru", "gatto"])));
    assert_ne!(fingerprint(animals(&["gatto"])), fingerprint(animals(&["gatta"])));
    let gru = WordList::from_words(["gru"]).unwrap();
    let laid_over = animals(&["gatto"]).build().unwrap().with_words(Some(Theme::Animals), &gru).unwrap();
    assert_eq!(laid_over.fingerprint(), fingerprint(animals(&["gatto", "gru"])));
    assert_eq!(laid_over.without_words(None, &gru).unwrap().fingerprint(), fingerprint(animals(&["gatto"])));
}

#[test]
fn the_same_words_in_any_order_give_the_same_bytes() {
    let bytes = |words: &[&str]| animals(words).into_bytes().unwrap();
    assert!(bytes(&["gru", "gatto", "orso polare"]) == bytes(&["orso polare", "gatto", "gru", "gatto"]));
}

#[test]
fn every_truncation_and_an_added_byte_are_errors() {
    for index in [VERSION_1, VERSION_2] {
        assert!((0..index.len()).all(|length| error_code(&index[..length]) != "opened"));
        assert_eq!(error_code(&[index, &[0]].concat()), "damaged");
    }
}

#[test]
fn every_bit_flip_is_an_error() {
    let mut index = VERSION_2.to_vec();
    for (at, bit) in (0..index.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        index[at] ^= 1 << bit;
        assert_ne!(error_code(&index), "opened", "bit {bit} of byte {at}");
        index[at] ^= 1 << bit;
    }
}

#[test]
fn a_newer_format_an_oversized_index_and_another_file_each_say_so() {
    let with_field = |at: usize, value: u32| [&VERSION_1[..at], &value.to_le_bytes(), &VERSION_1[at + 4..]].concat();
    let newer = Lexicon::from_bytes(&with_field(8, 3)).unwrap_err();
    assert!(matches!(newer, IndexError::NewerVersion { found: 3, supported: 2, .. }));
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
