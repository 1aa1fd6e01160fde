//! Turns an action into a step. A claim gets the lexicon's verdict, then the house rules'.

use super::state::{Step, WinningWord};
use super::{Action, ActionError, Event, Game, Mistake};
use crate::italian::Folded;
use crate::{Challenge, Lexicon, Refusal, Word};

impl Game {
    /// Plays an action and returns what happened. Of simultaneous claims, the first valid one to be applied wins.
    ///
    /// # Errors
    /// The action cannot be played now, and nothing has changed. A wrong word is no error: see [`Event::WordRefused`].
    pub fn apply(&mut self, lexicon: &Lexicon, action: &Action) -> Result<Vec<Event>, ActionError> {
        let mut events = Vec::new();
        let step = match *action {
            Action::TurnCards {} => {
                self.check_between_rounds()?;
                Some(Step::Turn)
            }
            Action::Claim { round, seat, ref words } => {
                let challenge = self.race(round)?;
                self.check_may_claim(seat)?;
                self.judge_claim(lexicon, &challenge, seat, words, &mut events)?
            }
            Action::Pass { round } => {
                self.race(round)?;
                Some(Step::Pass)
            }
            Action::Award { round, seat } => {
                self.race(round)?;
                self.seat(seat)?;
                Some(Step::Award(seat))
            }
        };
        if let Some(step) = step {
            self.take(step, &mut |event| events.push(event));
        }
        Ok(events)
    }

    /// Whether `text` has the letters of the race that is on, and loses only because the lexicon lacks it or has it in
    /// no fitting theme. A lexicon can be wrong about that, so offer the table to [`award`](Action::award) the round.
    pub fn is_disputable(&self, lexicon: &Lexicon, text: &str) -> bool {
        let (Some(challenge), Ok(said)) = (self.challenge(), Folded::new(text)) else { return false };
        challenge.is_met_by(said.key())
            && matches!(lexicon.check(text, challenge), Err(Refusal::UnknownWord { .. } | Refusal::WrongTheme { .. }))
    }

    /// The step that a claim leads to, if any. A refusal is added to `events`.
    fn judge_claim(
        &self,
        lexicon: &Lexicon,
        challenge: &Challenge,
        seat: usize,
        words: &[String],
        events: &mut Vec<Event>,
    ) -> Result<Option<Step>, ActionError> {
        if words.len() > Action::MAX_WORDS {
            return Err(ActionError::TooManyWords { limit: Action::MAX_WORDS });
        }
        let judge = |text: &str, corrected: bool| {
            let word = lexicon.check(text, challenge).map_err(Mistake::Refused)?;
            self.win_with(lexicon, seat, &word, corrected)
        };
        let mut mistakes = Vec::new();
        for (candidate, text) in words.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
            match judge(text, false) {
                Ok(step) => return Ok(Some(step)),
                Err(mistake) => mistakes.push((candidate, mistake)),
            }
        }
        // Only now, so that a transcription that wins as it is comes before one that needs correcting.
        if self.rules().is_forgiving() {
            for (candidate, mistake) in &mut mistakes {
                let Some(meant) = lexicon.clearly_meant(&words[*candidate], challenge) else { continue };
                match judge(meant.as_str(), true) {
                    Ok(step) => return Ok(Some(step)),
                    Err(of_the_meant_word) => *mistake = of_the_meant_word,
                }
            }
        }
        let closest = mistakes.into_iter().min_by_key(|(_, mistake)| mistake.distance_from_winning());
        let (candidate, mistake) = closest.ok_or(ActionError::NoWord)?;
        events.push(Event::WordRefused { seat, candidate, mistake });
        Ok(self.rules().allows_one_try().then_some(Step::Out(seat)))
    }

    /// The win of a word that fits the table, unless it is a banned repeat.
    fn win_with(&self, lexicon: &Lexicon, seat: usize, word: &Word, corrected: bool) -> Result<Step, Mistake> {
        let word = word.as_str().to_owned();
        let lemmas = if self.rules().bans_repeats() { lexicon.lemmas(&word) } else { Vec::new() };
        match self.used_words.earlier(&word, &lemmas) {
            Some(earlier) => Err(Mistake::Repeated { word, earlier: earlier.clone() }),
            None => Ok(Step::Word(Box::new(WinningWord { seat, word, corrected, lemmas }))),
        }
    }
}
