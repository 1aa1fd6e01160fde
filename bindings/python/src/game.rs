//! The `Game` class.

use std::sync::{Mutex, MutexGuard, PoisonError};

use batamo::Language;
use batamo::game::{Action, Bot, BotMove, Event, Hint, Outcome, Rules, Save, View};
use pyo3::prelude::*;
use pyo3::types::PyType;
use serde_json::Value;

use crate::answers::Answer;
use crate::arguments::{Choice, Natural, Text, argument, items, seed_or_random, string, text, transcripts};
use crate::cards::{Hands, read_rules};
use crate::challenge::Challenge;
use crate::errors::Raise;
use crate::json::{Dict, Plain, record};
use crate::lexicon::{Lexicon, or_italian};
use crate::verdict::Verdict;

type Events = PyResult<Plain<Vec<Event>>>;

/// A game for 2 to 4 players: actions go in, and lists of events come out.
///
/// It has no clock: your program decides when the cards are turned and in which order claims
/// arrive. Seats count from 0 and rounds from 1. A seed gives the same game on every platform;
/// without one it is random. An action that cannot be played raises ActionError and changes nothing.
#[pyclass(module = "batamo", frozen)]
pub struct Game {
    /// No Python code runs while this is locked, so a thread never waits for it with the GIL.
    state: Mutex<batamo::game::Game>,
    lexicon: batamo::Lexicon,
    /// Whether this game was loaded from a save that another lexicon made. Past rounds stand, but
    /// bots and hints may differ.
    #[pyo3(get)]
    lexicon_changed: bool,
}

impl Game {
    fn of(state: batamo::game::Game, lexicon: &batamo::Lexicon) -> PyResult<Game> {
        state.check_themes(lexicon).map_err(Raise::raise)?;
        Ok(Game { state: Mutex::new(state), lexicon: lexicon.clone(), lexicon_changed: false })
    }

    fn state(&self) -> MutexGuard<'_, batamo::game::Game> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn play(&self, action: &Action) -> Events {
        let events = self.state().apply(&self.lexicon, action);
        events.map(Plain).map_err(Raise::raise)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (players, *, rules = None, seed = None, lexicon = None))]
    fn new(
        py: Python<'_>,
        players: Natural<usize>,
        rules: Option<Dict<Value>>,
        seed: Option<Natural<u64>>,
        lexicon: Option<&Lexicon>,
    ) -> PyResult<Game> {
        let lexicon = or_italian(lexicon);
        let game = batamo::game::Game::new(players.0, read_rules(rules, lexicon)?, seed_or_random(py, seed)?);
        Game::of(game.map_err(Raise::raise)?, lexicon)
    }

    /// Starts from given hands, each with its top card first. The seed only moves the bots.
    #[staticmethod]
    #[pyo3(signature = (hands, *, rules = None, seed = None, lexicon = None))]
    fn from_hands(
        py: Python<'_>,
        hands: Hands,
        rules: Option<Dict<Value>>,
        seed: Option<Natural<u64>>,
        lexicon: Option<&Lexicon>,
    ) -> PyResult<Game> {
        let (lexicon, seed) = (or_italian(lexicon), seed_or_random(py, seed)?);
        let game = batamo::game::Game::from_hands(hands.read(lexicon)?, read_rules(rules, lexicon)?, seed);
        Game::of(game.map_err(Raise::raise)?, lexicon)
    }

    /// Resumes a game from what `save` gave, in Python, JavaScript or Rust.
    #[classmethod]
    #[pyo3(signature = (save, lexicon = None))]
    fn load(class: &Bound<'_, PyType>, save: Text, lexicon: Option<&Lexicon>) -> PyResult<Game> {
        let save = class.py().detach(|| Save::from_json(&save.0)).map_err(Raise::raise)?;
        let lexicon_changed = save.lexicon_fingerprint() != or_italian(lexicon).fingerprint();
        Ok(Game { lexicon_changed, ..Game::of(save.into_game(), or_italian(lexicon))? })
    }

    /// The game as one line of JSON. It reveals the hidden cards, so keep it from the players.
    fn save(&self) -> String {
        self.state().save(&self.lexicon).to_json()
    }

    /// Starts a round: everyone turns a card, and battles are fought until a word can be said.
    fn turn_cards(&self) -> Events {
        self.play(&Action::turn_cards())
    }

    /// A player says a word, or one that was heard in several ways, the likeliest first.
    ///
    /// It names its round, so that a late claim cannot win the next one. A wrong word raises
    /// nothing: it gives a "word_refused" event.
    fn claim(&self, round: Natural<u32>, seat: Natural<usize>, word: &Bound<'_, PyAny>) -> Events {
        // One too many is enough for the game to refuse them.
        self.play(&Action::claim_any(round.0, seat.0, transcripts(word, Action::MAX_WORDS + 1)?))
    }

    /// Ends a round in which nobody finds a word. The cards stay for the next winner.
    fn pass_round(&self, round: Natural<u32>) -> Events {
        self.play(&Action::pass(round.0))
    }

    /// Gives the round to a player by the table's decision. Their `word` is recorded, so a ban on repeats covers it.
    #[pyo3(signature = (round, seat, word = None))]
    fn award(&self, round: Natural<u32>, seat: Natural<usize>, word: Option<Text>) -> Events {
        self.play(&match word {
            Some(word) => Action::award_word(round.0, seat.0, word.0),
            None => Action::award(round.0, seat.0),
        })
    }

    /// What a claim of `word` would get, under the house rules. It changes nothing, and raises outside a race.
    #[pyo3(signature = (word, *, language = Choice::default()), text_signature = "($self, word, *, language='it')")]
    fn judge(&self, word: &Bound<'_, PyAny>, language: Choice<Language>) -> PyResult<Verdict> {
        let input = string(word)?;
        let text = input.to_string_lossy();
        let result = self.state().judge(&self.lexicon, &text);
        Ok(Verdict { input: input.clone().unbind(), result: result.map_err(Raise::raise)?, language: language.0 })
    }

    /// Plays an action given as a dict, such as one that a client sent as JSON.
    fn apply(&self, action: Dict<Action>) -> Events {
        self.play(&action.0)
    }

    /// What the players can see: safe to send to any of them.
    fn view(&self) -> Plain<View> {
        Plain(self.state().view())
    }

    /// Every event so far, but for refused words; on a new game, the deal.
    fn history(&self) -> Plain<Vec<Event>> {
        Plain(self.state().history())
    }

    /// What a bot would say from `seat` in this round, and when; None if it finds nothing.
    ///
    /// Asking changes nothing: `claim` the word after the delay.
    fn bot_move(&self, seat: Natural<usize>, bot: Level) -> PyResult<Plain<Option<BotMove>>> {
        let bot_move = self.state().try_bot_move(&self.lexicon, seat.0, bot.0);
        bot_move.map(Plain).map_err(Raise::raise)
    }

    /// The move of the bot that speaks first: the only one that a host needs to wait for.
    ///
    /// `bots` has a level for each seat, and None for a person.
    fn first_bot_move(&self, bots: &Bound<'_, PyAny>) -> PyResult<Plain<Option<BotMove>>> {
        let levels = items(bots, "a list of levels, one for each seat", Rules::MAX_CARDS, |bot| bot.extract())?;
        let seated = (0..).zip(levels).filter_map(|(seat, level): (_, Option<Level>)| Some((seat, level?.0)));
        Ok(Plain(self.state().first_bot_move(&self.lexicon, seated)))
    }

    /// Up to five words that `word` may have been meant for and that would win now, the likeliest first.
    fn suggest<'py>(&self, py: Python<'py>, word: Text) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let words = self.state().suggest(&self.lexicon, &word.0);
        words.iter().map(|word| record(py, "Word", word)).collect()
    }

    /// Whether `word` has the race's letters, and loses only because the lexicon lacks it or has it in no fitting theme.
    ///
    /// A lexicon can be wrong about that, so offer the table to `award` the round.
    fn is_disputable(&self, word: Text) -> bool {
        self.state().is_disputable(&self.lexicon, &word.0)
    }

    /// Hints to show one at a time: a word's length, its first letter, then the word.
    fn hints(&self) -> Plain<Vec<Hint>> {
        Plain(self.state().hints(&self.lexicon))
    }

    /// The fastest word that would win now. None outside a race, or when the host should pass.
    fn solve(&self) -> Option<Answer> {
        self.state().solve(&self.lexicon).map(Answer::from)
    }

    /// Whether there is a word to offer in this race. If not, the host may as well pass.
    fn has_answer(&self) -> bool {
        self.state().has_answer(&self.lexicon)
    }

    /// How many play.
    #[getter]
    fn players(&self) -> usize {
        self.state().players()
    }

    /// A copy of the rules in force, with every key but for "starts_with" when it is off.
    #[getter]
    fn rules(&self) -> Plain<Rules> {
        Plain(self.state().rules().clone())
    }

    /// The round being played, or else the last one: 0 before any card is turned.
    #[getter]
    fn round(&self) -> u32 {
        self.state().round()
    }

    /// What the cards ask for, while a word can be claimed; otherwise None.
    #[getter]
    fn challenge<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        // The game's lock is released first: building the class runs Python, and so lets other threads in.
        let challenge = self.state().challenge().copied();
        challenge.map(|challenge| Challenge(challenge).wrap(py)).transpose()
    }

    /// The result, once the game is over; until then None.
    #[getter]
    fn outcome(&self) -> Plain<Option<Outcome>> {
        Plain(self.state().outcome().cloned())
    }

    fn __repr__(&self) -> String {
        let state = self.state();
        let scores: Vec<usize> = state.view().seats().iter().map(|seat| seat.score()).collect();
        let ended = if state.outcome().is_some() { ", over" } else { "" };
        format!("<Game: round {}, scores {scores:?}{ended}>", state.round())
    }

    /// Serves `copy` as well as `pickle`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, Lexicon))> {
        Ok((py.get_type::<Game>().getattr("load")?, (self.save(), Lexicon(self.lexicon.clone()))))
    }
}

/// A bot's level, by its Italian or English name.
pub struct Level(pub Bot);
argument!(Level, |object| text(object)?.parse().map(Level).map_err(Raise::raise));
