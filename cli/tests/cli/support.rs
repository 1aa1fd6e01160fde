use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, as JSON lines.
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// One key of every record, as text.
    pub fn column(&self, key: &str) -> Vec<String> {
        self.records().iter().map(|record| record[key].as_str().unwrap_or_default().to_owned()).collect()
    }
}

/// The command in an English locale, with its three streams piped.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_batamo"));
    command.args(arguments).env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn batamo(arguments: &[&str]) -> Run {
    batamo_with_input(arguments, b"")
}

pub fn batamo_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("the command was killed by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a list, and returns it as `THEME=FILE`.
    pub fn list(&self, theme: &str, name: &str, text: &str) -> String {
        fs::write(self.path(name), text).unwrap();
        format!("{theme}={}", self.path(name))
    }
}

pub fn assert_error(run: &Run, parts: &[&str]) {
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(parts.iter().all(|part| run.stderr.contains(part)), "{}", run.stderr);
}
