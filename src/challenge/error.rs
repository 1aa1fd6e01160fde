//! Why some cards make no challenge.

use crate::{Card, ParseCardError, Theme};

/// Why some cards make no challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChallengeError {
    /// Text that names no card.
    UnknownCard(ParseCardError),
    /// Two themes show, so there is a battle and no word to say.
    #[non_exhaustive]
    Battle {
        /// The first theme.
        first: Theme,
        /// The second theme.
        second: Theme,
    },
    /// More cards than a challenge can have.
    #[non_exhaustive]
    TooManyCards {
        /// The most that are allowed.
        limit: usize,
    },
    /// A battle in which a theme is not one of the box's four.
    #[non_exhaustive]
    NamedBattle {
        /// The first theme's card.
        first: Card,
        /// The second theme's card.
        second: Card,
    },
}

impl ChallengeError {
    #[cold]
    pub(super) fn battle(first: Card, second: Card) -> ChallengeError {
        match (first, second) {
            (Card::Theme(first), Card::Theme(second)) => ChallengeError::Battle { first, second },
            _ => ChallengeError::NamedBattle { first, second },
        }
    }

    /// The stable code: `unknown_card`, `battle` or `too_many_cards`.
    pub fn code(&self) -> &'static str {
        match self {
            ChallengeError::UnknownCard(_) => "unknown_card",
            ChallengeError::Battle { .. } | ChallengeError::NamedBattle { .. } => "battle",
            ChallengeError::TooManyCards { .. } => "too_many_cards",
        }
    }
}

impl From<ParseCardError> for ChallengeError {
    fn from(error: ParseCardError) -> ChallengeError {
        ChallengeError::UnknownCard(error)
    }
}
