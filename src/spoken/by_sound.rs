//! The word of the theme that a transcript clearly sounds like.
//!
//! 1. The theme's dictionary is walked as for a suggestion, with the [costs of mishearings](super::mishearing).
//! 2. Each word that is fit to suggest scores its cost plus its rarity. A longer text bears out a worse score, and a
//!    text that makes sense as it is hardly any.
//! 3. The best word must lead every other word of the theme.
//! 4. It is dropped if a word outside the theme scores better, or if the text sounds as much like an unfit word.

use super::mishearing::{Heard, SAME};
use super::piece::{Guess, Listener};
use super::token::{Token, written};
use super::utterance::Run;
use crate::Word;
use crate::fuzzy::{Hit, MAX_COST, Typed, Walk, is_unfit, spell_hit, suggestible_readings};
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};

/// A longer text is a sentence, and no misheard answer.
const MOST_LETTERS: usize = 24;
/// By how many points the best word must lead the next.
const CLEAR_LEAD: u8 = 2;

/// The rarity of a word of the common vocabulary. A basic word has none.
const COMMON: u8 = 2;
const RARE: u8 = 9;
/// What a plural or a feminine adds: people answer in the base form.
const INFLECTION: u8 = 4;
/// What each modifier of a colour adds.
const MODIFIER: u8 = 6;
/// What it costs to drop an article.
const DROPPED_ARTICLE: u8 = 1;
/// What it costs to drop a short word that may be a syllable of the answer.
const DROPPED_SYLLABLE: u8 = 8;

/// The worst score that a sentence of everyday words bears out.
const MOST_FOR_A_SENTENCE: u8 = 10;
/// The same if all its words are short, as those of chatter are (*e non so*), or if it is an exclamation with *che*.
const MOST_FOR_SHORT_WORDS: u8 = 6;
const SHORT_WORD: usize = 3;
/// The worst score for any transcript but the likeliest. The time of a search grows steeply with it.
const MOST_FOR_ANOTHER_READING: u8 = 13;
/// Each letter of nonsense bears out so much more of a score.
const SCORE_PER_LETTER: u8 = 3;
/// What is taken off that, since a few letters are near to some word by chance.
const CHANCE: u8 = 7;

/// Some ordinary word is near to anything, so one is a rival only within this cost, and with this handicap.
const ORDINARY_RIVAL: u8 = 10;

/// A way to take a transcript.
struct Take {
    text: Folded,
    /// What it costs to take it so.
    cost: u8,
    worst_score: u8,
}

/// A word of the theme that sounds like a take.
struct SoundAlike {
    word: Word,
    /// Shared by the forms of a word.
    lemmas: Vec<String>,
    text: Folded,
    cost: u8,
    score: u8,
    is_borne_out: bool,
}

impl Listener<'_> {
    /// `runs` are ways to take one transcript, which may be the recogniser's likeliest.
    pub(super) fn sound_alike(&self, runs: &[Run], is_likeliest: bool) -> Option<Word> {
        let theme = self.theme()?;
        if runs.iter().flat_map(|run| &run.tokens).any(|token| self.is_rude(token)) {
            return None;
        }
        let mut found = Vec::new();
        let most = if is_likeliest { MAX_COST } else { MOST_FOR_ANOTHER_READING };
        for take in runs.iter().flat_map(|run| self.takes(run)) {
            self.search(theme, &Take { worst_score: take.worst_score.min(most), ..take }, &mut found);
        }
        let best = found.iter().filter(|alike| alike.is_borne_out).min_by_key(|alike| alike.score)?;
        let mut others = found.iter().filter(|other| !other.lemmas.iter().any(|lemma| best.lemmas.contains(lemma)));
        let leads = others.all(|other| other.score >= best.score + CLEAR_LEAD);
        (leads && !self.has_rival(theme, best)).then(|| best.word.clone())
    }

    /// The well-known word that an obscure `guess` is, but for a double or an H: *Anna* for *Ana*, *Noah* for *Noa*.
    ///
    /// It has every letter of the guess, so it wins wherever the guess would.
    pub(super) fn fuller_spelling(&self, guess: &Guess) -> Option<Word> {
        if guess.is_well_known() {
            return None;
        }
        let written = guess.key();
        let text = Folded::new(guess.word.as_ref()?.as_str()).ok()?;
        let mut found = Vec::new();
        self.search(self.theme()?, &Take { text, cost: 0, worst_score: SAME + COMMON }, &mut found);
        let is_fuller = |alike: &SoundAlike| {
            alike.is_borne_out && Folded::new(alike.word.as_str()).is_ok_and(|word| has_more_than(word.key(), &written))
        };
        found.into_iter().filter(is_fuller).min_by_key(|alike| alike.score).map(|alike| alike.word)
    }

    /// The dictionary of the theme that shows.
    fn theme(&self) -> Option<DictionaryId> {
        self.table.theme_card().and(self.lexicon.dictionary_for(&self.table))
    }

    fn is_rude(&self, token: &Token) -> bool {
        self.lexicon.readings(token.letters.as_bytes()).any(|reading| is_unfit(&reading)) && !self.is_everyday(token)
    }

    /// The words without their article, and with it, since it may be the answer's first sound: *l'Ozana*.
    fn takes(&self, Run { tokens, is_doubtful }: &Run) -> Vec<Take> {
        let Some(text) = Folded::new(&written(tokens)).ok().filter(|text| text.key().len() <= MOST_LETTERS) else {
            return Vec::new();
        };
        let cost = if *is_doubtful { DROPPED_SYLLABLE } else { 0 };
        let mut takes = vec![Take { text, cost, worst_score: self.worst_score(tokens, &text) }];
        if let Some(text) = text.without_article() {
            let worst_score = self.worst_score(&tokens[1..], &text);
            takes.push(Take { text, cost: cost + DROPPED_ARTICLE, worst_score });
        }
        takes
    }

    fn worst_score(&self, tokens: &[Token], text: &Folded) -> u8 {
        let letters = text.key().len() as u8;
        match tokens {
            [first, _] if first.letters == "che" && self.guess(tokens[1].text.clone()).is_well_known() => {
                MOST_FOR_SHORT_WORDS
            }
            _ if !tokens.iter().all(|token| self.is_everyday(token)) => borne_out_by(letters),
            [_] => SAME,
            _ if tokens.iter().all(|token| token.letters.len() <= SHORT_WORD) => MOST_FOR_SHORT_WORDS,
            _ => (letters + SAME).min(MOST_FOR_A_SENTENCE),
        }
    }

    fn search(&self, theme: DictionaryId, take: &Take, found: &mut Vec<SoundAlike>) {
        // A word just past the worst score can still spoil the best one's lead.
        let budget = (take.worst_score + CLEAR_LEAD - 1).saturating_sub(take.cost).min(MAX_COST);
        let has_phrases = self.lexicon.has_modifiers(theme) && take.text.marks.breaks != 0;
        Walk::new(self.lexicon, theme, &by_ear(&take.text), budget).with_phrases(has_phrases).run(&mut |hit| {
            found.extend(self.weigh(hit, theme, take));
            budget
        });
    }

    fn weigh(&self, hit: &Hit<'_>, theme: DictionaryId, take: &Take) -> Option<SoundAlike> {
        let key = hit.head();
        let readings = suggestible_readings(self.lexicon, theme, key);
        let (reading, level) = readings.min_by_key(|(reading, level)| rarity(reading, key, *level))?;
        let score = take.cost + hit.cost + rarity(&reading, key, level) + MODIFIER * hit.cuts.len() as u8;
        Some(SoundAlike {
            word: self.lexicon.check(&spell_hit(self.lexicon, hit, &reading)?, &self.table).ok()?,
            lemmas: reading.lemmas(key),
            text: take.text,
            cost: hit.cost,
            score,
            is_borne_out: score <= take.worst_score,
        })
    }

    fn has_rival(&self, theme: DictionaryId, best: &SoundAlike) -> bool {
        let Ok(meant) = Folded::new(best.word.as_str()) else { return true };
        let typed = by_ear(&best.text);
        let mut has_rival = false;
        self.lexicon.dictionaries().any(|dictionary| {
            let is_ordinary = dictionary == DictionaryId::ORDINARY;
            let budget = match is_ordinary {
                true => best.cost.min(ORDINARY_RIVAL),
                false if dictionary == theme => best.cost,
                false => best.score.saturating_sub(1).max(best.cost),
            };
            Walk::new(self.lexicon, dictionary, &typed, budget).run(&mut |hit| {
                let mut readings = self.lexicon.readings_in(dictionary, hit.letters);
                has_rival |= hit.letters != meant.key() && readings.any(|rival| outdoes(&rival, hit, best, theme));
                if has_rival { 0 } else { budget }
            });
            has_rival
        })
    }
}

/// Whether `rival`, a reading of `hit`, explains the text better than the `best` word of the `theme`.
fn outdoes(rival: &Reading<'_>, hit: &Hit<'_>, best: &SoundAlike, theme: DictionaryId) -> bool {
    let handicap = if rival.dictionary == DictionaryId::ORDINARY { ORDINARY_RIVAL } else { 0 };
    match rival.level() {
        Level::Vulgar => hit.cost <= best.cost,
        Level::Sensitive => hit.cost + SAME < best.cost,
        Level::Modifier | Level::Accepted => false,
        level => rival.dictionary != theme && hit.cost + rarity(rival, hit.letters, level) + handicap < best.score,
    }
}

/// The worst score that so many letters of nonsense bear out.
fn borne_out_by(letters: u8) -> u8 {
    letters.saturating_mul(SCORE_PER_LETTER).saturating_sub(CHANCE).min(MAX_COST)
}

/// Whether `word` is `written` with one more letter, which is an H or doubles its neighbour.
fn has_more_than(word: &[u8], written: &[u8]) -> bool {
    let is_silent = |at: usize| word[at] == b'h' || word.get(at + 1) == Some(&word[at]);
    (0..word.len()).any(|at| is_silent(at) && [&word[..at], &word[at + 1..]].concat() == written)
}

fn by_ear(text: &Folded) -> Typed<'_> {
    Typed::priced(text.key(), |at| Heard::new(text, at))
}

/// How unlikely a player is to say a form of a word that is known at `level`.
fn rarity(reading: &Reading<'_>, key: &[u8], level: Level) -> u8 {
    let is_base_form = reading.lemmas(key).contains(&reading.spelling(key).to_lowercase());
    let inflection = if is_base_form { 0 } else { INFLECTION };
    match level {
        Level::Basic => inflection,
        Level::Common => COMMON + inflection,
        _ => RARE + inflection,
    }
}
