//! What happened in a match, for the players to look back on.
//!
//! The game's history already has each round's cards, winner and word. A [`Notebook`] adds what only the match knows:
//! the times, the refused words, the hints and the votes. A [`MatchRecord`] is the two together.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Player;
use crate::game::rudeness::is_rude;
use crate::game::{Event, Game};
use crate::{Challenge, Lexicon};

/// Every round of a match so far, and how each seat has done. Times are in milliseconds on the race's clock.
///
/// It has the words that were refused and those that wait for the fairness window, so it is for the end of a match.
/// It has no vulgar text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MatchRecord {
    /// The rounds whose race has started, oldest first.
    pub rounds: Vec<RoundRecord>,
    /// The players, by seat.
    pub seats: Vec<SeatSummary>,
}

/// One round of a [`MatchRecord`].
///
/// Rounds before the last 500, and those of a save that had no record, have only their cards, winner and word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundRecord {
    /// The round's number.
    pub round: u32,
    /// What its cards asked for.
    pub challenge: Challenge,
    /// The claims, in the order in which they came. Of each seat's refused ones, the first 10 are kept.
    pub claims: Vec<ClaimRecord>,
    /// How many refused claims were not kept.
    pub claims_left_out: u32,
    /// The hints that were taken.
    pub hints: Vec<HintRecord>,
    /// The votes that came to an end.
    pub votes: Vec<VoteRecord>,
    /// Who won, unless the round was passed or is still on.
    pub winner: Option<usize>,
    /// The word that won, unless it is vulgar or the host named none.
    pub word: Option<String>,
    /// When the winning word was said, or else when the round was awarded or passed.
    pub ended_ms: Option<u64>,
}

/// A claim and its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClaimRecord {
    /// Who made it.
    pub seat: usize,
    /// When.
    pub at_ms: u64,
    /// The first 40 characters of what was written or heard, unless it is rude. It is a user's text: escape it.
    pub text: Option<String>,
    /// The dictionary's spelling, if the claim is valid and not vulgar.
    pub word: Option<String>,
    /// The code of its [`Mistake`](crate::game::Mistake), if it was refused.
    pub reason: Option<String>,
    /// The well-known word that a written claim clearly misspells.
    pub meant: Option<String>,
    /// Whether a bot said it, be it the seat's own or a stand-in.
    pub by_bot: bool,
}

/// A hint that a person took. Asking for the last one again is not recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HintRecord {
    /// Who took it.
    pub seat: usize,
    /// When.
    pub at_ms: u64,
}

/// A vote on a disputed word, which won if `yes` is above `no`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct VoteRecord {
    /// Whose word it was.
    pub seat: usize,
    /// When it was disputed.
    pub at_ms: u64,
    /// The word, or the right spelling of a clear slip.
    pub word: String,
    /// The votes for it.
    pub yes: usize,
    /// The votes against it.
    pub no: usize,
}

/// How the player who now has a seat has done. What a stand-in or an earlier player did there is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeatSummary {
    /// The name. It is a user's text: escape it for a page.
    pub name: String,
    /// 1, or the first round of a newcomer who was given the seat.
    pub first_round: u32,
    /// The number of `wins`.
    pub rounds_won: usize,
    /// The rounds that the player won, oldest first.
    pub wins: Vec<RoundWon>,
    /// The median time of those wins.
    pub median_ms: Option<u64>,
    /// The word that won soonest.
    pub fastest: Option<RoundWon>,
    /// The winning word with the most letters. Of several it is the first.
    pub longest: Option<RoundWon>,
    /// The words that the player misspelled, each slip once.
    pub slips: Vec<Slip>,
    /// How many hints the player took.
    pub hints: usize,
}

/// A round that a player won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundWon {
    /// The round's number.
    pub round: u32,
    /// As [`RoundRecord::word`].
    pub word: Option<String>,
    /// As [`RoundRecord::ended_ms`].
    pub at_ms: Option<u64>,
}

/// A misspelled word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Slip {
    /// The first round in which it was written.
    pub round: u32,
    /// What was written. It is a user's text: escape it.
    pub text: String,
    /// The right spelling.
    pub meant: String,
}

/// With these limits, the fullest record fits in a save beside the longest game.
pub(super) const MOST_ROUNDS_NOTED: usize = 500;
const MOST_REFUSALS_OF_A_SEAT: usize = 10;
const MOST_CHARS_NOTED: usize = 40;

/// A round's number, and a time on its race's clock.
pub(super) type Moment = (u32, u64);

/// What a match knows of its rounds beyond the game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notebook {
    /// Oldest first. They are shared, because a match is copied for each input.
    pub(super) rounds: VecDeque<Arc<RoundNotes>>,
    /// By seat: when its player sat down.
    pub(super) seated_at: Vec<Moment>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct RoundNotes {
    pub(super) round: u32,
    pub(super) claims: Vec<ClaimRecord>,
    pub(super) claims_left_out: u32,
    pub(super) hints: Vec<HintRecord>,
    pub(super) votes: Vec<VoteRecord>,
    pub(super) ended_ms: Option<u64>,
}

impl RoundNotes {
    pub(super) fn add_claim(&mut self, mut claim: ClaimRecord) {
        let refusals = self.claims.iter().filter(|earlier| earlier.seat == claim.seat && earlier.reason.is_some());
        if claim.reason.is_some() && refusals.count() >= MOST_REFUSALS_OF_A_SEAT {
            self.claims_left_out = self.claims_left_out.saturating_add(1);
            return;
        }
        let printable = |character: char| if character.is_control() { char::REPLACEMENT_CHARACTER } else { character };
        claim.text = claim.text.map(|text| text.chars().take(MOST_CHARS_NOTED).map(printable).collect());
        self.claims.push(claim);
    }
}

/// A seat has at most one in a round.
pub(super) fn valid_claim(claims: &[ClaimRecord], seat: usize) -> Option<&ClaimRecord> {
    claims.iter().find(|claim| claim.seat == seat && claim.reason.is_none())
}

impl Notebook {
    pub(super) fn new(players: usize) -> Notebook {
        Notebook { rounds: VecDeque::new(), seated_at: vec![(1, 0); players] }
    }

    /// The notes of the round that is on.
    pub(super) fn of_round(&mut self, round: u32) -> &mut RoundNotes {
        if self.rounds.back().is_none_or(|last| last.round != round) {
            if self.rounds.len() == MOST_ROUNDS_NOTED {
                self.rounds.pop_front();
            }
            self.rounds.push_back(Arc::new(RoundNotes { round, ..RoundNotes::default() }));
        }
        let last = self.rounds.len() - 1;
        Arc::make_mut(&mut self.rounds[last])
    }

    /// The record of the game as far as it has been shown: all but its last `unshown` events.
    pub(super) fn record(&self, lexicon: &Lexicon, game: &Game, unshown: usize, players: &[Player]) -> MatchRecord {
        let mut history = game.history();
        history.truncate(history.len() - unshown);
        let mut rounds: Vec<RoundRecord> = Vec::new();
        for event in history {
            let (seat, word) = match event {
                Event::RaceStarted { round, challenge } => {
                    rounds.push(self.round_record(round, challenge));
                    continue;
                }
                Event::WordAccepted { seat, word, .. } => (seat, Some(word)),
                Event::RoundAwarded { seat, word } => (seat, word),
                _ => continue,
            };
            if let Some(round) = rounds.last_mut() {
                (round.winner, round.word) = (Some(seat), word.filter(|word| is_fit_to_keep(lexicon, game, word)));
            }
        }
        let seats = players.iter().enumerate().map(|(seat, player)| self.summary(&rounds, seat, player)).collect();
        MatchRecord { rounds, seats }
    }

    fn round_record(&self, round: u32, challenge: Challenge) -> RoundRecord {
        let found = self.rounds.binary_search_by_key(&round, |notes| notes.round);
        let RoundNotes { claims, claims_left_out, hints, votes, ended_ms, .. } =
            found.map(|position| RoundNotes::clone(&self.rounds[position])).unwrap_or_default();
        RoundRecord { round, challenge, claims, claims_left_out, hints, votes, winner: None, word: None, ended_ms }
    }

    fn summary(&self, rounds: &[RoundRecord], seat: usize, player: &Player) -> SeatSummary {
        let seated_at = self.seated_at[seat];
        let (mut wins, mut slips, mut hints) = (Vec::new(), Vec::<Slip>::new(), 0);
        for record in rounds.iter().filter(|record| record.round >= seated_at.0) {
            let round = record.round;
            let is_own = |by: usize, at_ms: u64| by == seat && (round, at_ms) >= seated_at;
            let had_stand_in =
                player.level().is_none() && valid_claim(&record.claims, seat).is_some_and(|claim| claim.by_bot);
            if record.winner == Some(seat) && !had_stand_in {
                wins.push(RoundWon { round, word: record.word.clone(), at_ms: record.ended_ms });
            }
            for claim in record.claims.iter().filter(|claim| is_own(claim.seat, claim.at_ms)) {
                if let (Some(text), Some(meant)) = (&claim.text, &claim.meant)
                    && !slips.iter().any(|slip| slip.text == *text)
                {
                    slips.push(Slip { round, text: text.clone(), meant: meant.clone() });
                }
            }
            hints += record.hints.iter().filter(|hint| is_own(hint.seat, hint.at_ms)).count();
        }
        let with_words = || wins.iter().filter(|win| win.word.is_some());
        let letters =
            |win: &&RoundWon| win.word.iter().flat_map(|word| word.chars()).filter(|c| c.is_alphabetic()).count();
        SeatSummary {
            name: player.name().to_owned(),
            first_round: seated_at.0,
            rounds_won: wins.len(),
            median_ms: median(wins.iter().filter_map(|win| win.at_ms).collect()),
            fastest: with_words().filter(|win| win.at_ms.is_some()).min_by_key(|win| win.at_ms).cloned(),
            longest: with_words().rev().max_by_key(letters).cloned(),
            wins,
            slips,
            hints,
        }
    }
}

/// Whether a word that counts may go in the record. Only a house rule lets a vulgar one count.
pub(super) fn is_fit_to_keep(lexicon: &Lexicon, game: &Game, word: &str) -> bool {
    !game.rules().accepts_vulgar_words() || !is_rude(lexicon, word)
}

fn median(mut times: Vec<u64>) -> Option<u64> {
    times.sort_unstable();
    let upper = *times.get(times.len() / 2)?;
    Some(upper.midpoint(times[(times.len() - 1) / 2]))
}
