//! The flags that choose the words: an index, themes of one's own, and lists to add or remove.

pub mod destinations;
mod list;
pub mod summary;

use std::path::{Path, PathBuf};

use batamo::{Card, Destination, IndexError, Lexicon, ListReader, NamedTheme, ThemeDefinition};
use clap::Args;

use crate::errors::Error;
use crate::messages;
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
    /// The sheet to read in those that are workbooks: its name, or its number from 1 [default: the first with words]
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

impl Options {
    pub fn load(&self) -> Result<Lexicon, Error> {
        let (base, changes) = self.open_and_read()?;
        summary::of_additions(&changes.additions, &base, |destination| self.is_proper(destination));
        let whole = self.with_additions(base, &changes.additions)?;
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

    pub fn with_additions(&self, lexicon: Lexicon, additions: &[List]) -> Result<Lexicon, Error> {
        let lists = additions.iter().map(|list| (self.described(&list.destination), &list.words));
        Ok(lexicon.with_lists(lists)?)
    }

    /// Reads every list. `known` are the named themes that exist without them.
    pub fn read(&self, mut known: Vec<NamedTheme>) -> Result<Changes, Error> {
        let reader = self.column.iter().fold(ListReader::new(), ListReader::column);
        let reader = self.sheet.iter().fold(reader, ListReader::sheet);
        let mut additions = Vec::new();
        for Assignment { name, value } in &self.theme {
            let theme = NamedTheme::new(name).map_err(|error| Error::about("--theme", error))?;
            additions.push(List::read(theme.into(), Path::new(value), &reader)?);
        }
        for path in &self.themes {
            additions.extend(List::read_sheet(path, &reader)?);
        }
        known.extend(NamedTheme::bundled());
        for list in &mut additions {
            list.destination = destinations::as_known(list.destination.clone(), &known);
            if let Some(Card::Named(theme)) = list.destination.card() {
                known.push(theme);
            }
        }
        let read = |Assignment { name, value }: &Assignment| {
            List::read(destinations::among(name, &known)?, Path::new(value), &reader)
        };
        additions.extend(self.add.iter().map(read).collect::<Result<Vec<_>, _>>()?);
        let removals = self.remove.iter().map(read).collect::<Result<_, _>>()?;
        self.expect_lists_for_descriptions(&additions)?;
        Ok(Changes { additions, removals })
    }

    /// Whether `--proper` names it.
    pub fn is_proper(&self, destination: &Destination) -> bool {
        self.proper.iter().any(|name| names(name, destination))
    }

    /// A mistyped `--singular` or `--proper` would otherwise do nothing.
    fn expect_lists_for_descriptions(&self, additions: &[List]) -> Result<(), Error> {
        for name in self.singular.iter().map(|singular| &singular.name).chain(&self.proper) {
            NamedTheme::new(name)?;
            if !additions.iter().any(|list| names(name, &list.destination)) {
                return Err(Error::Message(messages::described_theme_has_no_list(format!("{name:?}"))));
            }
        }
        Ok(())
    }

    /// `destination`, with what `--singular` and `--proper` say of it.
    pub fn described(&self, destination: &Destination) -> Destination {
        let Some(Card::Named(theme)) = destination.card() else { return destination.clone() };
        let mut definition = ThemeDefinition::new(theme);
        if self.is_proper(destination) {
            definition = definition.proper_nouns(true);
        }
        match self.singular.iter().rfind(|singular| names(&singular.name, destination)) {
            Some(singular) => definition.singular(&singular.value).into(),
            None => definition.into(),
        }
    }
}

/// Whether `name` is that of a named theme, however its accents are typed.
fn names(name: &str, destination: &Destination) -> bool {
    let Some(Card::Named(theme)) = destination.card() else { return false };
    NamedTheme::new(name).is_ok_and(|typed| typed.among([theme].into_iter()).is_some())
}

fn open(path: &Path) -> Result<Lexicon, Error> {
    Lexicon::open(path).map_err(|error| match error {
        IndexError::Io { .. } => error.into(),
        _ => Error::about(path.display(), error),
    })
}
