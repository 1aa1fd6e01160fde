//! The flags that choose the words: an index, and lists to add or remove.

use std::path::PathBuf;
use std::str::FromStr;

use batamo::{Card, Challenge, IndexError, Lexicon, ListErrorKind, ListReader, Refusal, Theme, Word, WordList};
use clap::Args;

use crate::Error;
use crate::output::warn;

/// For each file and kind of warning; the rest are counted.
const MAX_WARNINGS: usize = 20;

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
    /// Remove a list's words and their inflections from a theme; words=FILE, or FILE alone, removes them everywhere
    #[arg(long, global = true, value_name = "THEME=FILE", value_parser = removal)]
    pub remove: Vec<ThemedFile>,
    /// The column that has the words in those lists: its header, or its number from 1
    #[arg(long, global = true, value_name = "NAME|NUMBER")]
    pub column: Option<String>,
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
            let list = self.read(file)?;
            lexicon = lexicon.with_words(file.theme, &list)?;
            file.warn_of_vulgar_words(&list, &lexicon);
        }
        let whole = lexicon.clone();
        for file in &self.remove {
            let list = self.read(file)?;
            lexicon = lexicon.without_words(file.theme, &list)?;
            file.warn_of_idle_removals(&list, &whole, &lexicon);
        }
        Ok(lexicon)
    }

    /// Reads the list of an `--add` or a `--remove`.
    pub fn read(&self, file: &ThemedFile) -> Result<WordList, Error> {
        file.read(self.column.as_deref())
    }
}

impl ThemedFile {
    /// Reads the list, and warns of the rows that it skips.
    pub fn read(&self, column: Option<&str>) -> Result<WordList, Error> {
        let reader = column.into_iter().fold(ListReader::new().theme(self.theme), ListReader::column);
        let list = reader.read(&self.path).map_err(|error| match error.kind() {
            ListErrorKind::AmbiguousColumn { .. } | ListErrorKind::NoSuchColumn { .. } => {
                format!("{error}: choose one with --column NAME or --column NUMBER")
            }
            _ => error.to_string(),
        })?;
        self.warn(list.skipped().iter(), ToString::to_string, "rows were skipped");
        Ok(list)
    }

    pub fn warn_of_vulgar_words(&self, list: &WordList, lexicon: &Lexicon) {
        let challenge = self.challenge();
        let is_vulgar = |word: &&str| matches!(lexicon.check(word, &challenge), Err(Refusal::Vulgar { .. }));
        let message = |word| self.about(word, "stays refused: it is vulgar");
        self.warn(list.words().filter(is_vulgar), message, "words stay refused as vulgar");
    }

    /// Warns of the words that were not there `before`, and of those that are still valid `after`.
    pub fn warn_of_idle_removals(&self, list: &WordList, before: &Lexicon, after: &Lexicon) {
        let challenge = self.challenge().with_vulgar_words(true);
        let place = self.theme.map_or("the dictionary".to_owned(), |theme| format!("the {}", theme.code()));
        let absent = list.words().filter(|word| before.check(word, &challenge).is_err());
        let message = |word| self.about(word, &format!("is not in {place}, so there is nothing to remove"));
        self.warn(absent, message, "words were not there to remove");
        let remaining = list.words().filter_map(|word| Some((word, after.check(word, &challenge).ok()?)));
        let message = |(word, reading): (&str, Word)| self.about(word, &format!("is still accepted, as {reading}"));
        self.warn(remaining, message, "words are still accepted");
    }

    fn challenge(&self) -> Challenge {
        Challenge::new(self.theme.map(Card::Theme)).expect("one card is a valid query")
    }

    fn about(&self, word: &str, remark: &str) -> String {
        format!("{}: {word:?} {remark}", self.path.display())
    }

    fn warn<T>(&self, mut cases: impl Iterator<Item = T>, message: impl Fn(T) -> String, summary: &str) {
        cases.by_ref().take(MAX_WARNINGS).for_each(|case| warn(&message(case)));
        let more = cases.count();
        if more > 0 {
            warn(&format!("{}: and {more} more; in all, {} {summary}", self.path.display(), MAX_WARNINGS + more));
        }
    }
}

/// A file alone is removed from everywhere.
fn removal(argument: &str) -> Result<ThemedFile, String> {
    if argument.contains('=') { argument.parse() } else { format!("words={argument}").parse() }
}
