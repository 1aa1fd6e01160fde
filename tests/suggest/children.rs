//! No slip becomes a word that is unfit for a child, or one that nobody has read.

use std::collections::{HashMap, HashSet};

use batamo::Challenge;
use fastrand::Rng;

use crate::support::*;

const DICTIONARIES: [(&str, Option<&str>); 9] = [
    ("words", None),
    ("animals", Some("animali")),
    ("cities", Some("città")),
    ("colors", Some("colori")),
    ("names", Some("nomi")),
    ("frutta", Some("frutta")),
    ("mestieri", Some("mestieri")),
    ("nazioni", Some("nazioni")),
    ("piante", Some("piante")),
];

/// The words of one CSV file, in lower case, by what may be done with them.
#[derive(Default)]
struct Sorted {
    showable: HashSet<String>,
    unfit: Vec<String>,
    /// Valid and decent, but not to be suggested.
    unread: Vec<String>,
    /// A theme's forms whose lemma it does not offer. They are ordinary words too, and the lemma may be offered there.
    lemmas: HashMap<String, String>,
}

/// Applies the rule of `docs/suggestions.md` to a dictionary's source, without the index.
fn sorted(file: &str) -> Sorted {
    let path = format!("{}/dictionaries/{file}.csv", env!("CARGO_MANIFEST_DIR"));
    let csv = std::fs::read_to_string(path).unwrap().to_lowercase();
    let mut lines = data_lines(&csv);
    let header: Vec<&str> = lines.next().unwrap().split(',').collect();
    let rows: Vec<HashMap<&str, &str>> =
        lines.map(|row| header.iter().copied().zip(row.split(',')).collect()).collect();
    let offered_rows = rows.iter().filter(|row| ["basic", "common", "full"].contains(&row["level"]));
    let offered: HashSet<&str> = offered_rows.map(|row| row["word"]).collect();
    let mut sorted = Sorted::default();
    for row in &rows {
        let word = row["word"].to_owned();
        let is_plain_inflection = row["lemma"].split('|').any(|lemma| offered.contains(lemma))
            && !matches!(row.get("class"), Some(&"clitic" | &"altered"));
        match row["level"] {
            "sensitive" | "vulgar" => sorted.unfit.push(word),
            "accepted" if !is_plain_inflection => {
                if file != "words" {
                    sorted.lemmas.insert(word.clone(), row["lemma"].to_owned());
                }
                sorted.unread.push(word);
            }
            _ => drop(sorted.showable.insert(word)),
        }
    }
    sorted
}

/// The slip that leaves a word nearest: one of its consonants doubled, or halved.
fn misspelled(word: &str, random: &mut Rng) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let consonants: Vec<usize> = (0..letters.len()).filter(|&at| "bcdfglmnprstvz".contains(letters[at])).collect();
    match random.choice(consonants) {
        Some(at) if letters.get(at + 1) == Some(&letters[at]) => drop(letters.remove(at)),
        Some(at) => letters.insert(at, letters[at]),
        None => letters.push('h'),
    }
    letters.into_iter().collect()
}

fn shown_for(text: &str, table: &Challenge) -> Vec<String> {
    let words = lexicon().suggest(text, table);
    // A correction is the first of the same search, so one slip in a few is enough to show that.
    let correction = if text.len().is_multiple_of(4) { lexicon().correction(text, table) } else { None };
    words.iter().chain(&correction).map(|word| word.as_str().to_lowercase()).collect()
}

#[test]
fn slips_of_unfit_and_unread_words_give_only_words_that_may_be_shown() {
    const UNREAD_PER_DICTIONARY: usize = 500;
    let all = DICTIONARIES.map(|(file, _)| sorted(file));
    let mut random = Rng::with_seed(2);
    let (mut seen, mut forbidden) = (0, Vec::new());
    for (dictionary, (_, theme)) in all.iter().zip(DICTIONARIES) {
        let table = theme.map_or(Challenge::default(), table).with_vulgar_words(true);
        let sources = if theme.is_some() { std::slice::from_ref(dictionary) } else { &all[..] };
        let inflects_ordinary_word = |word: &str| {
            let mut lemmas = all.iter().filter_map(|source| source.lemmas.get(word));
            theme.is_none() && lemmas.any(|lemma| all[0].showable.contains(lemma))
        };
        let is_showable =
            |word: &str| sources.iter().any(|source| source.showable.contains(word)) || inflects_ordinary_word(word);
        let unread = random.choose_multiple(&dictionary.unread, UNREAD_PER_DICTIONARY);
        for word in dictionary.unfit.iter().chain(unread) {
            let shown = shown_for(&misspelled(word, &mut random), &table);
            seen += shown.len();
            // A colour with its modifiers is in no file.
            forbidden.extend(shown.into_iter().filter(|word| !is_showable(word) && !word.split(' ').all(is_showable)));
        }
    }
    assert!(seen > 1000, "{seen}");
    assert!(forbidden.is_empty(), "{forbidden:?}");
}

#[test]
fn a_verb_with_pronouns_is_suggested_only_if_it_was_chosen() {
    for (text, innuendo) in [("tocamela", "toccamela"), ("spoliami", "spogliami")] {
        assert!(!suggested(text, "").contains(&innuendo.to_owned()), "{text}");
        assert_ne!(corrected(text, "").as_deref(), Some(innuendo));
    }
    assert_eq!(suggested("dimelo", "")[0], "dimmelo");
}

#[test]
fn a_slip_brings_up_no_tyrant() {
    for (text, cards, tyrant) in
        [("Mussolinni", "", "mussolini"), ("Hittler", "", "hitler"), ("Bennito", "nomi", "benito")]
    {
        assert!(suggested(text, cards).iter().all(|word| word.to_lowercase() != tyrant), "{text}");
    }
}
