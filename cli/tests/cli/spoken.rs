//! `batamo check --spoken`.

use serde_json::json;

use crate::support::*;

#[test]
fn each_utterance_gets_a_verdict_that_says_what_was_heard() {
    let input = "ehm... la giraffa!\nCiconia.\nio dico cane\nora ci penso\ncane gatto\n";
    let run = batamo_with_input(&["check", "-", "animali", "G", "--spoken", "--json"], input.as_bytes());
    let keys = ["valid", "word", "reason", "claim", "heard", "by_sound"];
    let records: Vec<_> = run.records().iter().map(|record| json!(keys.map(|key| &record[key]))).collect();
    let expected = [
        json!([true, "giraffa", null, true, "la giraffa", false]),
        json!([true, "cicogna", null, true, "cicogna", true]),
        json!([false, null, "missing_letters", true, "cane", false]),
        json!([false, null, "chatter", false, null, false]),
        json!([false, null, "several_guesses", false, null, false]),
    ];
    assert_eq!(records, expected);
}

#[test]
fn a_line_tells_when_the_word_was_taken_by_sound() {
    let line =
        |text, letter, language| batamo(&["check", text, "animali", letter, "--spoken", "--lang", language]).stdout;
    assert_eq!(line("Ciconia.", "G", "en"), "✓ cicogna (animals), by sound\n");
    assert_eq!(line("Ciconia.", "Z", "it"), "✗ cicogna, a orecchio: Manca la Z.\n");
    assert_eq!(line("non lo so", "N", "it"), "✗ non lo so: Non ho sentito una risposta.\n");
}

#[test]
fn suggestions_are_for_the_answer_alone() {
    let run = batamo(&["check", "io dico tavlo", "T", "V", "--spoken", "--suggest", "--json"]);
    assert_eq!(run.records()[0]["suggestions"][0], "tavolo");
}
