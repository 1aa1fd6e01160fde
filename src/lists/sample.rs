//! The first rows of a list, from which its separator and its shape are worked out.
//!
//! Each cell is classed as a word, a number or something else. The separator is the one that sets a word apart in the
//! most rows, and a column is judged by the tally of its cells.

use std::cmp::Reverse;

use super::cell::{DASHES, Kind, has_capital, has_digit, has_letter, kind, unlinked_words, without_marker};
use super::labels::Topic;
use super::rows::{Row, SEPARATORS, Source};

const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 2 << 20;

pub(super) struct Sample<'a> {
    pub(super) source: Source<'a>,
    pub(super) rows: Vec<Row<'a>>,
    /// For each row, what its cells hold.
    pub(super) kinds: Vec<Vec<Kind>>,
}

/// How many cells of a column are filled, and with what.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    filled: usize,
    pub(super) words: usize,
    numbers: usize,
}

impl Tally {
    /// Whether half the cells are words.
    pub(super) fn has_words(self) -> bool {
        self.words > 0 && self.words * 2 >= self.filled
    }

    /// Whether it is filled, mostly with what is no word.
    pub(super) fn has_other_data(self) -> bool {
        self.filled > 0 && !self.has_words()
    }

    /// Whether more than four cells in five are numbers.
    pub(super) fn has_numbers(self) -> bool {
        self.numbers * 5 > self.filled * 4
    }
}

impl<'a> Sample<'a> {
    pub(super) fn of(text: &'a str) -> Sample<'a> {
        if let Some(source) = Source::declared(text) {
            return Sample::new(source);
        }
        let samples = SEPARATORS.into_iter().map(|separator| Sample::new(Source::new(text, separator)));
        samples.min_by_key(|sample| Reverse(sample.rows_with_a_word_apart())).expect("there are separators")
    }

    fn new(source: Source<'a>) -> Sample<'a> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for row in source.rows().take(SAMPLE_ROWS) {
            bytes += row.text.len();
            rows.push(row);
            if bytes >= SAMPLE_BYTES {
                break;
            }
        }
        let kinds = rows.iter().map(|row| row.cells.iter().map(kind).collect()).collect();
        Sample { source, rows, kinds }
    }

    fn rows_with_a_word_apart(&self) -> usize {
        let rows = self.rows.iter().zip(&self.kinds);
        rows.filter(|(row, kinds)| row.is_split() && kinds.contains(&Kind::Word)).count()
    }

    pub(super) fn width(&self) -> usize {
        self.kinds.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Each column's tally, from row `first` down.
    pub(super) fn tallies(&self, first: usize) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); self.width()];
        for kinds in self.kinds.iter().skip(first) {
            for (tally, &kind) in tallies.iter_mut().zip(kinds) {
                tally.filled += usize::from(kind != Kind::Empty);
                tally.words += usize::from(kind == Kind::Word);
                tally.numbers += usize::from(kind == Kind::Number);
            }
        }
        tallies
    }

    /// The columns that have words, from row `first` down.
    pub(super) fn word_columns(&self, first: usize) -> Vec<usize> {
        let tallies = self.tallies(first);
        (0..tallies.len()).filter(|&column| tallies[column].has_words()).collect()
    }

    /// Whether it is a bulleted list in sections, each under a line with no bullet.
    pub(super) fn is_outline(&self) -> bool {
        let bullets: Vec<bool> = self.rows.iter().map(has_bullet).collect();
        let sections = bullets.windows(2).filter(|pair| pair == &[false, true]).count();
        let are_headings = self.rows.iter().all(|row| has_bullet(row) || !row.is_split() && has_capital(row.cell(0)));
        sections > 1 && are_headings && !bullets[0] && bullets.last() == Some(&true)
    }

    pub(super) fn has_one_column(&self) -> bool {
        !self.rows.iter().any(Row::is_split)
    }

    /// Whether the rows from `first` down are words that run on from line to line, and not columns.
    pub(super) fn is_running_list(&self, first: usize) -> bool {
        let rows = &self.rows[first..];
        let split_rows = rows.iter().filter(|row| row.is_split()).count();
        // As in `Uccelli: gru, oca`.
        let have_headings = rows.iter().all(|row| row.cell(0).contains(": "));
        if have_headings || split_rows == 0 {
            return true;
        }
        !has_data_beside_the_words(&self.tallies(first), split_rows)
            && (rows.len() == 1 || split_rows * 2 < rows.len() || is_ragged(rows))
    }
}

pub(super) fn has_bullet(row: &Row<'_>) -> bool {
    let text = row.cell(0).trim_matches(['*', '_']);
    without_marker(text) != text && has_letter(without_marker(text))
}

/// Whether every split row has a code or a number in one column, or two cells in five are no words.
fn has_data_beside_the_words(tallies: &[Tally], split_rows: usize) -> bool {
    let words: usize = tallies.iter().map(|tally| tally.words).sum();
    let filled: usize = tallies.iter().map(|tally| tally.filled).sum();
    let has_side_column = tallies.iter().skip(1).any(|tally| tally.words == 0 && tally.filled == split_rows);
    split_rows > 1 && has_side_column || words * 5 < filled * 3
}

/// Whether the rows differ in width more than a spreadsheet's do. Between typed commas, any difference is enough.
fn is_ragged(rows: &[Row<'_>]) -> bool {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let of_commonest_width = widths.chunk_by(usize::eq).map(<[usize]>::len).max().unwrap_or(0);
    let is_typed = rows.iter().all(|row| !row.is_split() || row.text.contains(", "));
    of_commonest_width * 2 <= rows.len() || is_typed && of_commonest_width < rows.len()
}

/// A title and a header may stand above the rows.
const HEADINGS: usize = 2;

/// `text` with tabs in the gaps of `gatto - cat` or `gatto   120`, if most of its first `rows` have one.
pub(super) fn with_tabs_in_gaps(text: &str, rows: &[Row<'_>], topic: &Topic) -> Option<String> {
    // With fewer words, a line is taken for one name: *orso bruno marsicano*.
    let shortest_run = if *topic == Topic::Words && rows.len() > 1 { 3 } else { 4 };
    let every_space = !rows.is_empty() && rows.iter().all(|row| unlinked_words(row.text) >= shortest_run);
    let count_gaps = |row: &Row<'_>| with_tabs(without_marker(row.unpadded()), every_space).matches('\t').count();
    let gaps: Vec<usize> = rows.iter().map(count_gaps).collect();
    let headings = gaps.iter().take(HEADINGS).take_while(|&&gaps| gaps == 0).count();
    let has_columns = match gaps[headings..] {
        [] => false,
        [gaps] => gaps > 1 && !rows[headings].text.contains("  "),
        ref body => body.iter().filter(|&&gaps| gaps > 0).count() * 5 >= body.len() * 4,
    };
    has_columns.then(|| text.lines().flat_map(|line| [with_tabs(line, every_space), "\n".to_owned()]).collect())
}

fn with_tabs(line: &str, every_space: bool) -> String {
    if line.trim_start().starts_with(['#', '/']) {
        return line.to_owned();
    }
    let (mut tabbed, mut is_gap) = (String::new(), false);
    let mut parts = line.trim_end().split(' ');
    // In `Animali: gatto - cane` the colon ends a heading.
    let has_dash = parts.clone().skip(1).any(|part| DASHES.contains(&part));
    let has_colon = line.contains(": ");
    while let Some(part) = parts.next() {
        if part.is_empty() || DASHES.contains(&part) {
            is_gap = true;
            continue;
        }
        let is_remark = part.starts_with(['#', '(']) || part.starts_with("//");
        // As in `Arpa: ha 47 corde`.
        let is_sentence = has_colon && parts.clone().next().is_some_and(has_letter);
        if !tabbed.is_empty() {
            let is_gap = is_gap || every_space || part.starts_with(|c: char| c.is_ascii_digit()) && !is_sentence;
            tabbed.push(if is_gap && !is_remark { '\t' } else { ' ' });
        }
        let before_colon = part.strip_suffix(':').filter(|_| !has_dash && parts.clone().next().is_some());
        let is_code = tabbed.is_empty() && has_digit(part) && part.ends_with(char::is_alphanumeric);
        is_gap = is_code || before_colon.is_some();
        tabbed.push_str(before_colon.unwrap_or(part));
        if is_remark {
            tabbed.extend(parts.by_ref().flat_map(|part| [" ", part]));
        }
    }
    tabbed
}
