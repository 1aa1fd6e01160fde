//! What comes out of a game.

use crate::{Card, Challenge, Refusal};

/// Something that happened, in the order to show it. No event reveals a face-down card, so all may go to every player.
///
/// In JSON it is tagged by `type`: `{"type": "card_turned", "seat": 0, "card": "G"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// A card is dealt face down. These open [`Game::history`](super::Game::history).
    #[non_exhaustive]
    CardDealt {
        /// Who gets it.
        seat: usize,
    },
    /// A round begins.
    #[non_exhaustive]
    RoundStarted {
        /// Its number, from 1.
        round: u32,
    },
    /// A player lays a card face up on their pile.
    #[non_exhaustive]
    CardTurned {
        /// The player.
        seat: usize,
        /// The card.
        card: Card,
    },
    /// Two or more themes show.
    #[non_exhaustive]
    BattleStarted {
        /// The players who show one.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::game::read_seats"))]
        seats: Vec<usize>,
    },
    /// A player in a battle lays a card face down on their pile.
    #[non_exhaustive]
    CardLaidFaceDown {
        /// The player.
        seat: usize,
    },
    /// The cards are settled, and words can be claimed.
    #[non_exhaustive]
    RaceStarted {
        /// The round that claims must name.
        round: u32,
        /// What the cards ask for.
        challenge: Challenge,
    },
    /// A claim fails, and the race goes on.
    #[non_exhaustive]
    WordRefused {
        /// Who made it.
        seat: usize,
        /// The position, among the claim's words, of the one that came closest.
        candidate: usize,
        /// What is wrong with that one.
        mistake: Mistake,
    },
    /// A player has used their one try, and is out for the round.
    #[non_exhaustive]
    PlayerOut {
        /// The player.
        seat: usize,
    },
    /// A claim wins the round.
    #[non_exhaustive]
    WordAccepted {
        /// Who made it.
        seat: usize,
        /// The dictionary's spelling.
        word: String,
        /// Whether it was misspelled, and the forgiving rule let it count.
        corrected: bool,
    },
    /// The host gives the round to a player.
    #[non_exhaustive]
    RoundAwarded {
        /// The player.
        seat: usize,
        /// The word that the table accepted, if the host named it. In JSON it is left out otherwise.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        word: Option<String>,
    },
    /// The winner of the round takes every card on the table.
    #[non_exhaustive]
    CardsWon {
        /// The winner.
        seat: usize,
        /// How many cards.
        cards: usize,
    },
    /// Nobody wins the round.
    #[non_exhaustive]
    RoundPassed {
        /// How many cards stay on the table.
        cards: usize,
    },
    /// The game ends.
    #[non_exhaustive]
    GameOver {
        /// How.
        outcome: Outcome,
    },
}

/// How a game ended, and who won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    ending: Ending,
    winners: Vec<usize>,
    scores: Vec<usize>,
}

/// The winners are worked out again, so that they always agree with the scores.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Outcome {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Outcome, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Outcome")]
        struct Fields {
            ending: Ending,
            winners: Vec<usize>,
            #[serde(deserialize_with = "super::read_seats")]
            scores: Vec<usize>,
        }

        let Fields { ending, winners, scores } = Fields::deserialize(deserializer)?;
        Some(Outcome::new(ending, scores))
            .filter(|outcome| !winners.is_empty() && outcome.winners == winners)
            .ok_or_else(|| serde::de::Error::custom("the winners are not the seats with the highest score"))
    }
}

impl Outcome {
    pub(super) fn new(ending: Ending, scores: Vec<usize>) -> Outcome {
        let best = scores.iter().max();
        let winners = (0..scores.len()).filter(|&seat| scores.get(seat) == best).collect();
        Outcome { ending, winners, scores }
    }

    /// What ended the game.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The seats with the most cards: several if the win is shared.
    pub fn winners(&self) -> &[usize] {
        &self.winners
    }

    /// Each seat's cards, in hand and set aside.
    pub fn scores(&self) -> &[usize] {
        &self.scores
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Ending {
    /// A hand was empty after a round was won.
    EmptyHand,
    /// A player had no card to lay in a battle. The cards on the table count for nobody.
    NoCardForBattle,
    /// A player had no card to turn after a pass. The cards on the table count for nobody.
    NoCardAfterPass,
    /// The last round that the rules allow was played.
    RoundCap,
}

/// Why a claimed word does not win.
///
/// In JSON it is a [`Refusal`], or `{"reason": "repeated", "word": "gatti", "earlier": "gatto"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "reason", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mistake {
    /// Repeats are banned, and the word or an inflection of it has already won a round.
    #[non_exhaustive]
    Repeated {
        /// The dictionary's spelling of the word that was claimed.
        word: String,
        /// The word that won.
        earlier: String,
    },
    /// The lexicon refuses it.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Refused(Refusal),
}

impl Mistake {
    /// The stable code: `repeated`, or that of the [`Refusal`].
    pub fn code(&self) -> &'static str {
        match self {
            Mistake::Repeated { .. } => "repeated",
            Mistake::Refused(refusal) => refusal.code(),
        }
    }

    /// Among transcriptions, one that is a real word is likelier to be what the player said.
    pub(super) fn distance_from_winning(&self) -> u8 {
        match self {
            Mistake::Repeated { .. } => 0,
            Mistake::Refused(Refusal::MissingLetters { .. } | Refusal::WrongInitial { .. }) => 1,
            Mistake::Refused(Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. }) => 2,
            Mistake::Refused(Refusal::Malformed { .. }) => 4,
            Mistake::Refused(_) => 3,
        }
    }
}
