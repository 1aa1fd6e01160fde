//! Word lists: why one cannot be read, which rows were skipped, what the reader assumed, and what the review found.

use std::path::Path;
use std::{fmt, io};

use crate::lists::report::{Assumption, excerpt};
use crate::{Language, ListError, ListErrorKind, ListNote, Malformed, ReviewedWord, SkipCause, SkippedRow, WordStatus};

/// A message lists this many columns or themes at most.
const NAMES_SHOWN: usize = 40;

// What a file that is no list seems to be. The English is public, in `ListErrorKind::NotText`.
pub(crate) const DOCUMENT: &str = "a word processor's document";
pub(crate) const ARCHIVE: &str = "a compressed archive";
pub(crate) const PDF: &str = "a PDF document";
pub(crate) const RTF: &str = "a rich text (RTF) document";
pub(crate) const PICTURE: &str = "a picture";
pub(crate) const WEB_PAGE: &str = "a web page";
pub(crate) const INDEX: &str = "a Batamo index";
pub(crate) const BINARY: &str = "a binary file";

fn file_format(english: &str, language: Language) -> &str {
    let italian = match english {
        DOCUMENT => "un documento di videoscrittura",
        ARCHIVE => "un archivio compresso",
        PDF => "un documento PDF",
        RTF => "un documento RTF",
        PICTURE => "un'immagine",
        WEB_PAGE => "una pagina web",
        INDEX => "un indice di Batamo",
        BINARY => "un file binario",
        acronym => acronym,
    };
    language.pick(italian, english)
}

coded_errors!(ListError);

impl ListError {
    /// A sentence for the user, which opens with the file.
    pub fn message(&self, language: Language) -> String {
        in_file(self.path(), cause(self.kind(), language))
    }
}

fn cause(kind: &ListErrorKind, language: Language) -> String {
    match kind {
        ListErrorKind::Io { source } if source.kind() == io::ErrorKind::NotFound => {
            say!(language, it = "non posso leggere l'elenco: il file non esiste", en = "cannot read the list: {source}")
        }
        ListErrorKind::Io { source } => {
            say!(language, it = "non posso leggere l'elenco: {source}", en = "cannot read the list: {source}")
        }
        ListErrorKind::Workbook => say!(
            language,
            it = "è un foglio di calcolo che non so leggere: salvalo come CSV (File > Salva con nome) e usa quel file",
            en = "cannot read this spreadsheet workbook: save it as CSV (File > Save As), and give that file",
        ),
        ListErrorKind::NotText { found } => {
            let found = file_format(found, language);
            say!(
                language,
                it = "è {found}, non un elenco: salva le parole come testo semplice o CSV",
                en = "this is {found}, not a word list: save the words as plain text or CSV",
            )
        }
        ListErrorKind::Empty { skipped } => {
            let Some(row) = skipped.last() else {
                return say!(
                    language,
                    it = "l'elenco è vuoto: non ha parole",
                    en = "the list is empty: it has no words"
                );
            };
            let (line, text, cause) = (row.line(), row.text(), row.cause().message(language));
            say!(
                language,
                it = "l'elenco non ha parole: la riga {line} è {text:?}, {cause}",
                en = "the list has no words: line {line} is {text:?}, {cause}",
            )
        }
        ListErrorKind::LineTooLong { line, limit } => {
            let limit = limit >> 20;
            say!(
                language,
                it = "la riga {line} è troppo lunga: il limite è {limit} MiB",
                en = "line {line} is too long: the limit is {limit} MiB",
            )
        }
        ListErrorKind::TooLarge { limit } => {
            let limit = limit >> 20;
            say!(
                language,
                it = "l'elenco è troppo grande: il limite è {limit} MiB",
                en = "the list is too large: the limit is {limit} MiB",
            )
        }
        ListErrorKind::TooManyRows { limit } => say!(
            language,
            it = "l'elenco è troppo lungo: il limite è {limit} righe, parole o celle",
            en = "the list is too long: the limit is {limit} lines, words or cells",
        ),
        ListErrorKind::TooManyThemes { limit } => say!(
            language,
            it = "il foglio ha troppi temi: il limite è {limit}",
            en = "the sheet has too many themes: the limit is {limit}",
        ),
        ListErrorKind::AmbiguousColumn { columns } => {
            let columns = numbered(columns, language);
            say!(
                language,
                it = "non capisco quale colonna ha le parole; le colonne sono {columns}",
                en = "cannot tell which column has the words; the columns are {columns}",
            )
        }
        ListErrorKind::AmbiguousSheet { columns } => {
            let columns = numbered(columns, language);
            say!(
                language,
                it = "non capisco se ogni colonna è un tema, o se una ha le parole e un'altra la loro categoria; \
                      le colonne sono {columns}",
                en = "cannot tell whether each column is a theme, or one has the words and another their category; \
                      the columns are {columns}",
            )
        }
        ListErrorKind::NoSuchColumn { wanted, columns } => {
            let (wanted, columns) = (excerpt(wanted), numbered(columns, language));
            say!(
                language,
                it = "non c'è la colonna {wanted:?}; le colonne sono {columns}",
                en = "there is no column {wanted:?}; the columns are {columns}",
            )
        }
        ListErrorKind::NoSuchSheet { wanted, sheets } => {
            let sheets = numbered(sheets, language);
            say!(
                language,
                it = "non c'è il foglio {wanted:?}; i fogli sono {sheets}",
                en = "there is no sheet {wanted:?}; the sheets are {sheets}",
            )
        }
        ListErrorKind::BadWord { text, problem } => {
            let problem = problem.message(language);
            say!(
                language,
                it = "{text:?} non può essere una parola: {problem}",
                en = "{text:?} cannot be a word: {problem}"
            )
        }
    }
}

impl SkippedRow {
    /// A sentence for the user, with the file, the line, the text and the cause.
    pub fn message(&self, language: Language) -> String {
        let file = self.path().map(|path| format!("{}, ", path.display())).unwrap_or_default();
        let (line, text, cause) = (self.line(), self.text(), self.cause().message(language));
        say!(
            language,
            it = "{file}riga {line}: salto {text:?}, {cause}",
            en = "{file}line {line}: skipped {text:?}, {cause}"
        )
    }
}

impl SkipCause {
    /// The cause in words, to follow the text that was skipped.
    pub fn message(self, language: Language) -> String {
        match self {
            SkipCause::Heading => say!(
                language,
                it = "che sembra un titolo, un'intestazione o un totale",
                en = "taken for a title, header or total",
            ),
            SkipCause::NoWord => {
                say!(
                    language,
                    it = "che non ha nulla nella colonna delle parole",
                    en = "with nothing in the word column"
                )
            }
            SkipCause::Malformed(Malformed::TooShort) => {
                say!(language, it = "troppo corta per essere una parola", en = "too short for a word")
            }
            SkipCause::Malformed(Malformed::TooLong) => {
                say!(language, it = "troppo lunga per essere una parola", en = "too long for a word")
            }
            SkipCause::Malformed(Malformed::BadCharacter(character)) => {
                say!(language, it = "dove {character:?} non è una lettera", en = "where {character:?} is not a letter")
            }
            SkipCause::BadGrade => say!(
                language,
                it = "con un livello sconosciuto o una familiarità che non va da 0 a 255",
                en = "with an unknown level, or a familiarity that is not from 0 to 255",
            ),
            SkipCause::LostAccent => say!(
                language,
                it = "che sembra aver perso una lettera accentata: salva l'originale come UTF-8",
                en = "which seems to have lost an accented letter: save the original as UTF-8",
            ),
            SkipCause::Gloss => say!(
                language,
                it = "che sembra spiegare la parola che lo precede",
                en = "taken for a gloss of the word before it",
            ),
            SkipCause::OtherCategory => {
                say!(language, it = "che è di un'altra categoria", en = "which is of another category")
            }
            SkipCause::NoTheme => {
                say!(language, it = "senza una categoria o un'intestazione", en = "with no category or header")
            }
        }
    }
}

impl ListNote {
    /// A sentence for the user, which opens with the file and quotes the first rows that it is about.
    pub fn message(&self, language: Language) -> String {
        in_file(self.path.as_deref(), self.without_file(language))
    }

    pub(crate) fn without_file(&self, language: Language) -> String {
        let row = |(line, text): &(usize, String)| {
            say!(language, it = "{text:?} (riga {line})", en = "{text:?} (line {line})")
        };
        let rows = first_of(self.examples.iter().map(row), self.rows, language);
        match &self.assumption {
            Assumption::Encoding(name) => {
                say!(
                    language,
                    it = "non è UTF-8, lo leggo come {name}: {rows}",
                    en = "not UTF-8, so read as {name}: {rows}"
                )
            }
            #[cfg(feature = "workbooks")]
            Assumption::Sheet { taken, sheets } => {
                let sheets = numbered(sheets, language);
                say!(language, it = "prendo il foglio {taken:?} tra {sheets}", en = "took sheet {taken:?} of {sheets}")
            }
            Assumption::Column { taken: (number, name), others, .. } => {
                let others = first_of(others.iter().map(|(at, name)| format!("{at} {name:?}")), others.len(), language);
                say!(
                    language,
                    it = "prendo la colonna {number} {name:?}, e non {others}",
                    en = "took column {number} {name:?}, and not {others}",
                )
            }
            Assumption::EveryCategory(header) => say!(
                language,
                it = "prendo tutte le righe: nessuna categoria della colonna {header:?} ha il nome del tema",
                en = "took every row: no category in column {header:?} has the theme's name",
            ),
            Assumption::SecondWord => say!(
                language,
                it = "leggo come parola anche ciò che segue la prima, ma può essere una spiegazione: {rows}",
                en = "read what follows the first word as a word too, though it may be a gloss: {rows}",
            ),
            Assumption::ThemeAbove => {
                say!(
                    language,
                    it = "do il tema delle righe sopra a {rows}",
                    en = "gave the theme of the rows above to {rows}"
                )
            }
            Assumption::ThemesByColumn { names, .. } => {
                let names = quoted(names, language);
                say!(language, it = "un tema per ogni colonna: {names}", en = "a theme for each column: {names}")
            }
            Assumption::ThemesByCategory(names) => {
                let names = quoted(names, language);
                say!(language, it = "un tema per ogni categoria: {names}", en = "a theme for each category: {names}")
            }
        }
    }
}

impl ReviewedWord<'_> {
    /// Its status in words, with what it may misspell, to stand beside the word.
    pub fn message(&self, language: Language) -> String {
        let status = match self.status() {
            WordStatus::Known => language.pick("c'era già", "already known"),
            WordStatus::New => language.pick("è una parola, nuova per questo tema", "a word, new to this theme"),
            WordStatus::Name => language.pick("è un nome proprio", "a proper noun"),
            WordStatus::Unknown => language.pick("non è nel dizionario", "not in the dictionary"),
            WordStatus::Vulgar => language.pick("è volgare, e resta rifiutata", "vulgar, so it stays refused"),
        };
        let Some(meant) = self.meant().map(|word| language.quoted(word.as_str())) else { return status.to_owned() };
        say!(language, it = "{status}: forse {meant}?", en = "{status}: did you mean {meant}?")
    }
}

fn in_file(path: Option<&Path>, message: String) -> String {
    path.map(|path| format!("{}: ", path.display())).unwrap_or_default() + &message
}

fn quoted(names: &[String], language: Language) -> String {
    first_of(names.iter().map(|name| format!("{:?}", excerpt(name))), names.len(), language)
}

/// `1 "Estate", 2 "Inverno"`.
fn numbered(columns: &[String], language: Language) -> String {
    first_of((1..).zip(columns).map(|(number, name)| format!("{number} {name:?}")), columns.len(), language)
}

/// The first `items` with commas between them, and how many of the `total` are left.
fn first_of(items: impl Iterator<Item = String>, total: usize, language: Language) -> String {
    let mut shown: Vec<String> = items.take(NAMES_SHOWN).collect();
    let left = total - shown.len();
    shown.extend((left > 0).then(|| say!(language, it = "e ancora {left}", en = "and {left} more")));
    shown.join(", ")
}

macro_rules! displayed_in_english {
    ($($type:ty),+) => {$(
        /// The English message.
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.message(Language::English))
            }
        }
    )+};
}
displayed_in_english!(SkippedRow, SkipCause, ListNote);
