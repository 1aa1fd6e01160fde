//! Games with no clock, their bots and their saves.

use batamo::game::{Action, Bot, BotMove, Event, Game, Hint, Mistake, Rules, Save, Simulation, Statistics, View};
use batamo::{Answer, Lexicon, Word};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::handles::{Handle, Object};
use crate::json::{Json, reply};
use crate::keys::{Deal, Dealing, Hands, InLanguage, InLexicon, Saved, Text};

struct Playing {
    game: Game,
    lexicon: Lexicon,
}

impl Object for Playing {
    const KIND: &'static str = "game";
}

/// A game that the engine keeps.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct GameHandle {
    game: Handle,
}

impl GameHandle {
    fn resolve(self, context: &mut Context) -> Result<&mut Playing> {
        context.handles.get_mut(self.game)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct PlayerCount {
    /// From 2 to 4. A game needs either this or `hands`.
    players: Option<usize>,
}

pub fn new(context: &mut Context, count: PlayerCount, hands: Hands, dealing: Dealing) -> Result<Json<GameHandle>> {
    let Deal { lexicon, seed, rules } = dealing.resolve(context)?;
    let game = match (count.players, hands.resolve(&lexicon)?) {
        (Some(players), None) => Game::new(players, rules, seed)?,
        (None, Some(hands)) => Game::from_hands(hands, rules, seed)?,
        _ => return Err(Error::invalid_argument("a game needs either players or hands")),
    };
    reply(GameHandle { game: keep(context, game, lexicon)? })
}

fn keep(context: &mut Context, game: Game, lexicon: Lexicon) -> Result<Handle> {
    game.check_themes(&lexicon)?;
    context.keep(Playing { game, lexicon })
}

/// A game that was resumed.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct LoadedGame {
    game: Handle,
    /// Whether it was saved with other dictionaries. Its past rounds stand, but bots and hints may differ.
    lexicon_changed: bool,
}

pub fn load(context: &mut Context, Saved { save }: Saved, lexicon: InLexicon) -> Result<Json<LoadedGame>> {
    let (lexicon, save) = (lexicon.resolve(context)?.clone(), Save::from_json(&save)?);
    let lexicon_changed = save.lexicon_fingerprint() != lexicon.fingerprint();
    reply(LoadedGame { game: keep(context, save.into_game(), lexicon)?, lexicon_changed })
}

pub fn save(context: &mut Context, game: GameHandle) -> Result<Json<String>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.save(lexicon).to_json())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Acting {
    action: Action,
}

pub fn apply(context: &mut Context, game: GameHandle, Acting { action }: Acting) -> Result<Json<Vec<Event>>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.apply(lexicon, &action)?)
}

pub fn view(context: &mut Context, game: GameHandle) -> Result<Json<View>> {
    reply(game.resolve(context)?.game.view())
}

pub fn rules(context: &mut Context, game: GameHandle) -> Result<Json<Rules>> {
    reply(game.resolve(context)?.game.rules().clone())
}

pub fn history(context: &mut Context, game: GameHandle) -> Result<Json<Vec<Event>>> {
    reply(game.resolve(context)?.game.history())
}

pub fn hints(context: &mut Context, game: GameHandle) -> Result<Json<Vec<Hint>>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.hints(lexicon))
}

pub fn solve(context: &mut Context, game: GameHandle) -> Result<Json<Option<Answer<'static>>>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.solve(lexicon))
}

pub fn has_answer(context: &mut Context, game: GameHandle) -> Result<Json<bool>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.has_answer(lexicon))
}

/// What a claim would get under the house rules: a verdict, whose reason may also be `repeated`.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Judgement {
    Valid {
        input: String,
        #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = true)))]
        valid: bool,
        #[serde(flatten)]
        word: Word,
    },
    Refused {
        input: String,
        #[cfg_attr(feature = "unstable-schema", schemars(extend("const" = false)))]
        valid: bool,
        #[serde(flatten)]
        mistake: Mistake,
        message: String,
    },
}

pub fn judge(
    context: &mut Context,
    game: GameHandle,
    Text { text }: Text,
    language: InLanguage,
) -> Result<Json<Judgement>> {
    let language = language.resolve(context);
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(match game.judge(lexicon, &text)? {
        Ok(word) => Judgement::Valid { input: text, valid: true, word },
        Err(mistake) => Judgement::Refused { input: text, valid: false, message: mistake.message(language), mistake },
    })
}

pub fn suggest(context: &mut Context, game: GameHandle, Text { text }: Text) -> Result<Json<Vec<Word>>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.suggest(lexicon, &text))
}

pub fn is_disputable(context: &mut Context, game: GameHandle, Text { text }: Text) -> Result<Json<bool>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.is_disputable(lexicon, &text))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct SeatedBot {
    seat: usize,
    /// Its level, in English or Italian.
    bot: String,
}

pub fn bot_move(
    context: &mut Context,
    game: GameHandle,
    SeatedBot { seat, bot }: SeatedBot,
) -> Result<Json<Option<BotMove>>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    reply(game.try_bot_move(lexicon, seat, bot.parse()?)?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct BotsBySeat {
    /// The level at each seat, with null for a person.
    bots: Vec<Option<String>>,
}

pub fn first_bot_move(context: &mut Context, game: GameHandle, seats: BotsBySeat) -> Result<Json<Option<BotMove>>> {
    let Playing { game, lexicon } = game.resolve(context)?;
    let bots = seats.bots.iter().enumerate().filter_map(|(seat, level)| Some((seat, level.as_deref()?)));
    let bots: Vec<(usize, Bot)> = bots.map(|(seat, level)| Ok((seat, level.parse()?))).collect::<Result<_>>()?;
    reply(game.first_bot_move(lexicon, bots))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Experiment {
    /// The level at each seat.
    bots: Vec<String>,
    games: u32,
}

pub fn simulate(
    context: &mut Context,
    Experiment { bots, games }: Experiment,
    dealing: Dealing,
) -> Result<Json<Statistics>> {
    if games > context.limits.simulated_games {
        return Err(Error::too_large("games in a simulation", context.limits.simulated_games));
    }
    let Deal { lexicon, seed, rules } = dealing.resolve(context)?;
    let bots: Vec<Bot> = bots.iter().map(|level| Ok(level.parse()?)).collect::<Result<_>>()?;
    let simulation = Simulation::new(&bots, rules, seed)?;
    simulation.check_themes(&lexicon)?;
    reply(simulation.run(&lexicon, games))
}
