//! Finds the row that heads a table of several columns.
//!
//! Each of the top rows is searched for [`Signs`]: usual labels, and words that stand over numbers. The lower a row is,
//! and the less it looks like a table's, the more of them it needs. The row with the most signs is the header.

use std::cmp::Reverse;

use super::cell::Kind;
use super::labels::{Label, Topic};
use super::rows::Row;
use super::sample::Sample;
use super::titles::TOP_ROWS;

/// Signs are looked for in this many columns.
const HEADER_COLUMNS: usize = 500;

/// Where a header cell is.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) row: usize,
    pub(super) column: usize,
}

#[derive(Default)]
struct Signs {
    /// The usual headers of any column: *provincia*, *parola*.
    labels: usize,
    /// Those among them that head words.
    word_labels: usize,
    words_over_numbers: usize,
}

impl Sample<'_> {
    pub(super) fn header(&self, topic: &Topic) -> Option<usize> {
        let rows = self.top_rows().filter_map(|at| Some((at, self.signs(at, topic)?)));
        let headers = rows.filter(|(at, signs)| self.are_enough(signs, *at));
        let best =
            headers.min_by_key(|(_, signs)| Reverse(signs.labels + signs.word_labels + signs.words_over_numbers));
        best.map(|(at, _)| at)
    }

    /// The first cell that the user calls `name`. A title may have that name too, so it is looked at last.
    pub(super) fn find_named(&self, name: &str, topic: &Topic) -> Option<Place> {
        let split_rows = self.top_rows().filter(|&at| self.rows[at].is_split());
        let mut rows = self.header(topic).into_iter().chain(split_rows).chain(self.top_rows());
        rows.find_map(|row| Some(Place { row, column: column_named(&self.rows[row], name)? }))
    }

    fn top_rows(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.rows.len().min(TOP_ROWS)
    }

    /// `None` for a row that cannot be a header: a title, or a row with a figure in it.
    fn signs(&self, at: usize, topic: &Topic) -> Option<Signs> {
        let (row, below) = (&self.rows[at], &self.rows[at + 1..]);
        if !row.is_split() && (row.cells.len() < 2 || !below.iter().any(Row::is_split)) {
            return None;
        }
        let (mut signs, tallies) = (Signs::default(), self.tallies(at + 1));
        for (column, (cell, &kind)) in row.cells.iter().zip(&self.kinds[at]).enumerate().take(HEADER_COLUMNS) {
            let label = Label::of_cell(cell);
            let under = below.first().map_or("", |next| next.cell(column));
            if label.is_header(topic) && !is_category(&label, under, topic) {
                signs.labels += 1;
                signs.word_labels += usize::from(label.is_word_header(topic));
            } else if kind == Kind::Number && is_figure(cell) {
                return None;
            }
            signs.words_over_numbers += usize::from(kind == Kind::Word && tallies[column].has_numbers());
        }
        Some(signs)
    }

    fn are_enough(&self, signs: &Signs, at: usize) -> bool {
        let (row, above, below) = (&self.rows[at], &self.rows[..at], &self.rows[at + 1..]);
        let (filled, heads_words) = (row.filled_cells(), signs.word_labels > 0);
        let is_half_labels = signs.labels * 2 >= filled;
        let is_under_titles = above.iter().all(|title| title.filled_cells() < filled.max(2))
            || above.last().is_some_and(|title| title.is_set_off) && heads_words;
        let is_sentence = row.text.contains(", ") && below.iter().all(|other| other.cells.len() != row.cells.len());
        if below.is_empty() || is_sentence {
            is_under_titles && heads_words && signs.labels > 1 && is_half_labels
        } else if filled == 1 {
            // As a data frame saves it: `,parola` above `0,gatto`.
            at == 0 && heads_words && row.cell(0).is_empty()
        } else if is_under_titles {
            heads_words || signs.words_over_numbers > 0 || is_half_labels || stands_out_by_case(row, below)
        } else {
            heads_words && (signs.labels == filled || signs.words_over_numbers > 0)
        }
    }
}

/// The very text comes first, then any case and accents, then a header with a remark after it.
fn column_named(row: &Row<'_>, name: &str) -> Option<usize> {
    let wanted = Label::new(name);
    (row.cells.iter().position(|cell| !cell.is_empty() && cell == name.trim()))
        .or_else(|| row.cells.iter().position(|cell| Label::new(cell).matches(&wanted)))
        .or_else(|| row.cells.iter().position(|cell| Label::of_cell(cell).matches(&wanted)))
}

/// In `gatto,animale` above `rosso,colore`, *animale* is data.
fn is_category(label: &Label, under: &str, topic: &Topic) -> bool {
    label.is_word_header(topic) && !label.is_generic_header() && Label::new(under).is_word_header(topic)
}

/// A number that is not a year, since years head columns.
fn is_figure(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic) && !cell.parse().is_ok_and(|year: u16| (1800..2200).contains(&year))
}

/// Whether every cell of `row` has a capital, and none below does.
pub(super) fn stands_out_by_case(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    row.cells.iter().filter(|cell| !cell.is_empty()).all(has_capital)
        && !below.iter().flat_map(|row| &row.cells).any(has_capital)
}

fn has_capital(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}
