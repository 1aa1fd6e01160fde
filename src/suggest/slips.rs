//! What each slip costs: the likelier a child is to make it, the less.
//!
//! Every cost depends on the typed letters alone, so it can be tabled before the search. A slip of several letters is
//! the sum of its parts: *ranio* for *ragno* lacks a G before N, and has an extra I after it.

use crate::fuzzy::{EDIT, Prices, Typed};
use crate::italian::is_vowel;

/// A spelling that sounds the same, or nearly: *gato*, *quore*, *celo*.
pub(super) const SPELLING: u8 = 4;
/// Sounds that children confuse: *tafolo*, *pese*.
pub(super) const SOUND: u8 = 7;
/// A letter left out, or the key beside the right one.
pub(super) const FINGER: u8 = 9;

const SAME_SOUND: [&[u8; 2]; 8] = [b"cq", b"ck", b"kq", b"iy", b"ij", b"vw", b"uw", b"sz"];
const CLOSE_SOUND: [&[u8; 2]; 11] = [b"bp", b"bv", b"dt", b"cg", b"fv", b"mn", b"lr", b"bd", b"gq", b"ei", b"ou"];
const KEYBOARD: [&[u8]; 3] = [b"qwertyuiop", b"asdfghjkl", b"zxcvbnm"];

/// A text with the costs of a child's slips.
pub(super) fn with_slips(letters: &[u8]) -> Typed<'_> {
    Typed::priced(letters, |at| Place::new(letters, at))
}

/// A place in the typed text: the letters before it, and those from it on.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    before: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Place<'a> {
    pub(crate) fn new(typed: &'a [u8], at: usize) -> Place<'a> {
        let (before, rest) = typed.split_at(at);
        Place { before, rest }
    }
}

impl Prices for Place<'_> {
    fn missing(&self, letter: u8) -> u8 {
        let is_half_a_double = self.before.last() == Some(&letter) || self.rest.first() == Some(&letter);
        match (self.before, letter, self.rest) {
            ([_, ..], _, _) if is_half_a_double && !is_vowel(letter) => SPELLING,
            ([.., b'c' | b'g' | b'k'], b'h', [b'e' | b'i', ..])
            | ([.., b'c' | b'g'], b'i', [b'a' | b'e' | b'o' | b'u', ..])
            | ([.., b'g', b'l' | b'n'], b'i', [b'a' | b'e' | b'o' | b'u', ..])
            | (_, b'c', [b'q' | b'k', ..])
            | ([.., b'c'], b'q', [b'u', ..])
            | ([.., b'q'], b'u', _)
            | ([.., b'j'], b'i', _)
            | (_, b'g', [b'l' | b'n', b'i', ..]) => SPELLING,
            (_, b'h', _)
            | (_, b'g', [b'l' | b'n', ..])
            | ([.., b'g'], b'l', [b'i', ..])
            | ([.., b's'], b'c', [b'e' | b'i', ..])
            | (_, b's', [b'c', b'e' | b'i', ..]) => SOUND,
            // Half a diphthong: bono, pede.
            ([.., consonant], b'u', [b'o', _, ..]) | ([.., consonant], b'i', [b'e', _, ..])
                if !is_vowel(*consonant) =>
            {
                SOUND
            }
            // The consonant that closes a syllable is the hardest to hear: elefate.
            ([.., vowel], b'l' | b'm' | b'n' | b'r', [next, ..]) if is_vowel(*vowel) && !is_vowel(*next) => SOUND,
            ([], _, _) => FINGER + 2,
            _ => FINGER,
        }
    }

    fn extra(&self) -> u8 {
        let Some((&letter, after)) = self.rest.split_first() else { return EDIT };
        let is_repeated = self.before.last() == Some(&letter);
        let mut beside = self.before.last().into_iter().chain(after.first());
        match (self.before, letter, after) {
            _ if is_repeated && !is_vowel(letter) => SPELLING,
            ([.., b'c' | b'g'], b'h', _)
            | ([.., b'c' | b'g'], b'i', [b'e', ..])
            | ([.., b'n'], b'i', [b'a' | b'e' | b'o' | b'u', ..])
            | (_, b'c', [b'q' | b'k', ..])
            | ([.., b'c'], b'q', _)
            | (_, b'g', [b'l', b'i', ..]) => SPELLING,
            _ if is_repeated => SOUND,
            // As Spanish and French write: escuola, problemas, toutto.
            ([], b'e', [b's', next, ..]) if !is_vowel(*next) => SOUND,
            ([_, _, _, .., b'a' | b'e' | b'i' | b'o'], b's', []) | (_, b'o', [b'u', ..]) => SOUND,
            (_, b'h', _) | (_, b'g', [b'n', ..]) | ([.., b'c' | b'g'], b'i', _) | (_, b't' | b'd', [b'z', ..]) => SOUND,
            _ if beside.any(|&other| are_neighbours(letter, other)) => FINGER + 1,
            _ => EDIT,
        }
    }

    fn replaced(&self, meant: u8) -> u8 {
        let Some((&letter, after)) = self.rest.split_first() else { return EDIT };
        let is_among = |pairs: &[&[u8; 2]]| pairs.contains(&&[letter, meant]) || pairs.contains(&&[meant, letter]);
        match (self.before, letter, meant, after) {
            _ if letter == meant => 0,
            (_, b'n', b'm', [b'p' | b'b', ..]) => SPELLING,
            // As Spanish and French write the sounds: anque, jorno.
            ([.., b'q'], b'u', b'h', [b'e' | b'i', ..]) | (_, b'j', b'g', _) => SPELLING,
            _ if is_among(&SAME_SOUND) => SPELLING + 1,
            // As other languages keep from Latin: perfecto, statione.
            (_, b'c' | b'p', b't', [b't', ..]) | (_, b't', b'z', [b'i', b'o', b'n', ..]) => SPELLING + 1,
            // Their pronouns and prefixes have E: aiutarme, respondere.
            ([_, _, .., b'r', b'm' | b't' | b's' | b'c' | b'v'], b'e', b'i', []) => SPELLING,
            ([b'r' | b'd'], b'e', b'i', _) | ([], b'e', b'i', [b'm' | b'n', ..]) => SOUND - 1,
            // And their soft C and their diphthong: servicio, nuevo.
            (_, b'c', b'z', [b'i', b'a' | b'e' | b'o', ..]) | ([.., b'u'], b'e', b'o', [_, ..]) => SOUND,
            // As in pesse, peshe, fillio and ranno.
            ([.., b's'], b's' | b'h', b'c', _)
            | (_, b'l', b'g', [b'l', b'i', ..])
            | (_, b'n', b'g', [b'n', ..])
            | (_, b'x', b's' | b'c', _) => SOUND,
            // Learners give a word the wrong ending, and any vowel is as likely: problemo.
            ([_, _, ..], _, _, []) if is_vowel(letter) && is_vowel(meant) => FINGER,
            _ if is_among(&CLOSE_SOUND) => SOUND + u8::from(is_vowel(letter)),
            _ if are_neighbours(letter, meant) => FINGER,
            _ if is_vowel(letter) && is_vowel(meant) => FINGER + 1,
            _ => EDIT,
        }
    }
}

/// Each letter's row, and its distance from the left in half keys.
const KEYS: [(u8, u8); 26] = {
    let mut keys = [(0, 0); 26];
    let mut at = 0;
    while at < KEYBOARD.len() * 10 {
        let (row, column) = (at / 10, at % 10);
        if column < KEYBOARD[row].len() {
            keys[(KEYBOARD[row][column] - b'a') as usize] = (row as u8, (2 * column + row) as u8);
        }
        at += 1;
    }
    keys
};

fn are_neighbours(first: u8, second: u8) -> bool {
    let [(row, left), (other_row, other_left)] = [first, second].map(|letter| KEYS[usize::from(letter - b'a')]);
    row.abs_diff(other_row) <= 1 && row.abs_diff(other_row) + left.abs_diff(other_left) == 2
}
