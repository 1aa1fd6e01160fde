//! A Bloom filter of a theme's keys, so that a text which is no ordinary word need not walk every theme's FST.
//!
//! A key sets four bits of one `u64`. With a byte for each key, about one stranger in thirty gets through.

use super::format::u64_at;

/// Part of the index format: it must never change.
#[inline]
pub(super) fn hash(key: &[u8]) -> u64 {
    let mixed = key.iter().fold(0u64, |hash, &letter| hash.rotate_left(5) ^ u64::from(letter));
    let mixed = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Which of the filter's `words` a hash falls in, and its bits there.
#[inline]
pub(super) fn place(hash: u64, words: usize) -> (usize, u64) {
    let bits = [8, 14, 20, 26].into_iter().fold(0, |bits, shift| bits | 1 << (hash >> shift & 63));
    ((((hash >> 32) * words as u64) >> 32) as usize, bits)
}

/// An empty filter lets every key through.
#[inline]
pub(super) fn may_have(filter: &[u8], hash: u64) -> bool {
    let (word, bits) = place(hash, filter.len() / 8);
    u64_at(filter, word).is_none_or(|word| word & bits == bits)
}
