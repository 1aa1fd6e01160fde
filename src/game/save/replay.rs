//! Plays a save's steps again, and refuses any that no game could have taken.

use std::error::Error;

use super::{LoadError, impossible};
use crate::Challenge;
use crate::game::Game;
use crate::game::hint::letters_of;
use crate::game::setup::Setup;
use crate::game::state::{Step, WinningWord};
use crate::italian::Folded;
use crate::validator::without_lead;

/// Far above any word of a lexicon.
const MAX_WORD_BYTES: usize = 1_024;

pub(super) fn replay(setup: Setup, steps: impl Iterator<Item = Step>) -> Result<Game, LoadError> {
    if setup.hands.as_ref().is_some_and(|hands| hands.len() != setup.players) {
        return Err(impossible("there is not one hand for each player"));
    }
    let mut game = Game::checked(setup).map_err(impossible)?;
    for (number, step) in (1..).zip(steps) {
        check_step(&game, &step).map_err(|cause| impossible(format_args!("at step {number}: {cause}")))?;
        game.take(step, &mut |_| ());
    }
    Ok(game)
}

/// Checks that a claim of `word` could win now, as far as that can be told without a lexicon.
pub(crate) fn check_winning_word(game: &Game, seat: usize, word: &str, corrected: bool) -> Result<(), LoadError> {
    let won = WinningWord { seat, word: word.to_owned(), corrected, lemmas: Vec::new() };
    check_step(game, &Step::Word(Box::new(won))).map_err(impossible)
}

/// Checks all that does not depend on a lexicon.
fn check_step(game: &Game, step: &Step) -> Result<(), Box<dyn Error>> {
    if *step == Step::Turn {
        return Ok(game.check_between_rounds()?);
    }
    let challenge = game.race(game.round())?;
    match step {
        Step::Turn | Step::Pass => {}
        Step::Award(seat) => _ = game.seat(*seat)?,
        Step::AwardWord(won) => {
            game.seat(won.seat)?;
            check_recorded(game, won)?;
        }
        Step::Out(_) if !game.rules().allows_one_try() => return Err("These rules put nobody out.".into()),
        Step::Out(seat) => game.check_may_claim(*seat)?,
        Step::Word(won) => {
            game.check_may_claim(won.seat)?;
            check_recorded(game, won)?;
            check_wins(game, &challenge, won)?;
        }
    }
    Ok(())
}

fn check_recorded(game: &Game, won: &WinningWord) -> Result<(), &'static str> {
    if !is_printable(&won.word) || !won.lemmas.iter().all(|lemma| is_printable(lemma)) {
        return Err("The word is not plain text.");
    }
    if !won.lemmas.is_empty() && !game.rules().bans_repeats() {
        return Err("These rules ban no word.");
    }
    Ok(())
}

fn check_wins(game: &Game, challenge: &Challenge, won: &WinningWord) -> Result<(), &'static str> {
    let key: Vec<u8> = letters_of(&won.word).map(|letter| b'a' + letter.index() as u8).collect();
    // *Color topo* starts with T.
    let is_met_without_lead =
        Folded::new(&won.word).is_ok_and(|word| challenge.rule.is_met_by(without_lead(&word).key()));
    if !challenge.rule.is_met_by(&key) && !is_met_without_lead {
        return Err("The word lacks the table's letters.");
    }
    if won.corrected && !game.rules().is_forgiving() {
        return Err("These rules correct no word.");
    }
    if game.used_words.earlier(&won.word, &won.lemmas).is_some() {
        return Err("The word is a banned repeat.");
    }
    Ok(())
}

pub(crate) fn is_printable(text: &str) -> bool {
    text.len() <= MAX_WORD_BYTES && !text.chars().any(char::is_control)
}
