//! Tells the titles above a list from its first words. In doubt a row is a word: *Città di Castello* may come first.

use super::cell::{Kind, SEPARATORS, has_digit, kind, without_marker, without_remarks};
use super::labels::Label;
use super::rows::Row;
use crate::Theme;

/// Titles and headers are looked for in this many rows.
pub(super) const TOP_ROWS: usize = 30;

/// How many of the first rows are titles, or the header of a single column.
pub(super) fn count(rows: &[Row<'_>], theme: Option<Theme>) -> usize {
    let label = |row: &Row<'_>| Label::new(&without_remarks(row.unpadded()));
    let is_header = |row: &Row<'_>| row.filled_cells() == 1 && !is_item(row) && label(row).is_word_header();
    let mut titles = 0;
    for (at, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let below = &rows[at + 1..];
        if is_header(row) {
            // *Animali* may stand above *parola*, but whatever stands under *parola* is a word.
            let is_above_header = below
                .first()
                .is_some_and(|next| is_header(next) && (row.is_set_off || label(next).is_generic_header()));
            if label(row).is_generic_header() && !row.is_set_off || !is_above_header {
                return at + 1;
            }
        }
        if is_header(row) || titles == at && is_title(row, below, theme) {
            titles = at + 1;
        } else if kind(row.unpadded()) == Kind::Word && !row.unpadded().contains(' ') && !row.is_set_off {
            break;
        } else if at >= titles + 2 {
            // So many phrases in a row are the list itself, whatever comes next.
            break;
        }
    }
    titles
}

/// Whether the row has a bullet or a number.
fn is_item(row: &Row<'_>) -> bool {
    let text = row.unpadded().trim_matches(['*', '_']);
    without_marker(text) != text
}

fn is_title(row: &Row<'_>, below: &[Row<'_>], theme: Option<Theme>) -> bool {
    let is_numbered = row.filled_cells() > 1 && row.cell(0).parse::<u64>().is_ok();
    let Some(next) = below.first().filter(|_| !is_item(row) && !is_numbered) else { return false };
    let text = without_remarks(row.unpadded());
    let (opening, _) = text.split_once(SEPARATORS).unwrap_or((&text, ""));
    let label = Label::new(opening);
    if text.contains(':') && row.filled_cells() > 1 {
        // It may be `Animali: gatto, cane`.
        return false;
    }
    if label.is_title() || row.is_underlined && row.filled_cells() == 1 || below.iter().all(is_item) && is_item(next) {
        return !text.contains(':') || text.ends_with(':');
    }
    let stands_apart = row.is_set_off && !next.is_set_off || below.iter().all(|row| row.filled_cells() > 1);
    let parts: Vec<&str> = text.split_whitespace().collect();
    let all_below = |test: fn(&str) -> bool| below.iter().all(|row| test(without_marker(row.unpadded())));
    let is_bare_word = |row: &Row<'_>| row.cells.len() == 1 && !has_digit(row.text);
    if row.is_set_off && !next.is_set_off && has_digit(&text) && below.iter().all(is_bare_word) {
        // A date or a class: `Maestra Lucia, 12 ottobre`.
        return true;
    }
    if row.filled_cells() > 1 {
        return false;
    }
    let is_over_small_letters = below.len() > 1 && all_below(|text| text.starts_with(char::is_lowercase));
    if is_over_small_letters && text.starts_with(char::is_uppercase) && !theme.is_some_and(Theme::holds_proper_nouns) {
        // A capital alone says little: phones put one at the start.
        let is_worded_as_title = label.is_header() || label.opens_with_article() || !text.contains(char::is_lowercase);
        let is_set_off = row.is_set_off && !next.is_set_off;
        if parts.len() > 1 && (is_set_off || is_worded_as_title) || parts.len() > 3 {
            return true;
        }
    }
    if !stands_apart || parts.len() < 2 {
        return false;
    }
    if !text.contains(char::is_lowercase) {
        return all_below(|text| text.contains(char::is_lowercase));
    }
    let is_sentence = text.starts_with(char::is_uppercase) && parts[parts.len() - 1].starts_with(char::is_lowercase);
    let is_unlike_the_words = if theme.is_some_and(Theme::holds_proper_nouns) {
        // A name ends with a capital, unless its writer does not bother with them.
        below
            .iter()
            .all(|row| !row.unpadded().rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_lowercase)))
    } else {
        all_below(|text| !text.starts_with(char::is_uppercase))
    };
    is_sentence && (is_unlike_the_words || parts.len() > 3 || label.opens_with_article())
}
