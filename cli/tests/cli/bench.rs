use crate::support::*;

#[test]
fn the_printed_tables_have_the_answers_that_solve_gives() {
    let text = batamo(&["bench", "--tables"]).stdout;
    let records = batamo(&["bench", "--tables", "--json"]).records();
    assert_eq!((text.lines().count(), records.len()), (9000, 9000));
    for (line, record) in text.lines().zip(&records).take(3) {
        let [cards, best, count] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(batamo(&["solve", cards, "--json"]).column("word"), [best]);
        assert_eq!(batamo(&["solve", cards, "--count"]).stdout.trim(), count);
        assert_eq!((record["best"].as_str(), record["count"].to_string().as_str()), (Some(best), count));
    }
    assert_ne!(batamo(&["bench", "--tables", "--seed", "2"]).stdout, text);
}

#[test]
fn every_job_is_measured_on_an_own_index_and_theme() {
    let folder = Folder::new();
    let (index, words) = (folder.path("small.idx"), folder.list("words", "words.txt", "mare\ntavolo\nprimavera\n"));
    assert_eq!(batamo(&["build", "--add", &words, "--output", &index]).status, 0);
    let theme = folder.list("strumenti", "strumenti.txt", "arpa\nviolino\n");
    let bench = |more: &[&str]| batamo(&[&["bench", "--index", &index, "--theme", &theme], more].concat());

    let run = bench(&["--seconds", "0", "--json"]);
    let jobs = "best ten_best count hint starts_with long_word count_by_length excluding";
    assert_eq!(run.column("job").join(" "), format!("{jobs} first_verdict first_answer first_count"));
    for record in &run.records()[..8] {
        let [ns, scan_ns, ratio] = ["ns", "scan_ns", "ratio"].map(|key| record[key].as_f64().unwrap());
        assert!((ratio - scan_ns / ns).abs() < 1e-6 && record["slowest_table"].is_array(), "{record}");
        assert_eq!(record["version"], env!("CARGO_PKG_VERSION"));
        assert!(record["processor"].as_str().unwrap().contains(std::env::consts::ARCH));
    }
    assert!(bench(&["--seconds", "0"]).stdout.contains("Plain scan"));
    assert!(bench(&["--tables"]).stdout.lines().any(|line| line.contains("theme:strumenti") && line.contains("arpa")));
}
