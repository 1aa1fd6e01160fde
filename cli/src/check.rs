//! `batamo check`.

use std::io;

use batamo::{Challenge, Lexicon, Refusal, Word};
use clap::Args;
use serde::Serialize;

use crate::cards::Cards;
use crate::lines::Lines;
use crate::output::{Output, printable};

#[derive(Args)]
pub struct Arguments {
    /// The word; - reads words from standard input, one a line
    word: String,
    #[command(flatten)]
    cards: Cards,
}

#[derive(Serialize)]
struct Verdict<'a> {
    input: &'a str,
    valid: bool,
    #[serde(flatten)]
    word: Option<&'a Word>,
    #[serde(flatten)]
    refusal: Option<&'a Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, crate::Error> {
    let challenge = arguments.cards.challenge()?;
    if arguments.word != "-" {
        return Ok(report(&arguments.word, &challenge, lexicon, output)?);
    }
    let mut lines = Lines::new(io::stdin().lock());
    let mut all_valid = true;
    while let Some(line) = lines.next(|| output.flush())? {
        all_valid &= report(&line, &challenge, lexicon, output)?;
    }
    Ok(all_valid)
}

fn report(input: &str, challenge: &Challenge, lexicon: &Lexicon, output: &mut Output) -> io::Result<bool> {
    let result = lexicon.check(input, challenge);
    let (word, refusal) = (result.as_ref().ok(), result.as_ref().err());
    let language = output.language;
    let message = refusal.map(|refusal| refusal.message(language));
    let verdict = Verdict { input, valid: result.is_ok(), word, refusal, message: message.as_deref() };
    output.record(&verdict, || match word {
        Some(word) if word.themes().is_empty() => format!("✓ {word}"),
        Some(word) => {
            let themes: Vec<&str> = word.themes().iter().map(|theme| theme.name(language)).collect();
            format!("✓ {word} ({})", themes.join(", "))
        }
        None => format!("✗ {}: {}", printable(input), verdict.message.unwrap_or_default()),
    })?;
    Ok(result.is_ok())
}
