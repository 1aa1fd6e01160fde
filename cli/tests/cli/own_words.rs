//! `--add`, `--remove`, `--column`, `--index` and `build`.

use std::fs;

use crate::support::*;

#[test]
fn added_words_are_checked_solved_and_suggested() {
    let folder = Folder::new();
    let list = folder.list("animali", "classe=3B.txt", "zix\nGRUFFALO'\n");
    let run = batamo(&["check", "gruffalo", "animali", "G", "--json", "--add", &list]);
    assert_eq!((run.status, run.column("word")), (0, vec!["gruffalò".to_owned()]));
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
    assert!(run.stderr.contains("not there to remove: xyzzy"), "{}", run.stderr);
    let everywhere = folder.path("no.txt");
    assert_eq!(batamo(&["check", "gru", "--json", "--remove", &everywhere]).column("reason"), ["unknown_word"]);
    assert_ne!(batamo(&["solve", "animali", "G", "--json", "--remove", &everywhere]).column("word")[0], "gru");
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
    assert_error(&batamo(&["check", "gatto", "--add", &folder.list("words", "a.xlsx", "PK\u{3}\u{4}")]), &["as CSV"]);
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

#[test]
fn a_build_replaces_only_an_index_unless_forced() {
    let folder = Folder::new();
    let (animals, target) = (folder.list("animali", "a.txt", "gatto\n"), folder.path("classe.csv"));
    let build = |flags: &[&str]| batamo(&[&["build", "--add", &animals, "-o", &target], flags].concat());
    for unrelated in ["Anna;8\nLuca;9\nMarta;8\nPietro;9\n", "B"] {
        fs::write(&target, unrelated).unwrap();
        assert_error(&build(&[]), &["classe.csv", "--force"]);
        assert_eq!(fs::read_to_string(&target).unwrap(), unrelated);
    }
    assert_eq!(build(&["--force"]).status, 0);
    let index = fs::read(&target).unwrap();
    for replaceable in [&index[..], &index[..index.len() / 2], &[]] {
        fs::write(&target, replaceable).unwrap();
        assert_eq!(build(&[]).status, 0);
    }
}

#[test]
fn what_a_removal_leaves_is_a_warning() {
    let folder = Folder::new();
    let list = folder.list("words", "no.txt", "gufo\npero\n");
    let run = batamo(&["check", "gufo", "--remove", &list]);
    assert_eq!((run.status, run.stderr.lines().count()), (1, 1), "{}", run.stderr);
    assert!(run.stderr.contains("still accepted: pero (as però)"), "{}", run.stderr);
}

#[test]
fn errors_are_in_the_chosen_language() {
    for (arguments, message) in [
        ("check gatto anmali", "non è una carta"),
        ("check gatto A B C D E", "--all cerca"),
        ("check gatto --add words=missing.txt", "missing.txt: non posso leggere"),
        ("check gatto --index Cargo.toml", "Cargo.toml: non è un indice"),
        ("check gatto --theme A=Cargo.toml", "non può essere il nome di un tema"),
        ("simulate --players 5", "Si gioca in"),
        ("simulate --deck A,xx", "non è una carta"),
        ("build -o missing.idx", "niente da costruire"),
    ] {
        assert_error(&batamo(&arguments.split(' ').chain(["--lang", "it"]).collect::<Vec<_>>()), &[message]);
    }
}
