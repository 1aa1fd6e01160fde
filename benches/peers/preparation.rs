//! What is paid once: opening an index, deriving a ranking, adding own words, building an index.

use batamo::{Challenge, Lexicon, LexiconBuilder, NamedTheme, ThemeDefinition, WordList};
use criterion::Criterion;

use crate::spelling::load_spellbook;
use crate::workload::*;

static INDEX: &[u8] = include_bytes!("../../dictionaries/italian.idx");

pub fn bench(criterion: &mut Criterion) {
    let table: Challenge = "A R".parse().unwrap();
    let open = || Lexicon::from_static(INDEX).unwrap();
    once(criterion, "first_verdict", "batamo", 1, || open().check("mare", &table).is_ok());
    if load_spellbook().is_some() {
        once(criterion, "first_verdict", "spellbook", 1, || load_spellbook().unwrap().check("mare"));
    }
    once(criterion, "first_answer", "batamo", 1, || open().solve(&table).is_some());
    once(criterion, "first_count", "batamo", 1, || open().count(&table) > 0);

    let words = invented_words(2000);
    let add =
        |lexicon: &Lexicon, words: &[String]| lexicon.with_words(None, &WordList::from_words(words).unwrap()).unwrap();
    once(criterion, "add_100_words", "batamo", 1, || add(Lexicon::italian(), &words[..100]).solve(&table).is_some());
    for (name, words) in [("batamo", &words[..]), ("200_words", &words[..200])] {
        once(criterion, "add_singly", name, words.len(), || {
            let lexicon = words.chunks(1).fold(Lexicon::italian().clone(), |lexicon, word| add(&lexicon, word));
            lexicon.check(&words[0], &Challenge::default()).is_ok()
        });
    }
    let lists: Vec<WordList> = words.chunks(3).map(|words| WordList::from_words(words).unwrap()).collect();
    for (name, lists) in [("batamo", &lists[..400]), ("100_themes", &lists[..100])] {
        let themes = || (0..).map(|number| NamedTheme::new(&format!("tema {number}")).unwrap().into());
        once(criterion, "add_400_themes", name, lists.len(), || {
            Lexicon::italian().with_lists(themes().zip(lists)).unwrap().named_themes().count() > lists.len()
        });
    }
    once(criterion, "build", "batamo", 1, || build() == INDEX);
}

/// Times a slow job of so many `items`, which tells whether it came out right.
fn once(criterion: &mut Criterion, group: &str, name: &str, items: usize, job: impl Fn() -> bool) {
    slow_group(criterion, group, items).bench_function(name, |bencher| bencher.iter(|| assert!(job(), "{group}")));
}

fn build() -> Vec<u8> {
    let mut builder = LexiconBuilder::new();
    for theme in dictionaries() {
        builder = builder.add(theme, &WordList::read(csv_path(theme)).unwrap());
    }
    for theme in NamedTheme::bundled() {
        let list = WordList::read(dictionary_path(&format!("{theme}.csv"))).unwrap();
        builder = builder.add_theme(&ThemeDefinition::new(theme), &list);
    }
    builder.into_bytes().unwrap()
}
