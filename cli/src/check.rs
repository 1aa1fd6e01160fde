//! `batamo check`.

use std::io;

use batamo::{Challenge, Hearing, Lexicon, NamedTheme, SpokenVerdict, Verdict, Word};
use clap::Args;
use serde::Serialize;

use crate::cards::Cards;
use crate::errors::Error;
use crate::lines::Lines;
use crate::messages::{self, language};
use crate::output::{Output, printable};

#[derive(Args)]
pub struct Arguments {
    /// The word; - reads words from standard input, one a line
    word: String,
    #[command(flatten)]
    cards: Cards,
    /// Say which word a slip was meant for, and list the near misses that would win
    #[arg(long)]
    suggest: bool,
    /// The text was said aloud or written in a chat: find the answer in it
    #[arg(long)]
    spoken: bool,
}

#[derive(Serialize)]
struct Record<'a, V> {
    #[serde(flatten)]
    verdict: V,
    #[serde(flatten)]
    help: &'a Option<Help>,
}

/// What `--suggest` adds to a verdict.
#[derive(Serialize)]
struct Help {
    /// `None` for a text that wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<String>>,
    meant: Option<String>,
    meant_message: Option<String>,
}

/// Judges texts for one table.
struct Referee<'a> {
    arguments: &'a Arguments,
    lexicon: &'a Lexicon,
    challenge: Challenge,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    let referee = Referee { arguments, lexicon, challenge: arguments.cards.challenge(lexicon)? };
    let report = if arguments.spoken { Referee::hear } else { Referee::check };
    if arguments.word != "-" {
        return report(&referee, &arguments.word, output);
    }
    let mut lines = Lines::new(io::stdin().lock());
    let mut all_valid = true;
    while let Some(line) = lines.next(|| output.flush())? {
        all_valid &= report(&referee, &line, output)?;
    }
    Ok(all_valid)
}

impl Referee<'_> {
    fn check(&self, input: &str, output: &mut Output) -> Result<bool, Error> {
        let result = self.lexicon.check(input, &self.challenge);
        let help = self.help(input, result.is_ok());
        let record = Record { verdict: Verdict::new(input, &result, language()), help: &help };
        output.record(&record, || {
            let line = match &result {
                Ok(word) => self.winning_line(word),
                Err(refusal) => losing_line(input, &refusal.message(language())),
            };
            with_help(line, help.as_ref())
        })?;
        Ok(result.is_ok())
    }

    fn hear(&self, input: &str, output: &mut Output) -> Result<bool, Error> {
        let hearing = self.lexicon.hear(&[input], &self.challenge);
        let (answer, by_sound) = match &hearing {
            Hearing::Claim { text, by_sound, .. } => (text.as_str(), *by_sound),
            _ => ("", false),
        };
        let help = self.help(answer, hearing.word().is_some());
        let record = Record { verdict: SpokenVerdict::new(input, &hearing, language()), help: &help };
        output.record(&record, || {
            let noted = |text: String| if by_sound { messages::by_sound(text) } else { text };
            let subject = if hearing.is_claim() { noted(answer.to_owned()) } else { input.to_owned() };
            let line = match hearing.word() {
                Some(word) => noted(self.winning_line(word)),
                None => losing_line(&subject, &hearing.message(language()).unwrap_or_default()),
            };
            with_help(line, help.as_ref())
        })?;
        Ok(hearing.word().is_some())
    }

    /// `None` unless it was asked for.
    fn help(&self, text: &str, wins: bool) -> Option<Help> {
        let Referee { lexicon, challenge, arguments } = self;
        arguments.suggest.then(|| {
            let meant = lexicon.meant(text, challenge).map(|word| word.to_string());
            Help {
                suggestions: (!wins).then(|| lexicon.suggest(text, challenge).iter().map(Word::to_string).collect()),
                meant_message: meant.as_ref().and_then(|_| lexicon.spelling_advice(text, challenge, language())),
                meant,
            }
        })
    }

    fn winning_line(&self, word: &Word) -> String {
        let named = self.challenge.named_theme();
        let themes = word.themes().iter().map(|theme| theme.name(language()));
        let themes: Vec<&str> = themes.chain(named.as_ref().map(NamedTheme::name)).collect();
        if themes.is_empty() {
            format!("✓ {word}")
        } else {
            printable(&format!("✓ {word} ({})", themes.join(", ")))
        }
    }
}

fn losing_line(text: &str, message: &str) -> String {
    printable(&format!("✗ {text}: {message}"))
}

/// Ends a line with the suggestions if they begin with the word that was meant, or there is none, and else with that word.
fn with_help(line: String, help: Option<&Help>) -> String {
    let Some(Help { suggestions, meant, meant_message }) = help else { return line };
    match (suggestions, meant_message) {
        (None, Some(advice)) => format!("{line}. {advice}"),
        (Some(words), Some(advice)) if words.first() != meant.as_ref() => format!("{line} {advice}"),
        _ => line + &did_you_mean(suggestions.as_deref().unwrap_or_default()),
    }
}

fn did_you_mean(words: &[String]) -> String {
    match words {
        [] => String::new(),
        [only] => format!(" {}", messages::did_you_mean(only)),
        [others @ .., last] => format!(" {}", messages::did_you_mean(messages::either(others.join(", "), last))),
    }
}
