//! The cards on the command line.

use batamo::{Card, Challenge, ChallengeError};
use clap::Args;

#[derive(Args)]
pub struct Cards {
    /// The face-up cards: letters, and a theme (animali, città, nomi, colori)
    #[arg(value_name = "CARD")]
    cards: Vec<String>,
    /// Ask for every one of the letters, not for those that a round needs
    #[arg(long)]
    all: bool,
}

impl Cards {
    pub fn challenge(&self) -> Result<Challenge, crate::Error> {
        let cards = Card::parse_all(&self.cards.join(" "))?;
        match if self.all { Challenge::all_of(cards) } else { Challenge::new(cards) } {
            Err(error @ ChallengeError::TooManyCards { .. }) if !self.all => {
                Err(format!("{error}; --all asks for a word with any number of letters").into())
            }
            challenge => Ok(challenge?),
        }
    }
}
