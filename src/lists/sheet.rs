//! A sheet that defines many themes.
//!
//! It has one of two shapes. With a column headed *categoria* or *tema*, each row is a word and its theme. Otherwise each
//! column is a theme under its name, unless one of them looks like categories all the same: then the user is asked.

use std::collections::{HashMap, HashSet};
use std::mem::swap;
use std::path::Path;

use super::cell::{Kind, kind, without_marker, without_remarks};
use super::error::ListErrorKind;
use super::harvest::Harvest;
use super::headings::count_titles;
use super::labels::Topic;
use super::layout::{EVERY_COLUMN, Grid, categories, header_with};
use super::list::WordList;
use super::report::{Choice, ListNote, SkipCause, SkippedRow};
use super::rows::Row;
use super::sample::Sample;

const MAX_THEMES: usize = 1000;

/// The lists of a sheet with a column for each theme, or with a column of words and one of categories.
///
/// ```
/// use batamo::ListReader;
///
/// for text in ["Sport;Dolci\ncalcio;torta\nnuoto;\n", "parola;tema\ncalcio;Sport\ntorta;Dolci\nnuoto;sport\n"] {
///     let sheet = ListReader::new().read_themes_from(text.as_bytes())?;
///     let sizes = sheet.themes().map(|(name, list)| (name, list.words().len()));
///     assert!(sizes.eq([("Sport", 2), ("Dolci", 1)]));
/// }
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ThemeSheet {
    themes: Vec<(String, WordList)>,
    /// The skipped rows and the notes, with no word.
    report: WordList,
}

impl ThemeSheet {
    /// Each theme's name as the sheet first has it, and its words. A name may be a built-in theme's, or unfit for one.
    pub fn themes(&self) -> impl ExactSizeIterator<Item = (&str, &WordList)> {
        self.themes.iter().map(|(name, list)| (name.as_str(), list))
    }

    /// The rows and cells of the whole sheet that gave no word.
    pub fn skipped(&self) -> &[SkippedRow] {
        self.report.skipped()
    }

    /// What the reader assumed. One note says which shape the sheet was taken to have, and lists its themes.
    pub fn notes(&self) -> &[ListNote] {
        self.report.notes()
    }

    /// `wanted` is the word column of a sheet with categories, or [`EVERY_COLUMN`].
    pub(super) fn of(
        sample: &Sample<'_>,
        wanted: Option<&str>,
        harvest: Harvest<'_>,
        path: Option<&Path>,
    ) -> Result<ThemeSheet, ListErrorKind> {
        let (grid, shape) = shape_of(sample, wanted)?;
        let mut sorter = Sorter { harvest, themes: Vec::new(), positions: HashMap::new() };
        let (titles, header) = sample.rows[..grid.first].split_at(grid.first - usize::from(!grid.names.is_empty()));
        sorter.harvest.skip_headings(titles)?;
        for row in sample.source.rows().skip(grid.first) {
            if row.repeats(header.first()) {
                sorter.harvest.skip_headings(&[row])?;
            } else {
                sorter.take_row(&row, &grid, &shape)?;
            }
        }

        let Sorter { mut harvest, mut themes, .. } = sorter;
        themes.retain(|(_, list)| list.words().len() > 0);
        let names = themes.iter().map(|(name, _)| name.clone()).collect();
        harvest.notes.choice(match shape {
            SheetShape::Columns { .. } => Choice::ThemesByColumn { names },
            SheetShape::Categories { .. } => Choice::ThemesByCategory { names },
        });
        let report = harvest.into_list(path);
        if themes.is_empty() {
            Err(ListErrorKind::Empty { skipped: report.skipped })
        } else {
            Ok(ThemeSheet { themes, report })
        }
    }
}

enum SheetShape {
    /// The columns that are left out hold numbers, initials or the like.
    Columns {
        left_out: HashSet<usize>,
    },
    Categories {
        words: usize,
        category: usize,
    },
}

fn shape_of<'a>(sample: &'a Sample<'a>, wanted: Option<&str>) -> Result<(Grid<'a>, SheetShape), ListErrorKind> {
    let topic = &Topic::Words;
    if let Some(wanted) = wanted.filter(|&wanted| wanted != EVERY_COLUMN && !sample.has_one_column()) {
        let header = header_with(sample, wanted, topic).or_else(|| sample.header(topic));
        let first = header.map_or_else(|| count_titles(&sample.rows, topic), |row| row + 1);
        let grid = Grid::new(sample, header, first, topic);
        let words = grid.column_called(wanted)?;
        let mut others = sample.word_columns(first);
        others.retain(|&column| column != words);
        let only_other = others.first().copied().filter(|_| others.len() == 1);
        return match category_column(&grid).filter(|&column| column != words).or(only_other) {
            Some(category) => Ok((grid, SheetShape::Categories { words, category })),
            None => Err(ListErrorKind::AmbiguousSheet { columns: grid.names_to_show() }),
        };
    }

    let header = sample.header(topic).or_else(|| first_full_row(sample));
    let grid = Grid::new(sample, header, header.map_or(0, |row| row + 1), topic);
    let mut columns = sample.word_columns(grid.first);
    if wanted.is_none() {
        if let Some(category) = category_column(&grid) {
            columns.retain(|&column| column != category);
            return match grid.settled_by_header(&columns) {
                Some(words) => Ok((grid, SheetShape::Categories { words, category })),
                None if columns.is_empty() => Err(ListErrorKind::Empty { skipped: Vec::new() }),
                None => Err(ListErrorKind::AmbiguousColumn { columns: grid.names_to_show() }),
            };
        }
        if columns.iter().any(|&column| grid.label(column).is_generic_header() || has_categories(sample, &grid, column))
        {
            return Err(ListErrorKind::AmbiguousSheet { columns: grid.names_to_show() });
        }
    }
    let tallies = sample.tallies(grid.first);
    let left_out = (0..tallies.len()).filter(|&column| tallies[column].has_other_data()).collect();
    Ok((grid, SheetShape::Columns { left_out }))
}

fn category_column(grid: &Grid<'_>) -> Option<usize> {
    (0..grid.names.len()).find(|&column| grid.label(column).is_category_header())
}

/// Any word may name a theme, so the header is the first row that is more than half as full as any.
fn first_full_row(sample: &Sample<'_>) -> Option<usize> {
    let fullest = sample.rows.iter().map(Row::filled_cells).max()?;
    sample.rows.iter().position(|row| row.filled_cells() * 2 > fullest)
}

/// Whether a column beside others names themes, or repeats itself in a third of its cells as categories do.
fn has_categories(sample: &Sample<'_>, grid: &Grid<'_>, column: usize) -> bool {
    let below = sample.rows[grid.first..].iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    let cells: Vec<String> = below.map(str::to_lowercase).collect();
    let distinct: HashSet<&String> = cells.iter().collect();
    let repeats = distinct.len() * 3 <= cells.len() * 2 || distinct.contains(&grid.name(column).to_lowercase());
    !sample.has_one_column() && (repeats || grid.names_themes(column))
}

/// Sorts the cells of a sheet into its themes.
struct Sorter<'a> {
    harvest: Harvest<'a>,
    themes: Vec<(String, WordList)>,
    /// By name, in small letters.
    positions: HashMap<String, usize>,
}

impl Sorter<'_> {
    fn take_row(&mut self, row: &Row<'_>, grid: &Grid<'_>, shape: &SheetShape) -> Result<(), ListErrorKind> {
        match *shape {
            SheetShape::Categories { words, category } if categories(row.cell(category)).next().is_some() => {
                categories(row.cell(category)).try_for_each(|name| self.take(name, row, row.cell(words)))
            }
            SheetShape::Categories { .. } => self.harvest.skip(row.line, row.unpadded(), SkipCause::NoTheme),
            SheetShape::Columns { ref left_out } => {
                // A word in a column that is left out is reported as having no theme.
                for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                    if !left_out.contains(&column) {
                        self.take(grid.name(column), row, cell)?;
                    } else if kind(cell) == Kind::Word {
                        self.take("", row, cell)?;
                    }
                }
                Ok(())
            }
        }
    }

    fn take(&mut self, name: &str, row: &Row<'_>, cell: &str) -> Result<(), ListErrorKind> {
        let name = without_remarks(name);
        let name = without_marker(&name).trim_end_matches([':', '.']).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            return self.harvest.skip(row.line, cell, SkipCause::NoTheme);
        }
        let position = *self.positions.entry(name.to_lowercase()).or_insert(self.themes.len());
        if position == MAX_THEMES {
            return Err(ListErrorKind::TooManyThemes { limit: MAX_THEMES });
        } else if position == self.themes.len() {
            self.themes.push((name, WordList::new()));
        }
        // The harvest fills one list at a time, so it is lent this theme's.
        let (_, list) = &mut self.themes[position];
        swap(&mut list.entries, &mut self.harvest.entries);
        let outcome = self.harvest.take_cell(row, cell);
        swap(&mut list.entries, &mut self.harvest.entries);
        outcome
    }
}
