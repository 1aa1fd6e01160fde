//! Checks a solver of your own against the library's, and times the two: `cargo run --release --example own_solver`.

use std::{collections::HashMap, hint::black_box, time::Instant};

use batamo::{Card, Challenge, Letter, Lexicon, Theme, bench::Workload};

/// Put your solver here. This one takes the first of the theme's `words` that uses enough of the letter cards.
fn my_solver<'a>(words: &[&'a str], challenge: &Challenge) -> Option<&'a str> {
    let cards: Vec<Letter> = challenge.letters().collect();
    let copies = |word: &str, card: Letter| word.chars().filter(|&letter| Letter::new(letter) == Some(card)).count();
    let used = |word: &str| cards.chunk_by(Letter::eq).map(|same| copies(word, same[0]).min(same.len())).sum::<usize>();
    words.iter().copied().find(|word| used(word) >= challenge.letters_needed())
}

fn main() {
    let lexicon = Lexicon::italian();
    let challenge = |cards: &[Card]| Challenge::new(cards.iter().copied()).unwrap();
    // With no letter card, the answers are all the words of a theme, the best first.
    let words_of = |theme: Option<Theme>| lexicon.answers(&challenge(theme.map(Card::Theme).as_slice()));
    let list = |theme: Option<Theme>| (theme, words_of(theme).map(|answer| answer.word()).collect());
    let lists: HashMap<Option<Theme>, Vec<&str>> = Theme::all().map(Some).chain([None]).map(list).collect();
    let mine = |table: Challenge| my_solver(&lists[&table.theme()], &table);

    let workload = Workload::new(lexicon, Workload::SEED);
    let (tables, best) = (workload.tables(), &workload.jobs()[0]);
    for table in tables.iter().map(|cards| challenge(cards)) {
        assert_eq!(mine(table), lexicon.solve(&table).map(|answer| answer.word()), "{table:?}");
    }
    let time = |name: &str, pass: &dyn Fn()| {
        let times = (0..20).map(|_| Instant::now()).map(|start| (pass(), start.elapsed()).1);
        println!("{name:<12}{:?} a table", times.min().unwrap() / tables.len() as u32);
    };
    time("mine", &|| tables.iter().for_each(|cards| _ = black_box(mine(challenge(cards)))));
    time("plain scan", &|| best.run_scan(tables));
    time("batamo", &|| best.run_library(tables));
}
