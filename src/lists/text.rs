//! Turns the bytes of a list into text with `\n` line ends, and stops as soon as they pass a limit.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{ListErrorKind, formats};

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;
pub(super) const MAX_LIST_BYTES: u64 = 128 << 20;
/// For lines, and for words.
pub(super) const MAX_ROWS: usize = 5_000_000;
const CHUNK_BYTES: u64 = 64 << 10;

pub(super) fn read(mut source: impl Read) -> Result<String, ListErrorKind> {
    let mut next_chunk = || {
        let mut chunk = Vec::new();
        source.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk).map_err(|source| ListErrorKind::Io { source })?;
        Ok(chunk)
    };
    let mut chunk = next_chunk()?;
    let mut decoder = utf16_of(&chunk).map(Encoding::new_decoder);
    let (mut lines, mut total) = (Lines::default(), 0);
    loop {
        let is_last = (chunk.len() as u64) < CHUNK_BYTES;
        let mut decoded = String::new();
        if let Some(decoder) = &mut decoder {
            // Two bytes become three at most, and the decoder may hold a few back from the last chunk.
            decoded.reserve(2 * chunk.len() + 16);
            let _ = decoder.decode_to_string(&chunk, &mut decoded, is_last);
        }
        let bytes = if decoder.is_some() { decoded.as_bytes() } else { &chunk };
        if total == 0 {
            formats::expect_text(bytes)?;
        }
        total += chunk.len() as u64;
        if total > MAX_LIST_BYTES {
            return Err(ListErrorKind::TooLarge { limit: MAX_LIST_BYTES });
        }
        lines.extend(bytes)?;
        if is_last {
            return Ok(lines.into_text());
        }
        chunk = next_chunk()?;
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    let is_mostly_latin = |zero: usize| {
        let latin = start.chunks_exact(2).filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0);
        latin.count() * 4 > start.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| is_mostly_latin(zero)).map(|(_, encoding)| encoding)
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

    fn into_text(mut self) -> String {
        // The end-of-file mark of DOS.
        self.bytes.pop_if(|last| *last == 0x1a);
        let mut text = match String::from_utf8(self.bytes) {
            Ok(text) if !text.contains('Ã') => text,
            Ok(text) => text.split_inclusive('\n').map(without_double_encoding).collect(),
            // Line by line, since files that were joined or appended to mix the two encodings.
            Err(error) => error.as_bytes().split_inclusive(|&byte| byte == b'\n').map(decoded).collect(),
        };
        for (mark, meaning) in [("\u{feff}", ""), ("\u{2028}", "\n"), ("\u{2029}", "\n"), ("\u{85}", "\n")] {
            if text.contains(mark) {
                text = text.replace(mark, meaning);
            }
        }
        text
    }
}

fn decoded(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// A spreadsheet that opens UTF-8 as Windows-1252 saves *Forlì* as `ForlÃ¬`.
fn without_double_encoding(line: &str) -> Cow<'_, str> {
    let line = line.trim_start_matches('\u{feff}');
    match WINDOWS_1252.encode(line) {
        (Cow::Owned(bytes), _, false) => String::from_utf8(bytes).map_or(line.into(), Cow::Owned),
        _ => line.into(),
    }
}
