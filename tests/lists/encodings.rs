//! The same three towns, however they were saved.

use batamo::WordList;

use crate::support::*;

#[test]
fn every_sample_file_holds_the_three_towns() {
    let files: Vec<_> = fixture("lists").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 5);
    for file in files {
        assert_eq!(cities_of(&WordList::read(&file).unwrap()), TOWNS, "{file:?}");
    }
}

fn encodings(text: &str) -> [Vec<u8>; 7] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        // For these letters Windows-1252 is Latin-1.
        text.chars().map(|character| u8::try_from(character).unwrap()).collect(),
    ]
}

#[test]
fn any_encoding_separator_line_end_and_heading_gives_the_same_words() {
    let bodies = [
        "1|Forlì|FC\n2|Cantù|CO\n3|Città di Castello|PG",
        "\"1\"|\"Forlì\"|\"FC\"\n||\n# nota\n2| \"Cantù\" |CO\n\n3| Città  di Castello |PG\n\n",
    ];
    let headings = ["", "N|Comune|Sigla\n", "Gita del 3 maggio||\n\nN|\"Nome del\ncomune\"|Sigla\n", "sep=|\n"];
    for text in headings.iter().flat_map(|heading| bodies.map(|body| format!("{heading}{body}"))) {
        for (separator, line_end) in [",", ";", "\t"].into_iter().flat_map(|s| ["\n", "\r\n", "\r"].map(|e| (s, e))) {
            let text = text.replace('|', separator).replace('\n', line_end);
            for (encoding, bytes) in encodings(&text).iter().enumerate() {
                let list = WordList::from_bytes(bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
                assert!(list.words().eq(["Forlì", "Cantù", "Città di Castello"]), "{encoding}, {text:?}: {list:?}");
            }
        }
    }
}

#[test]
fn joined_and_twice_encoded_files_are_mended() {
    for bytes in [
        b"Forl\xc3\xac\nCant\xf9\n\xef\xbb\xbfCitt\xc3\xa0 di Castello\n".as_slice(),
        "ForlÃ¬\nCantÃ¹\nCittÃ\u{a0} di Castello\n".as_bytes(),
        "Forli\u{300}\nCANTU’\ncitta' di castello\u{1a}".as_bytes(),
    ] {
        assert_eq!(cities_of(&WordList::from_bytes(bytes).unwrap()), TOWNS);
    }
}

#[test]
fn a_long_file_is_decoded_across_its_chunks() {
    for bytes in encodings(&"Cantù\r\n".repeat(30_000)) {
        let list = WordList::from_bytes(&bytes).unwrap();
        assert_eq!(list.words().filter(|word| *word == "Cantù").count(), 30_000);
        assert_eq!(skipped(&list), []);
    }
}
