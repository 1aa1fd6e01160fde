//! The format of the bundled dictionaries, in which each word has its level, familiarity and lemmas.

use csv::StringRecord;
use serde::Deserialize;

use super::list::Entry;
use super::report::SkipCause;
use crate::level::{Agreement, Level, WordClass};

const HEADER: [&str; 4] = ["word", "level", "familiarity", "lemma"];
const OPTIONAL_COLUMNS: [&str; 3] = ["class", "agreement", "gloss"];
/// In characters. Front ends count on it to fit a gloss on a line.
const LONGEST_GLOSS: usize = 80;
/// In the order of [`Level::ALL`].
const LEVELS: [&str; 7] = ["basic", "common", "full", "accepted", "sensitive", "vulgar", "modifier"];
/// In the order of an [`Agreement`]'s bits.
const FORMS: [&str; 4] = ["ms", "fs", "mp", "fp"];

#[derive(Deserialize)]
struct GradedRow<'a> {
    word: Option<&'a str>,
    level: Option<&'a str>,
    familiarity: Option<u8>,
    lemma: Option<&'a str>,
    class: Option<&'a str>,
    agreement: Option<&'a str>,
    gloss: Option<&'a str>,
}

pub(super) struct GradedHeader {
    names: StringRecord,
    pub(super) word_column: usize,
}

impl GradedHeader {
    /// It may have other columns too, and any order.
    pub(super) fn of(names: &[&str]) -> Option<GradedHeader> {
        let names: StringRecord = names.iter().map(|name| name.to_ascii_lowercase()).collect();
        let [word_column, others @ ..] = HEADER.map(|wanted| names.iter().position(|name| name == wanted));
        let word_column = word_column.filter(|_| others.iter().all(Option::is_some))?;
        let optional = OPTIONAL_COLUMNS.map(|wanted| names.iter().position(|name| name == wanted));
        let width = 1 + others.into_iter().chain(optional).flatten().fold(word_column, usize::max);
        Some(GradedHeader { names: names.iter().take(width).collect(), word_column })
    }

    /// The row's entry, or `None` if it has no grade, as when somebody adds a bare word to a dictionary.
    pub(super) fn entry(&self, cells: &StringRecord) -> Result<Option<Entry>, SkipCause> {
        let row: GradedRow<'_> = cells.deserialize(Some(&self.names)).map_err(|_| SkipCause::BadGrade)?;
        if row.level.is_none() && row.familiarity.is_none() {
            return Ok(None);
        }
        let level = row.level.and_then(|level| position(&LEVELS, level));
        let level = Level::ALL[level.ok_or(SkipCause::BadGrade)?];
        let word = row.word.ok_or(SkipCause::NoWord)?;
        let entry = Entry::exact(word, level, row.familiarity.unwrap_or(0), row.lemma.unwrap_or_default());
        // A user's dictionary may have columns with these names and other meanings, so other values say nothing.
        let class = WordClass::ALL[row.class.and_then(|class| position(&WordClass::CODES, class)).unwrap_or(0)];
        let agreement = row.agreement.and_then(agreement).unwrap_or(Agreement::ANY);
        let gloss = row.gloss.map(one_short_line).unwrap_or_default();
        Ok(Some(Entry { class, agreement, gloss, ..entry.map_err(SkipCause::Malformed)? }))
    }
}

fn position(names: &[&str], text: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text))
}

fn agreement(forms: &str) -> Option<Agreement> {
    forms.split('|').try_fold(0, |bits, form| Some(bits | 1 << position(&FORMS, form)?)).map(Agreement)
}

/// A longer gloss is cut, and ends with an ellipsis to show it.
fn one_short_line(gloss: &str) -> Box<str> {
    let words = gloss.split(|character: char| character.is_whitespace() || character.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if line.chars().count() <= LONGEST_GLOSS {
        return line.into();
    }
    line.chars().take(LONGEST_GLOSS - 1).chain(['…']).collect()
}

/// The comment that opens a dictionary.
pub(super) fn credit(text: &str) -> String {
    text.lines().map_while(|line| line.strip_prefix("# ")).collect::<Vec<_>>().join("\n")
}
