//! From the cards to the best answer, the ten best, and their number.

use batamo::{Card, Challenge, Lexicon, WordList};
use criterion::Criterion;

use crate::mask_scan::MaskScan;
use crate::workload::*;

pub fn bench(criterion: &mut Criterion) {
    let (lexicon, tables) = (Lexicon::italian(), dealt_tables());
    let peer = MaskScan::new(lexicon);
    contest(criterion, "solve", &tables, |cards| best(lexicon, cards), |cards| peer.answers(cards).next());
    contest(criterion, "top10", &tables, |cards| ten_best(lexicon, cards), |cards| peer.top10(cards));
    contest(criterion, "count", &tables, |cards| lexicon.count(&challenge(cards)), |cards| peer.count(cards));
    excluding(criterion, &tables, &peer);

    let lexicon = lexicon.with_words(None, &WordList::from_words(invented_words(100)).unwrap()).unwrap();
    let peer = MaskScan::new(&lexicon);
    contest(criterion, "solve_own_words", &tables, |cards| best(&lexicon, cards), |cards| peer.answers(cards).next());
}

/// Inlined, as the peer's closure is.
#[inline(always)]
fn best<'a>(lexicon: &'a Lexicon, cards: &[Card]) -> Option<&'a str> {
    lexicon.solve(&challenge(cards)).map(|answer| answer.word())
}

fn ten_best<'a>(lexicon: &'a Lexicon, cards: &[Card]) -> [&'a str; 10] {
    let mut best = [""; 10];
    for (place, answer) in best.iter_mut().zip(lexicon.answers(&challenge(cards))) {
        *place = answer.word();
    }
    best
}

fn contest<O: PartialEq>(
    criterion: &mut Criterion,
    group: &str,
    tables: &[Vec<Card>],
    ours: impl Fn(&[Card]) -> O,
    peer: impl Fn(&[Card]) -> O,
) {
    tables.iter().for_each(|cards| assert!(ours(cards) == peer(cards), "{group}: {cards:?}"));
    let group = &mut criterion.benchmark_group(group);
    for turn in TURNS {
        measure(group, "batamo", turn, tables, |cards| ours(cards));
        measure(group, "mask_scan", turn, tables, |cards| peer(cards));
    }
}

/// Leaves out the first 100 words that the tables would get.
fn excluding(criterion: &mut Criterion, tables: &[Vec<Card>], peer: &MaskScan<'_>) {
    let lexicon = Lexicon::italian();
    let mut used: Vec<&str> = Vec::new();
    for cards in &tables[..100] {
        used.push(lexicon.answers(&challenge(cards)).excluding(&used).next().unwrap().word());
    }
    let keys: Vec<String> = used.iter().map(|word| fold(word)).collect();
    // The peer compares spellings, so it is given every spelling that folds like a used word.
    let spellings =
        dictionaries().flat_map(|theme| lexicon.answers(&theme.map_or_else(Challenge::default, Into::into)));
    let banned: Vec<&str> = spellings.map(|answer| answer.word()).filter(|word| keys.contains(&fold(word))).collect();
    let ours = |cards: &[Card]| lexicon.answers(&challenge(cards)).excluding(&used).next().map(|answer| answer.word());
    contest(criterion, "solve_excluding", &tables[..1000], ours, |cards| {
        peer.answers(cards).find(|word| !banned.contains(word))
    });
}
