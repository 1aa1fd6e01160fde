//! The default answer to every round of the game, decoded when an index is opened.

use std::hint::select_unpredictable;

use super::ranking::TABLE_ROWS;
use super::{DICTIONARIES, Dictionary, Ranked, Ranking, dictionary_theme};
use crate::letter_set::group_number;
use crate::round_rows::{ROWS, row};
use crate::{Theme, Vocabulary};

pub(crate) struct FastestWords {
    /// For each row, a place in `words`, or one past its end.
    places: [u16; ROWS],
    /// Each dictionary's in turn, the best first.
    words: Vec<(Box<str>, u8, Vocabulary)>,
}

impl FastestWords {
    pub(super) fn new(dictionaries: &[Option<Dictionary>; DICTIONARIES]) -> FastestWords {
        let mut fastest = FastestWords { places: [u16::MAX; ROWS], words: Vec::new() };
        for (number, dictionary) in dictionaries.iter().enumerate() {
            if let Some(Dictionary { ranking, .. }) = dictionary {
                fastest.add(dictionary_theme(number), ranking);
            }
        }
        fastest.add_triples();
        fastest
    }

    fn add(&mut self, theme: Option<Theme>, ranking: &Ranking) {
        let best = |group: usize| Some((ranking.best(Vocabulary::Common as usize, &[group as u16; 6])?, group));
        let mut groups: Vec<_> = (0..TABLE_ROWS).filter_map(best).collect();
        groups.sort_unstable();
        for same_word in groups.chunk_by(|a, b| a.0 == b.0) {
            if let Some(word) = ranking.word(same_word[0].0.position()) {
                same_word.iter().for_each(|&(_, group)| self.places[row(theme, group)] = self.words.len() as u16);
                self.words.push((word.spelling.into(), word.syllables, word.vocabulary));
            }
        }
    }

    fn add_triples(&mut self) {
        let row_of = |letters: &[u8]| row(None, group_number(letters));
        for (a, b, c) in (0..26).flat_map(|a| (a..26).flat_map(move |b| (b..26).map(move |c| (a, b, c)))) {
            let [ab, ac, bc] = [[a, b], [a, c], [b, c]].map(|pair| self.places[row_of(&pair)]);
            self.places[row_of(&[a, b, c])] = ab.min(ac).min(bc);
        }
    }

    /// The best word of these rows.
    #[inline]
    pub(crate) fn get(&self, rows: &[u16; 3]) -> Option<Ranked<'_>> {
        let place = |way: usize| usize::from(self.places[usize::from(rows[way]) % ROWS]);
        // `min` may compile to a branch, which the processor cannot predict.
        let least = |a: usize, b: usize| select_unpredictable(a < b, a, b);
        let &(ref spelling, syllables, vocabulary) = self.words.get(least(least(place(0), place(1)), place(2)))?;
        Some(Ranked { spelling, syllables, vocabulary })
    }
}
