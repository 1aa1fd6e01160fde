//! Takes the words out of the rows, and notes each row that gives none.

use std::path::Path;

use super::cell::{
    Lettering, has_digit, is_ending, is_enumeration, keeps_marker, looks_like_several, split_gloss, split_last_item,
    unlinked_words, without_marker, without_remarks,
};
use super::error::ListErrorKind;
use super::labels::{Label, Topic};
use super::layout::{Layout, Shape, is_in_category};
use super::list::{Entry, PackedEntries, WordList};
use super::report::{Assumption, Notes, SkipCause, SkipLog};
use super::rows::{Row, SEPARATORS};
use super::sample::Sample;
use super::text::MAX_ROWS;
use crate::{Malformed, Theme};

type Outcome = Result<(), ListErrorKind>;

/// What has been read so far.
pub(super) struct Harvest<'a> {
    pub(super) entries: PackedEntries,
    pub(super) notes: Notes,
    skipped: SkipLog,
    /// Words and skipped rows.
    total: usize,
    topic: &'a Topic,
    most_words_in_an_entry: usize,
    /// A program that cannot write accents puts `?` for them. In a file that has some, `?` is punctuation.
    may_have_lost_accents: bool,
}

impl<'a> Harvest<'a> {
    pub(super) fn new(text: &str, topic: &'a Topic, notes: Notes) -> Harvest<'a> {
        let may_have_lost_accents = text.chars().all(|c| c.is_ascii() || !c.is_alphabetic());
        let (entries, skipped) = Default::default();
        Harvest {
            entries,
            notes,
            skipped,
            total: 0,
            topic,
            most_words_in_an_entry: most_words_in_an_entry(&[], topic),
            may_have_lost_accents,
        }
    }

    pub(super) fn into_list(self, path: Option<&Path>) -> WordList {
        let (skipped, notes) = (self.skipped.into_rows(path), self.notes.into_notes(path));
        WordList::from_parts(self.entries, skipped, notes)
    }

    pub(super) fn take_rows(&mut self, sample: &Sample<'_>, layout: &Layout) -> Outcome {
        let (headings, body) = sample.rows.split_at(layout.headings);
        self.skip_headings(&headings[..layout.headings - usize::from(layout.has_sure_header)])?;
        let lettering = Lettering::of(body);
        let has_a_word_a_line = body.iter().filter(|row| row.is_split()).count() * 2 < body.len();
        self.most_words_in_an_entry = most_words_in_an_entry(body, self.topic);
        let mut rows = sample.source.rows().skip(layout.headings).peekable();
        let mut is_under_total = false;
        while let Some(row) = rows.next() {
            match &layout.shape {
                _ if row.repeats(headings.last()) => self.skip(row.line, row.unpadded(), SkipCause::Heading)?,
                Shape::Plain => {
                    if has_a_word_a_line && row.cells.iter().skip(1).any(|cell| cell.starts_with(char::is_alphabetic)) {
                        self.notes.assume(Assumption::SecondWord, row.line, row.text);
                    }
                    for (line, text) in (row.line..).zip(row.text.lines()) {
                        self.take_line(line, lettering.strip(text))?;
                    }
                }
                &Shape::Column { column, category } => {
                    // Sources and footnotes follow the last total, but more words follow *Totale Romagna*.
                    let is_footnote = is_under_total && !row.is_split();
                    let is_total = is_total(&row, column, rows.peek().is_none());
                    is_under_total = is_footnote || is_total && (row.is_set_off || !row.cell(column).contains(' '));
                    if is_footnote || is_total {
                        self.skip(row.line, row.unpadded(), SkipCause::Heading)?;
                    } else if category.is_some_and(|category| !is_in_category(row.cell(category), self.topic)) {
                        self.skip(row.line, row.unpadded(), SkipCause::OtherCategory)?;
                    } else {
                        self.take_cell(&row, lettering.strip(row.cell(column)))?;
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
        if cell.contains('\n') {
            self.notes.assume(Assumption::LineBreak, row.line, cell);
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
            if names.clone().skip(1).any(|name| name.trim_start().starts_with(char::is_lowercase)) {
                self.notes.assume(Assumption::SecondWord, line, word);
            }
            return names.try_for_each(|name| self.take_word(line, name));
        }
        let entry = match Entry::typed(word) {
            Ok(entry) => entry,
            Err(problem) => return self.skip(line, text, SkipCause::Malformed(problem)),
        };
        if has_mark_for_a_letter(word) || has_stray_capital(word) {
            self.notes.assume(Assumption::DamagedAccent, line, word);
        } else if keeps_marker(&entry.spelling) {
            self.notes.assume(Assumption::Marker, line, &entry.spelling);
        } else if looks_like_several(word, self.most_words_in_an_entry) {
            self.notes.assume(Assumption::SeveralWords, line, &entry.spelling);
        }
        self.keep(entry)
    }

    fn keep(&mut self, entry: Entry) -> Outcome {
        self.count_one().map(|()| self.entries.push(entry))
    }

    pub(super) fn skip(&mut self, line: usize, text: &str, cause: SkipCause) -> Outcome {
        self.count_one().map(|()| self.skipped.push(line, text, cause))
    }

    fn count_one(&mut self) -> Outcome {
        self.total += 1;
        if self.total <= MAX_ROWS { Ok(()) } else { Err(ListErrorKind::TooManyRows { limit: MAX_ROWS }) }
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

/// `caffŠ`, which a wrong encoding leaves.
fn has_stray_capital(word: &str) -> bool {
    let mut pairs = word.chars().zip(word.chars().skip(1));
    pairs.any(|(before, letter)| before.is_lowercase() && letter.is_uppercase() && !letter.is_ascii())
}

/// How many unlinked words one entry of this list may have, before the user is asked to check it.
///
/// An ordinary word seldom has two parts. Many animals do, but not all those of a list.
fn most_words_in_an_entry(rows: &[Row<'_>], topic: &Topic) -> usize {
    let all_have_several = rows.len() > 1 && rows.iter().all(|row| unlinked_words(row.text) > 1 && !row.is_split());
    match topic {
        Topic::Theme(Theme::Cities) => 3,
        Topic::Words => 1,
        _ if all_have_several => 1,
        _ => 2,
    }
}
