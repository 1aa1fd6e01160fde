//! Standard input and output.

use std::io::{BufRead, BufReader, Write};

use crate::support::{batamo_with_input, command};

#[test]
fn each_line_gets_one_verdict_whatever_ends_it() {
    let run = batamo_with_input(&["check", "-", "--json"], b"\xef\xbb\xbfgatto\r\n\ncitt\xe0\rxyzzy\ncane");
    assert_eq!(run.column("word"), ["gatto", "", "città", "", "cane"]);
    assert_eq!(run.status, 1);
}

#[test]
fn a_huge_line_is_refused_and_the_next_is_read() {
    let run = batamo_with_input(&["check", "-", "--json"], ("è".repeat(500_000) + "\ngatto\n").as_bytes());
    assert_eq!(run.column("reason"), ["malformed", ""]);
    assert!(run.stdout.len() < 4096);
}

#[test]
fn a_verdict_comes_before_the_input_ends() {
    let mut child = command(&["check", "-"]).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "tavolo").unwrap();
    let mut verdict = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut verdict).unwrap();
    assert_eq!(verdict, "✓ tavolo\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command(&["solve", "A", "--top", "1000000", "--json"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
