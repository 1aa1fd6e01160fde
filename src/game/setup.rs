//! How a game starts: checked players and cards, and the deal.

use std::ops::RangeInclusive;

use super::random::Random;
use super::{Rules, SetupError};
use crate::{Card, NamedTheme};

pub(super) const MAX_PLAYERS: usize = 4;
const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;

/// All that is fixed before the first card is turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) players: usize,
    pub(super) rules: Rules,
    pub(super) seed: u64,
    /// Given hands, one for each player, in place of the shuffled deck.
    pub(super) hands: Option<Vec<Vec<Card>>>,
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

    /// The named theme of each card in play that has one.
    pub(super) fn named_themes(&self) -> impl Iterator<Item = NamedTheme> {
        let deck = if self.hands.is_some() { &[] } else { self.rules.deck() };
        deck.iter().chain(self.hands.iter().flatten().flatten()).filter_map(|card| match card {
            Card::Named(theme) => Some(*theme),
            _ => None,
        })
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
