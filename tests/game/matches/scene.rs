//! A match with a clock that the test moves.

use batamo::game::{Bot, Input, Match, MatchEvent, MatchOptions, MatchPhase, MatchSetup, MatchView, Player, Rules};
use serde_json::Value;

use crate::support::{cards, json, lexicon};

pub struct Scene {
    pub hosted: Match,
    pub now: u64,
}

/// Options under which the cards show at once.
pub fn brisk() -> MatchOptions {
    MatchOptions::default().with_card_ms(0)
}

/// Seats such as `"Ada: animali A"` for a person and `"perfect: G B"` for a bot, each with its hand.
pub fn setup(seats: &[&str]) -> MatchSetup {
    let (names, hands): (Vec<&str>, Vec<&str>) = seats.iter().map(|seat| seat.split_once(':').unwrap()).unzip();
    let players = names.iter().enumerate().map(|(seat, name)| match name.parse::<Bot>() {
        Ok(level) => Player::bot(format!("Bot {seat}"), level),
        Err(_) => Player::person(*name),
    });
    MatchSetup::new(players, 1).with_hands(hands.into_iter().map(cards).collect())
}

pub fn types(events: &[MatchEvent]) -> Vec<String> {
    events.iter().map(|event| json(event)["type"].as_str().unwrap().to_owned()).collect()
}

/// The JSON of the first event of this type.
pub fn find(events: &[MatchEvent], kind: &str) -> Value {
    events.iter().map(json).find(|event| event["type"] == kind).unwrap_or_else(|| panic!("no {kind} in {events:?}"))
}

impl Scene {
    pub fn new(setup: MatchSetup) -> Scene {
        Scene { hosted: Match::new(lexicon(), setup, 0).unwrap(), now: 0 }
    }

    /// In its first race, whose clock is the scene's if the options are [`brisk`].
    pub fn racing(seats: &[&str], rules: Rules, options: MatchOptions) -> Scene {
        let mut scene = Scene::new(setup(seats).with_rules(rules).with_options(options));
        scene.next_race();
        scene
    }

    pub fn next_race(&mut self) {
        self.run_until(MatchPhase::Waiting);
        self.all_ready();
        self.run_until(MatchPhase::Race);
    }

    pub fn all_ready(&mut self) -> Vec<MatchEvent> {
        let view = self.view();
        let present = (0..view.seats.len()).filter(|&seat| view.seats[seat].bot.is_none() && !view.seats[seat].away);
        present.flat_map(|seat| self.send(Input::ready(view.round, seat))).collect()
    }

    pub fn send(&mut self, input: Input) -> Vec<MatchEvent> {
        self.hosted.apply(lexicon(), &input, self.now).unwrap()
    }

    pub fn say(&mut self, seat: usize, word: &str) -> Vec<MatchEvent> {
        self.send(Input::claim(self.view().round, seat, word))
    }

    /// The code of the error, after checking that the match is as it was.
    pub fn refusal(&mut self, input: Input) -> &'static str {
        let before = (self.hosted.save(lexicon()).to_json(), self.hosted.deadline());
        let error = self.hosted.apply(lexicon(), &input, self.now).unwrap_err();
        assert_eq!((self.hosted.save(lexicon()).to_json(), self.hosted.deadline()), before);
        error.code()
    }

    pub fn wait(&mut self, milliseconds: u64) -> Vec<MatchEvent> {
        self.now += milliseconds;
        self.hosted.tick(lexicon(), self.now)
    }

    pub fn wait_for_deadline(&mut self) -> Vec<MatchEvent> {
        self.wait(self.hosted.deadline().expect("nothing is due") - self.now)
    }

    pub fn run_until(&mut self, phase: MatchPhase) -> Vec<MatchEvent> {
        let mut events = Vec::new();
        while self.view().phase != phase {
            events.extend(self.wait_for_deadline());
        }
        events
    }

    pub fn view(&self) -> MatchView {
        self.hosted.view(None)
    }

    pub fn can(&self, seat: usize) -> Value {
        json(self.hosted.view(Some(seat)).you.unwrap().can)
    }

    /// The usual delay of a bot of this level in the race that is on.
    pub fn delay(&self, seat: usize, level: Bot) -> u64 {
        self.hosted.game().bot_move(lexicon(), seat, level).unwrap().delay_ms().into()
    }
}
