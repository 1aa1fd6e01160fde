//! The game, its bots and its saves.

use batamo::Lexicon;
use batamo::game::{Bot, Game, Rules, Save, Simulation};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::failure::{Result, invalid_argument};
use crate::lexicon::LexiconHandle;
use crate::{json, query};

#[wasm_bindgen]
pub struct GameHandle {
    game: Game,
    lexicon: Lexicon,
    lexicon_changed: bool,
}

#[derive(Deserialize)]
struct Setup {
    players: Option<usize>,
    hands: Option<Vec<Value>>,
    #[serde(default)]
    rules: Rules,
}

#[derive(Deserialize)]
struct SeatedBot {
    seat: usize,
    bot: String,
}

#[wasm_bindgen]
impl GameHandle {
    pub fn deal(lexicon: &LexiconHandle, setup: &str, seed: u64) -> Result<GameHandle> {
        let Setup { players, hands, rules } = json::read(setup)?;
        let game = match (players, hands) {
            (Some(players), None) => Game::new(players, rules, seed)?,
            (None, Some(hands)) => {
                Game::from_hands(hands.into_iter().map(query::cards).collect::<Result<_>>()?, rules, seed)?
            }
            _ => return Err(invalid_argument("a game needs either players or hands")),
        };
        Ok(GameHandle { game, lexicon: lexicon.0.clone(), lexicon_changed: false })
    }

    pub fn load(lexicon: &LexiconHandle, json: &str) -> Result<GameHandle> {
        let save = Save::from_json(json)?;
        let lexicon_changed = save.lexicon_fingerprint() != lexicon.0.fingerprint();
        Ok(GameHandle { game: save.into_game(), lexicon: lexicon.0.clone(), lexicon_changed })
    }

    pub fn save(&self) -> String {
        self.game.save(&self.lexicon).to_json()
    }

    pub fn lexicon_changed(&self) -> bool {
        self.lexicon_changed
    }

    pub fn apply(&mut self, action: &str) -> Result<String> {
        json::write(&self.game.apply(&self.lexicon, &json::read(action)?)?)
    }

    pub fn view(&self) -> Result<String> {
        json::write(&self.game.view())
    }

    pub fn rules(&self) -> Result<String> {
        json::write(self.game.rules())
    }

    pub fn history(&self) -> Result<String> {
        json::write(&self.game.history())
    }

    pub fn hints(&self) -> Result<String> {
        json::write(&self.game.hints(&self.lexicon))
    }

    pub fn suggest(&self, text: &str) -> Result<String> {
        json::write(&self.game.suggest(&self.lexicon, text))
    }

    pub fn is_disputable(&self, text: &str) -> bool {
        self.game.is_disputable(&self.lexicon, text)
    }

    pub fn solve(&self) -> Result<String> {
        json::write(&self.game.solve(&self.lexicon))
    }

    pub fn bot_move(&self, seated: &str) -> Result<String> {
        let SeatedBot { seat, bot } = json::read(seated)?;
        json::write(&self.game.bot_move(&self.lexicon, seat, bot.parse()?))
    }

    pub fn first_bot_move(&self, bots_by_seat: &str) -> Result<String> {
        let mut seated = Vec::new();
        for (seat, bot) in json::read::<Vec<Option<String>>>(bots_by_seat)?.into_iter().enumerate() {
            seated.extend(bot.map(|bot| bot.parse()).transpose()?.map(|bot| (seat, bot)));
        }
        json::write(&self.game.first_bot_move(&self.lexicon, seated))
    }
}

#[derive(Deserialize)]
struct Experiment {
    bots: Vec<String>,
    games: u32,
    #[serde(default)]
    rules: Rules,
}

#[wasm_bindgen]
pub fn simulate(lexicon: &LexiconHandle, experiment: &str, seed: u64) -> Result<String> {
    let Experiment { bots, games, rules } = json::read(experiment)?;
    let bots: Vec<Bot> = bots.iter().map(|bot| Ok(bot.parse()?)).collect::<Result<_>>()?;
    json::write(&Simulation::new(&bots, rules, seed)?.run(&lexicon.0, games))
}
