//! Why an action may be refused.

use std::fmt;

use super::SetupError;
use crate::{Language, NamedTheme};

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
    /// The claim has more than [`Action::MAX_WORDS`](super::Action::MAX_WORDS).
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
            &ActionError::UnknownTheme { theme } => return SetupError::UnknownTheme { theme }.message(language),
            ActionError::BotSeat => ("A quel posto gioca un robot.".into(), "A bot plays in that seat.".into()),
            ActionError::PlayerAway => (
                "Hai lasciato la partita: prima devi rientrare.".into(),
                "You have left the match: rejoin it first.".into(),
            ),
            ActionError::Paused => ("La partita è in pausa.".into(), "The match is paused.".into()),
            ActionError::TooSoon => ("Aspetta un momento.".into(), "Wait a moment.".into()),
            ActionError::AlreadyAnswered => (
                "Hai già risposto: aspetta gli altri.".into(),
                "You have already answered: wait for the others.".into(),
            ),
            ActionError::VoteInProgress => {
                ("Si sta votando: aspetta il risultato.".into(), "A vote is on: wait for its result.".into())
            }
            ActionError::NoVote => ("Non hai niente da votare.".into(), "You have nothing to vote on.".into()),
            ActionError::NotDisputable => {
                ("Non c'è una parola da far valere.".into(), "There is no word to count.".into())
            }
            ActionError::NoHints => ("In questa partita non ci sono indizi.".into(), "This match has no hints.".into()),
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
