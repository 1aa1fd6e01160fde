//! How the person has done, told on leaving.

use batamo::game::{MatchRecord, RoundWon};

use super::YOU;
use crate::messages;

/// A sentence for each thing that there is to say, and none before the first round has ended.
pub fn sentences(record: &MatchRecord) -> Vec<String> {
    let played = record.rounds.iter().filter(|round| round.winner.is_some() || round.ended_ms.is_some()).count();
    let you = &record.seats[YOU];
    let mut sentences = Vec::new();
    if played > 0 {
        sentences.push(messages::rounds_won(you.rounds_won, played));
    }
    if let Some(RoundWon { word: Some(word), at_ms: Some(at_ms), .. }) = &you.fastest {
        sentences.push(messages::your_fastest_word(word, seconds(*at_ms)));
    }
    // One win would only be told three times over.
    if you.rounds_won > 1 {
        sentences.extend(you.median_ms.map(seconds).map(messages::your_median_time));
        sentences.extend(you.longest.iter().flat_map(|longest| &longest.word).map(messages::your_longest_word));
    }
    if you.hints > 0 {
        sentences.push(messages::hints_taken(you.hints));
    }
    sentences.extend(you.slips.iter().map(|slip| messages::slip(&slip.text, &slip.meant)));
    sentences
}

fn seconds(milliseconds: u64) -> String {
    let tenths = (milliseconds + 50) / 100;
    messages::seconds_and_tenths(tenths / 10, tenths % 10)
}
