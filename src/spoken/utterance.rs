//! Decides what one transcript says: nothing, one answer, or several.

use super::frame::{Frame, is_lead};
use super::piece::{Guess, Kind, Listener, Piece};
use super::token::{Token, joined, once, tokens, written};
use crate::italian::Role;

/// A longer transcript is a speech, and is not read.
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
    /// What may be a misheard answer: the guesses, then the same with the phrases around them.
    pub(super) unclear: Vec<Run>,
}

/// Some words in a row.
pub(super) struct Run {
    pub(super) tokens: Vec<Token>,
    /// Whether what was dropped around them may be part of the answer.
    pub(super) is_doubtful: bool,
}

impl Listener<'_> {
    /// The words of a transcript that are worth reading: none, if it is a speech.
    pub(super) fn words(&self, transcript: &str) -> Vec<Token> {
        let mut tokens = tokens(transcript);
        if tokens.len() > MOST_WORDS {
            tokens = once(&tokens).to_vec();
        }
        if tokens.len() > MOST_WORDS {
            return Vec::new();
        }
        if let [only] = &mut tokens[..] {
            self.halve_if_doubled(only);
        }
        self.last_draft(&tokens).to_vec()
    }

    /// Some recognisers join a repeat: *giraffagiraffa*.
    fn halve_if_doubled(&self, token: &mut Token) {
        let (first, second) = token.letters.split_at(token.letters.len() / 2);
        if first == second && self.guess(token.text.clone()).word.is_none() && self.guess(first.into()).is_well_known()
        {
            (token.text, token.letters) = (first.into(), first.into());
        }
    }

    /// Some give every draft of a transcript as it grows, each beginning with the one before: *pesce pesce spada*.
    fn last_draft<'a>(&self, mut tokens: &'a [Token]) -> &'a [Token] {
        if once(tokens).len() < tokens.len() {
            return tokens;
        }
        let is_draft = |draft: &[Token], rest: &[Token]| {
            draft.iter().zip(rest).all(|(word, again)| word.letters == again.letters)
                // Not the syllables of *co co drillo*, or the name *Bora Bora*.
                && joined(draft).len() > 2
                && draft.iter().all(|token| self.is_everyday(token))
                && (self.guess(written(draft)).fits || !self.guess(written(&[draft, draft].concat())).fits)
        };
        while let Some(length) = (1..=tokens.len() / 2).find(|&length| is_draft(&tokens[..length], &tokens[length..])) {
            tokens = &tokens[length..];
        }
        tokens
    }

    pub(super) fn read(&self, tokens: &[Token], is_question: bool) -> Utterance {
        let clear = |said| Utterance { said, unclear: Vec::new() };
        if tokens.is_empty() {
            return clear(Said::Talk);
        }
        let pieces = self.pieces(tokens);
        let standing = after_corrections(&pieces, is_question || ends_in_syllable(&pieces, tokens));
        let guesses = distinct_guesses(standing, tokens);
        let (Some(&(first, _)), Some(&(last, guess))) = (guesses.first(), guesses.last()) else {
            return clear(Said::Remark);
        };
        let of_the_theme: Vec<_> = guesses.iter().filter(|(_, guess)| self.is_of_the_theme(guess)).collect();
        if let [&(at, word)] = of_the_theme[..]
            && guesses.len() > 1
            && self.stands_out(standing, at, tokens, is_question)
        {
            return clear(Said::Answer(self.guess(word.text.clone())));
        }
        let said = match guesses.len() {
            // One guess is the answer, unless the phrases around it make it a word of a remark.
            1 if self.is_meant(guess, Frame::around(standing, first, tokens)) => {
                Said::Answer(self.guess(guess.text.clone()))
            }
            // It was heard well and is no answer, so no word that sounds like it is sought.
            1 if guess.fits => return clear(Said::Talk),
            // Nor is one sought for two words of the theme.
            _ if of_the_theme.len() > 1 => {
                return clear(Said::SeveralGuesses);
            }
            // Things named in a row are a list, though they may yet be the pieces of one misheard word.
            2.. if guesses.iter().all(|(_, guess)| guess.word.is_some() && !guess.is_talk()) => Said::SeveralGuesses,
            // A sentence may lead up to its last word.
            2.. if self.ends_in_answer(standing, &guesses, tokens) => Said::Answer(self.guess(guess.text.clone())),
            _ => Said::Talk,
        };
        // What may be a misheard answer: from the first guess to the last, and the same with the phrases around them.
        let core = &tokens[standing[first].tokens.start..standing[last].tokens.end];
        let whole = &tokens[standing[0].tokens.start..];
        // One short word with no pause may as well be a syllable: "ma dolino" is "maggiolino".
        let is_set_apart =
            whole.len() != core.len() + 1 || core[0].follows_pause || joined(whole).len() > joined(core).len() + 3;
        let mut unclear = Vec::new();
        if Frame::around(standing, first, tokens) < Frame::Remark {
            unclear.push(Run { tokens: once(core).to_vec(), is_doubtful: !is_set_apart });
        }
        unclear.extend((whole.len() > core.len()).then(|| Run { tokens: whole.to_vec(), is_doubtful: false }));
        Utterance { said, unclear }
    }

    /// Whether the last of `guesses` is an answer, and the others are an opening that is no stock phrase.
    fn ends_in_answer(&self, pieces: &[Piece], guesses: &[(usize, &Guess)], tokens: &[Token]) -> bool {
        let Some((&(at, answer), opening)) = guesses.split_last() else { return false };
        // An unknown word may be a piece of a misheard answer, and a word of the theme is another guess.
        opening.iter().all(|(_, guess)| guess.word.is_some() && !self.is_of_the_theme(guess))
            && opening.iter().any(|(_, guess)| guess.is_talk())
            && Frame::around(pieces, at, tokens) < Frame::Remark
            && self.is_led_up_to(answer, &tokens[pieces[at].tokens.start])
    }
}

/// Whether a last *no* runs on from something that is no word, and so may be its end: *taki no* for *tacchino*.
fn ends_in_syllable(pieces: &[Piece], tokens: &[Token]) -> bool {
    matches!(pieces, [.., Piece { kind: Kind::Guess(Guess { word: None, .. }), .. }, _])
        && tokens.last().is_some_and(|last| last.letters == "no" && !last.follows_pause)
}

/// The pieces after the last correction that takes a guess back. The *no* of *gatto, no?* takes nothing back.
fn after_corrections(pieces: &[Piece], spares_last: bool) -> &[Piece] {
    let first_guess = pieces.iter().position(|piece| piece.role().is_none()).unwrap_or(pieces.len());
    let end = pieces.len() - usize::from(spares_last);
    match (first_guess..end).rfind(|&at| pieces[at].role() == Some(Role::Correction)) {
        Some(correction) => &pieces[correction + 1..],
        None => pieces,
    }
}

/// The guesses with their places among the pieces, less denied ones, repeats and false starts: *il... gi... giraffa, la giraffa!*
fn distinct_guesses<'a>(pieces: &'a [Piece], tokens: &[Token]) -> Vec<(usize, &'a Guess)> {
    let mut guesses: Vec<(usize, &Guess)> = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let Kind::Guess(guess) = &piece.kind else { continue };
        if is_denied(pieces, at, tokens) {
            continue;
        }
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

/// Whether a piece is the *gatto* of *non gatto, cane*, and not the *ho* of *non ho fame*.
fn is_denied(pieces: &[Piece], at: usize, tokens: &[Token]) -> bool {
    let ends_clause =
        pieces.get(at + 1).is_none_or(|next| next.role().is_some() || tokens[next.tokens.start].follows_pause);
    let names_something = matches!(&pieces[at].kind, Kind::Guess(guess) if guess.word.is_some() && !guess.is_talk());
    at > 0 && pieces[at - 1].role() == Some(Role::Denial) && names_something && ends_clause
}

fn is_false_start(start: &Guess, tokens: &[Token], next: &Guess) -> bool {
    let begun = joined(&tokens[tokens.iter().take_while(|token| is_lead(token)).count()..]);
    let is_whole_word = start.is_well_known() && !start.is_talk() && begun.len() > 3;
    next.word.is_some() && !is_whole_word && begun.len() < next.key().len() && next.key().starts_with(begun.as_bytes())
}
