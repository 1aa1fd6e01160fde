//! Who may do what, and when. The errors and the view's `can` both come from here, so they cannot disagree.

use super::state::{Match, Stage};
use super::{Input, InputKind};
use crate::game::ActionError;
use crate::game::referee::check_words;

const EVERY_KIND: [InputKind; 8] = [
    InputKind::Ready,
    InputKind::Claim,
    InputKind::Pass,
    InputKind::Hint,
    InputKind::Dispute,
    InputKind::Vote,
    InputKind::Pause,
    InputKind::Resume,
];

impl Match {
    pub(super) fn check_input(&self, input: &Input) -> Result<(), ActionError> {
        match *input {
            Input::Ready { round, seat } => self.check(InputKind::Ready, round, seat),
            Input::Claim { round, seat, ref words, .. } => {
                self.check(InputKind::Claim, round, seat)?;
                check_words(words)
            }
            Input::Pass { round, seat } => self.check(InputKind::Pass, round, seat),
            Input::Hint { round, seat } => self.check(InputKind::Hint, round, seat),
            Input::Dispute { round, seat } => self.check(InputKind::Dispute, round, seat),
            Input::Vote { round, seat, .. } => self.check(InputKind::Vote, round, seat),
            Input::Pause { seat } | Input::Resume { seat } => seat.map_or(Ok(()), |seat| self.check_present(seat)),
            Input::Leave { seat } | Input::Rejoin { seat } => self.check_person(seat),
        }
    }

    /// The inputs that would have an effect, if `seat` sent them now.
    pub(super) fn open_to(&self, seat: usize) -> Vec<InputKind> {
        EVERY_KIND.into_iter().filter(|&kind| self.check(kind, self.game.round(), seat).is_ok()).collect()
    }

    fn check(&self, kind: InputKind, round: u32, seat: usize) -> Result<(), ActionError> {
        self.check_present(seat)?;
        require(!self.is_over(), ActionError::GameOver)?;
        require(self.progress.is_paused == (kind == InputKind::Resume), ActionError::Paused)?;
        match kind {
            InputKind::Pause | InputKind::Resume => Ok(()),
            InputKind::Ready => self.check_ready(round, seat),
            InputKind::Vote => self.check_vote(round, seat),
            InputKind::Claim => {
                self.check_racing(round, seat)?;
                self.game.check_may_claim(seat)
            }
            InputKind::Hint => {
                self.check_racing(round, seat)?;
                self.game.check_may_claim(seat)?;
                require(self.options.max_hints > 0, ActionError::NoHints)
            }
            InputKind::Pass => {
                self.check_racing(round, seat)?;
                require(self.is_undecided(seat), ActionError::PlayerOut { seat })?;
                require(self.progress.no_pass_ms == 0, ActionError::TooSoon)
            }
            InputKind::Dispute => {
                self.check_racing(round, seat)?;
                require(self.disputable_word(seat).is_some(), ActionError::NotDisputable)?;
                require(self.progress.held.is_empty(), ActionError::RoundOver { round })
            }
        }
    }

    fn check_person(&self, seat: usize) -> Result<(), ActionError> {
        let player = self.players.get(seat).ok_or(ActionError::UnknownSeat { seat })?;
        require(player.bot.is_none(), ActionError::BotSeat)
    }

    fn check_present(&self, seat: usize) -> Result<(), ActionError> {
        self.check_person(seat)?;
        require(!self.progress.is_away[seat], ActionError::PlayerAway)
    }

    fn check_ready(&self, round: u32, seat: usize) -> Result<(), ActionError> {
        require(round <= self.game.round(), ActionError::RoundNotStarted { round })?;
        match self.progress.stage {
            Stage::Waiting if round < self.game.round() => Err(ActionError::RoundOver { round: round + 1 }),
            Stage::Waiting => require(!self.progress.racers[seat].is_ready, ActionError::AlreadyAnswered),
            Stage::Result => Err(ActionError::TooSoon),
            _ => Err(ActionError::RoundInProgress),
        }
    }

    fn check_race_on(&self, round: u32) -> Result<(), ActionError> {
        let last_race = self.game.round() - u32::from(self.progress.stage == Stage::Turning);
        require((1..=last_race).contains(&round), ActionError::RoundNotStarted { round })?;
        require(round == self.game.round() && self.is_race_on(), ActionError::RoundOver { round })
    }

    fn check_racing(&self, round: u32, seat: usize) -> Result<(), ActionError> {
        self.check_race_on(round)?;
        require(self.progress.stage == Stage::Race, ActionError::VoteInProgress)?;
        require(!self.progress.racers[seat].has_passed && !self.has_held_claim(seat), ActionError::AlreadyAnswered)
    }

    fn check_vote(&self, round: u32, seat: usize) -> Result<(), ActionError> {
        self.check_race_on(round)?;
        match &self.progress.stage {
            Stage::Vote(vote) if vote.seat != seat => {
                require(vote.ballots[seat].is_none(), ActionError::AlreadyAnswered)
            }
            _ => Err(ActionError::NoVote),
        }
    }

    /// Whether a person may yet win this round, by a claim or by a dispute.
    pub(super) fn is_undecided(&self, seat: usize) -> bool {
        !self.progress.racers[seat].has_passed && (!self.is_out(seat) || self.disputable_word(seat).is_some())
    }

    /// The person's refused word, if there is anyone to accept it.
    pub(super) fn disputable_word(&self, seat: usize) -> Option<&str> {
        let racer = &self.progress.racers[seat];
        let has_judge = self.options.self_awards || self.people_present().any(|other| other != seat);
        racer.doubt.as_ref().filter(|_| has_judge && !racer.has_disputed).map(|doubt| doubt.word.as_str())
    }
}

fn require(condition: bool, otherwise: ActionError) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(otherwise) }
}
