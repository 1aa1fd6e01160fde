//! `batamo themes`.

use batamo::{Card, Challenge, Lexicon, Theme, Vocabulary};
use serde::Serialize;

use crate::errors::Error;
use crate::messages::{self, language};
use crate::output::{Output, printable};

#[derive(Serialize)]
struct Record {
    card: Card,
    name: String,
    answers: usize,
    basic_answers: usize,
}

pub fn run(lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    for card in Theme::all().map(Card::Theme).chain(lexicon.named_themes().map(Card::Named)) {
        let table = Challenge::new([card])?;
        let (answers, basic_answers) =
            (lexicon.count(&table), lexicon.answers(&table).within(Vocabulary::Basic).count());
        let name = card.name(language());
        let line = format!("{:<20} {}", printable(&name), messages::answers_of_theme(answers, basic_answers));
        output.record(&Record { card, name, answers, basic_answers }, || line)?;
    }
    Ok(true)
}
