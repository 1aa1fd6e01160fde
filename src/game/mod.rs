//! The whole game, for 2 to 4 players.
//!
//! To host people and bots, start from [`Match`], which also keeps the time: turning the cards, the race, hints, votes
//! and pauses. Within it is a [`Game`], which has only the rules: [`Action`]s go in and [`Event`]s come out.
//!
//! A game has no clock and does no I/O. The host, which is your program, decides when the cards are turned, in which
//! order claims arrive and when to give up on a round. Many games can share one [`Lexicon`](crate::Lexicon).
//!
//! ```
//! # #[cfg(feature = "bundled")] {
//! use batamo::game::{Action, Event, Game, Rules};
//! use batamo::{Card, Lexicon};
//!
//! let lexicon = Lexicon::italian();
//! let hands = vec![Card::parse_all("animali A")?, Card::parse_all("G")?];
//! let mut game = Game::from_hands(hands, Rules::default(), 0)?;
//! game.apply(lexicon, &Action::turn_cards())?;
//!
//! let events = game.apply(lexicon, &Action::claim(game.round(), 1, "cane"))?;
//! assert!(matches!(&events[..], [Event::WordRefused { mistake, .. }] if mistake.code() == "missing_letters"));
//!
//! game.apply(lexicon, &Action::claim(game.round(), 0, "il gatto"))?;
//! assert_eq!(game.outcome().unwrap().scores(), [3, 0]);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | shuffle and deal | [`Game::new`] with [`Rules`] and a seed |
//! | draw the table | [`Game::view`], and [`Game::history`] for the deal or a replay |
//! | tell what happens | [`Event::message`] |
//! | try a word without playing it | [`Game::judge`] |
//! | play against the computer | [`Game::bot_move`], [`Game::first_bot_move`] |
//! | help a player | [`Game::hints`], [`Game::suggest`], [`Game::solve`], [`Game::has_answer`] |
//! | let the table overrule the lexicon | [`Game::is_disputable`], [`Action::award_word`] |
//! | save and resume | `Game::save` and `Save`, with the `serde` feature |
//! | study a deck or a house rule | [`Simulation`] |

mod action;
mod bot;
mod event;
mod hint;
pub(crate) mod look_alike;
mod piles;
pub(crate) mod random;
mod referee;
pub(crate) mod rudeness;
mod rules;
#[cfg(feature = "serde")]
pub(crate) mod save;
mod setup;
mod simulation;
mod state;
mod view;

pub use action::{Action, ActionError};
pub use bot::{Bot, BotMove, ParseBotError};
pub use event::{Ending, Event, Mistake, Outcome};
pub use hint::Hint;
pub(crate) use referee::{check_words, spelling_and_lemmas};
pub use rules::Rules;
#[cfg(feature = "serde")]
pub use save::{LoadError, Save};
pub(crate) use setup::Setup;
pub use setup::SetupError;
#[cfg(feature = "serde")]
pub(crate) use setup::read_seats;
pub use simulation::{Simulation, Statistics};
pub use state::Game;
pub use view::{Phase, SeatView, View};

#[cfg(feature = "serde")]
pub use crate::matchplay::MatchSave;
pub use crate::matchplay::{
    ClaimRecord, HintRecord, Input, InputKind, Match, MatchEvent, MatchOptions, MatchPhase, MatchRecord, MatchSeat,
    MatchSetup, MatchView, OwnView, Player, RoundRecord, RoundResult, RoundWon, SeatStatus, SeatSummary, Slip,
    VoteRecord, VoteView, WordSaid,
};
