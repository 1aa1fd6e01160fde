//! `batamo build`.

use std::path::{Path, PathBuf};

use batamo::{IndexError, Lexicon, LexiconBuilder};
use clap::Args;

use crate::errors::{Error, bilingual};
use crate::lexicon::{self, Changes, List, Target};
use crate::output::{Output, printable};

#[derive(Args)]
pub struct Arguments {
    /// A folder with any of words, animals, cities, names, colors, frutta, mestieri, nazioni and piante, each a .csv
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
        return Err(bilingual(
            "build legge elenchi di parole, non un indice: usa --from o --add al posto di --index",
            "build reads word lists, not an index: give --from or --add in place of --index",
        ));
    }
    let dictionaries =
        arguments.from.as_deref().map(|folder| dictionaries_in(folder, output)).transpose()?.unwrap_or_default();
    let Changes { additions, removals } = options.read(Vec::new(), output)?;
    if dictionaries.is_empty() && additions.is_empty() {
        return Err(bilingual(
            "niente da costruire: usa --from CARTELLA, --add TEMA=FILE, --theme NOME=FILE o --themes FILE",
            "nothing to build: give --from FOLDER, --add THEME=FILE, --theme NAME=FILE or --themes FILE",
        ));
    }
    arguments.expect_nothing_lost(dictionaries.iter().chain(&additions).chain(&removals))?;

    let mut builder = LexiconBuilder::new();
    for list in dictionaries.iter().chain(&additions) {
        builder = match list.target {
            Target::BuiltIn(theme) => builder.add(theme, &list.words),
            Target::Named(theme) => builder.add_theme(&options.definition(theme), &list.words),
        };
    }
    let whole = (!removals.is_empty()).then(|| builder.clone().build()).transpose()?;
    for list in &removals {
        builder = match list.target {
            Target::BuiltIn(theme) => builder.remove(theme, &list.words),
            Target::Named(theme) => builder.remove_theme_words(theme, &list.words),
        };
    }
    builder.save(&arguments.output)?;

    let lexicon = Lexicon::open(&arguments.output)?;
    // Only a dictionary makes a word vulgar.
    for list in additions.iter().filter(|_| !dictionaries.is_empty()) {
        list.warn_of_vulgar_words(&lexicon, output);
    }
    for list in &removals {
        list.warn_of_idle_removals(whole.as_ref().unwrap_or(&lexicon), &lexicon, output);
    }
    let fingerprint = lexicon.fingerprint();
    let (path, bytes) = (arguments.output.to_string_lossy(), arguments.output.metadata()?.len());
    let record = serde_json::json!({ "index": path, "bytes": bytes, "fingerprint": fingerprint });
    let details = output.pick("byte, impronta", "bytes, fingerprint");
    output.record(&record, || format!("{}: {bytes} {details} {fingerprint}", printable(&path)))?;
    Ok(true)
}

impl Arguments {
    /// The output may replace an index, however damaged, or an empty file. Not even `--force` replaces one of `lists`.
    fn expect_nothing_lost<'a>(&self, mut lists: impl Iterator<Item = &'a List>) -> Result<(), Error> {
        let Ok(existing) = self.output.canonicalize() else { return Ok(()) };
        let name = self.output.display();
        if lists.any(|list| list.path.canonicalize().is_ok_and(|path| path == existing)) {
            return Err(bilingual(
                format!("{name} è uno degli elenchi di parole: scegli un altro --output"),
                format!("{name} is one of the word lists: choose another --output"),
            ));
        }
        if self.force || !existing.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Ok(());
        }
        match Lexicon::open(&existing) {
            Err(IndexError::NotAnIndex) => Err(bilingual(
                format!("{name} esiste e non è un indice: scegli un altro --output, o sostituiscilo con --force"),
                format!("{name} exists and is not an index: choose another --output, or replace it with --force"),
            )),
            Err(unreadable @ IndexError::Io { .. }) => Err(unreadable.into()),
            _ => Ok(()),
        }
    }
}

fn dictionaries_in(folder: &Path, output: &Output) -> Result<Vec<List>, Error> {
    let mut dictionaries = Vec::new();
    for target in Target::bundled() {
        let path = folder.join(target.file_name());
        if path.exists() {
            dictionaries.push(List::read(target, &path, None, output)?);
        }
    }
    if dictionaries.is_empty() {
        let (folder, names) =
            (folder.display(), Target::bundled().map(Target::file_name).collect::<Vec<_>>().join(", "));
        return Err(bilingual(format!("{folder} non ha nessuno di {names}"), format!("{folder} has none of {names}")));
    }
    Ok(dictionaries)
}
