//! Numbers the tables of up to three letters, so that any round's fastest word is the best of three look-ups.
//!
//! A row of one or two letters asks for all of them, and a row of three for any two.

use arrayvec::ArrayVec;

use crate::Theme;
use crate::letter_set::{MAX_CARDS, group_number, groups_up_to};

/// A power of two, so that a mask stands in for a bounds check.
pub(crate) const ROWS: usize = row(None, groups_up_to(3)).next_power_of_two();

/// The row of a group of letters. Only the ordinary words have groups of three, so they come last.
pub(crate) const fn row(theme: Option<Theme>, group: usize) -> usize {
    let dictionaries_before = if let Some(theme) = theme { theme as usize } else { Theme::ALL.len() };
    dictionaries_before * groups_up_to(2) + group
}

/// The rows that between them hold every way to win, repeated to fill the array; `None` past two needed letters.
pub(crate) fn rows(theme: Option<Theme>, sorted_letters: impl Iterator<Item = u8>, needed: u8) -> Option<[u16; 3]> {
    let letters: ArrayVec<u8, MAX_CARDS> = (needed <= 2).then(|| sorted_letters.collect())?;
    let group = |way: usize| match (needed, letters.len()) {
        (1, count) => group_number(&[letters[way % count]]),
        // Any three of the four triples hold all six pairs.
        (_, MAX_CARDS) => {
            let mut triple = letters.clone();
            triple.remove(way);
            group_number(&triple)
        }
        _ => group_number(&letters),
    };
    Some(std::array::from_fn(|way| row(theme, group(way)) as u16))
}
