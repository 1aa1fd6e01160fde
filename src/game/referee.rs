//! Turns an action into a step. A claim gets the lexicon's verdict, then the house rules'.
//!
//! Every host comes through [`Game::apply`], a match too, so a rule that is written here holds for all of them.

use super::rudeness::is_rude;
use super::state::{Step, WinningWord};
use super::{Action, ActionError, Event, Game, Mistake, SetupError};
use crate::italian::{Folded, fold_char};
use crate::validator::without_lead;
use crate::{Challenge, Lexicon, Refusal, Word};

/// A search for a correction is slow, so only the first few words of a claim get one.
const MOST_WORDS_CORRECTED: usize = 3;

/// A claimed word that wins.
struct Accepted {
    word: Word,
    corrected: bool,
    lemmas: Vec<String>,
}

impl Accepted {
    fn said_by(self, seat: usize) -> WinningWord {
        WinningWord { seat, word: self.word.as_str().to_owned(), corrected: self.corrected, lemmas: self.lemmas }
    }
}

/// A claim that fails: the position of the word that came closest, and what is wrong with it.
struct Refused {
    candidate: usize,
    mistake: Mistake,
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
                if let Some(theme) = self.setup().missing_theme(lexicon) {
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
        self.setup().check_themes(lexicon)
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

    /// Whether the table should be offered to [award](super::Action::award_word) the round for `text`.
    ///
    /// It must have the letters of the race that is on, look like a word, and lose only because the lexicon lacks it or
    /// has it in no fitting theme: a lexicon can be wrong about that.
    pub fn is_disputable(&self, lexicon: &Lexicon, text: &str) -> bool {
        self.challenge().is_some_and(|challenge| lexicon.is_plausible_claim(text, challenge))
            && !is_rude(lexicon, text)
            && !lexicon.misspells_an_unfit_word(text)
            && self.repeat_of_refused(lexicon, text).is_none()
    }

    /// The record of `text` as a word that the table accepts: `None` if it cannot be a word.
    fn awarded(&self, lexicon: &Lexicon, seat: usize, text: &str) -> Option<WinningWord> {
        let (word, lemmas) = spelling_and_lemmas(lexicon, text)?;
        let lemmas = if self.rules().bans_repeats() { lemmas } else { Vec::new() };
        Some(WinningWord { seat, word, corrected: false, lemmas })
    }

    /// Whether a text that the lexicon refuses is also a banned repeat.
    fn repeat_of_refused(&self, lexicon: &Lexicon, text: &str) -> Option<Mistake> {
        if !self.rules().bans_repeats() {
            return None;
        }
        let (word, lemmas) = spelling_and_lemmas(lexicon, text)?;
        let earlier = self.used_words.earlier(&word, &lemmas)?.clone();
        Some(Mistake::Repeated { word, earlier })
    }

    /// Judges the transcriptions of one claim.
    fn judge_claim(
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
            for Refused { candidate, mistake } in refusals.iter_mut().take(MOST_WORDS_CORRECTED) {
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
pub(crate) fn check_words(words: &[impl AsRef<str>]) -> Result<(), ActionError> {
    if words.len() > Action::MAX_WORDS {
        return Err(ActionError::TooManyWords { limit: Action::MAX_WORDS });
    }
    if words.iter().all(|text| is_blank(text.as_ref())) { Err(ActionError::NoWord) } else { Ok(()) }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// A word that the lexicon lacks has its bare letters for a lemma, so that no accent or capital escapes the ban.
pub(crate) fn spelling_and_lemmas(lexicon: &Lexicon, text: &str) -> Option<(String, Vec<String>)> {
    if let Ok(word) = lexicon.check(text, &Challenge::default().with_vulgar_words(true)) {
        return Some((word.as_str().to_owned(), lexicon.lemmas(word.as_str())));
    }
    let said = Folded::new(text).ok()?;
    let bare = without_lead(&said);
    let spelling = from_letter(text, said.key().len() - bare.key().len()).trim_end_matches(|c| fold_char(c).is_none());
    let spelling = spelling.split_whitespace().collect::<Vec<_>>().join(" ");
    Some((spelling, vec![String::from_utf8_lossy(bare.key()).into_owned()]))
}

/// The text from its letter number `first`, counted from 0.
fn from_letter(text: &str, first: usize) -> &str {
    let mut letters = 0;
    for (start, character) in text.char_indices() {
        letters += fold_char(character).map_or(0, |folded| folded.letters().len());
        if letters > first {
            return &text[start..];
        }
    }
    text
}
