//! The solver's baseline: the same words, sorted beforehand, and a plain loop over them for each job.
//!
//! It is written to be as quick as such a loop can be. Its preparation is off the clock; reading the cards is on it.

use std::collections::HashSet;

use crate::italian::Folded;
use crate::letter_set::LetterSet;
use crate::{Card, Challenge, Lexicon, Theme, Vocabulary};

/// In a word's mask, above its letters: it is a naming word of the basic vocabulary.
const IS_HINT: u64 = 1 << 63;

pub(super) struct Scan<'a> {
    /// The ordinary words, the box's themes, then the `own_themes`.
    lists: Vec<List<'a>>,
    own_themes: Vec<Card>,
}

/// A dictionary's answers, the best first.
#[derive(Default)]
struct List<'a> {
    words: Vec<&'a str>,
    /// A bit for each letter, and another for its second copy.
    masks: Vec<u64>,
    /// The bit of the first letter.
    initials: Vec<u32>,
    lengths: Vec<u8>,
}

/// What the scan makes of the cards.
#[derive(Clone, Copy)]
struct Query {
    letters: u64,
    needs_two: bool,
}

impl Query {
    /// Without a branch or a population count, which the default target lacks.
    #[inline(always)]
    fn is_met_by(self, mask: u64) -> bool {
        let shared = mask & self.letters;
        shared & shared.wrapping_sub(u64::from(self.needs_two)) != 0
    }
}

impl<'a> List<'a> {
    fn new(lexicon: &'a Lexicon, theme: Option<Card>) -> List<'a> {
        let answers = lexicon.answers(&Challenge::new(theme).expect("one card is no battle"));
        let naming: HashSet<&str> = answers.clone().naming_words().map(|answer| answer.word()).collect();
        let mut list = List::default();
        for answer in answers {
            let Ok(folded) = Folded::new(answer.word()) else { continue };
            let is_hint = answer.vocabulary() == Vocabulary::Basic && naming.contains(answer.word());
            list.words.push(answer.word());
            list.masks.push(LetterSet::of_key(folded.key()).0 | if is_hint { IS_HINT } else { 0 });
            list.initials.push(1 << (folded.key()[0] - b'a'));
            list.lengths.push(folded.key().len() as u8);
        }
        list
    }
}

impl<'a> Scan<'a> {
    pub(super) fn new(lexicon: &'a Lexicon, own_themes: &[Card]) -> Scan<'a> {
        let themes = Theme::all().map(Card::Theme).chain(own_themes.iter().copied());
        let lists = [None].into_iter().chain(themes.map(Some)).map(|theme| List::new(lexicon, theme));
        Scan { lists: lists.collect(), own_themes: own_themes.to_vec() }
    }

    #[inline(always)]
    fn read(&self, cards: &[Card]) -> (&List<'a>, Query) {
        let (mut list, mut letters) = (0, 0u64);
        for card in cards {
            // No branch on whether it is a letter, which cannot be foreseen. The library reads cards so too.
            let (is_theme, number) = match card {
                Card::Letter(letter) => (false, letter.index() as u8),
                Card::Theme(theme) => (true, *theme as u8),
                Card::Named(_) => {
                    list = self.list_of_own_theme(card);
                    continue;
                }
            };
            let letter = u64::from(!is_theme) << number;
            letters |= letter | (letters & letter) << 26;
            list |= usize::from(is_theme) * usize::from(1 + number);
        }
        (&self.lists[list], Query { letters, needs_two: list == 0 })
    }

    #[cold]
    fn list_of_own_theme(&self, card: &Card) -> usize {
        1 + Theme::ALL.len() + self.own_themes.iter().position(|own| own == card).expect("a dealt theme has a list")
    }

    #[inline(always)]
    pub(super) fn best(&self, cards: &[Card]) -> Option<&'a str> {
        let (list, query) = self.read(cards);
        list.masks.iter().position(|&mask| query.is_met_by(mask)).map(|rank| list.words[rank])
    }

    #[inline(always)]
    pub(super) fn ten_best(&self, cards: &[Card]) -> [&'a str; 10] {
        let (list, query) = self.read(cards);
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

    pub(super) fn count(&self, cards: &[Card]) -> usize {
        let (list, query) = self.read(cards);
        list.masks.iter().filter(|&&mask| query.is_met_by(mask)).count()
    }

    #[inline(always)]
    pub(super) fn hint(&self, cards: &[Card]) -> Option<&'a str> {
        let (list, query) = self.read(cards);
        list.masks.iter().position(|&mask| (mask & IS_HINT != 0) & query.is_met_by(mask)).map(|rank| list.words[rank])
    }

    #[inline(always)]
    pub(super) fn best_starting_with(&self, cards: &[Card]) -> Option<&'a str> {
        let (list, query) = self.read(cards);
        list.initials.iter().position(|&initial| u64::from(initial) & query.letters != 0).map(|rank| list.words[rank])
    }

    #[inline(always)]
    pub(super) fn best_of_at_least(&self, cards: &[Card], letters: u8) -> Option<&'a str> {
        let (list, query) = self.read(cards);
        let mut words = list.lengths.iter().zip(&list.masks);
        words.position(|(&length, &mask)| length >= letters && query.is_met_by(mask)).map(|rank| list.words[rank])
    }

    #[inline(always)]
    pub(super) fn count_of_length(&self, cards: &[Card], fewest: u8, most: u8) -> usize {
        let (list, query) = self.read(cards);
        let mut count = 0;
        for (length, &mask) in list.lengths.iter().zip(&list.masks) {
            // Words of one length come in long runs, so this branch is foreseen, and is quicker than testing every mask.
            if (fewest..=most).contains(length) {
                count += usize::from(query.is_met_by(mask));
            }
        }
        count
    }

    #[inline(always)]
    pub(super) fn best_but(&self, cards: &[Card], excluded: &[&str]) -> Option<&'a str> {
        let (list, query) = self.read(cards);
        let mut words = list.masks.iter().zip(&list.words);
        words.find(|&(&mask, word)| query.is_met_by(mask) && !excluded.contains(word)).map(|(_, &word)| word)
    }

    /// The words of every list that differ from `word` only in case, accents and spaces, and `word` itself.
    pub(super) fn spellings_of(&self, word: &str) -> Vec<&'a str> {
        let Ok(folded) = Folded::new(word) else { return Vec::new() };
        let letters = LetterSet::of_key(folded.key()).0;
        let is_alike = |other: &&str| Folded::new(other).is_ok_and(|other| other.key() == folded.key());
        let all = self.lists.iter().flat_map(|list| list.masks.iter().zip(&list.words));
        let with_its_letters = all.filter(|&(mask, _)| mask & !IS_HINT == letters).map(|(_, &other)| other);
        let mut spellings: Vec<&str> = with_its_letters.filter(is_alike).collect();
        spellings.sort_unstable();
        spellings.dedup();
        spellings
    }
}
