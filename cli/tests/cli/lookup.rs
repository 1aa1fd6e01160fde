//! `batamo lookup`.

use crate::support::*;

#[test]
fn each_sense_has_a_line() {
    let run = batamo(&["lookup", "lei", "--lang", "it"]);
    assert!(run.stdout.starts_with("lei (parola; 1 sillaba)\n"), "{}", run.stdout);
    assert!(run.stdout.contains("Lei (città; 1 sillaba): comune in provincia di Nuoro, in Sardegna\n"));
    let plural = batamo(&["lookup", "pesci", "spada", "--lang", "en"]).stdout;
    assert!(plural.contains("pesci spada (animals; form of pesce spada; 4 syllables): un grande pesce"), "{plural}");
}

#[test]
fn json_has_an_object_for_each_sense() {
    assert_eq!(batamo(&["lookup", "Lei", "--json"]).column("word")[..2], ["lei", "Lei"]);
}

#[test]
fn a_refused_word_has_no_sense_and_the_reason_is_given() {
    let run = batamo(&["lookup", "gzxq", "--json", "--lang", "en"]);
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("gzxq: That word is not in the dictionary."), "{}", run.stderr);
}
