//! `batamo build`.

use std::path::{Path, PathBuf};

use batamo::{Lexicon, LexiconBuilder, Theme};
use clap::Args;

use crate::Error;
use crate::lexicon::{self, ThemedFile};
use crate::output::{Output, printable};

#[derive(Args)]
pub struct Arguments {
    /// A folder with any of words.csv, animals.csv, cities.csv, names.csv and colors.csv
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
    /// The index file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(arguments: &Arguments, lists: &lexicon::Options, output: &mut Output) -> Result<bool, Error> {
    if lists.index.is_some() {
        return Err("build reads word lists, not an index: give --from or --add in place of --index".into());
    }
    let mut files = arguments.from.as_deref().map(dictionaries_in).transpose()?.unwrap_or_default();
    files.extend(lists.add.iter().cloned());
    if files.is_empty() {
        return Err("nothing to build: give --from FOLDER or --add THEME=FILE".into());
    }
    let target = arguments.output.canonicalize().ok();
    if target.is_some() && files.iter().chain(&lists.remove).any(|file| file.path.canonicalize().ok() == target) {
        return Err(format!("{} is one of the word lists: choose another --output", arguments.output.display()).into());
    }
    let mut builder = LexiconBuilder::new();
    for file in &files {
        builder = builder.add(file.theme, &lists.read(&file.path)?);
    }
    for file in &lists.remove {
        builder = builder.remove(file.theme, &lists.read(&file.path)?);
    }
    builder.save(&arguments.output)?;

    let fingerprint = Lexicon::open(&arguments.output)?.fingerprint();
    let (path, bytes) = (arguments.output.to_string_lossy(), arguments.output.metadata()?.len());
    let record = serde_json::json!({ "index": path, "bytes": bytes, "fingerprint": fingerprint });
    let details = output.pick("byte, impronta", "bytes, fingerprint");
    output.record(&record, || format!("{}: {bytes} {details} {fingerprint}", printable(&path)))?;
    Ok(true)
}

fn dictionaries_in(folder: &Path) -> Result<Vec<ThemedFile>, Error> {
    let file = |theme: Option<Theme>| ThemedFile {
        theme,
        path: folder.join(format!("{}.csv", theme.map_or("words", Theme::code))),
    };
    let files: Vec<ThemedFile> =
        [None].into_iter().chain(Theme::all().map(Some)).map(file).filter(|file| file.path.exists()).collect();
    if files.is_empty() {
        return Err(
            format!("{} has no words.csv, animals.csv, cities.csv, names.csv or colors.csv", folder.display()).into()
        );
    }
    Ok(files)
}
