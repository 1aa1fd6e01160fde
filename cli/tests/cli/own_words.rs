//! `--add`, `--remove`, `--column`, `--index` and `build`.

use std::fs;

use tempfile::TempDir;

use crate::support::*;

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a list, and returns it as `THEME=FILE`.
    fn list(&self, theme: &str, name: &str, text: &str) -> String {
        fs::write(self.path(name), text).unwrap();
        format!("{theme}={}", self.path(name))
    }
}

fn assert_error(run: &Run, parts: &[&str]) {
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(parts.iter().all(|part| run.stderr.contains(part)), "{}", run.stderr);
}

#[test]
fn added_words_are_checked_solved_and_suggested() {
    let folder = Folder::new();
    let list = folder.list("animali", "classe=3B.txt", "zix\nGRUFFALO'\n");
    let run = batamo(&["check", "gruffalo", "animali", "G", "--json", "--add", &list]);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert_eq!(run.column("word"), ["gruffalò"]);
    assert_eq!(batamo(&["solve", "animali", "X", "--json", "--add", &list]).column("word")[0], "zix");
    let run = batamo(&["check", "grufalo", "animali", "--suggest", "--json", "--add", &list]);
    assert_eq!(run.records()[0]["suggestions"][0], "gruffalò");
}

#[test]
fn removed_words_are_refused_and_not_offered() {
    let folder = Folder::new();
    let from_animals = folder.list("animals", "no.txt", "gru\nxyzzy\n");
    let run = batamo(&["check", "gru", "animali", "--json", "--remove", &from_animals]);
    assert_eq!(run.column("reason"), ["wrong_theme"]);
    assert!(run.stderr.contains(r#""xyzzy" is not in the animals"#), "{}", run.stderr);
    let everywhere = folder.path("no.txt");
    assert_eq!(batamo(&["check", "gru", "--json", "--remove", &everywhere]).column("reason"), ["unknown_word"]);
    assert_ne!(batamo(&["solve", "animali", "G", "--json", "--remove", &everywhere]).column("word")[0], "gru");
}

#[test]
fn skipped_rows_are_warnings_with_file_line_and_cause() {
    let folder = Folder::new();
    let list = folder.list("words", "classe.txt", &format!("zix\nca\u{1b}[2Jne\nmerda\n{}", "R2D2\n".repeat(29)));
    let run = batamo(&["check", "zix", "--json", "--add", &list]);
    assert_eq!((run.status, run.records().len()), (0, 1));
    for warning in [
        r#"classe.txt, line 2: skipped "ca\u{1b}[2Jne""#,
        r#"classe.txt, line 4: skipped "R2D2", where '2' is not a letter"#,
        "in all, 30 rows were skipped",
        r#""merda" stays refused"#,
    ] {
        assert!(run.stderr.contains(warning), "{}", run.stderr);
    }
    assert!(!run.stderr.contains('\u{1b}'));
}

#[test]
fn a_doubtful_table_points_to_the_column_flag() {
    let folder = Folder::new();
    let list = folder.list("words", "stagioni.csv", "Estate;Inverno\nzix;zox\nzax;zux\n");
    assert_error(
        &batamo(&["check", "zox", "--add", &list]),
        &["stagioni.csv", r#"1 "Estate", 2 "Inverno""#, "--column"],
    );
    for column in ["inverno", "2"] {
        let run = batamo_with_input(&["check", "-", "--json", "--add", &list, "--column", column], b"zox\nzix\n");
        assert_eq!(run.column("word"), ["zox", ""]);
    }
    assert_error(&batamo(&["check", "zox", "--add", &list, "--column", "autunno"]), &[r#"no column "autunno""#]);
}

#[test]
fn a_list_that_cannot_be_used_is_an_error() {
    let folder = Folder::new();
    let workbook = concat!("città=", env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/workbooks/towns.xlsx");
    assert_error(&batamo(&["check", "Forlì", "--add", workbook]), &["towns.xlsx", "save it as CSV"]);
    assert_error(&batamo(&["check", "gatto", "--add", "words=missing.txt"]), &["missing.txt"]);
    assert_error(&batamo(&["check", "gatto", "--add", &folder.list("words", "empty.txt", "")]), &["empty"]);
    assert_error(&batamo(&["check", "gatto", "--add", &folder.list("fiori", "a.txt", "rosa")]), &["fiori"]);
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert_error(&batamo(&["check", "gatto", "--add", "words=/dev/zero"]), &["not a word list"]);
    assert_error(&batamo(&["check", "gatto", "--index", "/dev/zero"]), &["not a Batamo index"]);
}

#[test]
fn a_built_index_holds_only_its_own_words_and_takes_more() {
    let folder = Folder::new();
    let (index, animals) = (folder.path("own.idx"), folder.list("animali", "a.txt", "gatto\nzix\ngufo\n"));
    let (unwanted, more) = (folder.list("words", "b.txt", "gufo\n"), folder.list("animali", "c.txt", "ghiro\n"));
    assert_eq!(batamo(&["build", "--add", &animals, "--remove", &unwanted, "--output", &index]).status, 0);
    let solve = ["solve", "animali", "G", "--top", "9", "--json", "--index", &index];
    assert_eq!(batamo(&solve).column("word"), ["gatto"]);
    assert_eq!(batamo(&[&solve[..], &["--add", &more]].concat()).column("word"), ["gatto", "ghiro"]);
}

#[test]
fn a_failed_build_destroys_nothing() {
    let folder = Folder::new();
    let (index, animals) = (folder.path("own.idx"), folder.list("animali", "a.txt", "gatto\n"));
    assert_eq!(batamo(&["build", "--add", &animals, "--output", &index]).status, 0);
    let built = fs::read(&index).unwrap();
    assert_error(
        &batamo(&["build", "--add", &animals, "--add", "words=missing.txt", "--output", &index]),
        &["missing"],
    );
    assert_error(&batamo(&["build", "--add", &animals, "--output", &folder.path("a.txt")]), &["one of the word lists"]);
    assert!(fs::read(&index).unwrap() == built);
    assert_eq!(fs::read_to_string(folder.path("a.txt")).unwrap(), "gatto\n");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
}
