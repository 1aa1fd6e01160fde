//! Prints the tables of two cards from the easiest to the hardest, by how many answers a child knows:
//! `cargo run --example easiest_tables`.

use std::cmp::Reverse;
use std::io::{self, Write};

use batamo::game::Rules;
use batamo::{Challenge, Language, Lexicon, Order, Vocabulary};

fn main() -> io::Result<()> {
    let lexicon = Lexicon::italian();
    let deck = Rules::default().deck().to_vec();

    let mut tables = Vec::new();
    for (at, &first) in deck.iter().enumerate() {
        for &second in &deck[at + 1..] {
            let mut names = [first, second].map(|card| card.name(Language::Italian));
            names.sort();
            // Two themes make a battle, which has no answer.
            if let Ok(table) = Challenge::new([first, second]) {
                let basic = lexicon.answers(&table).within(Vocabulary::Basic);
                let best_known = basic.clone().order(Order::Familiar).next().map_or("", |answer| answer.word());
                tables.push((Reverse(basic.count()), names.join(" "), best_known));
            }
        }
    }
    tables.sort();
    tables.dedup();

    let mut output = io::stdout().lock();
    for (Reverse(count), cards, best_known) in tables {
        writeln!(output, "{count:>5}  {cards:<10} {best_known}")?;
    }
    Ok(())
}
