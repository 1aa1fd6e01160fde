//! The solver's peers: the same words in plain arrays, with a mask of letters for each.

use batamo::{Challenge, Lexicon, Vocabulary};

use crate::workload::{dictionaries, fold};

/// A table as the peers want it. Like a [`Challenge`], it is made before the clock starts.
#[derive(Clone, Copy)]
pub struct Query {
    dictionary: usize,
    letters: u64,
    needs_two: bool,
}

impl Query {
    pub fn new(table: &Challenge) -> Query {
        Query {
            dictionary: dictionaries().position(|theme| theme == table.theme()).unwrap(),
            letters: mask(&fold(&table.letters().map(|letter| letter.to_char()).collect::<String>())),
            needs_two: table.letters_needed() == 2,
        }
    }

    /// Without a branch or a population count, which the default target lacks.
    fn is_met_by(self, mask: u64) -> bool {
        let shared = mask & self.letters;
        shared & shared.wrapping_sub(u64::from(self.needs_two)) != 0
    }
}

/// A bit for each letter, and another for its second copy.
fn mask(key: &str) -> u64 {
    key.bytes().map(|letter| 1 << (letter - b'a')).fold(0, |mask, bit| mask | bit | (mask & bit) << 26)
}

struct List<'a> {
    /// By rank.
    masks: Vec<u64>,
    words: Vec<&'a str>,
    /// The mask and rank of each word, in alphabetical order.
    unsorted: Vec<(u64, usize)>,
}

pub struct MaskScan<'a>(Vec<List<'a>>);

impl<'a> MaskScan<'a> {
    pub fn new(lexicon: &'a Lexicon) -> MaskScan<'a> {
        let list = |theme: Option<batamo::Theme>| {
            let answers = lexicon.answers(&theme.map_or_else(Challenge::default, Challenge::from));
            let words: Vec<&str> = answers.vocabulary(Vocabulary::Common).map(|answer| answer.word()).collect();
            let masks: Vec<u64> = words.iter().map(|word| mask(&fold(word))).collect();
            let mut unsorted: Vec<(u64, usize)> = masks.iter().copied().zip(0..).collect();
            unsorted.sort_by_key(|&(_, rank)| words[rank]);
            List { masks, words, unsorted }
        };
        MaskScan(dictionaries().map(list).collect())
    }

    pub fn answers(&self, query: Query) -> impl Iterator<Item = &'a str> {
        let list = &self.0[query.dictionary];
        list.masks.iter().zip(&list.words).filter(move |&(&mask, _)| query.is_met_by(mask)).map(|(_, &word)| word)
    }

    /// A plain loop: through `answers`, the compiler sometimes makes this five times slower.
    pub fn top10(&self, query: Query) -> [&'a str; 10] {
        let list = &self.0[query.dictionary];
        let (mut best, mut found) = ([""; 10], 0);
        for (rank, &mask) in list.masks.iter().enumerate() {
            if query.is_met_by(mask) {
                best[found] = list.words[rank];
                found += 1;
                if found == best.len() {
                    break;
                }
            }
        }
        best
    }

    pub fn count(&self, query: Query) -> usize {
        self.0[query.dictionary].masks.iter().filter(|&&mask| query.is_met_by(mask)).count()
    }

    pub fn full_scan(&self, query: Query) -> Option<&'a str> {
        let list = &self.0[query.dictionary];
        let ranks = list.unsorted.iter().filter(|&&(mask, _)| query.is_met_by(mask)).map(|&(_, rank)| rank);
        ranks.min().map(|rank| list.words[rank])
    }
}
