//! People, bots and time around a game.
//!
//! A [`Match`] is a state machine with two ways in: an [`Input`], and time passing. This file has its state and what a
//! host calls. The rest of it is in four files:
//! - `input` says who may send what, for both the errors and the view, and what each input does.
//! - `agenda` says what happens next if nobody acts, and when. Every consequence of an input that may have to wait, such
//!   as a valid claim's win or a vote's end, is on the agenda, perhaps with no wait at all.
//! - `round` makes those things happen. It alone changes the game, and only through [`Game::apply`].
//! - `view` is what the players have seen. While cards are being turned, the game is ahead of it.

mod agenda;
mod board;
mod event;
mod input;
mod player;
mod round;
#[cfg(feature = "serde")]
mod save;
mod setup;
mod view;

use std::collections::VecDeque;

use crate::Lexicon;
use crate::game::{ActionError, BotMove, Event, Game, Hint, Setup, SetupError};
use board::Board;
pub use board::WordSaid;
pub use event::{MatchEvent, RoundResult};
pub use input::{Input, InputKind};
pub use player::Player;
#[cfg(feature = "serde")]
pub use save::MatchSave;
pub use setup::{MatchOptions, MatchSetup};
pub use view::{MatchPhase, MatchSeat, MatchView, OwnView, SeatStatus, VoteView};

/// People, bots and time around a [`Game`]: all that a host needs but its clock and its transport.
///
/// A host makes its calls in this order:
///
/// 1. Start with [`new`](Match::new), or resume with `MatchSave::into_match`.
/// 2. Wait for an [`Input`] from a person, or until the [`deadline`](Match::deadline), whichever comes first.
/// 3. [`apply`](Match::apply) the input, or [`tick`](Match::tick) if the deadline has come.
/// 4. Send each event that this returns to the people whom it [is for](MatchEvent::is_for), and draw each person's
///    [`view`](Match::view). This is also the time to `save`.
/// 5. Go back to step 2, with the new deadline, until the match [is over](Match::is_over).
///
/// Time is in milliseconds, on any clock. The same inputs at the same times give the same match.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::game::{Bot, Input, Match, MatchSetup, Player};
/// use batamo::{Card, Language, Lexicon};
///
/// let lexicon = Lexicon::italian();
/// let players = [Player::person("Ada"), Player::bot("Bip", Bot::Child)];
/// let hands = vec![Card::parse_all("animali")?, Card::parse_all("G")?];
/// let mut hosted = Match::new(lexicon, MatchSetup::new(players, 7).with_hands(hands), 0)?;
///
/// hosted.apply(lexicon, &Input::ready(0, 0), 0)?;
/// assert_eq!(hosted.deadline(), Some(400));
/// let events = hosted.tick(lexicon, 800);
/// assert_eq!(events[2].message(Language::Italian, &hosted.names(), Some(0)), "Trova un animale con G!");
///
/// hosted.apply(lexicon, &Input::claim(1, 0, "gatto"), 3_000)?;
/// assert_eq!(hosted.view(Some(0)).seats[0].score, 2);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    game: Game,
    players: Vec<Player>,
    options: MatchOptions,
    progress: Progress,
    board: Board,
    /// The end of the game's history, which the board has yet to show.
    unshown: VecDeque<Event>,
    prepared: Prepared,
    /// The host's time at its last call.
    now: u64,
}

/// All that the game's history does not tell.
#[derive(Clone, Debug)]
struct Progress {
    stage: Stage,
    /// The time since the stage began or, while cards are turned, since the last one.
    stage_ms: u64,
    /// The race's clock, on which all the times of a round are told.
    race_ms: u64,
    is_paused: bool,
    /// The time left in which a pass is taken for the second half of a double tap on "resume".
    no_pass_ms: u64,
    is_away: Vec<bool>,
    racers: Vec<Racer>,
    /// Valid claims that wait for the fairness window, in the order in which they came.
    held: Vec<HeldClaim>,
    result: Option<RoundResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    Waiting,
    Turning,
    Race,
    Vote(Vote),
    Result,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Vote {
    seat: usize,
    word: String,
    /// By seat: whether it accepts the word, once it has voted.
    ballots: Vec<Option<bool>>,
}

/// What a seat has done in this round.
#[derive(Clone, Debug, Default)]
struct Racer {
    is_ready: bool,
    has_passed: bool,
    hints_given: usize,
    doubt: Option<Disputable>,
    has_disputed: bool,
    bot: Thinking,
}

/// A refused word that the table might accept.
#[derive(Clone, Debug)]
struct Disputable {
    word: String,
    at_ms: u64,
}

/// How far a seat's bot, or its stand-in, has got.
#[derive(Clone, Debug, Default)]
struct Thinking {
    since_ms: u64,
    is_almost_ready: bool,
    has_given_up: bool,
}

/// A valid claim that the game has yet to be given.
#[derive(Clone, Debug)]
struct HeldClaim {
    seat: usize,
    at_ms: u64,
    /// As they were written or heard.
    words: Vec<String>,
    /// The dictionary's spelling of the one that wins.
    word: String,
    /// What it bans, if repeats are banned. Earlier releases need these from a save.
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    lemmas: Vec<String>,
    corrected: bool,
    by_sound: bool,
}

/// What the lexicon has for the race that is on. It is asked once, so that a deadline or a view needs no lexicon.
#[derive(Clone, Debug, Default)]
struct Prepared {
    /// By seat: the move of its bot, or of its stand-in.
    moves: Vec<Option<BotMove>>,
    hints: Vec<Hint>,
}

impl Vote {
    fn count(&self, accepts: bool) -> usize {
        self.ballots.iter().filter(|&&ballot| ballot == Some(accepts)).count()
    }
}

impl Progress {
    fn new(stage: Stage, players: usize) -> Progress {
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
    /// Shuffles and deals. The first cards turn when every person is [ready](Input::ready).
    ///
    /// # Errors
    /// As [`Game::new`], or a name or an option is unfit, or the lexicon lacks a theme of the cards.
    pub fn new(lexicon: &Lexicon, setup: MatchSetup, now: u64) -> Result<Match, SetupError> {
        let game = setup.dealt_game()?;
        game.check_themes(lexicon)?;
        let MatchSetup { players, options, .. } = setup;
        options.check()?;
        let players = player::with_checked_names(lexicon, players)?;
        let (progress, board) = (Progress::new(Stage::Waiting, players.len()), Board::after(&game.history(), &game));
        Ok(Match {
            game,
            players,
            options,
            progress,
            board,
            unshown: VecDeque::new(),
            prepared: Prepared::default(),
            now,
        })
    }

    /// Lets the time pass until `now`, plays the input, and returns all that happened.
    ///
    /// # Errors
    /// The input cannot be played at `now`. Nothing has changed, and no time has passed.
    pub fn apply(&mut self, lexicon: &Lexicon, input: &Input, now: u64) -> Result<Vec<MatchEvent>, ActionError> {
        // On a copy, or an error would swallow the events that were due.
        if self.is_anything_due(now) {
            let mut later = self.clone();
            let mut events = later.tick(lexicon, now);
            events.extend(later.apply(lexicon, input, now)?);
            *self = later;
            return Ok(events);
        }
        self.check_input(input)?;
        let mut events = self.tick(lexicon, now);
        self.play(lexicon, input, &mut events);
        events.extend(self.tick(lexicon, now));
        Ok(events)
    }

    /// Lets the time pass until `now`, and returns what happened meanwhile. How often it is called makes no difference.
    ///
    /// If the clock has gone back, no time has passed.
    pub fn tick(&mut self, lexicon: &Lexicon, now: u64) -> Vec<MatchEvent> {
        let mut events = Vec::new();
        let mut time_left = now.saturating_sub(self.now);
        while let Some(next) = self.next_on_agenda().filter(|next| next.wait_ms <= time_left) {
            self.let_pass(next.wait_ms);
            time_left -= next.wait_ms;
            self.carry_out(lexicon, next.task, &mut events);
        }
        self.let_pass(time_left);
        self.now = now;
        events
    }

    /// When to [`tick`](Match::tick) next: `None` if nothing will happen until an input comes.
    pub fn deadline(&self) -> Option<u64> {
        self.next_on_agenda().map(|next| self.now.saturating_add(next.wait_ms))
    }

    fn is_anything_due(&self, now: u64) -> bool {
        self.next_on_agenda().is_some_and(|next| next.wait_ms <= now.saturating_sub(self.now))
    }

    /// Whether the players have been told that the game is over.
    pub fn is_over(&self) -> bool {
        self.progress.stage == Stage::Over
    }

    /// The event that ended the match, again, for somebody who has come back to it.
    pub fn ending(&self) -> Option<MatchEvent> {
        self.game.outcome().filter(|_| self.is_over()).map(|outcome| self.game_over(outcome.clone()))
    }

    /// The players' names, by seat, for [`MatchEvent::message`].
    pub fn names(&self) -> Vec<&str> {
        self.players.iter().map(Player::name).collect()
    }

    /// How the match was set up. It has the seed: keep it from the players.
    pub fn setup(&self) -> MatchSetup {
        let Setup { rules, seed, hands, .. } = self.game.setup().clone();
        MatchSetup { players: self.players.clone(), seed, rules, hands, options: self.options.clone() }
    }

    /// The match as of the last input or tick, at any point.
    #[cfg(feature = "serde")]
    pub fn save(&self, lexicon: &Lexicon) -> MatchSave {
        MatchSave::of(self, lexicon)
    }

    /// The game within. It has the hidden cards, and may be ahead of the view: keep it from the players.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn enter(&mut self, stage: Stage) {
        self.progress.stage = stage;
        self.progress.stage_ms = 0;
    }

    fn seats(&self) -> std::ops::Range<usize> {
        0..self.players.len()
    }

    /// The seats of the people, present or away.
    fn people(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| self.players[seat].bot.is_none())
    }

    fn people_present(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| !self.is_played_by_bot(seat))
    }

    fn is_played_by_bot(&self, seat: usize) -> bool {
        self.players[seat].bot.is_some() || self.progress.is_away[seat]
    }

    fn is_out(&self, seat: usize) -> bool {
        self.game.check_may_claim(seat).is_err()
    }

    fn has_held_claim(&self, seat: usize) -> bool {
        self.progress.held.iter().any(|claim| claim.seat == seat)
    }

    /// Whether the players can see a race's cards, but for a pause.
    fn is_race_on(&self) -> bool {
        matches!(self.progress.stage, Stage::Race | Stage::Vote(_))
    }
}
