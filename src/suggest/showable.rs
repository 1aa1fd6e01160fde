//! Which words may be shown to a child who did not say them.
//!
//! Far more words are valid than anybody has read. A slip may become only a word that the solver offers, a plain
//! inflection of one, or a verb with pronouns that the dictionary marks as chosen.

use super::walk::Hit;
use crate::Lexicon;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading, Spelling};

pub(crate) fn is_unfit(reading: &Reading<'_>) -> bool {
    matches!(reading.level(), Level::Sensitive | Level::Vulgar)
}

/// The readings of `key` that may be suggested, each with the level of the word that it is a form of.
pub(crate) fn suggestible_readings<'a>(
    lexicon: &'a Lexicon,
    dictionary: DictionaryId,
    key: &[u8],
) -> impl Iterator<Item = (Reading<'a>, Level)> {
    lexicon.readings_in(dictionary, key).filter_map(move |reading| {
        let is_vetted = reading.level() < Level::Accepted || !reading.traits.class.is_unvetted();
        let level = is_vetted.then(|| lexicon.level_of_word(key, &reading))?;
        (level < Level::Accepted).then_some((reading, level))
    })
}

/// The spelling of a hit whose first word is `reading`, unless a word of it has the letters of an unfit one.
///
/// It looks in every dictionary, so it is best asked last.
pub(crate) fn spell_hit(lexicon: &Lexicon, hit: &Hit<'_>, reading: &Reading<'_>) -> Option<Spelling> {
    // A word that every child knows reads as itself: "dopo" is not "dopò".
    if reading.level() != Level::Basic && looks_unfit(lexicon, hit.head()) {
        return None;
    }
    let mut spelling = reading.spelling(hit.head());
    for key in hit.modifiers() {
        let modifier = lexicon.readings_in(reading.dictionary, key).find(|found| found.level() == Level::Modifier);
        let modifier = modifier.filter(|_| !looks_unfit(lexicon, key))?;
        spelling.try_push(' ').ok()?;
        spelling.try_push_str(&modifier.spelling(key)).ok()?;
    }
    Some(spelling)
}

fn looks_unfit(lexicon: &Lexicon, key: &[u8]) -> bool {
    lexicon.readings(key).any(|reading| is_unfit(&reading))
}
