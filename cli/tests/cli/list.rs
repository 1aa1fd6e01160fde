//! The line that sums up each list, `batamo list`, and `--sheet`.

use std::fs;

use serde_json::json;

use crate::support::*;

const CLASS: &str = "Animali della 3B\ngatto\ngruffalò\nconiglo\n";

/// What a command says of its lists, with the folder's path left out.
fn summary(folder: &Folder, flags: &[&str]) -> String {
    let run = batamo(&[&["check", "cane"], flags].concat());
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stderr.replace(&folder.path(""), "")
}

#[test]
fn each_file_gets_one_line() {
    let folder = Folder::new();
    assert_eq!(
        summary(&folder, &["--add", &folder.list("animali", "classe.csv", CLASS)]),
        "batamo: classe.csv: 3 words; new: gruffalò, coniglo (coniglio?); left out: Animali della 3B; see batamo list\n"
    );
    assert_eq!(
        summary(
            &folder,
            &["--lang", "it", "--theme", &folder.list("cucina", "c.txt", "mestolo\npentolla\nFederica\ngalina\n")]
        ),
        "batamo: c.txt: 4 parole; nuove: pentolla (pentola?), Federica, galina (gallina?); vedi batamo list\n"
    );
    fs::write(folder.path("temi.csv"), "Sport;Animali\ncalcio;bosco\nquidditchx;gatto\n").unwrap();
    let line = summary(&folder, &["--themes", &folder.path("temi.csv")]);
    assert!(line.starts_with("batamo: temi.csv: 4 words; new: quidditchx, bosco; a theme for each column"), "{line}");
    assert_eq!(line.lines().count(), 1);
}

#[test]
fn a_clean_list_of_known_words_gets_none() {
    let folder = Folder::new();
    fs::write(folder.path("dos.csv"), b"Parola;Alunno\r\ncaff\x8a;Anna\r\n").unwrap();
    let (animals, rivers) = (folder.list("animali", "a.txt", "gatto\nLUPI\n"), folder.list("mete", "m.txt", "Forlì\n"));
    let bar = format!("bar={}", folder.path("dos.csv"));
    assert_eq!(summary(&folder, &["--add", &animals, "--theme", &bar, "--theme", &rivers, "--proper", "mete"]), "");
}

#[test]
fn a_long_list_shows_its_slips_counts_the_rest_and_stays_text() {
    let folder = Folder::new();
    let text = format!("{}pentolla\nca\u{1b}[2Jne\nmerda\n{}", "zxqzxq\n".repeat(9), "R2D2\n".repeat(29));
    assert_eq!(
        summary(&folder, &["--add", &folder.list("words", "a.txt", &text)]),
        "batamo: a.txt: 11 words; new: zxqzxq, zxqzxq, zxqzxq, zxqzxq, pentolla (pentola?) and 5 more; vulgar: merda; \
         left out: ca\\u{1b}[2Jne, R2D2, R2D2, R2D2, R2D2 and 25 more; see batamo list\n"
    );
}

#[test]
fn list_shows_every_word_and_row() {
    let folder = Folder::new();
    let (class, unwanted) =
        (folder.list("animali", "a.csv", CLASS), folder.list("words", "no.txt", "gruffalò\npero\nzxq\n"));
    let run = batamo(&["list", "--add", &class, "--remove", &unwanted]);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let expected = r#"a.csv adds to animals:
  gatto                already known
  gruffalò             not in the dictionary
  coniglo              not in the dictionary: did you mean "coniglio"?
  line 1: skipped "Animali della 3B", taken for a title, header or total
no.txt removes from the ordinary words:
  gruffalò             removed
  pero                 still accepted, as però
  zxq                  nothing to remove (not in the dictionary)
"#;
    assert_eq!(run.stdout.replace(&folder.path(""), ""), expected);

    let run = batamo(&["list", "--json", "--add", &class]);
    assert_eq!(run.column("status"), ["known", "unknown", "unknown", ""]);
    let records = run.records();
    assert_eq!((&records[2]["meant"], &records[2]["theme"]), (&json!("coniglio"), &json!("animals")));
    assert_eq!((&records[3]["type"], &records[3]["line"]), (&json!("skipped"), &json!(1)));
    assert_error(&batamo(&["list"]), &["--add"]);
}

#[test]
fn a_workbook_names_the_sheet_that_was_taken_and_gives_another() {
    let workbook = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/workbooks/class.xlsx");
    let run = batamo(&["check", "gruffalo", "animali", "--add", &format!("animali={workbook}")]);
    assert!(run.status == 0 && run.stderr.contains(r#"took sheet "Animali""#), "{}", run.stderr);
    assert_eq!(batamo(&["check", "judo", "sport", "--themes", workbook, "--sheet", "attivita"]).status, 0);
    assert_error(&batamo(&["list", "--themes", workbook, "--sheet", "Colori"]), &[r#"4 "Attività""#]);
}

#[test]
fn a_theme_is_one_however_its_accents_are_typed() {
    let folder = Folder::new();
    let [first, second, third] = [("attività", "calcio"), ("attivita", "nuoto"), ("ATTIVITA'", "judo")]
        .map(|(theme, word)| folder.list(theme, word, word));
    let flags = ["--theme", &first, "--theme", &second, "--add", &third, "--singular", "attivita=un'attività"];
    assert_eq!(batamo(&[&["solve", "attività", "--top", "9", "--json"], &flags[..]].concat()).records().len(), 3);
    assert_eq!(batamo(&[&["check", "calcio", "theme:attivita"], &flags[..]].concat()).status, 0);
}
