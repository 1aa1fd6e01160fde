//! Finds the word in a cell or a line, among the numbers, bullets and remarks that people put around it.

use std::borrow::Cow;

use crate::italian::Folded;

/// In order of preference: a comma may also be a decimal point.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const BULLETS: &str = "§-–—*+•◦‣⁃·▪▫■□●○►▸➢➤→>✓✔☐☑\u{f0b7}\u{f0a7}";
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

/// `text` without its bullet, tick box, number, emoji or Markdown emphasis.
pub(super) fn without_marker(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| {
        c.is_whitespace() || !c.is_ascii_alphabetic() && (BULLETS.contains(c) || is_emoji(c))
    });
    let text = ["[ ]", "[x]", "[X]"].into_iter().find_map(|tick_box| text.strip_prefix(tick_box)).unwrap_or(text);
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_roman = text.trim_start_matches(['I', 'V', 'X']);
    let is_numbering = |c: char| c.is_whitespace() || ".):°º-–".contains(c);
    let text = match text.as_bytes() {
        [b'0'..=b'9', ..] if unnumbered.starts_with(is_numbering) => unnumbered.trim_start_matches(is_numbering),
        [b'I' | b'V' | b'X', ..] if after_roman == "." || after_roman.starts_with(". ") => &after_roman[1..],
        // Other capitals are left alone: `S. Marino`.
        [b'a'..=b'z' | b'A'..=b'Z', b')', ..] | [b'a'..=b'z', b'.', b' ', ..] => &text[2..],
        _ => text,
    };
    text.trim_matches(|c: char| c.is_whitespace() || is_emoji(c)).trim_matches(['*', '_'])
}

fn is_emoji(character: char) -> bool {
    matches!(character, '\u{200d}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f300}'..='\u{1faff}')
}
