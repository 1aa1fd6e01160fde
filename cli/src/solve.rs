//! `batamo solve`.

use std::num::NonZeroUsize;

use batamo::{Lexicon, Order, Vocabulary};
use clap::{Args, ValueEnum};

use crate::cards::Cards;
use crate::errors::Error;
use crate::filters::{Filters, VocabularyName};
use crate::messages::{self, language};
use crate::output::{Output, warn};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    cards: Cards,
    /// How many answers to print
    #[arg(long, value_name = "N", default_value = "1")]
    top: NonZeroUsize,
    /// The quickest to say first, or the best known
    #[arg(long, default_value = "fastest", ignore_case = true)]
    order: OrderName,
    /// The words to try first: a child's, an adult's, or all. Rarer ones follow, unless --within leaves them out
    #[arg(long, default_value = "common", ignore_case = true)]
    vocabulary: VocabularyName,
    /// Print how many answers there are instead
    #[arg(long, conflicts_with_all = ["top", "order", "vocabulary"])]
    count: bool,
    #[command(flatten)]
    filters: Filters,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderName {
    Fastest,
    Familiar,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    let challenge = arguments.cards.challenge(lexicon)?;
    let answers = arguments.filters.narrow(lexicon.answers(&challenge));
    if arguments.count {
        let count = answers.count();
        output.record(&serde_json::json!({ "count": count }), || count.to_string())?;
        return Ok(count > 0);
    }
    let order = match arguments.order {
        OrderName::Fastest => Order::Fastest,
        OrderName::Familiar => Order::Familiar,
    };
    let mut found = false;
    for answer in answers.order(order).vocabulary(arguments.vocabulary.into()).take(arguments.top.get()) {
        let count = answer.syllables();
        let length = if count == 1 { messages::one_syllable() } else { messages::syllables(count) };
        let remark = if answer.vocabulary() == Vocabulary::Full { messages::rare(length) } else { length };
        output.record(&answer, || format!("{answer} ({remark})"))?;
        found = true;
    }
    if !found && !output.json {
        let cannot_find =
            if arguments.filters.are_given() { messages::cannot_find_with_filters } else { messages::cannot_find };
        warn(&cannot_find(challenge.describe(language())));
    }
    Ok(found)
}
