//! Reads the user's lists, and warns of whatever in them will not count as the user expects.

use std::path::{Path, PathBuf};

use batamo::{
    Card, Challenge, Destination, Lexicon, ListError, ListErrorKind, ListNote, ListReader, Refusal, SkippedRow,
    WordList,
};

use super::destinations;
use crate::errors::Error;
use crate::messages::{self, language};
use crate::output::warn;

/// For each file and kind of warning; the rest are counted.
const MAX_WARNINGS: usize = 20;

pub struct List {
    pub destination: Destination,
    pub path: PathBuf,
    pub words: WordList,
}

impl List {
    pub fn read(destination: Destination, path: &Path, column: Option<&str>) -> Result<List, Error> {
        let reader = match destination.card() {
            Some(Card::Theme(theme)) => reader(column).theme(Some(theme)),
            Some(Card::Named(theme)) => reader(column).named_theme(theme.name()),
            _ => reader(column).theme(None),
        };
        let words = reader.read(path).map_err(with_advice)?;
        report(path, words.notes(), words.skipped());
        Ok(List { destination, path: path.to_owned(), words })
    }

    /// A list for each theme of a sheet. One that has the name of an existing theme adds to it.
    pub fn read_sheet(path: &Path, column: Option<&str>) -> Result<Vec<List>, Error> {
        let sheet = reader(column).read_themes(path).map_err(with_advice)?;
        report(path, sheet.notes(), sheet.skipped());
        let mut lists = Vec::new();
        for (name, words) in sheet.themes() {
            let destination = destinations::called(name).map_err(|error| Error::about(path.display(), error))?;
            lists.push(List { destination, path: path.to_owned(), words: words.clone() });
        }
        Ok(lists)
    }

    pub fn warn_of_vulgar_words(&self, lexicon: &Lexicon) {
        let challenge = self.challenge();
        let vulgar =
            self.words.words().filter(|word| matches!(lexicon.check(word, &challenge), Err(Refusal::Vulgar { .. })));
        warn_of(&self.path, vulgar, |word| self.about(word, &messages::stays_vulgar()), messages::words_stay_vulgar);
    }

    /// Warns of the words that were not there `before`, and of those that are still valid `after`.
    pub fn warn_of_idle_removals(&self, before: &Lexicon, after: &Lexicon) {
        let challenge = self.challenge().with_vulgar_words(true);
        let absent = self.words.words().filter(|word| before.check(word, &challenge).is_err());
        let remark = match self.destination.card() {
            Some(theme) => messages::not_in_theme(theme.name(language())),
            None => messages::not_in_the_dictionary(),
        };
        warn_of(&self.path, absent, |word| self.about(word, &remark), messages::words_were_absent);

        let leftovers = after.leftovers(&self.words, &challenge).into_iter();
        let remark = |(typed, word)| self.about(typed, &messages::still_accepted_as(word));
        warn_of(&self.path, leftovers, remark, messages::words_still_accepted);
    }

    /// The table that any of its words should win.
    fn challenge(&self) -> Challenge {
        Challenge::new(self.destination.card()).expect("one card is a valid query")
    }

    fn about(&self, word: &str, remark: &str) -> String {
        format!("{}: {word:?} {remark}", self.path.display())
    }
}

fn reader(column: Option<&str>) -> ListReader {
    column.into_iter().fold(ListReader::new(), ListReader::column)
}

fn with_advice(error: ListError) -> Error {
    match error.kind() {
        ListErrorKind::AmbiguousColumn { .. } | ListErrorKind::NoSuchColumn { .. } => {
            Error::Message(messages::choose_a_column(Error::from(error)))
        }
        ListErrorKind::AmbiguousSheet { .. } => Error::Message(messages::choose_how_themes_lie(Error::from(error))),
        _ => error.into(),
    }
}

fn report(path: &Path, notes: &[ListNote], skipped: &[SkippedRow]) {
    for note in notes {
        let message = note.message(language());
        warn(&if note.code() == "column" { messages::another_column_can_be_chosen(message) } else { message });
    }
    warn_of(path, skipped.iter(), |row| row.message(language()), messages::rows_skipped);
}

fn warn_of<T>(
    path: &Path,
    mut cases: impl Iterator<Item = T>,
    message: impl Fn(T) -> String,
    summary: fn(usize) -> String,
) {
    cases.by_ref().take(MAX_WARNINGS).for_each(|case| warn(&message(case)));
    let more = cases.count();
    if more > 0 {
        warn(&format!("{}: {}", path.display(), messages::and_more(more, summary(MAX_WARNINGS + more))));
    }
}
