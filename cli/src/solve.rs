//! `batamo solve`.

use std::num::NonZeroUsize;

use batamo::{Lexicon, Order, Vocabulary};
use clap::{Args, ValueEnum};

use crate::cards::Cards;
use crate::filters::{Filters, VocabularyName};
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

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, crate::Error> {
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
        let unit = if answer.syllables() == 1 {
            output.pick("sillaba", "syllable")
        } else {
            output.pick("sillabe", "syllables")
        };
        let rarity = if answer.vocabulary() == Vocabulary::Full { output.pick(", rara", ", rare") } else { "" };
        output.record(&answer, || format!("{answer} ({} {unit}{rarity})", answer.syllables()))?;
        found = true;
    }
    if !found && !output.json {
        let filters =
            if arguments.filters.are_given() { output.pick(" con questi filtri", " with these filters") } else { "" };
        warn(&format!("{} {}{filters}", output.pick("non trovo", "cannot find"), challenge.describe(output.language)));
    }
    Ok(found)
}
