//! Finds what there is to say of a word that does not win.

use super::interpret::{Fit, Sense};
use super::{Refusal, Word};
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};
use crate::{Card, Challenge, Language, Letter, Lexicon, Theme};

impl Lexicon {
    pub(super) fn refusal(&self, Sense { fit, word, counted }: Sense, said: &Folded, challenge: &Challenge) -> Refusal {
        match (fit, challenge.theme_card()) {
            (Fit::Vulgar, _) => Refusal::Vulgar {},
            (Fit::OutOfPlace, Some(Card::Theme(theme))) => {
                Refusal::WrongTheme { theme, fits: word.themes, known_as: self.known_as(&word) }
            }
            (Fit::OutOfPlace, Some(Card::Named(theme))) => {
                let singular = self.dictionary_for(challenge).and_then(|id| self.descriptor(id).singular.clone());
                Refusal::WrongNamedTheme { theme, singular, fits: word.themes, known_as: self.known_as(&word) }
            }
            (Fit::OutOfPlace, _) => Refusal::ProperNoun {},
            (Fit::LacksLetters | Fit::Wins, _) => lack_of_letters(said, counted, challenge),
        }
    }

    /// The themes in which people know `word` best: none for *naso*, though a town has that name.
    fn known_as(&self, word: &Word) -> Vec<Card> {
        let Ok(spelled) = Folded::new(word.as_str()) else { return Vec::new() };
        let readings = self.readings(spelled.key()).filter(|reading| reading.is_spelled(&spelled));
        let (ordinary, themed): (Vec<Reading<'_>>, Vec<Reading<'_>>) =
            readings.partition(|reading| reading.dictionary == DictionaryId::ORDINARY);
        if ordinary.is_empty() && themed.is_empty() {
            // A phrase, which is nothing else.
            return word.themes.iter().map(Card::Theme).collect();
        }
        let level = |reading: &Reading<'_>| self.level_of_word(spelled.key(), reading);
        // The places among the ordinary words are never offered, but are those that school teaches.
        let rival = |reading: &Reading<'_>| if reading.is_proper_noun() { Level::Common } else { level(reading) };
        let as_ordinary_word = ordinary.iter().map(rival).min().unwrap_or(Level::Accepted);
        let best = themed.iter().map(level).fold(as_ordinary_word.min(Level::Common), Level::min);
        let is_known = |reading: &&Reading<'_>| {
            level(reading) == best && (best < as_ordinary_word || is_the_ordinary_word(reading, best))
        };
        let themes = themed.iter().filter(is_known).filter_map(|reading| self.descriptor(reading.dictionary).theme);
        let mut themes: Vec<Card> = themes.filter(|theme| theme.one(Language::Italian).is_some()).collect();
        themes.dedup();
        themes
    }
}

/// Whether a theme's word is likely the very sense of an ordinary word that is as well known. An animal is. A name is
/// a namesake, and so are most colours but the basic ones: *carbone* is first of all a thing.
fn is_the_ordinary_word(reading: &Reading<'_>, level: Level) -> bool {
    !reading.is_proper_noun() && (level == Level::Basic || reading.dictionary.theme() != Some(Theme::Colors))
}

fn lack_of_letters(said: &Folded, counted: usize, challenge: &Challenge) -> Refusal {
    let (rule, start) = (&challenge.rule, said.key().len() - counted);
    let key = &said.key()[start..];
    if rule.is_initial() {
        let mut letters: Vec<Letter> = rule.letters().collect();
        letters.dedup();
        return Refusal::WrongInitial { letters, uncounted: rule.is_met_by(said.key()).then(|| lead(said, start)) };
    }
    let missing: Vec<Letter> = rule.unused_by(key).collect();
    let is_in_word = |letter: &Letter| key.contains(&(b'a' + letter.index() as u8));
    let mut again: Vec<Letter> = missing.iter().copied().filter(is_in_word).collect();
    again.dedup();
    let would_help = rule.unused_by(said.key()).count() < missing.len();
    let needed = rule.needed() - (rule.letters().count() - missing.len());
    Refusal::MissingLetters { missing, needed, again, uncounted: would_help.then(|| lead(said, start)) }
}

/// The first `length` letters, spelled as the words that they are: *il*, *all'*, *il colore*.
fn lead(said: &Folded, length: usize) -> String {
    let mut lead = String::new();
    for (at, &letter) in said.key()[..length].iter().enumerate() {
        lead.extend((said.marks.breaks >> at & 1 == 1).then_some(' '));
        lead.push(char::from(letter));
    }
    let is_elided = lead == "l" || lead.ends_with("ll");
    lead.extend(is_elided.then_some('\''));
    lead
}
