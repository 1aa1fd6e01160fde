//! The methods of the protocol, by name.

mod about;
mod builders;
mod games;
mod lexicons;
mod lists;
mod matches;
mod messages;
mod questions;

use serde_json::Value;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::params::{Method, Params};

macro_rules! methods {
    ($($name:literal => $function:path,)*) => {
        pub fn call(context: &mut Context, method: &str, params: Value) -> Result<String> {
            match method {
                $($name => Method::call($function, context, Params::new(params)?),)*
                _ => Err(Error::unknown_method(method)),
            }
        }

        #[cfg(feature = "unstable-schema")]
        pub fn describe(catalogue: &mut crate::catalogue::Catalogue) {
            $(catalogue.add($name, $function);)*
        }
    };
}

methods! {
    "check" => questions::check,
    "check_batch" => questions::check_batch,
    "hear" => questions::hear,
    "solve" => questions::solve,
    "answers" => questions::answers,
    "count" => questions::count,
    "suggest" => questions::suggest,
    "correction" => questions::correction,
    "meant" => questions::meant,
    "spelling_advice" => questions::spelling_advice,
    "leftovers" => questions::leftovers,
    "lookup" => questions::lookup,
    "lemmas" => questions::lemmas,
    "syllables" => questions::syllables,
    "challenge" => questions::challenge,
    "cards" => questions::cards,
    "themes" => about::themes,
    "rules" => about::rules,
    "credits" => about::credits,
    "fingerprint" => about::fingerprint,
    "version" => about::version,
    "free" => about::free,
    "describe" => messages::describe,
    "explain" => messages::explain,
    "narrate" => messages::narrate,
    "display_name" => messages::display_name,
    "list.new" => lists::new,
    "list.read" => lists::read,
    "list.read_themes" => lists::read_themes,
    "list.words" => lists::words,
    "list.report" => lists::report,
    "list.review" => lists::review,
    "lexicon.open" => lexicons::open,
    "lexicon.with_words" => lexicons::with_words,
    "lexicon.without_words" => lexicons::without_words,
    "lexicon.with_theme" => lexicons::with_theme,
    "builder.new" => builders::new,
    "builder.add" => builders::add,
    "builder.add_theme" => builders::add_theme,
    "builder.remove" => builders::remove,
    "builder.credit" => builders::credit,
    "builder.build" => builders::build,
    "builder.index" => builders::index,
    "game.new" => games::new,
    "game.load" => games::load,
    "game.save" => games::save,
    "game.apply" => games::apply,
    "game.view" => games::view,
    "game.rules" => games::rules,
    "game.history" => games::history,
    "game.hints" => games::hints,
    "game.solve" => games::solve,
    "game.has_answer" => games::has_answer,
    "game.judge" => games::judge,
    "game.suggest" => games::suggest,
    "game.is_disputable" => games::is_disputable,
    "game.bot_move" => games::bot_move,
    "game.first_bot_move" => games::first_bot_move,
    "simulate" => games::simulate,
    "check_name" => matches::check_name,
    "match.new" => matches::new,
    "match.load" => matches::load,
    "match.save" => matches::save,
    "match.apply" => matches::apply,
    "match.tick" => matches::tick,
    "match.view" => matches::view,
    "match.setup" => matches::setup,
    "match.award" => matches::award,
    "match.skip" => matches::skip,
    "match.give_seat" => matches::give_seat,
    "match.record" => matches::record,
}

pub fn call_with_bytes(context: &mut Context, method: &str, params: Params, bytes: &[u8]) -> Result<String> {
    match method {
        "lexicon.open" => Method::call(|context: &mut Context| lexicons::open_bytes(context, bytes), context, params),
        "list.read" => Method::call(
            |context: &mut Context, column, topic| lists::read_bytes(context, bytes, column, topic),
            context,
            params,
        ),
        "list.read_themes" => Method::call(
            |context: &mut Context, column, language| lists::read_theme_bytes(context, bytes, column, language),
            context,
            params,
        ),
        _ => Err(Error::invalid_argument(format_args!("the method {method:?} takes no bytes"))),
    }
}

pub fn index_bytes(context: &Context, mut params: Params) -> Result<Vec<u8>> {
    let builder = params.take()?;
    params.finish()?;
    builders::index_bytes(context, builder)
}
