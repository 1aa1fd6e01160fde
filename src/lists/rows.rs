//! Splits text into rows and cells, passing over comments and empty lines.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

use super::error::MAX_LINE_BYTES;

/// In order of preference: a comma may also be a decimal point.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// A row that is neither empty nor a comment.
pub(super) struct Row<'a> {
    /// The line that it starts on.
    pub(super) line: usize,
    /// As it stands in the file.
    pub(super) text: &'a str,
    /// Trimmed, and without their quotes.
    pub(super) cells: StringRecord,
    /// Whether an empty row or a rule such as `-----` follows it.
    pub(super) is_set_off: bool,
    pub(super) is_underlined: bool,
}

impl<'a> Row<'a> {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// The filled cells, each with its column.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether it has several filled cells.
    pub(super) fn is_split(&self) -> bool {
        self.filled().count() > 1
    }

    /// Files that were joined repeat their header.
    pub(super) fn repeats(&self, header: Option<&Row<'_>>) -> bool {
        self.cells.len() > 1 && header.is_some_and(|header| header.cells == self.cells)
    }

    /// The text without the padding that a spreadsheet gives to a title.
    pub(super) fn unpadded(&self) -> &'a str {
        self.text.trim_matches(is_padding)
    }
}

/// A text, and how to split it.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    text: &'a str,
    first_line: usize,
    separator: char,
}

impl<'a> Source<'a> {
    /// `separator` is ASCII.
    pub(super) fn new(text: &'a str, separator: char) -> Source<'a> {
        Source { text, first_line: 1, separator }
    }

    /// What is under Excel's `sep=;` line, if the text has one.
    pub(super) fn declared(text: &'a str) -> Option<Source<'a>> {
        let (first, text) = text.split_once('\n').unwrap_or((text, ""));
        let (key, value) = first.trim_start_matches(['"', ' ']).split_once('=')?;
        let separator = value.chars().next().filter(|c| c.is_ascii() && key.eq_ignore_ascii_case("sep"))?;
        Some(Source { text, first_line: 2, separator })
    }

    pub(super) fn rows(self) -> Rows<'a> {
        Rows { rest: self.text, line: self.first_line, splitter: Splitter::new(self.separator) }
    }
}

pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    splitter: Splitter,
}

impl Rows<'_> {
    /// Passes over the lines that hold no data, and says whether any was empty and whether the first was a rule.
    fn skip_idle_lines(&mut self) -> (bool, bool) {
        let (first, mut saw_gap, mut is_ruled) = (self.line, false, false);
        while self.rest.starts_with(|c: char| !c.is_alphanumeric()) {
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            let content = line.trim_matches(is_padding);
            let is_rule = content.len() >= 3 && content.chars().all(|c| is_padding(c) || "-=_*~:+".contains(c));
            // A lone quote may open a cell that starts with a line break.
            let is_empty = content.is_empty() && line.matches('"').count() % 2 == 0;
            if !(is_empty || is_rule || is_comment(line) || content.starts_with("```")) {
                break;
            }
            saw_gap |= is_empty || is_rule;
            is_ruled |= is_rule && self.line == first;
            (self.rest, self.line) = (rest, self.line + 1);
        }
        (saw_gap, is_ruled)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        self.skip_idle_lines();
        if self.rest.is_empty() {
            return None;
        }
        let (line, (text, cells)) = (self.line, self.splitter.first_row(self.rest));
        self.rest = self.rest.get(text.len() + 1..).unwrap_or_default();
        self.line += 1 + text.bytes().filter(|&byte| byte == b'\n').count();
        let (is_set_off, is_underlined) = self.skip_idle_lines();
        Some(Row { line, text, cells, is_set_off, is_underlined })
    }
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '"' || SEPARATORS.contains(&character)
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('"');
    let Some(comment) = line.strip_prefix('#') else { return line.starts_with("//") };
    // A CSV row may start with the header `#`, a colour such as `#ff0000`, or an error such as `#N/A`.
    let is_csv_row = comment.split_once(SEPARATORS).is_some_and(|(cell, rest)| {
        let cell = cell.trim_end_matches('"');
        let is_color = cell.len() == 6 && cell.chars().all(|c| c.is_ascii_hexdigit());
        let is_error = cell.contains(['/', '!', '?']) && !cell.contains(|c: char| c.is_lowercase() || c == ' ');
        let is_header = cell.is_empty() && !comment.starts_with('\t');
        (is_header || is_color || is_error) && rest.contains(char::is_alphabetic)
    });
    !is_csv_row
}

/// Splits one row into cells with `csv`, which is never shown more than that row: a quote that somebody left open would
/// make it take the rest of the file for one cell.
struct Splitter {
    /// Kept from row to row, since it is slow to set up.
    reader: Reader<Cursor<Vec<u8>>>,
    separator: char,
}

impl Splitter {
    fn new(separator: char) -> Splitter {
        let mut format = ReaderBuilder::new();
        format.delimiter(separator as u8).terminator(Terminator::Any(b'\n')).has_headers(false).flexible(true);
        Splitter { reader: format.from_reader(Cursor::default()), separator }
    }

    /// The first row of `text`, and its trimmed cells.
    fn first_row<'a>(&mut self, text: &'a str) -> (&'a str, StringRecord) {
        let line = text.split_once('\n').map_or(text, |(line, _)| line);
        let spanning = up_to_closing_quote(text).filter(|row| !self.has_ditto_marks(row));
        let parsed = spanning.into_iter().chain([line]).find_map(|row| Some((row, self.well_quoted_cells(row)?)));
        let unquoted = |cell: &'a str| cell.trim().trim_matches('"');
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
        let mut is_in_quotes = false;
        let tight = row.split(self.separator).map(|piece| {
            let quotes = piece.matches('"').count();
            let piece = if quotes == 0 || is_in_quotes { piece } else { piece.trim_start_matches(' ') };
            is_in_quotes ^= quotes % 2 == 1;
            if quotes == 0 || is_in_quotes { piece } else { piece.trim_end_matches(' ') }
        });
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
