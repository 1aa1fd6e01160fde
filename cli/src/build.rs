//! `batamo build`.

use std::path::{Path, PathBuf};

use batamo::{Lexicon, LexiconBuilder, NamedTheme, Theme, ThemeDefinition, WordList};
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
    let dictionaries = arguments.from.as_deref().map(dictionaries_in).transpose()?.unwrap_or_default();
    if dictionaries.is_empty() && lists.add.is_empty() {
        return Err("nothing to build: give --from FOLDER or --add THEME=FILE".into());
    }
    let target = arguments.output.canonicalize().ok();
    let mut files = dictionaries.iter().chain(&lists.add).chain(&lists.remove);
    if target.is_some() && files.any(|file| file.path.canonicalize().ok() == target) {
        return Err(format!("{} is one of the word lists: choose another --output", arguments.output.display()).into());
    }
    let mut builder = LexiconBuilder::new();
    for file in &dictionaries {
        builder = builder.add(file.theme, &file.read(None)?);
    }
    for theme in NamedTheme::bundled() {
        if let Some(path) =
            arguments.from.as_ref().map(|folder| folder.join(format!("{theme}.csv"))).filter(|path| path.exists())
        {
            builder = builder.add_theme(&ThemeDefinition::new(theme), &WordList::read(path)?);
        }
    }
    let mut added = Vec::new();
    for file in &lists.add {
        let list = lists.read(file)?;
        builder = builder.add(file.theme, &list);
        // Only a dictionary makes a word vulgar, so a build from plain lists need not hold on to them.
        if !dictionaries.is_empty() {
            added.push((file, list));
        }
    }
    let removed: Vec<_> =
        lists.remove.iter().map(|file| Ok((file, lists.read(file)?))).collect::<Result<_, Error>>()?;
    let whole = (!removed.is_empty()).then(|| builder.clone().build()).transpose()?;
    for (file, list) in &removed {
        builder = builder.remove(file.theme, list);
    }
    builder.save(&arguments.output)?;

    let lexicon = Lexicon::open(&arguments.output)?;
    for (file, list) in &added {
        file.warn_of_vulgar_words(list, &lexicon);
    }
    for (file, list) in &removed {
        file.warn_of_idle_removals(list, whole.as_ref().unwrap_or(&lexicon), &lexicon);
    }
    let fingerprint = lexicon.fingerprint();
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
