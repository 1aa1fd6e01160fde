//! Tells an answer among stock phrases from a word of a remark: *forse gatto*, but not *forse domani*.
//!
//! Nearly any word wins some table of letters. So the less the phrases around a word say that it is an answer, the more
//! the word itself must look like one.

use super::piece::{Guess, Kind, Listener, Piece};
use super::token::Token;
use crate::italian::{
    Folded, Role, is_article, is_joined_preposition, is_judgement, is_speakers_verb, is_speakers_word,
};
use crate::level::WordClass;
use crate::{Language, Theme};

/// How much the phrases around a guess say that it is an answer, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Frame {
    /// *Io dico gatto.*
    Announced,
    /// *Gatto!*
    Bare,
    /// *Forse gatto.*
    Aside,
    /// *È un gatto.*
    Copula,
    /// It runs on from a remark, or somebody is being spoken to: *aspetta mamma*, *Marco, tocca a te*.
    Remark,
    /// *Non è un gatto.*
    Denied,
}

impl Frame {
    /// The frame of the piece at `guess`.
    pub(super) fn around(pieces: &[Piece], guess: usize, tokens: &[Token]) -> Frame {
        if pieces.iter().any(|piece| piece.role() == Some(Role::Call)) {
            return Frame::Remark;
        }
        match Frame::before(&pieces[..guess], runs_on(&pieces[guess], tokens), tokens) {
            Frame::Announced => Frame::Announced,
            before => before.max(Frame::after(&pieces[guess + 1..], tokens)),
        }
    }

    /// What `opening` makes of the words after it, which it may run on into.
    fn before(opening: &[Piece], is_run_on: bool, tokens: &[Token]) -> Frame {
        let Some((last, earlier)) = opening.split_last() else { return Frame::Bare };
        let earlier_frame = Frame::before(earlier, runs_on(last, tokens), tokens);
        let follows_opinion = matches!(earlier.last().and_then(Piece::role), Some(Role::Aside | Role::Link));
        match last.role() {
            _ if earlier_frame == Frame::Denied && is_run_on => Frame::Denied,
            Some(Role::Denial) if is_run_on => Frame::Denied,
            Some(Role::Announcement) => Frame::Announced,
            Some(Role::Link | Role::Copula) if earlier_frame == Frame::Announced => Frame::Announced,
            Some(Role::Link | Role::Copula) if follows_opinion => earlier_frame,
            Some(Role::Copula) => Frame::Copula,
            Some(Role::Link | Role::Remark | Role::Correction) if is_run_on => Frame::Remark,
            _ => Frame::Aside,
        }
    }

    fn after(closing: &[Piece], tokens: &[Token]) -> Frame {
        let Some((next, later)) = closing.split_first() else { return Frame::Bare };
        match next.role() {
            // "Gatto non vale", but not "gatto non cane".
            Some(Role::Denial) if runs_on(next, tokens) && later.is_empty() => Frame::Denied,
            Some(Role::Remark | Role::Copula | Role::Link) if runs_on(next, tokens) => Frame::Remark,
            Some(_) => Frame::Aside,
            None => Frame::Bare,
        }
    }
}

fn runs_on(piece: &Piece, tokens: &[Token]) -> bool {
    !tokens[piece.tokens.start].follows_pause
}

impl Listener<'_> {
    /// Whether an utterance's only guess is meant as an answer.
    pub(super) fn is_meant(&self, guess: &Guess, frame: Frame) -> bool {
        let is_fragment = guess.word.is_none() && (guess.text.chars().count() < 2 || guess.text.ends_with('\''));
        if is_fragment {
            return false;
        }
        // A word of the theme may look like talk, but an obscure town is more likely the talk that it looks like.
        let is_answer_like = self.is_of_the_theme(guess) || !(guess.is_talk() || is_opinion(guess));
        let has_a_theme = guess.word.as_ref().is_some_and(|word| word.themes().iter().next().is_some());
        match frame {
            Frame::Announced => true,
            _ if is_saying(guess) => guess.fits && self.has_theme() && frame <= Frame::Copula,
            Frame::Bare if is_exhortation(guess) => guess.fits && self.has_theme(),
            Frame::Bare => (guess.fits || !guess.is_talk()) && !is_pronoun_and_verb(guess),
            Frame::Aside => is_answer_like || (guess.fits && is_infinitive(guess)),
            Frame::Copula => is_answer_like && (guess.class != WordClass::Adjective || has_a_theme),
            Frame::Remark => self.is_of_the_theme(guess) && self.table.theme() != Some(Theme::Names),
            Frame::Denied => false,
        }
    }

    /// Whether the piece at `word`, the one word of the theme, stands among words that are no guesses, and so is the
    /// answer whatever they say: *poi giraffa*, *Verde. Grazie per la visione!*
    ///
    /// 1. Its own clause runs from the pause before it to the end of its sentence. That names nothing else, denies
    ///    nothing, and has only adverbs and the speaker's own words: *Torino l'ho detto*, but not *Roma ha perso*.
    /// 2. With a verb, the clause must not be a question, or be about the word: *ho visto un gatto*.
    /// 3. No other clause is a lone guess: *tavolo, gatto*.
    /// 4. People are also called by their names, so a name must end a sentence that has no verb, and the next must not
    ///    open with one: *Marco. Vieni qui.*
    pub(super) fn stands_out(&self, pieces: &[Piece], word: usize, tokens: &[Token], is_question: bool) -> bool {
        let is_name = self.table.theme() == Some(Theme::Names);
        let opening = |piece: &Piece| &tokens[piece.tokens.start];
        let is_set_off = |piece: &Piece, by_a_pause: bool| match opening(piece) {
            token if is_name => token.follows_full_stop,
            token => token.follows_full_stop || token.follows_exclamation || (by_a_pause && token.follows_pause),
        };
        let start = pieces[..=word].iter().rposition(|piece| is_set_off(piece, true)).unwrap_or(0);
        let end = (word + 1..pieces.len()).find(|&at| is_set_off(&pieces[at], false)).unwrap_or(pieces.len());

        let own = &pieces[word];
        let before = own.tokens.start.checked_sub(1).filter(|_| runs_on(own, tokens)).map(|at| &tokens[at]);
        let is_object = (own.tokens.len() > 1 && is_lead(opening(own))) || before.is_some_and(is_preposition);
        let may_have_verbs = !is_name && !is_object && !is_question;
        let is_no_guess = |piece: &Piece| match &piece.kind {
            Kind::Phrase(Role::Denial | Role::Call) => false,
            Kind::Phrase(Role::Copula) => piece.tokens.start < own.tokens.start,
            Kind::Phrase(role) => !is_name || *role != Role::Remark,
            Kind::Guess(_) if is_name && piece.tokens.start > own.tokens.start => false,
            Kind::Guess(guess) if self.names_the_theme(guess) || guess.class == WordClass::Adverb => true,
            Kind::Guess(_) if is_speakers_word(&opening(piece).letters) && piece.tokens.len() == 1 => true,
            Kind::Guess(guess) => may_have_verbs && is_verb(guess) && is_speakers_verb(&guess.key()),
        };
        let other_clauses =
            [&pieces[..start], &pieces[end..]].map(|side| side.chunk_by(|_, next| runs_on(next, tokens)));
        let is_called = is_name && pieces.get(end).is_some_and(|next| is_verb(&self.guess(opening(next).text.clone())));
        !is_called
            && (start..end).all(|at| at == word || is_no_guess(&pieces[at]))
            && !other_clauses.into_iter().flatten().any(|clause| self.is_lone_guess(clause))
    }

    fn is_lone_guess(&self, clause: &[Piece]) -> bool {
        let mut guesses = clause.iter().filter_map(Piece::guess);
        let is_call = clause.iter().any(|piece| piece.role() == Some(Role::Call));
        let is_thing = |guess: &Guess| !guess.is_talk() && !is_opinion(guess) && !self.names_the_theme(guess);
        guesses.next().is_some_and(is_thing) && guesses.next().is_none() && !is_call
    }

    /// The *animale* of *come animale, tigre*.
    fn names_the_theme(&self, guess: &Guess) -> bool {
        let one = self.table.theme_card().and_then(|theme| theme.one(Language::Italian));
        one.and_then(|one| Folded::words_of(one).into_iter().nth(1)).is_some_and(|noun| noun.key() == guess.key())
    }

    /// Whether a guess that follows a sentence, and opens with `first`, is what the sentence leads up to:
    /// *ci ho pensato bene, tigre*. After a mere pause a name is somebody being spoken to.
    pub(super) fn is_led_up_to(&self, guess: &Guess, first: &Token) -> bool {
        (first.follows_colon && guess.fits && self.is_meant(guess, Frame::Aside))
            || (first.follows_pause && self.is_meant(guess, Frame::Remark))
    }
}

/// The auxiliaries are classed as words of grammar.
fn is_verb(guess: &Guess) -> bool {
    const AUXILIARIES: [&[u8]; 5] = [b"ho", b"avevo", b"avrei", b"potrebbe", b"dovrebbe"];
    guess.class.is_verb() || AUXILIARIES.contains(&&guess.key()[..])
}

fn is_opinion(guess: &Guess) -> bool {
    guess.word.as_ref().is_some_and(|word| is_judgement(word.as_str()))
}

/// *Lo vedo* and *la conosco* look like a word after its article.
fn is_pronoun_and_verb(guess: &Guess) -> bool {
    let first = guess.text.split([' ', '\'']).next().unwrap_or_default().to_lowercase();
    let is_only_a_verb =
        guess.class == WordClass::Verb && guess.word.as_ref().is_some_and(|word| word.themes().iter().next().is_none());
    is_only_a_verb && ["lo", "la", "le", "gli", "l"].contains(&first.as_str()) && !is_infinitive(guess)
}

/// *In bocca al lupo*, *mi piace*: a fixed expression that opens as talk does.
fn is_saying(guess: &Guess) -> bool {
    const OPENINGS: [&str; 11] = ["a", "di", "da", "in", "per", "al", "mi", "ti", "ci", "che", "non"];
    let opening = guess.word.as_ref().and_then(|word| word.as_str().split_once(' '));
    opening.is_some_and(|(first, _)| OPENINGS.contains(&first))
}

/// *Ricominciamo*, *dimmelo*: a verb that is said to the table.
fn is_exhortation(guess: &Guess) -> bool {
    match guess.class {
        WordClass::Verb => guess.key().ends_with(b"iamo"),
        WordClass::Clitic | WordClass::SafeClitic => !guess.key().ends_with(b"rsi"),
        _ => false,
    }
}

/// It is the form that people name a verb by: *forse mangiare*.
fn is_infinitive(guess: &Guess) -> bool {
    const ENDINGS: [&str; 5] = ["are", "ere", "ire", "rre", "rsi"];
    guess.class == WordClass::Verb && ENDINGS.iter().any(|ending| guess.key().ends_with(ending.as_bytes()))
}

pub(super) fn is_lead(token: &Token) -> bool {
    is_article(token.letters.as_bytes()) || is_joined_preposition(token.letters.as_bytes())
}

fn is_preposition(token: &Token) -> bool {
    ["a", "ad", "di", "da", "in", "per", "verso"].contains(&token.letters.as_str())
}
