//! People, bots and time around a game.
//!
//! A [`Match`] is a state machine with two ways in: an [`Input`], and time passing. This file has its state and what a
//! host calls. The rest of it is in these:
//! - `input` says who may send what, for both the errors and the view, and what each input does.
//! - `agenda` says what happens next if nobody acts, and when. Every consequence of an input that may have to wait, such
//!   as a valid claim's win or a vote's end, is on the agenda, perhaps with no wait at all.
//! - `round` and `claim` make those things happen. They alone change the game, and only through [`Game::apply`].
//! - `view` is what the players have seen. While cards are being turned, the game is ahead of it.
//! - `record` is what they can look back on.

mod agenda;
mod board;
mod claim;
mod event;
mod input;
mod player;
mod record;
mod round;
#[cfg(feature = "serde")]
mod save;
mod setup;
mod view;

use std::collections::VecDeque;

use crate::Lexicon;
use crate::game::{Action, ActionError, BotMove, Event, Game, Hint, Setup, SetupError};
use board::Board;
pub use board::WordSaid;
pub use event::{MatchEvent, RoundResult};
pub use input::{Input, InputKind};
pub use player::Player;
pub use record::{ClaimRecord, HintRecord, MatchRecord, RoundRecord, RoundWon, SeatSummary, Slip, VoteRecord};
use record::{Notebook, RoundNotes};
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
/// 6. Show the [`record`](Match::record).
///
/// At step 3 the host may instead use a power of its own: [`award`](Match::award), [`skip`](Match::skip) or
/// [`give_seat`](Match::give_seat). These are no inputs, so a player cannot send them.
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
    notebook: Notebook,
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
    /// By seat: for how much longer a person who is away is expected back, as after a reload, and keeps their say.
    expected_ms: Vec<u64>,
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
    /// Its right spelling, if it is a clear slip.
    meant: Option<String>,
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
    /// When the person's last call began.
    last_call_at_ms: Option<u64>,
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
    fn spelling(&self) -> &str {
        self.meant.as_ref().unwrap_or(&self.word)
    }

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
            expected_ms: vec![0; players],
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
            notebook: Notebook::new(players.len()),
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
        self.change_at(lexicon, now, |hosted, events| {
            hosted.check_input(input)?;
            hosted.play(lexicon, input, events);
            Ok(())
        })
    }

    /// Gives `round` to `seat` by the host's decision, with or without a word, as [`apply`](Match::apply) plays an input.
    ///
    /// It overrules a vote and any claim that is held, and can be done during a pause. The word is not judged against the
    /// cards. It counts as used, and a clear slip is recorded in its right spelling.
    ///
    /// # Errors
    /// That round's race is not on, nobody sits there, or the text cannot be a word or is rude.
    pub fn award(
        &mut self,
        lexicon: &Lexicon,
        round: u32,
        seat: usize,
        word: Option<&str>,
        now: u64,
    ) -> Result<Vec<MatchEvent>, ActionError> {
        self.change_at(lexicon, now, |hosted, events| {
            hosted.check_race_on(round)?;
            hosted.player(seat)?;
            let award = match word {
                None => Action::award(round, seat),
                Some(text) => Action::award_word(round, seat, hosted.word_to_award(lexicon, text)?),
            };
            hosted.end_round(lexicon, &award, hosted.progress.race_ms, events);
            Ok(())
        })
    }

    /// Passes `round` by the host's decision, wherever it could be [awarded](Match::award). The cards stay on the table.
    ///
    /// # Errors
    /// That round's race is not on.
    pub fn skip(&mut self, lexicon: &Lexicon, round: u32, now: u64) -> Result<Vec<MatchEvent>, ActionError> {
        self.change_at(lexicon, now, |hosted, events| {
            hosted.check_race_on(round)?;
            hosted.end_round(lexicon, &Action::pass(round), hosted.progress.race_ms, events);
            Ok(())
        })
    }

    /// Gives the seat of a bot, or of a person who is away, to a newcomer, who plays on with its cards.
    ///
    /// # Errors
    /// The match is over, a person who is present has the seat, or the name is unfit or is another player's.
    pub fn give_seat(
        &mut self,
        lexicon: &Lexicon,
        seat: usize,
        name: &str,
        now: u64,
    ) -> Result<Vec<MatchEvent>, ActionError> {
        self.change_at(lexicon, now, |hosted, events| {
            hosted.check_seat_is_free(seat)?;
            let mut others = hosted.names();
            others.remove(seat);
            let name = Player::check_name_among(lexicon, name, &others).map_err(|cause| match cause {
                SetupError::DuplicateName { .. } => {
                    ActionError::UnfitName { cause: SetupError::DuplicateName { seat } }
                }
                cause => ActionError::UnfitName { cause },
            })?;
            hosted.players[seat] = Player::person(name);
            hosted.set_away(seat, false);
            hosted.progress.racers[seat].doubt = None;
            let is_between_rounds = matches!(hosted.progress.stage, Stage::Waiting | Stage::Result);
            hosted.notebook.seated_at[seat] =
                (hosted.game.round() + u32::from(is_between_rounds), hosted.progress.race_ms);
            if hosted.is_race_on() {
                hosted.prepare_race(lexicon);
            }
            events.push(MatchEvent::SeatGiven { seat, name: hosted.players[seat].name().to_owned() });
            Ok(())
        })
    }

    /// Makes a change at `now`, with all that falls due before and after it.
    fn change_at(
        &mut self,
        lexicon: &Lexicon,
        now: u64,
        change: impl FnOnce(&mut Match, &mut Vec<MatchEvent>) -> Result<(), ActionError>,
    ) -> Result<Vec<MatchEvent>, ActionError> {
        // On a copy, or an error would swallow the events that were due.
        let mut changed = self.clone();
        let mut events = changed.tick(lexicon, now);
        change(&mut changed, &mut events)?;
        events.extend(changed.tick(lexicon, now));
        *self = changed;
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

    /// Every round so far, and each seat's summary. It has everybody's refused words, so show it at the end.
    pub fn record(&self, lexicon: &Lexicon) -> MatchRecord {
        self.notebook.record(lexicon, &self.game, self.unshown.len(), &self.players)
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

    /// The people who are present, or have left only just now.
    fn people_expected(&self) -> impl Iterator<Item = usize> {
        self.people().filter(|&seat| !self.progress.is_away[seat] || self.progress.expected_ms[seat] > 0)
    }

    fn player(&self, seat: usize) -> Result<&Player, ActionError> {
        self.players.get(seat).ok_or(ActionError::UnknownSeat { seat })
    }

    fn notes(&mut self) -> &mut RoundNotes {
        self.notebook.of_round(self.game.round())
    }

    /// Adds an event for the people other than `seat`, if there are any.
    fn tell_the_others(&self, seat: usize, event: impl FnOnce(Vec<usize>) -> MatchEvent, events: &mut Vec<MatchEvent>) {
        let others: Vec<usize> = self.people().filter(|&other| other != seat).collect();
        if !others.is_empty() {
            events.push(event(others));
        }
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
