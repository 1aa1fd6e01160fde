//! What goes into a game, and why it may be refused.

use super::SetupError;
use crate::NamedTheme;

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

/// Why a game's action or a match's input was refused. Nothing has changed.
///
/// A wrong word is not among these: it is a move, and gives [`Event::WordRefused`](super::Event::WordRefused).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    GameOver,
    /// Cards cannot be turned until the round is won, passed or awarded.
    RoundInProgress,
    /// The action came too late: its round is over.
    #[non_exhaustive]
    RoundOver {
        /// The round that it named.
        round: u32,
    },
    /// The action names a round that has not been played.
    #[non_exhaustive]
    RoundNotStarted {
        /// The round that it named.
        round: u32,
    },
    /// Nobody sits there.
    #[non_exhaustive]
    UnknownSeat {
        /// The seat that it named.
        seat: usize,
    },
    /// The player has used their one try in this round.
    #[non_exhaustive]
    PlayerOut {
        /// The player.
        seat: usize,
    },
    /// The claim has no text, or the awarded text cannot be a word. It does not cost a try.
    NoWord,
    /// The claim has more than [`Action::MAX_WORDS`].
    #[non_exhaustive]
    TooManyWords {
        /// The most that are allowed.
        limit: usize,
    },
    /// A card names a theme that the lexicon lacks.
    #[non_exhaustive]
    UnknownTheme {
        /// The theme.
        theme: NamedTheme,
    },
    /// A bot plays that seat of a match.
    BotSeat,
    /// The person has left the match, and must rejoin it first.
    PlayerAway,
    /// The match is paused.
    Paused,
    /// A round's result is still on show, or the match has only just been resumed.
    TooSoon,
    /// The person has passed, is ready, has voted, or has a valid word that waits for the fairness window.
    AlreadyAnswered,
    /// The race waits for a vote.
    VoteInProgress,
    /// No vote is on in which this person has a say.
    NoVote,
    /// The person has no word to dispute.
    NotDisputable,
    /// The match is played without hints.
    NoHints,
    /// The seat cannot be given to a newcomer, because a person who is present has it.
    SeatTaken,
    /// A newcomer's name is refused. The code and the message are those of the cause.
    #[non_exhaustive]
    UnfitName {
        /// What is wrong with it.
        cause: SetupError,
    },
}

impl ActionError {
    /// The stable code: the variant's name in snake case, such as `round_over`.
    pub fn code(&self) -> &'static str {
        match self {
            ActionError::GameOver => "game_over",
            ActionError::RoundInProgress => "round_in_progress",
            ActionError::RoundOver { .. } => "round_over",
            ActionError::RoundNotStarted { .. } => "round_not_started",
            ActionError::UnknownSeat { .. } => "unknown_seat",
            ActionError::PlayerOut { .. } => "player_out",
            ActionError::NoWord => "no_word",
            ActionError::TooManyWords { .. } => "too_many_words",
            ActionError::UnknownTheme { .. } => "unknown_theme",
            ActionError::BotSeat => "bot_seat",
            ActionError::PlayerAway => "player_away",
            ActionError::Paused => "paused",
            ActionError::TooSoon => "too_soon",
            ActionError::AlreadyAnswered => "already_answered",
            ActionError::VoteInProgress => "vote_in_progress",
            ActionError::NoVote => "no_vote",
            ActionError::NotDisputable => "not_disputable",
            ActionError::NoHints => "no_hints",
            ActionError::SeatTaken => "seat_taken",
            ActionError::UnfitName { cause } => cause.code(),
        }
    }
}
