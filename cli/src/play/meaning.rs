//! Says what a round's words are, so that nobody loses to a word without learning it.

use batamo::game::RoundResult;
use batamo::{Lexicon, Sense, Vocabulary};

/// The line for the winning word, if few people know it. The quick word gets its own.
pub fn of_rare_winner(result: &RoundResult, lexicon: &Lexicon) -> Option<String> {
    let word = result.word.as_ref().filter(|_| result.word != result.fastest)?;
    let senses = senses(word, result, lexicon);
    let is_known = |sense: &Sense| matches!(sense.vocabulary(), Some(Vocabulary::Basic | Vocabulary::Common));
    if senses.iter().any(is_known) { None } else { line(&senses) }
}

pub fn of_quick_word(result: &RoundResult, lexicon: &Lexicon) -> Option<String> {
    line(&senses(result.fastest.as_ref()?, result, lexicon))
}

/// Those in which `word` answers the round's cards.
fn senses(word: &str, result: &RoundResult, lexicon: &Lexicon) -> Vec<Sense> {
    let theme = result.challenge.theme_card();
    let mut senses = lexicon.lookup(word);
    senses.retain(|sense| sense.word() == word && (theme.is_none() || sense.theme() == theme.as_ref()));
    senses
}

fn line(senses: &[Sense]) -> Option<String> {
    senses.iter().find_map(|sense| Some(format!("{}: {}", sense.word(), sense.gloss()?)))
}
