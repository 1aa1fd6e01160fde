//! What a person can see of a match.

use super::agenda::TIME_TO_VOTE_MS;
use super::{InputKind, Match, RoundResult, Stage, WordSaid};
use crate::game::{Bot, Hint, Outcome};
use crate::{Card, Challenge};

/// What a match is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MatchPhase {
    /// Waiting for the people to be ready.
    Waiting,
    /// Showing the cards and the battles, one at a time.
    Turning,
    /// Waiting for a word.
    Race,
    /// Waiting for votes on a disputed word.
    Vote,
    /// Holding a round's result on show.
    Result,
    /// Nothing: it has ended.
    Over,
}

/// All that a front end draws, with no hidden card, no seed, and nothing that the events have yet to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MatchView {
    /// What the match is doing.
    pub phase: MatchPhase,
    /// Whether it is paused. The cards, the challenge and the hints are then hidden, so a pause is no time to think.
    pub paused: bool,
    /// The round being played, or else the last one: 0 before any card is turned.
    pub round: u32,
    /// The rules' cap on rounds.
    pub max_rounds: Option<u32>,
    /// Whether the rules set won cards aside.
    pub won_cards_aside: bool,
    /// What the cards ask for, in a race or a vote.
    pub challenge: Option<Challenge>,
    /// The race's clock, which stands still during a pause or a vote: 0 outside a race.
    pub elapsed_ms: u64,
    /// What is left of the race's time limit or its last call, of a vote, or of the wait before the cards turn by themselves.
    pub time_left_ms: Option<u64>,
    /// The person who is on their last call.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub last_call: Option<usize>,
    /// The cards of the game. Each is in a hand, set aside or in a pile.
    pub total_cards: usize,
    /// The cards in all the piles.
    pub on_table: usize,
    /// The seats that are in a battle.
    pub battle: Vec<usize>,
    /// The players, by seat.
    pub seats: Vec<MatchSeat>,
    /// The vote that is on.
    pub vote: Option<VoteView>,
    /// The last round's result, until the next round starts.
    pub result: Option<RoundResult>,
    /// The last 50 words that have won, oldest first.
    pub words: Vec<WordSaid>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
    /// The players who ended it by having no card.
    pub ran_out: Vec<usize>,
    /// What only this person sees: `None` for an onlooker.
    pub you: Option<OwnView>,
}

/// One player's part of a [`MatchView`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MatchSeat {
    /// The name. It is a user's text: escape it for a page.
    pub name: String,
    /// The bot's level, or `None` for a person.
    pub bot: Option<Bot>,
    /// Whether the person has left, and a bot minds the seat.
    pub away: bool,
    /// What the player is doing.
    pub status: SeatStatus,
    /// The cards left to turn.
    pub in_hand: usize,
    /// The won cards that are set aside.
    pub set_aside: usize,
    /// The sum of the two.
    pub score: usize,
    /// The cards on the table, top card last, with `None` for a face-down one.
    pub pile: Vec<Option<Card>>,
    /// The hints that the person has had in this round. In JSON it is left out when there are none.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
    pub hints_taken: usize,
}

#[cfg(feature = "serde")]
fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// What a player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum SeatStatus {
    /// Nothing: no race is on.
    Idle,
    /// Waiting for the others to be ready too.
    Ready,
    /// Looking for a word.
    Thinking,
    /// About to speak, as only a bot gives away.
    AlmostReady,
    /// Has given up the round.
    Passed,
    /// Has used their one try.
    Out,
}

/// A vote that is on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct VoteView {
    /// Whose word it is.
    pub seat: usize,
    /// The word.
    pub word: String,
    /// The people who have yet to vote.
    pub waiting_for: Vec<usize>,
    /// The word's right spelling, if it is a clear slip.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub meant: Option<String>,
}

/// The private part of a [`MatchView`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OwnView {
    /// The person's seat.
    pub seat: usize,
    /// The inputs that the person can send now.
    pub can: Vec<InputKind>,
    /// The hints that they have had in this round.
    pub hints: Vec<Hint>,
    /// The refused word that they can dispute.
    pub disputable: Option<String>,
}

impl Match {
    /// What the person in `seat` sees, as of the last input or tick. Any other seat, or `None`, is an onlooker.
    pub fn view(&self, seat: Option<usize>) -> MatchView {
        let progress = &self.progress;
        let seats: Vec<MatchSeat> = self.seats().map(|seat| self.seat_view(seat)).collect();
        let outcome = self.game.outcome().filter(|_| self.is_over());
        let vote = match &progress.stage {
            Stage::Vote(vote) => Some(VoteView {
                seat: vote.seat,
                word: vote.word.clone(),
                waiting_for: self.yet_to_vote(vote),
                meant: vote.meant.clone(),
            }),
            _ => None,
        };
        MatchView {
            phase: self.phase(),
            paused: progress.is_paused,
            round: self.game.round(),
            max_rounds: self.game.rules().max_rounds(),
            won_cards_aside: self.game.rules().sets_won_cards_aside(),
            challenge: self.game.challenge().copied().filter(|_| self.is_race_on() && !progress.is_paused),
            elapsed_ms: progress.race_ms,
            time_left_ms: self.time_left_ms(),
            last_call: self.last_call().map(|(seat, _)| seat),
            total_cards: seats.iter().map(|seat| seat.score + seat.pile.len()).sum(),
            on_table: self.board.on_table(),
            battle: self.board.battle.clone(),
            seats,
            vote,
            result: progress.result.clone(),
            words: self.board.words.iter().cloned().collect(),
            outcome: outcome.cloned(),
            ran_out: outcome.map(|outcome| self.ran_out(outcome)).unwrap_or_default(),
            you: self.people().find(|&person| Some(person) == seat).map(|person| self.own_view(person)),
        }
    }

    fn phase(&self) -> MatchPhase {
        match self.progress.stage {
            Stage::Waiting => MatchPhase::Waiting,
            Stage::Turning => MatchPhase::Turning,
            Stage::Race => MatchPhase::Race,
            Stage::Vote(_) => MatchPhase::Vote,
            Stage::Result => MatchPhase::Result,
            Stage::Over => MatchPhase::Over,
        }
    }

    pub(super) fn time_left_ms(&self) -> Option<u64> {
        let progress = &self.progress;
        match progress.stage {
            Stage::Waiting => Some(u64::from(self.options.turn_after_ms?).saturating_sub(progress.stage_ms)),
            Stage::Race => {
                let ends = [self.options.time_limit_ms.map(u64::from), self.last_call().map(|(_, end_ms)| end_ms)];
                Some(ends.into_iter().flatten().min()?.saturating_sub(progress.race_ms))
            }
            Stage::Vote(_) => Some(TIME_TO_VOTE_MS.saturating_sub(progress.stage_ms)),
            Stage::Turning | Stage::Result | Stage::Over => None,
        }
    }

    fn seat_view(&self, seat: usize) -> MatchSeat {
        let cards = &self.board.seats[seat];
        MatchSeat {
            name: self.players[seat].name.clone(),
            bot: self.players[seat].bot,
            away: self.progress.is_away[seat],
            status: self.status(seat),
            in_hand: cards.in_hand,
            set_aside: cards.set_aside,
            hints_taken: self.progress.racers[seat].hints_given,
            score: cards.in_hand + cards.set_aside,
            pile: cards.pile.iter().map(|card| card.filter(|_| !self.progress.is_paused)).collect(),
        }
    }

    fn status(&self, seat: usize) -> SeatStatus {
        let racer = &self.progress.racers[seat];
        if !self.is_race_on() {
            if racer.is_ready { SeatStatus::Ready } else { SeatStatus::Idle }
        } else if self.is_out(seat) {
            SeatStatus::Out
        } else if racer.has_passed || racer.bot.has_given_up {
            SeatStatus::Passed
        } else if racer.bot.is_almost_ready {
            SeatStatus::AlmostReady
        } else {
            SeatStatus::Thinking
        }
    }

    fn own_view(&self, seat: usize) -> OwnView {
        let hints_shown = if self.progress.is_paused { 0 } else { self.progress.racers[seat].hints_given };
        OwnView {
            seat,
            can: self.open_to(seat),
            hints: self.prepared.hints.iter().take(hints_shown).cloned().collect(),
            disputable: self.disputable_word(seat).map(str::to_owned),
        }
    }
}
