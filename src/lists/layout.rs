//! Decides where the words of a list are.
//!
//! Where one column has words, that is the one. Where several do, the header settles it, or else the dictionary, and the
//! user is told which was taken. If neither can tell, the user is asked.

use super::cell::{has_capital, has_letter, is_enumeration, without_marker, without_remarks};
use super::error::{ListErrorKind, Outcome};
use super::graded::GradedHeader;
use super::headings::{count_titles, stands_out_by_case};
use super::labels::{Claim, Label, Topic};
use super::report::{Assumption, Notes, excerpt};
use super::sample::Sample;
use crate::{Card, Theme};

/// In place of a column's name.
pub(super) const EVERY_COLUMN: &str = "*";

/// What the caller has said about a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub(crate) column: Option<String>,
    pub(crate) sheet: Option<String>,
    pub(crate) topic: Topic,
    /// The theme, if it is one that the dictionary has.
    pub(crate) known_theme: Option<Card>,
}

/// Whether the dictionary has a text in a theme or, with no theme, as the base form of an ordinary word.
pub(crate) type Knows = fn(&str, Option<Card>) -> bool;

pub(super) struct Layout {
    /// How many rows stand above the words.
    pub(super) headings: usize,
    /// Whether the last of those is surely the header of columns, so that nobody needs to be told.
    pub(super) has_sure_header: bool,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    /// One or more words to a line.
    Plain,
    /// Sections of bulleted words, which may have descriptions.
    Outline,
    Column {
        column: usize,
        /// The column that says which rows are of the list's theme.
        category: Option<usize>,
        /// For each column, whether the user knows of it, by its header or by a note.
        named: Vec<bool>,
    },
    Graded(GradedHeader),
}

impl Layout {
    pub(super) fn of(sample: &Sample<'_>, request: &Request, knows: Knows, notes: &mut Notes) -> Outcome<Layout> {
        let (wanted, topic) = (request.column.as_deref(), &request.topic);
        if sample.is_outline() && (wanted.is_none() || wanted == Some(EVERY_COLUMN) || sample.has_one_column()) {
            return Ok(Layout { headings: 0, has_sure_header: false, shape: Shape::Outline });
        }
        if wanted == Some(EVERY_COLUMN) {
            return Ok(Layout::of_every_cell(sample, topic));
        }
        let named_header = wanted.and_then(|wanted| header_with(sample, wanted, topic));
        // With one column there is nothing to choose, so one choice can serve a CSV file and a plain list together.
        let has_one_column = sample.has_one_column();
        let header = named_header.or_else(|| sample.header(topic).filter(|_| !has_one_column));
        let grid = Grid::new(sample, header, topic);
        let headings = grid.first;
        if has_one_column || header.is_none() && wanted.is_none() && sample.is_running_list(headings) {
            return Ok(Layout { headings, has_sure_header: named_header.is_some(), shape: Shape::Plain });
        }

        let graded = GradedHeader::of(&grid.names);
        let mut named = grid.names.iter().map(|name| !name.is_empty()).collect();
        let column = match (wanted, &graded) {
            (Some(wanted), _) => grid.column_called(wanted).inspect(|_| named = vec![true; sample.width()])?,
            (None, Some(graded)) => graded.word_column,
            (None, None) => {
                let column = grid.word_column(request.known_theme, knows)?;
                grid.note_others(column, &mut named, notes);
                column
            }
        };
        let shape = match graded {
            Some(header) if header.word_column == column => Shape::Graded(header),
            _ => Shape::Column { column, category: grid.category_filter(column, notes), named },
        };
        let has_sure_header = named_header.is_some() || grid.claim(column) > Claim::OtherColumn;
        Ok(Layout { headings, has_sure_header, shape })
    }

    /// Words in every cell. The first row is among them, unless all of it looks like a header.
    fn of_every_cell(sample: &Sample<'_>, topic: &Topic) -> Layout {
        let header = sample.header(topic).filter(|&at| {
            let row = &sample.rows[at];
            row.cells.iter().all(|cell| Label::of_cell(cell).is_header(topic))
                || stands_out_by_case(row, &sample.rows[at + 1..])
        });
        Layout { headings: Grid::new(sample, header, topic).first, has_sure_header: false, shape: Shape::Plain }
    }
}

/// The row that has the header `wanted`, unless that is a number.
pub(super) fn header_with(sample: &Sample<'_>, wanted: &str, topic: &Topic) -> Option<usize> {
    sample.find_named(wanted, topic).filter(|_| wanted.trim().parse::<usize>().is_err()).map(|(row, _)| row)
}

/// The columns of a sample.
pub(super) struct Grid<'a> {
    sample: &'a Sample<'a>,
    /// The header's cells, if there is one.
    pub(super) names: Vec<&'a str>,
    /// The first row of words.
    pub(super) first: usize,
    topic: &'a Topic,
}

impl<'a> Grid<'a> {
    pub(super) fn new(sample: &'a Sample<'a>, header: Option<usize>, topic: &'a Topic) -> Grid<'a> {
        let names = header.iter().flat_map(|&row| &sample.rows[row].cells).collect();
        let first = header.map_or_else(|| count_titles(&sample.rows, topic), |row| row + 1);
        Grid { sample, names, first, topic }
    }

    pub(super) fn name(&self, column: usize) -> &'a str {
        self.names.get(column).unwrap_or(&"")
    }

    pub(super) fn label(&self, column: usize) -> Label {
        Label::of_cell(self.name(column))
    }

    /// For an error: the header, or else the first row of several cells.
    pub(super) fn names_to_show(&self) -> Vec<String> {
        let from = self.first - usize::from(!self.names.is_empty());
        let row = self.sample.rows.iter().skip(from).find(|row| row.cells.len() > 1);
        row.map(|row| row.cells.iter().map(excerpt).collect()).unwrap_or_default()
    }

    /// The column with this number or this header.
    pub(super) fn column_called(&self, wanted: &str) -> Outcome<usize> {
        let column = match wanted.trim().parse::<usize>() {
            Ok(number) if (1..=self.sample.width()).contains(&number) => Some(number - 1),
            Ok(_) => self.names.iter().position(|name| *name == wanted),
            Err(_) => self.sample.find_named(wanted, self.topic).map(|(_, column)| column),
        };
        column.ok_or_else(|| ListErrorKind::NoSuchColumn { wanted: wanted.to_owned(), columns: self.names_to_show() })
    }

    /// The filled cells of a column, less those of a repeated header.
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let rows = self.sample.rows[self.first..].iter().filter(|row| self.names.len() < 2 || row.cells != self.names);
        rows.map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// The columns that may hold the words. One headed *parola* may, even when it is mostly mistakes, or empty.
    pub(super) fn candidates(&self) -> Vec<usize> {
        let tallies = self.sample.tallies(self.first);
        let enough = |column| if self.cells(column).any(is_enumeration) { Claim::Loose } else { Claim::Name };
        let is_meant = |column: usize| !tallies[column].has_numbers() && self.claim(column) >= enough(column);
        (0..tallies.len()).filter(|&column| tallies[column].has_words() || is_meant(column)).collect()
    }

    fn claim(&self, column: usize) -> Claim {
        self.label(column).claim(self.topic)
    }

    fn word_column(&self, theme: Option<Card>, knows: Knows) -> Outcome<usize> {
        let (columns, tallies) = (self.candidates(), self.sample.tallies(self.first));
        if columns.is_empty() {
            return Ok((0..tallies.len()).rev().max_by_key(|&column| tallies[column].words).unwrap_or(0));
        }
        let column = self.settled_by_header(&columns).or_else(|| self.settled_by_dictionary(&columns, theme, knows));
        column.ok_or_else(|| ListErrorKind::AmbiguousColumn { columns: self.names_to_show() })
    }

    /// The only column that the dictionary knows half of, and twice as much as any other.
    ///
    /// With no theme to go by, a column of given names is the pupils'. The best must be the first of the others, or new
    /// words would lose to the remarks beside them.
    fn settled_by_dictionary(&self, columns: &[usize], theme: Option<Card>, knows: Knows) -> Option<usize> {
        let is_pupil = |cell: &&str| theme.is_none() && has_capital(cell) && knows(cell, Some(Theme::Names.into()));
        let has_pupils = |&column: &usize| self.cells(column).filter(is_pupil).count() * 2 > self.cells(column).count();
        let columns: Vec<usize> = columns.iter().copied().filter(|column| !has_pupils(column)).collect();
        let known = |column| self.cells(column).filter(|cell| knows(without_marker(&without_remarks(cell)), theme));
        let mut counts: Vec<(usize, usize)> = columns.iter().map(|&column| (known(column).count(), column)).collect();
        counts.sort_unstable();
        let (most, best) = counts.pop()?;
        let is_half = |count: usize, column| count * 2 >= self.cells(column).count().max(1);
        let is_clear =
            is_half(most, best) && counts.iter().all(|&(count, at)| count * 2 <= most && !is_half(count, at));
        let is_a_remark = self.label(best).is_header(self.topic) && self.claim(best) == Claim::OtherColumn;
        (is_clear && (theme.is_some() || best == columns[0] && !is_a_remark)).then_some(best)
    }

    /// Names the other columns that have letters, unless a sure header names them and they have no words.
    fn note_others(&self, taken: usize, named: &mut Vec<bool>, notes: &mut Notes) {
        let text = |column| self.cells(column).find(|cell| has_letter(cell));
        let others: Vec<usize> = (0..self.sample.width()).filter(|&at| at != taken && text(at).is_some()).collect();
        let (is_alone, claim) = (self.candidates().len() < 2, self.claim(taken));
        let is_named = |&column: &usize| claim > Claim::OtherColumn && !self.name(column).is_empty();
        if is_alone && others.iter().all(is_named) {
            return;
        }
        named.resize(self.sample.width(), false);
        others.iter().for_each(|&column| named[column] = true);
        let has_only_codes = |&column: &usize| !self.cells(column).any(|cell| cell.contains(char::is_lowercase));
        let is_sure = claim == Claim::Word || is_alone && others.iter().all(has_only_codes);
        let shown = |column: usize| {
            let name = Some(self.name(column)).filter(|name| !name.is_empty()).or_else(|| text(column));
            (column + 1, excerpt(name.unwrap_or_default()))
        };
        notes.assume(Assumption::Column {
            taken: shown(taken),
            others: others.into_iter().map(shown).collect(),
            is_sure,
        });
    }

    /// The one of `columns` whose header has the best claim, if that is good enough.
    pub(super) fn settled_by_header(&self, columns: &[usize]) -> Option<usize> {
        let has_surnames = self.names.iter().any(|name| Label::of_cell(name).is_surname());
        let mut bids: Vec<Bid> = columns.iter().map(|&column| self.bid(column, has_surnames)).collect();
        bids.sort_unstable();
        let (best, rivals) = bids.split_last()?;
        let Some(runner_up) = rivals.last() else { return Some(best.column) };
        let is_settled = match best.claim {
            _ if (runner_up.claim, runner_up.is_italian) == (best.claim, best.is_italian) => false,
            // In `Nome;Risposta` and `Nome;Animale preferito`, the names are the pupils'.
            Claim::Name if !best.is_italian => {
                let are_explained = rivals.iter().all(|rival| self.label(rival.column).is_header(self.topic));
                runner_up.claim == Claim::OtherColumn && (are_explained || self.label(best.column).is_denomination())
            }
            _ => true,
        };
        is_settled.then_some(best.column)
    }

    fn bid(&self, column: usize, has_surnames: bool) -> Bid {
        let label = self.label(column);
        let claim = match label.claim(self.topic) {
            // Beside *cognome*, *nome* is a person's.
            Claim::Name if has_surnames && *self.topic != Topic::Words => Claim::OtherColumn,
            claim => claim,
        };
        Bid { claim, is_italian: claim > Claim::OtherColumn && label.is_italian(), column }
    }

    /// The column, other than that of the `words`, in which some rows name the list's theme and some do not.
    fn category_filter(&self, words: usize, notes: &mut Notes) -> Option<usize> {
        if *self.topic == Topic::Words {
            return None;
        }
        let mut others = self.sample.word_columns(self.first).into_iter().filter(|&column| column != words);
        let column = others.find(|&column| self.label(column).is_category_header() || self.names_themes(column))?;
        let mut rows = self.sample.source.rows().skip(self.first);
        if rows.any(|row| is_in_category(row.cell(column), self.topic)) {
            return Some(column);
        }
        notes.assume(Assumption::EveryCategory(excerpt(self.name(column))));
        None
    }

    /// Whether half the cells of a column are names of themes.
    pub(super) fn names_themes(&self, column: usize) -> bool {
        let cells = self.cells(column);
        let themes = cells.clone().filter(|cell| Label::of_cell(cell).is_word_header(self.topic));
        themes.count() * 2 >= cells.count().max(1)
    }
}

/// A column's claim to hold the words. Between equal claims, the column in Italian wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bid {
    claim: Claim,
    is_italian: bool,
    column: usize,
}

/// A cell may list several categories.
pub(super) fn categories(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';', '\n']).map(str::trim).filter(|name| !name.is_empty())
}

pub(super) fn is_in_category(cell: &str, topic: &Topic) -> bool {
    categories(cell).any(|name| Label::of_cell(name).is_about(topic))
}
