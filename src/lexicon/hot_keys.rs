//! A cache in front of the FST for the most frequent words, which are most of what players say.
//!
//! A key of up to 12 letters packs into 60 bits, which a reversible multiplication scrambles. The top bits choose a
//! bucket and the slot stores all the others, so a hit is exact and needs no text.

pub(super) const TABLE_BYTES: usize = BUCKET_BYTES << BUCKET_BITS;
pub(super) const BUCKET_BYTES: usize = 4 * 8;
pub(super) const CLASS_BITS: u32 = 64 - TAG_BITS;
const BUCKET_BITS: u32 = 13;
const TAG_BITS: u32 = 60 - BUCKET_BITS;

/// The key's bucket, and the tag that marks its slot. A slot is the tag, then the class number plus one.
#[inline]
pub(super) fn place(key: &[u8]) -> Option<(usize, u64)> {
    if key.len() > 12 {
        return None;
    }
    let packed = key.iter().fold(0u64, |packed, letter| packed << 5 | u64::from(letter & 31));
    let scrambled = packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) << 4;
    Some(((scrambled >> (64 - BUCKET_BITS)) as usize, scrambled << BUCKET_BITS))
}

/// The class number of `key`, if the table has it.
#[inline]
pub(super) fn get(table: &[u8], key: &[u8]) -> Option<u64> {
    let (bucket, tag) = place(key)?;
    let slots = table.as_chunks::<BUCKET_BYTES>().0.get(bucket)?.as_chunks::<8>().0;
    // No early exit: which slot holds the key is a branch that the processor cannot predict.
    let found = slots.iter().map(|slot| u64::from_le_bytes(*slot)).fold(0, |found, slot| {
        found | if (slot ^ tag) >> CLASS_BITS == 0 { slot & ((1 << CLASS_BITS) - 1) } else { 0 }
    });
    found.checked_sub(1)
}
