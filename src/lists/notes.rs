//! What the reader assumed about a file.

use std::fmt;
use std::path::{Path, PathBuf};

use super::wording::{excerpt, first_of, in_file};
use crate::Language;

/// A note quotes this many of its rows, and counts the rest.
const EXAMPLES: usize = 3;

/// Something that the reader assumed, for the user to check: the encoding, the column, or that a row is one word.
///
/// ```
/// use batamo::WordList;
///
/// let list = WordList::from_bytes(b"caff\x8a\r\npap\x85\r\n")?;
/// assert!(list.words().eq(["caffè", "papà"]));
/// let note = &list.notes()[0];
/// assert_eq!(note.code(), "encoding");
/// assert_eq!(note.to_string(), r#"not UTF-8, so read as DOS 850: "caffè" (line 1), "papà" (line 2)"#);
/// # Ok::<(), batamo::ListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNote {
    path: Option<PathBuf>,
    subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Choice(Choice),
    Rows { doubt: Doubt, examples: Vec<Example>, count: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Example {
    line: usize,
    text: String,
}

/// How a table was read, where it could have been read otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    /// Other columns have words too.
    Column {
        number: usize,
        header: String,
    },
    /// None of the categories under this header is the list's theme.
    EveryCategory {
        header: String,
    },
    ThemesByColumn {
        names: Vec<String>,
    },
    ThemesByCategory {
        names: Vec<String>,
    },
}

/// What is uncertain about a row that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// It was decoded in the code page of this name.
    Encoding(&'static str),
    SeveralWords,
    Marker,
    LineBreak,
    /// What follows a slash or a lone separator may be an ending or a gloss.
    SecondWord,
    DamagedAccent,
}

/// The notes of a list that is still being read.
#[derive(Default)]
pub(super) struct Notes(Vec<Subject>);

impl Notes {
    pub(super) fn choice(&mut self, choice: Choice) {
        self.0.push(Subject::Choice(choice));
    }

    pub(super) fn doubt(&mut self, doubt: Doubt, line: usize, text: &str) {
        for subject in &mut self.0 {
            if let Subject::Rows { doubt: noted, examples, count } = subject
                && *noted == doubt
            {
                *count += 1;
                examples.extend((*count <= EXAMPLES).then(|| Example { line, text: excerpt(text) }));
                return;
            }
        }
        self.0.push(Subject::Rows { doubt, examples: vec![Example { line, text: excerpt(text) }], count: 1 });
    }

    pub(super) fn into_notes(self, path: Option<&Path>) -> Vec<ListNote> {
        self.0.into_iter().map(|subject| ListNote { path: path.map(Path::to_owned), subject }).collect()
    }
}

impl ListNote {
    /// The stable code: `encoding`, `column`, `every_category`, `several_words`, `marker`, `line_break`,
    /// `second_word`, `damaged_accent`, `themes_by_column` or `themes_by_category`.
    pub fn code(&self) -> &'static str {
        match self.subject {
            Subject::Choice(Choice::Column { .. }) => "column",
            Subject::Choice(Choice::EveryCategory { .. }) => "every_category",
            Subject::Choice(Choice::ThemesByColumn { .. }) => "themes_by_column",
            Subject::Choice(Choice::ThemesByCategory { .. }) => "themes_by_category",
            Subject::Rows { doubt: Doubt::Encoding(_), .. } => "encoding",
            Subject::Rows { doubt: Doubt::SeveralWords, .. } => "several_words",
            Subject::Rows { doubt: Doubt::Marker, .. } => "marker",
            Subject::Rows { doubt: Doubt::LineBreak, .. } => "line_break",
            Subject::Rows { doubt: Doubt::SecondWord, .. } => "second_word",
            Subject::Rows { doubt: Doubt::DamagedAccent, .. } => "damaged_accent",
        }
    }

    /// A sentence for the user, which opens with the file and quotes the first rows that it is about.
    pub fn message(&self, language: Language) -> String {
        in_file(self.path.as_deref(), self.subject.message(language))
    }
}

impl Subject {
    fn message(&self, language: Language) -> String {
        match self {
            Subject::Choice(choice) => choice.message(language),
            Subject::Rows { doubt, examples, count } => {
                let unit = language.pick("riga", "line");
                let examples = examples.iter().map(|Example { line, text }| format!("{text:?} ({unit} {line})"));
                format!("{}: {}", doubt.message(language), first_of(examples, *count, language))
            }
        }
    }
}

impl Choice {
    fn message(&self, language: Language) -> String {
        match self {
            Choice::Column { number, header } => language.pick(
                format!("prendo la colonna {number} {header:?}, ma anche altre hanno parole"),
                format!("took column {number} {header:?}, though others have words too"),
            ),
            Choice::EveryCategory { header } => language.pick(
                format!("prendo tutte le righe: nessuna categoria della colonna {header:?} ha il nome del tema"),
                format!("took every row: no category in column {header:?} has the theme's name"),
            ),
            Choice::ThemesByColumn { names } => {
                let opening = language.pick("un tema per ogni colonna", "a theme for each column");
                format!("{opening}: {}", quoted(names, language))
            }
            Choice::ThemesByCategory { names } => {
                let opening = language.pick("un tema per ogni categoria", "a theme for each category");
                format!("{opening}: {}", quoted(names, language))
            }
        }
    }
}

fn quoted(names: &[String], language: Language) -> String {
    first_of(names.iter().map(|name| format!("{:?}", excerpt(name))), names.len(), language)
}

impl Doubt {
    fn message(self, language: Language) -> String {
        let (italian, english) = match self {
            Doubt::Encoding(name) => {
                return format!("{} {name}", language.pick("non è UTF-8, lo leggo come", "not UTF-8, so read as"));
            }
            Doubt::SeveralWords => (
                "leggo come una sola voce ciò che sembra più parole (per dividerle usa le virgole)",
                "read as one entry what looks like several words (commas would part them)",
            ),
            Doubt::Marker => (
                "tengo nella parola ciò che sembra un segno di elenco",
                "kept in the word what looks like a bullet or a numbering",
            ),
            Doubt::SecondWord => (
                "leggo come parola anche ciò che segue la prima, ma può essere una desinenza o una spiegazione",
                "read what follows the first word as a word too, though it may be an ending or a gloss",
            ),
            Doubt::DamagedAccent => ("una lettera accentata sembra rovinata", "an accented letter may be damaged"),
            Doubt::LineBreak => {
                ("leggo come una parola ogni riga di una cella", "read each line of a cell as a word of its own")
            }
        };
        language.pick(italian, english).to_owned()
    }
}

/// The English message.
impl fmt::Display for ListNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

/// `{"code", "message"}`, in English and without the file.
#[cfg(feature = "serde")]
impl serde::Serialize for ListNote {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("ListNote", 2)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("message", &self.subject.message(Language::English))?;
        fields.end()
    }
}
