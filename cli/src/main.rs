//! The `batamo` command.

mod bench;
mod build;
mod cards;
mod check;
mod engine;
mod errors;
mod filters;
mod game_options;
mod lexicon;
mod lines;
mod list;
mod lookup;
mod messages;
mod output;
mod play;
mod simulate;
mod solve;
mod themes;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use errors::Error;
use output::Output;

/// Referee, solver and game for Batamo, the Italian word-and-card game.
///
/// A CARD is a letter, or a theme in Italian or English: animali, città, nomi, colori. `batamo themes` lists the
/// other bundled themes, and --theme makes one of your own.
/// The exit status is 0 for valid or found, 1 for refused or none, and 2 for an error.
#[derive(Parser)]
#[command(name = "batamo", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: output::Options,
    #[command(flatten)]
    lexicon: lexicon::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether a word wins a table
    Check(check::Arguments),
    /// Find the fastest words for a table
    Solve(solve::Arguments),
    /// Say what a word is, in each of its senses
    Lookup(lookup::Arguments),
    /// Play against 1 to 3 bots
    Play(play::Arguments),
    /// Play many games between bots, and report their figures
    Simulate(simulate::Arguments),
    /// Time the solver against a plain scan, or print the tables for a solver of your own
    Bench(bench::Arguments),
    /// Build an index file from word lists
    Build(build::Arguments),
    /// Show every word that your lists give, whether its theme knew it, and every row left out
    List,
    /// List the themes, yours included, with their numbers of answers
    Themes,
    /// Serve another program: JSON-RPC 2.0 on standard input and output, one message a line
    Engine,
    /// Show the credits and licences of the dictionaries
    Credits,
}

/// Whether the answer is yes: the word is valid, or one was found.
fn run(command: Command, lexicon: &lexicon::Options, output: &mut Output) -> Result<bool, Error> {
    let outcome = match command {
        Command::Check(arguments) => check::run(&arguments, &lexicon.load()?, output),
        Command::Solve(arguments) => solve::run(&arguments, &lexicon.load()?, output),
        Command::Lookup(arguments) => lookup::run(&arguments, &lexicon.load()?, output),
        Command::Play(arguments) => play::run(&arguments, &lexicon.load()?, output),
        Command::Simulate(arguments) => simulate::run(&arguments, &lexicon.load()?, output),
        Command::Bench(arguments) => bench::run(&arguments, lexicon, output),
        Command::Build(arguments) => build::run(&arguments, lexicon, output),
        Command::List => list::run(lexicon, output),
        Command::Themes => themes::run(&lexicon.load()?, output),
        Command::Engine => engine::run(lexicon.load()?, output),
        Command::Credits => {
            let lexicon = lexicon.load()?;
            let credits = serde_json::json!({ "attribution": lexicon.attribution() });
            output.record(&credits, || {
                lexicon.attribution().lines().map(output::printable).collect::<Vec<_>>().join("\n")
            })?;
            Ok(true)
        }
    };
    output.flush()?;
    outcome
}

/// A usage error quotes the arguments, so it is worded again from printable ones.
fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let printable = std::env::args_os().map(|argument| output::printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(printable).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let Arguments { command, output, lexicon } = arguments();
    messages::choose(output.lang);
    let mut output = Output::new(&output);
    match run(command, &lexicon, &mut output) {
        Ok(yes) => ExitCode::from(u8::from(!yes)),
        Err(Error::ReaderLeft) => ExitCode::SUCCESS,
        Err(Error::Message(message)) => {
            output::warn(&message);
            ExitCode::from(2)
        }
    }
}
