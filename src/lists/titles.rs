//! Tells the titles above a list from its first words.
//!
//! A row is a title if one of these signs says so:
//!
//! 1. its wording: *Parole della settimana*;
//! 2. its dress: a rule under it, or bullets on all the rows below and none on it;
//! 3. a date or a class, set off above bare words: *Maestra Lucia, 12 ottobre*;
//! 4. its capitals, where the rows below have others.
//!
//! In doubt a row is a word: *Città di Castello* may come first.

use super::cell::{Kind, SEPARATORS, has_digit, kind, without_remarks};
use super::labels::{Label, Topic};
use super::markers::without_marker;
use super::phrases::ends_with_capitalized_word;
use super::rows::Row;

/// Titles and headers are looked for in this many rows.
pub(super) const TOP_ROWS: usize = 30;
/// So many phrases in a row are the list itself, whatever comes next.
const PHRASES_ABOVE_A_HEADER: usize = 2;
/// With more words than this, a capital is enough to make a title.
const WORDS_IN_A_NAME: usize = 3;

/// How many of the first rows are titles, or the header of a single column.
pub(super) fn count(rows: &[Row<'_>], topic: &Topic) -> usize {
    let mut titles = 0;
    for (at, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let below = &rows[at + 1..];
        if is_header(row, topic) && !is_first_ordinary_word(row, below, topic) {
            titles = at + 1;
            if !below.first().is_some_and(|next| is_title_of_header(row, next, topic)) {
                break;
            }
        } else if titles == at && is_title(row, below, topic) {
            titles = at + 1;
        } else if is_single_word(row) && !row.is_set_off || at >= titles + PHRASES_ABOVE_A_HEADER {
            break;
        }
    }
    titles
}

fn label(row: &Row<'_>) -> Label {
    Label::of_cell(row.unpadded())
}

fn is_header(row: &Row<'_>, topic: &Topic) -> bool {
    row.filled_cells() == 1 && !is_item(row) && label(row).is_word_header(topic)
}

/// *Città* above *perché* is a word, if nothing sets it apart.
fn is_first_ordinary_word(row: &Row<'_>, below: &[Row<'_>], topic: &Topic) -> bool {
    let are_small = below.iter().take(1).chain([row]).all(|row| row.unpadded().starts_with(char::is_lowercase));
    *topic == Topic::Words && are_small && !row.is_set_off && label(row).is_everyday_word()
}

/// *Animali* may stand above *parola*, but whatever stands right under *parola* is a word.
fn is_title_of_header(row: &Row<'_>, next: &Row<'_>, topic: &Topic) -> bool {
    is_header(next, topic) && (row.is_set_off || !label(row).is_generic_header() && label(next).is_generic_header())
}

fn is_single_word(row: &Row<'_>) -> bool {
    kind(row.unpadded()) == Kind::Word && !row.unpadded().contains(' ')
}

/// Whether the row has a bullet or a number.
fn is_item(row: &Row<'_>) -> bool {
    let text = row.unpadded().trim_matches(['*', '_']);
    without_marker(text) != text
}

fn is_title(row: &Row<'_>, below: &[Row<'_>], topic: &Topic) -> bool {
    let Some(next) = below.first() else { return false };
    let text = without_remarks(row.unpadded());
    let has_one_cell = row.filled_cells() == 1;
    // `1;gatto`, `Animali: gatto, cane`.
    let has_words = !has_one_cell && (row.cell(0).parse::<u64>().is_ok() || text.contains(':'));
    if is_item(row) || has_words {
        return false;
    }
    let label = Label::new(text.split(SEPARATORS).next().unwrap_or_default());
    if label.is_title() || row.is_underlined && has_one_cell || below.iter().all(is_item) {
        return !text.contains(':') || text.ends_with(':');
    }
    let is_set_off = row.is_set_off && !next.is_set_off;
    if is_set_off && has_digit(&text) && below.iter().all(|row| row.cells.len() == 1 && !has_digit(row.text)) {
        return true;
    }
    let phrase = Phrase { text: &text, words: text.split_whitespace().count(), label, is_set_off, below, topic };
    has_one_cell && phrase.words > 1 && (phrase.is_title_over_small_letters() || phrase.is_title_that_stands_apart())
}

/// A first row of several words, which only its capitals may tell from a name.
struct Phrase<'a> {
    text: &'a str,
    words: usize,
    label: Label,
    /// Whether an empty row follows it, in a list that has none between its words.
    is_set_off: bool,
    below: &'a [Row<'a>],
    topic: &'a Topic,
}

impl Phrase<'_> {
    /// A capital alone says little, since phones put one at the start.
    fn is_title_over_small_letters(&self) -> bool {
        let is_the_only_capital = self.text.starts_with(char::is_uppercase)
            && self.below.len() > 1
            && self.texts_below().all(|text| text.starts_with(char::is_lowercase));
        let is_worded_as_title =
            self.label.is_header(self.topic) || self.label.is_about(self.topic) || self.has_title_grammar();
        let has_second_sign = self.is_set_off || self.is_in_capitals() || is_worded_as_title;
        is_the_only_capital && has_second_sign && !self.topic.holds_proper_nouns()
    }

    /// Above an empty row or a table, it is enough that it is written unlike the words.
    fn is_title_that_stands_apart(&self) -> bool {
        if !self.is_set_off && self.below.iter().any(|row| row.filled_cells() <= 1) {
            return false;
        }
        if self.is_in_capitals() {
            return self.texts_below().all(|text| text.contains(char::is_lowercase));
        }
        let is_sentence = self.text.starts_with(char::is_uppercase) && !ends_with_capitalized_word(self.text);
        let is_unlike_the_words = if self.topic.holds_proper_nouns() {
            self.texts_below().all(ends_with_capitalized_word)
        } else {
            self.texts_below().all(|text| !text.starts_with(char::is_uppercase))
        };
        is_sentence && (is_unlike_the_words || self.has_title_grammar())
    }

    fn has_title_grammar(&self) -> bool {
        self.words > WORDS_IN_A_NAME || self.label.opens_with_article()
    }

    fn is_in_capitals(&self) -> bool {
        !self.text.contains(char::is_lowercase)
    }

    fn texts_below(&self) -> impl Iterator<Item = &str> {
        self.below.iter().map(|row| without_marker(row.unpadded()))
    }
}
