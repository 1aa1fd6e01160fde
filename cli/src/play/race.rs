//! One round's race: its clock, and what the bots and the hints have in store.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use batamo::Lexicon;
use batamo::game::{Action, Bot, BotMove, Game, Hint};

use super::YOU;

/// When bots that have no word say so. Until then the person cannot tell, as at a real table.
const TIME_TO_ADMIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Race {
    pub fastest: Option<String>,
    /// Whether the last word was refused for something that a dictionary may have wrong.
    pub is_disputed: bool,
    /// Whether the bots have said that they have no word.
    pub bots_gave_up: bool,
    bot_move: Option<BotMove>,
    hints: VecDeque<Hint>,
    elapsed: Duration,
    /// `None` while the clock is stopped.
    running_since: Option<Instant>,
}

impl Race {
    /// The race for the cards that show, with its clock stopped.
    pub fn of(game: &Game, bots: &[Bot], lexicon: &Lexicon) -> Race {
        Race {
            fastest: game.solve(lexicon).map(|answer| answer.word().to_owned()),
            bot_move: game.first_bot_move(lexicon, (YOU + 1..).zip(bots.iter().copied())),
            hints: game.hints(lexicon).into(),
            ..Race::default()
        }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn start(&mut self) {
        self.running_since.get_or_insert_with(Instant::now);
    }

    pub fn pause(&mut self) {
        self.elapsed += self.running_since.take().map_or(Duration::ZERO, |since| since.elapsed());
    }

    /// How long until the bots speak, be it only to give up.
    pub fn time_left(&self) -> Option<Duration> {
        let delay = match &self.bot_move {
            Some(chosen) => Duration::from_millis(chosen.delay_ms().into()),
            None if self.bots_gave_up => return None,
            None => TIME_TO_ADMIT,
        };
        Some(delay.saturating_sub(self.elapsed + self.running_since?.elapsed()))
    }

    /// The claim of the first bot to speak.
    pub fn bot_claim(&self) -> Option<Action> {
        self.bot_move.as_ref().map(BotMove::action)
    }

    /// The last hint can be asked for again.
    pub fn next_hint(&mut self) -> Option<Hint> {
        if self.hints.len() > 1 { self.hints.pop_front() } else { self.hints.front().cloned() }
    }
}
