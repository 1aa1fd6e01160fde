//! Asks the plain questions about a word: `cargo run --example query -- rosa`.

use batamo::{Card, Challenge, Language, Lexicon, Theme};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or_else(|| "Gatti".to_owned());
    let lexicon = Lexicon::italian();

    let word = match lexicon.check(&text, &Challenge::default()) {
        Ok(word) => word,
        Err(refusal) => {
            println!("{}", refusal.message(Language::English));
            for near_miss in lexicon.suggest(&text, &Challenge::default()) {
                println!("Did you mean {near_miss}?");
            }
            return Ok(());
        }
    };
    println!("{word}: {} syllables, a form of {}", word.syllables(), lexicon.lemmas(&text).join(" or "));
    for theme in Theme::all() {
        println!("fits {theme}: {}", word.themes().contains(theme));
    }
    let letters = Challenge::all_of(Card::parse_all("A T T")?)?;
    println!("is {}: {}", letters.describe(Language::English), lexicon.check(&text, &letters).is_ok());
    Ok(())
}
