//! The flags that `play` and `simulate` share: the house rules, the seed and the bots.

use std::hash::{BuildHasher, RandomState};

use batamo::game::{Bot, Game, Rules};
use batamo::{Lexicon, NamedTheme, ParseCardError};
use clap::Args;

use crate::errors::Error;
use crate::messages;
use crate::output::warn;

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
    /// A word must begin with a letter that shows, and needs no other
    #[arg(long)]
    starts_with: bool,
    /// Play with these cards, such as "A A E R T animali colori"
    #[arg(long, value_name = "CARDS")]
    deck: Option<String>,
    /// Add these cards to the deck, such as "frutta frutta mestieri"
    #[arg(long, value_name = "CARDS")]
    extra_cards: Option<String>,
}

impl HouseRules {
    /// `default` gives the length of the game where no flag does.
    pub fn rules(&self, default: Rules, lexicon: &Lexicon) -> Result<Rules, ParseCardError> {
        let is_short = self.short || (default.sets_won_cards_aside() && !self.leaflet);
        let rules = default
            .with_won_cards_aside(is_short)
            .with_max_rounds(self.max_rounds)
            .with_one_try(self.one_try)
            .with_repeats_banned(self.no_repeats)
            .with_proper_nouns(!self.no_proper_nouns)
            .with_vulgar_words(self.allow_vulgar)
            .with_forgiving(self.forgiving)
            .with_starts_with(self.starts_with);
        let mut deck = match &self.deck {
            Some(cards) => lexicon.cards(cards)?,
            None => rules.deck().to_vec(),
        };
        match &self.extra_cards {
            Some(cards) => deck.extend(lexicon.cards(cards)?),
            None if self.deck.is_none() => warn_of_idle_themes(lexicon),
            None => {}
        }
        Ok(rules.with_deck(deck))
    }
}

/// Whoever makes a theme and starts a game expects to see its card.
fn warn_of_idle_themes(lexicon: &Lexicon) {
    if let Some(theme) = lexicon.named_themes().find(|&theme| NamedTheme::bundled().all(|bundled| bundled != theme)) {
        warn(&messages::themes_not_in_deck(theme));
    }
}

/// A bot for each seat that no person takes: one level fills them all, and a list names each.
pub fn seat_bots(levels: &[Bot], players: Option<usize>, people: usize) -> Result<Vec<Bot>, Error> {
    let players = players.unwrap_or((levels.len() + people).max(2));
    // The library says how many can play.
    Game::new(players, Rules::default(), 0)?;
    match (levels, players - people) {
        (&[level], seats) => Ok(vec![level; seats]),
        (_, seats) if seats == levels.len() => Ok(levels.to_vec()),
        (_, seats) => Err(Error::Message(messages::bots_do_not_fit(levels.len(), players, seats))),
    }
}

/// The standard library draws a hasher's keys from the system.
pub fn random_seed() -> u64 {
    // Short enough to copy by hand.
    RandomState::new().hash_one(()) % 1_000_000_000
}
