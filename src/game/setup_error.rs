//! Why a game may not start.

use std::fmt;

use super::Rules;
use crate::{Language, NamedTheme};

/// Why a game or a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The game is for 2 to 4 players.
    #[non_exhaustive]
    PlayerCount {
        /// How many were asked for.
        players: usize,
    },
    /// The deck does not have a card for each player.
    #[non_exhaustive]
    TooFewCards {
        /// The cards in the deck.
        cards: usize,
        /// The players.
        players: usize,
    },
    /// The deck or the hands have more than [`Rules::MAX_CARDS`].
    #[non_exhaustive]
    TooManyCards {
        /// The most that are allowed.
        limit: usize,
    },
    /// The deck has only themes, so no word could ever be said.
    NoLetters,
    /// One of the given hands has no card.
    #[non_exhaustive]
    EmptyHand {
        /// Whose it is.
        seat: usize,
    },
    /// The cap on rounds is 0, or above [`Rules::MAX_ROUNDS`].
    #[non_exhaustive]
    RoundCap {
        /// The cap that was asked for.
        max_rounds: u32,
    },
    /// A card names a theme that the lexicon lacks.
    #[non_exhaustive]
    UnknownTheme {
        /// The theme.
        theme: NamedTheme,
    },
    /// A player's name has no letter or digit, is too long, or has a control character.
    #[non_exhaustive]
    BadName {
        /// The most characters that are allowed.
        limit: usize,
    },
    /// A player's name is vulgar.
    RudeName,
    /// Two players have the same name.
    #[non_exhaustive]
    DuplicateName {
        /// The second one's seat.
        seat: usize,
    },
    /// A match was given hands, but not one for each player.
    #[non_exhaustive]
    HandCount {
        /// How many hands.
        hands: usize,
        /// How many players.
        players: usize,
    },
    /// One of a match's options is out of its range.
    #[non_exhaustive]
    BadOption {
        /// Its key in JSON.
        option: &'static str,
        /// The least that it can be.
        least: u32,
        /// The most that it can be.
        most: u32,
    },
}

impl SetupError {
    /// The stable code: the variant's name in snake case, such as `player_count`.
    pub fn code(&self) -> &'static str {
        match self {
            SetupError::PlayerCount { .. } => "player_count",
            SetupError::TooFewCards { .. } => "too_few_cards",
            SetupError::TooManyCards { .. } => "too_many_cards",
            SetupError::NoLetters => "no_letters",
            SetupError::EmptyHand { .. } => "empty_hand",
            SetupError::RoundCap { .. } => "round_cap",
            SetupError::UnknownTheme { .. } => "unknown_theme",
            SetupError::BadName { .. } => "bad_name",
            SetupError::RudeName => "rude_name",
            SetupError::DuplicateName { .. } => "duplicate_name",
            SetupError::HandCount { .. } => "hand_count",
            SetupError::BadOption { .. } => "bad_option",
        }
    }

    /// The reason, as a sentence for the player.
    pub fn message(&self, language: Language) -> String {
        sentence(&self.cause(language))
    }

    pub(super) fn cause(&self, language: Language) -> String {
        let (italian, english): (String, String) = match self {
            SetupError::PlayerCount { players } => (
                format!("si gioca da 2 a 4 giocatori, non in {players}"),
                format!("the game is for 2 to 4 players, not {players}"),
            ),
            SetupError::TooFewCards { cards, players } => (
                format!(
                    "le carte sono troppo poche: ne serve una per ognuno dei {players} giocatori, e il mazzo ne ha {cards}"
                ),
                format!("too few cards: {players} players need one each, and the deck has {cards}"),
            ),
            SetupError::TooManyCards { limit } => (
                format!("le carte sono troppe: una partita può averne {limit}"),
                format!("too many cards: a game can have {limit}"),
            ),
            SetupError::NoLetters => (
                "nel mazzo non c'è nessuna lettera, quindi non si potrebbe mai dire una parola".into(),
                "the deck has no letter card, so no word could ever be said".into(),
            ),
            SetupError::EmptyHand { seat } => {
                (format!("la mano del posto {seat} non ha carte"), format!("the hand of seat {seat} has no card"))
            }
            SetupError::RoundCap { max_rounds } => (
                format!("il limite dei turni va da 1 a {}, e non può essere {max_rounds}", Rules::MAX_ROUNDS),
                format!("the cap on rounds must be 1 to {}, not {max_rounds}", Rules::MAX_ROUNDS),
            ),
            SetupError::UnknownTheme { theme } => (
                format!("nel mazzo c'è il tema «{}», ma mancano le sue parole", theme.name()),
                format!("the deck has the theme “{}”, but its words have not been given", theme.name()),
            ),
            SetupError::BadName { limit } => (
                format!("un nome deve avere da 1 a {limit} caratteri visibili, con almeno una lettera o una cifra"),
                format!("a name must have 1 to {limit} visible characters, with at least one letter or digit"),
            ),
            SetupError::RudeName => (
                "questo nome sembra una parolaccia: scegline un altro".into(),
                "that name looks rude: choose another".into(),
            ),
            SetupError::DuplicateName { .. } => {
                ("due giocatori hanno lo stesso nome".into(), "two players have the same name".into())
            }
            SetupError::HandCount { hands, players } => (
                format!("serve una mano per ognuno dei {players} giocatori, non {hands} in tutto"),
                format!("each of the {players} players needs a hand, and the hands given are {hands}"),
            ),
            SetupError::BadOption { option, least, most } => (
                format!("l'opzione {option} va da {least} a {most}"),
                format!("the option {option} must be {least} to {most}"),
            ),
        };
        language.pick(italian, english)
    }
}

/// A cause, with a capital and a full stop.
pub(super) fn sentence(cause: &str) -> String {
    let mut characters = cause.trim_end_matches('.').chars();
    let capital = characters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(characters).chain(['.']).collect()
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause(Language::English))
    }
}

impl std::error::Error for SetupError {}
