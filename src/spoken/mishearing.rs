//! What each mishearing costs: the more alike two sounds are, the less.
//!
//! Italian is spelled as it sounds, so the costs are between letters, in their context. A recogniser keeps a word's
//! beat and most of its vowels. It blurs doubles and voicing, moves a consonant to another place in the mouth, loses the
//! first one, and pads the pieces that it cuts a word into until they look like words.

use crate::italian::Folded;
use crate::suggest::{Prices, is_vowel};

/// Two spellings of one sound, or a double for a single.
pub(super) const SAME: u8 = 2;
/// Sounds that differ in one small thing: *b* and *p*, *e* and *i*.
pub(super) const CLOSE: u8 = 4;
/// Sounds of a kind: *p* and *t*, *a* and *o*.
const AKIN: u8 = 6;
/// Any other consonant for a consonant, or vowel for a vowel.
const FAR: u8 = 9;
/// A vowel for a consonant.
const UNLIKE: u8 = 12;

const SAME_SOUNDS: &str = "cq ck kq iy ij vw uw sz sx";
const CLOSE_SOUNDS: &str = "bp dt cg gk gq gj fv bv mn lr ei ou ey";
const AKIN_SOUNDS: &str = "pt ct cp kt bd dg bg fp fs ln nr dl dr dn dv dz tz cz cs gz bm ae ao eo il lu uv bu gu";

/// A place in a transcript's letters.
pub(super) struct Heard<'a> {
    before: &'a [u8],
    rest: &'a [u8],
    /// Whether one of the transcript's words starts here.
    starts_word: bool,
    /// Whether the letter here ends one.
    ends_word: bool,
}

impl<'a> Heard<'a> {
    pub(super) fn new(text: &'a Folded, at: usize) -> Heard<'a> {
        let (before, rest) = text.key().split_at(at);
        let is_break = |at: usize| at == 0 || at >= text.key().len() || text.marks.breaks >> at & 1 == 1;
        Heard { before, rest, starts_word: is_break(at), ends_word: is_break(at + 1) }
    }
}

impl Prices for Heard<'_> {
    fn missing(&self, letter: u8) -> u8 {
        let is_half_a_double = self.before.last() == Some(&letter) || self.rest.first() == Some(&letter);
        let is_beside_vowel = self.before.last().into_iter().chain(self.rest.first()).any(|&other| is_vowel(other));
        match (self.before, letter, self.rest) {
            ([_, ..], _, _) if is_half_a_double => SAME,
            ([.., b'c' | b'g'], b'h', [b'e' | b'i', ..]) => CLOSE,
            (_, b'h', _) | (_, b'c', [b'q' | b'k', ..]) | ([.., b'c'], b'q' | b'k', _) => SAME,
            ([.., b'c' | b'g'], b'i', [b'e', ..]) | (_, b'g', [b'l' | b'n', b'i', ..]) => SAME,
            (_, b'g', [b'l' | b'n', ..]) | ([.., b'g'], b'l', [b'i', ..]) | ([.., b's'], b'c', [b'e' | b'i', ..]) => {
                CLOSE
            }
            (_, b'i' | b'u', _) if is_beside_vowel => CLOSE + 1,
            (_, b'l' | b'm' | b'n' | b'r', _) | ([], _, _) | (_, _, []) => AKIN,
            _ if is_vowel(letter) && is_beside_vowel => AKIN,
            _ => FAR - 1,
        }
    }

    fn extra(&self) -> u8 {
        let Some((&letter, after)) = self.rest.split_first() else { return UNLIKE };
        let is_beside_vowel = self.before.last().into_iter().chain(after.first()).any(|&other| is_vowel(other));
        match (self.before, letter, after) {
            _ if self.before.last() == Some(&letter) => SAME,
            ([.., b'c' | b'g'], b'h', [b'e' | b'i', ..]) => CLOSE,
            (_, b'h', _) | (_, b'c', [b'q' | b'k', ..]) => SAME,
            ([.., b'n'], b'i', [b'a' | b'e' | b'o' | b'u', ..]) | ([.., b'c' | b'g'], b'i', [b'e', ..]) => SAME,
            _ if is_vowel(letter) && is_beside_vowel => CLOSE,
            _ if is_vowel(letter) && (self.starts_word || self.ends_word) => CLOSE + 1,
            (_, b'l' | b'm' | b'n' | b'r', _) | ([], _, _) | (_, _, []) => AKIN,
            _ if is_vowel(letter) => AKIN + 1,
            _ => FAR - 1,
        }
    }

    fn replaced(&self, meant: u8) -> u8 {
        let Some((&letter, after)) = self.rest.split_first() else { return UNLIKE };
        let is_among = |pairs: &str| {
            pairs.as_bytes().chunks(3).any(|pair| pair[..2] == [letter, meant] || pair[..2] == [meant, letter])
        };
        match (letter, meant, after) {
            _ if letter == meant => 0,
            (b'n', b'm', [b'p' | b'b', ..]) => SAME,
            _ if is_among(SAME_SOUNDS) => SAME,
            _ if is_among(CLOSE_SOUNDS) => CLOSE,
            _ if is_among(AKIN_SOUNDS) => AKIN,
            _ if is_vowel(letter) && is_vowel(meant) => FAR - 1,
            _ if is_vowel(letter) == is_vowel(meant) => FAR,
            _ => UNLIKE,
        }
    }
}
