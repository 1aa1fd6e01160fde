//! A sheet that defines many themes.
//!
//! With a column headed *categoria* or *tema*, each row is a word and its theme. If only the first column has capitals,
//! or a colon, each row is a theme and its words. Otherwise each column is a theme under its name, unless one of them
//! looks like categories all the same: then the user is asked.

use std::collections::{HashMap, HashSet};
use std::mem::swap;

use super::cell::{emphasis, has_capital, has_letter, is_enumeration, without_marker, without_remarks};
use super::error::{ListErrorKind, Outcome};
use super::harvest::Harvest;
use super::headings::count_titles;
use super::labels::{Label, Topic};
use super::layout::{EVERY_COLUMN, Grid, categories, header_with};
use super::list::WordList;
use super::report::{Assumption, ListNote, SkipCause, SkippedRow};
use super::rows::Row;
use super::sample::{Sample, has_bullet};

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
    pub(super) fn of(sample: &Sample<'_>, wanted: Option<&str>, harvest: Harvest<'_>) -> Outcome<ThemeSheet> {
        let (grid, shape) = shape_of(sample, wanted)?;
        let names = grid.names.iter().map(ToString::to_string).collect();
        let (themes, positions, is_outline) = (Vec::new(), HashMap::new(), sample.is_outline());
        let mut sorter = Sorter { harvest, names, themes, positions, is_outline };
        let (titles, header) = sample.rows[..grid.first].split_at(grid.first - usize::from(!grid.names.is_empty()));
        sorter.harvest.skip_headings(titles)?;
        let mut is_sure = match sample.width() {
            ..3 => grid.names.iter().map(|name| has_capital(name)).is_sorted(),
            _ => has_capital(grid.name(0)) && !grid.cells(0).all(has_capital),
        };
        let (mut rows, mut above) = (sample.source.rows().skip(grid.first).peekable(), None);
        while let Some(row) = rows.next() {
            if row.repeats(header.first()) {
                sorter.names = row.cells.iter().map(str::to_owned).collect();
                sorter.harvest.skip(row.line, row.unpadded(), SkipCause::Heading)?;
            } else if matches!(shape, SheetShape::Columns { .. }) && sorter.is_new_header(above, &row, rows.peek()) {
                (sorter.names, is_sure) = (row.cells.iter().map(str::to_owned).collect(), false);
            } else {
                sorter.take_row(&row, &shape)?;
            }
            above = Some(row);
        }

        let Sorter { mut harvest, mut themes, .. } = sorter;
        themes.retain(|(_, list)| list.words().len() > 0);
        let names = themes.iter().map(|(name, _)| name.clone()).collect();
        harvest.notes.assume(match shape {
            SheetShape::Columns { .. } => Assumption::ThemesByColumn { names, is_sure },
            SheetShape::Rows | SheetShape::Categories { .. } => Assumption::ThemesByCategory(names),
        });
        let report = harvest.into_list();
        if themes.is_empty() {
            return Err(ListErrorKind::Empty { skipped: report.skipped });
        }
        Ok(ThemeSheet { themes, report })
    }
}

/// The columns that are `left_out` hold numbers, initials or the like.
enum SheetShape {
    Columns { left_out: HashSet<usize> },
    Rows,
    Categories { words: usize, category: usize },
}

fn shape_of<'a>(sample: &'a Sample<'a>, wanted: Option<&str>) -> Outcome<(Grid<'a>, SheetShape)> {
    let topic = &Topic::Words;
    if let Some(wanted) = wanted.filter(|&wanted| wanted != EVERY_COLUMN && !sample.has_one_column()) {
        let header = header_with(sample, wanted, topic).or_else(|| sample.header(topic));
        let grid = Grid::new(sample, header, topic);
        let words = grid.column_called(wanted)?;
        let mut others = sample.word_columns(grid.first);
        others.retain(|&column| column != words);
        let only_other = others.first().copied().filter(|_| others.len() == 1);
        return match category_column(&grid).filter(|&column| column != words).or(only_other) {
            Some(category) => Ok((grid, SheetShape::Categories { words, category })),
            None => Err(ListErrorKind::AmbiguousSheet { columns: grid.names_to_show() }),
        };
    }

    let header = sample.header(topic).or_else(|| first_full_row(sample));
    let mut grid = Grid::new(sample, header, topic);
    if wanted.is_none() {
        if let Some(category) = category_column(&grid) {
            let mut columns = grid.candidates();
            columns.retain(|&column| column != category);
            return match grid.settled_by_header(&columns) {
                Some(words) => Ok((grid, SheetShape::Categories { words, category })),
                None if columns.is_empty() => Err(ListErrorKind::Empty { skipped: Vec::new() }),
                None => Err(ListErrorKind::AmbiguousColumn { columns: grid.names_to_show() }),
            };
        }
        let titles = count_titles(&sample.rows, topic).min(header.unwrap_or(0));
        let is_headed = |row: &Row<'_>| row.cell(0).split_once(':').is_some_and(|(_, words)| has_letter(words));
        let has_rows_of_words = sample.rows[titles..].iter().all(|row| row.is_split() && has_capital(row.cell(0)))
            && grid.names.iter().skip(1).all(|name| !has_capital(name));
        let is_category = |column| grid.label(column).is_generic_header() || has_categories(sample, &grid, column);
        let has_several_words = sample.word_columns(titles).len() > 2 || is_enumeration(grid.name(1));
        if has_rows_of_words && has_several_words || sample.rows[titles..].iter().all(is_headed) {
            (grid.names, grid.first) = (Vec::new(), titles);
            return Ok((grid, SheetShape::Rows));
        } else if sample.word_columns(grid.first).into_iter().any(is_category) {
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
    let fullest = sample.rows.iter().map(|row| row.filled().count()).max()?;
    sample.rows.iter().position(|row| row.filled().count() * 2 > fullest)
}

/// Whether a column beside others names themes, or repeats itself in a third of its cells as categories do.
fn has_categories(sample: &Sample<'_>, grid: &Grid<'_>, column: usize) -> bool {
    let cells: Vec<String> = grid.cells(column).map(str::to_lowercase).collect();
    let distinct: HashSet<&String> = cells.iter().collect();
    let repeats = distinct.len() * 3 <= cells.len() * 2 || distinct.contains(&grid.name(column).to_lowercase());
    !sample.has_one_column() && (repeats || grid.names_themes(column))
}

/// Sorts the cells of a sheet into its themes.
struct Sorter<'a> {
    harvest: Harvest<'a>,
    /// The header above the current row.
    names: Vec<String>,
    themes: Vec<(String, WordList)>,
    /// By the key of the name.
    positions: HashMap<String, usize>,
    is_outline: bool,
}

impl Sorter<'_> {
    /// More themes may stand further down. Their header has a colon as the first does, no bullet, or a gap and more capitals.
    fn is_new_header(&mut self, above: Option<Row<'_>>, row: &Row<'_>, below: Option<&Row<'_>>) -> bool {
        let capitals = |row: &Row<'_>| row.filled().map(|(_, cell)| emphasis(cell)).min();
        let above = above.filter(|above| above.is_set_off && !row.is_set_off);
        let stands_out = row.cell(0).ends_with(':') && self.names.iter().any(|name| name.ends_with(':'))
            || self.is_outline && !has_bullet(row)
            || above.as_ref().is_some_and(|above| capitals(row) > capitals(above));
        let is_header = stands_out && below.is_some_and(|below| row.filled().all(|(at, _)| !below.cell(at).is_empty()));
        if !is_header && above.is_some() {
            self.harvest.notes.assume_of(Assumption::ThemeAbove, row.line, row.unpadded());
        }
        is_header
    }

    fn take_row(&mut self, row: &Row<'_>, shape: &SheetShape) -> Outcome {
        match *shape {
            SheetShape::Categories { words, category } => {
                let names = self.harvest.category(row, category, words);
                if categories(&names).next().is_none() {
                    return self.harvest.skip(row.line, row.unpadded(), SkipCause::NoTheme);
                }
                categories(&names).try_for_each(|name| self.take(name, row, row.cell(words)))?;
                let is_headed = |column| self.names.get(column).is_some_and(|name: &String| !name.is_empty());
                self.harvest.skip_strays(row, |column| column == words || column == category || is_headed(column))
            }
            SheetShape::Rows => {
                let (name, first) = row.cell(0).split_once(':').unwrap_or((row.cell(0), ""));
                if first.is_empty() && !row.is_split() {
                    return self.harvest.skip(row.line, row.unpadded(), SkipCause::NoWord);
                }
                let mut cells = [first].into_iter().chain(row.cells.iter().skip(1)).filter(|cell| !cell.is_empty());
                cells.try_for_each(|cell| self.take(name, row, cell))
            }
            SheetShape::Columns { ref left_out } => {
                for (column, cell) in row.filled().filter(|(column, _)| !left_out.contains(column)) {
                    self.take(&self.names.get(column).cloned().unwrap_or_default(), row, cell)?;
                }
                // Initials under a header need no report, but a word among them does.
                let is_code =
                    |at| self.names.get(at).is_some_and(|name: &String| !name.is_empty()) && row.cell(at).len() < 3;
                self.harvest.skip_strays(row, |column| !left_out.contains(&column) || is_code(column))
            }
        }
    }

    fn take(&mut self, name: &str, row: &Row<'_>, cell: &str) -> Outcome {
        let name = without_remarks(name);
        let name = without_marker(&name).trim_end_matches([':', '.']).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            return self.harvest.skip(row.line, cell, SkipCause::NoTheme);
        }
        let position = *self.positions.entry(Label::new(&name).key()).or_insert(self.themes.len());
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
