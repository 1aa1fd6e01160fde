//! What a match holds.

use std::collections::VecDeque;

use super::board::Board;
use super::{MatchOptions, Player, RoundResult};
use crate::Lexicon;
use crate::game::state::{Step, WinningWord};
use crate::game::{BotMove, Event, Game, Hint};

/// People, bots and time around a [`Game`]: all that a host needs but its clock and its transport.
///
/// [`apply`](Match::apply) each input, and [`tick`](Match::tick) at the [`deadline`](Match::deadline). After either, show
/// the events and the [`view`](Match::view). Time is in milliseconds, on any clock: the same inputs at the same times
/// give the same match.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::game::{Bot, Input, Match, MatchSetup, Player};
/// use batamo::{Card, Language, Lexicon};
///
/// let lexicon = Lexicon::italian();
/// let players = [Player::person("Ada"), Player::bot("Bip", Bot::Child)];
/// let hands = vec![Card::parse_all("animali")?, Card::parse_all("G")?];
/// let mut table = Match::new(lexicon, MatchSetup::new(players, 7).with_hands(hands), 0)?;
///
/// table.apply(lexicon, &Input::ready(0, 0), 0)?;
/// assert_eq!(table.deadline(), Some(400));
/// let events = table.tick(lexicon, 800);
/// assert_eq!(events[2].message(Language::Italian, &table.names(), Some(0)), "Trova un animale con G!");
///
/// table.apply(lexicon, &Input::claim(1, 0, "gatto"), 3_000)?;
/// assert_eq!(table.view(Some(0)).seats[0].score, 2);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) game: Game,
    pub(super) players: Vec<Player>,
    pub(super) options: MatchOptions,
    pub(super) progress: Progress,
    pub(super) board: Board,
    /// The end of the game's history, which the board has yet to show.
    pub(super) unshown: VecDeque<Event>,
    pub(super) answers: Answers,
    /// The host's time at its last call.
    pub(super) now: u64,
}

/// All that the game's history does not tell. Saves hold these types as they are, so their names are part of the format.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct Progress {
    pub(super) stage: Stage,
    /// The time since the stage began or, while cards are turned, since the last one.
    pub(super) stage_ms: u64,
    /// The race's clock, on which all the times of a round are told.
    pub(super) race_ms: u64,
    pub(super) is_paused: bool,
    /// The time left in which a pass is taken for the second half of a double tap on "resume".
    pub(super) no_pass_ms: u64,
    pub(super) is_away: Vec<bool>,
    pub(super) racers: Vec<Racer>,
    /// Valid claims that wait for the fairness window, in the order in which they came.
    pub(super) held: Vec<HeldClaim>,
    pub(super) result: Option<RoundResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(super) enum Stage {
    Waiting,
    Turning,
    Race,
    Vote(Vote),
    Result,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct Vote {
    pub(super) seat: usize,
    pub(super) word: String,
    /// By seat: whether it accepts the word, once it has voted.
    pub(super) ballots: Vec<Option<bool>>,
}

/// What a seat has done in this round.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct Racer {
    pub(super) is_ready: bool,
    pub(super) has_passed: bool,
    pub(super) hints_given: usize,
    pub(super) doubt: Option<Doubt>,
    pub(super) has_disputed: bool,
    pub(super) bot: Thinking,
}

/// A refused word that the table might accept.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct Doubt {
    pub(super) word: String,
    pub(super) at_ms: u64,
}

/// How far a seat's bot, or its stand-in, has got.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct Thinking {
    pub(super) since_ms: u64,
    pub(super) is_almost_ready: bool,
    pub(super) has_given_up: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct HeldClaim {
    pub(super) seat: usize,
    pub(super) at_ms: u64,
    pub(super) word: String,
    pub(super) lemmas: Vec<String>,
    pub(super) corrected: bool,
    pub(super) by_sound: bool,
}

impl HeldClaim {
    pub(super) fn step(&self) -> Step {
        let (word, lemmas) = (self.word.clone(), self.lemmas.clone());
        Step::Word(Box::new(WinningWord { seat: self.seat, word, corrected: self.corrected, lemmas }))
    }
}

/// What the lexicon has for the race that is on. It is asked once, so that a deadline or a view needs no lexicon.
#[derive(Clone, Debug, Default)]
pub(super) struct Answers {
    /// By seat: the move of its bot, or of its stand-in.
    pub(super) moves: Vec<Option<BotMove>>,
    pub(super) hints: Vec<Hint>,
}

impl Progress {
    pub(super) fn new(stage: Stage, players: usize) -> Progress {
        Progress {
            stage,
            stage_ms: 0,
            race_ms: 0,
            is_paused: false,
            no_pass_ms: 0,
            is_away: vec![false; players],
            racers: vec![Racer::default(); players],
            held: Vec::new(),
            result: None,
        }
    }
}

impl Match {
    pub(super) fn enter(&mut self, stage: Stage) {
        self.progress.stage = stage;
        self.progress.stage_ms = 0;
    }

    pub(super) fn look_up_answers(&mut self, lexicon: &Lexicon) {
        let levels = self.players.iter().map(|player| player.bot.unwrap_or(self.options.stand_in));
        let moves = levels.enumerate().map(|(seat, level)| self.game.bot_move(lexicon, seat, level)).collect();
        let mut hints = self.game.hints(lexicon);
        hints.truncate(self.options.max_hints as usize);
        self.answers = Answers { moves, hints };
    }

    pub(super) fn seats(&self) -> std::ops::Range<usize> {
        0..self.players.len()
    }

    /// The seats of the people, present or away.
    pub(super) fn people(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| self.players[seat].bot.is_none())
    }

    pub(super) fn people_present(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| !self.is_played_by_bot(seat))
    }

    pub(super) fn is_played_by_bot(&self, seat: usize) -> bool {
        self.players[seat].bot.is_some() || self.progress.is_away[seat]
    }

    pub(super) fn is_out(&self, seat: usize) -> bool {
        self.game.check_may_claim(seat).is_err()
    }

    pub(super) fn has_held_claim(&self, seat: usize) -> bool {
        self.progress.held.iter().any(|claim| claim.seat == seat)
    }

    /// Whether the players can see a race's cards, but for a pause.
    pub(super) fn is_race_on(&self) -> bool {
        matches!(self.progress.stage, Stage::Race | Stage::Vote(_))
    }
}
