//! A round's start and end: steps of the game, shown on the board.

use super::state::{Answers, Match, Racer, Stage};
use super::{MatchEvent, RoundResult};
use crate::Lexicon;
use crate::game::state::Step;
use crate::game::{Ending, Event, Outcome};

impl Match {
    pub(super) fn start_round(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        self.progress.racers.fill(Racer::default());
        self.progress.result = None;
        self.game.take(Step::Turn, &mut |event| self.unshown.push_back(event));
        self.show_next(lexicon, events);
    }

    /// Shows one more of the events that come with a pause: those that turn the cards, and the game's end.
    pub(super) fn show_next(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Some(event) = self.unshown.pop_front() else { return };
        match event {
            Event::RaceStarted { .. } => {
                self.look_up_answers(lexicon);
                self.enter(Stage::Race);
            }
            Event::GameOver { .. } => self.enter(Stage::Over),
            _ => self.enter(Stage::Turning),
        }
        events.extend(self.show(lexicon, event, false));
    }

    /// The bot in `speaker` says its word. With none, the round is passed.
    pub(super) fn end_round_without_people(
        &mut self,
        lexicon: &Lexicon,
        speaker: Option<usize>,
        events: &mut Vec<MatchEvent>,
    ) {
        let step = speaker.and_then(|seat| self.bot_step(lexicon, seat)).unwrap_or(Step::Pass);
        self.end_round(lexicon, step, false, events);
    }

    /// A bot's word is judged like anyone's: the host may have changed the lexicon since the bot chose it.
    fn bot_step(&self, lexicon: &Lexicon, seat: usize) -> Option<Step> {
        let word = self.answers.moves[seat].as_ref()?.word();
        let accepted = self.game.judge_claim(lexicon, self.game.challenge()?, &[word]).ok()?.ok()?;
        Some(Step::Word(Box::new(accepted.said_by(seat))))
    }

    /// Takes a step that wins or passes the race. If it ends the game, that is told once the result has been seen.
    pub(super) fn end_round(&mut self, lexicon: &Lexicon, step: Step, by_sound: bool, events: &mut Vec<MatchEvent>) {
        let Some(&challenge) = self.game.challenge() else { return };
        let (winner, word) = match &step {
            Step::Word(won) | Step::AwardWord(won) => (Some(won.seat), Some(won.word.clone())),
            _ => (None, None),
        };
        let fastest = self.game.solve_naming(lexicon).map(|answer| answer.word().to_owned());
        let result =
            RoundResult { round: self.game.round(), challenge, winner, word, cards: self.board.on_table(), fastest };

        let mut happened = Vec::new();
        self.game.take(step, &mut |event| happened.push(event));
        for event in happened {
            match event {
                Event::GameOver { .. } => self.unshown.push_back(event),
                _ => events.extend(self.show(lexicon, event, by_sound)),
            }
        }
        events.push(MatchEvent::RoundEnded { result: result.clone() });

        self.progress.result = Some(result);
        self.progress.race_ms = 0;
        self.progress.held.clear();
        self.progress.racers.fill(Racer::default());
        self.answers = Answers::default();
        self.enter(Stage::Result);
    }

    /// Puts a game's event on the board, and gives it with the counts that it leads to.
    fn show(&mut self, lexicon: &Lexicon, event: Event, by_sound: bool) -> Option<MatchEvent> {
        self.board.follow(&event);
        let (cards_of, on_table) = (&self.board.seats, self.board.on_table());
        Some(match event {
            Event::RoundStarted { round } => MatchEvent::RoundStarted { round },
            Event::CardTurned { seat, card } => {
                MatchEvent::CardTurned { seat, card, in_hand: cards_of[seat].in_hand, on_table }
            }
            Event::CardLaidFaceDown { seat } => {
                MatchEvent::CardLaidFaceDown { seat, in_hand: cards_of[seat].in_hand, on_table }
            }
            Event::BattleStarted { seats } => MatchEvent::BattleStarted { seats },
            Event::RaceStarted { round, challenge } => {
                MatchEvent::RaceStarted { round, challenge, has_answer: self.game.has_answer(lexicon) }
            }
            Event::WordAccepted { seat, word, corrected } => {
                MatchEvent::WordAccepted { seat, word, corrected, by_sound }
            }
            Event::RoundAwarded { seat, word } => MatchEvent::RoundAwarded { seat, word: word? },
            Event::CardsWon { seat, cards } => MatchEvent::CardsWon {
                seat,
                cards,
                in_hand: cards_of[seat].in_hand,
                set_aside: cards_of[seat].set_aside,
            },
            Event::RoundPassed { cards } => MatchEvent::RoundPassed { cards },
            Event::GameOver { outcome } => self.game_over(outcome),
            Event::CardDealt { .. } | Event::WordRefused { .. } | Event::PlayerOut { .. } => return None,
        })
    }

    pub(super) fn game_over(&self, outcome: Outcome) -> MatchEvent {
        MatchEvent::GameOver { ran_out: self.ran_out(&outcome), outcome, on_table: self.board.on_table() }
    }

    /// The seats whose empty hands ended the game. In a battle, only those who had to fight.
    pub(super) fn ran_out(&self, outcome: &Outcome) -> Vec<usize> {
        let seats = &self.game.table.seats;
        let had_to_lay = |seat: usize| outcome.ending() != Ending::NoCardForBattle || seats[seat].shows_theme();
        self.seats().filter(|&seat| seats[seat].hand.is_empty() && had_to_lay(seat)).collect()
    }
}
