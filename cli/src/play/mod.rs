//! `batamo play`: a person races 1 to 3 bots.

mod board;
mod card_art;
mod command;
mod full_screen;
mod host;
mod layout;
mod line_mode;
mod note;
mod race;
mod save_file;
mod terminal;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use batamo::Lexicon;
use batamo::game::{Bot, Game, Rules};
use clap::Args;

use crate::Error;
use crate::game_options::{HouseRules, random_seed, seat_bots};
use crate::output::Output;
use host::Host;
use save_file::SaveFile;

/// The person's seat. The bots take the next ones.
const YOU: usize = 0;

#[derive(Args)]
#[command(after_help = command::MANUAL)]
pub struct Arguments {
    /// How many play, you included: 2 to 4 [default: you, and a bot for each level of --bots]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// child, adult, champion or perfect; a list such as child,adult gives each bot its own
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', default_value = "child")]
    bots: Vec<Bot>,
    /// The same seed gives the same cards and the same bots' moves [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game to this file, after every round and on leaving
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved game, with its own bots and rules, and keep saving it
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = save_file::DEFAULT_NAME)]
    #[arg(conflicts_with_all = ["players", "bots", "seed", "HouseRules"])]
    resume: Option<PathBuf>,
    /// Print line by line and draw no cards, as for a screen reader or a pipe
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    rules: HouseRules,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    let mut host = match &arguments.resume {
        Some(path) => {
            let (save, bots) = save_file::read(path)?;
            let file = match &arguments.save {
                Some(other) if other != path => SaveFile::for_another_game(other)?,
                _ => SaveFile::resumed(path),
            };
            Host::resumed(save, bots, file, lexicon, output.language)
        }
        None => {
            let bots = seat_bots(&arguments.bots, arguments.players, 1)?;
            let seed = arguments.seed.unwrap_or_else(random_seed);
            let game = Game::new(bots.len() + 1, arguments.rules.rules(Rules::short())?, seed)?;
            let file = arguments.save.as_deref().map(SaveFile::for_another_game).transpose()?.unwrap_or_default();
            Host::new(game, bots, file, lexicon, output.language).with_seed(seed)
        }
    };
    // A file that cannot be written is better known now than after the game.
    if arguments.save.is_some() {
        host.keep_saved()?;
    }

    let can_draw = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    let played = if can_draw && !arguments.plain && !output.json {
        full_screen::run(&mut host)
    } else {
        line_mode::run(&mut host, output)
    };
    // The game is saved even if the terminal has failed.
    host.keep_saved()?;
    played?;
    line_mode::print(&host.farewell(), output)?;
    Ok(true)
}
