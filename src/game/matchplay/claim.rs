//! People's claims. A valid one is held for the fairness window; a wrong one is answered at once.

use super::MatchEvent;
use super::state::{Doubt, HeldClaim, Match};
use crate::game::Mistake;
use crate::game::award::spelling_and_lemmas;
use crate::game::referee::{Accepted, Refused};
use crate::game::rudeness::is_rude;
use crate::game::state::{Step, WinningWord};
use crate::{Hearing, Lexicon, Refusal};

/// More than any word has.
const MOST_CHARS_SHOWN: usize = 80;
const MOST_SUGGESTIONS: usize = 3;

impl Match {
    pub(super) fn claim_typed(
        &mut self,
        lexicon: &Lexicon,
        seat: usize,
        words: &[String],
        made_at_ms: Option<u64>,
        events: &mut Vec<MatchEvent>,
    ) {
        let Some(challenge) = self.game.challenge() else { return };
        match self.game.judge_claim(lexicon, challenge, words) {
            Ok(Ok(accepted)) => self.hold(seat, accepted, made_at_ms, false),
            Ok(Err(refused)) => self.refuse(lexicon, seat, &words[refused.candidate], refused, events),
            Err(_) => {}
        }
    }

    pub(super) fn claim_spoken(
        &mut self,
        lexicon: &Lexicon,
        seat: usize,
        transcripts: &[String],
        made_at_ms: Option<u64>,
        events: &mut Vec<MatchEvent>,
    ) {
        let Some(challenge) = self.game.challenge() else { return };
        // What was heard is judged again, under the house rules.
        if let Hearing::Claim { text, by_sound, .. } = lexicon.hear(transcripts, challenge)
            && let Ok(verdict) = self.game.judge_claim(lexicon, challenge, &[&text])
        {
            return match verdict {
                Ok(accepted) => self.hold(seat, accepted, made_at_ms, by_sound),
                Err(refused) => self.refuse(lexicon, seat, &text, refused, events),
            };
        }
        events.push(MatchEvent::NoClaimHeard { to: vec![seat], seat });
    }

    fn hold(&mut self, seat: usize, accepted: Accepted, made_at_ms: Option<u64>, by_sound: bool) {
        let arrival = self.progress.race_ms;
        let earliest = arrival.saturating_sub(self.options.window_ms.into());
        let at_ms = made_at_ms.map_or(arrival, |claimed| claimed.clamp(earliest, arrival));
        let WinningWord { word, corrected, lemmas, .. } = accepted.said_by(seat);
        self.progress.racers[seat].doubt = None;
        self.progress.held.push(HeldClaim { seat, at_ms, word, lemmas, corrected, by_sound });
    }

    fn refuse(&mut self, lexicon: &Lexicon, seat: usize, text: &str, refused: Refused, events: &mut Vec<MatchEvent>) {
        let Refused { candidate, mistake } = refused;
        let shown: String = text.trim().chars().take(MOST_CHARS_SHOWN).collect();
        let is_vulgar = matches!(mistake, Mistake::Refused(Refusal::Vulgar { .. })) || is_rude(lexicon, &shown);
        let near = if is_vulgar { Vec::new() } else { self.game.suggest(lexicon, text) };
        self.progress.racers[seat].doubt = self.doubt_about(lexicon, text, &mistake);
        events.push(MatchEvent::WordRefused {
            to: vec![seat],
            seat,
            candidate,
            mistake,
            text: (!is_vulgar).then_some(shown),
            suggestions: near.iter().take(MOST_SUGGESTIONS).map(|word| word.as_str().to_owned()).collect(),
            disputable: self.disputable_word(seat).is_some(),
        });

        let others: Vec<usize> = self.people().filter(|&other| other != seat).collect();
        if !others.is_empty() {
            events.push(MatchEvent::WordMissed { to: others, seat });
        }
        if self.game.rules().allows_one_try() {
            self.game.take(Step::Out(seat), &mut |_| ());
            events.push(MatchEvent::PlayerOut { seat });
        }
    }

    /// The mistake matters too: under the forgiving rule, it may be that of the word that was plainly meant.
    fn doubt_about(&self, lexicon: &Lexicon, text: &str, mistake: &Mistake) -> Option<Doubt> {
        let may_be_wrong = ["unknown_word", "wrong_theme"].contains(&mistake.code());
        if !may_be_wrong || !self.game.is_disputable(lexicon, text) {
            return None;
        }
        spelling_and_lemmas(lexicon, text).map(|(word, _)| Doubt { word, at_ms: self.progress.race_ms })
    }
}
