//! The cards in play and how they move. Nothing here knows about words.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::Event;
use super::setup::{MAX_PLAYERS, Setup};
use crate::{Card, Challenge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LaidCard {
    pub(super) card: Card,
    pub(super) face_up: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seat {
    /// Top card first.
    pub(super) hand: VecDeque<Card>,
    /// What the player has laid on the table, top card last.
    pub(super) pile: Vec<LaidCard>,
    pub(super) set_aside: usize,
    pub(super) is_out: bool,
}

impl Seat {
    pub(super) fn score(&self) -> usize {
        self.hand.len() + self.set_aside
    }

    fn shows_theme(&self) -> bool {
        self.showing().is_some_and(Card::is_theme)
    }

    fn showing(&self) -> Option<Card> {
        self.pile.last().map(|laid| laid.card)
    }
}

/// Every card of a game: the hands, and the piles that have been laid from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piles {
    pub(super) seats: Vec<Seat>,
    /// The cards of all the piles, in the order in which they were laid.
    laid: Vec<Card>,
    /// The seat that was served first lays first. Always starting from seat 0 would cost it 0.4% of two-player games.
    first: usize,
}

impl Piles {
    pub(super) fn dealt(setup: &Setup) -> Piles {
        let mut seats = vec![Seat::default(); setup.players];
        let deal = setup.deal();
        for &(seat, card) in &deal {
            seats[seat].hand.push_back(card);
        }
        Piles { seats, laid: Vec::new(), first: deal.first().map_or(0, |&(seat, _)| seat) }
    }

    /// Everyone turns a card, and battles are fought. `None` if a player has no card for one.
    pub(super) fn turn_cards(&mut self, emit: &mut impl FnMut(Event)) -> Option<Challenge> {
        let everyone = (self.first..self.seats.len()).chain(0..self.first);
        everyone.clone().for_each(|seat| self.lay(seat, true, emit));
        loop {
            let shows_theme = |&seat: &usize| self.seats[seat].shows_theme();
            let fighters: ArrayVec<usize, MAX_PLAYERS> = everyone.clone().filter(shows_theme).collect();
            if fighters.len() < 2 {
                return Challenge::new(self.seats.iter().filter_map(Seat::showing)).ok();
            }
            emit(Event::BattleStarted { seats: (0..self.seats.len()).filter(shows_theme).collect() });
            // Nobody lays unless all can: otherwise the order of the seats would cost some of them cards.
            if fighters.iter().any(|&seat| self.seats[seat].hand.is_empty()) {
                return None;
            }
            for &seat in &fighters {
                if self.seats[seat].hand.len() > 1 {
                    self.lay(seat, false, emit);
                }
            }
            fighters.iter().for_each(|&seat| self.lay(seat, true, emit));
        }
    }

    fn lay(&mut self, seat: usize, face_up: bool, emit: &mut impl FnMut(Event)) {
        let player = &mut self.seats[seat];
        if let Some(card) = player.hand.pop_front() {
            player.pile.push(LaidCard { card, face_up });
            self.laid.push(card);
            emit(if face_up { Event::CardTurned { seat, card } } else { Event::CardLaidFaceDown { seat } });
        }
    }

    /// Gives `winner` every card on the table, in the order in which they were laid.
    ///
    /// The order decides which cards meet again: pile by pile, three or four players would fight more battles.
    pub(super) fn collect(&mut self, winner: usize, set_aside: bool) {
        if set_aside {
            self.seats[winner].set_aside += self.laid.len();
        } else {
            self.seats[winner].hand.extend(&self.laid);
        }
        self.laid.clear();
        self.seats.iter_mut().for_each(|seat| seat.pile.clear());
    }

    pub(super) fn cards_laid(&self) -> usize {
        self.laid.len()
    }

    pub(super) fn has_empty_hand(&self) -> bool {
        self.seats.iter().any(|seat| seat.hand.is_empty())
    }
}
