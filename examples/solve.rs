//! Solves a table: `cargo run --example solve -- città Z`.

use batamo::{Challenge, Language, Lexicon, Order, Vocabulary};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cards = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let cards = if cards.is_empty() { "animali G" } else { &cards };
    let table = cards.parse::<Challenge>().map_err(|error| error.to_string())?;
    let lexicon = Lexicon::italian();

    println!("Say {}: there are {} answers.", table.describe(Language::English), lexicon.count(&table));
    for (title, answers) in [
        ("Fastest", lexicon.answers(&table)),
        ("For a child", lexicon.answers(&table).vocabulary(Vocabulary::Basic)),
        ("However rare", lexicon.answers(&table).vocabulary(Vocabulary::Full)),
        ("Best known", lexicon.answers(&table).order(Order::Familiar)),
    ] {
        let words: Vec<&str> = answers.take(5).map(|answer| answer.word()).collect();
        println!("{title}: {}", words.join(", "));
    }
    Ok(())
}
