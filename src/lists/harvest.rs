//! Takes the words out of the rows, and notes each row that gives none.

use super::cell::{SEPARATORS, has_digit, without_marker, without_remarks};
use super::labels::Label;
use super::layout::{Layout, Shape};
use super::rows::Row;
use super::sample::Sample;
use super::text::MAX_ROWS;
use super::{Entry, ListErrorKind, SkipCause, SkippedRow, WordList, dictionary};
use crate::Malformed;

impl WordList {
    pub(super) fn harvested(text: &str, sample: &Sample<'_>, layout: &Layout) -> Result<WordList, ListErrorKind> {
        let mut list = WordList::new();
        let headings = &sample.rows[..layout.headings];
        for row in &headings[..layout.headings - usize::from(layout.has_sure_header)] {
            list.skip(row.line, row.unpadded(), SkipCause::Heading)?;
        }
        let mut rows = sample.source.rows().skip(layout.headings).peekable();
        let mut is_under_total = false;
        while let Some(row) = rows.next() {
            // Files that were joined repeat their header.
            let is_header_again = row.cells.len() > 1 && headings.last().is_some_and(|last| last.cells == row.cells);
            match &layout.shape {
                _ if is_header_again => list.skip(row.line, row.unpadded(), SkipCause::Heading)?,
                Shape::Plain => {
                    (row.line..).zip(row.text.lines()).try_for_each(|(line, text)| list.take_line(line, text))?;
                }
                &Shape::Table { column } => {
                    // Sources and footnotes follow the last total, but more words follow *Totale Romagna*.
                    let is_footnote = is_under_total && row.filled_cells() == 1;
                    let is_total = is_total(&row, column, rows.peek().is_none());
                    is_under_total = is_footnote || is_total && (row.is_set_off || !row.cell(column).contains(' '));
                    if is_footnote || is_total {
                        list.skip(row.line, row.unpadded(), SkipCause::Heading)?;
                    } else {
                        list.take_cell(&row, column)?;
                    }
                }
                Shape::Dictionary(header) => match header.entry(&row.cells) {
                    Ok(Some(entry)) => list.keep(row.line, row.text, Ok(entry))?,
                    Ok(None) => list.take_cell(&row, header.word_column)?,
                    Err(cause) => list.skip(row.line, row.text, cause)?,
                },
            }
        }
        if list.entries.len() == 0 {
            return Err(ListErrorKind::Empty { skipped: list.skipped });
        }
        if matches!(layout.shape, Shape::Dictionary(_)) {
            list.credit = dictionary::credit(text);
        }
        Ok(list)
    }

    fn take_line(&mut self, line: usize, text: &str) -> Result<(), ListErrorKind> {
        let content = without_remarks(text);
        let mut words = without_marker(&content);
        if let Some((heading, rest)) = words.split_once(':') {
            let label = Label::new(heading);
            if rest.contains(char::is_alphanumeric)
                && !label.is_word_header()
                && !label.is_title()
                && !is_enumeration(rest)
            {
                // It may be a word and its definition, or a topic and its word.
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

    /// A slash parts two names of one thing: `Bolzano/Bozen`. In `gatto/a` it adds an ending, which is no word.
    fn take_word(&mut self, line: usize, text: &str) -> Result<(), ListErrorKind> {
        let word = Some(without_marker(text)).filter(|word| !word.is_empty()).unwrap_or(text);
        if let Some((first, others)) = word.split_once('/') {
            let names = [first].into_iter().chain(others.split('/').filter(|other| !is_ending(other, first)));
            if names.clone().all(|name| Entry::typed(name).is_ok()) {
                return names.into_iter().try_for_each(|name| self.take_word(line, name));
            }
        }
        let entry = if word.contains('/') { Err(Malformed::BadCharacter('/')) } else { Entry::typed(word) };
        self.keep(line, text, entry)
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

/// Within the table, *totale* in small letters is a word like any other.
fn is_total(row: &Row<'_>, column: usize, is_last: bool) -> bool {
    let cell = row.cell(column);
    let opens_as_total = cell.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("total"));
    opens_as_total && (is_last || cell.starts_with('T')) && has_digit(row.text) && Label::new(cell).is_total()
}

/// Whether `text` is several words with commas between them, and not a sentence.
fn is_enumeration(text: &str) -> bool {
    let items = text.split([',', ';']).filter(|item| item.contains(char::is_alphabetic));
    let single_words = items.clone().filter(|item| !item.trim().contains(' ')).count();
    let items = items.count();
    items > 1 && single_words * 2 >= items
}

/// The other gender's ending, or the flags of a spelling dictionary: `gatto/ABC`.
fn is_ending(text: &str, word: &str) -> bool {
    let text = text.trim();
    let is_flags = text.bytes().all(|byte| byte.is_ascii_uppercase()) && word.starts_with(char::is_lowercase);
    is_flags || ["a", "e", "i", "o", "he", "hi", "essa", "trice"].iter().any(|ending| ending.eq_ignore_ascii_case(text))
}
