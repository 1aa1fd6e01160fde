//! A person's word, from its claim to its verdict or its vote.

use super::record::{ClaimRecord, VoteRecord, is_fit_to_keep, valid_claim};
use super::{Disputable, HeldClaim, Match, MatchEvent, Stage, Vote};
use crate::game::rudeness::is_rude;
use crate::game::{Action, ActionError, Event, Mistake, spelling_and_lemmas};
use crate::{Lexicon, Refusal};

/// More than any word has.
const MOST_CHARS_SHOWN: usize = 80;
const MOST_SUGGESTIONS: usize = 3;
/// A vote stops the race, so one that nobody answers cannot be raised without end.
const MOST_VOTES_OF_A_SEAT: usize = 2;

/// What a person has written, or the answer that was heard in what they said.
pub(super) struct Attempt<'a> {
    pub(super) seat: usize,
    pub(super) words: &'a [String],
    /// The time that it says it was made at.
    pub(super) elapsed_ms: Option<u64>,
    pub(super) spoken: bool,
    pub(super) by_sound: bool,
}

impl Attempt<'_> {
    /// The spelling of a transcript is the recogniser's, so only a single written word can be the person's slip.
    fn written(&self) -> Option<&str> {
        match self.words {
            [only] if !self.spoken => Some(only.trim()),
            _ => None,
        }
    }
}

impl Match {
    /// A valid claim is held for the fairness window, and a wrong one is answered at once.
    pub(super) fn claim(&mut self, lexicon: &Lexicon, attempt: &Attempt<'_>, events: &mut Vec<MatchEvent>) {
        // It is played on a copy of the game, because an earlier claim may yet come and win instead.
        let mut trial = self.game.clone();
        let claim = Action::claim_any(trial.round(), attempt.seat, attempt.words);
        let happened = trial.apply(lexicon, &claim).unwrap_or_default();
        if let Some(Event::WordAccepted { word, corrected, .. }) = happened.first().cloned() {
            return self.hold(lexicon, attempt, word, corrected);
        }
        self.game = trial;
        for event in happened {
            match event {
                Event::WordRefused { candidate, mistake, .. } => {
                    self.refuse(lexicon, attempt, candidate, mistake, events)
                }
                other => events.extend(self.show(lexicon, other)),
            }
        }
    }

    /// A claim's own time is believed as far back as the window.
    fn time_of(&self, attempt: &Attempt<'_>) -> u64 {
        let arrival = self.progress.race_ms;
        let earliest = arrival.saturating_sub(self.options.window_ms.into());
        attempt.elapsed_ms.map_or(arrival, |claimed| claimed.clamp(earliest, arrival))
    }

    /// The well-known word that `text` clearly misspells.
    fn meant(&self, lexicon: &Lexicon, text: &str) -> Option<String> {
        lexicon.meant(text, self.game.challenge()?).map(|word| word.as_str().to_owned())
    }

    /// The word to record when the host awards a round for `text`.
    pub(super) fn word_to_award(&self, lexicon: &Lexicon, text: &str) -> Result<String, ActionError> {
        let (word, _) = spelling_and_lemmas(lexicon, text).ok_or(ActionError::NoWord)?;
        let is_valid = self.game.judge(lexicon, text).is_ok_and(|verdict| verdict.is_ok());
        if !is_valid && is_rude(lexicon, &word) {
            return Err(ActionError::NoWord);
        }
        Ok(self.right_spelling(lexicon, text).unwrap_or(word))
    }

    /// As `meant`, for a word that the table may accept. One that fits the theme stands as it is.
    fn right_spelling(&self, lexicon: &Lexicon, text: &str) -> Option<String> {
        let fits = lexicon.check(text, &self.game.challenge()?.without_letters()).is_ok();
        if fits { None } else { self.meant(lexicon, text) }
    }

    fn hold(&mut self, lexicon: &Lexicon, attempt: &Attempt<'_>, word: String, corrected: bool) {
        let (&Attempt { seat, by_sound, .. }, at_ms) = (attempt, self.time_of(attempt));
        let kept = Some(word.clone()).filter(|word| is_fit_to_keep(lexicon, &self.game, word));
        let written = attempt.written().filter(|_| kept.is_some());
        let meant = written.and_then(|text| if corrected { kept.clone() } else { self.meant(lexicon, text) });
        let text = written.map(str::to_owned).or(kept.clone());
        self.notes().add_claim(ClaimRecord { seat, at_ms, text, word: kept, reason: None, meant, by_bot: false });

        let lemmas = if self.game.rules().bans_repeats() { lexicon.lemmas(&word) } else { Vec::new() };
        self.progress.racers[seat].doubt = None;
        self.progress.held.push(HeldClaim {
            seat,
            at_ms,
            words: attempt.words.to_vec(),
            word,
            lemmas,
            corrected,
            by_sound,
        });
    }

    /// The fairness window has closed on a claim, and it wins.
    pub(super) fn accept(&mut self, lexicon: &Lexicon, claim: HeldClaim, events: &mut Vec<MatchEvent>) {
        let (round, first_event) = (self.game.round(), events.len());
        let noted = valid_claim(&self.notes().claims, claim.seat).and_then(|noted| noted.meant.clone());
        if !self.end_round(lexicon, &Action::claim_any(round, claim.seat, claim.words), claim.at_ms, events) {
            // It was valid when it was said, so it stands even though the lexicon has changed since.
            self.end_round(lexicon, &Action::award_word(round, claim.seat, claim.word), claim.at_ms, events);
        }
        if let Some(MatchEvent::WordAccepted { corrected, by_sound, meant, .. }) = events.get_mut(first_event) {
            (*corrected, *by_sound, *meant) = (claim.corrected, claim.by_sound, noted.filter(|_| !claim.corrected));
        }
    }

    fn refuse(
        &mut self,
        lexicon: &Lexicon,
        attempt: &Attempt<'_>,
        candidate: usize,
        mistake: Mistake,
        events: &mut Vec<MatchEvent>,
    ) {
        let (seat, text, at_ms) = (attempt.seat, &attempt.words[candidate], self.time_of(attempt));
        let shown: String = text.trim().chars().take(MOST_CHARS_SHOWN).collect();
        let is_vulgar = matches!(mistake, Mistake::Refused(Refusal::Vulgar { .. })) || is_rude(lexicon, &shown);
        let shown = (!is_vulgar).then_some(shown);
        let near = if is_vulgar { Vec::new() } else { self.game.suggest(lexicon, text) };
        let meant = attempt.written().filter(|_| !is_vulgar).and_then(|text| self.meant(lexicon, text));

        let reason = Some(mistake.code().to_owned());
        self.notes().add_claim(ClaimRecord {
            seat,
            at_ms,
            text: shown.clone(),
            word: None,
            reason,
            meant: meant.clone(),
            by_bot: false,
        });
        self.progress.racers[seat].doubt = self.doubt_about(lexicon, text, &mistake);
        events.push(MatchEvent::WordRefused {
            to: vec![seat],
            seat,
            candidate,
            mistake,
            text: shown,
            suggestions: near.iter().take(MOST_SUGGESTIONS).map(|word| word.as_str().to_owned()).collect(),
            disputable: self.disputable_word(seat).is_some(),
            meant,
        });
        self.tell_the_others(seat, |to| MatchEvent::WordMissed { to, seat }, events);
    }

    /// The mistake matters too: under the forgiving rule, it may be that of the word that was plainly meant.
    fn doubt_about(&self, lexicon: &Lexicon, text: &str, mistake: &Mistake) -> Option<Disputable> {
        let may_be_wrong = matches!(
            mistake,
            Mistake::Refused(
                Refusal::UnknownWord { .. } | Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. }
            )
        );
        if !may_be_wrong || !self.game.is_disputable(lexicon, text) {
            return None;
        }
        spelling_and_lemmas(lexicon, text).map(|(word, _)| Disputable { word, at_ms: self.progress.race_ms })
    }

    /// The other people vote, and a word needs more votes for it than against.
    pub(super) fn dispute(&mut self, lexicon: &Lexicon, seat: usize, events: &mut Vec<MatchEvent>) {
        let Some(word) = self.disputable_word(seat).map(str::to_owned) else { return };
        self.progress.racers[seat].has_disputed = true;
        let meant = self.right_spelling(lexicon, &word);
        let vote = Vote { seat, word: word.clone(), meant: meant.clone(), ballots: vec![None; self.players.len()] };
        let voters = self.yet_to_vote(&vote);
        if voters.is_empty() {
            return self.accept_disputed(lexicon, &vote, events);
        }
        events.push(MatchEvent::VoteStarted { seat, word, voters, meant });
        self.enter(Stage::Vote(vote));
    }

    pub(super) fn cast_vote(&mut self, seat: usize, accept: bool, events: &mut Vec<MatchEvent>) {
        if let Stage::Vote(vote) = &mut self.progress.stage {
            vote.ballots[seat] = Some(accept);
            events.push(MatchEvent::VoteCast { seat });
        }
    }

    pub(super) fn yet_to_vote(&self, vote: &Vote) -> Vec<usize> {
        self.people_expected().filter(|&seat| seat != vote.seat && vote.ballots[seat].is_none()).collect()
    }

    /// Whether the votes still to come cannot change the result.
    pub(super) fn is_settled(&self, vote: &Vote) -> bool {
        let (yes, no, open) = (vote.count(true), vote.count(false), self.yet_to_vote(vote).len());
        yes > no + open || yes + open <= no
    }

    pub(super) fn end_vote(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Stage::Vote(vote) = self.progress.stage.clone() else { return };
        let (seat, at_ms, yes, no) = (vote.seat, self.progress.race_ms, vote.count(true), vote.count(false));
        let (accepted, unanswered) = (yes > no, yes + no == 0);
        let word = vote.spelling().to_owned();
        events.push(MatchEvent::VoteEnded { seat, word: word.clone(), accepted, unanswered });

        let votes = &mut self.notes().votes;
        votes.push(VoteRecord { seat, at_ms, word, yes, no });
        if unanswered && votes.iter().filter(|earlier| earlier.seat == seat).count() < MOST_VOTES_OF_A_SEAT {
            self.progress.racers[seat].has_disputed = false;
        }
        self.enter(Stage::Race);
        if accepted {
            self.accept_disputed(lexicon, &vote, events);
        }
    }

    fn accept_disputed(&mut self, lexicon: &Lexicon, vote: &Vote, events: &mut Vec<MatchEvent>) {
        let said_at_ms =
            self.progress.racers[vote.seat].doubt.as_ref().map_or(self.progress.race_ms, |doubt| doubt.at_ms);
        self.end_round(lexicon, &Action::award_word(self.game.round(), vote.seat, vote.spelling()), said_at_ms, events);
    }
}
