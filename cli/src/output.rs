//! Standard output, as text for people or as JSON lines.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Stdout, Write};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::errors::Error;
use crate::messages::Lang;

#[derive(Args)]
#[group(id = "output_options")]
#[command(next_help_heading = "Output")]
pub struct Options {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// The language of the messages [default: Italian in an Italian locale, else English]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Lang>,
}

pub struct Output {
    pub json: bool,
    writer: BufWriter<Stdout>,
}

impl Output {
    pub fn new(options: &Options) -> Output {
        Output { json: options.json, writer: BufWriter::new(io::stdout()) }
    }

    /// Prints `record` as JSON, or else `text`, in which the user's words must be [`printable`].
    pub fn record(&mut self, record: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), Error> {
        if self.json {
            return self.json_text(&serde_json::to_string(record).map_err(|error| Error::io(error.into()))?);
        }
        writeln!(self.writer, "{}", text()).map_err(Error::io)
    }

    /// Prints a line that only people need.
    pub fn heading(&mut self, text: &str) -> Result<(), Error> {
        if self.json { Ok(()) } else { writeln!(self.writer, "{text}").map_err(Error::io) }
    }

    /// Prints what is JSON already.
    pub fn json_text(&mut self, json: &str) -> Result<(), Error> {
        // JSON lets some control characters through raw, such as DEL and U+009B; here they are escaped too.
        let escape = |character: char, f: &mut fmt::Formatter<'_>| write!(f, "\\u{:04x}", u32::from(character));
        writeln!(self.writer, "{}", Escaped { text: json, escape }).map_err(Error::io)
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.writer.flush().map_err(Error::io)
    }
}

/// It draws on standard error, and only if that is a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template is valid");
    ProgressBar::new(steps).with_style(style)
}

/// A remark on standard error, which does not stop the command.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "batamo: {}", printable(message));
}

/// `text` with the characters that could drive a terminal, or reorder its line, spelled out.
pub fn printable(text: &str) -> String {
    Escaped { text, escape: |character, f| character.escape_default().fmt(f) }.to_string()
}

/// Displays a text piece by piece, since a reply of the engine is too large to copy.
struct Escaped<'a> {
    text: &'a str,
    escape: fn(char, &mut fmt::Formatter<'_>) -> fmt::Result,
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = 0;
        for (start, character) in self.text.char_indices().filter(|&(_, character)| is_unsafe_to_print(character)) {
            f.write_str(&self.text[written..start])?;
            (self.escape)(character, f)?;
            written = start + character.len_utf8();
        }
        f.write_str(&self.text[written..])
    }
}

fn is_unsafe_to_print(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
