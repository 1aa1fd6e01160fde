//! What the players can see.

use super::{Game, Outcome};
use crate::{Card, Challenge};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// For the cards to be turned.
    BetweenRounds,
    /// For a claim, a pass or an award.
    Race,
    /// For nothing: it has ended.
    Over,
}

/// A game without its face-down cards and its seed. Nobody sees their own hand, so one view serves every player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct View {
    phase: Phase,
    round: u32,
    challenge: Option<Challenge>,
    seats: Vec<SeatView>,
    outcome: Option<Outcome>,
}

impl View {
    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// As [`Game::round`].
    pub fn round(&self) -> u32 {
        self.round
    }

    /// As [`Game::challenge`].
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The players, by seat.
    pub fn seats(&self) -> &[SeatView] {
        &self.seats
    }

    /// As [`Game::outcome`].
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}

/// One player's part of a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct SeatView {
    in_hand: usize,
    set_aside: usize,
    score: usize,
    pile: Vec<Option<Card>>,
    is_out: bool,
}

impl SeatView {
    /// How many cards the player has left to turn.
    pub fn in_hand(&self) -> usize {
        self.in_hand
    }

    /// How many won cards the player has set aside, in a short game.
    pub fn set_aside(&self) -> usize {
        self.set_aside
    }

    /// The cards that would count if the game ended now: those in hand and those set aside.
    pub fn score(&self) -> usize {
        self.score
    }

    /// The player's cards on the table, with `None` for a face-down one. The last is on top, and is the one that counts.
    pub fn pile(&self) -> &[Option<Card>] {
        &self.pile
    }

    /// Whether the player has used their one try in this round.
    pub fn is_out(&self) -> bool {
        self.is_out
    }
}

impl Game {
    /// What the players can see: safe to send to any of them.
    pub fn view(&self) -> View {
        let seats = self.piles.seats.iter().map(|seat| SeatView {
            in_hand: seat.hand.len(),
            set_aside: seat.set_aside,
            score: seat.score(),
            pile: seat.pile.iter().map(|laid| laid.face_up.then_some(laid.card)).collect(),
            is_out: seat.is_out,
        });
        let phase = match (self.outcome(), self.challenge()) {
            (Some(_), _) => Phase::Over,
            (None, Some(_)) => Phase::Race,
            (None, None) => Phase::BetweenRounds,
        };
        View {
            phase,
            round: self.round(),
            challenge: self.challenge().copied(),
            seats: seats.collect(),
            outcome: self.outcome().cloned(),
        }
    }
}
