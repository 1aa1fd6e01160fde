//! Raw text to verdict.

use std::collections::HashSet;

use batamo::{Challenge, Lexicon};
use criterion::Criterion;

use crate::spelling::SPELLBOOK;
use crate::workload::*;

pub fn bench(criterion: &mut Criterion) {
    let (lexicon, any_word) = (Lexicon::italian(), Challenge::default());
    let hash_set: HashSet<String> = KEYS.iter().cloned().collect();
    let fast_set: foldhash::HashSet<String> = KEYS.iter().cloned().collect();
    let map = fst::Map::from_iter(KEYS.iter().zip(0..)).unwrap();

    for (name, samples) in [("check", frequent_samples()), ("check_rare", rare_samples())] {
        let group = &mut criterion.benchmark_group(name);
        let folded: Vec<Sample> = samples.iter().map(|sample| Sample { text: fold(&sample.text), ..*sample }).collect();
        let mut key = String::new();
        contest(group, "batamo", &samples, |text| std::hint::black_box(lexicon.check(text, &any_word)).is_ok());
        contest(group, "nfd_hashset", &samples, |text| {
            fold_into(&mut key, text);
            hash_set.contains(&key)
        });
        contest(group, "bare_fst", &folded, |key| std::hint::black_box(map.get(key)).is_some());
        contest(group, "bare_hash", &folded, |key| fast_set.contains(key));
        if let Some(spellbook) = &*SPELLBOOK {
            // It has its own words, so it cannot agree on every one.
            let right = samples.iter().filter(|sample| spellbook.check(&sample.text) == sample.is_word).count();
            assert!(right * 100 >= samples.len() * 75, "spellbook gets only {right} right");
            measure(group, "spellbook", &samples, |sample| spellbook.check(&sample.text));
        }
    }
}

fn contest(group: &mut Group<'_>, name: &str, samples: &[Sample], mut is_word: impl FnMut(&str) -> bool) {
    samples.iter().for_each(|sample| assert_eq!(is_word(&sample.text), sample.is_word, "{name}: {}", sample.text));
    measure(group, name, samples, |sample| is_word(&sample.text));
}
