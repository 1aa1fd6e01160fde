//! Groups the words of a transcript into stock phrases and guesses, the longest first.

use std::ops::Range;

use super::token::{Token, joined, once, written};
use crate::italian::{
    Folded, LONGEST_PHRASE, Role, is_accented_copula, is_article, is_joined_preposition, role_of, starts_like_a_number,
};
use crate::level::{Level, WordClass};
use crate::lexicon::DictionaryId;
use crate::{Challenge, Lexicon, Refusal, Vocabulary, Word};

/// The most words that an answer has, or that a word is split into: *g i r a f f a*.
const LONGEST_GUESS: usize = 12;

/// Some words of a transcript that belong together.
pub(super) struct Piece {
    pub(super) tokens: Range<usize>,
    pub(super) kind: Kind,
}

impl Piece {
    pub(super) fn guess(&self) -> Option<&Guess> {
        match &self.kind {
            Kind::Guess(guess) => Some(guess),
            Kind::Phrase(_) => None,
        }
    }

    /// `None` for a guess.
    pub(super) fn role(&self) -> Option<Role> {
        match self.kind {
            Kind::Phrase(role) => Some(role),
            Kind::Guess(_) => None,
        }
    }
}

pub(super) enum Kind {
    Phrase(Role),
    Guess(Guess),
}

/// Something that may be an answer.
pub(super) struct Guess {
    pub(super) text: String,
    /// The word that it is, of any theme. `None` if the lexicon lacks it.
    pub(super) word: Option<Word>,
    /// Whether the table would take it, given the letters.
    pub(super) fits: bool,
    /// That of the ordinary word. An everyday noun comes before a verb's form with the same letters.
    pub(super) class: WordClass,
}

impl Guess {
    pub(super) fn is_well_known(&self) -> bool {
        self.word.as_ref().and_then(Word::vocabulary).is_some_and(|vocabulary| vocabulary <= Vocabulary::Common)
    }

    /// Whether it is a word that sentences are made of, and that names nothing: *andiamo*, *domani*, *tuo*.
    pub(super) fn is_talk(&self) -> bool {
        use WordClass::*;
        match self.class {
            Grammar => !self.word.as_ref().is_some_and(|word| starts_like_a_number(word.as_str())),
            class => matches!(class, Verb | Clitic | SafeClitic | Adverb | Interjection),
        }
    }

    /// The letters of the word, without its article.
    pub(super) fn key(&self) -> Vec<u8> {
        let text = self.word.as_ref().map_or(self.text.as_str(), Word::as_str);
        Folded::new(text).map_or_else(|_| text.to_lowercase().into_bytes(), |folded| folded.key().to_vec())
    }
}

/// Reads transcripts for one table, and never sees its letters.
pub(super) struct Listener<'a> {
    pub(super) lexicon: &'a Lexicon,
    /// The table without its letters.
    pub(super) table: Challenge,
}

impl Listener<'_> {
    pub(super) fn has_theme(&self) -> bool {
        self.table.has_theme()
    }

    /// Whether the guess is a well-known word of the theme that shows.
    pub(super) fn is_of_the_theme(&self, guess: &Guess) -> bool {
        self.has_theme() && guess.fits && guess.is_well_known()
    }

    pub(super) fn pieces(&self, tokens: &[Token]) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut start = 0;
        while start < tokens.len() {
            let rest = &tokens[start..];
            let (length, guess) = self.longest_guess(rest);
            let is_announced =
                !rest[0].follows_pause && pieces.last().is_some_and(|last| last.role() == Some(Role::Announcement));
            let (length, kind) = match longest_phrase(rest) {
                // "Dai Sara" is a cheer, though it looks like "dei gatti".
                Some((words, role))
                    if words > length
                        || (words == 1
                            && role == Role::Remark
                            && is_joined_preposition(rest[0].letters.as_bytes())) =>
                {
                    (words, Kind::Phrase(role))
                }
                Some((words, role)) if words == length && !self.is_answer(&guess, role, tokens, rest, is_announced) => {
                    (words, Kind::Phrase(role))
                }
                _ => (length, Kind::Guess(guess)),
            };
            pieces.push(Piece { tokens: start..start + length, kind });
            start += length;
        }
        pieces
    }

    /// Whether a stock phrase that is also a word is meant as that word: *facile!*, *io dico passo*.
    fn is_answer(&self, guess: &Guess, role: Role, all: &[Token], rest: &[Token], is_announced: bool) -> bool {
        // After a hesitation it is a reaction: "ah, giusto".
        let may_stand_alone = matches!(role, Role::Aside | Role::Link) && !rest[0].follows_pause;
        let is_alone = all.len() == 1 && (may_stand_alone || self.is_of_the_theme(guess));
        is_alone || (is_announced && rest.len() == 1 && guess.fits && role != Role::Link && !guess.is_talk())
    }

    /// The guess that `tokens` open with, and how many of them it takes. It is never less than the first.
    fn longest_guess(&self, tokens: &[Token]) -> (usize, Guess) {
        for length in (2..=tokens.len().min(LONGEST_GUESS)).rev() {
            let span = &tokens[..length];
            if self.is_copula_and_answer(span) {
                continue;
            }
            let as_written = Some(self.guess(written(span))).filter(|guess| guess.word.is_some());
            let guess = match as_written {
                Some(guess) if guess.fits => Some(guess),
                // "Per la visione" has no "perla".
                _ if self.leads_on(span, tokens.get(length)) => as_written,
                _ => self.as_split_word(span).or(as_written),
            };
            if let Some(guess) = guess.filter(|guess| !self.is_list(span) && !self.is_repeat(span, guess)) {
                return (length, guess);
            }
        }
        (1, self.guess(tokens[0].text.clone()))
    }

    /// Whether `span` is everyday words that end in an article, which belongs to the `next` word.
    fn leads_on(&self, span: &[Token], next: Option<&Token>) -> bool {
        next.is_some_and(|next| !next.follows_pause)
            && span.last().is_some_and(|last| is_article(last.letters.as_bytes()))
            && span.iter().all(|token| self.is_everyday(token))
    }

    /// A check forgives accents, and would take *sarà Paola* for a double name.
    fn is_copula_and_answer(&self, span: &[Token]) -> bool {
        let is_answer = |guess: Guess| guess.fits && guess.is_well_known();
        is_accented_copula(&span[0].text) && is_answer(self.guess(written(&span[1..])))
    }

    /// *Pipi strello* as *pipistrello*. Two real words seldom are a third, so that one must be well known.
    fn as_split_word(&self, span: &[Token]) -> Option<Guess> {
        let whole = Some(self.guess(joined(span))).filter(|whole| whole.word.is_some())?;
        if self.is_of_the_theme(&whole) {
            return Some(whole);
        }
        let is_offered = whole.word.as_ref().is_some_and(|word| word.vocabulary().is_some());
        let is_likely = if span.len() > 2 && span.iter().all(|token| token.letters.len() == 1) {
            true
        } else if span.iter().all(|token| self.is_everyday(token)) {
            whole.is_well_known() && !whole.is_talk() && !span.iter().all(|token| self.is_talk(token))
        } else if span[1..].iter().any(|token| token.follows_pause) {
            whole.is_well_known()
        } else {
            is_offered || !self.has_theme()
        };
        // "È vento" is no "evento".
        let is_opening_and_word =
            longest_phrase(span).is_some_and(|(words, _)| words + 1 == span.len() && self.is_everyday(&span[words]));
        (is_likely && !is_opening_and_word).then_some(whole)
    }

    /// Whether `span` is one word over and over, as *giallo giallo* is and the island *Bora Bora* is not.
    fn is_repeat(&self, span: &[Token], whole: &Guess) -> bool {
        once(span).len() < span.len() && (!whole.fits || !self.has_theme() || self.guess(written(once(span))).fits)
    }

    /// Whether a pause parts two words that stand alone: *Marco, Luca* is not the name *Marco Luca*.
    fn is_list(&self, span: &[Token]) -> bool {
        let stands_alone = |side: &[Token]| {
            let guess = self.guess(written(side));
            guess.is_well_known() && !guess.is_talk() && !is_article(joined(side).as_bytes())
        };
        (1..span.len()).any(|cut| span[cut].follows_pause && stands_alone(&span[..cut]) && stands_alone(&span[cut..]))
    }

    /// Whether everybody knows the word, or it is a letter or elided.
    pub(super) fn is_everyday(&self, token: &Token) -> bool {
        let mut readings = self.lexicon.readings(token.letters.as_bytes());
        token.letters.len() == 1 || token.is_elided() || readings.any(|it| it.level() <= Level::Common)
    }

    fn is_talk(&self, token: &Token) -> bool {
        token.letters.len() == 1 || self.guess(token.text.clone()).is_talk()
    }

    pub(super) fn guess(&self, text: String) -> Guess {
        let verdict = self.lexicon.check_as_a_word(&text, &self.table);
        let fits = verdict.is_ok();
        let word = match verdict {
            Ok(word) => Some(word),
            Err(Refusal::UnknownWord { .. } | Refusal::Malformed { .. }) => None,
            Err(_) => self.lexicon.check(&text, &Challenge::default().with_vulgar_words(true)).ok(),
        };
        let class = word.as_ref().and_then(|word| self.class_of(word)).unwrap_or_default();
        Guess { text, word, fits, class }
    }

    fn class_of(&self, word: &Word) -> Option<WordClass> {
        let spelled = Folded::new(word.as_str()).ok()?;
        let readings = self.lexicon.readings_in(DictionaryId::ORDINARY, spelled.key());
        readings.filter(|reading| reading.is_spelled(&spelled)).map(|reading| reading.traits.class).min()
    }
}

/// The stock phrase that `tokens` open with, and how many of them it takes.
fn longest_phrase(tokens: &[Token]) -> Option<(usize, Role)> {
    let words: Vec<&str> = tokens.iter().take(LONGEST_PHRASE).map(|token| token.letters.as_str()).collect();
    (1..=words.len()).rev().find_map(|end| match end {
        1 if is_accented_copula(&tokens[0].text) => Some((end, Role::Copula)),
        _ => Some((end, role_of(&words[..end].join(" "))?)),
    })
}
