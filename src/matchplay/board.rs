//! The cards and words as the players have seen them. The board knows only what events have told it, so it cannot leak a card.

use std::collections::VecDeque;

use crate::Card;
use crate::game::{Event, Game};

/// Enough for a list beside the table, and few enough to go in every view.
const MOST_WORDS: usize = 50;

/// A word that has won a round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WordSaid {
    /// The round.
    pub round: u32,
    /// Who said it.
    pub seat: usize,
    /// The word.
    pub word: String,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) seats: Vec<Cards>,
    /// The seats that are in a battle.
    pub(super) battle: Vec<usize>,
    /// Whether no card has been laid since a battle was called.
    pub(super) is_battle_new: bool,
    pub(super) words: VecDeque<WordSaid>,
    round: u32,
    sets_won_cards_aside: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cards {
    pub(super) in_hand: usize,
    pub(super) set_aside: usize,
    pub(super) pile: Vec<Option<Card>>,
}

impl Board {
    /// The board after `shown`, which is the start of the game's history.
    pub(super) fn after(shown: &[Event], game: &Game) -> Board {
        let mut board = Board {
            seats: vec![Cards::default(); game.players()],
            battle: Vec::new(),
            is_battle_new: false,
            words: VecDeque::new(),
            round: 0,
            sets_won_cards_aside: game.rules().sets_won_cards_aside(),
        };
        shown.iter().for_each(|event| board.follow(event));
        board
    }

    pub(super) fn follow(&mut self, event: &Event) {
        self.is_battle_new = matches!(event, Event::BattleStarted { .. });
        match *event {
            Event::CardDealt { seat } => self.seats[seat].in_hand += 1,
            Event::RoundStarted { round } => self.round = round,
            Event::CardTurned { seat, card } => self.lay(seat, Some(card)),
            Event::CardLaidFaceDown { seat } => self.lay(seat, None),
            Event::BattleStarted { ref seats } => self.battle.clone_from(seats),
            Event::RaceStarted { .. } | Event::GameOver { .. } => self.battle.clear(),
            Event::WordAccepted { seat, ref word, .. } | Event::RoundAwarded { seat, word: Some(ref word) } => {
                if self.words.len() == MOST_WORDS {
                    self.words.pop_front();
                }
                self.words.push_back(WordSaid { round: self.round, seat, word: word.clone() });
            }
            Event::CardsWon { seat, cards } => {
                self.seats.iter_mut().for_each(|seat| seat.pile.clear());
                let winner = &mut self.seats[seat];
                *(if self.sets_won_cards_aside { &mut winner.set_aside } else { &mut winner.in_hand }) += cards;
            }
            Event::RoundAwarded { word: None, .. }
            | Event::WordRefused { .. }
            | Event::PlayerOut { .. }
            | Event::RoundPassed { .. } => {}
        }
    }

    fn lay(&mut self, seat: usize, card: Option<Card>) {
        self.seats[seat].in_hand -= 1;
        self.seats[seat].pile.push(card);
    }

    pub(super) fn on_table(&self) -> usize {
        self.seats.iter().map(|seat| seat.pile.len()).sum()
    }
}
