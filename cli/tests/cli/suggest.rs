//! `batamo check --suggest`.

use serde_json::json;

use crate::support::*;

#[test]
fn a_refusal_carries_its_suggestions_and_still_exits_with_1() {
    let run = batamo(&["check", "girafa", "animali", "G", "--suggest", "--json"]);
    let record = &run.records()[0];
    assert_eq!((run.status, &record["valid"], &record["reason"]), (1, &json!(false), &json!("unknown_word")));
    assert_eq!(record["suggestions"][0], "giraffa");
}

#[test]
fn the_key_is_there_for_every_refusal_and_only_when_asked_for() {
    let input = b"gatto\ngato\nxqzkwy\nga7to\n";
    let records = batamo_with_input(&["check", "-", "animali", "G", "--suggest", "--json"], input).records();
    assert_eq!(records[0].get("suggestions"), None);
    assert_eq!(records[1]["suggestions"][0], "gatto");
    assert_eq!([&records[2]["suggestions"], &records[3]["suggestions"]], [&json!([]); 2]);
    let unasked = batamo_with_input(&["check", "-", "animali", "G", "--json"], input).records();
    assert_eq!(unasked.iter().filter(|record| record.get("suggestions").is_none()).count(), 4);
}

#[test]
fn people_are_asked_in_their_language() {
    let asked = |language| batamo(&["check", "Bolonia", "città", "G", "--suggest", "--lang", language]).stdout;
    assert_eq!(asked("en"), "✗ Bolonia: That word is not in the dictionary. Did you mean Bologna?\n");
    assert_eq!(asked("it"), "✗ Bolonia: Non trovo questa parola nel dizionario. Forse intendevi Bologna?\n");
}

#[test]
fn several_suggestions_are_a_choice() {
    let line = batamo(&["check", "cne", "--suggest"]).stdout;
    let record = &batamo(&["check", "cne", "--suggest", "--json"]).records()[0];
    let words: Vec<&str> = record["suggestions"].as_array().unwrap().iter().filter_map(|word| word.as_str()).collect();
    assert!(line.ends_with(&format!("Did you mean {} or {}?\n", words[..4].join(", "), words[4])), "{line}");
}

#[test]
fn nothing_is_asked_when_no_near_word_would_win() {
    let run = batamo(&["check", "girafa", "colori", "Z", "--suggest"]);
    assert_eq!(run.stdout, "✗ girafa: That word is not in the dictionary.\n");
}

#[test]
fn added_words_are_suggested_and_removed_ones_are_not() {
    let directory = tempfile::tempdir().unwrap();
    let list = directory.path().join("list.txt");
    std::fs::write(&list, "gruffalò\ngiraffa\n").unwrap();
    let list = format!("animali={}", list.display());
    let suggested = |text, flag| {
        batamo(&["check", text, "animali", "G", "--suggest", "--json", flag, &list]).records()[0]["suggestions"].clone()
    };
    assert_eq!(suggested("grufalo", "--add")[0], "gruffalò");
    assert!(!suggested("girafa", "--remove").as_array().unwrap().contains(&json!("giraffa")));
}
