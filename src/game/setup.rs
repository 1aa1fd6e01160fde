//! How a game starts: checked players and cards, and the deal.

use std::ops::RangeInclusive;

use super::Rules;
use super::random::Random;
use crate::{Card, Lexicon, NamedTheme};

pub(super) const MAX_PLAYERS: usize = 4;
const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;

/// Reads a list of seats, or one with an item for each seat. A sentence names them all, so it may be no longer.
#[cfg(feature = "serde")]
pub(crate) fn read_seats<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<usize>, D::Error> {
    let seats: Vec<usize> = serde::Deserialize::deserialize(deserializer)?;
    if seats.len() > MAX_PLAYERS {
        return Err(serde::de::Error::invalid_length(seats.len(), &"at most 4 seats"));
    }
    Ok(seats)
}

/// All that is fixed before the first card is turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) players: usize,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// Given hands, one for each player, in place of the shuffled deck.
    pub(crate) hands: Option<Vec<Vec<Card>>>,
}

impl Setup {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        let (players, deck) = (self.players, self.rules.deck());
        if !PLAYERS.contains(&players) {
            return Err(SetupError::PlayerCount { players });
        }
        if let Some(max_rounds) = self.rules.max_rounds().filter(|cap| !(1..=Rules::MAX_ROUNDS).contains(cap)) {
            return Err(SetupError::RoundCap { max_rounds });
        }
        if deck.len().max(self.hands.iter().flatten().map(Vec::len).sum()) > Rules::MAX_CARDS {
            return Err(SetupError::TooManyCards { limit: Rules::MAX_CARDS });
        }
        match &self.hands {
            Some(hands) => {
                hands.iter().position(Vec::is_empty).map_or(Ok(()), |seat| Err(SetupError::EmptyHand { seat }))
            }
            None if deck.len() < players => Err(SetupError::TooFewCards { cards: deck.len(), players }),
            None if !deck.iter().any(|card| matches!(card, Card::Letter(_))) => Err(SetupError::NoLetters),
            None => Ok(()),
        }
    }

    /// The first theme of the cards in play that the lexicon lacks.
    pub(crate) fn missing_theme(&self, lexicon: &Lexicon) -> Option<NamedTheme> {
        let deck = if self.hands.is_some() { &[] } else { self.rules.deck() };
        deck.iter().chain(self.hands.iter().flatten().flatten()).find_map(|card| match *card {
            Card::Named(theme) if !lexicon.has_theme(theme) => Some(theme),
            _ => None,
        })
    }

    pub(super) fn check_themes(&self, lexicon: &Lexicon) -> Result<(), SetupError> {
        self.missing_theme(lexicon).map_or(Ok(()), |theme| Err(SetupError::UnknownTheme { theme }))
    }

    /// Each card with the seat that gets it, in the order of the deal. A seat's first card is the top of its hand.
    pub(super) fn deal(&self) -> Vec<(usize, Card)> {
        if let Some(hands) = &self.hands {
            let longest = hands.iter().map(Vec::len).max().unwrap_or(0);
            let lap =
                |depth: usize| hands.iter().enumerate().filter_map(move |(seat, hand)| Some((seat, *hand.get(depth)?)));
            return (0..longest).flat_map(lap).collect();
        }
        let mut random = Random::new(self.seed);
        let mut deck = self.rules.deck().to_vec();
        random.shuffle(&mut deck);
        // The seats that are served first may get one card more, so the first one is drawn too.
        let first = random.below(self.players);
        (0..self.players).cycle().skip(first).zip(deck).collect()
    }
}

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
    /// Two players have the same name, or names that look the same.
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
}
