//! What goes into a game, and why it may be refused.

use std::fmt;

use crate::Language;

/// Something that a player or the host does. Seats count from 0, rounds from 1.
///
/// In JSON it is tagged by `type`: `{"type": "claim", "round": 1, "seat": 0, "words": ["gatto"]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// See [`Action::award`].
    #[non_exhaustive]
    Award {
        /// The round to decide.
        round: u32,
        /// Who takes the cards.
        seat: usize,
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
        Action::Award { round, seat }
    }
}

/// Why an action was refused. The game is unchanged.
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
    /// The claim has no text. It does not cost a try.
    NoWord,
    /// The claim has more than [`Action::MAX_WORDS`].
    #[non_exhaustive]
    TooManyWords {
        /// The most that are allowed.
        limit: usize,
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
        }
    }

    /// The reason, for the player.
    pub fn message(&self, language: Language) -> String {
        let (italian, english): (String, String) = match self {
            ActionError::GameOver => ("La partita è finita.".into(), "The game is over.".into()),
            ActionError::RoundInProgress => {
                ("Il turno non è ancora finito.".into(), "The round is still being played.".into())
            }
            ActionError::RoundOver { round } => {
                (format!("Troppo tardi: il turno {round} è finito."), format!("Too late: round {round} is over."))
            }
            ActionError::RoundNotStarted { round } => {
                (format!("Il turno {round} non è cominciato."), format!("Round {round} has not started."))
            }
            ActionError::UnknownSeat { seat } => {
                (format!("Al posto {seat} non gioca nessuno."), format!("Nobody plays in seat {seat}."))
            }
            ActionError::PlayerOut { .. } => (
                "Hai già usato il tuo tentativo: aspetta il prossimo turno.".into(),
                "You have had your try: wait for the next round.".into(),
            ),
            ActionError::NoWord => ("Manca la parola.".into(), "There is no word in the claim.".into()),
            ActionError::TooManyWords { limit } => (
                format!("Troppe parole insieme: il limite è {limit}."),
                format!("Too many words in one claim: the limit is {limit}."),
            ),
        };
        language.pick(italian, english)
    }
}

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for ActionError {}
