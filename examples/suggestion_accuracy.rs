//! Measures suggestions on the sets of slips, beside `spellbook` with Debian's `hunspell-it`.
//!
//! `cargo run --release --example suggestion_accuracy [development] [learners] [held-out] [--misses] [--alone]`
//!
//! `--alone` leaves spellbook out. `--misses` lists the misses, but never those of the held-out set.

#[path = "../tests/suggest/slips.rs"]
mod slips;

use batamo::Lexicon;
use slips::{Score, Slip};

const HUNSPELL: &str = "/usr/share/hunspell/it_IT";

fn main() {
    let has = |argument: &str| std::env::args().any(|given| given == argument);
    let hunspell = if has("--alone") { None } else { hunspell() };
    let sets = [("development", slips::DEVELOPMENT), ("learners", slips::LEARNERS), ("held-out", slips::HELD_OUT)];
    let is_chosen = sets.iter().any(|(name, _)| has(name));
    for (name, set) in sets.into_iter().filter(|(name, _)| !is_chosen || has(name)) {
        for (cards, has_cards) in [("no card", false), ("a fitting table", true)] {
            let slips = slips::refused(set, has_cards);
            println!("{name}, {cards}: {} refused slips", slips.len());
            println!("  batamo: {}", Score::of(&slips, Slip::suggestions));
            if let Some(hunspell) = &hunspell {
                let score = Score::of(&slips, |slip| winning_suggestions(hunspell, slip));
                let known = slips.iter().filter(|slip| hunspell.check(slip.meant)).count();
                println!("  spellbook: {score}; it knows the meant word of {known}");
            }
            let count = |is_right| slips.iter().filter(|slip| slip.is_corrected_rightly() == Some(is_right)).count();
            println!("  corrections: {} right, {} wrong", count(true), count(false));
            for slip in slips.iter().filter(|_| has("--misses") && name != "held-out") {
                let suggestions = slip.suggestions();
                if !suggestions.first().is_some_and(|word| slip.is_meant(word)) {
                    println!("    {} for {}: {}", slip.typed, slip.meant, suggestions.join(", "));
                }
            }
        }
    }
}

fn hunspell() -> Option<spellbook::Dictionary> {
    let read = |extension| std::fs::read_to_string(format!("{HUNSPELL}.{extension}"));
    let (Ok(affixes), Ok(words)) = (read("aff"), read("dic")) else {
        println!("spellbook is skipped: {HUNSPELL}.aff and .dic, from Debian's hunspell-it, cannot be read");
        return None;
    };
    Some(spellbook::Dictionary::new(&affixes, &words).expect("hunspell-it is a valid dictionary"))
}

/// Spellbook knows no cards, so its suggestions that would lose are struck out for it.
fn winning_suggestions(hunspell: &spellbook::Dictionary, slip: &Slip) -> Vec<String> {
    let mut suggestions = Vec::new();
    hunspell.suggest(slip.typed, &mut suggestions);
    let winners = suggestions.iter().filter_map(|word| Lexicon::italian().check(word, &slip.table).ok());
    winners.map(|word| word.to_string()).collect()
}
