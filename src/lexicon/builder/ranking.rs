//! Writes the solver's side of a dictionary: the offered words in order, with their bitsets and tables.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{BuildError, Row};
use crate::letter_set::{LETTER_BITS, LetterSet, MAX_CARDS, group_step, groups_up_to};
use crate::lexicon::ranking::{BITSETS, BLOCK, POSITION_BITS, Rank, TABLE_ROWS, TABLES};
use crate::lists::Entry;
use crate::{Theme, Vocabulary, parallel, syllables};

const MAX_WORDS: usize = 4_000_000;
const _: () = assert!(MAX_WORDS < 1 << POSITION_BITS);

struct Offered<'a> {
    entry: &'a Entry,
    vocabulary: Vocabulary,
    syllables: u8,
    letters: LetterSet,
}

pub(super) fn sections(rows: &[Row], theme: Option<Theme>) -> Result<[Vec<u8>; 7], BuildError> {
    let entries = rows.iter().filter(|row| row.theme == theme).map(|row| &row.entry);
    let entries: Vec<(&Entry, Vocabulary)> =
        entries.filter_map(|entry| Some((entry, entry.level.vocabulary()?))).collect();
    if entries.len() > MAX_WORDS {
        return Err(BuildError::TooManyWords { limit: MAX_WORDS });
    }
    let mut words = parallel::map(&entries, |&(entry, vocabulary)| Offered {
        entry,
        vocabulary,
        syllables: syllables(&entry.spelling).min(63) as u8,
        letters: LetterSet::of_key(&entry.key),
    });
    // The rows are in alphabetical order, and the sort is stable.
    words.sort_by_cached_key(|word| {
        (word.syllables, word.entry.key.len() as u8, word.vocabulary, Reverse(word.entry.familiarity))
    });
    // A theme's card leaves room for one letter less.
    let largest_group = MAX_CARDS - usize::from(theme.is_some());
    let [text, records, block_starts] = spellings(&words);
    let familiarities = words.iter().map(|word| word.entry.familiarity).collect();
    let (best, counts) = parallel::join(|| best_words(&words), || counts(&words, largest_group));
    Ok([text, familiarities, records, block_starts, bitsets(&words), best, counts])
}

fn spellings(words: &[Offered<'_>]) -> [Vec<u8>; 3] {
    let (mut text, mut records, mut block_starts) = (Vec::new(), Vec::new(), Vec::new());
    for block in words.chunks(BLOCK) {
        let block_start = text.len();
        block_starts.extend((block_start as u32).to_le_bytes());
        for word in block {
            records.extend(((text.len() - block_start) as u16).to_le_bytes());
            records.extend([word.entry.spelling.len() as u8, word.syllables << 2 | word.vocabulary as u8]);
            text.extend(word.entry.spelling.as_bytes());
        }
    }
    [text, records, block_starts]
}

fn bitsets(words: &[Offered<'_>]) -> Vec<u8> {
    let blocks = words.len().div_ceil(BLOCK);
    let mut bitsets = vec![0u64; BITSETS * blocks];
    for (position, word) in words.iter().enumerate() {
        for bitset in word.letters.bits().chain(LETTER_BITS + word.vocabulary as usize..BITSETS) {
            bitsets[bitset * blocks + position / BLOCK] |= 1 << (position % BLOCK);
        }
    }
    bitsets.into_iter().flat_map(u64::to_le_bytes).collect()
}

fn best_words(words: &[Offered<'_>]) -> Vec<u8> {
    let mut best = [[Rank::NONE; TABLE_ROWS]; TABLES];
    for (position, word) in words.iter().enumerate() {
        let ranks: [Rank; TABLES] =
            std::array::from_fn(|table| Rank::new(table, position, word.vocabulary, word.entry.familiarity));
        for_each_group(word.letters, 2, &mut |group| {
            best.iter_mut().zip(ranks).for_each(|(table, rank)| table[group] = table[group].min(rank));
        });
    }
    best.as_flattened().iter().flat_map(|rank| rank.0.to_le_bytes()).collect()
}

fn counts(words: &[Offered<'_>], largest_group: usize) -> Vec<u8> {
    let mut counts = vec![0u32; groups_up_to(largest_group)];
    for word in words {
        for_each_group(word.letters, largest_group, &mut |group| counts[group] += 1);
    }
    counts.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// Visits the number of each distinct group of up to `largest` of the letters, the empty one too.
fn for_each_group(letters: LetterSet, largest: usize, visit: &mut impl FnMut(usize)) {
    fn extend(group: usize, size: usize, largest: usize, rest: &[u8], visit: &mut impl FnMut(usize)) {
        for (at, &letter) in rest.iter().enumerate() {
            if at == 0 || rest[at - 1] != letter {
                let longer = group + group_step(size, letter);
                visit(longer);
                if size + 1 < largest {
                    extend(longer, size + 1, largest, &rest[at + 1..], visit);
                }
            }
        }
    }
    let mut sorted: ArrayVec<u8, LETTER_BITS> = letters.bits().map(|bit| (bit % 26) as u8).collect();
    sorted.sort_unstable();
    visit(0);
    extend(0, 0, largest, &sorted, visit);
}
