//! `batamo check`.

use std::io;

use batamo::{Challenge, Language, Lexicon, NamedTheme, Verdict, Word};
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
    /// For a refused word, list the near misses that would win
    #[arg(long)]
    suggest: bool,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    verdict: Verdict<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<&'a [&'a str]>,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, crate::Error> {
    let challenge = arguments.cards.challenge(lexicon)?;
    if arguments.word != "-" {
        return Ok(report(&arguments.word, &challenge, arguments.suggest, lexicon, output)?);
    }
    let mut lines = Lines::new(io::stdin().lock());
    let mut all_valid = true;
    while let Some(line) = lines.next(|| output.flush())? {
        all_valid &= report(&line, &challenge, arguments.suggest, lexicon, output)?;
    }
    Ok(all_valid)
}

fn report(
    input: &str,
    challenge: &Challenge,
    suggest: bool,
    lexicon: &Lexicon,
    output: &mut Output,
) -> io::Result<bool> {
    let result = lexicon.check(input, challenge);
    let language = output.language;
    let near_misses = if suggest { lexicon.suggest(input, challenge) } else { Vec::new() };
    let near_misses: Vec<&str> = near_misses.iter().map(Word::as_str).collect();
    let suggestions = (suggest && result.is_err()).then_some(&near_misses[..]);
    let record = Record { verdict: Verdict::new(input, &result, language), suggestions };
    output.record(&record, || match &result {
        Ok(word) => {
            let named = challenge.named_theme();
            let themes = word.themes().iter().map(|theme| theme.name(language));
            let themes: Vec<&str> = themes.chain(named.as_ref().map(NamedTheme::name)).collect();
            if themes.is_empty() {
                format!("✓ {word}")
            } else {
                printable(&format!("✓ {word} ({})", themes.join(", ")))
            }
        }
        Err(refusal) => {
            printable(&format!("✗ {input}: {}", refusal.message(language))) + &did_you_mean(&near_misses, language)
        }
    })?;
    Ok(result.is_ok())
}

fn did_you_mean(words: &[&str], language: Language) -> String {
    let (question, or) = if language == Language::Italian { ("Forse intendevi", "o") } else { ("Did you mean", "or") };
    match words {
        [] => String::new(),
        [only] => format!(" {question} {only}?"),
        [others @ .., last] => format!(" {question} {} {or} {last}?", others.join(", ")),
    }
}
