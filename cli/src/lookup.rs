//! `batamo lookup`.

use batamo::{Challenge, Lexicon, Sense};
use clap::Args;

use crate::errors::Error;
use crate::messages::{self, language};
use crate::output::{Output, printable, warn};

#[derive(Args)]
pub struct Arguments {
    /// The word; one of several words needs no quotes
    #[arg(required = true)]
    word: Vec<String>,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    let text = arguments.word.join(" ");
    if let Err(refusal) = lexicon.check(&text, &Challenge::default()) {
        warn(&format!("{text}: {}", refusal.message(language())));
        return Ok(false);
    }
    for sense in lexicon.lookup(&text) {
        output.record(&sense, || printable(&line(&sense)))?;
    }
    Ok(true)
}

/// `gatti (animali; da gatto; 2 sillabe): un felino domestico che miagola e fa le fusa`
fn line(sense: &Sense) -> String {
    let mut facts = vec![sense.theme().map_or_else(messages::ordinary_word, |theme| theme.name(language()))];
    if !sense.lemmas().contains(&sense.word().to_lowercase()) {
        facts.push(messages::form_of(sense.lemmas().join(", ")));
    }
    facts.push(match sense.syllables() {
        1 => messages::one_syllable(),
        count => messages::syllables(count),
    });
    let gloss = sense.gloss().map(|gloss| format!(": {gloss}"));
    format!("{} ({}){}", sense.word(), facts.join("; "), gloss.unwrap_or_default())
}
