//! What each mishearing costs: the more alike two sounds are, the less.
//!
//! Italian is spelled as it sounds, so the costs are between letters, in their context. A recogniser keeps a word's
//! beat and most of its vowels. It blurs doubles and voicing, moves a consonant to another place in the mouth, loses
//! the first one, and pads the pieces that it cuts a word into until they look like words. Some of its mistakes go one
//! way: it writes *l* for *r* far more often than *r* for *l*.

use crate::fuzzy::Prices;
use crate::italian::{Folded, is_vowel};

/// Two spellings of one sound, or a double for a single.
pub(super) const SAME: u8 = 2;
/// Sounds that differ in one small thing: *b* and *p*, *e* and *i*.
const CLOSE: u8 = 3;
/// A vowel that comes or goes without changing the beat, or that shifts a little: *a* and *o*.
const GLIDE: u8 = 5;
/// Sounds of a kind (*p* and *t*), or a faint sound that comes or goes.
const AKIN: u8 = 6;
/// Any other sound that comes or goes, or vowel for a vowel.
const FAR: u8 = 8;
/// Any other consonant for a consonant.
const FARTHER: u8 = 9;
/// A vowel for a consonant.
const UNLIKE: u8 = 12;

static SAME_SOUNDS: Pairs = Pairs::of("cq ck kq iy ij gj vw uw sz sx");
static CLOSE_SOUNDS: Pairs = Pairs::of("bp dt cg gk gq fv bv mn lr ei ou ey");
static NEIGHBOURING_VOWELS: Pairs = Pairs::of("ae ao eo");
static AKIN_SOUNDS: Pairs = Pairs::of("pt ct cp kt bd dg bg fp fs ln nr dl dr dn dv dz tz cz cs gz bm il lu uv bu gu");

/// The mistakes that are cheaper one way: the letter meant, then the letter heard.
static DRIFTS: [(Pairs, u8); 4] = [
    // A closed E, and an R of a single tap.
    (Pairs::of("ei rl"), SAME),
    // Half of a Z, and a P with its breath.
    (Pairs::of("zd zt pf"), CLOSE),
    // The tongue is heard further forward.
    (Pairs::of("ct gd rn"), GLIDE),
    // The tap of an R passes for any short voiced sound.
    (Pairs::of("rb rg rv"), AKIN),
];

/// A place in a transcript's letters.
pub(super) struct Heard<'a> {
    before: &'a [u8],
    rest: &'a [u8],
    /// Whether the letter here is the first or the last of one of the transcript's words.
    is_at_an_edge: bool,
}

impl<'a> Heard<'a> {
    pub(super) fn new(text: &'a Folded, at: usize) -> Heard<'a> {
        let (before, rest) = text.key().split_at(at);
        let is_at_an_edge = before.is_empty() || rest.len() <= 1 || text.marks.breaks >> at & 0b11 != 0;
        Heard { before, rest, is_at_an_edge }
    }
}

impl Prices for Heard<'_> {
    fn missing(&self, letter: u8) -> u8 {
        let beside = self.before.last().into_iter().chain(self.rest.first()).copied();
        let is_half_a_double = beside
            .clone()
            .any(|other| other == letter || (!is_vowel(letter) && SAME_SOUNDS.has_either_way(letter, other)));
        let is_beside_vowel = beside.clone().any(is_vowel);
        match (self.before, letter, self.rest) {
            ([_, ..], _, _) if is_half_a_double => SAME,
            // It makes the consonant hard.
            ([.., b'c' | b'g'], b'h', [b'e' | b'i', ..]) => CLOSE,
            (_, b'h', _)
            | ([.., b'j'], b'i', _)
            | ([.., b'c' | b'g'], b'i', [b'e', ..])
            | (_, b'g', [b'l' | b'n', b'i', ..]) => SAME,
            (_, b'g', [b'l' | b'n', ..]) | ([.., b'g'], b'l', [b'i', ..]) | ([.., b's'], b'c', [b'e' | b'i', ..]) => {
                CLOSE
            }
            // The other half of a double that was misheard: "merludo" for "merluzzo".
            ([.., heard], _, _) if !is_vowel(*heard) && !is_vowel(letter) && are_alike(*heard, letter) => CLOSE,
            // The I of a soft C or G that was heard as T or D.
            ([.., b't' | b'd'], b'i', [b'a' | b'o' | b'u', ..]) => CLOSE,
            (_, b'i' | b'u', _) if is_beside_vowel => GLIDE,
            (_, b'l' | b'm' | b'n' | b'r', _) | ([], _, _) | (_, _, []) => AKIN,
            _ if is_vowel(letter) && is_beside_vowel => AKIN,
            _ => FAR,
        }
    }

    fn extra(&self) -> u8 {
        let Some((&letter, after)) = self.rest.split_first() else { return UNLIKE };
        let is_beside_vowel = self.before.last().into_iter().chain(after.first()).copied().any(is_vowel);
        match (self.before, letter, after) {
            _ if self.before.last() == Some(&letter) => SAME,
            ([.., b'c' | b'g'], b'h', [b'e' | b'i', ..]) | ([.., b'q'], b'u', _) => CLOSE,
            // NI and LI are near to GN and GLI.
            (_, b'g', [b'n', ..] | [b'l', b'i', ..]) => CLOSE,
            (_, b'h', _)
            | (_, b'c', [b'q' | b'k', ..])
            | ([.., b'n'], b'i', [b'a' | b'e' | b'o' | b'u', ..])
            | ([.., b'c' | b'g'], b'i', [b'e', ..]) => SAME,
            // A long stressed vowel is heard as two: "stai fano", "si muone".
            ([_, ..], b'a' | b'e', [b'i', ..]) | (_, b'u', [b'o', ..]) | (_, b'i', [b'e', ..]) => CLOSE,
            _ if is_vowel(letter) && (is_beside_vowel || self.is_at_an_edge) => GLIDE,
            // An L or R has a voice of its own beside another consonant: "Muffalo ne" for "muflone".
            ([.., b'l' | b'r'], _, _) | (_, _, [b'l' | b'r', ..]) if is_vowel(letter) => GLIDE,
            // The last vowel is cut off short: "Rospon".
            ([.., last], _, []) if is_vowel(*last) => CLOSE,
            (_, b'l' | b'm' | b'n' | b'r', _) | ([], _, _) | (_, _, []) => AKIN,
            _ => FAR,
        }
    }

    fn replaced(&self, meant: u8) -> u8 {
        let Some((&letter, after)) = self.rest.split_first() else { return UNLIKE };
        let either_way = match (letter, meant, after) {
            _ if letter == meant => 0,
            (b'n', b'm', [b'p' | b'b', ..]) => SAME,
            _ if SAME_SOUNDS.has_either_way(letter, meant) => SAME,
            // A soft C or G begins as T or D does.
            (b't', b'c', [b'e' | b'i', ..]) | (b'd', b'g', [b'e' | b'i', ..]) => CLOSE,
            _ if CLOSE_SOUNDS.has_either_way(letter, meant) => CLOSE,
            _ if NEIGHBOURING_VOWELS.has_either_way(letter, meant) => GLIDE,
            _ if AKIN_SOUNDS.has_either_way(letter, meant) => AKIN,
            _ if is_vowel(letter) != is_vowel(meant) => UNLIKE,
            // The first and the last sound are the least well heard.
            _ if self.before.is_empty() || after.is_empty() => AKIN,
            _ if is_vowel(letter) => FAR,
            _ => FARTHER,
        };
        let drift = DRIFTS.iter().find(|(pairs, _)| pairs.has(meant, letter));
        drift.map_or(either_way, |&(_, cost)| cost.min(either_way))
    }
}

fn are_alike(letter: u8, other: u8) -> bool {
    CLOSE_SOUNDS.has_either_way(letter, other) || AKIN_SOUNDS.has_either_way(letter, other)
}

/// Pairs of letters: for each first letter, a bit for each second one.
struct Pairs([u32; 26]);

impl Pairs {
    /// From pairs with a space between them.
    const fn of(text: &str) -> Pairs {
        let (mut seconds, mut rest) = ([0; 26], text.as_bytes());
        while let [first, second, after @ ..] = rest {
            seconds[(*first - b'a') as usize] |= 1 << (*second - b'a');
            rest = after.trim_ascii_start();
        }
        Pairs(seconds)
    }

    fn has(&self, first: u8, second: u8) -> bool {
        self.0[usize::from(first - b'a')] >> (second - b'a') & 1 == 1
    }

    fn has_either_way(&self, letter: u8, other: u8) -> bool {
        self.has(letter, other) || self.has(other, letter)
    }
}
