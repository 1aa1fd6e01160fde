//! Word lists, and the reader of their files.
//!
//! A file is read in four steps:
//!
//! 1. `text` decodes its bytes, within the limits. `workbook` gives a sheet's cells as such a text.
//! 2. `sample` splits its first rows by each separator, and keeps the one that sets words apart best.
//! 3. `layout` finds the titles, the header and the word column in that sample; `sheet` does so for a sheet of themes.
//! 4. `harvest` goes through every row, and takes the words out of their bullets and remarks.
//!
//! No step guesses in silence. What it leaves out is a [`SkippedRow`], what it assumes is a [`ListNote`], and a choice
//! that the file does not settle is a [`ListError`]. What it takes for a word and is none shows in the review.

mod cell;
mod error;
mod graded;
mod harvest;
mod headings;
mod labels;
mod layout;
mod list;
pub(crate) mod report;
mod rows;
mod sample;
mod sheet;
mod text;
#[cfg(feature = "workbooks")]
mod workbook;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use cell::emphasis;
pub use error::{ListError, ListErrorKind};
use error::{Outcome, check_bytes};
use harvest::Harvest;
pub(crate) use labels::{Label, Topic};
pub(crate) use layout::Request;
use layout::{Knows, Layout, Shape};
pub(crate) use list::Entry;
pub use list::WordList;
use report::Notes;
pub use report::{ListNote, SkipCause, SkippedRow};
use sample::{Sample, with_tabs_in_gaps};
pub use sheet::ThemeSheet;

impl Request {
    pub(crate) fn list_in(&self, source: impl Read, path: Option<&Path>, knows: Knows) -> Outcome<WordList> {
        let (text, mut notes) = self.text_of(source, path, &self.topic)?;
        let sample = Sample::of(&text);
        let layout = Layout::of(&sample, self, knows, &mut notes)?;
        let mut harvest = Harvest::new(&text, &sample, &self.topic, notes);
        harvest.take_rows(&sample, &layout)?;
        let mut list = harvest.into_list();
        if list.words().len() == 0 {
            return Err(ListErrorKind::Empty { skipped: list.skipped });
        }
        if matches!(layout.shape, Shape::Graded(_)) {
            list.credit = graded::credit(&text);
        }
        Ok(list)
    }

    pub(crate) fn themes_in(&self, source: impl Read, path: Option<&Path>) -> Outcome<ThemeSheet> {
        // Its words are judged as those of some theme, which may have names of two parts.
        let topic = Topic::Named(Label::new(""));
        let (text, notes) = self.text_of(source, path, &topic)?;
        let sample = Sample::of(&text);
        ThemeSheet::of(&sample, self.column.as_deref(), Harvest::new(&text, &sample, &topic, notes))
    }

    fn text_of(&self, mut source: impl Read, path: Option<&Path>, topic: &Topic) -> Outcome<(String, Notes)> {
        let (mut start, mut notes) = (Vec::new(), Notes { path: path.map(Path::to_owned), all: Vec::new() });
        source.by_ref().take(text::SAMPLE_BYTES as u64).read_to_end(&mut start).map_err(ListErrorKind::io)?;
        let text = match text::read(&start, &mut source, &mut notes) {
            #[cfg(feature = "workbooks")]
            Err(ListErrorKind::Workbook) => workbook::read(start.chain(source), self, &mut notes),
            text => text,
        }?;
        Ok((with_columns_apart(&text, topic).unwrap_or(text), notes))
    }
}

/// `text` with separators between its words, if it hides them: in gaps, in a program's brackets, or in quoted rows.
fn with_columns_apart(text: &str, topic: &Topic) -> Option<String> {
    let (opening, closing) = (['[', '(', '{'], [']', ')', '}']);
    let bracketed = text.strip_prefix(opening).and_then(|rest| rest.trim_end().strip_suffix(closing));
    if let Some(words) = bracketed.filter(|words| !words.contains(closing)) {
        return Some(words.to_owned());
    }
    let sample = Some(Sample::of(text)).filter(|sample| sample.has_one_column() && !sample.is_outline())?;
    // A spreadsheet that opens CSV with another separator saves each row as one cell.
    let unquoted = |line: &str| line.trim().trim_matches('"').replace("\"\"", "\"") + "\n";
    let rows = text.starts_with('"').then(|| text.lines().map(unquoted).collect::<String>());
    rows.filter(|rows| Sample::of(rows).header(topic).is_some())
        .or_else(|| with_tabs_in_gaps(text, &sample.rows, topic))
}

/// Opens a list, unless its size is past the limit.
pub(crate) fn open(path: &Path) -> Outcome<File> {
    let file = File::open(path).map_err(ListErrorKind::io)?;
    check_bytes(file.metadata().map_or(0, |metadata| metadata.len())).map(|()| file)
}
