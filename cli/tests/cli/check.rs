use serde_json::json;

use crate::support::{batamo, command};

#[test]
fn a_valid_word_gives_its_spelling_and_exits_0() {
    let run = batamo(&["check", "FORLI'", "CITTA", "f", "--json"]);
    let record = &run.records()[0];
    assert_eq!(
        (&record["input"], &record["valid"], &record["word"]),
        (&json!("FORLI'"), &json!(true), &json!("Forlì"))
    );
    assert_eq!(run.status, 0);
    assert_eq!(batamo(&["check", "gatto", "animali", "G"]).stdout, "✓ gatto (animals)\n");
}

#[test]
fn a_refusal_gives_the_first_reason_that_applies_and_exits_1() {
    let reasons = [
        ("g4tto", "malformed"),
        ("gattto", "unknown_word"),
        ("merda", "vulgar"),
        ("tavolo", "wrong_theme"),
        ("cane", "missing_letters"),
    ];
    for (word, reason) in reasons {
        let run = batamo(&["check", word, "animals", "G", "--json"]);
        assert_eq!((run.status, run.column("reason")), (1, vec![reason.to_owned()]), "{word}");
        assert_eq!(run.records()[0]["valid"], false);
    }
}

#[test]
fn fewer_cards_are_a_plain_question() {
    assert_eq!(batamo(&["check", "tavolo"]).status, 0);
    assert_eq!(batamo(&["check", "tavolo", "colori"]).status, 1);
    assert_eq!(batamo(&["check", "tavolo", "v"]).status, 0);
    assert_eq!(batamo(&["check", "tavolo", "z"]).status, 1);
}

#[test]
fn all_asks_for_every_letter() {
    assert_eq!(batamo(&["check", "tavolo", "T", "V", "Z"]).status, 0);
    assert_eq!(batamo(&["check", "tavolo", "T", "V", "Z", "--all"]).status, 1);
    assert_eq!(batamo(&["check", "tavolo", "T", "A", "V", "O", "L", "--all"]).status, 0);
}

#[test]
fn bad_cards_are_an_error_that_names_the_cause() {
    let run = batamo(&["check", "gatto", "verdura", "G"]);
    assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains("verdura"), "{}", run.stderr);
    let run = batamo(&["check", "tavolo", "T", "A", "V", "O", "L"]);
    assert!(run.status == 2 && run.stderr.contains("--all"), "{}", run.stderr);
}

#[test]
fn the_language_follows_the_flag_and_else_the_locale() {
    let in_italy =
        |arguments| String::from_utf8(command(arguments).env("LC_ALL", "it_IT.UTF-8").output().unwrap().stdout);
    assert_eq!(in_italy(&["check", "gatto"]).unwrap(), "✓ gatto (animali)\n");
    assert_eq!(in_italy(&["check", "gatto", "--lang", "en"]).unwrap(), "✓ gatto (animals)\n");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let word = "ga\u{1b}[2J\u{9b}\u{7f}\u{202e}tto";
    for arguments in
        [&["check", word][..], &["check", word, "--json"], &["check", "gatto", word], &["check", &format!("--{word}")]]
    {
        let run = batamo(arguments);
        let printed = run.stdout + &run.stderr;
        assert!(!printed.contains(['\u{1b}', '\u{9b}', '\u{7f}', '\u{202e}']), "{printed:?}");
    }
    assert_eq!(batamo(&["check", word, "--json"]).column("input"), [word]);
}

#[test]
fn credits_name_the_licence() {
    assert!(batamo(&["credits"]).stdout.contains("CC BY-SA 4.0"));
}
