//! Writes the dictionaries' credits to CREDITS.txt, which goes into the wheel.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(directory.join("CREDITS.txt"), batamo::Lexicon::italian().attribution())
}
