//! What is on the screen: the match's view, and the notes of this round.

use batamo::Card;
use batamo::game::{MatchEvent, MatchView};

use super::note::{Note, Tone};

/// More than any screen shows.
const MOST_NOTES: usize = 100;

pub struct Board {
    pub view: MatchView,
    /// By seat. They stay on show after they are won, until the next round.
    pub piles: Vec<Vec<Option<Card>>>,
    /// What to find, while the race is on.
    pub task: String,
    pub log: Vec<Note>,
}

impl Board {
    pub fn new(view: MatchView) -> Board {
        Board { piles: piles_of(&view), view, task: String::new(), log: Vec::new() }
    }

    pub fn follow(&mut self, view: MatchView, notes: Vec<Note>) {
        if view.result.as_ref().is_none_or(|result| result.winner.is_none()) {
            self.piles = piles_of(&view);
        }
        self.view = view;
        notes.into_iter().for_each(|note| self.write(note));
    }

    fn write(&mut self, note: Note) {
        match note.event {
            Some(MatchEvent::RoundStarted { .. }) => self.log.clear(),
            Some(MatchEvent::CardTurned { .. } | MatchEvent::CardLaidFaceDown { .. }) => {}
            Some(MatchEvent::RaceStarted { .. } | MatchEvent::Resumed { .. }) => self.task = note.text,
            Some(MatchEvent::CardsWon { .. } | MatchEvent::RoundPassed { .. }) => {
                self.log.retain(|note| note.tone != Tone::Advice);
                self.log.push(note);
            }
            _ => self.log.push(note),
        }
        self.log.drain(..self.log.len().saturating_sub(MOST_NOTES));
    }
}

fn piles_of(view: &MatchView) -> Vec<Vec<Option<Card>>> {
    view.seats.iter().map(|seat| seat.pile.clone()).collect()
}
