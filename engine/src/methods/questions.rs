//! The questions to a lexicon.

use batamo::{Answer, Card, Challenge, Refusal, SpokenVerdict, Verdict, Word};
use serde::Deserialize;

use crate::Engine;
use crate::error::{Error, Result};
use crate::json::{Json, reply};
use crate::keys::{Cards, Filter, InLanguage, InLexicon, Ordering, Table, Text, Words};

pub fn check(
    engine: &mut Engine,
    Text { text }: Text,
    table: Table,
    language: InLanguage,
) -> Result<Json<Verdict<'static>>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    reply(Verdict::new(&text, &lexicon.check(&text, &challenge), language.resolve(engine)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Texts {
    texts: Vec<String>,
}

pub fn check_batch(
    engine: &mut Engine,
    Texts { texts }: Texts,
    table: Table,
    language: InLanguage,
) -> Result<Json<Vec<Verdict<'static>>>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    let (results, language) = (lexicon.check_batch(&texts, &challenge), language.resolve(engine));
    reply(texts.iter().zip(&results).map(|(text, result)| Verdict::new(text, result, language)).collect())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Utterance {
    /// A recogniser's alternatives for one utterance, the likeliest first; or one chat message.
    transcripts: Vec<String>,
}

pub fn hear(
    engine: &mut Engine,
    Utterance { transcripts }: Utterance,
    table: Table,
    language: InLanguage,
) -> Result<Json<SpokenVerdict<'static>>> {
    if transcripts.len() > engine.limits.transcripts {
        return Err(Error::too_large("transcripts of an utterance", engine.limits.transcripts));
    }
    let (lexicon, challenge) = table.resolve(engine)?;
    let likeliest = transcripts.first().map_or("", String::as_str);
    reply(SpokenVerdict::new(likeliest, &lexicon.hear(&transcripts, &challenge), language.resolve(engine)))
}

pub fn solve(
    engine: &mut Engine,
    table: Table,
    filter: Filter,
    ordering: Ordering,
) -> Result<Json<Option<Answer<'static>>>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    reply(ordering.sort(filter.narrow(lexicon.answers(&challenge))).next())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Limit {
    /// The most answers to give; by default all, which for easy cards is many thousands.
    limit: Option<usize>,
}

pub fn answers(
    engine: &mut Engine,
    table: Table,
    filter: Filter,
    ordering: Ordering,
    Limit { limit }: Limit,
) -> Result<Json<Vec<Answer<'static>>>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    reply(ordering.sort(filter.narrow(lexicon.answers(&challenge))).take(limit.unwrap_or(usize::MAX)).collect())
}

pub fn count(engine: &mut Engine, table: Table, filter: Filter) -> Result<Json<usize>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    reply(filter.narrow(lexicon.answers(&challenge)).count())
}

pub fn suggest(engine: &mut Engine, Text { text }: Text, table: Table) -> Result<Json<Vec<Word>>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    reply(lexicon.suggest(&text, &challenge))
}

pub fn correction(engine: &mut Engine, Text { text }: Text, table: Table) -> Result<Json<Option<Word>>> {
    let (lexicon, challenge) = table.resolve(engine)?;
    reply(lexicon.correction(&text, &challenge))
}

pub fn leftovers(engine: &mut Engine, words: Words, table: Table) -> Result<Json<Vec<Verdict<'static>>>> {
    let (list, (lexicon, challenge)) = (words.resolve(engine)?, table.resolve(engine)?);
    let left = lexicon.leftovers(&list, &challenge).into_iter().map(|(text, word)| (text, Ok::<_, Refusal>(word)));
    let left: Vec<_> = left.collect();
    reply(left.iter().map(|(text, result)| Verdict::new(text, result, engine.language)).collect())
}

pub fn lemmas(engine: &mut Engine, Text { text }: Text, lexicon: InLexicon) -> Result<Json<Vec<String>>> {
    reply(lexicon.resolve(engine)?.lemmas(&text))
}

pub fn syllables(_: &mut Engine, Text { text }: Text) -> Result<Json<usize>> {
    reply(batamo::syllables(&text))
}

pub fn challenge(engine: &mut Engine, table: Table) -> Result<Json<Challenge>> {
    reply(table.resolve(engine)?.1)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct SomeCards {
    #[cfg_attr(feature = "unstable-schema", schemars(with = "crate::schema::shapes::Cards"))]
    cards: Cards,
}

pub fn cards(engine: &mut Engine, SomeCards { cards }: SomeCards, lexicon: InLexicon) -> Result<Json<Vec<Card>>> {
    reply(cards.resolve(lexicon.resolve(engine)?)?)
}
