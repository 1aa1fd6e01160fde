//! Seeded random files: none may panic, and what is read must be usable.

use batamo::{LexiconBuilder, ListReader, Theme};
use fastrand::Rng;

use crate::support::*;

#[rustfmt::skip]
const PIECES: [&str; 45] = [
    "\n", "\n", "\n", "\r\n", "\r", ",", ",", ";", "\t", "|", "\"", "\"\"", " ", "  ", " - ", ": ", "#", "//", "/", "(", ")",
    "'", "1", "2. ", "IV.", "•", "🐱", "---", "sep=", "parola", "Nome", "Totale", "tema", "word,level,familiarity,lemma\n", "basic",
    "gatto", "il ", " e ", "FORLI'", "Città", "İß", "Ã¬", "\u{300}", "\u{feff}", "\0",
];

/// Reads `bytes` with random options, and says whether they gave words.
fn is_read(bytes: &[u8], random: &mut Rng) -> bool {
    let theme = Theme::all().nth(random.usize(..6));
    let column = ["1", "2", "parola", "", "*"].get(random.usize(..12));
    let reader = column.into_iter().fold(ListReader::new().theme(theme), ListReader::column);
    if let Ok(sheet) = reader.read_themes_from(bytes) {
        assert!(sheet.themes().all(|(name, list)| !name.is_empty() && list.words().len() > 0), "{bytes:?}");
    }
    let list = match reader.read_from(bytes) {
        Ok(list) => list,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{bytes:?}");
            return false;
        }
    };
    assert!(list.skipped().iter().all(|row| !row.to_string().contains(char::is_control)), "{bytes:?}");
    assert!(list.notes().iter().all(|note| !note.to_string().contains(char::is_control)), "{bytes:?}");
    if random.usize(..20) == 0 {
        let lexicon = LexiconBuilder::new().add(theme, &list).build().unwrap();
        assert!(list.words().all(|word| lexicon.check(word, &table("")).is_ok()), "{list:?}");
    }
    true
}

#[test]
fn random_bytes_never_panic() {
    let mut random = Rng::with_seed(1);
    let bytes = |random: &mut Rng| (0..random.usize(..40)).map(|_| random.u8(..)).collect::<Vec<u8>>();
    let read = (0..3000).filter(|_| is_read(&bytes(&mut random), &mut random)).count();
    assert!(read > 0);
}

#[test]
fn random_pieces_of_lists_never_panic() {
    let mut random = Rng::with_seed(2);
    let text = |random: &mut Rng| (0..random.usize(..40)).map(|_| random.choice(PIECES).unwrap()).collect::<String>();
    let read = (0..5000).filter(|_| is_read(text(&mut random).as_bytes(), &mut random)).count();
    assert!(read > 1000, "{read}");
}

#[test]
fn damaged_sample_files_never_panic() {
    let mut random = Rng::with_seed(3);
    for name in ["excel-cp1252.csv", "notepad-utf16.txt", "title-and-comments.csv"] {
        let whole = std::fs::read(fixture("lists").join(name)).unwrap();
        let read = (1..=whole.len()).filter(|&length| {
            let mut bytes = whole[..length].to_vec();
            bytes[random.usize(..length)] = random.u8(..);
            is_read(&bytes, &mut random)
        });
        assert!(read.count() > 0);
    }
}
