//! The figures of a simulation.

use std::collections::BTreeMap;

use super::{Ending, Game};

/// What happened in a [`Simulation`](super::Simulation).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    games_of_length: BTreeMap<u32, u32>,
    games_of_ending: BTreeMap<Ending, u32>,
    wins: Vec<u32>,
    shared_wins: u32,
    battle_rounds: u64,
    passed_rounds: u64,
}

impl Statistics {
    pub(super) fn new(players: usize) -> Statistics {
        let (games_of_length, games_of_ending, wins) = (BTreeMap::new(), BTreeMap::new(), vec![0; players]);
        Statistics { games_of_length, games_of_ending, wins, shared_wins: 0, battle_rounds: 0, passed_rounds: 0 }
    }

    pub(super) fn add_race(&mut self, had_battle: bool, was_passed: bool) {
        self.battle_rounds += u64::from(had_battle);
        self.passed_rounds += u64::from(was_passed);
    }

    pub(super) fn add_game(&mut self, game: &Game) {
        let Some(outcome) = game.outcome() else { return };
        *self.games_of_length.entry(game.round()).or_default() += 1;
        *self.games_of_ending.entry(outcome.ending()).or_default() += 1;
        match *outcome.winners() {
            [seat] => self.wins[seat] += 1,
            _ => self.shared_wins += 1,
        }
    }

    #[cfg(feature = "rayon")]
    pub(super) fn merged(mut self, other: Statistics) -> Statistics {
        for (length, games) in other.games_of_length {
            *self.games_of_length.entry(length).or_default() += games;
        }
        for (ending, games) in other.games_of_ending {
            *self.games_of_ending.entry(ending).or_default() += games;
        }
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.shared_wins += other.shared_wins;
        self.battle_rounds += other.battle_rounds;
        self.passed_rounds += other.passed_rounds;
        self
    }

    /// How many games were played.
    pub fn games(&self) -> u32 {
        self.games_of_length.values().sum()
    }

    /// Each length in rounds that occurred, shortest first, with its number of games.
    pub fn lengths(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> {
        self.games_of_length.iter().map(|(&rounds, &games)| (rounds, games))
    }

    /// The least number of rounds within which `percent` of the games ended: 50 gives the median. 0 without games.
    pub fn rounds_percentile(&self, percent: u32) -> u32 {
        let wanted = (u64::from(self.games()) * u64::from(percent.min(100))).div_ceil(100);
        let mut ended = 0;
        let is_reached = |&(_, games): &(u32, u32)| {
            ended += u64::from(games);
            ended >= wanted
        };
        self.lengths().find(is_reached).map_or(0, |(rounds, _)| rounds)
    }

    /// The rounds of all the games.
    pub fn rounds(&self) -> u64 {
        self.lengths().map(|(rounds, games)| u64::from(rounds) * u64::from(games)).sum()
    }

    /// The rounds whose race came after one battle or more. A battle that ends the game is in
    /// [`ended_by`](Statistics::ended_by) instead.
    pub fn battle_rounds(&self) -> u64 {
        self.battle_rounds
    }

    /// The rounds that no bot answered.
    pub fn passed_rounds(&self) -> u64 {
        self.passed_rounds
    }

    /// The games that each seat won alone.
    pub fn wins(&self) -> &[u32] {
        &self.wins
    }

    /// The games that ended in a tie.
    pub fn shared_wins(&self) -> u32 {
        self.shared_wins
    }

    /// The games that ended in this way.
    pub fn ended_by(&self, ending: Ending) -> u32 {
        self.games_of_ending.get(&ending).copied().unwrap_or(0)
    }
}

/// Serializes as `games`, `median_rounds`, `rounds`, `battle_rounds`, `passed_rounds`, `wins`, `shared_wins`, `endings`
/// (the games by each [`Ending`] that occurred) and `lengths` (pairs of rounds and games).
#[cfg(feature = "serde")]
impl serde::Serialize for Statistics {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Statistics", 9)?;
        fields.serialize_field("games", &self.games())?;
        fields.serialize_field("median_rounds", &self.rounds_percentile(50))?;
        fields.serialize_field("rounds", &self.rounds())?;
        fields.serialize_field("battle_rounds", &self.battle_rounds)?;
        fields.serialize_field("passed_rounds", &self.passed_rounds)?;
        fields.serialize_field("wins", &self.wins)?;
        fields.serialize_field("shared_wins", &self.shared_wins)?;
        fields.serialize_field("endings", &self.games_of_ending)?;
        fields.serialize_field("lengths", &self.lengths().collect::<Vec<_>>())?;
        fields.end()
    }
}
