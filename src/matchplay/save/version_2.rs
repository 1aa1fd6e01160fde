//! What version 2 of a match's save adds to version 1, under the key `more`. These types are frozen too.
//!
//! A match that has none of it is written as version 1, which earlier releases read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::MatchSave;
use super::format::all_into;
use crate::Vocabulary;
use crate::game::LoadError;
use crate::game::save::impossible;
use crate::matchplay::record::RoundNotes;
use crate::matchplay::{ClaimRecord, HintRecord, Stage, VoteRecord};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredAdditions {
    last_call_ms: Option<u32>,
    quick_vocabulary: Option<Vocabulary>,
    /// The right spelling of the word that is being voted on.
    meant: Option<String>,
    seats: Vec<StoredSeat>,
    record: Vec<StoredRound>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSeat {
    expected_ms: u64,
    last_call_at_ms: Option<u64>,
    seated_at: (u32, u64),
}

const SEAT_OF_VERSION_1: StoredSeat = StoredSeat { expected_ms: 0, last_call_at_ms: None, seated_at: (1, 0) };

impl StoredAdditions {
    /// `None` if version 1 holds the whole save.
    pub(super) fn of(save: &MatchSave) -> Option<StoredAdditions> {
        let MatchSave { options, progress, notebook, .. } = save;
        let seat = |seat: usize| StoredSeat {
            expected_ms: progress.expected_ms[seat],
            last_call_at_ms: progress.racers[seat].last_call_at_ms,
            seated_at: notebook.seated_at[seat],
        };
        let more = StoredAdditions {
            last_call_ms: options.last_call_ms,
            quick_vocabulary: options.quick_vocabulary,
            meant: if let Stage::Vote(vote) = &progress.stage { vote.meant.clone() } else { None },
            seats: (0..save.players.len()).map(seat).collect(),
            record: notebook.rounds.iter().map(|notes| RoundNotes::clone(notes).into()).collect(),
        };
        let is_needed = more.last_call_ms.is_some()
            || more.quick_vocabulary.is_some()
            || more.meant.is_some()
            || more.seats.iter().any(|seat| *seat != SEAT_OF_VERSION_1)
            || !more.record.is_empty();
        is_needed.then_some(more)
    }

    pub(super) fn add_to(self, save: &mut MatchSave) -> Result<(), LoadError> {
        let StoredAdditions { last_call_ms, quick_vocabulary, meant, seats, record } = self;
        if seats.len() != save.game().players() {
            return Err(impossible("there is not one player for each seat"));
        }
        (save.options.last_call_ms, save.options.quick_vocabulary) = (last_call_ms, quick_vocabulary);
        if let Stage::Vote(vote) = &mut save.progress.stage {
            vote.meant = meant;
        }
        for (racer, seat) in save.progress.racers.iter_mut().zip(&seats) {
            racer.last_call_at_ms = seat.last_call_at_ms;
        }
        save.progress.expected_ms = seats.iter().map(|seat| seat.expected_ms).collect();
        save.notebook.seated_at = seats.iter().map(|seat| seat.seated_at).collect();
        save.notebook.rounds = record.into_iter().map(|round| Arc::new(round.into())).collect();
        Ok(())
    }
}

stored!(RoundNotes as StoredRound {
    round: u32,
    claims: Vec<StoredClaim> => all_into,
    claims_left_out: u32,
    hints: Vec<StoredHint> => all_into,
    votes: Vec<StoredVote> => all_into,
    ended_ms: Option<u64>,
});

stored!(ClaimRecord as StoredClaim {
    seat: usize,
    at_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meant: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    by_bot: bool,
});

stored!(HintRecord as StoredHint {
    seat: usize,
    at_ms: u64,
});

stored!(VoteRecord as StoredVote {
    seat: usize,
    at_ms: u64,
    word: String,
    yes: usize,
    no: usize,
});
