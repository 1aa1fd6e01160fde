//! What happens next if nobody acts, and when. All of a match's timing is here.
//!
//! A race is fair over a network because a word said at time T, by a person or a bot, wins only at T plus the window.
//! A claim's time is believed no further back than the window, so by then no earlier claim can come.

use super::{Match, MatchEvent, Stage};
use crate::Lexicon;
use crate::game::Event;

/// A battle is announced for as long as this many cards take.
const CARDS_IN_A_BATTLE_PAUSE: u64 = 4;
/// How long before speaking a bot gives itself away.
const BOT_WARNING_MS: u64 = 3_000;
/// How long a bot with no word seems to think. Until then people cannot tell, as at a real table.
const BOT_GIVES_UP_MS: u64 = 20_000;
/// How long the round waits for a person who is out to dispute their word.
const TIME_TO_DISPUTE_MS: u64 = 10_000;
pub(super) const TIME_TO_VOTE_MS: u64 = 20_000;
/// How long a person who has left keeps their say. It is as long as a vote, so a vote waits for one who leaves it.
pub(super) const TIME_TO_COME_BACK_MS: u64 = TIME_TO_VOTE_MS;
/// The clocks of a stage and a race stop here, after 35 years, so that no sum overflows and JavaScript rounds no save.
pub(super) const LONGEST_MS: u64 = 1 << 40;

#[derive(Clone, Copy, Debug)]
pub(super) struct Appointment {
    pub(super) wait_ms: u64,
    pub(super) task: Task,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    StartRound,
    ShowNext,
    /// No event comes of this, but what people can do changes.
    EndGrace,
    AcceptHeldClaim {
        position: usize,
    },
    BotWarns {
        seat: usize,
    },
    BotSpeaks,
    BotGivesUp {
        seat: usize,
    },
    DropDoubt {
        seat: usize,
    },
    StartLastCall {
        seat: usize,
        time_ms: u32,
    },
    EndLastCall {
        seat: usize,
    },
    /// No person has a word, and every stand-in has had its time.
    LeaveItToTheBots,
    TimeUp,
    EndVote,
    Wait,
}

impl Match {
    /// The earliest appointment. Of several at one time, it is the first that is listed.
    pub(super) fn next_on_agenda(&self) -> Option<Appointment> {
        if self.is_clock_stopped() {
            return None;
        }
        let mut agenda = match &self.progress.stage {
            Stage::Waiting => {
                self.time_to_turn().map(|time| self.in_stage(time, Task::StartRound)).into_iter().collect()
            }
            Stage::Turning => vec![self.in_stage(self.pause_before_next_card(), Task::ShowNext)],
            Stage::Race => self.race_agenda(),
            Stage::Vote(vote) => {
                vec![self.in_stage(if self.is_settled(vote) { 0 } else { TIME_TO_VOTE_MS }, Task::EndVote)]
            }
            Stage::Result => {
                let task = if self.unshown.is_empty() { Task::Wait } else { Task::ShowNext };
                vec![self.in_stage(self.options.result_ms.into(), task)]
            }
            Stage::Over => Vec::new(),
        };
        if self.is_race_on() {
            let graces = self.progress.expected_ms.iter().chain([&self.progress.no_pass_ms]).filter(|&&left| left > 0);
            agenda.extend(graces.map(|&wait_ms| Appointment { wait_ms, task: Task::EndGrace }));
        }
        agenda.into_iter().min_by_key(|appointment| appointment.wait_ms)
    }

    fn is_clock_stopped(&self) -> bool {
        self.progress.is_paused || (self.people().next().is_some() && self.people_present().next().is_none())
    }

    pub(super) fn let_pass(&mut self, milliseconds: u64) {
        if self.is_clock_stopped() || self.is_over() {
            return;
        }
        let progress = &mut self.progress;
        progress.stage_ms = progress.stage_ms.saturating_add(milliseconds).min(LONGEST_MS);
        for left in progress.expected_ms.iter_mut().chain([&mut progress.no_pass_ms]) {
            *left = left.saturating_sub(milliseconds);
        }
        if progress.stage == Stage::Race {
            progress.race_ms = progress.race_ms.saturating_add(milliseconds).min(LONGEST_MS);
        }
    }

    fn in_stage(&self, time_ms: u64, task: Task) -> Appointment {
        Appointment { wait_ms: time_ms.saturating_sub(self.progress.stage_ms), task }
    }

    fn in_race(&self, time_ms: u64, task: Task) -> Appointment {
        Appointment { wait_ms: time_ms.saturating_sub(self.progress.race_ms), task }
    }

    fn time_to_turn(&self) -> Option<u64> {
        let is_everyone_ready = self.people_present().all(|seat| self.progress.racers[seat].is_ready);
        if is_everyone_ready { Some(0) } else { self.options.turn_after_ms.map(u64::from) }
    }

    fn pause_before_next_card(&self) -> u64 {
        let cards = match self.unshown.front() {
            _ if self.board.is_battle_new => CARDS_IN_A_BATTLE_PAUSE,
            // People can see the last card, so they may answer at once.
            Some(Event::RaceStarted { .. }) => 0,
            _ => 1,
        };
        cards * u64::from(self.options.card_ms)
    }

    fn race_agenda(&self) -> Vec<Appointment> {
        let window = u64::from(self.options.window_ms);
        let mut agenda = Vec::new();
        for (position, claim) in self.progress.held.iter().enumerate() {
            agenda.push(self.in_race(claim.at_ms + window, Task::AcceptHeldClaim { position }));
        }
        if self.progress.held.is_empty() {
            agenda.extend(self.end_of_waiting().map(|time| self.in_race(time, Task::LeaveItToTheBots)));
            agenda.extend(self.last_call_appointment());
        }
        if !self.are_bots_waiting() {
            self.add_bots(&mut agenda);
        }
        for seat in self.people().filter(|&seat| self.is_out(seat)) {
            if let Some(doubt) = &self.progress.racers[seat].doubt {
                agenda.push(self.in_race(doubt.at_ms + TIME_TO_DISPUTE_MS, Task::DropDoubt { seat }));
            }
        }
        if let Some(limit) = self.options.time_limit_ms {
            agenda.push(self.in_race(u64::from(limit) + window, Task::TimeUp));
        }
        agenda
    }

    /// When there will be no person left to wait for: `None` while one may yet win.
    ///
    /// One who is away is waited for as long as their stand-in thinks, so that a reload cannot end a round.
    fn end_of_waiting(&self) -> Option<u64> {
        if self.people().next().is_none() {
            // Bots that play among themselves take their time, for whoever watches.
            return self.thinking_bots().next().is_none().then_some(0);
        }
        let waited_for_until = |seat: usize| match &self.prepared.moves[seat] {
            _ if !self.progress.is_away[seat] || self.is_out(seat) => None,
            Some(chosen) => {
                Some(self.after_thinking(seat, chosen.delay_ms().into()) + u64::from(self.options.window_ms))
            }
            None => Some(self.after_thinking(seat, BOT_GIVES_UP_MS)),
        };
        let mut undecided = self.people().filter(|&seat| self.is_undecided(seat));
        undecided.try_fold(0, |latest, seat| Some(waited_for_until(seat)?.max(latest)))
    }

    /// The person who is on their last call, and when it ends.
    pub(super) fn last_call(&self) -> Option<(usize, u64)> {
        let time_ms = u64::from(self.options.last_call_ms?);
        let mut undecided = self.people().filter(|&seat| self.is_undecided(seat));
        undecided.find_map(|seat| Some((seat, self.progress.racers[seat].last_call_at_ms? + time_ms)))
    }

    fn last_call_appointment(&self) -> Option<Appointment> {
        let time_ms = self.options.last_call_ms?;
        if let Some((seat, end_ms)) = self.last_call() {
            return Some(self.in_race(end_ms + u64::from(self.options.window_ms), Task::EndLastCall { seat }));
        }
        let undecided: Vec<usize> = self.people_expected().filter(|&seat| self.is_undecided(seat)).collect();
        let [seat] = undecided[..] else { return None };
        // Somebody must be waiting: a person who is alone from the start is not hurried.
        let is_awaited = self.seats().any(|other| other != seat && self.has_dropped_out(other));
        (is_awaited && !self.progress.is_away[seat]).then(|| self.in_race(0, Task::StartLastCall { seat, time_ms }))
    }

    fn has_dropped_out(&self, seat: usize) -> bool {
        let racer = &self.progress.racers[seat];
        racer.has_passed || racer.bot.has_given_up || self.is_out(seat)
    }

    pub(super) fn are_bots_waiting(&self) -> bool {
        self.options.patient && self.people().next().is_some()
    }

    fn add_bots(&self, agenda: &mut Vec<Appointment>) {
        if let Some((time, seat)) = self.first_bot() {
            if !self.progress.racers[seat].bot.is_almost_ready {
                agenda.push(self.in_race(time.saturating_sub(BOT_WARNING_MS), Task::BotWarns { seat }));
            }
            agenda.push(self.in_race(time + u64::from(self.options.window_ms), Task::BotSpeaks));
        }
        for seat in self.thinking_bots().filter(|&seat| self.prepared.moves[seat].is_none()) {
            agenda.push(self.in_race(self.after_thinking(seat, BOT_GIVES_UP_MS), Task::BotGivesUp { seat }));
        }
    }

    /// The bots and stand-ins that are still in the race.
    fn thinking_bots(&self) -> impl Iterator<Item = usize> {
        self.seats()
            .filter(|&seat| self.is_played_by_bot(seat) && !self.has_dropped_out(seat) && !self.has_held_claim(seat))
    }

    /// When each bot that has a word says it, and its seat.
    fn bots_with_words(&self) -> impl Iterator<Item = (u64, usize)> {
        let moves = self.thinking_bots().filter_map(|seat| self.prepared.moves[seat].as_ref());
        moves.map(|chosen| (self.after_thinking(chosen.seat(), chosen.delay_ms().into()), chosen.seat()))
    }

    fn first_bot(&self) -> Option<(u64, usize)> {
        self.bots_with_words().min()
    }

    fn after_thinking(&self, seat: usize, usual_ms: u64) -> u64 {
        let speed = if self.progress.is_away[seat] { self.options.bot_speed.min(100) } else { self.options.bot_speed };
        self.progress.racers[seat].bot.since_ms + usual_ms * 100 / u64::from(speed)
    }

    pub(super) fn carry_out(&mut self, lexicon: &Lexicon, task: Task, events: &mut Vec<MatchEvent>) {
        match task {
            Task::StartRound => self.start_round(lexicon, events),
            Task::ShowNext => self.show_next(lexicon, events),
            Task::EndGrace => {}
            Task::AcceptHeldClaim { position } => {
                let claim = self.progress.held.swap_remove(position);
                self.accept(lexicon, claim, events);
            }
            Task::BotWarns { seat } => {
                self.progress.racers[seat].bot.is_almost_ready = true;
                events.push(MatchEvent::BotAlmostReady { seat });
            }
            Task::BotSpeaks | Task::LeaveItToTheBots => {
                self.end_round_without_people(lexicon, self.first_bot(), events)
            }
            Task::BotGivesUp { seat } => {
                self.progress.racers[seat].bot.has_given_up = true;
                events.push(MatchEvent::PlayerPassed { seat });
            }
            Task::DropDoubt { seat } => self.progress.racers[seat].doubt = None,
            Task::StartLastCall { seat, time_ms } => {
                self.progress.racers[seat].last_call_at_ms = Some(self.progress.race_ms);
                events.push(MatchEvent::LastCall { seat, time_ms });
            }
            Task::EndLastCall { seat } => self.give_up(seat, events),
            Task::TimeUp => {
                events.push(MatchEvent::TimeUp {});
                // A patient bot has only been waiting to speak, but a stand-in must have had its time.
                let may_speak =
                    |&(time, seat): &(u64, usize)| !self.progress.is_away[seat] || time <= self.progress.race_ms;
                let patient_bot = self.bots_with_words().filter(may_speak).min().filter(|_| self.are_bots_waiting());
                self.end_round_without_people(lexicon, patient_bot, events);
            }
            Task::EndVote => self.end_vote(lexicon, events),
            Task::Wait => self.enter(Stage::Waiting),
        }
    }
}
