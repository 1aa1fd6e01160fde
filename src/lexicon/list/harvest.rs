//! Takes the words out of the rows, and notes each row that gives none.

use super::cell::{SEPARATORS, without_marker, without_remarks};
use super::labels::Label;
use super::layout::{Layout, Shape};
use super::rows::Row;
use super::sample::Sample;
use super::text::MAX_ROWS;
use super::{Entry, Level, ListErrorKind, SkipCause, SkippedRow, WordList};
use crate::Malformed;

/// In the order of [`Level::ALL`].
const LEVELS: [&str; 7] = ["basic", "common", "full", "accepted", "sensitive", "vulgar", "modifier"];

impl WordList {
    pub(super) fn harvested(text: &str, sample: &Sample<'_>, layout: &Layout) -> Result<WordList, ListErrorKind> {
        let mut list = WordList::new();
        let headings = &sample.rows[..layout.headings];
        for row in &headings[..layout.headings - usize::from(layout.has_sure_header)] {
            list.skip(row.line, row.unpadded(), SkipCause::Heading)?;
        }
        let mut rows = sample.all.clone().skip(layout.headings).peekable();
        while let Some(row) = rows.next() {
            // Files that were joined repeat their header.
            let is_header_again = row.cells.len() > 1 && headings.last().is_some_and(|last| last.cells == row.cells);
            match layout.shape {
                _ if is_header_again => list.skip(row.line, row.unpadded(), SkipCause::Heading)?,
                Shape::Plain => {
                    (row.line..).zip(row.text.lines()).try_for_each(|(line, text)| list.take_line(line, text))?;
                }
                Shape::Table { column } if rows.peek().is_none() && is_total(&row, column) => {
                    list.skip(row.line, row.unpadded(), SkipCause::Heading)?;
                }
                Shape::Table { column } => list.take_cell(&row, column)?,
                Shape::Dictionary { columns } => list.take_graded(&row, columns)?,
            }
        }
        if list.entries.is_empty() {
            return Err(ListErrorKind::Empty { skipped: list.skipped });
        }
        if matches!(layout.shape, Shape::Dictionary { .. }) {
            list.credit = text.lines().map_while(|line| line.strip_prefix("# ")).collect::<Vec<_>>().join("\n");
        }
        Ok(list)
    }

    fn take_line(&mut self, line: usize, text: &str) -> Result<(), ListErrorKind> {
        let content = without_remarks(text);
        let mut words = without_marker(&content);
        if let Some((heading, rest)) = words.split_once(':') {
            let label = Label::new(heading);
            if rest.contains(char::is_alphanumeric) && !label.is_word_header() && !label.is_title() {
                // It may be a word and its definition, or a topic and its words.
                return self.skip(line, text, SkipCause::Malformed(Malformed::BadCharacter(':')));
            }
            self.skip(line, heading, SkipCause::Heading)?;
            if !rest.contains(char::is_alphanumeric) {
                return Ok(());
            }
            words = rest;
        } else if words.is_empty() {
            return self.take_word(line, text);
        }
        // As in `gatto, cane e topo`.
        let conjunction = words.rfind(", ").and_then(|comma| Some(comma + words[comma..].rfind(" e ")?));
        let (words, last) = conjunction.map_or((words, ""), |at| (&words[..at], &words[at + " e ".len()..]));
        let pieces = words.split(SEPARATORS).chain([last]);
        let mut pieces = pieces.filter(|piece| piece.contains(|c: char| !c.is_whitespace() && c != '"'));
        pieces.try_for_each(|piece| self.take_word(line, piece))
    }

    fn take_cell(&mut self, row: &Row<'_>, column: usize) -> Result<(), ListErrorKind> {
        match row.cell(column) {
            "" => self.skip(row.line, row.text, SkipCause::NoWord),
            cell if cell.ends_with(':') => self.skip(row.line, cell, SkipCause::Heading),
            cell => without_remarks(cell).split([',', ';']).try_for_each(|piece| self.take_word(row.line, piece)),
        }
    }

    /// A slash parts two names of one thing: `Bolzano/Bozen`.
    fn take_word(&mut self, line: usize, text: &str) -> Result<(), ListErrorKind> {
        let word = Some(without_marker(text)).filter(|word| !word.is_empty()).unwrap_or(text);
        if word.contains('/') && word.split('/').all(|name| Entry::typed(name).is_ok()) {
            return word.split('/').try_for_each(|name| self.take_word(line, name));
        }
        let entry = if word.contains('/') { Err(Malformed::BadCharacter('/')) } else { Entry::typed(word) };
        self.keep(line, text, entry)
    }

    fn take_graded(&mut self, row: &Row<'_>, columns: [usize; 4]) -> Result<(), ListErrorKind> {
        let [word, level, familiarity, lemmas] = columns.map(|column| row.cell(column));
        if level.is_empty() && familiarity.is_empty() {
            return self.take_cell(row, columns[0]);
        }
        let level = LEVELS.iter().position(|name| name.eq_ignore_ascii_case(level));
        let familiarity = if familiarity.is_empty() { Some(0) } else { familiarity.parse().ok() };
        let Some((level, familiarity)) = level.zip(familiarity) else {
            return self.skip(row.line, row.text, SkipCause::BadGrade);
        };
        self.keep(row.line, row.text, Entry::exact(word, Level::ALL[level], familiarity, lemmas))
    }

    fn keep(&mut self, line: usize, text: &str, entry: Result<Entry, Malformed>) -> Result<(), ListErrorKind> {
        match entry {
            Ok(entry) => self.expect_room().map(|()| self.entries.push(entry)),
            Err(problem) => self.skip(line, text, SkipCause::Malformed(problem)),
        }
    }

    fn skip(&mut self, line: usize, text: &str, cause: SkipCause) -> Result<(), ListErrorKind> {
        self.expect_room().map(|()| self.skipped.push(SkippedRow::new(line, text, cause)))
    }

    fn expect_room(&self) -> Result<(), ListErrorKind> {
        let has_room = self.entries.len() + self.skipped.len() < MAX_ROWS;
        if has_room { Ok(()) } else { Err(ListErrorKind::TooManyRows { limit: MAX_ROWS }) }
    }
}

fn is_total(row: &Row<'_>, column: usize) -> bool {
    Label::new(row.cell(column)).is_total() && row.text.contains(|c: char| c.is_ascii_digit())
}
