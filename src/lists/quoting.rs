//! Splits one row into cells with `csv`, which is never shown more than that row: a quote that somebody left open would
//! make it take the rest of the file for one cell.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

use super::text::MAX_LINE_BYTES;

pub(super) struct Splitter {
    /// Kept from row to row, since it is slow to set up.
    reader: Reader<Cursor<Vec<u8>>>,
    separator: char,
}

impl Splitter {
    /// `separator` is ASCII.
    pub(super) fn new(separator: char) -> Splitter {
        let mut format = ReaderBuilder::new();
        format.delimiter(separator as u8).terminator(Terminator::Any(b'\n')).has_headers(false).flexible(true);
        Splitter { reader: format.from_reader(Cursor::default()), separator }
    }

    /// The first row of `text`, and its trimmed cells.
    pub(super) fn first_row<'a>(&mut self, text: &'a str) -> (&'a str, StringRecord) {
        let line = text.split_once('\n').map_or(text, |(line, _)| line);
        let spanning = up_to_closing_quote(text).filter(|row| !self.has_ditto_marks(row));
        let parsed = spanning.into_iter().chain([line]).find_map(|row| Some((row, self.well_quoted_cells(row)?)));
        let (row, mut cells) = parsed.unwrap_or_else(|| (line, line.split(self.separator).map(unquoted).collect()));
        if cells.iter().any(|cell| cell.trim() != cell) {
            cells.trim();
        }
        (row, cells)
    }

    /// The cells, if `row` is one record in which every quote that hides a separator or a line break is closed.
    fn well_quoted_cells(&mut self, row: &str) -> Option<StringRecord> {
        if !row.contains('"') {
            return self.record(row);
        }
        // People put spaces around quotes, which RFC 4180 would then take for text.
        let tight =
            row.split(self.separator).map(|piece| if piece.contains('"') { piece.trim_matches(' ') } else { piece });
        let row = tight.collect::<Vec<_>>().join(&self.separator.to_string());
        let cells = self.record(&row)?;
        let mut hiding = cells.iter().filter(|cell| cell.contains([self.separator, '\n']));
        hiding.try_fold(&*row, |rest, cell| Some(rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")))?.1))?;
        Some(cells)
    }

    fn record(&mut self, row: &str) -> Option<StringRecord> {
        let buffer = self.reader.get_mut().get_mut();
        buffer.clear();
        buffer.extend(row.as_bytes());
        self.reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut cells = StringRecord::with_capacity(row.len() + 1, 4);
        let is_whole = self.reader.read_record(&mut cells).ok()? && self.reader.position().byte() == row.len() as u64;
        is_whole.then_some(cells)
    }

    /// Whether the two quotes stand alone in one column, for "as above".
    fn has_ditto_marks(&self, row: &str) -> bool {
        let column = |line: &str| line.split(self.separator).position(|cell| cell.trim() == "\"");
        let first = row.lines().next().filter(|line| line.contains(self.separator)).and_then(column);
        first.is_some() && first == row.lines().next_back().and_then(column)
    }
}

/// If the first line leaves a quote open, the lines down to the one that closes it.
fn up_to_closing_quote(text: &str) -> Option<&str> {
    let is_odd = |line: &str| line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let mut lines = text.split('\n');
    let mut end = lines.next().filter(|line| is_odd(line))?.len();
    let closing = lines.find(|line| {
        end += 1 + line.len();
        is_odd(line) || end > MAX_LINE_BYTES
    });
    closing.filter(|_| end <= MAX_LINE_BYTES).map(|_| &text[..end])
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"')
}
