//! `batamo build`.

use std::path::{Path, PathBuf};

use batamo::{IndexError, Lexicon, LexiconBuilder, ListReader};
use clap::Args;

use crate::errors::Error;
use crate::lexicon::{self, Changes, List, destinations, summary};
use crate::messages;
use crate::output::{Output, printable};

#[derive(Args)]
pub struct Arguments {
    /// A folder with words.csv, or a file for each bundled theme: animals.csv, frutta.csv and so on
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
    /// The index file to write. It replaces an index, and no other file
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Replace the output file even if it is not an index
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, options: &lexicon::Options, output: &mut Output) -> Result<bool, Error> {
    if options.index.is_some() {
        return Err(Error::Message(messages::build_takes_no_index()));
    }
    let dictionaries = arguments.from.as_deref().map(dictionaries_in).transpose()?.unwrap_or_default();
    let Changes { additions, removals } = options.read(Vec::new())?;
    if dictionaries.is_empty() && additions.is_empty() {
        return Err(Error::Message(messages::nothing_to_build()));
    }
    arguments.expect_nothing_lost(dictionaries.iter().chain(&additions).chain(&removals))?;

    let mut builder = LexiconBuilder::new();
    for list in dictionaries.iter().chain(&additions) {
        builder = builder.add_to(list.destination.clone(), &list.words);
    }
    let whole = (!removals.is_empty()).then(|| builder.clone().build()).transpose()?;
    for list in &removals {
        builder = builder.remove_from(list.destination.clone(), &list.words);
    }
    builder.save(&arguments.output)?;

    let lexicon = Lexicon::open(&arguments.output)?;
    List::by_file(&dictionaries).for_each(|file| summary::tell(file, []));
    // The index may know only these lists, so the bundled words are the judge of them.
    summary::of_additions(&additions, Lexicon::italian());
    for list in &removals {
        summary::of_removal(list, whole.as_ref().unwrap_or(&lexicon), &lexicon);
    }
    let fingerprint = lexicon.fingerprint();
    let (path, bytes) = (arguments.output.to_string_lossy(), arguments.output.metadata().map_err(Error::io)?.len());
    let record = serde_json::json!({ "index": path, "bytes": bytes, "fingerprint": fingerprint });
    output.record(&record, || messages::index_built(printable(&path), bytes, &fingerprint))?;
    Ok(true)
}

impl Arguments {
    /// The output may replace an index, however damaged, or an empty file. Not even `--force` replaces one of `lists`.
    fn expect_nothing_lost<'a>(&self, mut lists: impl Iterator<Item = &'a List>) -> Result<(), Error> {
        let Ok(existing) = self.output.canonicalize() else { return Ok(()) };
        let name = self.output.display();
        if lists.any(|list| list.path.canonicalize().is_ok_and(|path| path == existing)) {
            return Err(Error::Message(messages::output_is_a_list(name)));
        }
        if self.force || !existing.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Ok(());
        }
        match Lexicon::open(&existing) {
            Err(IndexError::NotAnIndex) => Err(Error::Message(messages::output_is_no_index(name))),
            Err(unreadable @ IndexError::Io { .. }) => Err(unreadable.into()),
            _ => Ok(()),
        }
    }
}

fn dictionaries_in(folder: &Path) -> Result<Vec<List>, Error> {
    let mut dictionaries = Vec::new();
    for destination in destinations::bundled() {
        let path = folder.join(destinations::file_name(&destination));
        if path.exists() {
            dictionaries.push(List::read(destination, &path, &ListReader::new())?);
        }
    }
    if dictionaries.is_empty() {
        let names: Vec<String> = destinations::bundled().map(|bundled| destinations::file_name(&bundled)).collect();
        return Err(Error::Message(messages::folder_has_none_of(folder.display(), names.join(", "))));
    }
    Ok(dictionaries)
}
