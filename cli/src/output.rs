//! Standard output, as text for people or as JSON lines.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Stdout, Write};

use batamo::Language;
use clap::{Args, ValueEnum};
use serde::Serialize;

#[derive(Args)]
#[group(id = "output_options")]
#[command(next_help_heading = "Output")]
pub struct Options {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// The language of the messages [default: Italian in an Italian locale, else English]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    #[value(alias = "italian", alias = "italiano")]
    It,
    #[value(alias = "english", alias = "inglese")]
    En,
}

pub struct Output {
    pub json: bool,
    pub language: Language,
    writer: BufWriter<Stdout>,
}

impl Output {
    pub fn new(options: &Options) -> Output {
        let language = match options.lang.unwrap_or_else(locale) {
            Lang::It => Language::Italian,
            Lang::En => Language::English,
        };
        Output { json: options.json, language, writer: BufWriter::new(io::stdout()) }
    }

    pub fn pick<T>(&self, italian: T, english: T) -> T {
        if self.language == Language::Italian { italian } else { english }
    }

    /// Prints `record` as JSON, or else `text`, in which the user's words must be [`printable`].
    pub fn record(&mut self, record: &impl Serialize, text: impl FnOnce() -> String) -> io::Result<()> {
        let line = if self.json { json_line(&serde_json::to_string(record)?) } else { text() };
        writeln!(self.writer, "{line}")
    }

    /// Prints what is JSON already.
    pub fn json_text(&mut self, json: &str) -> io::Result<()> {
        writeln!(self.writer, "{}", json_line(json))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The variables decide wherever they are set. Windows and macOS have a setting of their own.
fn locale() -> Lang {
    let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = variables.find(|value| !value.is_empty()).or_else(sys_locale::get_locale);
    if locale.is_some_and(|locale| locale.starts_with("it")) { Lang::It } else { Lang::En }
}

/// A remark on standard error, which does not stop the command.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "batamo: {}", printable(message));
}

/// `text` with the characters that could drive a terminal, or reorder its line, spelled out.
pub fn printable(text: &str) -> String {
    escaped(text, |line, character| write!(line, "{}", character.escape_default()))
}

/// JSON lets some control characters through raw, such as DEL and U+009B; here they are escaped too.
fn json_line(json: &str) -> String {
    escaped(json, |line, character| write!(line, "\\u{:04x}", u32::from(character)))
}

fn escaped(text: &str, escape: impl Fn(&mut String, char) -> std::fmt::Result) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control()
            || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            let _ = escape(&mut line, character);
        } else {
            line.push(character);
        }
    }
    line
}
