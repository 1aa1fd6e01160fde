//! Decides where the words of a list are.

use super::cell::without_remarks;
use super::labels::{Claim, Label};
use super::sample::Sample;
use super::skipped::excerpt;
use super::{ListErrorKind, dictionary, titles};
use crate::Theme;

pub(super) struct Layout {
    /// How many rows stand above the words.
    pub(super) headings: usize,
    /// Whether the last of those is surely a table's header, so that nobody needs to be told.
    pub(super) has_sure_header: bool,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    /// One or more words to a line.
    Plain,
    Table {
        column: usize,
    },
    Dictionary(dictionary::Header),
}

impl Layout {
    pub(super) fn of(sample: &Sample<'_>, wanted: Option<&str>, theme: Option<Theme>) -> Result<Layout, ListErrorKind> {
        let number = wanted.and_then(|wanted| wanted.trim().parse::<usize>().ok());
        let width = sample.tallies(0).len();
        let by_number = number.filter(|number| (1..=width).contains(number)).map(|number| number - 1);
        let named = wanted.filter(|_| number.is_none()).and_then(|name| sample.find_named(name));
        if sample.has_one_column() {
            // There is nothing to choose, so one choice can serve a table and a plain list together.
            let headings = named.map_or_else(|| titles::count(&sample.rows, theme), |(row, _)| row + 1);
            return Ok(Layout { headings, has_sure_header: named.is_some(), shape: Shape::Plain });
        }
        let header = named.map(|(row, _)| row).or_else(|| sample.header());
        let headings = header.map_or_else(|| titles::count(&sample.rows, theme), |row| row + 1);
        if header.is_none() && wanted.is_none() && sample.is_running_list(headings) {
            return Ok(Layout { headings, has_sure_header: false, shape: Shape::Plain });
        }

        let names: Vec<&str> = header.iter().flat_map(|&row| &sample.rows[row].cells).collect();
        let columns = || column_names(sample, header.unwrap_or(headings));
        let dictionary = dictionary::Header::of(&names);
        let column = match wanted {
            Some(wanted) => (named.map(|(_, column)| column).or(by_number))
                .or_else(|| names.iter().position(|name| *name == wanted))
                .ok_or_else(|| ListErrorKind::NoSuchColumn { wanted: wanted.to_owned(), columns: columns() })?,
            None => (dictionary.as_ref().map(|header| header.word_column))
                .or_else(|| word_column(sample, headings, &names, theme))
                .ok_or_else(|| ListErrorKind::AmbiguousColumn { columns: columns() })?,
        };
        let shape = match dictionary {
            Some(header) if header.word_column == column => Shape::Dictionary(header),
            _ => Shape::Table { column },
        };
        let is_usual = names.get(column).is_some_and(|name| label(name).claim(theme).0 > Claim::OtherColumn);
        Ok(Layout { headings, has_sure_header: named.is_some() || is_usual, shape })
    }
}

fn label(name: &str) -> Label {
    Label::new(&without_remarks(name))
}

/// The column with the best header among those with words, or else the only one with words.
fn word_column(sample: &Sample<'_>, first: usize, names: &[&str], theme: Option<Theme>) -> Option<usize> {
    let tallies = sample.tallies(first);
    // Beside *cognome*, *nome* is a person's.
    let lists_people =
        theme.is_some_and(|theme| theme != Theme::Names) && names.iter().any(|name| label(name).is_surname());
    let claim = |column: usize| match label(names.get(column).unwrap_or(&"")).claim(theme) {
        (Claim::Name, _) if lists_people => (Claim::OtherColumn, false),
        claim => claim,
    };
    // A column headed *parola* is meant even when it is mostly mistakes, or empty.
    let is_candidate = |&column: &usize| {
        tallies[column].has_words() || claim(column).0 >= Claim::Name && !tallies[column].has_numbers()
    };
    let mut candidates: Vec<_> = (0..tallies.len()).filter(is_candidate).map(|at| (claim(at), at)).collect();
    candidates.sort_unstable();
    match candidates[..] {
        [] => (0..tallies.len()).rev().max_by_key(|&column| tallies[column].words),
        [.., (runner_up, _), (best, _)] if runner_up == best => None,
        // In `Nome;Animale preferito`, the name may be the pupil's or the animal's.
        [.., ((Claim::Loose, _), _), ((Claim::Name, false), _)] => None,
        [.., (_, column)] => Some(column),
    }
}

/// The cells of the first full row from `first` down.
fn column_names(sample: &Sample<'_>, first: usize) -> Vec<String> {
    let row = sample.rows.iter().skip(first).find(|row| row.cells.len() > 1);
    row.map(|row| row.cells.iter().map(excerpt).collect()).unwrap_or_default()
}
