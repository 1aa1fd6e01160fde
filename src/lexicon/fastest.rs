//! The default answer to every round of the game, decoded when an index is opened.

use std::hint::select_unpredictable;

use super::ranking::TABLE_ROWS;
use super::{DICTIONARIES, Dictionary, Ranked, dictionary_theme};
use crate::{Theme, Vocabulary};

/// A power of two, so that a mask stands in for a bounds check.
const ROWS: usize = TABLE_ROWS.next_power_of_two();

pub(crate) struct FastestWords {
    /// For each `slot` and group of letters, a place in `words`, or one past its end.
    places: [[u16; ROWS]; DICTIONARIES],
    /// Each dictionary's in turn, the best first.
    words: Vec<(Box<str>, u8, Vocabulary)>,
}

/// The ordinary words come last here, which makes this the very byte that `theme` is stored as.
#[inline]
fn slot(theme: Option<Theme>) -> usize {
    theme.map_or(Theme::ALL.len(), |theme| theme as usize)
}

impl FastestWords {
    pub(super) fn new(dictionaries: &[Option<Dictionary>; DICTIONARIES]) -> FastestWords {
        let mut fastest = FastestWords { places: [[u16::MAX; ROWS]; DICTIONARIES], words: Vec::new() };
        for (number, dictionary) in dictionaries.iter().enumerate() {
            let Some(Dictionary { ranking, .. }) = dictionary else { continue };
            let best = |group: u16| Some((ranking.best(Vocabulary::Common as usize, &[group; 6])?, group));
            let mut groups: Vec<_> = (0..TABLE_ROWS as u16).filter_map(best).collect();
            groups.sort_unstable();
            for (rank, group) in groups {
                if let Some(word) = ranking.word(rank.position()) {
                    fastest.places[slot(dictionary_theme(number))][usize::from(group)] = fastest.words.len() as u16;
                    fastest.words.push((word.spelling.into(), word.syllables, word.vocabulary));
                }
            }
        }
        fastest
    }

    /// The best word that contains any of these groups of letters.
    #[inline]
    pub(crate) fn get(&self, theme: Option<Theme>, groups: &[u16; 6]) -> Option<Ranked<'_>> {
        let places = &self.places[slot(theme)];
        let place = |way: usize| usize::from(places[usize::from(groups[way]) % ROWS]);
        // `min` would compile to branches, which the processor cannot predict.
        let best = (1..groups.len()).map(place).fold(place(0), |a, b| select_unpredictable(a < b, a, b));
        let &(ref spelling, syllables, vocabulary) = self.words.get(best)?;
        Some(Ranked { spelling, syllables, vocabulary })
    }
}
