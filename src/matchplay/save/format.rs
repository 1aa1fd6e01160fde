//! A match's save as it is stored. These types are frozen: the match's own may change, and a save must open for ever.
//!
//! Each conversion names every field, so a field that is added to a match does not compile until it has a place.
//! These are the types of version 1, and `version_2` has the fields that they leave out.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MatchSave;
use super::version_2::StoredAdditions;
use crate::Challenge;
use crate::game::save::{impossible, malformed};
use crate::game::{Bot, LoadError, Phase, Save};
use crate::matchplay::record::Notebook;
use crate::matchplay::{
    Disputable, HeldClaim, MatchOptions, Player, Progress, Racer, RoundResult, Stage, Thinking, Vote,
};

const FORMAT: &str = "batamo match";
const NEWEST_VERSION: u32 = 2;

/// The game has a version and a checksum of its own, so this checksum covers only `hosting`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved match")]
struct StoredMatch<GameSave> {
    format: String,
    version: u32,
    game: GameSave,
    hosting: Value,
    checksum: String,
}

pub(super) fn write(save: &MatchSave) -> String {
    const IS_PLAIN_DATA: &str = "a save has only strings, integers, lists and structs";
    let more = StoredAdditions::of(save);
    let version = if more.is_some() { 2 } else { 1 };
    let MatchSave { game, players, options, progress, notebook: _, unshown } = save.clone();
    let (players, options, progress) = (all_into(players), options.into(), progress.into());
    let mut hosting =
        serde_json::to_value(StoredHosting { players, options, progress, unshown, more }).expect(IS_PLAIN_DATA);
    let checksum = checksum(&mut hosting);
    let stored = StoredMatch { format: FORMAT.to_owned(), version, game, hosting, checksum };
    serde_json::to_string(&stored).expect(IS_PLAIN_DATA)
}

pub(super) fn read(json: &str) -> Result<MatchSave, LoadError> {
    let value: Value = serde_json::from_str(json).map_err(malformed)?;
    if value["format"] != FORMAT {
        return read_first_release(value);
    }
    // A newer format may have any shape, so its version is read alone.
    match u32::deserialize(&value["version"]).map_err(malformed)? {
        0 => return Err(malformed("there is no format version 0")),
        1..=NEWEST_VERSION => {}
        version => return Err(LoadError::NewerVersion { version, supported: NEWEST_VERSION }),
    }
    let mut stored: StoredMatch<Value> = serde_json::from_value(value).map_err(malformed)?;
    let game = Save::from_json(&stored.game.to_string())?;
    if stored.checksum != checksum(&mut stored.hosting) {
        return Err(LoadError::Checksum);
    }
    let StoredHosting { players, options, progress, unshown, more } =
        serde_json::from_value(stored.hosting).map_err(malformed)?;
    let (notebook, players) = (Notebook::new(players.len()), all_into(players));
    let mut save = MatchSave { game, players, options: options.into(), progress: progress.into(), notebook, unshown };
    match more {
        Some(_) if stored.version == 1 => {
            return Err(malformed("it is of format version 1, but holds what only version 2 can"));
        }
        Some(more) => more.add_to(&mut save)?,
        None => {}
    }
    Ok(save)
}

/// The CRC-32 of the value as compact JSON, with its keys in order.
fn checksum(hosting: &mut Value) -> String {
    hosting.sort_all_objects();
    format!("{:08x}", crc32fast::hash(hosting.to_string().as_bytes()))
}

pub(super) fn all_into<From: Into<To>, To>(items: Vec<From>) -> Vec<To> {
    items.into_iter().map(Into::into).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredHosting {
    players: Vec<StoredPlayer>,
    options: StoredOptions,
    progress: StoredProgress,
    unshown: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    more: Option<StoredAdditions>,
}

stored!(Player as StoredPlayer {
    name: String,
    bot: Option<Bot>,
});

stored!(MatchOptions as StoredOptions {
    bot_speed: u32,
    patient: bool,
    stand_in: Bot,
    card_ms: u32,
    result_ms: u32,
    turn_after_ms: Option<u32>,
    time_limit_ms: Option<u32>,
    window_ms: u32,
    max_hints: u32,
    self_awards: bool,
} without last_call_ms, quick_vocabulary);

stored!(Disputable as StoredDisputable {
    word: String,
    at_ms: u64,
});

stored!(Thinking as StoredThinking {
    since_ms: u64,
    is_almost_ready: bool,
    has_given_up: bool,
});

stored!(RoundResult as StoredResult {
    round: u32,
    challenge: Challenge,
    winner: Option<usize>,
    word: Option<String>,
    cards: usize,
    fastest: Option<String>,
});

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredProgress {
    stage: StoredStage,
    stage_ms: u64,
    race_ms: u64,
    is_paused: bool,
    no_pass_ms: u64,
    is_away: Vec<bool>,
    racers: Vec<StoredRacer>,
    held: Vec<StoredHeldClaim>,
    result: Option<StoredResult>,
}

impl From<Progress> for StoredProgress {
    fn from(progress: Progress) -> StoredProgress {
        let Progress { stage, stage_ms, race_ms, is_paused, no_pass_ms, is_away, expected_ms: _, racers, held, result } =
            progress;
        let (stage, racers, held, result) = (stage.into(), all_into(racers), all_into(held), result.map(Into::into));
        StoredProgress { stage, stage_ms, race_ms, is_paused, no_pass_ms, is_away, racers, held, result }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Progress {
        let StoredProgress { stage, stage_ms, race_ms, is_paused, no_pass_ms, is_away, racers, held, result } = stored;
        let (stage, racers, held, result) = (stage.into(), all_into(racers), all_into(held), result.map(Into::into));
        let expected_ms = vec![0; is_away.len()];
        Progress { stage, stage_ms, race_ms, is_paused, no_pass_ms, is_away, expected_ms, racers, held, result }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum StoredStage {
    Waiting,
    Turning,
    Race,
    Vote { seat: usize, word: String, ballots: Vec<Option<bool>> },
    Result,
    Over,
}

impl From<Stage> for StoredStage {
    fn from(stage: Stage) -> StoredStage {
        match stage {
            Stage::Waiting => StoredStage::Waiting,
            Stage::Turning => StoredStage::Turning,
            Stage::Race => StoredStage::Race,
            Stage::Vote(Vote { seat, word, meant: _, ballots }) => StoredStage::Vote { seat, word, ballots },
            Stage::Result => StoredStage::Result,
            Stage::Over => StoredStage::Over,
        }
    }
}

impl From<StoredStage> for Stage {
    fn from(stored: StoredStage) -> Stage {
        match stored {
            StoredStage::Waiting => Stage::Waiting,
            StoredStage::Turning => Stage::Turning,
            StoredStage::Race => Stage::Race,
            StoredStage::Vote { seat, word, ballots } => Stage::Vote(Vote { seat, word, meant: None, ballots }),
            StoredStage::Result => Stage::Result,
            StoredStage::Over => Stage::Over,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRacer {
    is_ready: bool,
    has_passed: bool,
    hints_given: usize,
    doubt: Option<StoredDisputable>,
    has_disputed: bool,
    bot: StoredThinking,
}

impl From<Racer> for StoredRacer {
    fn from(
        Racer { is_ready, has_passed, hints_given, doubt, has_disputed, last_call_at_ms: _, bot }: Racer,
    ) -> StoredRacer {
        StoredRacer { is_ready, has_passed, hints_given, doubt: doubt.map(Into::into), has_disputed, bot: bot.into() }
    }
}

impl From<StoredRacer> for Racer {
    fn from(StoredRacer { is_ready, has_passed, hints_given, doubt, has_disputed, bot }: StoredRacer) -> Racer {
        let (doubt, bot) = (doubt.map(Into::into), bot.into());
        Racer { is_ready, has_passed, hints_given, doubt, has_disputed, last_call_at_ms: None, bot }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredHeldClaim {
    seat: usize,
    at_ms: u64,
    word: String,
    lemmas: Vec<String>,
    corrected: bool,
    by_sound: bool,
}

impl From<HeldClaim> for StoredHeldClaim {
    fn from(HeldClaim { seat, at_ms, words: _, word, lemmas, corrected, by_sound }: HeldClaim) -> StoredHeldClaim {
        StoredHeldClaim { seat, at_ms, word, lemmas, corrected, by_sound }
    }
}

/// Only the dictionary's spelling is stored, and it stands for what was written.
impl From<StoredHeldClaim> for HeldClaim {
    fn from(StoredHeldClaim { seat, at_ms, word, lemmas, corrected, by_sound }: StoredHeldClaim) -> HeldClaim {
        HeldClaim { seat, at_ms, words: vec![word.clone()], word, lemmas, corrected, by_sound }
    }
}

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

/// The first release's terminal and web page stored a game's save, and the bots that one person played against.
fn read_first_release(value: Value) -> Result<MatchSave, LoadError> {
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
    if bots.len() + 1 != game.game().players() {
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
    let bots =
        PAGE_BOT_NAMES.into_iter().take(game.game().players() - 1).map(|name| Player::bot(name, level)).collect();
    Ok(against(bots, game, patient))
}

/// Neither format has the race's clock, so a race that was on starts again.
fn against(bots: Vec<Player>, game: Save, patient: bool) -> MatchSave {
    let players: Vec<Player> = [Player::person(PERSON_NAME)].into_iter().chain(bots).collect();
    let stage = match game.game().view().phase() {
        Phase::BetweenRounds => Stage::Waiting,
        Phase::Race => Stage::Race,
        Phase::Over => Stage::Over,
    };
    let options = MatchOptions::default().with_patient(patient).with_self_awards(true);
    let progress = Progress::new(stage, players.len());
    MatchSave { game, notebook: Notebook::new(players.len()), players, options, progress, unshown: 0 }
}
