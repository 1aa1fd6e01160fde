//! Suggesting, beside the spell checker `spellbook`.

use std::sync::LazyLock;

use batamo::{Challenge, Lexicon};
use criterion::Criterion;

use crate::workload::*;

static HUNSPELL_FILES: LazyLock<Option<[String; 2]>> = LazyLock::new(|| {
    match ["aff", "dic"].map(|kind| std::fs::read_to_string(format!("/usr/share/hunspell/it_IT.{kind}"))) {
        [Ok(affixes), Ok(stems)] => Some([affixes, stems]),
        _ => {
            eprintln!("Skipping spellbook: /usr/share/hunspell/it_IT.aff or .dic is missing. Install hunspell-it.");
            None
        }
    }
});

pub static SPELLBOOK: LazyLock<Option<spellbook::Dictionary>> = LazyLock::new(load_spellbook);

pub fn load_spellbook() -> Option<spellbook::Dictionary> {
    HUNSPELL_FILES.as_ref().map(|[affixes, stems]| spellbook::Dictionary::new(affixes, stems).unwrap())
}

pub fn bench(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(3);
    let words = WORDS.iter().take(5000).filter(|row| row.word.len() > 4).step_by(150);
    let slips: Vec<(String, &str)> = words.map(|row| (misspelled(&row.word, &mut random), &*row.word)).collect();
    let group = &mut slow_group(criterion, "suggest", slips.len());
    let mut contest = |name: &str, suggest: &dyn Fn(&str) -> Vec<String>| {
        let found = slips.iter().filter(|(slip, meant)| suggest(slip).iter().any(|word| word == meant)).count();
        assert!(found * 100 >= slips.len() * 80, "{name} finds only {found} of {}", slips.len());
        println!("{name} finds the meant word for {found} of {} slips", slips.len());
        group.bench_function(name, |bencher| {
            bencher.iter(|| slips.iter().map(|(slip, _)| suggest(slip).len()).sum::<usize>())
        });
    };
    let any_word = Challenge::default();
    contest("batamo", &|slip| Lexicon::italian().suggest(slip, &any_word).iter().map(ToString::to_string).collect());
    let Some(spellbook) = &*SPELLBOOK else { return };
    for (name, has_ngrams) in [("spellbook_no_ngrams", false), ("spellbook", true)] {
        contest(name, &|slip| {
            let mut words = Vec::new();
            spellbook.suggester().with_ngram_suggestions(has_ngrams).suggest(slip, &mut words);
            words
        });
    }
}
