//! People, bots and time around a game.
//!
//! A [`Match`] is a state machine with two ways in: an [`Input`], and time passing. Each part has a file:
//! - `permission` says who may send what, for both the errors and the view.
//! - `agenda` says what happens next if nobody acts, and when. Every consequence of an input that may have to wait, such
//!   as a valid claim's win or a vote's end, is on the agenda, perhaps with no wait at all.
//! - `round`, `claim` and `vote` make those things happen, as steps of the game.
//! - `board` is the table as the players have seen it. While cards are being turned, the game is ahead of it.

mod agenda;
mod board;
mod claim;
mod event;
mod host;
mod input;
#[cfg(feature = "serde")]
mod migrate;
mod options;
mod permission;
mod player;
mod round;
#[cfg(feature = "serde")]
mod save;
mod setup;
mod state;
mod view;
mod vote;

pub use board::WordSaid;
pub use event::{MatchEvent, RoundResult};
pub use input::{Input, InputKind};
pub use options::MatchOptions;
pub use player::Player;
#[cfg(feature = "serde")]
pub use save::MatchSave;
pub use setup::MatchSetup;
pub use state::Match;
pub use view::{MatchPhase, MatchSeat, MatchView, OwnView, SeatStatus, VoteView};
