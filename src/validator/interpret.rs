//! Works out which word was meant, giving the player the benefit of every doubt.

use std::cmp::Reverse;

use super::Word;
use crate::italian::{Folded, Marks};
use crate::lexicon::{Level, Reading, Readings, Spelling};
use crate::{Challenge, Lexicon, Theme, Themes};

/// How many modifiers may follow a word: *blu scuro metallizzato*.
pub(crate) const MAX_MODIFIERS: usize = 2;

/// How near a word comes to winning, the farthest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Vulgar,
    /// Of another theme, or a proper noun where none is accepted.
    OutOfPlace,
    LacksLetters,
    Wins,
}

/// One way to understand what was said.
pub(crate) struct Sense {
    pub(crate) fit: Fit,
    pub(crate) word: Word,
}

impl Lexicon {
    /// The best sense of `said`, which loses its article if it does better without.
    #[inline]
    pub(super) fn understand(&self, said: &mut Folded, readings: Readings<'_>, challenge: &Challenge) -> Option<Sense> {
        let fit = |sense: &Option<Sense>| sense.as_ref().map(|sense| sense.fit);
        let whole = self.as_entry_or_phrase(said, readings, challenge);
        if fit(&whole) != Some(Fit::Wins)
            && let Some(bare) = said.without_article()
        {
            let without_article = self.as_entry_or_phrase(&bare, self.readings(bare.key()), challenge);
            if fit(&without_article) > fit(&whole) {
                *said = bare;
                return without_article;
            }
        }
        whole
    }

    #[inline]
    fn as_entry_or_phrase(&self, said: &Folded, readings: Readings<'_>, challenge: &Challenge) -> Option<Sense> {
        let entry = as_entry(said, readings, challenge);
        match &entry {
            Some(sense) if sense.fit != Fit::OutOfPlace => entry,
            _ => self.as_phrase(said, challenge).or(entry),
        }
    }

    /// `said` as a theme's word followed by that theme's modifiers.
    fn as_phrase(&self, said: &Folded, challenge: &Challenge) -> Option<Sense> {
        // Run together, as in "bluscuro", it is looked for only in the theme on the table.
        let mut themes = Theme::all().filter(|&theme| said.marks.breaks != 0 || challenge.theme() == Some(theme));
        themes.find_map(|theme| {
            let spelling = self.modified(said, theme, MAX_MODIFIERS)?;
            let fits = challenge.theme().is_none_or(|wanted| wanted == theme);
            let fit = with_letters(if fits { Fit::Wins } else { Fit::OutOfPlace }, said.key(), challenge);
            Some(Sense { fit, word: Word { spelling, themes: Themes::from_iter([theme]) } })
        })
    }

    fn modified(&self, said: &Folded, theme: Theme, modifiers: usize) -> Option<Spelling> {
        let length = said.key().len();
        let spelled = |part: &Folded, wanted: fn(Level) -> bool| {
            let key = part.key();
            let mut readings = self.readings_in(theme, key).filter(|reading| wanted(reading.level));
            readings.find(|reading| part.marks.breaks_only_where(reading.marks(key))).map(|found| found.spelling(key))
        };
        (2..length.saturating_sub(1)).find_map(|cut| {
            let (head, tail) = (said.slice(0..cut), said.slice(cut..length));
            let modifier =
                spelled(&tail, |level| level == Level::Modifier).filter(|_| !head.key().ends_with(tail.key()))?;
            let shorter_phrase = || (modifiers > 1).then(|| self.modified(&head, theme, modifiers - 1))?;
            let mut phrase = spelled(&head, |level| level < Level::Vulgar).or_else(shorter_phrase)?;
            phrase.try_push(' ').ok()?;
            phrase.try_push_str(&modifier).ok()?;
            Some(phrase)
        })
    }
}

/// The quick way, for most winning words: said in one piece, of no theme, and with nothing to choose between.
#[inline]
pub(super) fn plain_winner<'a>(said: &Folded, readings: &Readings<'a>, challenge: &Challenge) -> Option<Reading<'a>> {
    let reading =
        readings.only_ordinary().filter(|reading| said.marks.breaks == 0 && reading.level != Level::Modifier)?;
    (with_letters(place(&reading, challenge), said.key(), challenge) == Fit::Wins).then_some(reading)
}

#[inline]
fn as_entry(said: &Folded, readings: Readings<'_>, challenge: &Challenge) -> Option<Sense> {
    let key = said.key();
    let mut best: Option<(Reading<'_>, Marks)> = None;
    for reading in readings.filter(|reading| reading.level != Level::Modifier) {
        let marks = reading.marks(key);
        let merit = |reading: &Reading<'_>, marks| merit(reading, marks, said.marks, challenge);
        if said.marks.breaks_only_where(marks)
            && best.as_ref().is_none_or(|(best, best_marks)| merit(&reading, marks) > merit(best, *best_marks))
        {
            best = Some((reading, marks));
        }
    }
    let (reading, marks) = best?;
    let mut themes = Themes::default();
    if readings.has_themes() {
        let meant = said.with_marks(Marks { breaks: said.marks.breaks, ..marks });
        themes = readings.filter(|other| is_spelled(other, &meant)).filter_map(|other| other.theme).collect();
    }
    let fit = with_letters(place(&reading, challenge), key, challenge);
    Some(Sense { fit, word: Word { spelling: reading.spelling(key), themes } })
}

/// Whether `reading` is a word with the accents of `spelled`, and spaces where that has them.
pub(super) fn is_spelled(reading: &Reading<'_>, spelled: &Folded) -> bool {
    let marks = reading.marks(spelled.key());
    reading.level != Level::Modifier && marks.accents == spelled.marks.accents && spelled.marks.breaks_only_where(marks)
}

/// The fit of a reading, its letters apart.
#[inline]
fn place(reading: &Reading<'_>, challenge: &Challenge) -> Fit {
    let belongs = match challenge.theme() {
        Some(theme) => reading.theme == Some(theme),
        None => challenge.accepts_proper_nouns() || !reading.is_proper_noun(),
    };
    if reading.level == Level::Vulgar && !challenge.accepts_vulgar_words() {
        Fit::Vulgar
    } else if belongs {
        Fit::Wins
    } else {
        Fit::OutOfPlace
    }
}

#[inline]
fn with_letters(place: Fit, key: &[u8], challenge: &Challenge) -> Fit {
    if place == Fit::Wins && !challenge.is_met_by(key) { Fit::LacksLetters } else { place }
}

/// Chooses among readings that fold alike: the theme decides, then the typed accent, then the ordinary word.
fn merit(reading: &Reading<'_>, marks: Marks, typed: Marks, challenge: &Challenge) -> impl Ord + use<> {
    // Leaving out an accent is so usual that "gia" means "già", and not some rare name.
    let is_rare_name = challenge.theme().is_none() && reading.is_proper_noun() && reading.level > Level::Common;
    let has_typed_accents = marks.accents == typed.accents;
    (
        place(reading, challenge),
        reading.level != Level::Vulgar,
        has_typed_accents && !(is_rare_name && typed.accents == 0),
        !reading.is_proper_noun(),
        has_typed_accents,
        marks.ends_in_apostrophe == typed.ends_in_apostrophe,
        marks.breaks == typed.breaks,
        reading.theme.is_none(),
        Reverse(reading.level),
    )
}
