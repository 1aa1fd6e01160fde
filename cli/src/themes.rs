//! `batamo themes`.

use batamo::{Card, Challenge, Lexicon, Theme, Vocabulary};
use serde::Serialize;

use crate::Error;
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
        let name = card.name(output.language);
        let (unit, basic) = output.pick(("risposte", "di base"), ("answers", "basic"));
        let line = format!("{:<20} {unit}: {answers:>5}, {basic}: {basic_answers:>4}", printable(&name));
        output.record(&Record { card, name, answers, basic_answers }, || line)?;
    }
    Ok(true)
}
