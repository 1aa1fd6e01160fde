//! How a match starts.

use super::{MatchOptions, Player};
use crate::Card;
use crate::game::setup::Setup;
use crate::game::{Game, Rules, SetupError};

/// All that is fixed before a match starts. It has the seed, so a server keeps it from the players.
///
/// In JSON it is `{"players", "seed", "rules", "hands", "options"}`, of which the last three may be left out. The seed
/// is a decimal string, since JavaScript rounds large numbers; a whole number is read too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct MatchSetup {
    pub(super) players: Vec<Player>,
    #[cfg_attr(feature = "serde", serde(with = "decimal"))]
    #[cfg_attr(feature = "unstable-schema", schemars(with = "String"))]
    pub(super) seed: u64,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) rules: Rules,
    pub(super) hands: Option<Vec<Vec<Card>>>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) options: MatchOptions,
}

impl MatchSetup {
    /// Seats 2 to 4 players, in order, for the leaflet's game. The seed decides the deal and the bots' moves.
    pub fn new(players: impl IntoIterator<Item = Player>, seed: u64) -> MatchSetup {
        let players = players.into_iter().collect();
        MatchSetup { players, seed, rules: Rules::default(), hands: None, options: MatchOptions::default() }
    }

    /// Plays by these rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> MatchSetup {
        MatchSetup { rules, ..self }
    }

    /// Hosts the match in this way.
    #[must_use]
    pub fn with_options(self, options: MatchOptions) -> MatchSetup {
        MatchSetup { options, ..self }
    }

    /// Starts from given hands, as [`Game::from_hands`].
    #[must_use]
    pub fn with_hands(self, hands: Vec<Vec<Card>>) -> MatchSetup {
        MatchSetup { hands: Some(hands), ..self }
    }

    /// The same match with another seed, to play again.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> MatchSetup {
        MatchSetup { seed, ..self }
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub(super) fn dealt_game(&self) -> Result<Game, SetupError> {
        let players = self.players.len();
        if let Some(hands) = self.hands.as_ref().filter(|hands| hands.len() != players) {
            return Err(SetupError::HandCount { hands: hands.len(), players });
        }
        Game::checked(Setup { players, rules: self.rules.clone(), seed: self.seed, hands: self.hands.clone() })
    }
}

#[cfg(feature = "serde")]
mod decimal {
    use std::fmt;

    use serde::de::{Error, Unexpected, Visitor};
    use serde::{Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Seed)
        } else {
            deserializer.deserialize_str(Seed)
        }
    }

    struct Seed;

    impl Visitor<'_> for Seed {
        type Value = u64;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a seed: a whole number below 2^64, or its digits as a string")
        }

        fn visit_u64<E: Error>(self, seed: u64) -> Result<u64, E> {
            Ok(seed)
        }

        fn visit_i64<E: Error>(self, seed: i64) -> Result<u64, E> {
            seed.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
        }

        fn visit_str<E: Error>(self, digits: &str) -> Result<u64, E> {
            digits.parse().map_err(|_| E::invalid_value(Unexpected::Other("other text"), &self))
        }
    }
}
