//! The flags that `play` and `simulate` share: the house rules, the seed and the bots.

use std::hash::{BuildHasher, RandomState};

use batamo::game::{Bot, Rules};
use batamo::{Card, ParseCardError};
use clap::Args;

use crate::Error;

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct HouseRules {
    /// The short game: won cards are set aside [the default of play]
    #[arg(long, conflicts_with = "leaflet")]
    short: bool,
    /// The leaflet's game: won cards go under the winner's hand [the default of simulate]
    #[arg(long)]
    leaflet: bool,
    /// End the game after this many rounds
    #[arg(long, value_name = "N")]
    max_rounds: Option<u32>,
    /// A wrong word puts a player out for the round
    #[arg(long)]
    one_try: bool,
    /// A word that has won a round, and its inflections, cannot win again
    #[arg(long)]
    no_repeats: bool,
    /// Refuse cities and names when no theme shows
    #[arg(long)]
    no_proper_nouns: bool,
    /// Accept vulgar words; bots and hints never use them
    #[arg(long)]
    allow_vulgar: bool,
    /// A misspelling with one clear correction counts
    #[arg(long)]
    forgiving: bool,
    /// Play with these cards, such as "A A E R T animali colori"
    #[arg(long, value_name = "CARDS")]
    deck: Option<String>,
}

impl HouseRules {
    /// `default` gives the length of the game where no flag does.
    pub fn rules(&self, default: Rules) -> Result<Rules, ParseCardError> {
        let is_short = self.short || (default.sets_won_cards_aside() && !self.leaflet);
        let rules = default
            .with_won_cards_aside(is_short)
            .with_max_rounds(self.max_rounds)
            .with_one_try(self.one_try)
            .with_repeats_banned(self.no_repeats)
            .with_proper_nouns(!self.no_proper_nouns)
            .with_vulgar_words(self.allow_vulgar)
            .with_forgiving(self.forgiving);
        Ok(match &self.deck {
            Some(cards) => rules.with_deck(Card::parse_all(cards)?),
            None => rules,
        })
    }
}

/// A bot for each seat that no person takes: one level fills them all, and a list names each.
pub fn seat_bots(levels: &[Bot], players: Option<usize>, people: usize) -> Result<Vec<Bot>, Error> {
    let players = players.unwrap_or((levels.len() + people).max(2));
    if !(2..=4).contains(&players) {
        return Err(format!("the game is for 2 to 4 players, not {players}").into());
    }
    match (levels, players - people) {
        (&[level], seats) => Ok(vec![level; seats]),
        (_, seats) if seats == levels.len() => Ok(levels.to_vec()),
        (_, seats) => {
            let given = levels.len();
            Err(format!("--bots names {given} levels, but --players {players} has room for {seats}").into())
        }
    }
}

/// The standard library draws a hasher's keys from the system.
pub fn random_seed() -> u64 {
    // Short enough to copy by hand.
    RandomState::new().hash_one(()) % 1_000_000_000
}
