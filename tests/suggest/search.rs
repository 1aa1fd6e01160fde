//! The search, held to a plain edit distance over small random lexicons.

use batamo::{Challenge, Lexicon, LexiconBuilder, WordList};
use fastrand::Rng;

use crate::support::*;

/// The fewest insertions, deletions, replacements and swaps, by the whole table.
fn edits(from: &str, to: &str) -> usize {
    let (from, to) = (from.as_bytes(), to.as_bytes());
    let mut table: Vec<Vec<usize>> = (0..=from.len()).map(|row| (row..=row + to.len()).collect()).collect();
    for row in 1..=from.len() {
        for column in 1..=to.len() {
            let replaced = table[row - 1][column - 1] + usize::from(from[row - 1] != to[column - 1]);
            let mut best = replaced.min(table[row - 1][column] + 1).min(table[row][column - 1] + 1);
            if row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1] {
                best = best.min(table[row - 2][column - 2] + 1);
            }
            table[row][column] = best;
        }
    }
    table[from.len()][to.len()]
}

fn random_word(length: usize, alphabet: &str, random: &mut Rng) -> String {
    (0..length).map(|_| char::from(*random.choice(alphabet.as_bytes()).unwrap())).collect()
}

fn lexicon_of(words: &[String]) -> Lexicon {
    LexiconBuilder::new().add(None, &WordList::from_words(words).unwrap()).build().unwrap()
}

#[test]
fn a_lone_word_is_found_from_every_text_within_two_edits() {
    let word = "cagno";
    let lexicon = lexicon_of(&[word.to_owned()]);
    let alphabet = b"acgnox";
    let mut found = 0;
    for length in 5..=7 {
        for number in 0..alphabet.len().pow(length) {
            let letter = |place| char::from(alphabet[number / alphabet.len().pow(place) % alphabet.len()]);
            let text: String = (0..length).map(letter).collect();
            if matches!(edits(&text, word), 1 | 2) {
                assert_eq!(suggested_by(&lexicon, &text, &Challenge::default()), [word], "{text}");
                found += 1;
            }
        }
    }
    assert!(found > 1000, "{found}");
}

#[test]
fn something_is_suggested_whenever_a_winning_word_is_within_two_edits() {
    let mut random = Rng::with_seed(4);
    let (mut near, mut far) = (0, 0);
    for alphabet in ["acgilns", ITALIAN_LETTERS, "abcdefghijklmnopqrstuvwxyz"] {
        let words: Vec<String> = (0..150).map(|_| random_word(random.usize(5..14), alphabet, &mut random)).collect();
        let lexicon =
            lexicon_of(&words[..100]).with_words(None, &WordList::from_words(&words[100..]).unwrap()).unwrap();
        for _ in 0..1000 {
            let meant = random.choice(&words).unwrap();
            let text = edited(&edited(meant, alphabet, &mut random), alphabet, &mut random);
            let challenge = table(&random_word(1, alphabet, &mut random));
            if text.len() < 5 || words.contains(&text) {
                continue;
            }
            let winners = words.iter().filter(|word| lexicon.check(word, &challenge).is_ok());
            let nearest = winners.map(|word| edits(&text, word)).min().unwrap_or(usize::MAX);
            let suggestions = suggested_by(&lexicon, &text, &challenge);
            // Six of the cheapest slips cost as much as two edits.
            if nearest <= 2 {
                assert!(!suggestions.is_empty(), "{text} for {meant}");
                near += 1;
            } else if nearest > 6 {
                assert!(suggestions.is_empty(), "{text}: {suggestions:?}");
                far += 1;
            }
        }
    }
    assert!(near > 500 && far > 100, "{near} near, {far} far");
}

#[test]
fn the_longest_words_are_found() {
    let mut random = Rng::with_seed(5);
    let word = random_word(64, ITALIAN_LETTERS, &mut random);
    let lexicon = lexicon_of(std::slice::from_ref(&word));
    for text in [word[2..].to_owned(), format!("x{}x", &word[1..63])] {
        assert_eq!(suggested_by(&lexicon, &text, &Challenge::default()), [&*word]);
    }
}
