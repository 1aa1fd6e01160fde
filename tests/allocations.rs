//! The hot paths stay off the heap. This is a binary of its own because it replaces the allocator.

#![cfg(feature = "bundled")]

use std::hint::black_box;

use batamo::{Challenge, Lexicon, Vocabulary};

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

fn assert_hot_paths_do_not_allocate(lexicon: &Lexicon) {
    let valid = [
        ("gatto", "animali G"),
        ("Il Gatto!", "G T"),
        ("FORLI'", "città F"),
        ("perche\u{300}", "P H"),
        ("verde chiaro", "colori H"),
        ("prenditelo", "P R Q Z"),
    ];
    for (text, cards) in valid {
        let table: Challenge = cards.parse().unwrap();
        // A dictionary derives its tables on first use.
        black_box((lexicon.check(text, &table).is_ok(), lexicon.count(&table)));
        assert_eq!(allocations(|| assert!(lexicon.check(text, &table).is_ok())), 0, "check {text}");
        assert_eq!(allocations(|| assert!(lexicon.solve(&table).is_some())), 0, "solve {cards}");
        assert_eq!(allocations(|| assert!(lexicon.count(&table) > 0)), 0, "count {cards}");
        assert_eq!(allocations(|| assert_eq!(lexicon.answers(&table).take(10).count(), 10)), 0, "answers {cards}");
        let filtered = || lexicon.answers(&table).within(Vocabulary::Common).naming_words().letters(3..).syllables(..9);
        assert_eq!(allocations(|| assert!(filtered().next().is_some() && filtered().count() > 0)), 0, "filter {cards}");
    }
}

#[test]
fn the_counter_sees_allocations() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn a_valid_check_and_a_solve_allocate_nothing() {
    assert_hot_paths_do_not_allocate(Lexicon::italian());
}

#[cfg(feature = "builder")]
#[test]
fn nor_do_they_with_own_words() {
    let mut list = batamo::WordList::new();
    ["gatto", "gruffalò"].into_iter().for_each(|word| list.push(word).unwrap());
    assert_hot_paths_do_not_allocate(&Lexicon::italian().with_words(Some(batamo::Theme::Animals), &list).unwrap());
}
