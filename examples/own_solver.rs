//! Checks a solver of your own against the library's, and times the two: `cargo run --release --example own_solver`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use batamo::bench::Workload;
use batamo::{Card, Challenge, Letter, Lexicon};

/// Put your solver here. This one takes the first word that uses enough of the letter cards.
fn my_solver(words: &[(&'static str, Vec<Letter>)], cards: &[Card]) -> Option<&'static str> {
    let needed = if cards.iter().any(|card| card.is_theme()) { 1 } else { 2 };
    let uses = |letters: &[Letter], at: usize| {
        let copies_needed = cards[..=at].iter().filter(|&&card| card == cards[at]).count();
        letters.iter().filter(|&&letter| Card::Letter(letter) == cards[at]).count() >= copies_needed
    };
    let wins = |letters: &[Letter]| (0..cards.len()).filter(|&at| uses(letters, at)).count() >= needed;
    words.iter().find(|(_, letters)| wins(letters)).map(|&(word, _)| word)
}

fn main() {
    let lexicon = Lexicon::italian();
    let challenge = |cards: &[Card]| Challenge::new(cards.iter().copied()).unwrap();
    // With no letter card, the answers are all the words of a theme, the best first.
    let words_of = |theme: Option<Card>| -> Vec<_> {
        let words = lexicon.answers(&challenge(theme.as_slice())).map(|answer| answer.word());
        words.map(|word| (word, word.chars().filter_map(Letter::new).collect())).collect()
    };
    let themes = batamo::Theme::all().map(|theme| Some(Card::Theme(theme))).chain([None]);
    let lists: std::collections::BTreeMap<_, _> = themes.map(|theme| (theme, words_of(theme))).collect();
    let mine = |cards: &[Card]| my_solver(&lists[&cards.iter().copied().find(|card| card.is_theme())], cards);

    let workload = Workload::new(lexicon, Workload::SEED);
    let (tables, best) = (workload.tables(), &workload.jobs()[0]);
    for cards in tables {
        assert_eq!(mine(cards), lexicon.solve(&challenge(cards)).map(|answer| answer.word()), "{cards:?}");
    }
    let time = |pass: &dyn Fn()| -> Duration {
        let times = (0..20).map(|_| Instant::now()).map(|start| (pass(), start.elapsed()).1);
        times.min().unwrap() / tables.len() as u32
    };
    println!("mine        {:?}", time(&|| tables.iter().for_each(|cards| _ = black_box(mine(cards)))));
    println!("plain scan  {:?}", time(&|| best.run_scan(tables)));
    println!("batamo      {:?}", time(&|| best.run_library(tables)));
}
