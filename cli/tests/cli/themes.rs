//! Named themes: the bundled ones, `--theme` and `--themes`.

use crate::support::*;

const INSTRUMENTS: &str = "Strumento\nviolino\nflauto\narpa\n";

#[test]
fn a_theme_is_a_card_in_check_and_solve() {
    let folder = Folder::new();
    let theme = folder.list("Strumenti", "s.txt", INSTRUMENTS);
    let run = |arguments: &[&str]| batamo(&[arguments, &["--theme", &theme, "--lang", "it"]].concat());
    assert_eq!(run(&["check", "violini", "strumenti", "V"]).stdout, "✓ violini (strumenti)\n");
    assert_eq!(run(&["check", "strumento", "strumenti", "--json"]).column("reason"), ["wrong_theme"]);
    let refused = run(&["check", "tavolo", "strumenti", "V", "--singular", "strumenti=uno strumento"]);
    assert_eq!(refused.stdout, "✗ tavolo: Qui serve uno strumento.\n");
    assert_eq!(run(&["solve", "strumenti", "L", "--count"]).stdout, "2\n");
    assert_error(&batamo(&["check", "violino", "strumenti"]), &["is not a card"]);
}

#[test]
fn a_theme_of_proper_nouns_gives_capitals() {
    let folder = Folder::new();
    let rivers = folder.list("fiumi d'Italia", "f.txt", "TEVERE\n");
    let run = batamo(&["solve", "fiumi d'Italia", "T", "--json", "--theme", &rivers, "--proper", "Fiumi d'Italia"]);
    assert_eq!(run.column("word"), ["Tevere"]);
    assert_error(&batamo(&["solve", "T", "--theme", &rivers, "--proper", "fiumi"]), &["--proper", "fiumi"]);
}

#[test]
fn a_name_that_is_taken_is_an_error() {
    let folder = Folder::new();
    for name in ["G", "animali", "words"] {
        assert_error(&batamo(&["themes", "--theme", &folder.list(name, "s.txt", "arpa")]), &["cannot name a theme"]);
    }
}

#[test]
fn a_sheet_makes_themes_and_adds_to_those_that_exist() {
    let folder = Folder::new();
    folder.list("", "temi.csv", "Strumenti;Animali;Frutta\narpa;zix;zox\nflauto;;\n");
    let sheet = folder.path("temi.csv");
    for (word, theme) in [("arpa", "strumenti"), ("zix", "animali"), ("zox", "frutta"), ("mela", "frutta")] {
        assert_eq!(batamo(&["check", word, theme, "--themes", &sheet]).status, 0, "{word}");
    }
    let run = batamo(&["themes", "--json", "--themes", &sheet]);
    assert_eq!(run.column("card")[4..], ["frutta", "mestieri", "nazioni", "piante", "theme:strumenti"]);
    assert_eq!(run.records()[8]["answers"], 2);
    assert!(run.stderr.contains("a theme for each column"), "{}", run.stderr);
}

#[test]
fn a_built_index_keeps_its_themes_and_takes_changes_to_them() {
    let folder = Folder::new();
    let (index, theme) = (folder.path("own.idx"), folder.list("strumenti", "s.txt", INSTRUMENTS));
    let (more, fewer) = (folder.list("strumenti", "a.txt", "oboe\n"), folder.list("strumenti", "b.txt", "arpa\n"));
    folder.list("", "frutta.csv", "mela\n");
    let sources = ["--from", &folder.path(""), "--theme", &theme, "--singular", "strumenti=uno strumento"];
    assert_eq!(batamo(&[&["build", "-o", &index], &sources[..]].concat()).status, 0);
    let run = |arguments: &[&str]| batamo(&[arguments, &["--index", &index, "--json", "--lang", "it"]].concat());
    assert_eq!(run(&["solve", "frutta"]).column("word"), ["mela"]);
    assert!(run(&["check", "mela", "strumenti"]).column("message")[0].contains("uno strumento"));
    let mut words = run(&["solve", "strumenti", "--top", "9", "--add", &more, "--remove", &fewer]).column("word");
    words.sort();
    assert_eq!(words, ["flauto", "oboe", "violino"]);
}

#[test]
fn a_theme_plays_only_once_it_is_in_the_deck() {
    let folder = Folder::new();
    let theme = folder.list("sport", "s.txt", "calcio\n");
    let simulate = |flags: &[&str]| {
        batamo(&[&["simulate", "--games", "20", "--seed", "1", "--json", "--theme", &theme], flags].concat())
    };
    let (without, with) = (simulate(&[]), simulate(&["--extra-cards", "sport sport frutta"]));
    assert!(without.stderr.contains("--extra-cards"), "{}", without.stderr);
    assert_eq!((with.status, with.stderr.as_str()), (0, ""));
    assert_ne!(with.stdout, without.stdout);
    let passed_rounds = |flags: &[&str]| simulate(flags).records()[0]["passed_rounds"].clone();
    assert_eq!(passed_rounds(&["--deck", "sport L"]), 0);
    assert_eq!(passed_rounds(&["--deck", "sport L", "--starts-with"]), 20);
}
