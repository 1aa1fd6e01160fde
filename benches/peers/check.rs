//! From text and cards to a verdict.

use std::hint::black_box;

use batamo::{Card, Challenge, Lexicon, Vocabulary};
use criterion::Criterion;

use crate::spelling::SPELLBOOK;
use crate::workload::*;

/// What a player says to a table, and whether it wins.
struct Claim {
    cards: Vec<Card>,
    sample: Sample,
}

pub fn bench(criterion: &mut Criterion) {
    round(&mut criterion.benchmark_group("round_check"));
    any_word(&mut criterion.benchmark_group("check"), &frequent_samples());
    any_word(&mut criterion.benchmark_group("check_rare"), &rare_samples());
}

/// For each dealt table, one of its basic or common answers, each as likely as any other; a tenth are misspelled.
fn claims() -> Vec<Claim> {
    let mut random = fastrand::Rng::with_seed(4);
    let claim = |(number, cards): (usize, Vec<Card>)| {
        let answers: Vec<_> = Lexicon::italian().answers(&challenge(&cards)).within(Vocabulary::Common).collect();
        Some((cards, sample(number, random.choice(answers)?.word(), &mut random)))
    };
    let claims: Vec<(Vec<Card>, Sample)> = WORKLOAD.tables().iter().cloned().enumerate().filter_map(claim).collect();
    // Allocated again side by side, as a stream of input would be.
    claims.iter().map(|(cards, sample)| Claim { cards: cards.clone(), sample: sample.clone() }).collect()
}

fn round(group: &mut Group<'_>) {
    let (lexicon, claims) = (Lexicon::italian(), claims());
    // With no theme, a word of any dictionary wins.
    let mut sets: Vec<foldhash::HashSet<String>> = dictionaries().map(|theme| valid_keys(theme).collect()).collect();
    sets[0].extend(KEYS.iter().cloned());
    let mut key = String::new();
    let mut contest = |name: &str, turn: u32, wins: &mut dyn FnMut(&[Card], &str) -> bool| {
        for Claim { cards, sample } in &claims {
            assert_eq!(wins(cards, &sample.text), sample.is_word, "{name}: {} on {cards:?}", sample.text);
        }
        measure(group, name, turn, &claims, |claim| wins(&claim.cards, &claim.sample.text));
    };
    for turn in TURNS {
        contest("batamo", turn, &mut |cards, text| black_box(&lexicon.check(text, &challenge(cards))).is_ok());
        contest("nfd_hashset", turn, &mut |cards, text| {
            let (mut dictionary, mut letters) = (0, 0);
            for card in cards {
                match card {
                    Card::Letter(letter) => letters = with_letter(letters, letter.to_char() as u8 - b'A'),
                    Card::Theme(theme) => dictionary = 1 + *theme as usize,
                    _ => unreachable!("the standard deck has no other cards"),
                }
            }
            let key = fold_into(&mut key, text);
            sets[dictionary].contains(key) && {
                let shared = letters & key.bytes().fold(0, |mask, letter| with_letter(mask, letter - b'a'));
                shared & shared.wrapping_sub(u64::from(dictionary == 0)) != 0
            }
        });
    }
}

/// A mask has a bit for each letter, and another for its second copy.
#[inline]
fn with_letter(mask: u64, letter: u8) -> u64 {
    mask | 1 << letter | (mask & 1 << letter) << 26
}

fn any_word(group: &mut Group<'_>, samples: &[Sample]) {
    let (lexicon, any_word) = (Lexicon::italian(), Challenge::default());
    let (set, mut key): (foldhash::HashSet<String>, _) = (KEYS.iter().cloned().collect(), String::new());
    let ours = |text: &str| black_box(&lexicon.check(text, &any_word)).is_ok();
    let mut hashed = |text: &str| set.contains(fold_into(&mut key, text));
    for Sample { text, is_word } in samples {
        assert_eq!([ours(text), hashed(text)], [*is_word; 2], "{text}");
    }
    if let Some(spellbook) = &*SPELLBOOK {
        // It has its own words, so it cannot agree on every one.
        let right = samples.iter().filter(|sample| spellbook.check(&sample.text) == sample.is_word).count();
        assert!(right * 100 >= samples.len() * 75, "spellbook gets only {right} right");
    }
    for turn in TURNS {
        measure(group, "batamo", turn, samples, |sample| ours(&sample.text));
        measure(group, "nfd_hashset", turn, samples, |sample| hashed(&sample.text));
        if let Some(spellbook) = &*SPELLBOOK {
            measure(group, "spellbook", turn, samples, |sample| spellbook.check(&sample.text));
        }
    }
}
