//! The flags that choose the words: an index, themes of one's own, and lists to add or remove.

pub mod destinations;
mod list;
pub mod summary;

use std::path::{Path, PathBuf};

use batamo::{IndexError, Lexicon, ListReader, NamedTheme};
use clap::Args;

use crate::errors::Error;
use crate::messages;
use destinations::Destinations;
pub use list::List;

#[derive(Args)]
#[group(id = "lexicon_options")]
#[command(next_help_heading = "Words")]
pub struct Options {
    /// Use an index from `batamo build` instead of the bundled dictionaries
    #[arg(long, global = true, value_name = "FILE")]
    pub index: Option<PathBuf>,
    /// Make a theme of a list's words; NAME is then a card
    #[arg(long, global = true, value_name = "NAME=FILE", value_parser = assignment)]
    theme: Vec<Assignment>,
    /// Make the themes of a sheet: one for each column, or for each category beside a column of words
    #[arg(long, global = true, value_name = "FILE")]
    themes: Vec<PathBuf>,
    /// How to say one of a theme of yours, as in strumenti="uno strumento"
    #[arg(long, global = true, value_name = "NAME=TEXT", value_parser = assignment)]
    singular: Vec<Assignment>,
    /// A theme of yours whose words are proper nouns, as rivers are: they get capitals and no plurals
    #[arg(long, global = true, value_name = "NAME")]
    proper: Vec<String>,
    /// Add a list's words to a theme; words=FILE adds ordinary words
    #[arg(long, global = true, value_name = "THEME=FILE", value_parser = assignment)]
    add: Vec<Assignment>,
    /// Remove a list's words and their inflections from a theme; words=FILE, or FILE alone, removes them everywhere
    #[arg(long, global = true, value_name = "THEME=FILE", value_parser = removal)]
    remove: Vec<Assignment>,
    /// The column that has the words in those lists: its header, its number from 1, or * for every column
    #[arg(long, global = true, value_name = "NAME|NUMBER")]
    column: Option<String>,
    /// The sheet to read in those that are workbooks: its name, or its number from 1 [default: the theme's, or the first]
    #[arg(long, global = true, value_name = "NAME|NUMBER")]
    sheet: Option<String>,
}

/// `NAME=VALUE`.
#[derive(Clone)]
struct Assignment {
    name: String,
    value: String,
}

fn assignment(argument: &str) -> Result<Assignment, &'static str> {
    let parts = argument.split_once('=').filter(|(name, value)| !name.is_empty() && !value.is_empty());
    let (name, value) = parts.ok_or("expected a theme, then = and its value, as in animali=classe.csv")?;
    Ok(Assignment { name: name.to_owned(), value: value.to_owned() })
}

/// A file alone is removed from everywhere.
fn removal(argument: &str) -> Result<Assignment, &'static str> {
    if argument.contains('=') { assignment(argument) } else { assignment(&format!("words={argument}")) }
}

/// The lists that the flags name. Removals come last, so that they win.
pub struct Changes {
    pub additions: Vec<List>,
    pub removals: Vec<List>,
}

impl Changes {
    pub fn added_to(&self, lexicon: &Lexicon) -> Result<Lexicon, Error> {
        Ok(lexicon.with_lists(self.additions.iter().map(|list| (list.destination.clone(), &list.words)))?)
    }
}

impl Options {
    pub fn load(&self) -> Result<Lexicon, Error> {
        let (base, changes) = self.open_and_read()?;
        summary::of_additions(&changes.additions, &base);
        let whole = changes.added_to(&base)?;
        let mut lexicon = whole.clone();
        for list in &changes.removals {
            lexicon = lexicon.without_words_in(list.destination.clone(), &list.words)?;
            summary::of_removal(list, &whole, &lexicon);
        }
        Ok(lexicon)
    }

    /// The lexicon as it is without the lists, and the lists.
    pub fn open_and_read(&self) -> Result<(Lexicon, Changes), Error> {
        let lexicon = self.index.as_deref().map_or_else(|| Ok(Lexicon::italian().clone()), open)?;
        let changes = self.read(lexicon.named_themes().collect())?;
        Ok((lexicon, changes))
    }

    /// Reads every list. `known` are the named themes that exist without them.
    pub fn read(&self, known: Vec<NamedTheme>) -> Result<Changes, Error> {
        let reader = self.column.iter().fold(ListReader::new(), ListReader::column);
        let reader = self.sheet.iter().fold(reader, ListReader::sheet);
        let (mut destinations, mut additions) = (Destinations::new(self, known), Vec::new());
        for Assignment { name, value } in &self.theme {
            let theme = NamedTheme::new(name).map_err(|error| Error::about("--theme", error))?;
            additions.push(List::read(destinations.define(theme), Path::new(value), &reader)?);
        }
        for path in &self.themes {
            additions.extend(List::read_sheet(path, &reader, &mut destinations)?);
        }
        let read = |Assignment { name, value }: &Assignment| {
            List::read(destinations.existing(name)?, Path::new(value), &reader)
        };
        additions.extend(self.add.iter().map(read).collect::<Result<Vec<_>, _>>()?);
        let removals = self.remove.iter().map(read).collect::<Result<_, _>>()?;
        // A mistyped `--singular` or `--proper` would otherwise do nothing.
        for name in self.singular.iter().map(|singular| &singular.name).chain(&self.proper) {
            let theme = destinations.define(NamedTheme::new(name)?).card();
            if !additions.iter().any(|list| list.destination.card() == theme) {
                return Err(Error::Message(messages::described_theme_has_no_list(format!("{name:?}"))));
            }
        }
        Ok(Changes { additions, removals })
    }
}

fn open(path: &Path) -> Result<Lexicon, Error> {
    Lexicon::open(path).map_err(|error| match error {
        IndexError::Io { .. } => error.into(),
        _ => Error::about(path.display(), error),
    })
}
