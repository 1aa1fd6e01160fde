//! What is on the screen. It follows the game a note at a time, so that a battle can be watched.

use batamo::Card;
use batamo::game::{Event, Game, SeatView};

use super::note::{Note, Tone};

/// More than any screen shows.
const MOST_NOTES: usize = 100;

#[derive(Default)]
pub struct Board {
    pub round: u32,
    pub seats: Vec<Seat>,
    /// What to find, while the race is on.
    pub task: Option<String>,
    pub log: Vec<Note>,
    /// The piles stay on show after they are won, until the next round.
    are_piles_won: bool,
}

pub struct Seat {
    pub in_hand: usize,
    pub set_aside: usize,
    pub pile: Vec<Option<Card>>,
    /// From the start of a round until the card is turned.
    pub is_turning: bool,
}

impl Seat {
    fn of(seat: &SeatView) -> Seat {
        Seat { in_hand: seat.in_hand(), set_aside: seat.set_aside(), pile: seat.pile().to_vec(), is_turning: false }
    }

    fn lay(&mut self, card: Option<Card>) {
        self.in_hand = self.in_hand.saturating_sub(1);
        self.pile.push(card);
        self.is_turning = false;
    }
}

impl Board {
    pub fn of(game: &Game) -> Board {
        Board { round: game.round(), seats: game.view().seats().iter().map(Seat::of).collect(), ..Board::default() }
    }

    /// `game` has already played the note's event.
    pub fn follow(&mut self, note: Note, game: &Game) {
        match note.event {
            Some(Event::RoundStarted { round, .. }) => {
                let are_piles_won = std::mem::take(&mut self.are_piles_won);
                for seat in &mut self.seats {
                    seat.pile.retain(|_| !are_piles_won);
                    seat.is_turning = true;
                }
                self.round = round;
                self.log.clear();
            }
            Some(Event::CardTurned { seat, card, .. }) => self.seats[seat].lay(Some(card)),
            Some(Event::CardLaidFaceDown { seat, .. }) => self.seats[seat].lay(None),
            Some(Event::RaceStarted { .. }) => self.task = Some(note.text),
            Some(Event::CardsWon { .. }) => {
                for (seat, now) in self.seats.iter_mut().zip(game.view().seats()) {
                    (seat.in_hand, seat.set_aside) = (now.in_hand(), now.set_aside());
                }
                self.are_piles_won = true;
                self.write(note);
            }
            _ => self.write(note),
        }
    }

    fn write(&mut self, note: Note) {
        if matches!(note.event, Some(Event::CardsWon { .. } | Event::RoundPassed { .. })) {
            self.log.retain(|note| note.tone != Tone::Advice);
        }
        self.log.drain(..self.log.len().saturating_sub(MOST_NOTES));
        self.log.push(note);
    }
}
