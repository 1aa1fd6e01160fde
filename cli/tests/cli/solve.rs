use crate::support::{batamo, batamo_with_input};

#[test]
fn the_fastest_word_comes_with_its_syllables() {
    assert_eq!(batamo(&["solve", "animali", "G"]).stdout, "gru (1 syllable)\n");
    let records = batamo(&["solve", "g", "Animals", "--json"]).records();
    assert_eq!((records.len(), &records[0]["word"], &records[0]["syllables"]), (1, &"gru".into(), &1.into()));
}

#[test]
fn every_answer_passes_check() {
    let words = batamo(&["solve", "Q", "Z", "--top", "30", "--json"]).column("word");
    assert_eq!(words.len(), 30);
    assert_eq!(batamo_with_input(&["check", "-", "Q", "Z"], words.join("\n").as_bytes()).status, 0);
}

#[test]
fn order_and_vocabulary_change_the_answers() {
    let top = |flags: &[&str]| batamo(&[&["solve", "animali", "R", "--top", "20", "--json"], flags].concat());
    assert!(top(&["--vocabulary", "basic"]).column("vocabulary").iter().all(|level| level == "basic"));
    let full = top(&["--vocabulary", "full"]);
    assert!(full.column("vocabulary").iter().any(|level| level == "full"));
    assert!(full.records().is_sorted_by_key(|record| record["syllables"].as_u64()));
    assert!(!top(&["--order", "familiar"]).records().is_sorted_by_key(|record| record["syllables"].as_u64()));
}

#[test]
fn exclusions_leave_the_answers_and_the_count() {
    let count = |flags: &[&str]| -> usize {
        batamo(&[&["solve", "animali", "G", "--count"], flags].concat()).stdout.trim().parse().unwrap()
    };
    assert_eq!(count(&[]) - count(&["--exclude", "GRU,gatto,cane"]), 2);
    assert!(!batamo(&["solve", "animali", "G", "--exclude", "gru"]).stdout.starts_with("gru "));
}

#[test]
fn no_answer_exits_1() {
    let run = batamo(&["solve", "Q", "Q", "Q", "Z", "--all", "--json"]);
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
}

#[test]
fn starts_with_asks_for_an_initial() {
    let words = batamo(&["solve", "G", "T", "--starts-with", "--top", "50", "--json"]).column("word");
    assert!(words.len() == 50 && words.iter().all(|word| word.starts_with(['g', 't', 'G', 'T'])), "{words:?}");
    assert_eq!(
        batamo(&["check", "tigre", "animali", "G", "--starts-with", "--json"]).column("reason"),
        ["wrong_initial"]
    );
}

#[test]
fn filters_narrow_the_answers_and_their_count() {
    let solve = |flags: &str| batamo(&["solve", "--json"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
    let filters = "animali --within basic --letters 5-6 --syllables -2 --containing TT --base-forms";
    let found = solve(&format!("{filters} --top 1000"));
    assert!(found.column("word").contains(&"gatto".to_owned()));
    assert!(found.column("word").iter().all(|word| word.contains("tt") && (5..=6).contains(&word.len())));
    assert!(found.records().iter().all(|answer| answer["vocabulary"] == "basic" && answer["syllables"] == 2));
    assert_eq!(solve(&format!("{filters} --count")).records()[0]["count"], found.records().len());

    let has = |flags: &str, word: &str| {
        solve(&format!("--top 1000 --containing {word} {flags}")).column("word").contains(&word.into())
    };
    assert!(has("C", "canta") && !has("C --base-forms", "canta"));
    assert!(has("C --base-forms", "cantare") && !has("C --naming-words", "cantare"));
    for range in ["6-4", "-", "due"] {
        assert_eq!(solve(&format!("G --letters={range}")).status, 2, "{range}");
    }
}
