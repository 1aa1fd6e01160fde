//! What a host calls.

use std::collections::VecDeque;

use super::board::Board;
use super::state::{Answers, Match, Progress, Stage, Thinking};
use super::{Input, MatchEvent, MatchSetup, Player};
use crate::Lexicon;
use crate::game::setup::Setup;
use crate::game::{ActionError, Game, SetupError};

/// For this many cards' pauses after a resume, a pass is refused.
const CARDS_WITHOUT_PASS: u64 = 2;

impl Match {
    /// Shuffles and deals. The first cards turn when every person is [ready](Input::ready).
    ///
    /// # Errors
    /// As [`Game::new`], or a name or an option is unfit, or the lexicon lacks a theme of the cards.
    pub fn new(lexicon: &Lexicon, setup: MatchSetup, now: u64) -> Result<Match, SetupError> {
        let game = setup.dealt_game()?;
        game.check_themes(lexicon)?;
        let MatchSetup { mut players, options, .. } = setup;
        options.check()?;
        for player in &mut players {
            player.name = Player::check_name(lexicon, &player.name)?;
        }
        check_names_differ(&players)?;
        let (progress, board) = (Progress::new(Stage::Waiting, players.len()), Board::after(&game.history(), &game));
        Ok(Match {
            game,
            players,
            options,
            progress,
            board,
            unshown: VecDeque::new(),
            answers: Answers::default(),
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

    /// The input must have passed its check.
    fn play(&mut self, lexicon: &Lexicon, input: &Input, events: &mut Vec<MatchEvent>) {
        match *input {
            Input::Ready { seat, .. } => {
                self.progress.racers[seat].is_ready = true;
                events.push(MatchEvent::PlayerReady { seat });
            }
            Input::Claim { seat, ref words, spoken: false, elapsed_ms, .. } => {
                self.claim_typed(lexicon, seat, words, elapsed_ms, events);
            }
            Input::Claim { seat, ref words, spoken: true, elapsed_ms, .. } => {
                self.claim_spoken(lexicon, seat, words, elapsed_ms, events);
            }
            Input::Pass { seat, .. } => {
                let racer = &mut self.progress.racers[seat];
                (racer.has_passed, racer.doubt) = (true, None);
                events.push(MatchEvent::PlayerPassed { seat });
            }
            Input::Hint { seat, .. } => {
                let given = &mut self.progress.racers[seat].hints_given;
                *given = given.saturating_add(1).min(self.answers.hints.len());
                events.push(MatchEvent::HintGiven {
                    to: vec![seat],
                    seat,
                    hint: self.answers.hints[..*given].last().cloned(),
                });
            }
            Input::Dispute { seat, .. } => self.dispute(lexicon, seat, events),
            Input::Vote { seat, accept, .. } => self.cast_vote(seat, accept, events),
            Input::Pause { seat } if !self.progress.is_paused && !self.is_over() => {
                self.progress.is_paused = true;
                events.push(MatchEvent::Paused { seat });
            }
            Input::Resume { seat } if self.progress.is_paused => {
                self.progress.is_paused = false;
                self.progress.no_pass_ms = CARDS_WITHOUT_PASS * u64::from(self.options.card_ms);
                let challenge = self.game.challenge().copied().filter(|_| self.is_race_on());
                events.push(MatchEvent::Resumed { seat, challenge });
            }
            Input::Leave { seat } if !self.progress.is_away[seat] => {
                self.set_away(seat, true);
                events.push(MatchEvent::PlayerLeft { seat });
            }
            Input::Rejoin { seat } if self.progress.is_away[seat] => {
                self.set_away(seat, false);
                events.push(MatchEvent::PlayerRejoined { seat });
            }
            Input::Pause { .. } | Input::Resume { .. } | Input::Leave { .. } | Input::Rejoin { .. } => {}
        }
    }

    /// A stand-in starts thinking afresh, so that a reload does not hand it the round.
    fn set_away(&mut self, seat: usize, is_away: bool) {
        self.progress.is_away[seat] = is_away;
        self.progress.racers[seat].bot = Thinking { since_ms: self.progress.race_ms, ..Thinking::default() };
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
        let Setup { rules, seed, hands, .. } = self.game.setup.clone();
        MatchSetup { players: self.players.clone(), seed, rules, hands, options: self.options.clone() }
    }

    /// The game within. It has the hidden cards, and may be ahead of the view: keep it from the players.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

fn check_names_differ(players: &[Player]) -> Result<(), SetupError> {
    let names: Vec<String> = players.iter().map(|player| player.name.to_lowercase()).collect();
    match (0..names.len()).find(|&seat| names[..seat].contains(&names[seat])) {
        Some(seat) => Err(SetupError::DuplicateName { seat }),
        None => Ok(()),
    }
}
