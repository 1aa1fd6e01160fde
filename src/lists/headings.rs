//! Tells the rows above a list from its first words: its titles, and the header of its columns.

use std::cmp::Reverse;

use super::cell::{Kind, ends_with_capitalized_word, has_capital, has_digit, kind, without_marker, without_remarks};
use super::labels::{Label, Topic};
use super::rows::{Row, SEPARATORS};
use super::sample::Sample;

/// Signs are looked for in this many columns.
const HEADER_COLUMNS: usize = 500;

#[derive(Default)]
struct Signs {
    /// The usual headers of any column: *provincia*, *parola*.
    labels: usize,
    /// Those among them that head words.
    word_labels: usize,
    words_over_numbers: usize,
}

impl Sample<'_> {
    /// The row that heads several columns.
    ///
    /// Each of the top rows is searched for [`Signs`]: usual labels, and words that stand over numbers. Of those that have
    /// enough, the one with the most is the header.
    pub(super) fn header(&self, topic: &Topic) -> Option<usize> {
        let rows = self.top_rows().filter_map(|at| Some((at, self.signs(at, topic)?)));
        let headers = rows.filter(|(at, signs)| self.are_enough(signs, *at));
        let best =
            headers.min_by_key(|(_, signs)| Reverse(signs.labels + signs.word_labels + signs.words_over_numbers));
        // Where files were joined, the header stands again further down.
        best.and_then(|(at, _)| self.rows.iter().position(|row| row.cells == self.rows[at].cells))
    }

    /// The row and column of the first cell that the user calls `name`. A title may have that name too, so it is looked at last.
    pub(super) fn find_named(&self, name: &str, topic: &Topic) -> Option<(usize, usize)> {
        let split_rows = self.top_rows().filter(|&at| self.rows[at].is_split());
        let mut rows = self.header(topic).into_iter().chain(split_rows).chain(self.top_rows());
        rows.find_map(|row| Some((row, column_named(&self.rows[row], name)?)))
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
            let is_description = !has_capital(cell) && cell.split(' ').count() > WORDS_IN_A_NAME;
            signs.words_over_numbers +=
                usize::from(kind == Kind::Word && tallies[column].has_numbers() && !is_description);
        }
        Some(signs)
    }

    /// Whether row `at` is a header. The less its place speaks for it, the more its wording must.
    fn are_enough(&self, signs: &Signs, at: usize) -> bool {
        let (row, above, below) = (&self.rows[at], &self.rows[..at], &self.rows[at + 1..]);
        let (filled, heads_words) = (row.filled().count(), signs.word_labels > 0);
        let is_half_labels = signs.labels * 2 >= filled;
        // Titles are narrower than a header, or else an empty row parts them from it.
        let is_under_titles = above.iter().all(|title| title.filled().count() < filled.max(2))
            || above.last().is_some_and(|title| title.is_set_off) && heads_words;
        // In `nome, gatto, casa` the commas may be a person's: no row below has that many cells.
        let is_sentence = row.text.contains(", ") && below.iter().all(|other| other.cells.len() != row.cells.len());
        if below.is_empty() || is_sentence {
            // No columns under it confirm it, so it needs several labels.
            is_under_titles && heads_words && signs.labels > 1 && is_half_labels
        } else if filled == 1 {
            // As a data frame saves it: `,parola` above `0,gatto`.
            at == 0 && heads_words && row.cell(0).is_empty()
        } else if is_under_titles {
            // It stands where a header does, so any one sign will do.
            heads_words || signs.words_over_numbers > 0 || is_half_labels || stands_out_by_case(row, below)
        } else {
            // Rows as wide as it stand above, so it may be data: `gatto;nome`.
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
    row.filled().all(|(_, cell)| has_capital(cell)) && !below.iter().flat_map(|row| &row.cells).any(has_capital)
}

/// Titles and headers are looked for in this many rows.
const TOP_ROWS: usize = 30;
/// So many phrases in a row are the list itself, whatever comes next.
const PHRASES_ABOVE_A_HEADER: usize = 2;
/// With more words than this, a capital is enough to make a title.
const WORDS_IN_A_NAME: usize = 3;

/// How many of the first rows are titles, or the header of a single column.
pub(super) fn count_titles(rows: &[Row<'_>], topic: &Topic) -> usize {
    let mut titles = 0;
    for (at, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let below = &rows[at + 1..];
        let is_single_word = kind(row.unpadded()) == Kind::Word && !row.unpadded().contains(' ');
        if is_header(row, topic) && !is_first_ordinary_word(row, below, topic) {
            titles = at + 1;
            if !below.first().is_some_and(|next| is_title_of_header(row, next, topic)) {
                break;
            }
        } else if titles == at && is_title(row, below, topic) {
            titles = at + 1;
        } else if is_single_word && !row.is_set_off || at >= titles + PHRASES_ABOVE_A_HEADER {
            break;
        }
    }
    titles
}

fn label(row: &Row<'_>) -> Label {
    Label::of_cell(row.unpadded())
}

fn is_header(row: &Row<'_>, topic: &Topic) -> bool {
    row.filled().count() == 1 && !is_item(row) && label(row).is_word_header(topic)
}

/// *Città* above *perché* is a word, if nothing sets it apart.
fn is_first_ordinary_word(row: &Row<'_>, below: &[Row<'_>], topic: &Topic) -> bool {
    let are_small = below.iter().take(1).chain([row]).all(|row| row.unpadded().starts_with(char::is_lowercase));
    *topic == Topic::Words && are_small && !row.is_set_off && label(row).is_everyday_word()
}

/// *Animali* may stand above *parola*, but whatever stands right under *parola* is a word.
fn is_title_of_header(row: &Row<'_>, next: &Row<'_>, topic: &Topic) -> bool {
    is_header(next, topic) && (row.is_set_off || !label(row).is_generic_header() && label(next).is_generic_header())
}

/// Whether the row has a bullet or a number.
fn is_item(row: &Row<'_>) -> bool {
    let text = row.unpadded().trim_matches(['*', '_']);
    without_marker(text) != text
}

/// A row is a title if one of these signs says so:
///
/// 1. its wording: *Parole della settimana*;
/// 2. its dress: a rule under it, or bullets on all the rows below and none on it;
/// 3. a date or a class, set off above bare words: *Maestra Lucia, 12 ottobre*;
/// 4. its capitals, where the rows below have others.
///
/// In doubt a row is a word: *Città di Castello* may come first.
fn is_title(row: &Row<'_>, below: &[Row<'_>], topic: &Topic) -> bool {
    let Some(next) = below.first() else { return false };
    let text = without_remarks(row.unpadded());
    let has_one_cell = row.filled().count() == 1;
    // `1;gatto`, `Animali: gatto, cane`.
    let has_words = !has_one_cell && (row.cell(0).parse::<u64>().is_ok() || text.contains(':'));
    if is_item(row) || has_words {
        return false;
    }
    let label = Label::new(text.split(SEPARATORS).next().unwrap_or_default());
    if label.is_title() || row.is_underlined && has_one_cell || below.iter().all(is_item) {
        return !text.contains(':') || text.ends_with(':');
    }
    let is_set_off = row.is_set_off && !next.is_set_off;
    if is_set_off && has_digit(&text) && below.iter().all(|row| row.cells.len() == 1 && !has_digit(row.text)) {
        return true;
    }
    has_one_cell && text.split_whitespace().count() > 1 && is_title_by_capitals(&text, &label, is_set_off, below, topic)
}

/// Whether a first row of several words is written unlike the rows `below`.
fn is_title_by_capitals(text: &str, label: &Label, is_set_off: bool, below: &[Row<'_>], topic: &Topic) -> bool {
    let are_all = |test: fn(&str) -> bool| below.iter().all(|row| test(without_marker(row.unpadded())));
    let has_title_grammar = text.split_whitespace().count() > WORDS_IN_A_NAME || label.opens_with_article();
    let (is_in_capitals, are_names) = (!text.contains(char::is_lowercase), topic.holds_proper_nouns());
    // A capital alone says little, since phones put one at the start.
    let is_the_only_capital =
        has_capital(text) && below.len() > 1 && are_all(|row| row.starts_with(char::is_lowercase));
    let is_worded_as_title = label.is_header(topic) || label.is_about(topic) || has_title_grammar;
    if is_the_only_capital && !are_names && (is_set_off || is_in_capitals || is_worded_as_title) {
        return true;
    }
    // Above an empty row or several columns, any difference is enough.
    let is_unlike_the_words = if is_in_capitals {
        are_all(|row| row.contains(char::is_lowercase))
    } else {
        let is_word = if are_names { ends_with_capitalized_word } else { |row: &str| !has_capital(row) };
        has_capital(text) && !ends_with_capitalized_word(text) && (has_title_grammar || are_all(is_word))
    };
    is_unlike_the_words && (is_set_off || below.iter().all(Row::is_split))
}
