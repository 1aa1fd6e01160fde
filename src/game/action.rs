//! What goes into a game.

/// Something that a player or the host does. Seats count from 0, rounds from 1.
///
/// In JSON it is tagged by `type`: `{"type": "claim", "round": 1, "seat": 0, "words": ["gatto"]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Action {
    /// See [`Action::turn_cards`].
    #[non_exhaustive]
    TurnCards {},
    /// See [`Action::claim`] and [`Action::claim_any`].
    #[non_exhaustive]
    Claim {
        /// The round that it answers.
        round: u32,
        /// Who says the word.
        seat: usize,
        /// The word, or its candidate transcriptions with the likeliest first.
        words: Vec<String>,
    },
    /// See [`Action::pass`].
    #[non_exhaustive]
    Pass {
        /// The round to give up.
        round: u32,
    },
    /// See [`Action::award`] and [`Action::award_word`].
    #[non_exhaustive]
    Award {
        /// The round to decide.
        round: u32,
        /// Who takes the cards.
        seat: usize,
        /// The word that the table accepts. In JSON it may be left out.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        word: Option<String>,
    },
}

impl Action {
    /// The most transcriptions that one claim can carry.
    pub const MAX_WORDS: usize = 32;

    /// Starts a round: everyone turns a card, and battles are fought until a word can be said.
    pub fn turn_cards() -> Action {
        Action::TurnCards {}
    }

    /// A player says a word. It names its round, so that a late claim cannot win the next one.
    pub fn claim(round: u32, seat: usize, word: impl Into<String>) -> Action {
        Action::claim_any(round, seat, [word])
    }

    /// A player says a word that was heard in several ways. The first valid one wins, and together they are one try.
    pub fn claim_any(round: u32, seat: usize, words: impl IntoIterator<Item: Into<String>>) -> Action {
        Action::Claim { round, seat, words: words.into_iter().map(Into::into).collect() }
    }

    /// The host ends a round in which nobody finds a word. The cards stay for the next winner.
    pub fn pass(round: u32) -> Action {
        Action::Pass { round }
    }

    /// The host gives the round to a player by the table's decision, even to one who is out.
    pub fn award(round: u32, seat: usize) -> Action {
        Action::Award { round, seat, word: None }
    }

    /// As [`award`](Action::award), for a word that was refused. The word is recorded, and counts as used.
    pub fn award_word(round: u32, seat: usize, word: impl Into<String>) -> Action {
        Action::Award { round, seat, word: Some(word.into()) }
    }
}
