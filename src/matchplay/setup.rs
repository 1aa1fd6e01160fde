//! How a match starts, and the options with which it is hosted.

use super::Player;
use crate::game::{Bot, Game, Rules, Setup, SetupError};
use crate::{Card, Vocabulary};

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

const HOUR_MS: u32 = 3_600_000;

/// A match's pace and manners. The game's own rules are [`Rules`](crate::game::Rules). Times are in milliseconds.
///
/// In JSON each key is named after its `with_` method. A missing key keeps its default; an unknown one is an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct MatchOptions {
    pub(super) bot_speed: u32,
    pub(super) patient: bool,
    pub(super) stand_in: Bot,
    pub(super) card_ms: u32,
    pub(super) result_ms: u32,
    pub(super) turn_after_ms: Option<u32>,
    pub(super) time_limit_ms: Option<u32>,
    pub(super) window_ms: u32,
    pub(super) max_hints: u32,
    pub(super) self_awards: bool,
    pub(super) last_call_ms: Option<u32>,
    pub(super) quick_vocabulary: Option<Vocabulary>,
}

impl Default for MatchOptions {
    fn default() -> MatchOptions {
        MatchOptions {
            bot_speed: 100,
            patient: false,
            stand_in: Bot::Child,
            card_ms: 400,
            result_ms: 1_500,
            turn_after_ms: None,
            time_limit_ms: None,
            window_ms: 0,
            max_hints: 3,
            self_awards: false,
            last_call_ms: None,
            quick_vocabulary: None,
        }
    }
}

impl MatchOptions {
    /// How fast the bots are, in percent, from 25 to 400: at 200 they take half their time. The default is 100.
    ///
    /// It does not hurry a stand-in, which must leave a person the time to come back.
    #[must_use]
    pub fn with_bot_speed(self, bot_speed: u32) -> MatchOptions {
        MatchOptions { bot_speed, ..self }
    }

    /// Whether the bots wait until every person has passed or is out, or the time is up.
    #[must_use]
    pub fn with_patient(self, patient: bool) -> MatchOptions {
        MatchOptions { patient, ..self }
    }

    /// The level of the bot that minds the seat of a person who has left. The default is [`Bot::Child`].
    #[must_use]
    pub fn with_stand_in(self, stand_in: Bot) -> MatchOptions {
        MatchOptions { stand_in, ..self }
    }

    /// The pause before each card is shown, up to 10,000: a battle's is four times as long. The default is 400.
    #[must_use]
    pub fn with_card_ms(self, card_ms: u32) -> MatchOptions {
        MatchOptions { card_ms, ..self }
    }

    /// How long a round's result holds before anyone can go on, up to 60,000. The default is 1,500.
    #[must_use]
    pub fn with_result_ms(self, result_ms: u32) -> MatchOptions {
        MatchOptions { result_ms, ..self }
    }

    /// Turns the cards after so long, up to an hour, even if somebody is not ready. By default the match waits.
    #[must_use]
    pub fn with_turn_after_ms(self, turn_after_ms: Option<u32>) -> MatchOptions {
        MatchOptions { turn_after_ms, ..self }
    }

    /// Ends a race after so long, from a second to an hour. By default there is no limit.
    #[must_use]
    pub fn with_time_limit_ms(self, time_limit_ms: Option<u32>) -> MatchOptions {
        MatchOptions { time_limit_ms, ..self }
    }

    /// How long a valid claim waits for an earlier one that is still on its way, up to 2,000. The default is 0.
    ///
    /// It is also the most that a false time can gain. Over a network, 300 suits.
    #[must_use]
    pub fn with_window_ms(self, window_ms: u32) -> MatchOptions {
        MatchOptions { window_ms, ..self }
    }

    /// How many hints each person can have in a round, up to the default of 3. The third is the word itself.
    #[must_use]
    pub fn with_max_hints(self, max_hints: u32) -> MatchOptions {
        MatchOptions { max_hints, ..self }
    }

    /// Whether a person with nobody to vote on a disputed word wins with it. By default it cannot be disputed.
    #[must_use]
    pub fn with_self_awards(self, self_awards: bool) -> MatchOptions {
        MatchOptions { self_awards, ..self }
    }

    /// How long the last undecided person has, once somebody else has given up or is out: from a second to an hour.
    ///
    /// They then pass. By default they have as long as they like.
    #[must_use]
    pub fn with_last_call_ms(self, last_call_ms: Option<u32>) -> MatchOptions {
        MatchOptions { last_call_ms, ..self }
    }

    /// Holds the [quick word](super::RoundResult::fastest) that ends each round to a vocabulary. By default it is any.
    #[must_use]
    pub fn with_quick_vocabulary(self, quick_vocabulary: Option<Vocabulary>) -> MatchOptions {
        MatchOptions { quick_vocabulary, ..self }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        check_range("bot_speed", Some(self.bot_speed), 25, 400)?;
        check_range("card_ms", Some(self.card_ms), 0, 10_000)?;
        check_range("result_ms", Some(self.result_ms), 0, 60_000)?;
        check_range("turn_after_ms", self.turn_after_ms, 0, HOUR_MS)?;
        check_range("time_limit_ms", self.time_limit_ms, 1_000, HOUR_MS)?;
        check_range("last_call_ms", self.last_call_ms, 1_000, HOUR_MS)?;
        check_range("window_ms", Some(self.window_ms), 0, 2_000)?;
        check_range("max_hints", Some(self.max_hints), 0, 3)
    }
}

fn check_range(option: &'static str, value: Option<u32>, least: u32, most: u32) -> Result<(), SetupError> {
    match value {
        Some(value) if !(least..=most).contains(&value) => Err(SetupError::BadOption { option, least, most }),
        _ => Ok(()),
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
