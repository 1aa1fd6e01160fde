//! Disputes. The other people who are present vote, and a word needs more votes for it than against.

use super::MatchEvent;
use super::state::{Match, Stage, Vote};
use crate::Lexicon;
use crate::game::state::Step;

impl Vote {
    fn count(&self, accepts: bool) -> usize {
        self.ballots.iter().filter(|&&ballot| ballot == Some(accepts)).count()
    }
}

impl Match {
    pub(super) fn dispute(&mut self, lexicon: &Lexicon, seat: usize, events: &mut Vec<MatchEvent>) {
        let racer = &mut self.progress.racers[seat];
        let Some(doubt) = racer.doubt.take() else { return };
        racer.has_disputed = true;
        let vote = Vote { seat, word: doubt.word, ballots: vec![None; self.players.len()] };
        let voters = self.yet_to_vote(&vote);
        if voters.is_empty() {
            return self.award(lexicon, &vote, events);
        }
        events.push(MatchEvent::VoteStarted { seat, word: vote.word.clone(), voters });
        self.enter(Stage::Vote(vote));
    }

    pub(super) fn cast_vote(&mut self, seat: usize, accept: bool, events: &mut Vec<MatchEvent>) {
        if let Stage::Vote(vote) = &mut self.progress.stage {
            vote.ballots[seat] = Some(accept);
            events.push(MatchEvent::VoteCast { seat });
        }
    }

    pub(super) fn yet_to_vote(&self, vote: &Vote) -> Vec<usize> {
        self.people_present().filter(|&seat| seat != vote.seat && vote.ballots[seat].is_none()).collect()
    }

    /// Whether the votes still to come cannot change the result.
    pub(super) fn is_settled(&self, vote: &Vote) -> bool {
        let (yes, no, open) = (vote.count(true), vote.count(false), self.yet_to_vote(vote).len());
        yes > no + open || yes + open <= no
    }

    pub(super) fn end_vote(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Stage::Vote(vote) = self.progress.stage.clone() else { return };
        let accepted = vote.count(true) > vote.count(false);
        events.push(MatchEvent::VoteEnded { seat: vote.seat, word: vote.word.clone(), accepted });
        self.enter(Stage::Race);
        if accepted {
            self.award(lexicon, &vote, events);
        }
    }

    fn award(&mut self, lexicon: &Lexicon, vote: &Vote, events: &mut Vec<MatchEvent>) {
        if let Some(won) = self.game.awarded(lexicon, vote.seat, &vote.word) {
            self.end_round(lexicon, Step::AwardWord(Box::new(won)), false, events);
        }
    }
}
