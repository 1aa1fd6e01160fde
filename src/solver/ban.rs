//! The solver's side of the ban on repeats.
//!
//! Banned words gather at the head of every ranking, since the best ones get said first. Testing them one by one would
//! make a long game quadratic, so a ban is kept as a bitset over each ranking, and a walk skips it 64 words at a time.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Answer, Answers};
use crate::Lexicon;
use crate::lexicon::{BLOCK, Ranking};

/// Words that may not be given again, nor their inflections.
#[derive(Default)]
pub(crate) struct Ban<'a> {
    /// Lemmas and spellings.
    words: Vec<Rc<str>>,
    masks: Vec<Mask<'a>>,
}

struct Mask<'a> {
    ranking: &'a Ranking,
    /// How many of the ban's words `banned` has taken in.
    words: usize,
    banned: Vec<u64>,
}

impl<'a> Ban<'a> {
    /// Bans the word with this spelling, and every word with this lemma.
    pub(crate) fn insert(&mut self, word: Rc<str>) {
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

    /// Those of `answers` that are not banned.
    pub(crate) fn allowed(&mut self, mut answers: Answers<'a>) -> impl Iterator<Item = Answer<'a>> {
        let ranking = answers.ranking();
        let banned = ranking.map_or(&[][..], |ranking| self.mask(answers.lexicon, ranking));
        std::iter::from_fn(move || answers.next_unless(ranking?, banned))
    }

    fn mask(&mut self, lexicon: &Lexicon, ranking: &'a Ranking) -> &[u64] {
        if self.words.is_empty() {
            return &[];
        }
        let at = self.masks.iter().position(|mask| std::ptr::eq(mask.ranking, ranking)).unwrap_or_else(|| {
            self.masks.push(Mask { ranking, words: 0, banned: vec![0; ranking.blocks()] });
            self.masks.len() - 1
        });
        let mask = &mut self.masks[at];
        let families = ranking.families.get_or_init(|| families(lexicon, ranking));
        for &position in self.words[mask.words..].iter().filter_map(|word| families.get(&**word)).flatten() {
            mask.banned[position as usize / BLOCK] |= 1 << (position as usize % BLOCK);
        }
        mask.words = self.words.len();
        &mask.banned
    }
}

fn families(lexicon: &Lexicon, ranking: &Ranking) -> HashMap<String, Vec<u32>> {
    let mut families: HashMap<String, Vec<u32>> = HashMap::new();
    for (position, word) in ranking.words().enumerate() {
        for entry in Ban::entries_for(lexicon, word.spelling) {
            families.entry(entry).or_default().push(position as u32);
        }
    }
    families
}
