//! Word lists, and the files that they come from.

use std::sync::Arc;

use batamo::{Language, ListNote, ListReader, SkippedRow, WordList, WordStatus};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lexicons::decode;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::handles::{Handle, Object};
use crate::json::{Json, reply};
use crate::keys::{InLanguage, InLexicon, Words, intended_theme};
use crate::limits::REPORTED_ROWS;

impl Object for Arc<WordList> {
    const KIND: &'static str = "list";
}

/// A word list that the engine keeps.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ListHandle {
    list: Handle,
}

impl ListHandle {
    fn resolve(self, context: &Context) -> Result<&Arc<WordList>> {
        context.handles.get(self.list)
    }
}

pub fn new(context: &mut Context, words: Words) -> Result<Json<ListHandle>> {
    reply(ListHandle { list: context.keep(words.resolve(context)?)? })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct File {
    /// The file in base64, in whatever encoding it was saved.
    bytes: Option<String>,
    /// The file as text, in place of `bytes`.
    text: Option<String>,
}

impl File {
    fn into_bytes(self) -> Result<Vec<u8>> {
        match (self.bytes, self.text) {
            (Some(base64), None) => decode(&base64),
            (None, Some(text)) => Ok(text.into_bytes()),
            _ => Err(Error::invalid_argument("a file needs either bytes or text")),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Column {
    /// The column of the words: its header, its number from 1, or "*" for every column.
    #[cfg_attr(feature = "unstable-schema", schemars(with = "Option<crate::shapes::Column>"))]
    column: Option<Value>,
}

impl Column {
    fn reader(self) -> Result<ListReader> {
        match self.column {
            None => Ok(ListReader::new()),
            Some(Value::String(header)) => Ok(ListReader::new().column(header)),
            Some(number) if number.is_u64() => Ok(ListReader::new().column(number)),
            Some(_) => Err(Error::invalid_argument("column: expected a header, or a number from 1")),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Topic {
    /// The theme that the list is for. It need not exist yet.
    theme: Option<String>,
}

pub fn read(context: &mut Context, file: File, column: Column, topic: Topic) -> Result<Json<ListHandle>> {
    read_bytes(context, &file.into_bytes()?, column, topic)
}

pub fn read_bytes(
    context: &mut Context,
    file: &[u8],
    column: Column,
    Topic { theme }: Topic,
) -> Result<Json<ListHandle>> {
    let mut reader = column.reader()?;
    if let Some(name) = theme {
        reader = match name.parse() {
            Ok(theme) => reader.theme(Some(theme)),
            Err(_) => reader.named_theme(&name),
        };
    }
    reply(ListHandle { list: context.keep(Arc::new(reader.read_from(file)?))? })
}

/// The themes of a sheet.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Sheet {
    themes: Vec<SheetTheme>,
    #[serde(flatten)]
    report: ListReport,
}

/// A theme of a sheet.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
struct SheetTheme {
    /// As it was typed.
    name: String,
    list: Handle,
}

pub fn read_themes(context: &mut Context, file: File, column: Column, language: InLanguage) -> Result<Json<Sheet>> {
    read_theme_bytes(context, &file.into_bytes()?, column, language)
}

pub fn read_theme_bytes(
    context: &mut Context,
    file: &[u8],
    column: Column,
    language: InLanguage,
) -> Result<Json<Sheet>> {
    let sheet = column.reader()?.read_themes_from(file)?;
    context.check_room_for(sheet.themes().len())?;
    let themes = sheet
        .themes()
        .map(|(name, list)| SheetTheme { name: name.to_owned(), list: context.handles.insert(Arc::new(list.clone())) })
        .collect();
    reply(Sheet { themes, report: ListReport::new(sheet.skipped(), 0, sheet.notes(), language.resolve(context)) })
}

pub fn words(context: &mut Context, list: ListHandle) -> Result<Json<Vec<&'static str>>> {
    reply(list.resolve(context)?.words().collect())
}

/// What to tell the user about a file that was read.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ListReport {
    /// 10,000 rows at most.
    skipped: Vec<Skipped>,
    /// How many rows were skipped in all.
    skipped_count: usize,
    notes: Vec<Note>,
}

/// A row that gave no word.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[serde(rename = "SkippedRow")]
struct Skipped {
    /// Counted from 1.
    line: usize,
    /// The start of the row: the user's own text.
    text: String,
    /// The stable code.
    cause: &'static str,
    /// The cause in words, to follow the text.
    message: String,
}

/// Something that the reader assumed.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[serde(rename = "ListNote")]
struct Note {
    /// The stable code.
    code: &'static str,
    message: String,
}

impl ListReport {
    fn new(rows: &[SkippedRow], offset: usize, notes: &[ListNote], language: Language) -> ListReport {
        let skipped = rows.iter().skip(offset).take(REPORTED_ROWS).map(|row| Skipped {
            line: row.line(),
            text: row.text().to_owned(),
            cause: row.cause().code(),
            message: row.cause().message(language),
        });
        let notes = notes.iter().map(|note| Note { code: note.code(), message: note.message(language) });
        ListReport { skipped: skipped.collect(), skipped_count: rows.len(), notes: notes.collect() }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Offset {
    /// How many of the skipped rows to pass over.
    offset: Option<usize>,
}

pub fn report(context: &mut Context, list: ListHandle, from: Offset, language: InLanguage) -> Result<Json<ListReport>> {
    let list = list.resolve(context)?;
    reply(ListReport::new(list.skipped(), from.offset.unwrap_or(0), list.notes(), language.resolve(context)))
}

/// What a lexicon makes of a word of a list.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct ReviewedWord {
    /// As the list has it.
    word: String,
    status: WordStatus,
    /// The word that it probably misspells.
    meant: Option<String>,
    /// The status in words, to stand beside the word.
    message: String,
}

pub fn review(
    context: &mut Context,
    words: Words,
    Topic { theme }: Topic,
    lexicon: InLexicon,
    language: InLanguage,
) -> Result<Json<Vec<ReviewedWord>>> {
    let (list, lexicon, language) = (words.resolve(context)?, lexicon.resolve(context)?, language.resolve(context));
    if list.words().len() > context.limits.reviewed_words {
        return Err(Error::too_large("words in a review", context.limits.reviewed_words));
    }
    let review = lexicon.review(intended_theme(theme.as_deref(), lexicon), &list).map(|word| ReviewedWord {
        word: word.word().to_owned(),
        status: word.status(),
        meant: word.meant().map(ToString::to_string),
        message: word.message(language),
    });
    reply(review.collect())
}
