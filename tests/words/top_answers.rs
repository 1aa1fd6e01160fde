//! The words that players are shown most, kept as a file so that every change to them is read.

use std::fmt::Write;

use batamo::Order;

use crate::support::*;

#[test]
fn the_top_five_of_every_two_card_table_are_the_reviewed_ones() {
    let mut current = String::from("cards\tfastest\tfamiliar\n");
    for cards in two_card_tables() {
        let [fastest, familiar] = [Order::Fastest, Order::Familiar].map(|order| {
            let answers = lexicon().answers(&table(&cards)).order(order);
            answers.take(5).map(|answer| answer.word()).collect::<Vec<_>>().join(", ")
        });
        writeln!(current, "{cards}\t{fastest}\t{familiar}").unwrap();
    }
    let snapshot = path("tests/data/top-answers.tsv");
    if std::env::var_os("UPDATE_SNAPSHOT").is_some() {
        std::fs::write(&snapshot, &current).unwrap();
    }
    let reviewed = std::fs::read_to_string(snapshot).unwrap();
    let changed: Vec<&str> = current.lines().filter(|line| !reviewed.lines().any(|known| known == *line)).collect();
    assert!(current == reviewed, "read these, then run the test with UPDATE_SNAPSHOT=1:\n{}", changed.join("\n"));
}
