//! What comes out of a match.

use crate::game::{Hint, Mistake, Outcome};
use crate::{Card, Challenge};

/// Something that has just happened: show it at once. Send it to the people whom it [is for](MatchEvent::is_for).
///
/// In JSON it is tagged by `type`. One that a game has too keeps the [`Event`](crate::game::Event)'s keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MatchEvent {
    /// A person is ready for the next round.
    #[non_exhaustive]
    PlayerReady {
        /// The person.
        seat: usize,
    },
    /// A round begins.
    #[non_exhaustive]
    RoundStarted {
        /// Its number, from 1.
        round: u32,
    },
    /// A player lays a card face up.
    #[non_exhaustive]
    CardTurned {
        /// The player.
        seat: usize,
        /// The card.
        card: Card,
        /// The cards in the player's hand, after this.
        in_hand: usize,
        /// The cards in all the piles, after this.
        on_table: usize,
    },
    /// A player in a battle lays a card face down.
    #[non_exhaustive]
    CardLaidFaceDown {
        /// The player.
        seat: usize,
        /// The cards in the player's hand, after this.
        in_hand: usize,
        /// The cards in all the piles, after this.
        on_table: usize,
    },
    /// Two or more themes show.
    #[non_exhaustive]
    BattleStarted {
        /// The players who show one.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::game::read_seats"))]
        seats: Vec<usize>,
    },
    /// The cards are settled, and the race's clock starts.
    #[non_exhaustive]
    RaceStarted {
        /// The round that inputs must name.
        round: u32,
        /// What the cards ask for.
        challenge: Challenge,
        /// Whether the solver has a word for them.
        has_answer: bool,
    },
    /// A bot will speak within three seconds.
    #[non_exhaustive]
    BotAlmostReady {
        /// The player.
        seat: usize,
    },
    /// A person's claim fails.
    #[non_exhaustive]
    WordRefused {
        /// The seats that may see this.
        to: Vec<usize>,
        /// The person.
        seat: usize,
        /// The position, among the claim's words, of the one that came closest: 0 if it was spoken.
        candidate: usize,
        /// What is wrong with it.
        mistake: Mistake,
        /// Its first 80 characters, or `None` if it is vulgar. Of a spoken claim, the answer that was heard.
        text: Option<String>,
        /// Up to three near words that would win.
        suggestions: Vec<String>,
        /// Whether the person can dispute it.
        disputable: bool,
        /// The well-known word that a written claim clearly misspells, if any.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        meant: Option<String>,
    },
    /// All that the other people learn of a claim that fails.
    #[non_exhaustive]
    WordMissed {
        /// The seats that may see this.
        to: Vec<usize>,
        /// The person.
        seat: usize,
    },
    /// What a person said was chatter, or several guesses.
    #[non_exhaustive]
    NoClaimHeard {
        /// The seats that may see this.
        to: Vec<usize>,
        /// The person.
        seat: usize,
    },
    /// A person gets a hint.
    #[non_exhaustive]
    HintGiven {
        /// The seats that may see this.
        to: Vec<usize>,
        /// The person.
        seat: usize,
        /// The hint, or `None` if the table has no answer.
        hint: Option<Hint>,
    },
    /// A person has used their one try.
    #[non_exhaustive]
    PlayerOut {
        /// The person.
        seat: usize,
    },
    /// A person or a bot gives up the round.
    #[non_exhaustive]
    PlayerPassed {
        /// The player.
        seat: usize,
    },
    /// A word is disputed, and the race's clock stops.
    #[non_exhaustive]
    VoteStarted {
        /// The person.
        seat: usize,
        /// The word.
        word: String,
        /// The people who have a say.
        voters: Vec<usize>,
        /// Its right spelling, if it is a clear slip. That is the word that would win.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        meant: Option<String>,
    },
    /// A person has voted. Which way is not told.
    #[non_exhaustive]
    VoteCast {
        /// The person.
        seat: usize,
    },
    /// A vote ends. Unless the word is accepted, the race goes on.
    #[non_exhaustive]
    VoteEnded {
        /// Whose word it is.
        seat: usize,
        /// The word.
        word: String,
        /// Whether it counts.
        accepted: bool,
        /// Whether nobody voted. The first time in a round, the word can then be disputed again.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
        unanswered: bool,
    },
    /// The race has reached its time limit.
    #[non_exhaustive]
    TimeUp {},
    /// A claim wins the round.
    #[non_exhaustive]
    WordAccepted {
        /// The player.
        seat: usize,
        /// The dictionary's spelling.
        word: String,
        /// Whether it was misspelled, and the forgiving rule let it count.
        corrected: bool,
        /// Whether it was spoken, and only sounds like its transcript.
        by_sound: bool,
        /// The well-known word that was probably meant, if this is a rare one that looks like a slip of it.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        meant: Option<String>,
    },
    /// A word wins the round by a vote, or by the host's award.
    #[non_exhaustive]
    RoundAwarded {
        /// The person.
        seat: usize,
        /// The word.
        word: String,
    },
    /// The winner takes every card on the table.
    #[non_exhaustive]
    CardsWon {
        /// The player.
        seat: usize,
        /// How many.
        cards: usize,
        /// The cards in the player's hand, after this.
        in_hand: usize,
        /// The cards that the player has set aside, after this.
        set_aside: usize,
    },
    /// Nobody wins the round.
    #[non_exhaustive]
    RoundPassed {
        /// How many cards stay on the table.
        cards: usize,
    },
    /// Sums up a round that was won or passed.
    #[non_exhaustive]
    RoundEnded {
        /// How it went.
        result: RoundResult,
    },
    /// The game ends.
    #[non_exhaustive]
    GameOver {
        /// How.
        outcome: Outcome,
        /// The players who ended it by having no card.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::game::read_seats"))]
        ran_out: Vec<usize>,
        /// The cards left on the table, which count for nobody.
        on_table: usize,
    },
    /// The clock stops.
    #[non_exhaustive]
    Paused {
        /// The person, or `None` for the host.
        seat: Option<usize>,
    },
    /// The clock goes on.
    #[non_exhaustive]
    Resumed {
        /// The person, or `None` for the host.
        seat: Option<usize>,
        /// What the cards ask for, if a race is on.
        challenge: Option<Challenge>,
    },
    /// A person leaves.
    #[non_exhaustive]
    PlayerLeft {
        /// The person.
        seat: usize,
    },
    /// A person is back.
    #[non_exhaustive]
    PlayerRejoined {
        /// The person.
        seat: usize,
    },
    /// All that the other people learn of a hint.
    #[non_exhaustive]
    HintTaken {
        /// The seats that may see this.
        to: Vec<usize>,
        /// Who took it.
        seat: usize,
    },
    /// One person is left in the race, and will pass when their time is up.
    #[non_exhaustive]
    LastCall {
        /// The person.
        seat: usize,
        /// How long they have.
        time_ms: u32,
    },
    /// The host awards the round, and names no word.
    #[non_exhaustive]
    RoundGiven {
        /// Who wins it.
        seat: usize,
    },
    /// The host gives a seat to a newcomer.
    #[non_exhaustive]
    SeatGiven {
        /// The seat.
        seat: usize,
        /// The newcomer's name. It is a user's text: escape it for a page.
        name: String,
    },
}

impl MatchEvent {
    /// Whether the person in `seat` may see this. Hints and refused words are private; in JSON they have `to`.
    pub fn is_for(&self, seat: usize) -> bool {
        match self {
            MatchEvent::WordRefused { to, .. }
            | MatchEvent::WordMissed { to, .. }
            | MatchEvent::NoClaimHeard { to, .. }
            | MatchEvent::HintTaken { to, .. }
            | MatchEvent::HintGiven { to, .. } => to.contains(&seat),
            _ => true,
        }
    }
}

/// How a round went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundResult {
    /// The round's number.
    pub round: u32,
    /// What its cards asked for.
    pub challenge: Challenge,
    /// Who won it, unless it was passed.
    pub winner: Option<usize>,
    /// The word that won.
    pub word: Option<String>,
    /// The cards that were won, or that stay on the table.
    pub cards: usize,
    /// The fastest word that names or describes something, if the table had one in the options' vocabulary.
    pub fastest: Option<String>,
}
