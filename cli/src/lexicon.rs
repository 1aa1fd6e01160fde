//! The flags that choose the words: an index, and lists to add or remove.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use batamo::{IndexError, Lexicon, Theme, WordList};
use clap::Args;

use crate::Error;

#[derive(Args)]
#[group(id = "lexicon_options")]
#[command(next_help_heading = "Words")]
pub struct Options {
    /// Use an index from `batamo build` instead of the bundled dictionaries
    #[arg(long, global = true, value_name = "FILE")]
    pub index: Option<PathBuf>,
    /// Add a list's words to a theme; words=FILE adds ordinary words
    #[arg(long, global = true, value_name = "THEME=FILE")]
    pub add: Vec<ThemedFile>,
    /// Remove a list's words from a theme; words=FILE removes them everywhere
    #[arg(long, global = true, value_name = "THEME=FILE")]
    pub remove: Vec<ThemedFile>,
}

#[derive(Clone)]
pub struct ThemedFile {
    pub theme: Option<Theme>,
    pub path: PathBuf,
}

impl FromStr for ThemedFile {
    type Err = String;

    fn from_str(argument: &str) -> Result<ThemedFile, String> {
        const EXPECTED: &str = "expected THEME=FILE, where THEME is animali, città, nomi, colori or words";
        let (name, path) = argument.split_once('=').filter(|(_, path)| !path.is_empty()).ok_or(EXPECTED)?;
        let is_ordinary = ["words", "parole"].contains(&name.to_lowercase().as_str());
        let theme = if is_ordinary { None } else { Some(name.parse().map_err(|_| EXPECTED)?) };
        Ok(ThemedFile { theme, path: path.into() })
    }
}

impl Options {
    /// Removals come last, so that they win.
    pub fn load(&self) -> Result<Lexicon, Error> {
        let mut lexicon = match &self.index {
            Some(path) => Lexicon::open(path).map_err(|error| match error {
                IndexError::Io { .. } => error.to_string(),
                _ => format!("{}: {error}", path.display()),
            })?,
            None => Lexicon::italian().clone(),
        };
        for file in &self.add {
            lexicon = lexicon.with_words(file.theme, &self.read(&file.path)?)?;
        }
        for file in &self.remove {
            lexicon = lexicon.without_words(file.theme, &self.read(&file.path)?)?;
        }
        Ok(lexicon)
    }

    pub fn read(&self, path: &Path) -> Result<WordList, Error> {
        Ok(WordList::read(path)?)
    }
}
