//! Decides what one transcript says: nothing, one answer, or several.

use super::piece::{Guess, Kind, Listener, Piece};
use super::token::{Token, joined, tokens};
use crate::Theme;
use crate::italian::{Role, is_article, is_joined_preposition};
use crate::level::WordClass;

/// A longer transcript is a speech, and is not read.
const MOST_BYTES: usize = 2048;
const MOST_WORDS: usize = 40;

/// What a transcript says, taken at its letter.
pub(super) enum Said {
    /// Only stock phrases, as in *non lo so*.
    Remark,
    /// A sentence, or no word at all.
    Talk,
    SeveralGuesses,
    Answer(Guess),
}

pub(super) struct Utterance {
    pub(super) said: Said,
    /// The runs of words that may be a misheard answer: the likeliest, then the same with the phrases around it.
    pub(super) unclear: Vec<Vec<Token>>,
}

impl Listener<'_> {
    pub(super) fn read(&self, transcript: &str) -> Utterance {
        let clear = |said| Utterance { said, unclear: Vec::new() };
        let mut tokens = if transcript.len() <= MOST_BYTES { tokens(transcript) } else { Vec::new() };
        if tokens.len() > MOST_WORDS {
            tokens = once(&tokens).to_vec();
        }
        if tokens.is_empty() || tokens.len() > MOST_WORDS {
            return clear(Said::Talk);
        }
        let pieces = self.pieces(&tokens);
        let is_question = transcript.trim_end().ends_with('?');
        let (standing, is_corrected) = after_corrections(&pieces, is_question);
        let guesses = distinct_guesses(standing, &tokens);
        let (Some(&(first, _)), Some(&(last, guess))) = (guesses.first(), guesses.last()) else {
            return clear(Said::Remark);
        };
        let said = match guesses.len() {
            1 if self.is_meant(guess, Frame::around(standing, first, &tokens, is_corrected)) => {
                Said::Answer(self.guess(guess.text.clone()))
            }
            1 if guess.fits => return clear(Said::Talk),
            _ if guesses.iter().filter(|(_, guess)| self.is_of_the_theme(guess)).count() > 1 => {
                return clear(Said::SeveralGuesses);
            }
            2.. if guesses.iter().all(|(_, guess)| guess.word.is_some() && !guess.is_talk()) => Said::SeveralGuesses,
            _ => Said::Talk,
        };
        let core = &tokens[standing[first].tokens.start..standing[last].tokens.end];
        let whole = &tokens[standing[0].tokens.start..];
        let mut unclear = vec![once(core).to_vec()];
        unclear.extend((whole.len() > core.len()).then(|| whole.to_vec()));
        Utterance { said, unclear }
    }

    /// Whether the only guess is an answer, and not a word of a remark: *forse gatto*, but not *forse domani*.
    fn is_meant(&self, guess: &Guess, frame: Frame) -> bool {
        let is_person = self.table.theme() == Some(Theme::Names);
        // An obscure town or name is more likely the everyday word that it looks like.
        let is_theme_word = self.is_of_the_theme(guess) || (self.has_theme() && guess.fits && !guess.is_talk());
        let is_word = guess.text.chars().count() > 1;
        match frame {
            Frame::Announced => is_word,
            Frame::Bare => is_word && (guess.fits || !guess.is_talk()) && !is_pronoun_and_verb(guess),
            Frame::Aside => is_theme_word || (is_word && !guess.is_talk()) || (!self.has_theme() && is_citable(guess)),
            Frame::Copula => is_theme_word || (is_word && !guess.is_talk() && guess.class != WordClass::Adjective),
            Frame::Remark => self.is_of_the_theme(guess) && !is_person,
        }
    }
}

/// *Lo vedo* and *la conosco* look like a word after its article.
fn is_pronoun_and_verb(guess: &Guess) -> bool {
    let first = guess.text.split([' ', '\'']).next().unwrap_or_default().to_lowercase();
    guess.class == WordClass::Verb && ["lo", "la", "le", "gli", "l"].contains(&first.as_str()) && !is_citable(guess)
}

/// Whether a verb is in the form that people name it by: *forse mangiare*.
fn is_citable(guess: &Guess) -> bool {
    let key = guess.key();
    guess.class == WordClass::Verb
        && ["are", "ere", "ire", "rre", "rsi"].iter().any(|end| key.ends_with(end.as_bytes()))
}

/// How much the phrases around a guess say that it is an answer, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Frame {
    Announced,
    Bare,
    Aside,
    Copula,
    /// It runs on from a remark, or somebody is being spoken to: *aspetta mamma*, *Marco, tocca a te*.
    Remark,
}

impl Frame {
    fn around(pieces: &[Piece], guess: usize, tokens: &[Token], is_corrected: bool) -> Frame {
        let role_at = |at: usize| match pieces.get(at)?.kind {
            Kind::Phrase(role) => Some(role),
            Kind::Guess(_) => None,
        };
        let runs_on = |at: usize| !tokens[pieces[at].tokens.start].follows_pause;
        let opening = (0..guess).rev().filter_map(role_at).find(|&role| role != Role::Link);
        let before = match opening {
            Some(Role::Announcement) => return Frame::Announced,
            Some(Role::Copula) => Frame::Copula,
            Some(Role::Remark | Role::Correction) if runs_on(guess) => Frame::Remark,
            Some(_) => Frame::Aside,
            None if guess > 0 && role_at(guess - 1) == Some(Role::Link) && !is_corrected => Frame::Remark,
            None => Frame::Bare,
        };
        let after = match role_at(guess + 1) {
            Some(Role::Remark | Role::Copula | Role::Link) if runs_on(guess + 1) => Frame::Remark,
            Some(_) => Frame::Aside,
            None => Frame::Bare,
        };
        let is_call = (0..pieces.len()).any(|at| role_at(at) == Some(Role::Call));
        if is_call { Frame::Remark } else { before.max(after) }
    }
}

/// The pieces after the last correction that takes a guess back, and whether there is one. The *no* of *gatto, no?*
/// takes nothing back.
fn after_corrections(pieces: &[Piece], is_question: bool) -> (&[Piece], bool) {
    let is_guess = |piece: &Piece| matches!(piece.kind, Kind::Guess(_));
    let first_guess = pieces.iter().position(is_guess).unwrap_or(pieces.len());
    let end = pieces.len() - usize::from(is_question);
    match (first_guess..end).rfind(|&at| matches!(pieces[at].kind, Kind::Phrase(Role::Correction))) {
        Some(correction) => (&pieces[correction + 1..], true),
        None => (pieces, false),
    }
}

/// The guesses with their places among the pieces, less repeats and false starts: *il... gi... giraffa, la giraffa!*
fn distinct_guesses<'a>(pieces: &'a [Piece], tokens: &[Token]) -> Vec<(usize, &'a Guess)> {
    let mut guesses: Vec<(usize, &Guess)> = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let Kind::Guess(guess) = &piece.kind else { continue };
        while let Some(&(earlier, start)) = guesses.last()
            && is_false_start(start, &tokens[pieces[earlier].tokens.clone()], guess)
        {
            guesses.pop();
        }
        if guesses.iter().all(|(_, earlier)| earlier.key() != guess.key()) {
            guesses.push((at, guess));
        }
    }
    guesses
}

fn is_false_start(start: &Guess, tokens: &[Token], next: &Guess) -> bool {
    let is_lead =
        |token: &Token| is_article(token.letters.as_bytes()) || is_joined_preposition(token.letters.as_bytes());
    let begun = joined(&tokens[tokens.iter().take_while(|token| is_lead(token)).count()..]);
    let is_whole_word = start.is_well_known() && !start.is_talk() && begun.len() > 3;
    next.word.is_some() && !is_whole_word && begun.len() < next.key().len() && next.key().starts_with(begun.as_bytes())
}

/// Words that are said over and over, once.
fn once(tokens: &[Token]) -> &[Token] {
    let repeats = |period: &usize| (*period..tokens.len()).all(|at| tokens[at].letters == tokens[at - period].letters);
    &tokens[..(1..=tokens.len() / 2).find(repeats).unwrap_or(tokens.len())]
}
