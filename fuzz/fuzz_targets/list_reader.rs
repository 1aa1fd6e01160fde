//! Any file is an error or a list, and each word of a list is then known.

#![no_main]

use batamo::{Challenge, LexiconBuilder, ListReader, Refusal, Theme};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let theme = [None, Some(Theme::Cities), Some(Theme::Animals)][file.len() % 3];
    let reader = ListReader::new().theme(theme);
    let reader = if file.len().is_multiple_of(7) { reader.column(2) } else { reader };
    match reader.read_themes_from(file) {
        Ok(sheet) => sheet.notes().iter().for_each(|note| assert_plain(&note.to_string())),
        Err(error) => assert_plain(&error.to_string()),
    }
    let list = match reader.read_from(file) {
        Ok(list) => list,
        Err(error) => return assert_plain(&error.to_string()),
    };
    list.skipped().iter().for_each(|row| assert_plain(&row.to_string()));
    list.notes().iter().for_each(|note| assert_plain(&note.to_string()));
    let lexicon = LexiconBuilder::new().add(theme, &list).build().unwrap();
    let table = theme.map_or_else(Challenge::default, Challenge::from);
    for answer in lexicon.answers(&table) {
        assert!(lexicon.check(answer.word(), &table).is_ok(), "{answer:?}");
    }
    for word in list.words() {
        assert_plain(word);
        assert!(!matches!(lexicon.check(word, &table), Err(Refusal::Malformed { .. })), "{word:?}");
    }
});

fn assert_plain(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}
