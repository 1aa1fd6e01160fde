//! The cards on the command line.

use batamo::{Challenge, ChallengeError, Lexicon};
use clap::Args;

use crate::errors::Error;
use crate::messages;

#[derive(Args)]
pub struct Cards {
    /// The face-up cards: letters, and a theme (animali, città, nomi, colori; `batamo themes` lists them all)
    #[arg(value_name = "CARD")]
    cards: Vec<String>,
    /// Ask for every one of the letters, not for those that a round needs
    #[arg(long)]
    all: bool,
    /// The word must begin with one of the letters, and needs no other
    #[arg(long, conflicts_with = "all")]
    starts_with: bool,
}

impl Cards {
    pub fn challenge(&self, lexicon: &Lexicon) -> Result<Challenge, Error> {
        let cards = lexicon.cards(&self.cards.join(" "))?;
        match if self.all { Challenge::all_of(cards) } else { Challenge::new(cards) } {
            Err(error @ ChallengeError::TooManyCards { .. }) if !self.all && !self.starts_with => {
                Err(Error::Message(messages::try_all(Error::from(error))))
            }
            challenge => Ok(challenge?.with_starts_with(self.starts_with)),
        }
    }
}
