//! Adds a class's animals and removes a word: `cargo run --example own_words -- [LIST]`.

use batamo::{Challenge, Language, Lexicon, ListReader, Theme, WordList};

const CLASS_LIST: &str = "Animali della 3B\n\nN.;Animale;Trovato da\n1;GRUFFALO';Anna\n2;snaso;Luca\n3;R2D2;Marco\n";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let theme = Some(Theme::Animals);
    let reader = ListReader::new().theme(theme);
    let list = match std::env::args_os().nth(1) {
        Some(path) => reader.read(path),
        None => reader.read_from(CLASS_LIST.as_bytes()),
    };
    let list = list.map_err(|error| error.to_string())?;
    for row in list.skipped() {
        eprintln!("{row}");
    }
    for word in Lexicon::italian().review(theme, &list).filter(|word| !word.is_expected()) {
        eprintln!("{}: {}", word.word(), word.message(Language::English));
    }

    let lexicon =
        Lexicon::italian().with_words(theme, &list)?.without_words(None, &WordList::from_words(["ragno"])?)?;
    let table: Challenge = "animali".parse()?;
    for text in list.words().chain(["ragni"]) {
        match lexicon.check(text, &table) {
            Ok(word) => println!("{text}: valid, as {word}"),
            Err(refusal) => println!("{text}: {}", refusal.message(Language::English)),
        }
    }
    println!("{} animals to offer, from {}", lexicon.count(&table), Lexicon::italian().count(&table));
    Ok(())
}
