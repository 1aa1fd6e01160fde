//! Suggesting and opening, beside the spell checker `spellbook`.

use std::sync::LazyLock;

use batamo::{Challenge, Lexicon};
use criterion::{Criterion, SamplingMode};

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

fn load_spellbook() -> Option<spellbook::Dictionary> {
    HUNSPELL_FILES.as_ref().map(|[affixes, stems]| spellbook::Dictionary::new(affixes, stems).unwrap())
}

pub fn bench(criterion: &mut Criterion) {
    suggest(criterion.benchmark_group("suggest").sampling_mode(SamplingMode::Flat).sample_size(10));
    open(criterion.benchmark_group("open").sampling_mode(SamplingMode::Flat).sample_size(20));
}

fn suggest(group: &mut Group<'_>) {
    let mut random = fastrand::Rng::with_seed(3);
    let words = WORDS.iter().take(5000).filter(|row| row.word.len() > 4).step_by(100);
    let slips: Vec<(String, &str)> = words.map(|row| (misspelled(&row.word, &mut random), &*row.word)).collect();
    let mut contest = |name: &str, suggest: &dyn Fn(&str) -> Vec<String>| {
        let found = slips.iter().filter(|(slip, meant)| suggest(slip).iter().any(|word| word == meant)).count();
        assert!(found * 100 >= slips.len() * 80, "{name} finds only {found} of {}", slips.len());
        measure(group, name, &slips, |(slip, _)| suggest(slip));
    };
    let any_word = Challenge::default();
    contest("batamo", &|slip| Lexicon::italian().suggest(slip, &any_word).iter().map(ToString::to_string).collect());
    if let Some(spellbook) = &*SPELLBOOK {
        contest("spellbook", &|slip| {
            let mut words = Vec::new();
            spellbook.suggest(slip, &mut words);
            words
        });
    }
}

/// `batamo` and `spellbook` start from their files' bytes in memory, and `batamo_file` from a path.
fn open(group: &mut Group<'_>) {
    static INDEX: &[u8] = include_bytes!("../../dictionaries/italian.idx");
    let mut contest = |name: &str, first_use: &dyn Fn() -> bool| {
        assert!(first_use(), "{name}");
        measure(group, name, &[()], |()| first_use());
    };
    let first_use = |lexicon: Lexicon| {
        let table = "animali G".parse().unwrap();
        lexicon.check("gatto", &table).is_ok() && lexicon.solve(&table).is_some_and(|answer| answer.word() == "gru")
    };
    contest("batamo", &|| first_use(Lexicon::from_static(INDEX).unwrap()));
    contest("batamo_file", &|| first_use(Lexicon::open(dictionary_path("italian.idx")).unwrap()));
    if HUNSPELL_FILES.is_some() {
        contest("spellbook", &|| load_spellbook().is_some_and(|spellbook| spellbook.check("gatto")));
    }
}
