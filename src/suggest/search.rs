//! Gathers the likeliest words for a text, looking only as far as a better one could be.
//!
//! 1. The text is taken in a few [rewritings](Rewriting): whole, without its article, not drawn out.
//! 2. Each dictionary whose words can win is [walked](crate::fuzzy) for the keys within one edit of each rewriting. That
//!    is quick.
//! 3. A key that has the table's letters is [weighed](super::candidate). Each word that is kept lowers the worst score
//!    that is still worth showing, and with it how far the walk strays.
//! 4. The dictionaries are walked again for the keys up to two edits away. That is slow, but a good word from step 2
//!    cuts it short or spares it.
//! 5. The best few are put in order by how familiar they are.

use std::ops::RangeInclusive;

use super::candidate::{Candidate, Query, UNASKED_NAME};
use super::slips::{FINGER, SOUND, SPELLING, with_slips};
use crate::fuzzy::{EDIT, Hit, Typed, Walk};
use crate::italian::{ARTICLES, Folded, is_vowel};
use crate::lexicon::DictionaryId;
use crate::{Card, Challenge, Lexicon, NamedTheme, Word};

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

/// How far from a text a word may be. Two edits turn a short text into almost anything, and a rare word needs more
/// letters to bear it out.
#[derive(Clone, Copy)]
struct Reach {
    cost: u8,
    score: u8,
}

impl Reach {
    const COST_PER_LETTER: u8 = 5;
    const LEAST_SCORE: u8 = 10;
    const SCORE_PER_LETTER: u8 = 3;
    /// A text of this length bears out any word.
    const ENOUGH_LETTERS: usize = 12;

    fn of(said: &Folded) -> Reach {
        let letters = said.key().len().min(Reach::ENOUGH_LETTERS) as u8;
        Reach {
            cost: EDIT.max(Reach::COST_PER_LETTER * letters),
            score: Reach::LEAST_SCORE + Reach::SCORE_PER_LETTER * letters,
        }
    }
}

impl Lexicon {
    /// The words within `most_cost` of `said` that win `challenge` and are fit for a child, from the likeliest to
    /// `worst_score`.
    pub(super) fn near_misses(
        &self,
        said: &Folded,
        challenge: &Challenge,
        most_cost: u8,
        worst_score: u8,
    ) -> Vec<NearMiss> {
        let rewritings = rewritings(said);
        let tables: Vec<Typed<'_>> = rewritings.iter().map(|rewriting| with_slips(rewriting.said.key())).collect();
        let mut search = Search { lexicon: self, challenge, found: Vec::new(), worst_score };
        let (one_edit, two_edits) = (0..=most_cost.min(EDIT + 1), EDIT + 2..=most_cost);
        for costs in [&one_edit, &two_edits] {
            for dictionary in dictionaries(self, challenge) {
                if *costs == two_edits && !challenge.has_theme() && is_extra_theme(self, dictionary) {
                    continue;
                }
                for (rewriting, typed) in rewritings.iter().zip(&tables) {
                    search.walk(rewriting, typed, dictionary, costs);
                }
            }
        }
        search.ranked()
    }
}

/// The dictionaries whose words can win.
fn dictionaries(lexicon: &Lexicon, challenge: &Challenge) -> impl Iterator<Item = DictionaryId> {
    lexicon.dictionaries().filter(|&id| match challenge.theme_card() {
        None => challenge.accepts_proper_nouns() || !lexicon.descriptor(id).holds_proper_nouns,
        wanted => lexicon.descriptor(id).theme == wanted,
    })
}

/// The everyday fruits, jobs and plants are ordinary words too, so the slow walk of their themes would find little.
fn is_extra_theme(lexicon: &Lexicon, dictionary: DictionaryId) -> bool {
    NamedTheme::bundled().any(|theme| lexicon.descriptor(dictionary).theme == Some(Card::Named(theme)))
}

impl Search<'_> {
    /// Adds the words of one dictionary whose cost, that of the rewriting included, is among `costs`.
    fn walk(&mut self, rewriting: &Rewriting, typed: &Typed<'_>, dictionary: DictionaryId, costs: &RangeInclusive<u8>) {
        let (lexicon, challenge) = (self.lexicon, self.challenge);
        let reach = Reach::of(&rewriting.said);
        let is_unasked = !challenge.has_theme() && lexicon.descriptor(dictionary).holds_proper_nouns;
        // Every word of this walk scores at least so much more than its cost.
        let handicap = if is_unasked { UNASKED_NAME } else { 0 };
        let dearest = self.dearest_cost(reach, handicap).min(*costs.end());
        if dearest < rewriting.cost.max(*costs.start()) {
            return;
        }
        let query = Query { said: &rewriting.said, dictionary, challenge };
        let has_phrases =
            lexicon.has_modifiers(dictionary) && (rewriting.said.marks.breaks != 0 || challenge.has_theme());
        Walk::new(lexicon, dictionary, typed, dearest - rewriting.cost).with_phrases(has_phrases).run(&mut |hit| {
            let hit = Hit { cost: hit.cost + rewriting.cost, ..*hit };
            // A cheaper key was met in the first walk.
            if costs.contains(&hit.cost) {
                self.consider(&hit, &query, reach);
            }
            self.dearest_cost(reach, handicap).saturating_sub(rewriting.cost)
        });
    }

    /// The most that a key can cost and still give a word worth showing.
    fn dearest_cost(&self, reach: Reach, handicap: u8) -> u8 {
        self.worst_score.min(reach.score).saturating_sub(handicap).min(reach.cost)
    }

    fn consider(&mut self, hit: &Hit<'_>, query: &Query<'_>, reach: Reach) {
        if self.challenge.rule.is_met_by(hit.letters)
            && let Some(candidate) = Candidate::new(self.lexicon, hit, query, self.worst_score.min(reach.score))
            && let Ok(word) = self.lexicon.check(&candidate.spelling, self.challenge)
            // A check may read it as another word, which may be unread: the town "Sellero" as "sellerò".
            && word.as_str().eq_ignore_ascii_case(&candidate.spelling)
        {
            let margin = if candidate.score < FINGER { MARGIN } else { FAR_MARGIN };
            self.worst_score = self.worst_score.min(candidate.score + margin);
            self.found.push((candidate, word));
        }
    }

    fn ranked(mut self) -> Vec<NearMiss> {
        self.found.sort_by_key(|(candidate, _)| candidate.score);
        let best = self.found.first().map_or(0, |(candidate, _)| candidate.score);
        let mut ranked: Vec<NearMiss> = Vec::new();
        for (candidate, word) in self.found {
            let Candidate { cost, score, is_well_known, .. } = candidate;
            // A word may have been kept before a better one was found, or be in several dictionaries.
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

/// A way to take a text before its letters are edited: whole, without its article, or not drawn out.
pub(super) struct Rewriting {
    pub(super) said: Folded,
    /// What it costs to take the text so.
    pub(super) cost: u8,
}

pub(super) fn rewritings(said: &Folded) -> Vec<Rewriting> {
    let mut rewritings = vec![Rewriting { said: *said, cost: 0 }];
    match said.without_article() {
        Some(said) => rewritings.push(Rewriting { said, cost: 0 }),
        None => rewritings.extend(ARTICLES.iter().filter_map(|article| without_joined_article(said, article))),
    }
    let shortened: Vec<Rewriting> = rewritings.iter().filter_map(not_drawn_out).collect();
    rewritings.extend(shortened);
    rewritings.retain(|rewriting| rewriting.said.key().len() >= 2);
    rewritings
}

/// *lorso* as *orso*.
fn without_joined_article(said: &Folded, article: &[u8]) -> Option<Rewriting> {
    let rest = said.key().strip_prefix(article).filter(|rest| rest.len() >= 3)?;
    let cost = match (article, is_vowel(rest[0])) {
        (b"l", true) => SOUND,
        (b"un" | b"gli", _) | ([_, _, ..], false) => EDIT - 1,
        _ => return None,
    };
    Some(Rewriting { said: said.slice(article.len()..said.key().len()), cost })
}

/// *gattooooo* as *gattoo*: no word has a letter three times in a row, so the rest is a key held down.
fn not_drawn_out(Rewriting { said, cost }: &Rewriting) -> Option<Rewriting> {
    let key = said.key();
    let is_third = |at: usize| at >= 2 && key[at - 2..at] == [key[at]; 2];
    (0..key.len()).find(|&at| is_third(at))?;
    let mut text = String::new();
    for at in (0..key.len()).filter(|&at| !is_third(at)) {
        text.extend((said.marks.breaks >> at & 1 == 1).then_some(' '));
        text.push(char::from(key[at]));
    }
    let said = Folded::new(&text).ok().filter(|said| said.key().len() >= 3)?;
    Some(Rewriting { said, cost: cost + SPELLING })
}
