//! What the first release's terminal and web page stored: a game's save, and the bots that one person played against.

use serde::Deserialize;
use serde_json::Value;

use super::save::Hosting;
use super::state::{Progress, Stage};
use super::{MatchOptions, MatchSave, Player};
use crate::game::save::{impossible, malformed};
use crate::game::{Bot, LoadError, Phase, Save};

const TERMINAL_FORMAT: &str = "batamo play";
const PERSON_NAME: &str = "Tu";
const PAGE_BOT_NAMES: [&str; 3] = ["Bip", "Zeta", "Bullone"];

#[derive(Deserialize)]
struct TerminalFile {
    bots: Vec<Bot>,
    game: Value,
}

#[derive(Deserialize)]
struct PageValue {
    save: String,
    level: Bot,
    #[serde(default)]
    patient: bool,
}

pub(super) fn read(value: Value) -> Result<MatchSave, LoadError> {
    if value["format"] == TERMINAL_FORMAT {
        from_terminal(serde_json::from_value(value).map_err(malformed)?)
    } else if value.get("save").is_some() {
        from_page(serde_json::from_value(value).map_err(malformed)?)
    } else {
        Err(malformed("it is not a match's save"))
    }
}

fn from_terminal(TerminalFile { bots, game }: TerminalFile) -> Result<MatchSave, LoadError> {
    let game = Save::from_json(&game.to_string())?;
    if bots.len() + 1 != game.game.players() {
        return Err(impossible("there is not one bot for each of the other seats"));
    }
    let named = match bots[..] {
        [level] => vec![Player::bot("Bot", level)],
        _ => (1..).zip(bots).map(|(number, level)| Player::bot(format!("Bot {number}"), level)).collect(),
    };
    Ok(against(named, game, false))
}

fn from_page(PageValue { save, level, patient }: PageValue) -> Result<MatchSave, LoadError> {
    let game = Save::from_json(&save)?;
    let bots = PAGE_BOT_NAMES.into_iter().take(game.game.players() - 1).map(|name| Player::bot(name, level)).collect();
    Ok(against(bots, game, patient))
}

/// Neither format has the race's clock, so a race that was on starts again.
fn against(bots: Vec<Player>, game: Save, patient: bool) -> MatchSave {
    let players: Vec<Player> = [Player::person(PERSON_NAME)].into_iter().chain(bots).collect();
    let stage = match game.game.view().phase() {
        Phase::BetweenRounds => Stage::Waiting,
        Phase::Race => Stage::Race,
        Phase::Over => Stage::Over,
    };
    let options = MatchOptions::default().with_patient(patient).with_self_awards(true);
    let progress = Progress::new(stage, players.len());
    MatchSave { game, hosting: Hosting { players, options, progress, unshown: 0 } }
}
