//! Reads words from a stream, one a line, in bounded memory.

use std::io::{BufRead, BufReader, Read};

use crate::errors::Error;

/// Far past the longest word, so that a cut line is still refused as too long.
const MAX_LINE_BYTES: usize = 1024;

pub struct Lines<R> {
    reader: BufReader<R>,
    at_start: bool,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        Lines { reader: BufReader::new(reader), at_start: true, after_carriage_return: false }
    }

    /// The next line, whatever ends it. `before_waiting` runs whenever the stream may block.
    pub fn next(&mut self, mut before_waiting: impl FnMut() -> Result<(), Error>) -> Result<Option<String>, Error> {
        let mut line = Vec::new();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let available = self.reader.fill_buf().map_err(Error::io)?;
            if std::mem::take(&mut self.at_start) && matches!(available, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
                return Err(Error::Message("standard input is UTF-16: save it as UTF-8".to_owned()));
            }
            if available.is_empty() {
                return Ok((!line.is_empty()).then(|| decoded(line)));
            }
            if std::mem::take(&mut self.after_carriage_return) && available[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = available.iter().position(|byte| b"\r\n".contains(byte));
            let content = &available[..end.unwrap_or(available.len())];
            line.extend(content.iter().take(MAX_LINE_BYTES - line.len()));
            self.after_carriage_return = end.is_some_and(|end| available[end] == b'\r');
            let used = content.len() + usize::from(end.is_some());
            self.reader.consume(used);
            if end.is_some() {
                return Ok(Some(decoded(line)));
            }
        }
    }
}

/// UTF-8, or else Windows-1252, which is what Italian Windows programs write.
fn decoded(line: Vec<u8>) -> String {
    String::from_utf8(line).unwrap_or_else(|error| match error.as_bytes() {
        cut if cut.len() == MAX_LINE_BYTES => String::from_utf8_lossy(cut).into_owned(),
        bytes => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
    })
}
