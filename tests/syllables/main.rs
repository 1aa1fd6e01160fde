//! Counting syllables, through the public API.

use batamo::syllables;
use unicode_normalization::UnicodeNormalization;

const BY_KIND: &str = include_str!("../data/syllables.tsv");
const RANDOM_SAMPLE: &str = include_str!("../data/syllables-sample.tsv");

fn labelled(file: &str) -> impl Iterator<Item = (&str, usize)> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (word, count) = line.split_once('\t').unwrap();
        (word, count.parse().unwrap())
    })
}

/// Checks every word of `file`, as `typed` writes it.
#[track_caller]
fn assert_counts(file: &str, typed: impl Fn(&str) -> String) {
    let counted = labelled(file).map(|(word, label)| (typed(word), syllables(&typed(word)), label));
    let wrong: Vec<_> = counted.filter(|(_, count, label)| count != label).collect();
    assert!(wrong.is_empty(), "(word, counted, labelled): {wrong:?}");
}

#[test]
fn every_kind_of_word_counts_as_labelled() {
    assert_counts(BY_KIND, str::to_owned);
}

#[test]
fn the_random_sample_counts_as_labelled() {
    assert_counts(RANDOM_SAMPLE, str::to_owned);
}

#[test]
fn case_and_unicode_form_make_no_difference() {
    assert_counts(BY_KIND, str::to_uppercase);
    assert_counts(BY_KIND, str::to_lowercase);
    assert_counts(BY_KIND, |word| word.nfd().collect());
}

#[test]
fn an_apostrophe_stands_for_a_final_accent() {
    for apostrophe in ["'", "’", "`"] {
        assert_counts(BY_KIND, |word| {
            let decomposed: String = word.nfd().collect();
            decomposed.strip_suffix('\u{300}').map_or(word.to_owned(), |bare| format!("{bare}{apostrophe}"))
        });
    }
}

#[test]
fn quotes_spaces_and_invisible_marks_are_not_counted() {
    assert_counts(BY_KIND, |word| format!("\u{feff} «{word}»!\r\n"));
    assert_eq!(["'zio'", "pia\u{ad}no", "pi\u{200b}ano"].map(syllables), [2, 2, 2]);
}

#[test]
fn a_written_accent_decides() {
    assert_eq!(["balia", "balìa", "scia", "scià", "pie", "piè"].map(syllables), [2, 3, 2, 1, 2, 1]);
}

#[test]
fn only_text_without_a_letter_has_no_syllable() {
    assert_eq!(["", " ", "123", "?!", "'", "\u{300}"].map(syllables), [0; 6]);
    assert_eq!(["l'", "b", "Москва"].map(syllables), [1; 3]);
}

#[test]
fn text_longer_than_any_word_is_counted_whole() {
    assert_eq!(syllables(&"ta".repeat(100_000)), 100_000);
    assert_eq!(syllables(&"paura ".repeat(10_000)), 30_000);
}

#[test]
fn random_words_have_a_syllable_and_no_more_than_their_letters_allow() {
    let alphabet: Vec<char> = "aeiouaeiouàìùyqgclrhwßæ\u{301}' -".chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let length = if random.bool() { random.usize(..6) } else { random.usize(..140) };
        let word: String = (0..length).map(|_| alphabet[random.usize(..alphabet.len())]).chain(['a']).collect();
        assert!((1..=4 * (length + 1)).contains(&syllables(&word)), "{word:?}");
    }
}
