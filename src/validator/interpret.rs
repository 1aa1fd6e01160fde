//! Works out which word was meant, giving the player the benefit of every doubt.
//!
//! 1. The text is looked up whole, in every dictionary, and the reading with the most [`Merit`] is taken.
//! 2. If that is no word of the table's, it is tried as a [phrase](super::phrase).
//! 3. If it still does not win, both are tried again without what leads it: an article, then *color*.
//! 4. A text that is still unknown is tried with its abbreviations written out.

use std::cmp::Reverse;

use super::Word;
use crate::italian::{Folded, Marks, can_be_half_a_compound, is_article, is_joined_preposition};
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading, Spelling};
use crate::{Challenge, Lexicon, Theme};

/// They may lead any colour, and their letters never count.
const COLOR_WORDS: [&str; 2] = ["color", "colore"];

/// How near a word comes to winning, the farthest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Vulgar,
    /// Of another theme, or a proper noun where none is accepted.
    OutOfPlace,
    LacksLetters,
    Wins,
}

/// One way to understand what was said.
pub(super) struct Interpretation {
    pub(super) fit: Fit,
    pub(super) word: Word,
    /// How many of the text's last letters count.
    pub(super) counted: usize,
}

impl Interpretation {
    /// `place` is the word's fit, its letters apart.
    #[inline]
    pub(super) fn new(word: Word, key: &[u8], place: Fit, challenge: &Challenge) -> Interpretation {
        let counted = counted_letters(&word, key);
        let fit = if place == Fit::Wins && !challenge.rule.is_met_by(counted) { Fit::LacksLetters } else { place };
        Interpretation { fit, word, counted: counted.len() }
    }
}

/// All of a word's key, but for the *color* of an entry such as *color topo*.
#[inline]
fn counted_letters<'a>(word: &Word, key: &'a [u8]) -> &'a [u8] {
    if !word.themes.contains(Theme::Colors) {
        return key;
    }
    let lead = word.as_str().split_once(' ').map(|(first, _)| first).filter(|first| COLOR_WORDS.contains(first));
    key.get(lead.map_or(0, str::len)..).unwrap_or(key)
}

/// Chooses among readings that fold alike. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    place: Fit,
    is_decent: bool,
    /// Leaving out an accent is so usual that *gia* means *già*, and not some rare name.
    is_likely_by_its_accents: bool,
    is_common_noun: bool,
    has_typed_accents: bool,
    has_typed_apostrophe: bool,
    has_typed_spaces: bool,
    is_ordinary: bool,
    fame: Reverse<Level>,
}

impl Merit {
    fn new(reading: &Reading<'_>, marks: Marks, typed: Marks, place: Fit, challenge: &Challenge) -> Merit {
        let is_rare_name = !challenge.has_theme() && reading.is_proper_noun() && reading.level() > Level::Common;
        let has_typed_accents = marks.accents == typed.accents;
        Merit {
            place,
            is_decent: reading.level() != Level::Vulgar,
            is_likely_by_its_accents: has_typed_accents && !(is_rare_name && typed.accents == 0),
            is_common_noun: !reading.is_proper_noun(),
            has_typed_accents,
            has_typed_apostrophe: marks.ends_in_apostrophe == typed.ends_in_apostrophe,
            has_typed_spaces: marks.breaks == typed.breaks,
            is_ordinary: reading.dictionary == DictionaryId::ORDINARY,
            fame: Reverse(reading.level()),
        }
    }
}

impl Lexicon {
    /// The quick way, for most words that win: the table's own dictionary spells one just as it was typed.
    #[inline]
    pub(super) fn wins_as_typed(&self, text: &str, key: &[u8], challenge: &Challenge) -> Option<Word> {
        let mut readings = self.readings_in(self.dictionary_for(challenge)?, key);
        let mut is_first = true;
        while let Some(reading) = readings.next() {
            let spelling = reading.spelling(key);
            // Case tells *Natale* from *natale*, so it is overlooked only where there is no other reading.
            let is_alone = std::mem::take(&mut is_first) && readings.is_empty();
            let is_typed = spelling.as_str() == text || (is_alone && spelling.eq_ignore_ascii_case(text));
            // With no theme, an ordinary word of another dictionary would come before a proper noun.
            if is_typed && reading.level() < Level::Vulgar && (challenge.has_theme() || !reading.is_proper_noun()) {
                let word = self.word(spelling, key, &reading);
                return challenge.rule.is_met_by(counted_letters(&word, key)).then_some(word);
            }
        }
        None
    }

    #[inline]
    fn word(&self, spelling: Spelling, key: &[u8], reading: &Reading<'_>) -> Word {
        Word {
            spelling,
            themes: self.themes_of(key, reading),
            vocabulary: self.level_of_word(key, reading).vocabulary(),
        }
    }

    /// The best sense of `said`.
    pub(super) fn understand(&self, said: &Folded, challenge: &Challenge) -> Option<Interpretation> {
        let mut best = self.as_entry_or_phrase(said, challenge);
        let mut rest = *said;
        if let Some(bare) = without_article_or_preposition(said) {
            rest = bare;
            best = better(best, || self.as_entry_or_phrase(&rest, challenge));
        }
        if let Some(bare) = without_color_word(&rest) {
            let is_color = |sense: &Interpretation| sense.word.themes.contains(Theme::Colors);
            best = better(best, || self.as_entry_or_phrase(&bare, challenge).filter(is_color));
        }
        best
    }

    fn as_entry_or_phrase(&self, said: &Folded, challenge: &Challenge) -> Option<Interpretation> {
        match self.as_entry(said, challenge) {
            Some(entry) if entry.fit != Fit::OutOfPlace => Some(entry),
            entry => better(entry, || self.as_phrase(said, challenge)),
        }
    }

    fn as_entry(&self, said: &Folded, challenge: &Challenge) -> Option<Interpretation> {
        let key = said.key();
        let mut best: Option<(Merit, Reading<'_>)> = None;
        for reading in self.readings(key).filter(|reading| reading.level() != Level::Modifier) {
            let marks = reading.marks(key);
            let place = match reading.level() {
                Level::Vulgar if !challenge.accepts_vulgar_words() => Fit::Vulgar,
                _ => self.place(reading.dictionary, reading.is_proper_noun(), challenge),
            };
            let merit = Merit::new(&reading, marks, said.marks, place, challenge);
            let is_spaced_well = said.marks.breaks_only_where(marks) || self.is_compound_apart(said, &reading);
            if is_spaced_well && best.as_ref().is_none_or(|(best, _)| merit > *best) {
                best = Some((merit, reading));
            }
        }
        let (merit, reading) = best?;
        Some(Interpretation::new(self.word(reading.spelling(key), key, &reading), key, merit.place, challenge))
    }

    /// Whether `said` is the compound `whole` with a space between its two words: *scacco matto*, but not *ca ne*.
    fn is_compound_apart(&self, said: &Folded, whole: &Reading<'_>) -> bool {
        let Some((first, second)) = said.split_first().filter(|(_, second)| second.marks.breaks == 0) else {
            return false;
        };
        let is_known_word = |key: &[u8]| {
            // Three letters are some rare word by chance: *rosa rio*.
            let rarest = if key.len() > 3 { Level::Full } else { Level::Common };
            let mut readings = self.readings_in(DictionaryId::ORDINARY, key);
            readings.any(|part| {
                !part.traits.class.is_unvetted()
                    && part.marks(key).accents == 0
                    && self.level_of_word(key, &part) <= rarest
            })
        };
        let is_half = |key: &[u8]| can_be_half_a_compound(key) && (first == second.key() || is_known_word(key));
        is_half(first) && is_half(second.key()) && !whole.traits.class.is_verb() && !whole.is_proper_noun()
    }

    /// What an abbreviated text may stand for: *S. Marino*, *Trinidad & Tobago*, *U.S.A.*
    pub(super) fn written_out(&self, text: &str) -> Vec<String> {
        const SAINTS: [&str; 4] = ["San ", "Santa ", "Santo ", "Sant'"];
        if text.contains('&') {
            return vec![text.replace('&', " e ")];
        }
        if !text.contains(['.', ' ']) {
            return Vec::new();
        }
        let words: Vec<&str> = text.split(['.', ' ']).filter(|word| !word.is_empty()).collect();
        if words.iter().all(|word| word.len() == 1) {
            let initials = words.concat().to_ascii_uppercase();
            let key = initials.to_ascii_lowercase().into_bytes();
            let is_entry = self.readings(&key).any(|reading| reading.spelling(&key).as_str() == initials);
            return Vec::from_iter(is_entry.then_some(initials));
        }
        let Some(at) = words.iter().position(|word| word.eq_ignore_ascii_case("s")) else { return Vec::new() };
        let has_ending = matches!(words.get(at + 1), Some(&"ta" | &"to"));
        let (before, after) = (words[..at].join(" "), words[at + 1 + usize::from(has_ending)..].join(" "));
        SAINTS.iter().filter(|_| !after.is_empty()).map(|saint| format!("{before} {saint}{after}")).collect()
    }

    /// The fit of a decent word of `dictionary`, its letters apart.
    pub(super) fn place(&self, dictionary: DictionaryId, is_proper_noun: bool, challenge: &Challenge) -> Fit {
        let belongs = match challenge.theme_card() {
            Some(theme) => self.descriptor(dictionary).theme == Some(theme),
            None => challenge.accepts_proper_nouns() || !is_proper_noun,
        };
        if belongs { Fit::Wins } else { Fit::OutOfPlace }
    }
}

/// The letters that would count if `said` were a word.
pub(crate) fn without_lead(said: &Folded) -> Folded {
    let rest = without_article_or_preposition(said).unwrap_or(*said);
    without_color_word(&rest).unwrap_or(rest)
}

fn without_color_word(said: &Folded) -> Option<Folded> {
    said.split_first()
        .filter(|(first, _)| COLOR_WORDS.iter().any(|word| word.as_bytes() == *first))
        .map(|(_, rest)| rest)
}

fn without_article_or_preposition(said: &Folded) -> Option<Folded> {
    said.split_first().filter(|(first, _)| is_article(first) || is_joined_preposition(first)).map(|(_, rest)| rest)
}

/// The `other` sense, if it comes nearer to winning. It is not worked out when the first wins.
pub(super) fn better(
    first: Option<Interpretation>,
    other: impl FnOnce() -> Option<Interpretation>,
) -> Option<Interpretation> {
    let fit = |sense: &Option<Interpretation>| sense.as_ref().map(|sense| sense.fit);
    if fit(&first) == Some(Fit::Wins) {
        return first;
    }
    let other = other();
    if fit(&other) > fit(&first) { other } else { first }
}
