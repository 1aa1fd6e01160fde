//! The first rows of a list, from which its separator, its shape and its header are worked out.

use std::cmp::Reverse;

use super::cell::{Kind, SEPARATORS, kind, without_remarks};
use super::labels::Label;
use super::rows::{Row, Source};
use super::titles::TOP_ROWS;

const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 2 << 20;
/// Headers are looked for in this many columns.
const HEADER_COLUMNS: usize = 500;

pub(super) struct Sample<'a> {
    pub(super) source: Source<'a>,
    pub(super) rows: Vec<Row<'a>>,
    kinds: Vec<Vec<Kind>>,
}

/// How many cells of a column are filled, and with what.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    filled: usize,
    pub(super) words: usize,
    numbers: usize,
}

impl Tally {
    pub(super) fn has_words(self) -> bool {
        self.words > 0 && self.words * 2 >= self.filled
    }

    pub(super) fn has_numbers(self) -> bool {
        self.numbers * 5 > self.filled * 4
    }
}

impl<'a> Sample<'a> {
    /// Splits by the separator that sets a word apart in the most rows.
    pub(super) fn of(text: &'a str) -> Sample<'a> {
        if let Some(source) = Source::declared(text) {
            return Sample::new(source);
        }
        let samples = SEPARATORS.into_iter().map(|separator| Sample::new(Source::new(text, separator)));
        let split_rows = |sample: &Sample<'_>| {
            let split = sample.rows.iter().zip(&sample.kinds).filter(|(row, _)| row.filled_cells() > 1);
            split.filter(|(_, kinds)| kinds.contains(&Kind::Word)).count()
        };
        samples.min_by_key(|sample| Reverse(split_rows(sample))).expect("there are separators")
    }

    fn new(source: Source<'a>) -> Sample<'a> {
        let mut bytes = 0;
        let has_room = |row: &Row<'_>| {
            bytes += row.text.len();
            bytes - row.text.len() < SAMPLE_BYTES
        };
        let rows: Vec<Row<'a>> = source.rows().take(SAMPLE_ROWS).take_while(has_room).collect();
        let kinds = rows.iter().map(|row| row.cells.iter().map(kind).collect()).collect();
        Sample { source, rows, kinds }
    }

    /// Each column's tally, from row `first` down.
    pub(super) fn tallies(&self, first: usize) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); self.kinds.iter().map(Vec::len).max().unwrap_or(0)];
        for kinds in self.kinds.iter().skip(first) {
            for (tally, &kind) in tallies.iter_mut().zip(kinds) {
                tally.filled += usize::from(kind != Kind::Empty);
                tally.words += usize::from(kind == Kind::Word);
                tally.numbers += usize::from(kind == Kind::Number);
            }
        }
        tallies
    }

    pub(super) fn has_one_column(&self) -> bool {
        self.rows.iter().all(|row| row.filled_cells() <= 1)
    }

    /// Whether the rows from `first` down are words that run on from line to line, and not columns.
    pub(super) fn is_running_list(&self, first: usize) -> bool {
        let rows = &self.rows[first..];
        // As in `Uccelli: gru, oca`.
        if rows.iter().all(|row| row.cell(0).contains(": ")) {
            return true;
        }
        let split = rows.iter().filter(|row| row.filled_cells() > 1).count();
        let tallies = self.tallies(first);
        let (words, filled) = tallies.iter().fold((0, 0), |sum, tally| (sum.0 + tally.words, sum.1 + tally.filled));
        let has_side_column =
            split > 1 && tallies.iter().skip(1).any(|tally| tally.words == 0 && tally.filled == split);
        if has_side_column || words * 5 < filled * 3 {
            return split == 0;
        }
        let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let even = widths.chunk_by(usize::eq).map(<[usize]>::len).max().unwrap_or(0);
        let is_prose = rows.iter().all(|row| row.filled_cells() == 1 || row.text.contains(", "));
        rows.len() == 1 || split * 2 < rows.len() || even * 2 <= rows.len() || is_prose && even < rows.len()
    }

    /// The first row with a cell that the user calls `name`, and that cell's column.
    pub(super) fn find_named(&self, name: &str) -> Option<(usize, usize)> {
        let wanted = Label::new(name);
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|cell| !cell.is_empty() && cell == name.trim(), &|cell| Label::new(cell).matches(&wanted), &|cell| {
                Label::new(&without_remarks(cell)).matches(&wanted)
            }];
        let find_in = |at: usize| tests.iter().find_map(|test| Some((at, self.rows[at].cells.iter().position(test)?)));
        // A title may have the column's name.
        let top = 0..self.rows.len().min(TOP_ROWS);
        let in_wide_row = || top.clone().filter(|&at| self.rows[at].filled_cells() > 1).find_map(find_in);
        self.header().and_then(find_in).or_else(in_wide_row).or_else(|| top.clone().find_map(find_in))
    }

    /// The row that heads a table of several columns.
    pub(super) fn header(&self) -> Option<usize> {
        let candidates = (0..self.rows.len().min(TOP_ROWS)).filter_map(|at| Some((self.signs_of_header(at)?, at)));
        candidates.min_by_key(|&(signs, at)| (Reverse(signs), at)).map(|(_, at)| at)
    }

    /// How many signs there are that a row is the header, if they are enough.
    fn signs_of_header(&self, at: usize) -> Option<usize> {
        let (row, above, below) = (&self.rows[at], &self.rows[..at], &self.rows[at + 1..]);
        let filled = row.filled_cells();
        let tallies = self.tallies(at + 1);
        if filled < 2 && (row.cells.len() < 2 || below.iter().all(|row| row.filled_cells() < 2)) {
            return None;
        }
        let (mut labels, mut word_labels, mut over_numbers) = (0, 0, 0);
        for (column, (cell, &kind)) in row.cells.iter().zip(&self.kinds[at]).enumerate().take(HEADER_COLUMNS) {
            let is_year = cell.parse().is_ok_and(|year: u16| (1800..2200).contains(&year));
            let label = Label::new(&without_remarks(cell));
            // In `gatto,animale` above `rosso,colore`, the second column is data.
            let is_like_next = || below.first().is_some_and(|next| Label::new(next.cell(column)).is_word_header());
            if label.is_header() && !(label.is_word_header() && is_like_next() && !label.is_generic_header()) {
                labels += 1;
                word_labels += usize::from(label.is_word_header());
            } else if kind == Kind::Number && !is_year && !cell.contains(char::is_alphabetic) {
                return None;
            }
            over_numbers += usize::from(kind == Kind::Word && tallies[column].has_numbers());
        }
        let is_first = above.iter().all(|title| title.filled_cells() < filled.max(2))
            || above.last().is_some_and(|title| title.is_set_off) && word_labels > 0;
        let is_prose = row.text.contains(", ") && below.iter().all(|other| other.cells.len() != row.cells.len());
        let is_enough = if below.is_empty() || is_prose {
            is_first && word_labels > 0 && labels > 1 && labels * 2 >= filled
        } else if filled == 1 {
            // As a data frame saves it: `,parola` above `0,gatto`.
            at == 0 && word_labels > 0 && row.cell(0).is_empty()
        } else if is_first {
            word_labels + over_numbers > 0 || labels * 2 >= filled || stands_out_by_case(row, below)
        } else {
            word_labels > 0 && (labels == filled || over_numbers > 0)
        };
        is_enough.then_some(labels + word_labels + over_numbers)
    }
}

/// Whether every cell of `row` has a capital, and none below does.
fn stands_out_by_case(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let has_capital = |cell: &str| cell.starts_with(char::is_uppercase);
    row.cells.iter().filter(|cell| !cell.is_empty()).all(has_capital)
        && !below.iter().flat_map(|row| &row.cells).any(has_capital)
}
