//! The table of ratios, from the samples that criterion has just written.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use crate::workload::TURNS;

/// Each group and its peer, if it has one.
const ROWS: &[(&str, &str)] = &[
    ("best", "plain_scan"),
    ("best_own_words", "plain_scan"),
    ("ten_best", "plain_scan"),
    ("count", "plain_scan"),
    ("hint", "plain_scan"),
    ("starts_with", "plain_scan"),
    ("long_word", "plain_scan"),
    ("count_by_length", "plain_scan"),
    ("excluding", "plain_scan"),
    ("round_check", "nfd_hashset"),
    ("no_repeats", "repeats"),
    ("long_games", "short_games"),
    ("check", "nfd_hashset"),
    ("check", "spellbook"),
    ("check_rare", "nfd_hashset"),
    ("check_rare", "spellbook"),
    ("suggest", "spellbook_no_ngrams"),
    ("suggest", "spellbook"),
    ("batch_threads", "one_thread"),
    ("simulate_threads", "one_thread"),
    ("first_verdict", "spellbook"),
    ("first_answer", ""),
    ("first_count", ""),
    ("add_100_words", ""),
    ("add_singly", "200_words"),
    ("add_400_themes", "100_themes"),
    ("build", ""),
];

pub fn results_folder() -> PathBuf {
    let beside_the_build = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    std::env::var_os("CRITERION_HOME").map_or_else(beside_the_build, PathBuf::from)
}

/// Leaves out results from before `start`: a ratio means something only within one run.
pub fn print(start: SystemTime) {
    let row = |&(group, peer): &(&str, &str)| {
        let ours = nanoseconds(group, "batamo", start)?;
        let Some(theirs) = nanoseconds(group, peer, start) else {
            let note = if peer.is_empty() { "" } else { "not run" };
            return Some(format!("| {group} | {} | {peer} | {note} | |", time(ours)));
        };
        let ratio = theirs / ours;
        let [ours, theirs] = [ours, theirs].map(time);
        Some(format!("| {group} | {ours} | {peer} | {theirs} | {} |", speed(ratio)))
    };
    let rows: Vec<String> = ROWS.iter().filter_map(row).collect();
    if !rows.is_empty() {
        println!("| Group | batamo | Peer | Its time | batamo is |\n|---|---|---|---|---|\n{}", rows.join("\n"));
    }
}

/// The time for one item, at the tenth percentile of the samples of all turns: other work only ever adds time.
fn nanoseconds(group: &str, function: &str, start: SystemTime) -> Option<f64> {
    let folder = results_folder().join(group).join(function);
    let folders = TURNS.map(|turn| folder.join(turn.to_string())).chain([folder.clone()]);
    let mut times: Vec<f64> = folders.filter_map(|folder| samples(&folder, start)).flatten().collect();
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 10).copied()
}

/// Each sample's time for one item.
fn samples(folder: &Path, start: SystemTime) -> Option<Vec<f64>> {
    let read = |file: &str| {
        let path = folder.join("new").join(file);
        (path.metadata().ok()?.modified().ok()? >= start).then_some(())?;
        serde_json::from_slice::<Value>(&std::fs::read(path).ok()?).ok()
    };
    let (samples, items) = (read("sample.json")?, read("benchmark.json")?["throughput"]["Elements"].as_f64()?);
    let totals = samples["times"].as_array()?.iter().zip(samples["iters"].as_array()?);
    totals.map(|(time, runs)| Some(time.as_f64()? / runs.as_f64()? / items)).collect()
}

fn time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{} ns", rounded(nanoseconds)),
        ..1e6 => format!("{} µs", rounded(nanoseconds / 1e3)),
        _ => format!("{} ms", rounded(nanoseconds / 1e6)),
    }
}

fn speed(ratio: f64) -> String {
    if ratio >= 1.0 { format!("{}x faster", rounded(ratio)) } else { format!("{}x slower", rounded(1.0 / ratio)) }
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 20.0) + usize::from(value < 2.0))
}
