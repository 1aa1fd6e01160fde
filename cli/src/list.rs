//! `batamo list`: every word that the lists give, and every row that they leave out.

use batamo::{Card, Lexicon, ReviewedWord, Word, WordStatus};
use serde::Serialize;

use crate::errors::Error;
use crate::lexicon::{self, List, summary};
use crate::messages::{self, language};
use crate::output::{Output, printable};

#[derive(Serialize)]
struct Record<'a> {
    file: String,
    #[serde(flatten)]
    finding: Finding<'a>,
    message: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Finding<'a> {
    Word { word: &'a str, theme: Option<Card>, removed: bool, status: WordStatus, meant: Option<&'a str> },
    Skipped { line: usize, text: &'a str, cause: &'static str },
    Note { code: &'static str },
}

pub fn run(options: &lexicon::Options, output: &mut Output) -> Result<bool, Error> {
    let (base, changes) = options.open_and_read()?;
    if changes.additions.is_empty() && changes.removals.is_empty() {
        return Err(Error::Message(messages::nothing_to_list()));
    }
    for file in List::by_file(&changes.additions) {
        for list in file {
            show_words(list, &base, None, output)?;
        }
        show_report(&file[0], output)?;
    }
    // A removal may take a word that was just added.
    let whole = if changes.removals.is_empty() { base } else { changes.added_to(&base)? };
    for list in &changes.removals {
        let after = whole.without_words_in(list.destination.clone(), &list.words)?;
        show_words(list, &whole, Some(&after), output)?;
        show_report(list, output)?;
    }
    Ok(true)
}

/// `after_removal` is the lexicon without the words, for a list that removes them.
fn show_words(
    list: &List,
    lexicon: &Lexicon,
    after_removal: Option<&Lexicon>,
    output: &mut Output,
) -> Result<(), Error> {
    let (theme, removed) = (list.destination.card(), after_removal.is_some());
    if !output.json {
        let name = theme.map_or_else(messages::ordinary_words, |theme| theme.name(language()));
        let heading = if removed { messages::removes_from } else { messages::adds_to };
        output.record(&(), || printable(&heading(list.path.display(), name)))?;
    }
    for reviewed in lexicon.review(list.destination.clone(), &list.words) {
        let message = match after_removal {
            Some(after) => fate_of(&reviewed, list, lexicon, after),
            None => reviewed.message(language()),
        };
        let (word, status, meant) = (reviewed.word(), reviewed.status(), reviewed.meant().map(Word::as_str));
        let text = format!("{word:<20} {message}");
        show(list, Finding::Word { word, theme, removed, status, meant }, message, &text, output)?;
    }
    Ok(())
}

fn fate_of(word: &ReviewedWord<'_>, list: &List, before: &Lexicon, after: &Lexicon) -> String {
    let table = summary::table_for_removal(list);
    match (before.check(word.word(), &table), after.check(word.word(), &table)) {
        (Err(_), _) => messages::nothing_to_remove(word.message(language())),
        (Ok(_), Ok(left)) => messages::still_accepted_as(left),
        (Ok(_), Err(_)) => messages::removed(),
    }
}

fn show_report(list: &List, output: &mut Output) -> Result<(), Error> {
    for row in list.skipped() {
        let finding = Finding::Skipped { line: row.line(), text: row.text(), cause: row.cause().code() };
        let text = summary::without_file(row.message(language()), list);
        show(list, finding, row.cause().message(language()), &text, output)?;
    }
    for note in list.notes() {
        let message = summary::without_file(note.message(language()), list);
        show(list, Finding::Note { code: note.code() }, message.clone(), &message, output)?;
    }
    Ok(())
}

fn show(list: &List, finding: Finding<'_>, message: String, text: &str, output: &mut Output) -> Result<(), Error> {
    let record = Record { file: list.path.display().to_string(), finding, message };
    output.record(&record, || format!("  {}", printable(text)))
}
