//! Measures `Lexicon::hear` on a recogniser's transcripts and on table talk, beside the strict `check`.
//!
//! `cargo run --release --example hearing_accuracy [-- --misses]`
//!
//! `--misses` lists the misses of the development sets, never those of the held-out ones.

#[path = "../tests/spoken/measure.rs"]
mod measure;

use batamo::Language;
use measure::{DEVELOPMENT, HELD_OUT, Score, Set, Trial, by_check, by_ear};

fn main() {
    let has = |argument: &str| std::env::args().any(|given| given == argument);
    for (name, trials) in trials_of(&DEVELOPMENT).into_iter().chain([("well-spelled words", measure::well_spelled())]) {
        report(&format!("development: {name}"), &trials);
        if has("--misses") {
            list_misses(&trials);
        }
    }
    for (name, trials) in trials_of(&HELD_OUT) {
        report(&format!("held-out: {name}"), &trials);
    }
    for (name, set) in [("development", DEVELOPMENT), ("held-out", HELD_OUT)] {
        println!("{name}: chatter is a claim {:.1}%", measure::claimed(&measure::chatter(&set)));
    }
}

fn trials_of(set: &Set) -> [(&'static str, Vec<Trial>); 4] {
    [
        ("transcripts", measure::on_their_theme(set)),
        ("transcripts on other themes", measure::on_other_themes(set)),
        ("answers in openings", measure::openings(set)),
        ("chatter", measure::chatter(set)),
    ]
}

fn report(name: &str, trials: &[Trial]) {
    println!("{name}\n  check: {}\n  hear:  {}", Score::of(trials, by_check), Score::of(trials, by_ear));
}

fn list_misses(trials: &[Trial]) {
    for trial in trials {
        let winner = by_ear(&trial.text, &trial.table);
        if !trial.is_right(winner.as_ref()) {
            let winner = winner.as_ref().map_or("nothing", |word| word.as_str());
            let table = trial.table.describe(Language::English);
            println!("    {} ({table}): {winner} for {}", trial.text, trial.meant.unwrap_or("nothing"));
        }
    }
}
