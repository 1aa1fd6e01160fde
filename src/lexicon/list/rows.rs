//! Splits text into rows and cells.
//!
//! It follows RFC 4180, except that a quote which is not closed at the end of a cell is an ordinary character. A
//! general CSV parser would let it swallow the rest of the file.

use super::cell::SEPARATORS;

/// A row that is neither empty nor a comment.
pub(super) struct Row<'a> {
    /// The line that it starts on.
    pub(super) line: usize,
    /// As it stands in the file.
    pub(super) text: &'a str,
    /// Trimmed, and without their quotes.
    pub(super) cells: Vec<&'a str>,
    /// Whether an empty row or a rule such as `-----` follows it.
    pub(super) is_set_off: bool,
    pub(super) is_underlined: bool,
}

impl<'a> Row<'a> {
    pub(super) fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or_default()
    }

    pub(super) fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The text without the padding that a spreadsheet gives to a title.
    pub(super) fn unpadded(&self) -> &'a str {
        self.text.trim_matches(is_padding)
    }
}

#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
}

impl<'a> Rows<'a> {
    /// `separator` is ASCII.
    pub(super) fn new(text: &'a str, separator: char) -> Rows<'a> {
        Rows { rest: text, line: 1, separator }
    }

    /// The rows under Excel's `sep=;` line, if the text has one.
    pub(super) fn declared(text: &'a str) -> Option<Rows<'a>> {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let (key, value) = first.trim_start_matches(['"', ' ']).split_once('=')?;
        let separator = value.chars().next().filter(|c| c.is_ascii() && key.eq_ignore_ascii_case("sep"))?;
        Some(Rows { rest, line: 2, separator })
    }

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

    /// Takes one cell, up to the separator or line end that follows it.
    fn take_cell(&mut self) -> &'a str {
        let ends = [self.separator, '\n'];
        let (cell, rest) = self.quoted_cell(ends).unwrap_or_else(|| {
            let end = self.rest.bytes().position(|byte| ends.contains(&char::from(byte)));
            self.rest.split_at(end.unwrap_or(self.rest.len()))
        });
        self.line += cell.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        cell.trim()
    }

    fn quoted_cell(&self, ends: [char; 2]) -> Option<(&'a str, &'a str)> {
        let is_space = |c: char| c.is_whitespace() && !ends.contains(&c);
        let inside = self.rest.trim_start_matches(is_space).strip_prefix('"')?;
        let mut close = inside.find('"')?;
        while inside[close..].starts_with("\"\"") {
            close += 2 + inside[close + 2..].find('"')?;
        }
        let rest = inside[close + 1..].trim_start_matches(is_space);
        (rest.is_empty() || rest.starts_with(ends)).then_some((&inside[..close], rest))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        self.skip_idle_lines();
        if self.rest.is_empty() {
            return None;
        }
        let (start, line) = (self.rest, self.line);
        let mut cells = Vec::with_capacity(4);
        cells.push(self.take_cell());
        while let Some(rest) = self.rest.strip_prefix(self.separator) {
            self.rest = rest;
            cells.push(self.take_cell());
        }
        let text = &start[..start.len() - self.rest.len()];
        (self.rest, self.line) = (self.rest.get(1..).unwrap_or_default(), self.line + 1);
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
