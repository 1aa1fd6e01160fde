//! What goes into a match: each input, who may send it and when, and what it does.
//!
//! The errors and the view's `can` both come from `check`, so they cannot disagree.

use super::agenda::TIME_TO_COME_BACK_MS;
use super::claim::Attempt;
use super::{HintRecord, Match, MatchEvent, Stage, Thinking};
use crate::game::{ActionError, check_words};
use crate::{Hearing, Lexicon};

/// For this many cards' pauses after a resume, a pass is refused.
const CARDS_WITHOUT_PASS: u64 = 2;

/// Something that a person or the host does. It names its round, so that a late one cannot touch the next.
///
/// In JSON it is tagged by `type`: `{"type": "claim", "round": 1, "seat": 0, "words": ["gatto"]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Input {
    /// See [`Input::ready`].
    #[non_exhaustive]
    Ready {
        /// The round that was just played: 0 before the first.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::claim`] and [`Input::spoken`].
    #[non_exhaustive]
    Claim {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
        /// The word, or its candidate transcriptions with the likeliest first.
        words: Vec<String>,
        /// Whether the words are utterances, to be heard and not just checked.
        #[cfg_attr(feature = "serde", serde(default))]
        spoken: bool,
        /// See [`Input::made_at`].
        elapsed_ms: Option<u64>,
    },
    /// See [`Input::pass`].
    #[non_exhaustive]
    Pass {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::hint`].
    #[non_exhaustive]
    Hint {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::dispute`].
    #[non_exhaustive]
    Dispute {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::vote`].
    #[non_exhaustive]
    Vote {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
        /// Whether the word should count.
        accept: bool,
    },
    /// See [`Input::pause`].
    #[non_exhaustive]
    Pause {
        /// The person, or `None` for the host.
        seat: Option<usize>,
    },
    /// See [`Input::resume`].
    #[non_exhaustive]
    Resume {
        /// The person, or `None` for the host.
        seat: Option<usize>,
    },
    /// See [`Input::leave`].
    #[non_exhaustive]
    Leave {
        /// The person.
        seat: usize,
    },
    /// See [`Input::rejoin`].
    #[non_exhaustive]
    Rejoin {
        /// The person.
        seat: usize,
    },
}

/// The kinds of [`Input`] that a view may offer a person. In JSON each is its input's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum InputKind {
    /// [`Input::Ready`].
    Ready,
    /// [`Input::Claim`].
    Claim,
    /// [`Input::Pass`].
    Pass,
    /// [`Input::Hint`].
    Hint,
    /// [`Input::Dispute`].
    Dispute,
    /// [`Input::Vote`].
    Vote,
    /// [`Input::Pause`].
    Pause,
    /// [`Input::Resume`].
    Resume,
}

impl Input {
    /// A person has seen the result of `round`, and is ready for the next. The cards turn when everyone is.
    pub fn ready(round: u32, seat: usize) -> Input {
        Input::Ready { round, seat }
    }

    /// A person types a word.
    pub fn claim(round: u32, seat: usize, word: impl Into<String>) -> Input {
        Input::Claim { round, seat, words: vec![word.into()], spoken: false, elapsed_ms: None }
    }

    /// A person speaks, and a recogniser gives these transcripts. Chatter is no claim, and costs no try.
    pub fn spoken(round: u32, seat: usize, transcripts: impl IntoIterator<Item: Into<String>>) -> Input {
        let words = transcripts.into_iter().map(Into::into).collect();
        Input::Claim { round, seat, words, spoken: true, elapsed_ms: None }
    }

    /// Says when a claim was made, on the [race's clock](super::MatchView::elapsed_ms). Other inputs stay as they are.
    ///
    /// The time is believed as far back as the [window](super::MatchOptions::with_window_ms).
    #[must_use]
    pub fn made_at(mut self, race_elapsed_ms: u64) -> Input {
        if let Input::Claim { elapsed_ms, .. } = &mut self {
            *elapsed_ms = Some(race_elapsed_ms);
        }
        self
    }

    /// A person gives up the round.
    pub fn pass(round: u32, seat: usize) -> Input {
        Input::Pass { round, seat }
    }

    /// A person asks for the next hint, or for the last one again.
    pub fn hint(round: u32, seat: usize) -> Input {
        Input::Hint { round, seat }
    }

    /// A person asks the others to accept their last refused word. Each person can ask once in a round, and once more
    /// if nobody votes.
    pub fn dispute(round: u32, seat: usize) -> Input {
        Input::Dispute { round, seat }
    }

    /// A person votes on another's disputed word.
    pub fn vote(round: u32, seat: usize, accept: bool) -> Input {
        Input::Vote { round, seat, accept }
    }

    /// A person, or with `None` the host, stops the clock and hides the cards.
    pub fn pause(seat: Option<usize>) -> Input {
        Input::Pause { seat }
    }

    /// A person, or with `None` the host, ends a pause.
    pub fn resume(seat: Option<usize>) -> Input {
        Input::Resume { seat }
    }

    /// A person has gone, and a bot minds the seat. While every person is away, the clock stands still.
    pub fn leave(seat: usize) -> Input {
        Input::Leave { seat }
    }

    /// A person is back.
    pub fn rejoin(seat: usize) -> Input {
        Input::Rejoin { seat }
    }

    /// The seat that the input is from. A server must check that it is the sender's.
    pub fn seat(&self) -> Option<usize> {
        match *self {
            Input::Ready { seat, .. }
            | Input::Claim { seat, .. }
            | Input::Pass { seat, .. }
            | Input::Hint { seat, .. }
            | Input::Dispute { seat, .. }
            | Input::Vote { seat, .. }
            | Input::Leave { seat }
            | Input::Rejoin { seat } => Some(seat),
            Input::Pause { seat } | Input::Resume { seat } => seat,
        }
    }
}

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
    /// The input must have passed its check.
    pub(super) fn play(&mut self, lexicon: &Lexicon, input: &Input, events: &mut Vec<MatchEvent>) {
        match *input {
            Input::Ready { seat, .. } => {
                self.progress.racers[seat].is_ready = true;
                events.push(MatchEvent::PlayerReady { seat });
            }
            Input::Claim { seat, ref words, spoken: false, elapsed_ms, .. } => {
                self.claim(lexicon, &Attempt { seat, words, elapsed_ms, spoken: false, by_sound: false }, events);
            }
            Input::Claim { seat, ref words, spoken: true, elapsed_ms, .. } => {
                match self.game.challenge().map(|challenge| lexicon.hear(words, challenge)) {
                    // What was heard is judged again, under the house rules.
                    Some(Hearing::Claim { text, by_sound, .. }) if !text.trim().is_empty() => {
                        self.claim(
                            lexicon,
                            &Attempt { seat, words: &[text], elapsed_ms, spoken: true, by_sound },
                            events,
                        );
                    }
                    _ => events.push(MatchEvent::NoClaimHeard { to: vec![seat], seat }),
                }
            }
            Input::Pass { seat, .. } => self.give_up(seat, events),
            Input::Hint { seat, .. } => self.give_hint(seat, events),
            Input::Dispute { seat, .. } => self.dispute(lexicon, seat, events),
            Input::Vote { seat, accept, .. } => self.cast_vote(seat, accept, events),
            Input::Pause { seat } if !self.progress.is_paused && !self.is_over() => {
                self.progress.is_paused = true;
                events.push(MatchEvent::Paused { seat });
            }
            Input::Resume { seat } if self.progress.is_paused => {
                self.progress.is_paused = false;
                self.progress.no_pass_ms = CARDS_WITHOUT_PASS * u64::from(self.options.card_ms);
                let challenge = self.game.challenge().copied().filter(|_| self.is_race_on());
                events.push(MatchEvent::Resumed { seat, challenge });
            }
            Input::Leave { seat } if !self.progress.is_away[seat] => {
                self.set_away(seat, true);
                events.push(MatchEvent::PlayerLeft { seat });
            }
            Input::Rejoin { seat } if self.progress.is_away[seat] => {
                self.set_away(seat, false);
                events.push(MatchEvent::PlayerRejoined { seat });
            }
            Input::Pause { .. } | Input::Resume { .. } | Input::Leave { .. } | Input::Rejoin { .. } => {}
        }
    }

    pub(super) fn give_up(&mut self, seat: usize, events: &mut Vec<MatchEvent>) {
        let racer = &mut self.progress.racers[seat];
        (racer.has_passed, racer.doubt) = (true, None);
        events.push(MatchEvent::PlayerPassed { seat });
    }

    fn give_hint(&mut self, seat: usize, events: &mut Vec<MatchEvent>) {
        let (hints, given) = (&self.prepared.hints, self.progress.racers[seat].hints_given);
        events.push(MatchEvent::HintGiven { to: vec![seat], seat, hint: hints.get(given).or(hints.last()).cloned() });
        if given < hints.len() {
            self.progress.racers[seat].hints_given += 1;
            let at_ms = self.progress.race_ms;
            self.notes().hints.push(HintRecord { seat, at_ms });
            self.tell_the_others(seat, |to| MatchEvent::HintTaken { to, seat }, events);
        }
    }

    /// A stand-in starts thinking afresh, so that a reload does not hand it the round.
    pub(super) fn set_away(&mut self, seat: usize, is_away: bool) {
        self.progress.is_away[seat] = is_away;
        self.progress.expected_ms[seat] = if is_away { TIME_TO_COME_BACK_MS } else { 0 };
        self.progress.racers[seat].bot = Thinking { since_ms: self.progress.race_ms, ..Thinking::default() };
    }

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
        require(self.player(seat)?.level().is_none(), ActionError::BotSeat)
    }

    pub(super) fn check_seat_is_free(&self, seat: usize) -> Result<(), ActionError> {
        self.player(seat)?;
        require(self.game.outcome().is_none(), ActionError::GameOver)?;
        require(self.is_played_by_bot(seat), ActionError::SeatTaken)
    }

    fn check_present(&self, seat: usize) -> Result<(), ActionError> {
        self.check_person(seat)?;
        require(!self.progress.is_away[seat], ActionError::PlayerAway)
    }

    fn check_ready(&self, round: u32, seat: usize) -> Result<(), ActionError> {
        require(round <= self.game.round(), ActionError::RoundNotStarted { round })?;
        match self.progress.stage {
            Stage::Waiting if round < self.game.round() => Err(ActionError::RoundOver { round: round + 1 }),
            // Only a match that has just started or been loaded can have its cards due.
            Stage::Waiting if self.time_left_ms() == Some(0) => Err(ActionError::RoundInProgress),
            Stage::Waiting => require(!self.progress.racers[seat].is_ready, ActionError::AlreadyAnswered),
            Stage::Result => Err(ActionError::TooSoon),
            _ => Err(ActionError::RoundInProgress),
        }
    }

    pub(super) fn check_race_on(&self, round: u32) -> Result<(), ActionError> {
        require(!self.is_over(), ActionError::GameOver)?;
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
        let has_judge = self.options.self_awards || self.people_expected().any(|other| other != seat);
        racer.doubt.as_ref().filter(|_| has_judge && !racer.has_disputed).map(|doubt| doubt.word.as_str())
    }
}

fn require(condition: bool, otherwise: ActionError) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(otherwise) }
}
