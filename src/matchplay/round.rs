//! A round from its first card to its result: the game's events, shown as the match's.

use super::board::Cards;
use super::record::ClaimRecord;
use super::{Match, MatchEvent, Prepared, Racer, RoundResult, Stage};
use crate::game::{Action, Ending, Event, Outcome};
use crate::{Card, Lexicon};

impl Match {
    pub(super) fn start_round(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Ok(turned) = self.game.apply(lexicon, &Action::turn_cards()) else {
            // The host has changed to a lexicon that lacks a theme of the cards. It can resume with the right one.
            self.progress.is_paused = true;
            return events.push(MatchEvent::Paused { seat: None });
        };
        self.progress.racers.fill(Racer::default());
        self.progress.result = None;
        self.unshown.extend(turned);
        self.show_next(lexicon, events);
    }

    /// Shows one more of the events that come with a pause: those that turn the cards, and the game's end.
    pub(super) fn show_next(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Some(event) = self.unshown.pop_front() else { return };
        match event {
            Event::RaceStarted { .. } => {
                self.prepare_race(lexicon);
                self.enter(Stage::Race);
            }
            Event::GameOver { .. } => self.enter(Stage::Over),
            _ => self.enter(Stage::Turning),
        }
        events.extend(self.show(lexicon, event));
    }

    pub(super) fn prepare_race(&mut self, lexicon: &Lexicon) {
        let levels = self.players.iter().map(|player| player.bot.unwrap_or(self.options.stand_in));
        let moves = levels.enumerate().map(|(seat, level)| self.game.bot_move(lexicon, seat, level)).collect();
        let mut hints = self.game.hints(lexicon);
        hints.truncate(self.options.max_hints as usize);
        self.prepared = Prepared { moves, hints };
    }

    /// The bot in `speaker` says its word, now or at its own earlier time. With none, the round is passed.
    pub(super) fn end_round_without_people(
        &mut self,
        lexicon: &Lexicon,
        speaker: Option<(u64, usize)>,
        events: &mut Vec<MatchEvent>,
    ) {
        let now_ms = self.progress.race_ms;
        if let Some((time, seat)) = speaker
            && let Some(chosen) = self.prepared.moves[seat].clone()
        {
            let at_ms = if self.are_bots_waiting() { now_ms } else { time.min(now_ms) };
            // A bot's word is judged like anyone's: the host may have changed the lexicon since the bot chose it.
            if self.end_round(lexicon, &chosen.action(), at_ms, events) {
                let word = Some(chosen.word().to_owned());
                let claim =
                    ClaimRecord { seat, at_ms, text: word.clone(), word, reason: None, meant: None, by_bot: true };
                return self.notes().add_claim(claim);
            }
        }
        self.end_round(lexicon, &Action::pass(self.game.round()), now_ms, events);
    }

    /// Plays an action if it ends the race, and says whether it did. The game's end is told once the result has been seen.
    pub(super) fn end_round(
        &mut self,
        lexicon: &Lexicon,
        action: &Action,
        at_ms: u64,
        events: &mut Vec<MatchEvent>,
    ) -> bool {
        let Some(&challenge) = self.game.challenge() else { return false };
        let mut ended = self.game.clone();
        let happened = ended.apply(lexicon, action).unwrap_or_default();
        if ended.challenge().is_some() {
            return false;
        }
        let (winner, word) = match happened.first().cloned() {
            Some(Event::WordAccepted { seat, word, .. }) => (Some(seat), Some(word)),
            Some(Event::RoundAwarded { seat, word }) => (Some(seat), word),
            _ => (None, None),
        };
        let fastest =
            self.game.quick_word(lexicon, self.options.quick_vocabulary).map(|answer| answer.word().to_owned());
        let result =
            RoundResult { round: self.game.round(), challenge, winner, word, cards: self.board.on_table(), fastest };

        self.game = ended;
        for event in happened {
            match event {
                Event::GameOver { .. } => self.unshown.push_back(event),
                _ => events.extend(self.show(lexicon, event)),
            }
        }
        events.push(MatchEvent::RoundEnded { result: result.clone() });

        self.notes().ended_ms = Some(at_ms);
        self.progress.result = Some(result);
        self.progress.race_ms = 0;
        self.progress.held.clear();
        self.progress.racers.fill(Racer::default());
        self.prepared = Prepared::default();
        self.enter(Stage::Result);
        true
    }

    /// Puts a game's event on the board, and gives it with the counts that it leads to.
    pub(super) fn show(&mut self, lexicon: &Lexicon, event: Event) -> Option<MatchEvent> {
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
                MatchEvent::WordAccepted { seat, word, corrected, by_sound: false, meant: None }
            }
            Event::RoundAwarded { seat, word: Some(word) } => MatchEvent::RoundAwarded { seat, word },
            Event::RoundAwarded { seat, word: None } => MatchEvent::RoundGiven { seat },
            Event::CardsWon { seat, cards } => MatchEvent::CardsWon {
                seat,
                cards,
                in_hand: cards_of[seat].in_hand,
                set_aside: cards_of[seat].set_aside,
            },
            Event::RoundPassed { cards } => MatchEvent::RoundPassed { cards },
            Event::GameOver { outcome } => self.game_over(outcome),
            Event::PlayerOut { seat } => MatchEvent::PlayerOut { seat },
            Event::CardDealt { .. } | Event::WordRefused { .. } => return None,
        })
    }

    pub(super) fn game_over(&self, outcome: Outcome) -> MatchEvent {
        MatchEvent::GameOver { ran_out: self.ran_out(&outcome), outcome, on_table: self.board.on_table() }
    }

    /// The seats whose empty hands ended the game. In a battle, only those who had to fight.
    pub(super) fn ran_out(&self, outcome: &Outcome) -> Vec<usize> {
        let had_to_lay =
            |top: Option<Card>| outcome.ending() != Ending::NoCardForBattle || top.is_some_and(Card::is_theme);
        let has_run_out = |cards: &Cards| cards.in_hand == 0 && had_to_lay(cards.pile.last().copied().flatten());
        self.seats().filter(|&seat| has_run_out(&self.board.seats[seat])).collect()
    }
}
