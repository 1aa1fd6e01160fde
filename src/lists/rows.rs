//! Splits text into rows, passing over comments and empty lines.

use csv::StringRecord;

use super::cell::SEPARATORS;
use super::quoting::Splitter;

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

    pub(super) fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it has several filled cells.
    pub(super) fn is_split(&self) -> bool {
        self.filled_cells() > 1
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
    // A table's row may start with the header `#`, a colour such as `#ff0000`, or an error such as `#N/A`.
    let is_table_row = comment.split_once(SEPARATORS).is_some_and(|(cell, rest)| {
        let cell = cell.trim_end_matches('"');
        let is_color = cell.len() == 6 && cell.chars().all(|c| c.is_ascii_hexdigit());
        let is_error = cell.contains(['/', '!', '?']) && !cell.contains(|c: char| c.is_lowercase() || c == ' ');
        let is_header = cell.is_empty() && !comment.starts_with('\t');
        (is_header || is_color || is_error) && rest.contains(char::is_alphabetic)
    });
    !is_table_row
}
