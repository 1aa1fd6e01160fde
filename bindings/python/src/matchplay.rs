//! The `Match` class.

use std::sync::{Mutex, MutexGuard, PoisonError};

use batamo::game::{
    ActionError, Input, MatchEvent, MatchOptions, MatchRecord, MatchSave, MatchSetup, MatchView, Player, Rules,
};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString, PyType};
use serde_json::Value;

use crate::arguments::{Natural, Text, argument, items, seed_or_random, text};
use crate::cards::{Hands, read_rules};
use crate::errors::{Raise, invalid_argument};
use crate::json::{Dict, Plain};
use crate::lexicon::{Lexicon, or_italian};

/// People, bots and time around a game. `players` are dicts: a "name" and, for a bot, its level as "bot".
///
/// It reads no clock: every `now` is yours, in milliseconds on any clock. After each `apply` or
/// `tick`, pass on the events, draw the views, and set one timer to `tick` at the `deadline`. An
/// event with "to" is only for those seats. Without a seed the deal is random.
#[pyclass(module = "batamo", frozen)]
pub struct Match {
    /// No Python code runs while this is locked, so a thread never waits for it with the GIL.
    state: Mutex<State>,
    lexicon: batamo::Lexicon,
    /// Whether this match was loaded from a save that another lexicon made. Past rounds stand, but
    /// bots and hints may differ.
    #[pyo3(get)]
    lexicon_changed: bool,
}

struct State {
    play: batamo::game::Match,
    /// The host's last time, at which a copy goes on.
    now: u64,
}

impl Match {
    fn of(play: batamo::game::Match, now: Time, lexicon: &batamo::Lexicon) -> Match {
        Match { state: Mutex::new(State { play, now: now.0 }), lexicon: lexicon.clone(), lexicon_changed: false }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(
        &self,
        now: Time,
        change: impl FnOnce(&mut batamo::game::Match) -> Result<Vec<MatchEvent>, ActionError>,
    ) -> PyResult<Plain<Vec<MatchEvent>>> {
        let events = {
            let mut state = self.state();
            change(&mut state.play).inspect(|_| state.now = now.0)
        };
        events.map(Plain).map_err(Raise::raise)
    }
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (players, now, *, rules = None, options = None, hands = None, seed = None, lexicon = None))]
    fn new(
        players: &Bound<'_, PyAny>,
        now: Time,
        rules: Option<Dict<Value>>,
        options: Option<Dict<MatchOptions>>,
        hands: Option<Hands>,
        seed: Option<Seed>,
        lexicon: Option<&Lexicon>,
    ) -> PyResult<Match> {
        let lexicon = or_italian(lexicon);
        let seed = seed_or_random(players.py(), seed.map(|seed| seed.0))?;
        let players =
            items(players, "a list of players", Rules::MAX_CARDS, |player| Ok(player.extract::<Dict<Player>>()?.0))?;
        let mut setup = MatchSetup::new(players, seed)
            .with_rules(read_rules(rules, lexicon)?)
            .with_options(options.unwrap_or_default().0);
        if let Some(hands) = hands {
            setup = setup.with_hands(hands.read(lexicon)?);
        }
        Ok(Match::of(batamo::game::Match::new(lexicon, setup, now.0).map_err(Raise::raise)?, now, lexicon))
    }

    /// Goes on from exactly where a save was made, on this clock. A save has no own words: give their lexicon.
    #[classmethod]
    #[pyo3(signature = (save, now, lexicon = None))]
    fn load(class: &Bound<'_, PyType>, save: Text, now: Time, lexicon: Option<&Lexicon>) -> PyResult<Match> {
        let lexicon = or_italian(lexicon);
        let save = class.py().detach(|| MatchSave::from_json(&save.0)).map_err(Raise::raise)?;
        let lexicon_changed = save.lexicon_fingerprint() != lexicon.fingerprint();
        let play = save.into_match(lexicon, now.0).map_err(Raise::raise)?;
        Ok(Match { lexicon_changed, ..Match::of(play, now, lexicon) })
    }

    /// The match as one line of JSON. It reveals the hidden cards, so keep it from the players.
    fn save(&self) -> String {
        self.state().play.save(&self.lexicon).to_json()
    }

    /// Takes a person's input, and gives what has happened.
    ///
    /// One that cannot be taken raises ActionError and changes nothing.
    fn apply(&self, input: Dict<Input>, now: Time) -> PyResult<Plain<Vec<MatchEvent>>> {
        self.change(now, |play| play.apply(&self.lexicon, &input.0, now.0))
    }

    /// The host gives the round that is on to a seat. A `word` is recorded, and is not judged against the cards.
    #[pyo3(signature = (round, seat, now, *, word = None))]
    fn award(
        &self,
        round: Natural<u32>,
        seat: Natural<usize>,
        now: Time,
        word: Option<Text>,
    ) -> PyResult<Plain<Vec<MatchEvent>>> {
        let word = word.as_ref().map(|word| &*word.0);
        self.change(now, |play| play.award(&self.lexicon, round.0, seat.0, word, now.0))
    }

    /// The host passes the round that is on. The cards stay on the table.
    fn skip(&self, round: Natural<u32>, now: Time) -> PyResult<Plain<Vec<MatchEvent>>> {
        self.change(now, |play| play.skip(&self.lexicon, round.0, now.0))
    }

    /// The host gives the seat of a bot, or of a person who is away, to a newcomer.
    fn give_seat(&self, seat: Natural<usize>, name: Text, now: Time) -> PyResult<Plain<Vec<MatchEvent>>> {
        self.change(now, |play| play.give_seat(&self.lexicon, seat.0, &name.0, now.0))
    }

    /// Every round so far, and each seat's summary. It has everybody's refused words, so show it at the end.
    fn record(&self) -> Plain<MatchRecord> {
        Plain(self.state().play.record(&self.lexicon))
    }

    /// Lets time pass, and gives what has happened. To tick early or often is harmless.
    fn tick(&self, now: Time) -> Plain<Vec<MatchEvent>> {
        let mut state = self.state();
        state.now = now.0;
        Plain(state.play.tick(&self.lexicon, now.0))
    }

    /// What the person at `seat` sees or, without one, an onlooker, as of the last `apply` or `tick`.
    #[pyo3(signature = (seat = None))]
    fn view(&self, seat: Option<Natural<usize>>) -> Plain<MatchView> {
        Plain(self.state().play.view(seat.map(|seat| seat.0)))
    }

    /// The constructor's arguments: with another seed, those to play again. Keep the seed from the players.
    fn setup(&self) -> Plain<MatchSetup> {
        Plain(self.state().play.setup())
    }

    /// When to `tick` next, or None if nothing will happen by itself.
    #[getter]
    fn deadline(&self) -> Option<u64> {
        self.state().play.deadline()
    }

    /// Whether the match has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.state().play.is_over()
    }

    /// The players' names, by seat, for `narrate`.
    #[getter]
    fn names(&self) -> Vec<String> {
        self.state().play.names().into_iter().map(str::to_owned).collect()
    }

    fn __repr__(&self) -> String {
        let play = &self.state().play;
        let ended = if play.is_over() { ", over" } else { "" };
        format!("<Match: {}; round {}{ended}>", play.names().join(", "), play.view(None).round)
    }

    /// Serves `copy` as well as `pickle`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, u64, Lexicon))> {
        let load = py.get_type::<Match>().getattr("load")?;
        let state = self.state();
        Ok((load, (state.play.save(&self.lexicon).to_json(), state.now, Lexicon(self.lexicon.clone()))))
    }
}

/// Milliseconds on the host's clock. A float loses its fraction.
#[derive(Clone, Copy)]
struct Time(u64);
argument!(Time, |object| match object.cast::<PyFloat>().map(|time| time.value()) {
    Ok(time) if (0.0..u64::MAX as f64).contains(&time) => Ok(Time(time as u64)),
    Ok(time) => Err(invalid_argument(format!("expected a time in milliseconds, from 0, not {time:e}"))),
    Err(_) => Ok(Time(object.extract::<Natural<u64>>()?.0)),
});

/// An int, or its digits as `setup` gives them.
struct Seed(Natural<u64>);
argument!(Seed, |object| {
    if !object.is_instance_of::<PyString>() {
        return object.extract().map(Seed);
    }
    let seed = text(object)?.parse().map_err(|_| invalid_argument("expected a seed from 0 to 2**64 - 1"))?;
    Ok(Seed(Natural(seed)))
});
