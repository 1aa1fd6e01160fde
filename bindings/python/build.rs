//! Writes the notices that go into the wheel: the dictionaries' credits, and the licences of the crates compiled in.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=Cargo.lock");
    let directory = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(directory.join("CREDITS.txt"), batamo::Lexicon::italian().attribution())?;
    fs::write(directory.join("RUST-CRATES.txt"), crate_licences()?)?;
    Ok(())
}

fn crate_licences() -> Result<String> {
    let target = env::var("TARGET")?;
    let linked = cargo(&["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", &target])?;
    let metadata: serde_json::Value =
        serde_json::from_str(&cargo(&["metadata", "--format-version=1", "--filter-platform", &target])?)?;
    let mut crates_by_text: BTreeMap<String, String> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let [name, version, licence, manifest] =
            ["name", "version", "license", "manifest_path"].map(|key| package[key].as_str().unwrap_or_default());
        if package["source"].is_null() || !linked.contains(&format!("\n{name} v{version}")) {
            continue;
        }
        let directory = Path::new(manifest).with_file_name("");
        let files = licence_files(&directory)?;
        if files.is_empty() {
            let authors: Vec<String> = serde_json::from_value(package["authors"].clone())?;
            let text = format!("Copyright {}. It has no licence file of its own.", authors.join(", "));
            *crates_by_text.entry(text).or_default() += &format!("{name} ({licence})\n");
        }
        for file in files {
            let text = fs::read_to_string(directory.join(&file))?.trim().to_owned();
            *crates_by_text.entry(text).or_default() += &format!("{name} ({licence}): {file}\n");
        }
    }
    Ok(crates_by_text.iter().map(|(text, crates)| format!("{}\n{crates}\n{text}\n\n", "=".repeat(80))).collect())
}

fn licence_files(directory: &Path) -> Result<Vec<String>> {
    let mut names: Vec<String> =
        fs::read_dir(directory)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    names.retain(|name| ["LICENSE", "COPYING", "COPYRIGHT", "UNLICENSE"].iter().any(|start| name.starts_with(start)));
    names.sort();
    Ok(names)
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let output = Command::new(env::var("CARGO")?).args(arguments).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
