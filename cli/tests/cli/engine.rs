//! `batamo engine`.

use std::io::{BufRead, BufReader, Write};

use batamo_engine::limits;
use serde_json::{Value, json};

use crate::support::{Folder, batamo, batamo_with_input, command};

fn request(method: &str, params: Value) -> String {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string()
}

fn result(flags: &[&str], method: &str, params: Value) -> Value {
    let run = batamo_with_input(&[&["engine"], flags].concat(), request(method, params).as_bytes());
    assert_eq!(run.status, 0);
    assert!(run.stderr.lines().all(|line| line.ends_with("see batamo list")), "{}", run.stderr);
    run.records()[0]["result"].clone()
}

#[test]
fn a_result_is_what_the_command_prints_as_json() {
    let cases = [
        ("check Gatti animali G", "check", json!({"text": "Gatti", "cards": "animali G"})),
        ("check giallo animali G", "check", json!({"text": "giallo", "cards": ["animali", "G"]})),
        ("solve Q Z", "solve", json!({"cards": "Q Z"})),
        ("credits", "credits", json!({})),
    ];
    for (line, method, params) in cases {
        for language in ["--lang=it", "--lang=en"] {
            let arguments: Vec<&str> = line.split(' ').chain(["--json", language]).collect();
            assert_eq!(batamo(&arguments).records(), [result(&[language], method, params.clone())], "{line}");
        }
    }
}

#[test]
fn it_serves_the_lexicon_of_the_flags() {
    let folder = Folder::new();
    let theme = folder.list("strumenti", "strumenti.txt", "violino\narpa\n");
    let animals = folder.list("animals", "animals.txt", "gruffalò\n");
    let index = folder.path("own.idx");
    let own = ["--theme", &theme, "--add", &animals];
    assert_eq!(result(&own, "solve", json!({"cards": "strumenti V"}))["word"], "violino");
    assert_eq!(result(&own, "check", json!({"text": "gruffalo", "cards": "animali"}))["valid"], true);
    assert_eq!(batamo(&["build", "--add", &animals, "--output", &index]).status, 0);
    assert_eq!(result(&["--index", &index], "count", json!({"cards": "animali"})), 1);
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let good = request("syllables", json!({"text": "gatto"}));
    let longest = good.clone() + &" ".repeat(limits::REQUEST_BYTES - good.len());
    let notification = r#"{"jsonrpc":"2.0","method":"version"}"#;
    let text = format!("\u{feff}{good}\r\n\r\n{notification}\n{{\n{longest}\n{longest}è{good}\n");
    let run = batamo_with_input(&["engine"], &[text.as_bytes(), b"\"citt\xe0\"\n", good.as_bytes()].concat());
    let codes: Value = run.records().iter().map(|reply| reply["error"]["data"]["code"].clone()).collect();
    assert_eq!(codes, json!([null, "parse_error", null, "too_large", "parse_error", null]));
    assert_eq!(run.status, 0);
}

#[test]
fn a_reply_has_nothing_that_could_end_a_line_or_drive_a_terminal() {
    let text = "a\u{85}\u{2028}\u{9b}\n";
    let run = batamo_with_input(&["engine"], request("check", json!({"text": text})).as_bytes());
    assert!(run.stdout.is_ascii(), "{}", run.stdout);
    assert_eq!(run.records()[0]["result"]["input"], text);
}

#[test]
fn each_reply_comes_before_the_next_request_and_handles_last() {
    let mut child = command(&["engine"]).spawn().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |method, params| {
        writeln!(child.stdin.as_mut().unwrap(), "{}", request(method, params)).unwrap();
        serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap()["result"].clone()
    };
    let game = ask("game.new", json!({"players": 2, "seed": 1}));
    assert_eq!(ask("game.view", game)["phase"], "between_rounds");
    assert!(child.wait().unwrap().success());
}
