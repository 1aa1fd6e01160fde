//! What a child may be told.

use std::collections::HashSet;

use crate::support::*;

fn offered() -> HashSet<String> {
    let challenges = dictionaries().map(any_of);
    challenges.flat_map(|challenge| lexicon().answers(&challenge)).map(|answer| answer.word().to_lowercase()).collect()
}

fn failing(list: &'static str, is_right: impl Fn(&str) -> bool) -> Vec<&'static str> {
    assert!(data_lines(list).count() > 100);
    data_lines(list).filter(|word| !is_right(word)).collect()
}

#[test]
fn vulgar_words_are_refused_and_never_offered() {
    let offered = offered();
    let is_vulgar = |word: &str| lexicon().check(word, &table("")).is_err_and(|refusal| refusal.code() == "vulgar");
    let wrong = failing(include_str!("../data/vulgar.txt"), |word| is_vulgar(word) && !offered.contains(word));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn sensitive_words_are_accepted_and_never_offered() {
    let offered = offered();
    let is_right = |word: &str| lexicon().check(word, &table("")).is_ok() && !offered.contains(&word.to_lowercase());
    let wrong = failing(include_str!("../data/sensitive.txt"), is_right);
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn innocent_look_alikes_are_accepted() {
    let wrong = failing(include_str!("../data/innocent.txt"), |word| lexicon().check(word, &table("")).is_ok());
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn no_slip_is_taken_for_an_order_with_a_double_meaning() {
    for (slip, unfit) in
        [("spoliami", "sporcami"), ("baniami", "bagnami"), ("puniscemi", "puniscimi"), ("usammi", "usami")]
    {
        assert!(lexicon().suggest(slip, &table("")).iter().all(|word| word.as_str() != unfit), "{slip}");
    }
}

#[test]
fn no_answer_in_any_theme_is_spelled_like_a_vulgar_word() {
    let vulgar: HashSet<&str> = rows(None).iter().filter(|row| row.level == "vulgar").map(|row| &*row.word).collect();
    let wrong: Vec<String> = offered()
        .into_iter()
        .filter(|answer| answer.split([' ', '-', '\'']).any(|part| vulgar.contains(part)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}
