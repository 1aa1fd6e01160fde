//! The solver's side of the ban on repeats.
//!
//! Banned words gather at the head of every ranking, since the best ones get said first. Testing them one by one would
//! make a long game quadratic, so a ban is kept as a bitset over each ranking, and a walk skips it 64 words at a time.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use arrayvec::ArrayVec;

use super::columns::BLOCK;
use super::ranking::Ranking;
use super::{Answer, Answers};
use crate::Lexicon;

/// Far more than a game uses, unless it is given one new lexicon after another.
const MOST_MASKS: usize = 256;

/// Words that may not be given again, nor their inflections.
#[derive(Default)]
pub(crate) struct Ban {
    /// Lemmas and spellings.
    words: Vec<Arc<str>>,
    /// A cache, which each query brings up to date.
    masks: Mutex<Vec<Mask>>,
}

struct Mask {
    ranking_serial: usize,
    /// How many of the ban's words `banned` has taken in.
    words: usize,
    banned: Vec<u64>,
}

impl Ban {
    /// Bans the word with this spelling, and every word with this lemma.
    pub(crate) fn insert(&mut self, word: Arc<str>) {
        self.words.push(word);
    }

    /// What a word bans once it has won: its lemmas and its spelling.
    pub(crate) fn entries_for(lexicon: &Lexicon, word: &str) -> Vec<String> {
        let mut entries = lexicon.lemmas(word);
        if !entries.iter().any(|lemma| lemma == word) {
            entries.push(word.to_owned());
        }
        entries
    }

    /// The first `N` of `answers` that are not banned, or as many as there are.
    pub(crate) fn first_allowed<'a, const N: usize>(&self, mut answers: Answers<'a>) -> ArrayVec<Answer<'a>, N> {
        let Some(source) = answers.source().filter(|_| !self.words.is_empty()) else {
            return answers.take(N).collect();
        };
        let ranking = source.whole();
        let mut masks = self.masks.lock().unwrap_or_else(PoisonError::into_inner);
        let mask = Mask::of(ranking, &mut masks);
        mask.take_in(&self.words, ranking.families.get_or_init(|| families(source.lexicon, ranking)));
        std::iter::from_fn(|| answers.next_unless(ranking, &mask.banned)).take(N).collect()
    }

    /// The best of `answers` that is not banned.
    pub(crate) fn best_allowed<'a>(&self, answers: Answers<'a>) -> Option<Answer<'a>> {
        self.first_allowed::<1>(answers).pop()
    }
}

impl Clone for Ban {
    fn clone(&self) -> Ban {
        Ban { words: self.words.clone(), masks: Mutex::default() }
    }
}

impl PartialEq for Ban {
    fn eq(&self, other: &Ban) -> bool {
        self.words == other.words
    }
}

impl Eq for Ban {}

impl fmt::Debug for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words.fmt(f)
    }
}

impl Mask {
    /// The one among `masks` that covers `ranking`, added if need be.
    fn of<'a>(ranking: &Ranking, masks: &'a mut Vec<Mask>) -> &'a mut Mask {
        let at = masks.iter().position(|mask| mask.ranking_serial == ranking.serial).unwrap_or_else(|| {
            if masks.len() == MOST_MASKS {
                masks.clear();
            }
            masks.push(Mask { ranking_serial: ranking.serial, words: 0, banned: vec![0; ranking.columns.blocks()] });
            masks.len() - 1
        });
        &mut masks[at]
    }

    /// Bans those of `words` that have come since the last time.
    fn take_in(&mut self, words: &[Arc<str>], families: &HashMap<String, Vec<u32>>) {
        for &position in words[self.words..].iter().filter_map(|word| families.get(&**word)).flatten() {
            self.banned[position as usize / BLOCK] |= 1 << (position as usize % BLOCK);
        }
        self.words = words.len();
    }
}

fn families(lexicon: &Lexicon, ranking: &Ranking) -> HashMap<String, Vec<u32>> {
    let mut families: HashMap<String, Vec<u32>> = HashMap::new();
    for (position, word) in ranking.words.iter().enumerate() {
        for entry in Ban::entries_for(lexicon, word.spelling) {
            families.entry(entry).or_default().push(position as u32);
        }
    }
    families
}
