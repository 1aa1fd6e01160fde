//! The word of the theme that a transcript clearly sounds like.
//!
//! 1. The theme's dictionary is walked as for a suggestion, with the [costs of mishearings](super::mishearing). The
//!    longer the text, the more it may cost; a text that makes sense as it is may cost little.
//! 2. Each word that is fit to suggest scores its cost plus its rarity. The best must lead every other word.
//! 3. It is dropped if the text sounds more like a word outside the theme, or as much like an unfit one.

use super::mishearing::{CLOSE, Heard, SAME};
use super::piece::Listener;
use super::token::{Token, written};
use crate::Word;
use crate::italian::Folded;
use crate::level::Level;
use crate::lexicon::{DictionaryId, Reading};
use crate::suggest::{Hit, MAX_COST, Typed, Walk, is_unfit, spell_hit, suggestible_readings};

/// By how many points the best word must lead the next.
const CLEAR_LEAD: u8 = 2;
/// What each modifier of a colour adds to its score.
const MODIFIER: u8 = 4;

/// A way to take a transcript, and the worst score that it bears out.
struct Version {
    text: Folded,
    worst_score: u8,
}

struct SoundAlike {
    word: Word,
    /// The same for all the forms of a word.
    lemmas: Vec<String>,
    cost: u8,
    score: u8,
    is_borne_out: bool,
    text: Folded,
}

impl Listener<'_> {
    /// `runs` are ways to take one transcript.
    pub(super) fn sound_alike(&self, runs: &[Vec<Token>]) -> Option<Word> {
        let theme = self.table.theme_card().and(self.lexicon.dictionary_for(&self.table))?;
        if runs.first()?.iter().any(|token| self.is_rude(token)) {
            return None;
        }
        let mut found = Vec::new();
        for version in runs.iter().flat_map(|run| self.versions(run)) {
            self.search(theme, &version, &mut found);
        }
        let best = found.iter().filter(|alike| alike.is_borne_out).min_by_key(|alike| alike.score)?;
        let is_another_word = |other: &&SoundAlike| !other.lemmas.iter().any(|lemma| best.lemmas.contains(lemma));
        let leads = found.iter().filter(is_another_word).all(|other| other.score >= best.score + CLEAR_LEAD);
        (leads && !self.has_rival(theme, best)).then(|| best.word.clone())
    }

    fn is_rude(&self, token: &Token) -> bool {
        let mut readings = self.lexicon.readings(token.letters.as_bytes());
        readings.any(|reading| reading.level() == Level::Vulgar) && !self.is_everyday(token)
    }

    /// The words whole, and without their article, which may be the word's first syllable: *l'Ozana*.
    fn versions(&self, run: &[Token]) -> Vec<Version> {
        let Ok(text) = Folded::new(&written(run)) else { return Vec::new() };
        let mut versions = vec![Version { text, worst_score: self.worst_score(run, &text) }];
        if let Some(text) = text.without_article().filter(|_| run.len() > 1) {
            versions.push(Version { text, worst_score: self.worst_score(&run[1..], &text) });
        }
        versions
    }

    fn worst_score(&self, run: &[Token], text: &Folded) -> u8 {
        let letters = text.key().len() as u8;
        let by_length = (2 * letters + 2).min(MAX_COST);
        match run {
            _ if letters < 3 => 0,
            _ if !run.iter().all(|token| self.is_everyday(token)) => by_length,
            [_] => SAME,
            _ => letters.min(2 * CLOSE),
        }
    }

    fn search(&self, theme: DictionaryId, version: &Version, found: &mut Vec<SoundAlike>) {
        let Version { text, worst_score } = version;
        let budget = (worst_score + CLEAR_LEAD - 1).min(MAX_COST);
        let has_phrases = self.lexicon.has_modifiers(theme) && text.marks.breaks != 0;
        Walk::new(self.lexicon, theme, &by_ear(text), budget).with_phrases(has_phrases).run(&mut |hit| {
            found.extend(self.weigh(hit, theme, version));
            budget
        });
    }

    fn weigh(&self, hit: &Hit<'_>, theme: DictionaryId, version: &Version) -> Option<SoundAlike> {
        let readings = suggestible_readings(self.lexicon, theme, hit.head());
        let (rarity, reading) =
            readings.map(|(reading, level)| (rarity(&reading, level), reading)).min_by_key(|(rarity, _)| *rarity)?;
        let score = hit.cost + rarity + MODIFIER * hit.cuts.len() as u8;
        let word = self.lexicon.check(&spell_hit(self.lexicon, hit, &reading)?, &self.table).ok()?;
        let (lemmas, is_borne_out) = (reading.lemmas(hit.head()), score <= version.worst_score);
        Some(SoundAlike { word, lemmas, cost: hit.cost, score, is_borne_out, text: version.text })
    }

    fn has_rival(&self, theme: DictionaryId, best: &SoundAlike) -> bool {
        let Ok(meant) = Folded::new(best.word.as_str()) else { return true };
        let typed = by_ear(&best.text);
        let mut has_rival = false;
        for dictionary in self.lexicon.dictionaries() {
            // Among so many ordinary words, some are near to anything.
            let budget = if dictionary == DictionaryId::ORDINARY { best.cost.min(2 * CLOSE) } else { best.cost };
            Walk::new(self.lexicon, dictionary, &typed, budget).run(&mut |hit| {
                let outdoes = |reading: Reading<'_>| match reading.level() {
                    Level::Basic | Level::Common if dictionary == DictionaryId::ORDINARY => false,
                    Level::Basic | Level::Common => dictionary != theme && hit.cost + SAME < best.cost,
                    Level::Vulgar => best.cost > CLOSE || hit.cost < best.cost,
                    _ => is_unfit(&reading) && hit.cost + SAME < best.cost,
                };
                has_rival |=
                    hit.letters != meant.key() && self.lexicon.readings_in(dictionary, hit.letters).any(outdoes);
                budget
            });
        }
        has_rival
    }
}

fn by_ear(text: &Folded) -> Typed<'_> {
    Typed::priced(text.key(), |at| Heard::new(text, at))
}

/// How unlikely a player is to say a form of a word that is known at `level`.
fn rarity(reading: &Reading<'_>, level: Level) -> u8 {
    let inflection = if reading.level() == Level::Accepted { 2 } else { 0 };
    inflection
        + match level {
            Level::Basic => 0,
            Level::Common => 2,
            _ => 8,
        }
}
