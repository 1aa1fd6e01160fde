//! Follows a key through the bytes of an FST.
//!
//! `fst` builds the automata and does every other walk. But its look-up branches on each node's kind and on the width of
//! each number, and for words those branches are a coin's toss: with it, a round's check takes 1.5 times as long. This
//! one reads all three kinds of node alike. A node is read backwards from its address:
//!
//! | First byte | Node | Then |
//! |---|---|---|
//! | `11cccccc` | one letter, of code `c`, that leads to the node just before | nothing |
//! | `10cccccc` | one letter, of code `c` | the widths, a distance, an output |
//! | `0fnnnnnn` | `n` letters; a key ends here if `f` | the widths, the letters, their distances, their outputs, the final output |
//!
//! A key's value is the sum of the outputs on its way. That is version 3 of `fst`'s file format, which every index has.

use std::hint::select_unpredictable;

/// The address of the node where a key ends and no other goes on. It takes no bytes.
const LEAF: usize = 0;
/// The format's code for each of `a` to `z`.
const CODES: [u8; 26] =
    [5, 26, 10, 18, 2, 27, 23, 14, 8, 51, 39, 15, 16, 11, 4, 9, 61, 7, 6, 1, 19, 34, 12, 42, 29, 54];

/// The sum of the outputs along `letters` from the node at `address`, if a key ends there.
///
/// The FST's keys have only the letters `a` to `z`, and its values fit 32 bits.
#[inline]
pub(super) fn walk(bytes: &[u8], mut address: usize, letters: &[u8]) -> Option<u64> {
    let mut value = 0;
    for &letter in letters {
        let node = Node::at(bytes, address)?;
        let place = node.place_of(letter)?;
        value += node.outputs.number(bytes, place)? as u64;
        address = node.target(place)?;
    }
    if address == LEAF {
        return Some(value);
    }
    let node = Node::at(bytes, address).filter(|node| node.is_final)?;
    Some(value + node.final_output.number(bytes, 0)? as u64)
}

struct Node<'a> {
    bytes: &'a [u8],
    /// The code of its letter, if it has only one.
    code: u8,
    has_one_letter: bool,
    leads_to_previous: bool,
    is_final: bool,
    letter_count: usize,
    letters_start: usize,
    distances: Numbers,
    outputs: Numbers,
    /// The node starts where this does.
    final_output: Numbers,
}

impl<'a> Node<'a> {
    /// There is none at [`LEAF`].
    #[inline(always)]
    fn at(bytes: &'a [u8], address: usize) -> Option<Node<'a>> {
        let &[third, second, first] = bytes.get(address.checked_sub(2)?..)?.first_chunk()?;
        let (has_one_letter, leads_to_previous, is_final) = (first >= 0x80, first >= 0xC0, first >> 6 == 1);
        let code = first & 0x3F;
        // A node with no letters spends a byte on saying so.
        let has_count_byte = code == 0;
        let widths = select_unpredictable(leads_to_previous, 0, if has_count_byte { third } else { second });
        let (distance_width, output_width) = (usize::from(widths >> 4), usize::from(widths & 15));
        let letter_count = select_unpredictable(has_one_letter, 1, usize::from(code));
        let header = usize::from(has_count_byte) + usize::from(!leads_to_previous);
        let letters_start = address.wrapping_sub(header + select_unpredictable(has_one_letter, 0, letter_count));
        let distances = Numbers::before(letters_start, letter_count, distance_width);
        let outputs = Numbers::before(distances.start, letter_count, output_width);
        let final_output = Numbers::before(outputs.start, usize::from(is_final), output_width);
        Some(Node {
            bytes,
            code,
            has_one_letter,
            leads_to_previous,
            is_final,
            letter_count,
            letters_start,
            distances,
            outputs,
            final_output,
        })
    }

    /// Which of the node's letters `letter` is.
    #[inline(always)]
    fn place_of(&self, letter: u8) -> Option<usize> {
        let mut listed = find_in_16(self.bytes, self.letters_start, letter)?;
        if self.letter_count > 16 {
            listed += select_unpredictable(listed == 16, find_in_16(self.bytes, self.letters_start + 16, letter)?, 0);
        }
        let is_another = CODES.get(usize::from(letter.wrapping_sub(b'a'))) != Some(&self.code);
        let place = select_unpredictable(self.has_one_letter, usize::from(is_another), listed);
        (place < self.letter_count).then_some(place)
    }

    /// The address that the letter at `place` leads to.
    #[inline(always)]
    fn target(&self, place: usize) -> Option<usize> {
        let distance = self.distances.number(self.bytes, place)? | usize::from(self.leads_to_previous);
        Some(select_unpredictable(distance == 0, LEAF, self.final_output.start.wrapping_sub(distance)))
    }
}

/// Little-endian numbers side by side, each of 0 to 4 bytes.
#[derive(Clone, Copy)]
struct Numbers {
    start: usize,
    width: usize,
}

impl Numbers {
    #[inline(always)]
    fn before(end: usize, count: usize, width: usize) -> Numbers {
        Numbers { start: end.wrapping_sub(count * width), width }
    }

    #[inline(always)]
    fn number(self, bytes: &[u8], place: usize) -> Option<usize> {
        let four_bytes = u32::from_le_bytes(*bytes.get(self.start.wrapping_add(place * self.width)..)?.first_chunk()?);
        Some((u64::from(four_bytes) & ((1 << (8 * self.width % 64)) - 1)) as usize)
    }
}

/// The place of the first `byte` among the 16 from `start`, or 16. An FST's footer keeps those within its bytes.
#[inline(always)]
fn find_in_16(bytes: &[u8], start: usize, byte: u8) -> Option<usize> {
    const ONES: u128 = u128::MAX / 255;
    let differences = u128::from_le_bytes(*bytes.get(start..)?.first_chunk()?) ^ (ONES * u128::from(byte));
    // Subtracting one sets the top bit of a byte that was zero, and of none before the first such.
    let zeros = differences.wrapping_sub(ONES) & !differences & ONES << 7;
    Some(zeros.trailing_zeros() as usize / 8)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use fst::raw::Fst;

    use super::*;

    fn random_key(random: &mut fastrand::Rng, alphabet: u8) -> Vec<u8> {
        (0..random.usize(..7)).map(|_| b'z' - random.u8(..alphabet)).collect()
    }

    #[test]
    fn finds_what_fst_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (alphabet, size, largest) = (random.u8(1..=26), 1 << random.u8(..13), u32::MAX >> random.u8(..32));
            let entry = |_| (random_key(&mut random, alphabet), u64::from(random.u32(..=largest)));
            let entries: BTreeMap<Vec<u8>, u64> = (0..size).map(entry).collect();
            let fst = Fst::from_iter_map(entries.clone()).unwrap();
            let others: Vec<Vec<u8>> = (0..500).map(|_| random_key(&mut random, 26.min(alphabet + 1))).collect();
            for key in entries.keys().chain(&others) {
                assert_eq!(walk(fst.as_bytes(), fst.root().addr(), key), entries.get(key).copied(), "{key:?}");
            }
        }
    }

    #[test]
    fn finds_nothing_in_an_empty_fst() {
        let fst = Fst::from_iter_set::<&str, _>([]).unwrap();
        assert_eq!([&b""[..], b"a", b"ab"].map(|key| walk(fst.as_bytes(), fst.root().addr(), key)), [None; 3]);
    }
}
