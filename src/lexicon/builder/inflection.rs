//! Gives the words of a named theme what the ordinary dictionary knows of them: their spelling and their inflections.

use std::collections::HashMap;

use super::rows::{Row, marks, with_key};
use crate::italian::Folded;
use crate::level::{Level, WordClass};
use crate::lexicon::DictionaryId;
use crate::lexicon::descriptor::Descriptor;
use crate::lists::Entry;

/// Respells the typed words of named themes among the sorted `rows`, and returns the rows of their inflections.
pub(super) fn of_typed_theme_words(rows: &mut [Row], descriptors: &[Descriptor]) -> Vec<Row> {
    let mut themes_of_lemma: HashMap<String, Vec<DictionaryId>> = HashMap::new();
    for at in 0..rows.len() {
        let Row { dictionary, entry } = &rows[at];
        let is_named = dictionary.index() >= DictionaryId::BUILT_IN;
        if entry.is_exact || !is_named || descriptors[dictionary.index()].holds_proper_nouns {
            continue;
        }
        let Some(known) = known_as(entry, rows) else { continue };
        let mut lemmas = meant_lemmas(known);
        lemmas.iter().for_each(|lemma| themes_of_lemma.entry(lemma.clone()).or_default().push(*dictionary));
        // As the list has it, the word is a base form: *piatti*.
        lemmas.extend((!known.is_base_form()).then(|| known.spelling.to_lowercase()));
        let level = if known.level >= Level::Sensitive { known.level } else { entry.level };
        let exact = Entry::exact(&known.spelling, level, entry.familiarity, &lemmas.join("|"));
        rows[at].entry = exact.unwrap_or_else(|_| entry.clone());
    }
    if themes_of_lemma.is_empty() {
        return Vec::new();
    }
    let mut inflections = Vec::new();
    for form in rows.iter().filter(|row| is_known(row) && is_plain(&row.entry)).map(|row| &row.entry) {
        for lemma in form.lemmas().chain(form.lemmas.is_empty().then_some(&*form.spelling)) {
            let Some(themes) = themes_of_lemma.get(lemma).filter(|_| form.key.starts_with(&stem(lemma))) else {
                continue;
            };
            let Ok(entry) = Entry::exact(&form.spelling, form.level.max(Level::Accepted), 0, lemma) else { continue };
            inflections.extend(themes.iter().map(|&dictionary| Row { dictionary, entry: entry.clone() }));
        }
    }
    inflections
}

fn is_known(row: &Row) -> bool {
    row.dictionary == DictionaryId::ORDINARY && row.entry.is_exact && row.entry.level != Level::Modifier
}

/// Whether the form is no more than its word, inflected: no diminutive, and no pronoun on a verb.
fn is_plain(form: &Entry) -> bool {
    !form.class.is_unvetted() && form.class != WordClass::SafeClitic
}

/// The ordinary word that was typed: the one with those accents or, if there were none, the best known.
fn known_as<'a>(typed: &Entry, rows: &'a [Row]) -> Option<&'a Entry> {
    let typed_marks = marks(typed);
    let alike = with_key(rows, &typed.key).iter().filter(|row| is_known(row)).map(|row| &row.entry);
    let fitting = alike.filter(|known| typed_marks.may_stand_for(marks(known)));
    fitting.min_by_key(|known| (marks(known).accents != typed_marks.accents, known.level))
}

/// *Viole* is the plural of *viola*, and brings no form of *violare*.
fn meant_lemmas(known: &Entry) -> Vec<String> {
    if known.is_base_form() {
        return vec![known.spelling.to_lowercase()];
    }
    let is_infinitive = |lemma: &&str| ["are", "ere", "ire", "rre", "rsi"].iter().any(|end| lemma.ends_with(end));
    let nouns: Vec<String> = known.lemmas().filter(|lemma| !is_infinitive(lemma)).map(str::to_owned).collect();
    if nouns.is_empty() { known.lemmas().map(str::to_owned).collect() } else { nouns }
}

/// The letters that the forms of `lemma` start with. They let an overlay find the forms without reading every key.
pub(in crate::lexicon) fn stem(lemma: &str) -> Vec<u8> {
    const SHORTEST: usize = 2;
    let head = lemma.split(' ').next().and_then(|head| Folded::new(head).ok());
    let Some(word) = head.or_else(|| Folded::new(lemma).ok()) else { return lemma.into() };
    let key = word.key();
    let bare = match key {
        // Many of these verbs change their last consonant: *uccidere*, *ucciso*.
        [bare @ .., _, b'e', b'r', b'e'] if bare.len() >= 3 => bare,
        [bare @ .., b'a' | b'e' | b'i', b'r', b'e'] if bare.len() >= 3 => bare,
        // *Attore*, *attrice*.
        [bare @ .., b'o', b'r', b'e'] if bare.len() >= 3 => bare,
        _ => key,
    };
    let consonants = bare.iter().rposition(|&letter| !crate::italian::is_vowel(letter)).map_or(0, |last| last + 1);
    key[..consonants.max(SHORTEST)].to_vec()
}
