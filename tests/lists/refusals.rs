//! Files that are not word lists.

use batamo::WordList;

use crate::support::*;

#[cfg(not(feature = "workbooks"))]
#[test]
fn a_workbook_is_to_be_saved_as_csv_whatever_its_name() {
    for name in ["towns.xlsx", "towns.xls", "towns.ods"] {
        let path = fixture("workbooks").join(name);
        let message = WordList::read(&path).unwrap_err().to_string();
        assert!(message.contains(name) && message.contains("save it as CSV"), "{message}");
        assert_eq!(WordList::from_bytes(&std::fs::read(path).unwrap()).unwrap_err().code(), "workbook");
    }
}

#[test]
fn other_formats_are_named() {
    for (text, format) in [
        ("%PDF-1.7\ngatto\n", "PDF"),
        ("{\\rtf1\\ansi gatto}", "RTF"),
        ("<!DOCTYPE html>\n<p>gatto", "web page"),
        ("[\n  \"gatto\",\n  \"cane\"\n]", "JSON"),
        ("PK\u{3}\u{4}word/document.xml", "word processor"),
    ] {
        let error = error(None, text);
        assert!(error.code() == "not_text" && error.to_string().contains(format), "{error}");
    }
    assert!(WordList::read(fixture("index/version-1.idx")).unwrap_err().to_string().contains("a Batamo index"));
}

#[test]
fn a_list_with_no_words_is_an_error() {
    for text in ["", "\u{feff}", "\n\n", "# niente\n", "parola\n", "parola;voto\n;;\n", "1\n2\n3\n"] {
        assert_eq!(error(None, text).code(), "empty", "{text:?}");
    }
}

#[test]
fn a_missing_file_and_a_bad_word_are_named() {
    let error = WordList::read("no-such-list.txt").unwrap_err();
    assert!(error.code() == "io" && error.to_string().starts_with("no-such-list.txt: "), "{error}");
    let error = WordList::from_words(["gatto", "R2D2"]).unwrap_err();
    assert!(error.code() == "bad_word" && error.to_string().contains("R2D2"), "{error}");
}
