//! Counts answers without visiting them.

use super::cursor::{meeting, meets};
use crate::letter_set::MAX_CARDS;
use crate::lexicon::{Index, Ranking};
use crate::{Challenge, Lexicon};

impl Lexicon {
    /// How many [`answers`](Lexicon::answers) `challenge` has, in all vocabularies.
    ///
    /// ```
    /// let lexicon = batamo::Lexicon::italian();
    /// assert!(lexicon.count(&"A R".parse()?) > 100 * lexicon.count(&"Q Z".parse()?));
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn count(&self, challenge: &Challenge) -> usize {
        let in_base =
            count_in(&self.base, challenge, self.overlay.as_ref().map_or(&[], |own| own.hidden(challenge.theme())));
        in_base + self.overlay.as_ref().map_or(0, |own| count_in(&own.index, challenge, &[]))
    }
}

fn count_in(index: &Index, challenge: &Challenge, hidden: &[usize]) -> usize {
    let Some(ranking) = index.dictionary(challenge.theme()).map(|dictionary| &dictionary.ranking) else { return 0 };
    let from_bitsets =
        || (0..ranking.blocks()).map(|block| meeting(ranking, challenge, block).count_ones() as usize).sum();
    let total = from_table(ranking, challenge).unwrap_or_else(from_bitsets);
    total.saturating_sub(hidden.iter().filter(|&&position| meets(ranking, challenge, position)).count())
}

/// By inclusion and exclusion over the groups of the cards' letters; `None` if a group is too large for the table.
fn from_table(ranking: &Ranking, challenge: &Challenge) -> Option<usize> {
    let letters = challenge.letter_set;
    if challenge.needs_third_copy || letters.len() > MAX_CARDS {
        return None;
    }
    let needed = challenge.letters_needed();
    let mut total = 0;
    for group in letters.subsets().filter(|group| group.len() >= needed) {
        // For "at least k", a group of n counts C(n - 1, k - 1) times. Here k is 0, 1, 2 or n.
        let times = if needed == 2 { group.len() as i64 - 1 } else { 1 };
        let sign = if (group.len() - needed).is_multiple_of(2) { 1 } else { -1 };
        total += sign * times * i64::from(ranking.count(group.group_number()?)?);
    }
    usize::try_from(total).ok()
}
