//! Gathers the likeliest words for a text, looking only as far as a better one could be.

use super::candidate::{Candidate, UNASKED_NAME};
use super::distance::{MAX_COST, Typed};
use super::slips::{EDIT, FINGER};
use super::version::{Version, versions};
use super::walk::{Hit, Walk};
use crate::italian::Folded;
use crate::lexicon::DictionaryId;
use crate::{Challenge, Lexicon, Word};

/// A word that scores this much worse than the best would only pad the list.
const MARGIN: u8 = 7;
/// The same where the best is more than a slip of the ear away, and looking further is slow.
const FAR_MARGIN: u8 = 5;
/// The same for a form that the solver would not offer.
const UNOFFERED_MARGIN: u8 = 3;
/// How many words are weighed by their familiarity.
const SHORTLIST: usize = 8;

/// A word that wins the challenge, and how near it is to the text.
pub(super) struct NearMiss {
    pub(super) word: Word,
    pub(super) cost: u8,
    pub(super) fine_score: u32,
    pub(super) is_well_known: bool,
}

struct Search<'a> {
    lexicon: &'a Lexicon,
    challenge: &'a Challenge,
    found: Vec<(Candidate<'a>, Word)>,
    /// No worse score is wanted. It falls as words are found.
    worst_score: u8,
}

impl Lexicon {
    /// The words near `said` that win `challenge` and are fit for a child, from the likeliest to `worst_score`.
    pub(super) fn near_misses(&self, said: &Folded, challenge: &Challenge, worst_score: u8) -> Vec<NearMiss> {
        let versions = versions(said);
        let tables: Vec<Typed<'_>> = versions.iter().map(|version| Typed::new(version.said.key())).collect();
        let mut search = Search { lexicon: self, challenge, found: Vec::new(), worst_score };
        // One edit is quick to search, and what it finds usually rules out most of the second.
        for (least, most) in [(0, EDIT), (EDIT + 1, MAX_COST)] {
            for dictionary in dictionaries(self, challenge) {
                for (version, typed) in versions.iter().zip(&tables) {
                    search.walk(version, typed, dictionary, least, most);
                }
            }
        }
        search.ranked()
    }
}

/// The worst score that is still shown beside a word that scores `best`.
fn worst_beside(best: u8) -> u8 {
    best + if best < FINGER { MARGIN } else { FAR_MARGIN }
}

/// The dictionaries whose words can win.
fn dictionaries(lexicon: &Lexicon, challenge: &Challenge) -> impl Iterator<Item = DictionaryId> {
    lexicon.dictionaries().filter(|&id| match challenge.theme {
        None => challenge.accepts_proper_nouns() || !lexicon.descriptor(id).holds_proper_nouns,
        wanted => lexicon.descriptor(id).theme == wanted,
    })
}

impl Search<'_> {
    /// Adds the words of one dictionary whose letters cost from `least` to `most`.
    fn walk(&mut self, version: &Version, typed: &Typed<'_>, dictionary: DictionaryId, least: u8, most: u8) {
        let Version { said, cost: spent } = version;
        let (lexicon, challenge) = (self.lexicon, self.challenge);
        // Two edits turn a short text into almost anything, and a rare word needs more letters to bear it out.
        let letters = said.key().len().min(12) as u8;
        let (most, worst_for_length) = (most.min(EDIT.max(5 * letters)), 10 + 3 * letters);
        let is_unasked = challenge.theme.is_none() && lexicon.descriptor(dictionary).holds_proper_nouns;
        let handicap = spent + if is_unasked { UNASKED_NAME } else { 0 };
        let budget = |worst_score: u8| worst_score.min(worst_for_length).checked_sub(handicap);
        let Some(most) = budget(self.worst_score).zip(most.checked_sub(*spent)).map(|(a, b)| a.min(b)) else { return };
        if most + spent < least {
            return;
        }
        let has_phrases = lexicon.has_modifiers(dictionary) && (said.marks.breaks != 0 || challenge.theme.is_some());
        Walk::new(lexicon, dictionary, typed, most).with_phrases(has_phrases).run(&mut |hit| {
            let hit = Hit { cost: hit.cost + spent, ..*hit };
            if hit.cost >= least
                && challenge.rule.is_met_by(hit.letters)
                && let Some(candidate) = Candidate::new(lexicon, &hit, dictionary, said, challenge)
                && candidate.score <= self.worst_score.min(worst_for_length)
                && let Ok(word) = lexicon.check(&candidate.spelling, challenge)
            {
                self.worst_score = self.worst_score.min(worst_beside(candidate.score));
                self.found.push((candidate, word));
            }
            budget(self.worst_score).unwrap_or(0)
        });
    }

    fn ranked(mut self) -> Vec<NearMiss> {
        self.found.sort_by_key(|(candidate, _)| candidate.score);
        let best = self.found.first().map_or(0, |(candidate, _)| candidate.score);
        let mut ranked: Vec<NearMiss> = Vec::new();
        for (candidate, word) in self.found {
            let Candidate { cost, score, is_well_known, .. } = candidate;
            let is_close = score <= if candidate.is_offered() { self.worst_score } else { best + UNOFFERED_MARGIN };
            let is_new = ranked.iter().all(|kept| !kept.word.as_str().eq_ignore_ascii_case(word.as_str()));
            if is_close && is_new && ranked.len() < SHORTLIST {
                ranked.push(NearMiss { word, cost, fine_score: candidate.fine_score(self.lexicon), is_well_known });
            }
        }
        ranked.sort_by_key(|near_miss| near_miss.fine_score);
        ranked
    }
}
