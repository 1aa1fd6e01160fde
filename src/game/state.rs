//! The state machine. It takes [`Step`]s whose words have been judged, and knows no lexicon.

use super::setup::Setup;
use std::collections::{BTreeMap, BTreeSet};

use super::piles::{Piles, Seat};
use super::{ActionError, Ending, Event, Outcome, Rules, SetupError};
use crate::solver::Ban;
use crate::{Card, Challenge, Lexicon};

/// A change to a game, once the words have been judged. The setup and its steps rebuild a game without a lexicon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Turn,
    Out(usize),
    Word(Box<WinningWord>),
    Pass,
    Award(usize),
    /// The word is never `corrected`.
    AwardWord(Box<WinningWord>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WinningWord {
    pub(super) seat: usize,
    pub(super) word: String,
    pub(super) corrected: bool,
    /// What the word bans from now on: nothing, unless repeats are banned.
    pub(super) lemmas: Vec<String>,
}

/// A game in progress. It is plain data, with no clock and no lexicon of its own: see the [module](super) for a tour.
///
/// It holds the hidden cards and the seed. Give players its [`view`](Game::view) and its [`Event`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    pub(super) steps: Vec<Step>,
    pub(super) piles: Piles,
    pub(super) used_words: UsedWords,
    round: u32,
    challenge: Option<Challenge>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Shuffles and deals. A seed gives the same deal on every platform and in every release.
    ///
    /// # Errors
    /// Not 2 to 4 players, or a deck or a cap on rounds that makes no game.
    pub fn new(players: usize, rules: Rules, seed: u64) -> Result<Game, SetupError> {
        Game::checked(Setup { players, rules, seed, hands: None })
    }

    /// Starts from given hands, each with its top card first. The rules' deck is not used, and the seed only moves bots.
    ///
    /// # Errors
    /// Not 2 to 4 hands, an empty one, too many cards, or a bad cap on rounds.
    pub fn from_hands(hands: Vec<Vec<Card>>, rules: Rules, seed: u64) -> Result<Game, SetupError> {
        Game::checked(Setup { players: hands.len(), rules, seed, hands: Some(hands) })
    }

    pub(crate) fn checked(setup: Setup) -> Result<Game, SetupError> {
        setup.check()?;
        Ok(Game::dealt(setup))
    }

    /// The setup must have passed its check.
    pub(super) fn dealt(setup: Setup) -> Game {
        let (piles, used_words) = (Piles::dealt(&setup), UsedWords::default());
        Game { setup, steps: Vec::new(), piles, used_words, round: 0, challenge: None, outcome: None }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.setup.players
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The round being played, or else the last one: 0 before any card is turned.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// What the cards ask for, while a word can be claimed.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Every event so far, for a replay; on a new game, the deal. Refused words are not kept.
    pub fn history(&self) -> Vec<Event> {
        let mut events: Vec<Event> = self.setup.deal().into_iter().map(|(seat, _)| Event::CardDealt { seat }).collect();
        let mut replay = Game::dealt(self.setup.clone());
        for step in &self.steps {
            replay.take(step.clone(), &mut |event| events.push(event));
        }
        events
    }

    pub(super) fn check_between_rounds(&self) -> Result<(), ActionError> {
        match (&self.outcome, &self.challenge) {
            (Some(_), _) => Err(ActionError::GameOver),
            (None, Some(_)) => Err(ActionError::RoundInProgress),
            (None, None) => Ok(()),
        }
    }

    /// The challenge of `round`, if that round is being played.
    pub(super) fn race(&self, round: u32) -> Result<Challenge, ActionError> {
        match self.challenge {
            Some(challenge) if round == self.round => Ok(challenge),
            _ if self.outcome.is_some() => Err(ActionError::GameOver),
            _ if (1..=self.round).contains(&round) => Err(ActionError::RoundOver { round }),
            _ => Err(ActionError::RoundNotStarted { round }),
        }
    }

    pub(super) fn seat(&self, seat: usize) -> Result<&Seat, ActionError> {
        self.piles.seats.get(seat).ok_or(ActionError::UnknownSeat { seat })
    }

    pub(crate) fn check_may_claim(&self, seat: usize) -> Result<(), ActionError> {
        if self.seat(seat)?.is_out { Err(ActionError::PlayerOut { seat }) } else { Ok(()) }
    }

    /// The only way in which a game changes. The step must be legal.
    pub(super) fn take(&mut self, step: Step, emit: &mut impl FnMut(Event)) {
        match step {
            Step::Turn => self.start_round(emit),
            Step::Out(seat) => {
                self.piles.seats[seat].is_out = true;
                emit(Event::PlayerOut { seat });
            }
            Step::Word(ref won) => {
                self.use_up(won);
                emit(Event::WordAccepted { seat: won.seat, word: won.word.clone(), corrected: won.corrected });
                self.give_cards(won.seat, emit);
            }
            Step::Pass => {
                emit(Event::RoundPassed { cards: self.piles.cards_laid() });
                self.end_round(Ending::NoCardAfterPass, emit);
            }
            Step::Award(seat) => {
                emit(Event::RoundAwarded { seat, word: None });
                self.give_cards(seat, emit);
            }
            Step::AwardWord(ref won) => {
                self.use_up(won);
                emit(Event::RoundAwarded { seat: won.seat, word: Some(won.word.clone()) });
                self.give_cards(won.seat, emit);
            }
        }
        self.steps.push(step);
    }

    fn use_up(&mut self, won: &WinningWord) {
        if self.rules().bans_repeats() {
            self.used_words.insert(&won.word, &won.lemmas);
        }
    }

    fn start_round(&mut self, emit: &mut impl FnMut(Event)) {
        self.round += 1;
        emit(Event::RoundStarted { round: self.round });
        let Some(challenge) = self.piles.turn_cards(emit) else {
            return self.end_game(Ending::NoCardForBattle, emit);
        };
        let challenge = self.rules().applied_to(challenge);
        self.challenge = Some(challenge);
        emit(Event::RaceStarted { round: self.round, challenge });
    }

    fn give_cards(&mut self, seat: usize, emit: &mut impl FnMut(Event)) {
        emit(Event::CardsWon { seat, cards: self.piles.cards_laid() });
        self.piles.collect(seat, self.setup.rules.sets_won_cards_aside());
        self.end_round(Ending::EmptyHand, emit);
    }

    fn end_round(&mut self, if_a_hand_is_empty: Ending, emit: &mut impl FnMut(Event)) {
        self.challenge = None;
        self.piles.seats.iter_mut().for_each(|seat| seat.is_out = false);
        if self.piles.has_empty_hand() {
            self.end_game(if_a_hand_is_empty, emit);
        } else if self.round >= self.rules().max_rounds().unwrap_or(Rules::MAX_ROUNDS) {
            self.end_game(Ending::RoundCap, emit);
        }
    }

    fn end_game(&mut self, ending: Ending, emit: &mut impl FnMut(Event)) {
        let outcome = Outcome::new(ending, self.piles.seats.iter().map(Seat::score).collect());
        self.outcome = Some(outcome.clone());
        emit(Event::GameOver { outcome });
    }
}

/// The words that the ban on repeats rules out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UsedWords {
    /// These stay banned even if a later lexicon gives them other lemmas.
    words: BTreeSet<String>,
    word_of_lemma: BTreeMap<String, String>,
    ban: Ban,
}

impl UsedWords {
    fn insert(&mut self, word: &str, lemmas: &[String]) {
        self.words.insert(word.to_owned());
        self.word_of_lemma.extend(lemmas.iter().map(|lemma| (lemma.clone(), word.to_owned())));
        lemmas.iter().map(String::as_str).chain([word]).for_each(|entry| self.ban.insert(entry.into()));
    }

    /// The same words, for the solver.
    pub(super) fn ban(&self) -> &Ban {
        &self.ban
    }

    /// The used word that rules this one out.
    pub(super) fn earlier(&self, word: &str, lemmas: &[String]) -> Option<&String> {
        self.words.get(word).or_else(|| lemmas.iter().find_map(|lemma| self.word_of_lemma.get(lemma)))
    }

    pub(super) fn allow(&self, lexicon: &Lexicon, word: &str) -> bool {
        self.words.is_empty() || self.earlier(word, &lexicon.lemmas(word)).is_none()
    }
}
