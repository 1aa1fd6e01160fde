//! Why a game or a match does not start, refuses an action, or does not open.

use std::fmt;

#[cfg(feature = "serde")]
use crate::game::LoadError;
use crate::game::{ActionError, Bot, ParseBotError, Rules, SetupError};
use crate::{CodedError, Language};

/// As `coded_errors!`, for errors that have a `cause`: a phrase that they display, so that it fits in a longer message.
macro_rules! error_with_a_cause {
    ($error:ty) => {
        impl $error {
            /// The reason, as a sentence for the player. A technical detail stays in English.
            pub fn message(&self, language: Language) -> String {
                sentence(&self.cause(language))
            }
        }

        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.cause(Language::English))
            }
        }

        impl std::error::Error for $error {}

        impl CodedError for $error {
            fn code(&self) -> &'static str {
                <$error>::code(self)
            }

            fn message(&self, language: Language) -> String {
                <$error>::message(self, language)
            }
        }
    };
}

coded_errors!(ActionError, ParseBotError);
error_with_a_cause!(SetupError);
#[cfg(feature = "serde")]
error_with_a_cause!(LoadError);

/// A cause, with a capital and a full stop.
fn sentence(cause: &str) -> String {
    let mut characters = cause.trim_end_matches('.').chars();
    let capital = characters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(characters).chain(['.']).collect()
}

impl ParseBotError {
    /// The reason, with the levels to choose from. It is in English in every language.
    pub fn message(&self, _language: Language) -> String {
        format!("{:?} is not a bot's level: choose {}", self.text, Language::English.any_of(Bot::all()))
    }
}

impl ActionError {
    /// The reason, for the player.
    pub fn message(&self, language: Language) -> String {
        match *self {
            ActionError::GameOver => say!(language, it = "La partita è finita.", en = "The game is over."),
            ActionError::RoundInProgress => {
                say!(language, it = "Il turno non è ancora finito.", en = "The round is still being played.")
            }
            ActionError::RoundOver { round } => {
                say!(language, it = "Troppo tardi: il turno {round} è finito.", en = "Too late: round {round} is over.")
            }
            ActionError::RoundNotStarted { round } => {
                say!(language, it = "Il turno {round} non è cominciato.", en = "Round {round} has not started.")
            }
            ActionError::UnknownSeat { seat } => {
                say!(language, it = "Al posto {seat} non gioca nessuno.", en = "Nobody plays in seat {seat}.")
            }
            ActionError::PlayerOut { .. } => say!(
                language,
                it = "Hai già usato il tuo tentativo: aspetta il prossimo turno.",
                en = "You have had your try: wait for the next round."
            ),
            ActionError::NoWord => say!(language, it = "Manca la parola.", en = "There is no word in the claim."),
            ActionError::TooManyWords { limit } => say!(
                language,
                it = "Troppe parole insieme: il limite è {limit}.",
                en = "Too many words in one claim: the limit is {limit}."
            ),
            ActionError::UnknownTheme { theme } => SetupError::UnknownTheme { theme }.message(language),
            ActionError::BotSeat => {
                say!(language, it = "A quel posto gioca un robot.", en = "A bot plays in that seat.")
            }
            ActionError::PlayerAway => say!(
                language,
                it = "Hai lasciato la partita: prima devi rientrare.",
                en = "You have left the match: rejoin it first."
            ),
            ActionError::Paused => say!(language, it = "La partita è in pausa.", en = "The match is paused."),
            ActionError::TooSoon => say!(language, it = "Aspetta un momento.", en = "Wait a moment."),
            ActionError::AlreadyAnswered => say!(
                language,
                it = "Hai già risposto: aspetta gli altri.",
                en = "You have already answered: wait for the others."
            ),
            ActionError::VoteInProgress => {
                say!(language, it = "Si sta votando: aspetta il risultato.", en = "A vote is on: wait for its result.")
            }
            ActionError::NoVote => {
                say!(language, it = "Non hai niente da votare.", en = "You have nothing to vote on.")
            }
            ActionError::NotDisputable => {
                say!(language, it = "Non c'è una parola da far valere.", en = "There is no word to count.")
            }
            ActionError::SeatTaken => {
                say!(language, it = "Quel posto è già occupato.", en = "Somebody is playing in that seat.")
            }
            ActionError::UnfitName { ref cause } => cause.message(language),
            ActionError::NoHints => {
                say!(language, it = "In questa partita non ci sono indizi.", en = "This match has no hints.")
            }
        }
    }
}

impl SetupError {
    fn cause(&self, language: Language) -> String {
        match *self {
            SetupError::PlayerCount { players } => say!(
                language,
                it = "si gioca in 2, in 3 o in 4, non in {players}",
                en = "the game is for 2 to 4 players, not {players}"
            ),
            SetupError::TooFewCards { cards, players } => say!(
                language,
                it = "le carte sono troppo poche: ne serve una per ognuno dei {players} giocatori, e il mazzo ne ha {cards}",
                en = "too few cards: {players} players need one each, and the deck has {cards}"
            ),
            SetupError::TooManyCards { limit } => say!(
                language,
                it = "le carte sono troppe: una partita può averne {limit}",
                en = "too many cards: a game can have {limit}"
            ),
            SetupError::NoLetters => say!(
                language,
                it = "nel mazzo non c'è nessuna lettera, quindi non si potrebbe mai dire una parola",
                en = "the deck has no letter card, so no word could ever be said"
            ),
            SetupError::EmptyHand { seat } => {
                say!(language, it = "la mano del posto {seat} non ha carte", en = "the hand of seat {seat} has no card")
            }
            SetupError::RoundCap { max_rounds } => {
                let most = Rules::MAX_ROUNDS;
                say!(
                    language,
                    it = "il limite dei turni va da 1 a {most}, e non può essere {max_rounds}",
                    en = "the cap on rounds must be 1 to {most}, not {max_rounds}"
                )
            }
            SetupError::UnknownTheme { theme } => {
                let theme = theme.name();
                say!(
                    language,
                    it = "nel mazzo c'è il tema «{theme}», ma mancano le sue parole",
                    en = "the deck has the theme “{theme}”, but its words have not been given"
                )
            }
            SetupError::BadName { limit } => say!(
                language,
                it = "un nome deve avere da 1 a {limit} caratteri visibili, con almeno una lettera o una cifra",
                en = "a name must have 1 to {limit} visible characters, with at least one letter or digit"
            ),
            SetupError::RudeName => say!(
                language,
                it = "questo nome sembra una parolaccia: scegline un altro",
                en = "that name looks rude: choose another"
            ),
            SetupError::DuplicateName { .. } => {
                say!(language, it = "due giocatori hanno lo stesso nome", en = "two players have the same name")
            }
            SetupError::HandCount { hands, players } => say!(
                language,
                it = "serve una mano per ognuno dei {players} giocatori, non {hands} in tutto",
                en = "each of the {players} players needs a hand, and the hands given are {hands}"
            ),
            SetupError::BadOption { option, least, most } => say!(
                language,
                it = "l'opzione {option} va da {least} a {most}",
                en = "the option {option} must be {least} to {most}"
            ),
        }
    }
}

#[cfg(feature = "serde")]
impl LoadError {
    fn cause(&self, language: Language) -> String {
        match self {
            LoadError::TooLarge { limit } => say!(
                language,
                it = "è troppo grande per essere una partita salvata: il limite è {limit} byte",
                en = "too large for a saved game: the limit is {limit} bytes"
            ),
            LoadError::Malformed { cause } => say!(
                language,
                it = "non è una partita salvata, o non è intera ({cause})",
                en = "not a whole saved game: {cause}"
            ),
            LoadError::NewerVersion { version, supported } => say!(
                language,
                it = "la partita è stata salvata da un batamo più recente, nel formato {version}; questo legge fino al formato {supported}",
                en = "a newer batamo saved this game, in format version {version}; this one reads up to version {supported}"
            ),
            LoadError::Checksum => say!(
                language,
                it = "la partita salvata è stata modificata o danneggiata",
                en = "the saved game was edited or damaged: its checksum does not match"
            ),
            LoadError::ImpossibleGame { cause } => say!(
                language,
                it = "la partita salvata non può essere andata così ({cause})",
                en = "the saved game could not have been played: {cause}"
            ),
            LoadError::UnknownTheme { theme } => {
                let theme = theme.name();
                say!(
                    language,
                    it = "la partita salvata usa il tema «{theme}»: per riprenderla servono le sue parole",
                    en = "the saved game uses the theme “{theme}”: give its words to go on"
                )
            }
        }
    }
}
