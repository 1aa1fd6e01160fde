//! Takes the words out of the rows, and notes each row that gives none.

use super::cell::{
    has_digit, has_letter, is_ending, is_enumeration, is_in_syllables, letter_stripper, split_gloss, split_last_item,
    without_marker, without_remarks, without_text_mark,
};
use super::error::{Outcome, check_rows};
use super::labels::{Label, Topic};
use super::layout::{Layout, Shape, is_in_category};
use super::list::{Entry, PackedEntries, WordList};
use super::report::{Assumption, Notes, SkipCause, SkipLog};
use super::rows::{Row, SEPARATORS};
use super::sample::{Sample, has_bullet};
use crate::Malformed;

/// What a pivot table calls the rows with nothing in them.
const BLANKS: [&str; 3] = ["(vuoto)", "(vuote)", "(blank)"];

/// What has been read so far.
pub(super) struct Harvest<'a> {
    pub(super) entries: PackedEntries,
    pub(super) notes: Notes,
    skipped: SkipLog,
    /// Words and skipped rows.
    total: u64,
    topic: &'a Topic,
    /// Whether most words have hyphens between their syllables, so that none is like *ping-pong*.
    has_marked_syllables: bool,
    /// The category of the last row that had one.
    category_above: String,
    /// A program that cannot write accents puts `?` for them. In a file that has some, `?` is punctuation.
    may_have_lost_accents: bool,
}

impl<'a> Harvest<'a> {
    pub(super) fn new(text: &str, sample: &Sample<'_>, topic: &'a Topic, notes: Notes) -> Harvest<'a> {
        let may_have_lost_accents = text.chars().all(|c| c.is_ascii() || !c.is_alphabetic());
        let cells = sample.rows.iter().flat_map(|row| &row.cells);
        let marked = cells.filter(|cell| is_in_syllables(without_marker(cell))).count();
        let has_marked_syllables = marked > 1 && marked * 2 > sample.rows.len();
        let (entries, skipped, total, category_above) = Default::default();
        Harvest { entries, notes, skipped, total, topic, has_marked_syllables, category_above, may_have_lost_accents }
    }

    pub(super) fn into_list(self) -> WordList {
        let (skipped, notes) = (self.skipped.into_rows(self.notes.path), self.notes.all);
        WordList { entries: self.entries, skipped, notes, credit: String::new() }
    }

    pub(super) fn take_rows(&mut self, sample: &Sample<'_>, layout: &Layout) -> Outcome {
        let (headings, body) = sample.rows.split_at(layout.headings);
        self.skip_headings(&headings[..layout.headings - usize::from(layout.has_sure_header)])?;
        let without_letter = letter_stripper(body);
        let has_a_word_a_line = body.iter().filter(|row| row.is_split()).count() * 2 < body.len();
        let mut rows = sample.source.rows().skip(layout.headings).peekable();
        let mut is_under_total = false;
        while let Some(row) = rows.next() {
            match &layout.shape {
                _ if row.repeats(headings.last()) => self.skip(row.line, row.unpadded(), SkipCause::Heading)?,
                Shape::Plain => {
                    if has_a_word_a_line && row.cells.iter().skip(1).any(|cell| cell.starts_with(char::is_alphabetic)) {
                        self.notes.assume_of(Assumption::SecondWord, row.line, row.text);
                    }
                    for (line, text) in (row.line..).zip(row.text.lines()) {
                        self.take_line(line, without_letter(text))?;
                    }
                }
                Shape::Outline if has_bullet(&row) => {
                    let (words, gloss) = row.text.split_once(':').unwrap_or((row.text, ""));
                    self.take_line(row.line, words)?;
                    if has_letter(gloss) {
                        self.skip(row.line, gloss, SkipCause::Gloss)?;
                    }
                }
                Shape::Outline => self.skip(row.line, row.unpadded(), SkipCause::Heading)?,
                &Shape::Column { column, category, ref named } => {
                    // Sources and footnotes follow the last total, but more words follow *Totale Romagna*.
                    let is_footnote = is_under_total && !row.is_split();
                    let is_total = is_total(&row, column, rows.peek().is_none());
                    is_under_total = is_footnote || is_total && (row.is_set_off || !row.cell(column).contains(' '));
                    if is_footnote || is_total || BLANKS.contains(&row.cell(column)) {
                        self.skip(row.line, row.unpadded(), SkipCause::Heading)?;
                    } else if category.is_some_and(|at| !is_in_category(&self.category(&row, at, column), self.topic)) {
                        self.skip(row.line, row.unpadded(), SkipCause::OtherCategory)?;
                    } else {
                        self.take_cell(&row, without_letter(row.cell(column)))?;
                        self.skip_strays(&row, |at| at == column || named.get(at) == Some(&true))?;
                    }
                }
                Shape::Graded(header) => match header.entry(&row.cells) {
                    Ok(Some(entry)) => self.keep(entry)?,
                    Ok(None) => self.take_cell(&row, row.cell(header.word_column))?,
                    Err(cause) => self.skip(row.line, row.text, cause)?,
                },
            }
        }
        Ok(())
    }

    pub(super) fn skip_headings(&mut self, rows: &[Row<'_>]) -> Outcome {
        rows.iter().try_for_each(|row| self.skip(row.line, row.unpadded(), SkipCause::Heading))
    }

    /// Reports the cells with letters that lie in a column of which the user knows nothing.
    pub(super) fn skip_strays(&mut self, row: &Row<'_>, is_named: impl Fn(usize) -> bool) -> Outcome {
        let mut strays = row.filled().filter(|&(column, cell)| !is_named(column) && has_letter(cell));
        strays.try_for_each(|(_, cell)| self.skip(row.line, cell, SkipCause::NoTheme))
    }

    /// A category to the left of its `words` may be written only once, as merged cells are saved.
    pub(super) fn category(&mut self, row: &Row<'_>, column: usize, words: usize) -> String {
        let own = row.cell(column);
        if !own.is_empty() || column > words {
            own.clone_into(&mut self.category_above);
        } else if !self.category_above.is_empty() {
            self.notes.assume_of(Assumption::ThemeAbove, row.line, row.cell(words));
        }
        self.category_above.clone()
    }

    fn take_line(&mut self, line: usize, text: &str) -> Outcome {
        let content = without_remarks(text);
        let mut words = without_marker(&content);
        if let Some((heading, rest)) = words.split_once(':') {
            let label = Label::new(heading);
            let is_heading = label.is_word_header(self.topic) || label.is_title() || is_enumeration(rest);
            let has_words = rest.contains(char::is_alphanumeric);
            if has_words && !is_heading {
                // It may be a word and its definition, or a topic and its word.
                return self.skip(line, text, SkipCause::Malformed(Malformed::BadCharacter(':')));
            }
            self.skip(line, heading, SkipCause::Heading)?;
            words = if has_words { rest } else { "" };
        } else if words.is_empty() {
            return self.take_word(line, text);
        }
        self.take_items(line, words)
    }

    pub(super) fn take_cell(&mut self, row: &Row<'_>, cell: &str) -> Outcome {
        if cell.ends_with(':') {
            return self.skip(row.line, cell, SkipCause::Heading);
        }
        let before = self.total;
        cell.lines().try_for_each(|text| self.take_items(row.line, &without_remarks(text)))?;
        if self.total == before { self.skip(row.line, row.text, SkipCause::NoWord) } else { Ok(()) }
    }

    /// Takes `gatto, cane e topo`, less the gloss in `ruscello - piccolo fiume` and the ending in `amico, -ci`.
    fn take_items(&mut self, line: usize, text: &str) -> Outcome {
        let gloss = split_gloss(text);
        let (items, last) = split_last_item(gloss.map_or(text, |(words, _)| words));
        let mut previous = "";
        for item in items.split(SEPARATORS).chain([last]) {
            let is_blank = item.chars().all(|c| c.is_whitespace() || c == '"');
            let inflects_previous = item.trim_start().starts_with('-') && is_ending(item, previous);
            if !is_blank && !inflects_previous {
                self.take_word(line, item)?;
                previous = item;
            }
        }
        gloss.map_or(Ok(()), |(_, gloss)| self.skip(line, gloss, SkipCause::Gloss))
    }

    /// A slash parts two names of one thing: `Bolzano/Bozen`. In `gatto/a` it adds an ending, which is no word.
    fn take_word(&mut self, line: usize, text: &str) -> Outcome {
        let word = Some(without_marker(text)).filter(|word| !word.is_empty()).unwrap_or(text);
        if word.contains(char::REPLACEMENT_CHARACTER) || self.may_have_lost_accents && has_mark_for_a_letter(word) {
            return self.skip(line, text, SkipCause::LostAccent);
        }
        if let Some((first, others)) = word.split_once('/') {
            let mut names = [first].into_iter().chain(others.split('/').filter(|other| !is_ending(other, first)));
            if names.clone().any(|name| Entry::typed(name).is_err()) {
                return self.skip(line, text, SkipCause::Malformed(Malformed::BadCharacter('/')));
            }
            return names.try_for_each(|name| self.take_word(line, name));
        }
        let word = without_text_mark(word);
        let whole = (self.has_marked_syllables && is_in_syllables(word)).then(|| word.replace('-', ""));
        match Entry::typed(whole.as_deref().unwrap_or(word)) {
            Ok(entry) => self.keep(entry),
            Err(problem) => self.skip(line, text, SkipCause::Malformed(problem)),
        }
    }

    fn keep(&mut self, entry: Entry) -> Outcome {
        self.count_one().map(|()| self.entries.push(entry))
    }

    pub(super) fn skip(&mut self, line: usize, text: &str, cause: SkipCause) -> Outcome {
        self.count_one().map(|()| self.skipped.push(line, text, cause))
    }

    fn count_one(&mut self) -> Outcome {
        self.total += 1;
        check_rows(self.total)
    }
}

/// Among the rows, *totale* in small letters is a word like any other.
fn is_total(row: &Row<'_>, column: usize, is_last: bool) -> bool {
    let cell = row.cell(column);
    let opens_as_total = cell.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("total"));
    opens_as_total && (is_last || cell.starts_with('T')) && has_digit(row.text) && Label::new(cell).is_total()
}

/// `Niccol?`, but not `gatto ?`.
fn has_mark_for_a_letter(word: &str) -> bool {
    word.split_once('?').is_some_and(|(before, _)| before.ends_with(char::is_alphabetic))
}
