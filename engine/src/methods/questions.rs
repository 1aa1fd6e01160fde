//! The questions to a lexicon.

use batamo::{Answer, Card, Challenge, Sense, SpokenVerdict, Verdict, Word};
use serde::Deserialize;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::json::{ArrayReply, Json, reply};
use crate::keys::{Cards, Filter, InLanguage, InLexicon, Ordering, Table, Text, Words};

/// Enough to keep every core busy. A refusal can name a thousand themes, so no more are held at once.
const TEXTS_CHECKED_AT_ONCE: usize = 512;

pub fn check(
    context: &mut Context,
    Text { text }: Text,
    table: Table,
    language: InLanguage,
) -> Result<Json<Verdict<'static>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(Verdict::new(&text, &lexicon.check(&text, &challenge), language.resolve(context)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Texts {
    texts: Vec<String>,
}

pub fn check_batch(
    context: &mut Context,
    Texts { texts }: Texts,
    table: Table,
    language: InLanguage,
) -> Result<Json<Vec<Verdict<'static>>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    let (mut verdicts, language) = (ArrayReply::new(&context.limits), language.resolve(context));
    for some in texts.chunks(TEXTS_CHECKED_AT_ONCE) {
        for (text, result) in some.iter().zip(lexicon.check_batch(some, &challenge)) {
            verdicts.push(&Verdict::new(text, &result, language))?;
        }
    }
    verdicts.finish()
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Utterance {
    /// A recogniser's alternatives for one utterance, the likeliest first; or one chat message.
    transcripts: Vec<String>,
}

pub fn hear(
    context: &mut Context,
    Utterance { transcripts }: Utterance,
    table: Table,
    language: InLanguage,
) -> Result<Json<SpokenVerdict<'static>>> {
    if transcripts.len() > context.limits.transcripts {
        return Err(Error::too_large("transcripts of an utterance", context.limits.transcripts));
    }
    let (lexicon, challenge) = table.resolve(context)?;
    let likeliest = transcripts.first().map_or("", String::as_str);
    reply(SpokenVerdict::new(likeliest, &lexicon.hear(&transcripts, &challenge), language.resolve(context)))
}

pub fn solve(
    context: &mut Context,
    table: Table,
    filter: Filter,
    ordering: Ordering,
) -> Result<Json<Option<Answer<'static>>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(ordering.sort(filter.narrow(lexicon.answers(&challenge))).next())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Limit {
    /// The most answers to give; by default all, which for easy cards is many thousands.
    limit: Option<usize>,
}

pub fn answers(
    context: &mut Context,
    table: Table,
    filter: Filter,
    ordering: Ordering,
    Limit { limit }: Limit,
) -> Result<Json<Vec<Answer<'static>>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    let mut answers = ArrayReply::new(&context.limits);
    for answer in ordering.sort(filter.narrow(lexicon.answers(&challenge))).take(limit.unwrap_or(usize::MAX)) {
        answers.push(&answer)?;
    }
    answers.finish()
}

pub fn count(context: &mut Context, table: Table, filter: Filter) -> Result<Json<usize>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(filter.narrow(lexicon.answers(&challenge)).count())
}

pub fn suggest(context: &mut Context, Text { text }: Text, table: Table) -> Result<Json<Vec<Word>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(lexicon.suggest(&text, &challenge))
}

pub fn correction(context: &mut Context, Text { text }: Text, table: Table) -> Result<Json<Option<Word>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(lexicon.correction(&text, &challenge))
}

pub fn meant(context: &mut Context, Text { text }: Text, table: Table) -> Result<Json<Option<Word>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(lexicon.meant(&text, &challenge))
}

pub fn spelling_advice(
    context: &mut Context,
    Text { text }: Text,
    table: Table,
    language: InLanguage,
) -> Result<Json<Option<String>>> {
    let (lexicon, challenge) = table.resolve(context)?;
    reply(lexicon.spelling_advice(&text, &challenge, language.resolve(context)))
}

pub fn leftovers(context: &mut Context, words: Words, table: Table) -> Result<Json<Vec<Verdict<'static>>>> {
    let (list, (lexicon, challenge)) = (words.resolve(context)?, table.resolve(context)?);
    let mut verdicts = ArrayReply::new(&context.limits);
    for (text, word) in lexicon.leftovers(&list, &challenge) {
        verdicts.push(&Verdict::new(text, &Ok(word), context.language))?;
    }
    verdicts.finish()
}

pub fn lookup(context: &mut Context, Text { text }: Text, lexicon: InLexicon) -> Result<Json<Vec<Sense>>> {
    reply(lexicon.resolve(context)?.lookup(&text))
}

pub fn lemmas(context: &mut Context, Text { text }: Text, lexicon: InLexicon) -> Result<Json<Vec<String>>> {
    reply(lexicon.resolve(context)?.lemmas(&text))
}

pub fn syllables(_: &mut Context, Text { text }: Text) -> Result<Json<usize>> {
    reply(batamo::syllables(&text))
}

pub fn challenge(context: &mut Context, table: Table) -> Result<Json<Challenge>> {
    reply(table.resolve(context)?.1)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct SomeCards {
    #[cfg_attr(feature = "unstable-schema", schemars(with = "crate::shapes::Cards"))]
    cards: Cards,
}

pub fn cards(context: &mut Context, SomeCards { cards }: SomeCards, lexicon: InLexicon) -> Result<Json<Vec<Card>>> {
    reply(cards.resolve(lexicon.resolve(context)?)?)
}
