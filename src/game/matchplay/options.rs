//! How a match is hosted.

use crate::game::{Bot, SetupError};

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
        }
    }
}

impl MatchOptions {
    /// How fast the bots are, in percent, from 25 to 400: at 200 they take half their time. The default is 100.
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

    pub(super) fn check(&self) -> Result<(), SetupError> {
        check_range("bot_speed", Some(self.bot_speed), 25, 400)?;
        check_range("card_ms", Some(self.card_ms), 0, 10_000)?;
        check_range("result_ms", Some(self.result_ms), 0, 60_000)?;
        check_range("turn_after_ms", self.turn_after_ms, 0, HOUR_MS)?;
        check_range("time_limit_ms", self.time_limit_ms, 1_000, HOUR_MS)?;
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
