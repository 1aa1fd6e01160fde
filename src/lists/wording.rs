//! The parts that the reader's messages share.

use std::path::Path;

use crate::Language;

const EXCERPT_CHARACTERS: usize = 80;
/// A message lists this many columns or themes at most.
const NAMES_SHOWN: usize = 40;

/// The start of `text`, on one line.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let mut start: String =
        text.chars().take(EXCERPT_CHARACTERS).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    if text.chars().nth(EXCERPT_CHARACTERS).is_some() {
        start.pop();
        start.push('…');
    }
    start
}

pub(super) fn in_file(path: Option<&Path>, message: String) -> String {
    match path {
        Some(path) => format!("{}: {message}", path.display()),
        None => message,
    }
}

/// `1 "Estate", 2 "Inverno"`.
pub(super) fn numbered(columns: &[String], language: Language) -> String {
    let shown = (1..).zip(columns).map(|(number, name)| format!("{number} {name:?}"));
    first_of(shown, columns.len(), language)
}

/// The first `items` with commas between them, and how many of the `total` are left.
pub(super) fn first_of(items: impl Iterator<Item = String>, total: usize, language: Language) -> String {
    let mut shown: Vec<String> = items.take(NAMES_SHOWN).collect();
    let left = total - shown.len();
    if left > 0 {
        shown.push(language.pick(format!("e ancora {left}"), format!("and {left} more")));
    }
    shown.join(", ")
}
