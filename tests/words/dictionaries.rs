//! The committed CSV files and their index.

use std::collections::HashSet;

use batamo::{Card, LexiconBuilder, Theme, ThemeDefinition, Vocabulary, WordList};

use crate::support::*;

const INDEX: &[u8] = include_bytes!("../../dictionaries/italian.idx");

#[test]
fn the_index_is_built_from_the_csv_files() {
    let add = |builder: LexiconBuilder, theme| {
        let list = WordList::read(csv_path(theme)).unwrap();
        match theme {
            Some(Card::Named(theme)) => builder.add_theme(&ThemeDefinition::new(theme), &list),
            _ => builder.add(any_of(theme).theme(), &list),
        }
    };
    let rebuilt = dictionaries().fold(LexiconBuilder::new(), add).into_bytes().unwrap();
    assert!(rebuilt == INDEX, "stale: cargo run --release -- build --from dictionaries -o dictionaries/italian.idx");
}

#[test]
fn the_index_is_whole_and_within_1_7_mb_gzipped() {
    assert_eq!(batamo::Lexicon::from_static(INDEX).unwrap().fingerprint(), lexicon().fingerprint());
    assert!(miniz_oxide::deflate::compress_to_vec(INDEX, 6).len() <= 1_700_000);
}

#[test]
fn every_row_is_valid_in_its_dictionary_unless_it_is_vulgar() {
    for theme in dictionaries() {
        let challenge = any_of(theme);
        let entries = rows(theme).iter().filter(|row| !["vulgar", "modifier"].contains(&row.level.as_str()));
        let words: Vec<&str> = entries.map(|row| &*row.word).collect();
        let verdicts = words.iter().zip(lexicon().check_batch(&words, &challenge));
        let refused: Vec<_> = verdicts.filter(|(_, verdict)| verdict.is_err()).take(20).collect();
        assert!(refused.is_empty(), "{refused:?}");
    }
}

#[test]
fn the_dictionaries_are_of_full_size() {
    let lemmas = |theme: Theme| {
        let lemma = |row: &'static Row| if row.lemmas.is_empty() { &row.word } else { &row.lemmas };
        rows(Some(theme.into())).iter().map(lemma).collect::<HashSet<_>>().len()
    };
    assert!(rows(None).len() >= 300_000);
    for (theme, least) in [(Theme::Animals, 2500), (Theme::Cities, 12_000), (Theme::Names, 8000), (Theme::Colors, 400)]
    {
        assert!(lemmas(theme) >= least, "{theme}: {}", lemmas(theme));
    }
}

#[test]
fn every_file_s_credit_and_licence_reach_the_attribution() {
    for theme in dictionaries() {
        let text = std::fs::read_to_string(csv_path(theme)).unwrap();
        let credit: Vec<&str> = text.lines().map_while(|line| line.strip_prefix("# ")).collect();
        assert!(credit.len() > 1 && credit.iter().any(|line| line.starts_with("Licence: CC BY-SA 4.0")));
        assert!(credit.iter().all(|line| lexicon().attribution().contains(line)));
    }
}

#[test]
fn every_italian_letter_has_a_common_answer_in_every_theme() {
    let is_italian = |cards: &String| !cards.contains(['J', 'K', 'W', 'X', 'Y']);
    let is_hard =
        |cards: &String| lexicon().solve(&table(cards)).is_none_or(|answer| answer.vocabulary() == Vocabulary::Full);
    let themed = two_card_tables().into_iter().filter(|cards| table(cards).theme().is_some());
    assert_eq!(themed.filter(is_italian).filter(is_hard).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn familiarity_is_that_of_the_theme_s_sense() {
    let vocabulary = |word: &str, cards| {
        lexicon().answers(&table(cards)).find(|answer| answer.word() == word).map(|answer| answer.vocabulary())
    };
    assert_eq!(vocabulary("Roma", "città"), Some(Vocabulary::Basic));
    assert_eq!(vocabulary("re", ""), Some(Vocabulary::Basic));
    assert_eq!(vocabulary("Re", "città"), Some(Vocabulary::Full));
}
