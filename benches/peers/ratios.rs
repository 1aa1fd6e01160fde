//! The table of ratios, from the samples that criterion has just written.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use crate::workload::TURNS;

/// Each group and peer, with how many times faster than the peer we aim to be.
const ROWS: &[(&str, &str, Option<f64>)] = &[
    ("solve", "mask_scan", Some(2.5)),
    ("solve_own_words", "mask_scan", Some(1.5)),
    ("top10", "mask_scan", Some(1.2)),
    ("count", "mask_scan", Some(100.0)),
    ("round_check", "nfd_hashset", Some(1.0 / 1.3)),
    ("no_repeats", "repeats", Some(1.0 / 15.0)),
    ("long_games", "short_games", None),
    ("solve_excluding", "mask_scan", None),
    ("check", "nfd_hashset", None),
    ("check", "spellbook", None),
    ("check_rare", "nfd_hashset", None),
    ("check_rare", "spellbook", None),
    ("suggest", "spellbook_no_ngrams", None),
    ("suggest", "spellbook", None),
    ("batch_threads", "one_thread", None),
    ("simulate_threads", "one_thread", None),
    ("first_verdict", "spellbook", None),
    ("first_answer", "", None),
    ("first_count", "", None),
    ("add_100_words", "", None),
    ("add_singly", "200_words", None),
    ("build", "", None),
];

pub fn results_folder() -> PathBuf {
    let beside_the_build = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    std::env::var_os("CRITERION_HOME").map_or_else(beside_the_build, PathBuf::from)
}

/// Leaves out results from before `start`: a ratio means something only within one run.
pub fn print(start: SystemTime) {
    let row = |&(group, peer, aim): &(&str, &str, Option<f64>)| {
        let ours = nanoseconds(group, "batamo", start)?;
        let Some(theirs) = nanoseconds(group, peer, start) else {
            let note = if peer.is_empty() { "" } else { "not run" };
            return Some(format!("| {group} | {} | {peer} | {note} | | |", time(ours)));
        };
        let ratio = theirs / ours;
        let aim = aim.map(|aim| format!("{}: {}", speed(aim), if ratio >= aim { "met" } else { "MISSED" }));
        let [ours, theirs] = [ours, theirs].map(time);
        Some(format!("| {group} | {ours} | {peer} | {theirs} | {} | {} |", speed(ratio), aim.unwrap_or_default()))
    };
    let rows: Vec<String> = ROWS.iter().filter_map(row).collect();
    if !rows.is_empty() {
        println!(
            "| Group | batamo | Peer | Its time | batamo is | Aim |\n|---|---|---|---|---|---|\n{}",
            rows.join("\n")
        );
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
