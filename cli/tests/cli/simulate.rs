use serde_json::{Value, json};

use crate::support::*;

fn arguments(line: &str) -> Vec<&str> {
    ["simulate"].into_iter().chain(line.split(' ')).collect()
}

fn report(line: &str) -> Value {
    let run = batamo(&arguments(&format!("--json {line}")));
    assert_eq!((run.status, run.stderr.as_str(), run.records().len()), (0, "", 1));
    run.records().remove(0)
}

/// The references come from simulations that share no code with this one.
#[test]
fn the_defaults_give_the_reference_medians() {
    for (players, median) in [(2, 285..=325), (3, 42..=45), (4, 14..=14)] {
        let report = report(&format!("--players {players} --bots perfect --games 4000 --seed 1"));
        assert!(median.contains(&report["median_rounds"].as_u64().unwrap()), "{players}: {}", report["median_rounds"]);
        let wins: u64 = report["wins"].as_array().unwrap().iter().map(|wins| wins.as_u64().unwrap()).sum();
        assert_eq!(wins + report["shared_wins"].as_u64().unwrap(), 4000);
    }
}

#[test]
fn a_seed_gives_one_report_on_any_number_of_threads() {
    let on_threads = |threads: &str, seed: u32| {
        let line = format!("--players 3 --bots adult --games 300 --json --seed {seed}");
        let output = command(&arguments(&line)).env("RAYON_NUM_THREADS", threads).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["lengths"].take()
    };
    assert_eq!(on_threads("1", 5), on_threads("5", 5));
    assert_ne!(on_threads("1", 5), on_threads("1", 6));
}

#[test]
fn a_random_seed_is_reported_so_that_the_run_can_be_repeated() {
    let first = report("--players 4 --games 50");
    assert_eq!(report(&format!("--players 4 --games 50 --seed {}", first["seed"].as_str().unwrap())), first);
}

#[test]
fn each_seat_can_have_its_level_and_house_rules_apply() {
    let report = report("--bots bambino,perfect --games 20 --seed 1 --max-rounds 3");
    assert_eq!([&report["bots"], &report["wins"]], [&json!(["child", "perfect"]), &json!([0, 20])]);
    assert_eq!([&report["endings"], &report["lengths"]], [&json!({"round_cap": 20}), &json!([[3, 20]])]);
}

#[test]
fn the_histogram_holds_every_game() {
    for line in ["--games 1", "--games 500", "--games 500 --short", "--games 500 --players 4 --max-rounds 9"] {
        let text = batamo(&arguments(&format!("--seed 1 {line}"))).stdout;
        let bars = text.lines().filter(|line| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
        let shares: Vec<f64> =
            bars.map(|bar| bar.split_whitespace().nth(1).unwrap().replace('%', "").parse().unwrap()).collect();
        assert!((1..=16).contains(&shares.len()) && (shares.iter().sum::<f64>() - 100.0).abs() < 0.1, "{text}");
        assert!(["█", "player 2 (perfect)", "with a battle", "ties"].iter().all(|part| text.contains(part)), "{text}");
    }
    assert!(batamo(&arguments("--games 5 --lang it")).stdout.contains("giocatore 1 (perfetto)"));
}

#[test]
fn bots_know_added_words() {
    let folder = tempfile::tempdir().unwrap();
    let (list, index) = (folder.path().join("list.txt"), folder.path().join("own.idx"));
    std::fs::write(&list, "verde\n").unwrap();
    let (list, index) = (list.to_str().unwrap(), index.to_str().unwrap());
    assert_eq!(batamo(&["build", "--add", &format!("words={list}"), "--output", index]).status, 0);
    let passed_rounds = |more: &[&str]| {
        let line = [&arguments("--deck colori,V --games 10 --json --index")[..], &[index], more].concat();
        batamo(&line).records()[0]["passed_rounds"].clone()
    };
    assert_eq!([passed_rounds(&[]), passed_rounds(&["--add", &format!("colori={list}")])], [10, 0]);
}

#[test]
fn a_setup_that_makes_no_game_names_its_cause() {
    for (line, cause) in [
        ("--players 1", "2 to 4 players, not 1"),
        ("--players 18446744073709551615", "2 to 4 players"),
        ("--players 4 --bots child,adult", "names 2 levels"),
        ("--bots genius", "choose child, adult, champion or perfect"),
        ("--games 0", "--games"),
        ("--max-rounds 0", "must be 1 to 10000"),
        ("--deck nomi,colori", "no letter card"),
        ("--deck A,fiori", "fiori"),
        ("--short --leaflet", "cannot be used with"),
    ] {
        let run = batamo(&arguments(line));
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{line}: {}", run.stderr);
    }
}
