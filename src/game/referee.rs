//! Turns an action into a step. A claim gets the lexicon's verdict, then the house rules'.

use super::state::{Step, WinningWord};
use super::{Action, ActionError, Bot, BotMove, Event, Game, Mistake, SetupError};
use crate::{Challenge, Lexicon, Refusal, Word};

/// A claimed word that wins.
pub(super) struct Accepted {
    word: Word,
    corrected: bool,
    lemmas: Vec<String>,
}

impl Accepted {
    pub(super) fn said_by(self, seat: usize) -> WinningWord {
        WinningWord { seat, word: self.word.as_str().to_owned(), corrected: self.corrected, lemmas: self.lemmas }
    }
}

/// A claim that fails: the position of the word that came closest, and what is wrong with it.
pub(super) struct Refused {
    pub(super) candidate: usize,
    pub(super) mistake: Mistake,
}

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
                if let Some(theme) = self.setup.missing_theme(lexicon) {
                    return Err(ActionError::UnknownTheme { theme });
                }
                Some(Step::Turn)
            }
            Action::Claim { round, seat, ref words } => {
                let challenge = self.race(round)?;
                self.check_may_claim(seat)?;
                match self.judge_claim(lexicon, &challenge, words)? {
                    Ok(accepted) => Some(Step::Word(Box::new(accepted.said_by(seat)))),
                    Err(Refused { candidate, mistake }) => {
                        events.push(Event::WordRefused { seat, candidate, mistake });
                        self.rules().allows_one_try().then_some(Step::Out(seat))
                    }
                }
            }
            Action::Pass { round } => {
                self.race(round)?;
                Some(Step::Pass)
            }
            Action::Award { round, seat, ref word } => {
                self.race(round)?;
                self.seat(seat)?;
                Some(match word {
                    Some(text) => {
                        Step::AwardWord(Box::new(self.awarded(lexicon, seat, text).ok_or(ActionError::NoWord)?))
                    }
                    None => Step::Award(seat),
                })
            }
        };
        if let Some(step) = step {
            self.take(step, &mut |event| events.push(event));
        }
        Ok(events)
    }

    /// Checks that the lexicon has every theme of the cards. Ask on starting or loading, or else turning cards will fail.
    ///
    /// # Errors
    /// The first theme that it lacks.
    pub fn check_themes(&self, lexicon: &Lexicon) -> Result<(), SetupError> {
        self.setup.check_themes(lexicon)
    }

    /// A dry run of a claim: what `text` would get now, under the game's house rules. It costs nobody a try.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::game::{Action, Game, Rules};
    /// use batamo::{Card, Lexicon};
    ///
    /// let hands = vec![Card::parse_all("animali")?, Card::parse_all("G")?];
    /// let mut game = Game::from_hands(hands, Rules::default().with_forgiving(true), 0)?;
    /// game.apply(Lexicon::italian(), &Action::turn_cards())?;
    /// assert_eq!(game.judge(Lexicon::italian(), "girafa")??.as_str(), "giraffa");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// No race is on, or the text is blank.
    pub fn judge(&self, lexicon: &Lexicon, text: &str) -> Result<Result<Word, Mistake>, ActionError> {
        let challenge = self.race(self.round().max(1))?;
        let verdict = self.judge_claim(lexicon, &challenge, &[text])?;
        Ok(verdict.map(|accepted| accepted.word).map_err(|refused| refused.mistake))
    }

    /// As [`bot_move`](Game::bot_move), which cannot tell a seat that is not there from a bot that finds no word.
    ///
    /// # Errors
    /// Nobody sits in `seat`.
    pub fn try_bot_move(&self, lexicon: &Lexicon, seat: usize, bot: Bot) -> Result<Option<BotMove>, ActionError> {
        self.seat(seat)?;
        Ok(self.bot_move(lexicon, seat, bot))
    }

    /// Judges the transcriptions of one claim.
    pub(super) fn judge_claim(
        &self,
        lexicon: &Lexicon,
        challenge: &Challenge,
        words: &[impl AsRef<str>],
    ) -> Result<Result<Accepted, Refused>, ActionError> {
        check_words(words)?;
        let mut refusals = Vec::new();
        for (candidate, text) in words.iter().map(AsRef::as_ref).enumerate().filter(|(_, text)| !is_blank(text)) {
            match self.judge_text(lexicon, challenge, text) {
                Ok(accepted) => return Ok(Ok(accepted)),
                Err(mistake) => refusals.push(Refused { candidate, mistake }),
            }
        }
        // Only now, so that a transcription that wins as it is comes before one that needs correcting.
        if self.rules().is_forgiving() {
            for Refused { candidate, mistake } in &mut refusals {
                let Some(meant) = lexicon.clearly_meant(words[*candidate].as_ref(), challenge) else { continue };
                match self.judge_text(lexicon, challenge, meant.as_str()) {
                    Ok(accepted) => return Ok(Ok(Accepted { corrected: true, ..accepted })),
                    Err(of_the_meant_word) => *mistake = of_the_meant_word,
                }
            }
        }
        let closest = refusals.into_iter().min_by_key(|refused| refused.mistake.distance_from_winning());
        closest.map(Err).ok_or(ActionError::NoWord)
    }

    fn judge_text(&self, lexicon: &Lexicon, challenge: &Challenge, text: &str) -> Result<Accepted, Mistake> {
        match lexicon.check(text, challenge) {
            Ok(word) => self.unless_repeated(lexicon, word),
            Err(refusal @ Refusal::UnknownWord { .. }) => {
                // The table may have accepted it in an earlier round.
                Err(self.repeat_of_refused(lexicon, text).unwrap_or(Mistake::Refused(refusal)))
            }
            Err(refusal) => Err(Mistake::Refused(refusal)),
        }
    }

    /// Accepts a word that fits the table, unless it is a banned repeat.
    fn unless_repeated(&self, lexicon: &Lexicon, word: Word) -> Result<Accepted, Mistake> {
        let lemmas = if self.rules().bans_repeats() { lexicon.lemmas(word.as_str()) } else { Vec::new() };
        match self.used_words.earlier(word.as_str(), &lemmas) {
            Some(earlier) => Err(Mistake::Repeated { word: word.as_str().to_owned(), earlier: earlier.clone() }),
            None => Ok(Accepted { word, corrected: false, lemmas }),
        }
    }
}

/// Checks that a claim has some text, and not too many.
pub(super) fn check_words(words: &[impl AsRef<str>]) -> Result<(), ActionError> {
    if words.len() > Action::MAX_WORDS {
        return Err(ActionError::TooManyWords { limit: Action::MAX_WORDS });
    }
    if words.iter().all(|text| is_blank(text.as_ref())) { Err(ActionError::NoWord) } else { Ok(()) }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
