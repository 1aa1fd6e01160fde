//! Turns the bytes of a list into text with `\n` line ends, and stops as soon as they pass a limit.
//!
//! No crate reads all these encodings in one call. `encoding_rs` lacks DOS 850, and would put its Asian tables in the
//! WebAssembly build.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::{BufReader, Read};

use encoding_index_singlebyte::macintosh;
use yore::code_pages::{CP850, CP1252};

use super::error::{ListErrorKind, MAX_LINE_BYTES, MAX_LIST_BYTES, MAX_ROWS, Outcome, check_bytes, expect_text};
use super::report::{Assumption, Notes};
use super::rows::SEPARATORS;

/// A file's format and its encoding are judged on this many bytes.
pub(super) const SAMPLE_BYTES: usize = 64 << 10;

type ByteOrder = fn([u8; 2]) -> u16;
type Decoder = fn(&[u8]) -> Cow<'_, str>;
/// The encodings of one byte to a character, the commonest first.
const CODE_PAGES: [(&str, Decoder); 3] = [
    ("Windows-1252", |bytes| CP1252.decode(bytes)),
    ("DOS 850", |bytes| CP850.decode(bytes)),
    ("Mac Roman", |bytes| bytes.iter().map(|&byte| from_mac_roman(byte)).collect()),
];

/// The text of a file that opens with `start`. An encoding that had to be guessed goes into `notes`.
pub(super) fn read(start: &[u8], rest: impl Read, notes: &mut Notes) -> Outcome<String> {
    let utf16 = utf16_of(start);
    expect_text(&utf16.map_or_else(|| start.to_vec(), |order| from_utf16(start.iter().copied(), order).collect()))?;
    let mut source = start.chain(rest).take(MAX_LIST_BYTES + 1);
    let mut failure = None;
    let stream = BufReader::new(&mut source).bytes().map_while(|byte| byte.map_err(|error| failure = Some(error)).ok());
    let mut bytes = match utf16 {
        None => lines_of(stream)?,
        Some(order) => lines_of(from_utf16(stream, order))?,
    };
    failure.map_or(Ok(()), |error| Err(ListErrorKind::io(error)))?;
    check_bytes(MAX_LIST_BYTES + 1 - source.limit())?;
    // The end-of-file mark of DOS.
    bytes.pop_if(|last| *last == 0x1a);
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| in_code_page(error.as_bytes(), notes));
    if text.contains('Ã') {
        text = text.split_inclusive('\n').map(without_double_encoding).collect();
    }
    for (mark, meaning) in [("\u{feff}", ""), ("\u{2028}", "\n"), ("\u{2029}", "\n"), ("\u{85}", "\n")] {
        if text.contains(mark) {
            text = text.replace(mark, meaning);
        }
    }
    Ok(text)
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
fn utf16_of(start: &[u8]) -> Option<ByteOrder> {
    [u16::from_le_bytes, u16::from_be_bytes].into_iter().find(|order| {
        let mut units = start.as_chunks().0.iter().map(|&unit| order(unit)).peekable();
        units.peek() == Some(&0xfeff) || units.filter(|unit| (1..=0xff).contains(unit)).count() * 4 > start.len()
    })
}

/// The same text in UTF-8.
fn from_utf16(mut bytes: impl Iterator<Item = u8>, order: ByteOrder) -> impl Iterator<Item = u8> {
    let units = std::iter::from_fn(move || {
        let first = bytes.next()?;
        Some(bytes.next().map_or(char::REPLACEMENT_CHARACTER as u16, |second| order([first, second])))
    });
    char::decode_utf16(units).flat_map(|character| {
        let mut utf8 = [0; 4];
        let length = character.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut utf8).len();
        utf8.into_iter().take(length)
    })
}

fn from_mac_roman(byte: u8) -> char {
    let code = if byte.is_ascii() { byte.into() } else { macintosh::forward(byte) };
    char::from_u32(code.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn lines_of(source: impl Iterator<Item = u8>) -> Outcome<Vec<u8>> {
    let (mut bytes, mut ended, mut line_start, mut previous) = (Vec::new(), 0, 0, 0);
    for byte in source {
        match (std::mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            _ if ended == MAX_ROWS => return Err(ListErrorKind::TooManyRows { limit: MAX_ROWS }),
            // Word processors end lines with a vertical tab or a form feed too.
            (_, b'\n'..=b'\r') => {
                bytes.push(b'\n');
                (ended, line_start) = (ended + 1, bytes.len());
            }
            _ if bytes.len() - line_start < MAX_LINE_BYTES => bytes.push(byte),
            _ => return Err(ListErrorKind::LineTooLong { line: ended + 1, limit: MAX_LINE_BYTES }),
        }
    }
    Ok(bytes)
}

/// A spreadsheet that opens UTF-8 as Windows-1252 saves *Forlì* as `ForlÃ¬`.
fn without_double_encoding(line: &str) -> Cow<'_, str> {
    let bytes = CP1252.encode(line.trim_start_matches('\u{feff}')).ok();
    bytes.and_then(|bytes| String::from_utf8(bytes.into()).ok()).map_or(line.into(), Cow::Owned)
}

/// Decodes the lines that are not UTF-8, since files that were joined or appended to have both kinds.
///
/// Nothing names their code page, so it is the one that puts the most characters where Italian has them. The byte that
/// ends `pap\x85` is *à* in DOS 850, and an ellipsis after a consonant in Windows-1252.
fn in_code_page(bytes: &[u8], notes: &mut Notes) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line));
    let others = lines.clone().filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = others.flatten().copied().take(SAMPLE_BYTES).collect();
    let best = CODE_PAGES.into_iter().min_by_key(|(_, decode)| Reverse(points(&decode(&sample))));
    let (name, decode) = best.unwrap_or(CODE_PAGES[0]);
    let decoded = (1..).zip(lines).map(|(number, line)| {
        str::from_utf8(line).map(Cow::Borrowed).unwrap_or_else(|_| {
            let line = decode(line);
            let example = line.split(SEPARATORS).find(|cell| !cell.is_ascii()).unwrap_or(&line);
            notes.assume_of(Assumption::Encoding(name), number, example);
            line
        })
    });
    decoded.collect()
}

/// How well a character fits between its neighbours.
#[derive(Clone, Copy)]
enum Placement {
    Wrong = 0,
    Possible = 1,
    Usual = 2,
    Italian = 3,
}

fn points(text: &str) -> usize {
    let padded: Vec<char> = format!("  {text} ").chars().collect();
    let beyond_ascii = padded.windows(4).filter(|window| !window[2].is_ascii());
    beyond_ascii.map(|window| placement([window[0], window[1]], window[2], window[3]) as usize).sum()
}

fn placement([earlier, before]: [char; 2], character: char, after: char) -> Placement {
    let (opens_word, ends_word) = (!before.is_alphabetic(), !after.is_alphabetic());
    if !character.is_alphabetic() || "ªºµƒˆ".contains(character) {
        return match character {
            '’' if !opens_word => Placement::Italian,
            '…' | '”' | '»' | '–' | '—' | '\u{a0}' if crate::italian::is_vowel(before.to_ascii_lowercase()) => {
                Placement::Usual
            }
            '•' | '·' | '§' | '–' | '—' | '“' | '‘' | '«' | '°' | 'ª' | 'º' | '€' | '\u{a0}' if opens_word => {
                Placement::Usual
            }
            _ => Placement::Wrong,
        };
    }
    let is_in_capitals = earlier.is_uppercase() && before.is_uppercase();
    let is_wrong_case = if character.is_uppercase() { before.is_lowercase() } else { is_in_capitals };
    let is_final_accent = ends_word && "àèéìòùÀÈÉÌÒÙ".contains(character);
    match character {
        'è' | 'È' if opens_word && ends_word => Placement::Usual,
        _ if opens_word && ends_word => Placement::Wrong,
        // An Italian keyboard has no accented capitals: *CITTà*.
        _ if is_final_accent && is_wrong_case => Placement::Possible,
        _ if is_wrong_case => Placement::Wrong,
        // *Più* and *Noè* are usual, but *gattoà* is not.
        _ if is_final_accent && (!"aeoAEO".contains(before) || "èÈ".contains(character)) => Placement::Italian,
        _ => Placement::Possible,
    }
}
