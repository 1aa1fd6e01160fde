//! The solver's peer: the same words in rank order, with a mask of letters for each, scanned until there are enough.

use batamo::{Card, Challenge, Letter, Lexicon};

use crate::workload::dictionaries;

/// What the peers make of the cards. It is on their clock, as a [`Challenge`] is on ours.
#[derive(Clone, Copy)]
pub struct Query {
    /// By place in [`dictionaries`].
    pub dictionary: usize,
    letters: u64,
}

impl Query {
    #[inline(always)]
    pub fn new(cards: &[Card]) -> Query {
        let mut query = Query { dictionary: 0, letters: 0 };
        for card in cards {
            match card {
                Card::Letter(letter) => query.letters = with_letter(query.letters, letter.to_char() as u8 - b'A'),
                Card::Theme(theme) => query.dictionary = 1 + *theme as usize,
                _ => unreachable!("the standard deck has no other cards"),
            }
        }
        query
    }

    /// Without a branch or a population count, which the default target lacks.
    #[inline]
    pub fn is_met_by(self, mask: u64) -> bool {
        let (shared, needs_two) = (mask & self.letters, self.dictionary == 0);
        shared & shared.wrapping_sub(u64::from(needs_two)) != 0
    }
}

#[inline]
fn with_letter(mask: u64, letter: u8) -> u64 {
    mask | 1 << letter | (mask & 1 << letter) << 26
}

/// A bit for each letter, and another for its second copy.
#[inline]
pub fn mask(key: &str) -> u64 {
    key.bytes().fold(0, |mask, letter| with_letter(mask, letter - b'a'))
}

/// It is made off the clock, so it can afford the letters that NFD loses, as in *Łódź* and *Gießen*.
fn mask_of_spelling(word: &str) -> u64 {
    let spelled_out = word.to_lowercase().replace('ß', "ss").replace('æ', "ae").replace('œ', "oe").replace('þ', "th");
    spelled_out.chars().filter_map(Letter::new).fold(0, |mask, letter| with_letter(mask, letter.to_char() as u8 - b'A'))
}

struct List<'a> {
    masks: Vec<u64>,
    words: Vec<&'a str>,
}

pub struct MaskScan<'a>(Vec<List<'a>>);

impl<'a> MaskScan<'a> {
    pub fn new(lexicon: &'a Lexicon) -> MaskScan<'a> {
        let list = |theme: Option<batamo::Theme>| {
            let answers = lexicon.answers(&theme.map_or_else(Challenge::default, Challenge::from));
            let words: Vec<&str> = answers.map(|answer| answer.word()).collect();
            List { masks: words.iter().map(|word| mask_of_spelling(word)).collect(), words }
        };
        MaskScan(dictionaries().map(list).collect())
    }

    #[inline]
    pub fn answers(&self, cards: &[Card]) -> impl Iterator<Item = &'a str> {
        let query = Query::new(cards);
        let list = &self.0[query.dictionary];
        list.masks.iter().zip(&list.words).filter(move |&(&mask, _)| query.is_met_by(mask)).map(|(_, &word)| word)
    }

    /// A plain loop: through `answers`, the compiler sometimes makes this five times slower.
    pub fn top10(&self, cards: &[Card]) -> [&'a str; 10] {
        let query = Query::new(cards);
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

    pub fn count(&self, cards: &[Card]) -> usize {
        let query = Query::new(cards);
        self.0[query.dictionary].masks.iter().filter(|&&mask| query.is_met_by(mask)).count()
    }
}
