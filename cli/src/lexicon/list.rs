//! Reads the user's lists, and warns of whatever in them will not count as the user expects.

use std::path::{Path, PathBuf};

use batamo::{Lexicon, ListError, ListErrorKind, ListNote, ListReader, Refusal, SkippedRow, WordList};

use super::Target;
use crate::errors::{Error, about, advised};
use crate::output::{Output, warn};

/// For each file and kind of warning; the rest are counted.
const MAX_WARNINGS: usize = 20;

pub struct List {
    pub target: Target,
    pub path: PathBuf,
    pub words: WordList,
}

impl List {
    pub fn read(target: Target, path: &Path, column: Option<&str>, output: &Output) -> Result<List, Error> {
        let reader = match target {
            Target::BuiltIn(theme) => reader(column).theme(theme),
            Target::Named(theme) => reader(column).named_theme(theme.name()),
        };
        let words = reader.read(path).map_err(with_advice)?;
        report(path, words.notes(), words.skipped(), output);
        Ok(List { target, path: path.to_owned(), words })
    }

    /// A list for each theme of a sheet. One that has the name of an existing theme adds to it.
    pub fn read_sheet(path: &Path, column: Option<&str>, output: &Output) -> Result<Vec<List>, Error> {
        let sheet = reader(column).read_themes(path).map_err(with_advice)?;
        report(path, sheet.notes(), sheet.skipped(), output);
        let mut lists = Vec::new();
        for (name, words) in sheet.themes() {
            let target = Target::called(name).map_err(|error| about(path.display(), error))?;
            lists.push(List { target, path: path.to_owned(), words: words.clone() });
        }
        Ok(lists)
    }

    pub fn warn_of_vulgar_words(&self, lexicon: &Lexicon, output: &Output) {
        let challenge = self.target.challenge();
        let vulgar =
            self.words.words().filter(|word| matches!(lexicon.check(word, &challenge), Err(Refusal::Vulgar { .. })));
        let remark = output.pick("resta rifiutata: è volgare", "stays refused: it is vulgar");
        let summary = output.pick("parole restano rifiutate perché volgari", "words stay refused as vulgar");
        warn_of(&self.path, vulgar, |word| self.about(word, remark), summary, output);
    }

    /// Warns of the words that were not there `before`, and of those that are still valid `after`.
    pub fn warn_of_idle_removals(&self, before: &Lexicon, after: &Lexicon, output: &Output) {
        let challenge = self.target.challenge().with_vulgar_words(true);
        let absent = self.words.words().filter(|word| before.check(word, &challenge).is_err());
        let place = self.target.place(output.language);
        let remark = output.pick(
            format!("non è {place}, quindi non c'è nulla da togliere"),
            format!("is not {place}, so there is nothing to remove"),
        );
        let summary = output.pick("parole non c'erano", "words were not there to remove");
        warn_of(&self.path, absent, |word| self.about(word, &remark), summary, output);

        let leftovers = after.leftovers(&self.words, &challenge).into_iter();
        let remark = output.pick("vale ancora, come", "is still accepted, as");
        let summary = output.pick("parole valgono ancora", "words are still accepted");
        warn_of(&self.path, leftovers, |(typed, word)| self.about(typed, &format!("{remark} {word}")), summary, output);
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
        ListErrorKind::AmbiguousColumn { .. } | ListErrorKind::NoSuchColumn { .. } => advised(
            error,
            ": scegline una con --column NOME o --column NUMERO, o tutte con --column \"*\"",
            ": choose one with --column NAME or --column NUMBER, or all with --column \"*\"",
        ),
        ListErrorKind::AmbiguousSheet { .. } => advised(
            error,
            ": usa --column \"*\" per un tema in ogni colonna, o --column NUMERO per quella delle parole",
            ": give --column \"*\" for a theme in each column, or --column NUMBER for that of the words",
        ),
        _ => error.into(),
    }
}

fn report(path: &Path, notes: &[ListNote], skipped: &[SkippedRow], output: &Output) {
    for note in notes {
        let advice = output.pick("; --column ne sceglie un'altra", "; --column chooses another");
        warn(&(note.message(output.language) + if note.code() == "column" { advice } else { "" }));
    }
    let summary = output.pick("righe saltate", "rows were skipped");
    warn_of(path, skipped.iter(), |row| row.message(output.language), summary, output);
}

fn warn_of<T>(
    path: &Path,
    mut cases: impl Iterator<Item = T>,
    message: impl Fn(T) -> String,
    summary: &str,
    output: &Output,
) {
    cases.by_ref().take(MAX_WARNINGS).for_each(|case| warn(&message(case)));
    let more = cases.count();
    if more > 0 {
        let opening = output.pick(format!("e ancora {more}; in tutto"), format!("and {more} more; in all"));
        warn(&format!("{}: {opening}, {} {summary}", path.display(), MAX_WARNINGS + more));
    }
}
