//! What a cell holds, apart from the remarks that people put after a word.

use std::borrow::Cow;

use super::markers::without_marker;
use crate::italian::Folded;

/// In order of preference: a comma may also be a decimal point.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const FLAGS: [&str; 12] = ["si", "no", "vero", "falso", "yes", "true", "false", "nd", "na", "nan", "null", "none"];

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Word,
    /// It has a digit: a count, a date, an identifier.
    Number,
    /// A province's initials, a yes or no, a symbol, a sentence.
    Other,
}

pub(super) fn kind(cell: &str) -> Kind {
    let text = without_remarks(cell);
    match Folded::new(without_marker(&text)) {
        _ if cell.is_empty() => Kind::Empty,
        Ok(folded) if FLAGS.iter().any(|flag| flag.as_bytes() == folded.key()) => Kind::Other,
        Ok(_) if cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase()) => Kind::Other,
        Ok(_) => Kind::Word,
        Err(_) if has_digit(cell) => Kind::Number,
        Err(_) => Kind::Other,
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// `text` without a trailing `# comment`, and without the brackets that follow a word: `Forlì (FC)`.
pub(super) fn without_remarks(text: &str) -> Cow<'_, str> {
    if !text.contains(['#', '/', '(']) {
        return text.into();
    }
    let comments = [" #", "\t#", " //"].into_iter().filter_map(|mark| text.find(mark));
    let mut rest = &text[..comments.min().unwrap_or(text.len())];
    let mut kept = String::new();
    while let Some((before, after)) = rest.split_once('(')
        && let Some((_, after)) = after.split_once(')')
    {
        kept.push_str(before);
        rest = after;
    }
    kept.push_str(rest);
    if kept.contains(char::is_alphabetic) { kept.into() } else { text.into() }
}
