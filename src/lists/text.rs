//! Turns the bytes of a list into text with `\n` line ends, and stops as soon as they pass a limit.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::Read;

use super::error::{ListErrorKind, expect_text};
use super::report::{Assumption, Notes};
use super::rows::{MAX_LINE_BYTES, SEPARATORS};

pub(super) const MAX_LIST_BYTES: u64 = 128 << 20;
/// For lines, and for words.
pub(super) const MAX_ROWS: usize = 5_000_000;
const CHUNK_BYTES: u64 = 64 << 10;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The text of `source`. An encoding that had to be guessed goes into `notes`.
pub(super) fn read(mut source: impl Read, notes: &mut Notes) -> Result<String, ListErrorKind> {
    let mut chunk = next_chunk(&mut source)?;
    let mut utf16 = Utf16::of(&chunk);
    let (mut lines, mut total) = (Lines::default(), 0);
    loop {
        let decoded = utf16.as_mut().map(|utf16| utf16.decode(&chunk));
        let bytes = decoded.as_ref().map_or(&chunk[..], String::as_bytes);
        if total == 0 {
            expect_text(bytes)?;
        }
        total += chunk.len() as u64;
        if total > MAX_LIST_BYTES {
            return Err(ListErrorKind::TooLarge { limit: MAX_LIST_BYTES });
        }
        lines.extend(bytes)?;
        if (chunk.len() as u64) < CHUNK_BYTES {
            return Ok(lines.into_text(notes));
        }
        chunk = next_chunk(&mut source)?;
    }
}

fn next_chunk(source: impl Read) -> Result<Vec<u8>, ListErrorKind> {
    let mut chunk = Vec::new();
    source.take(CHUNK_BYTES).read_to_end(&mut chunk).map_err(|source| ListErrorKind::Io { source })?;
    Ok(chunk)
}

struct Utf16 {
    unit_of: fn([u8; 2]) -> u16,
    /// The first half of a surrogate pair that a chunk's end has cut.
    held_back: Option<u16>,
}

impl Utf16 {
    /// Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
    fn of(start: &[u8]) -> Option<Utf16> {
        let orders = [u16::from_le_bytes, u16::from_be_bytes].map(|order| order as fn([u8; 2]) -> u16);
        let unit_of = orders.into_iter().find(|&order| {
            let latin = units(start, order).filter(|unit| (1..=0xff).contains(unit)).count();
            units(start, order).next() == Some(0xfeff) || latin * 4 > start.len()
        })?;
        Some(Utf16 { unit_of, held_back: None })
    }

    fn decode(&mut self, chunk: &[u8]) -> String {
        let mut units: Vec<u16> = self.held_back.into_iter().chain(units(chunk, self.unit_of)).collect();
        self.held_back = units.pop_if(|last| (0xd800..0xdc00).contains(last));
        let mut text = String::from_utf16_lossy(&units);
        if chunk.len() % 2 == 1 {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

fn units(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> impl Iterator<Item = u16> {
    bytes.chunks_exact(2).map(move |pair| unit_of([pair[0], pair[1]]))
}

#[derive(Default)]
struct Lines {
    bytes: Vec<u8>,
    ended: usize,
    line_start: usize,
    after_carriage_return: bool,
}

impl Lines {
    fn extend(&mut self, chunk: &[u8]) -> Result<(), ListErrorKind> {
        for &byte in chunk {
            let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            if byte == b'\n' && after_carriage_return {
                continue;
            }
            if self.ended == MAX_ROWS {
                return Err(ListErrorKind::TooManyRows { limit: MAX_ROWS });
            }
            // Word processors end lines with a vertical tab or a form feed too.
            if (b'\n'..=b'\r').contains(&byte) {
                self.bytes.push(b'\n');
                (self.ended, self.line_start) = (self.ended + 1, self.bytes.len());
            } else if self.bytes.len() - self.line_start < MAX_LINE_BYTES {
                self.bytes.push(byte);
            } else {
                return Err(ListErrorKind::LineTooLong { line: self.ended + 1, limit: MAX_LINE_BYTES });
            }
        }
        Ok(())
    }

    fn into_text(mut self, notes: &mut Notes) -> String {
        // The end-of-file mark of DOS.
        self.bytes.pop_if(|last| *last == 0x1a);
        let mut text = String::from_utf8(self.bytes).unwrap_or_else(|error| decoded(error.as_bytes(), notes));
        if text.contains('Ã') {
            let decoder = WINDOWS_1252.decoder();
            text = text.split_inclusive('\n').map(|line| without_double_encoding(line, &decoder)).collect();
        }
        for (mark, meaning) in [(BYTE_ORDER_MARK, ""), ("\u{2028}", "\n"), ("\u{2029}", "\n"), ("\u{85}", "\n")] {
            if text.contains(mark) {
                text = text.replace(mark, meaning);
            }
        }
        text
    }
}

/// Line by line, since files that were joined or appended to mix UTF-8 with another encoding.
fn decoded(bytes: &[u8], notes: &mut Notes) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(line));
    let page = CodePage::of(lines.clone().filter(|line| str::from_utf8(line).is_err()));
    let decoder = page.decoder();
    let mut text = String::new();
    for (number, line) in (1..).zip(lines) {
        if let Ok(line) = str::from_utf8(line) {
            text.push_str(line);
        } else {
            let line = decoder.decode(line);
            let example = line.split(SEPARATORS).find(|cell| !cell.is_ascii()).unwrap_or(&line);
            notes.assume(Assumption::Encoding(page.name), number, example);
            text.push_str(&line);
        }
    }
    text
}

/// A spreadsheet that opens UTF-8 as Windows-1252 saves *Forlì* as `ForlÃ¬`.
fn without_double_encoding<'a>(line: &'a str, windows_1252: &Decoder) -> Cow<'a, str> {
    let line = line.trim_start_matches(BYTE_ORDER_MARK);
    let bytes = if line.is_ascii() { None } else { windows_1252.undo(line) };
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).map_or(Cow::Borrowed(line), Cow::Owned)
}

/// The choice is made on this many bytes of the lines that are not UTF-8.
const SAMPLE_BYTES: usize = 64 << 10;

/// An encoding of one byte to a character.
///
/// Nothing in such a file names its encoding. So it is decoded in each, and each character beyond ASCII gets points for
/// standing where Italian would have it: the byte that ends `pap\x85` is *à* in DOS 850, and an ellipsis after a
/// consonant in Windows-1252.
struct CodePage {
    name: &'static str,
    /// The characters of the bytes from 128 up.
    upper_half: &'static str,
}

const WINDOWS_1252: CodePage = CodePage {
    name: "Windows-1252",
    upper_half: "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ\u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿\
        ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
};
const DOS_850: CodePage = CodePage {
    name: "DOS 850",
    upper_half: "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
        └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}",
};
const MAC_ROMAN: CodePage = CodePage {
    name: "Mac Roman",
    upper_half: "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
        ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ",
};

impl CodePage {
    /// The one in which `lines` read best. A tie goes to the commoner.
    fn of<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static CodePage {
        let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
        let pages = [&WINDOWS_1252, &DOS_850, &MAC_ROMAN];
        pages.into_iter().min_by_key(|page| Reverse(points(&page.decoder().decode(&sample)))).unwrap_or(pages[0])
    }

    fn decoder(&self) -> Decoder {
        Decoder((0..=127).map(char::from).chain(self.upper_half.chars()).collect())
    }
}

/// The character of each byte.
struct Decoder(Vec<char>);

impl Decoder {
    fn decode(&self, bytes: &[u8]) -> String {
        bytes.iter().map(|&byte| self.0[usize::from(byte)]).collect()
    }

    /// The bytes that would decode to `text`.
    fn undo(&self, text: &str) -> Option<Vec<u8>> {
        text.chars().map(|character| (0..=u8::MAX).find(|&byte| self.0[usize::from(byte)] == character)).collect()
    }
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
