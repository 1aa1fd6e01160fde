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

#[test]
fn a_code_page_is_known_by_its_italian_and_named() {
    let cases: [(&[u8], &str, &str); 12] = [
        (b"caff\x8a\r\npap\x85\r\nperch\x82\r\nper\x95\r\nluned\x8d\r\n", "caffè|papà|perché|però|lunedì", "DOS 850"),
        (b"gatto\npap\x85\n", "gatto|papà", "DOS 850"),
        (b"gatto\npi\x97\n", "gatto|più", "DOS 850"),
        (b"FORL\xde\nCANT\xeb\nCITT\xb7\n", "FORLÌ|CANTÙ|CITTÀ", "DOS 850"),
        (
            b"citt\x88\rperch\x8e\rcaff\x8f\rluned\x93\rper\x98\rpi\x9d\r",
            "città|perché|caffè|lunedì|però|più",
            "Mac Roman",
        ),
        (b"Forl\x93\rL\xd5Aquila\r", "Forlì|L'Aquila", "Mac Roman"),
        (b"\xa5 gatto\r\xa5 cane\r", "gatto|cane", "Mac Roman"),
        (b"caff\xe8\nperch\xe9\n", "caffè|perché", "Windows-1252"),
        (b"CAFF\xc8\nCITT\xe0\n", "CAFFÈ|CITTà", "Windows-1252"),
        (b"\x95 gatto\x85\n\x95 \x93cane\x94\n", "gatto|cane", "Windows-1252"),
        (b"L\x92Aquila\nS\xfcdtirol\n", "L'Aquila|Südtirol", "Windows-1252"),
        (b"No\xe8\nJos\xe9\n", "Noè|José", "Windows-1252"),
    ];
    for (bytes, expected, encoding) in cases {
        let list = WordList::from_bytes(bytes).unwrap();
        assert_eq!((words(&list).as_str(), notes(&list)), (expected, vec!["encoding"]));
        assert!(list.notes()[0].to_string().contains(encoding), "{list:?}");
    }
    assert!(read(None, "caffè\n").notes().is_empty());
}

#[test]
fn a_question_mark_is_a_lost_accent_only_where_no_accent_is_left() {
    let list = read(None, "Niccol?\nAnna\nM?ller\n");
    assert_eq!((words(&list).as_str(), skipped(&list)), ("Anna", vec![(1, "lost_accent"), (3, "lost_accent")]));
    assert_eq!(skipped(&read(None, "caffè\npap\u{fffd}\n")), [(2, "lost_accent")]);
    assert_words(None, &[("chi?\nperché?\n", "chi|perché")]);
}

#[test]
fn an_emoji_cut_by_the_end_of_a_chunk_stays_whole() {
    let text = format!("#{}\n🐱 gatto\n", "a".repeat((32 << 10) - 3));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(words(&WordList::from_bytes(&bytes).unwrap()), "gatto");
}
