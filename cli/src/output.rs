//! Standard output, as text for people or as JSON lines.

use std::fmt::Write as _;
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
        writeln!(self.writer, "{}", json_line(json)).map_err(Error::io)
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
