//! Answers that are made by rule, and so are in no dictionary: a colour with modifiers, two first names, and a
//! doubled sound.

use super::Word;
use super::interpret::{Interpretation, better, without_lead};
use crate::italian::Folded;
use crate::level::{Agreement, Level, WordClass};
use crate::lexicon::{DictionaryId, Reading, Spelling};
use crate::{Challenge, Lexicon, Theme};

/// How many modifiers may follow a word: *blu scuro metallizzato*.
pub(crate) const MAX_MODIFIERS: usize = 2;

#[derive(Clone, Copy)]
struct Phrase {
    spelling: Spelling,
    /// `None` if its words do not agree.
    agreement: Option<Agreement>,
    /// That of its first word or, of two names, the rarer.
    level: Level,
}

impl Phrase {
    fn followed_by(mut self, next: &Phrase) -> Option<Phrase> {
        self.agreement = self.agreement.zip(next.agreement).and_then(|(first, second)| first.with(second));
        self.spelling.try_push(' ').ok()?;
        self.spelling.try_push_str(&next.spelling).ok()?;
        Some(self)
    }
}

impl Lexicon {
    pub(super) fn as_phrase(&self, said: &Folded, challenge: &Challenge) -> Option<Interpretation> {
        // Run together, as in "bluscuro", it is looked for only in the theme on the table.
        let on_the_table = self.dictionary_for(challenge).filter(|_| challenge.has_theme());
        let mut best = None;
        for dictionary in self.dictionaries().filter(|&id| said.marks.breaks != 0 || on_the_table == Some(id)) {
            best = better(best, || {
                let Phrase { spelling, level, .. } =
                    self.phrase_in(dictionary, said, on_the_table == Some(dictionary))?;
                let word =
                    Word { spelling, themes: dictionary.theme().into_iter().collect(), vocabulary: level.vocabulary() };
                let place = self.place(dictionary, self.descriptor(dictionary).holds_proper_nouns, challenge);
                Some(Interpretation::new(word, said.key(), place, challenge))
            });
        }
        best
    }

    fn phrase_in(&self, dictionary: DictionaryId, said: &Folded, is_asked_for: bool) -> Option<Phrase> {
        if dictionary.theme() == Some(Theme::Names) {
            self.double_name(dictionary, said).filter(|name| is_asked_for || !self.is_of_everyday_words(&name.spelling))
        } else if dictionary == DictionaryId::ORDINARY {
            self.doubled_sound(said)
        } else if self.has_modifiers(dictionary) {
            self.modified(dictionary, said, MAX_MODIFIERS).filter(|phrase| phrase.agreement.is_some())
        } else {
            None
        }
    }

    /// Whether a text that is no phrase would be one if its words agreed: *rossa scuro*.
    pub(super) fn disagrees(&self, said: &Folded) -> bool {
        let mut with_modifiers = self.dictionaries().filter(|&id| said.marks.breaks != 0 && self.has_modifiers(id));
        with_modifiers.any(|id| {
            self.modified(id, &without_lead(said), MAX_MODIFIERS).is_some_and(|phrase| phrase.agreement.is_none())
        })
    }

    /// *Cip cip*.
    fn doubled_sound(&self, said: &Folded) -> Option<Phrase> {
        let (_, second) = said.split_first().filter(|(first, second)| *first == second.key())?;
        let is_sound =
            |reading: &Reading<'_>| reading.traits.class == WordClass::Interjection && reading.level() < Level::Vulgar;
        let sound = self.part(DictionaryId::ORDINARY, &second, is_sound)?;
        sound.followed_by(&sound)
    }

    /// `said` as a word followed by up to so many modifiers, in a way that agrees if there is one.
    fn modified(&self, dictionary: DictionaryId, said: &Folded, modifiers: usize) -> Option<Phrase> {
        let phrases = splits(said, 2).filter_map(|(head, tail)| {
            Some((head, tail, self.part(dictionary, &tail, |reading| reading.level() == Level::Modifier)?))
        });
        let phrases = phrases.flat_map(|(head, tail, modifier)| {
            let word = self.part(dictionary, &head, |reading| reading.level() < Level::Vulgar);
            // *Verde chiaro chiaro* is Italian, but not one word said three times.
            let is_thrice = head.key().strip_suffix(tail.key()) == Some(tail.key());
            let phrase = (modifiers > 1 && !is_thrice).then(|| self.modified(dictionary, &head, modifiers - 1));
            [word, phrase.flatten()].map(|start| start?.followed_by(&modifier))
        });
        phrases.flatten().min_by_key(|phrase| phrase.agreement.is_none())
    }

    /// `said` as two different names, each of one word and offered: *Giulia Aurora*.
    fn double_name(&self, dictionary: DictionaryId, said: &Folded) -> Option<Phrase> {
        // Many a slip is two rare or short names run together.
        let (rarest, shortest) = if said.marks.breaks == 0 { (Level::Common, 3) } else { (Level::Full, 2) };
        let name = |part: &Folded| {
            self.part(dictionary, part, |reading| reading.level() <= rarest && reading.marks(part.key()).breaks == 0)
        };
        splits(said, shortest).filter(|(first, second)| first.key() != second.key()).find_map(|(first, second)| {
            let (first, second) = (name(&first)?, name(&second)?);
            Phrase { level: first.level.max(second.level), ..first }.followed_by(&second)
        })
    }

    /// Unless a name is asked for, *sole luna* is two words put together to gain a letter.
    fn is_of_everyday_words(&self, name: &str) -> bool {
        let is_everyday = |word: Folded| {
            self.readings_in(DictionaryId::ORDINARY, word.key()).any(|reading| reading.level() <= Level::Common)
        };
        name.split(' ').all(|word| Folded::new(word).is_ok_and(is_everyday))
    }

    /// The entry that `part` spells, the one with its accents if there are several.
    fn part(
        &self,
        dictionary: DictionaryId,
        part: &Folded,
        is_wanted: impl Fn(&Reading<'_>) -> bool,
    ) -> Option<Phrase> {
        let key = part.key();
        let wanted = self.readings_in(dictionary, key).filter(is_wanted);
        let fitting = wanted.filter(|reading| part.marks.breaks_only_where(reading.marks(key)));
        let reading = fitting.min_by_key(|reading| reading.marks(key).accents != part.marks.accents)?;
        let level = self.level_of_word(key, &reading);
        Some(Phrase { spelling: reading.spelling(key), agreement: Some(reading.traits.agreement), level })
    }
}

/// Every way to cut a text in two parts of at least `shortest` letters.
fn splits(said: &Folded, shortest: usize) -> impl Iterator<Item = (Folded, Folded)> {
    let length = said.key().len();
    (shortest..=length.saturating_sub(shortest)).map(move |cut| (said.slice(0..cut), said.slice(cut..length)))
}
