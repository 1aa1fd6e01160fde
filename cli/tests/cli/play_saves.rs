//! Saving and resuming `batamo play`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout};

use tempfile::tempdir;

use crate::play::assert_in_order;
use crate::support::*;

/// Written by the first release in the third round, and never to be written again.
const RELEASED: &str = include_str!("../../../tests/fixtures/saves/terminal-0.1.json");

fn play_in(folder: &Path, options: &str, input: &str) -> Run {
    let arguments: Vec<&str> = ["play"].into_iter().chain(options.split(' ')).collect();
    let mut child = command(&arguments).current_dir(folder).spawn().unwrap();
    // The command may end before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

fn files_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_resumed_game_ends_as_one_that_was_never_left() {
    let folder = tempdir().unwrap();
    let (folder, options, passes) = (folder.path(), "--seed 3 --bots child,adult --no-repeats", "-\n".repeat(30));
    play_in(folder, &format!("{options} --save whole.json"), &passes);
    let left = play_in(folder, &format!("{options} --save parts.json"), "-\n-\n/quit\n");
    assert!(left.stdout.ends_with("To go on: batamo play --resume parts.json\n"), "{}", left.stdout);
    let resumed = play_in(folder, "--resume parts.json", &passes);
    assert_in_order(&resumed.stdout, &["The game goes on", "Find ", "Round 4.", " with "]);
    // The record beside the game has times of the real clock.
    let [parts, whole] = ["parts.json", "whole.json"]
        .map(|name| serde_json::from_slice::<serde_json::Value>(&fs::read(folder.join(name)).unwrap()).unwrap());
    assert_eq!((&parts["game"], &parts["hosting"]["progress"]["stage"]), (&whole["game"], &"over".into()));
    assert_eq!(files_in(folder), ["parts.json", "whole.json"]);
}

#[test]
fn nothing_is_written_until_asked_and_an_unfinished_game_keeps_its_file() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    play_in(folder, "--seed 1", "-\n");
    assert!(files_in(folder).is_empty());
    assert!(play_in(folder, "--seed 1", "/save\n").stdout.contains("Saved to batamo-save.json."));
    let first = fs::read(folder.join("batamo-save.json")).unwrap();
    assert!(play_in(folder, "--seed 2", "/save\n").stdout.contains("Saved to batamo-save-2.json."));
    let run = play_in(folder, "--save batamo-save.json", "");
    assert!(run.status == 2 && run.stderr.contains("holds an unfinished game"), "{}", run.stderr);
    assert_eq!(fs::read(folder.join("batamo-save.json")).unwrap(), first);
    assert!(play_in(folder, "--resume", "").stdout.contains("The game goes on"));
}

#[test]
fn a_file_that_is_no_save_is_never_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("essay.txt"), "my homework").unwrap();
    for (options, cause) in [("--save essay.txt", "will not overwrite"), ("--save no/game.json", "cannot save to")] {
        let run = play_in(folder.path(), options, "-\n");
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(fs::read_to_string(folder.path().join("essay.txt")).unwrap(), "my homework");
}

/// With no room for any file, the process dies in the middle of its write.
#[cfg(unix)]
#[test]
fn an_interrupted_save_leaves_the_previous_one() {
    let folder = tempdir().unwrap();
    play_in(folder.path(), "--seed 1 --save game.json", "-\n");
    let before = fs::read(folder.path().join("game.json")).unwrap();
    let script = r#"ulimit -c 0; ulimit -f 0; echo - | "$0" play --resume game.json"#;
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_batamo")]).current_dir(&folder).output().unwrap();
    assert!(!output.status.success() && !output.stdout.is_empty());
    assert_eq!(fs::read(folder.path().join("game.json")).unwrap(), before);
}

#[test]
fn a_bad_save_is_an_error_that_names_the_file_and_the_cause() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    play_in(folder, "--seed 1 --save game.json", "-\n");
    let good = fs::read_to_string(folder.join("game.json")).unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "Not a whole save"),
        (String::new(), "Not a whole save"),
        (good.replace(r#""seed":"1""#, r#""seed":"2""#), "edited or damaged"),
        (good.replace(r#""version":1"#, r#""version":9"#), "A newer batamo"),
        (good.replace("child", "adult"), "edited or damaged"),
        (RELEASED.replace(r#"["child","adult"]"#, "[]"), "one bot for each"),
        (RELEASED.replace("child", r"\u001b[2J"), "unknown variant `\u{fffd}[2J"),
        (good.clone() + &" ".repeat(8 << 20), "the limit is 8388608 bytes"),
    ] {
        fs::write(folder.join("bad.json"), &text).unwrap();
        let run = play_in(folder, "--resume bad.json", "-\n");
        assert!(run.status == 2 && run.stderr.contains("bad.json") && run.stderr.contains(cause), "{}", run.stderr);
        assert!(fs::read_to_string(folder.join("bad.json")).unwrap() == text);
    }
    for options in ["--resume missing.json", "--resume .", "--resume game.json --forgiving"] {
        assert_eq!(play_in(folder, options, "").status, 2, "{options}");
    }
}

#[test]
fn a_save_opens_with_other_words_and_says_so() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("list.txt"), "gruffalò").unwrap();
    play_in(folder.path(), "--deck A,A,A,A --save game.json --add words=list.txt", "casa\n");
    let run = play_in(folder.path(), "--resume game.json", "casa\n");
    assert_in_order(&run.stdout, &["The dictionary has changed", "You win with 4 cards!"]);
}

#[test]
fn a_save_of_the_first_release_goes_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.json"), RELEASED).unwrap();
    let run = play_in(folder.path(), "--resume old.json", "-\n");
    assert_in_order(&run.stdout, &["The game goes on", "Find ", "You pass.", "Bot 1 (", "Bot 2 (", "Round 4."]);
    assert_in_order(&play_in(folder.path(), "--resume old.json", "-\n").stdout, &["You pass.", "Round 5."]);
    assert_eq!(files_in(folder.path()), ["old.json"]);
}

/// A game that has been resumed from game.json, and waits in its race.
struct Waiting(Child, BufReader<ChildStdout>);

impl Waiting {
    fn start(folder: &Path) -> Waiting {
        let mut child = command(&["play", "--resume", "game.json"]).current_dir(folder).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        assert!(output.by_ref().lines().any(|line| line.unwrap().contains("Find ")));
        Waiting(child, output)
    }

    fn finish(mut self, input: &str) -> String {
        self.0.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let text = std::io::read_to_string(self.1).unwrap();
        assert!(self.0.wait().unwrap().success());
        text
    }
}

#[test]
fn an_idle_game_that_quits_leaves_the_others_progress_or_another_game() {
    for has_ended in [false, true] {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        play_in(folder, "--seed 1 --patient --max-rounds 3 --save game.json", "");
        let idle = Waiting::start(folder);
        play_in(folder, "--resume game.json", if has_ended { "-\n-\n-\n" } else { "-\n" });
        if has_ended {
            assert_eq!(play_in(folder, "--seed 2 --save game.json", "-\n").status, 0);
        }
        let newer = fs::read(folder.join("game.json")).unwrap();
        assert!(idle.finish("/quit\n").contains("it is left as it is"));
        assert_eq!((fs::read(folder.join("game.json")).unwrap(), files_in(folder).len()), (newer, 1));
    }
}

#[test]
fn two_games_that_both_go_on_end_up_with_a_file_each() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    play_in(folder, "--seed 1 --patient --save game.json", "");
    let [first, second, idle] = [(); 3].map(|()| Waiting::start(folder));
    idle.finish("");
    assert!(first.finish("-\n-\n-\n").ends_with("--resume game.json\n"));
    assert_in_order(&second.finish("-\n"), &["this game is saved to game-2.json.", "--resume game-2.json\n"]);
    assert!(play_in(folder, "--resume game.json", "-\n").stdout.contains("Round 5."));
    assert!(play_in(folder, "--resume game-2.json", "-\n").stdout.contains("Round 3."));
}

#[cfg(unix)]
#[test]
fn a_new_save_has_the_mode_of_any_new_file_and_then_keeps_the_one_that_it_is_given() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let mode = |name: &str| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    fs::write(folder.path().join("any.txt"), "").unwrap();
    play_in(folder.path(), "--seed 1 --save game.json", "-\n");
    assert_eq!(mode("game.json"), mode("any.txt"));
    fs::set_permissions(folder.path().join("game.json"), fs::Permissions::from_mode(0o660)).unwrap();
    play_in(folder.path(), "--resume game.json", "-\n");
    assert_eq!(mode("game.json"), 0o660);
}
