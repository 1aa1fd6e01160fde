//! `batamo play`: a person races 1 to 3 bots.

mod board;
mod card_art;
mod command;
mod full_screen;
mod host;
mod layout;
mod line_mode;
mod meaning;
mod note;
mod save_file;
mod summary;
mod terminal;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use batamo::game::{Bot, Match, MatchOptions, MatchSetup, Player, Rules};
use batamo::{Lexicon, Vocabulary};
use clap::Args;

use crate::errors::Error;
use crate::game_options::{HouseRules, random_seed, seat_bots};
use crate::messages;
use crate::output::Output;
use host::Host;
use save_file::SaveFile;

/// The person's seat. The bots take the next ones.
const YOU: usize = 0;
/// After a round, Enter is ignored for this long: it was meant for the race.
const RESULT_MS: u32 = 500;

#[derive(Args)]
#[command(after_help = command::MANUAL)]
pub struct Arguments {
    /// How many play, you included: 2 to 4 [default: you, and a bot for each level of --bots]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// child, adult, champion or perfect; a list such as child,adult gives each bot its own
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', default_value = "child")]
    bots: Vec<Bot>,
    /// How fast the bots are, from 25 to 400: at 50 they take twice as long
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(25..=400))]
    bot_speed: u32,
    /// The bots wait until you pass
    #[arg(long)]
    patient: bool,
    /// End a round that nobody has won after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=3_600))]
    time_limit: Option<u32>,
    /// Your name at the table
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// How many hints you can have in a round, from 0 to 3: the third is the word
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(0..=3))]
    max_hints: u32,
    /// A refused word stays refused: "!" cannot make it count
    #[arg(long)]
    no_self_awards: bool,
    /// The same seed gives the same cards and the same bots' moves [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game to this file, after every round and on leaving
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved game, with its own bots and rules, and keep saving it
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = save_file::DEFAULT_NAME)]
    #[arg(conflicts_with_all = ["players", "bots", "bot_speed", "patient", "time_limit", "seed", "HouseRules"])]
    #[arg(conflicts_with_all = ["name", "max_hints", "no_self_awards"])]
    resume: Option<PathBuf>,
    /// Print line by line and draw no cards, as for a screen reader or a pipe
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    rules: HouseRules,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    let mut host = match &arguments.resume {
        Some(path) => resumed(path, arguments.save.as_deref(), lexicon)?,
        None => started(arguments, lexicon)?,
    };
    // A file that cannot be written is better known now than after the game.
    if arguments.save.is_some() {
        host.keep_saved()?;
    }

    let can_draw = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    let played = if can_draw && !arguments.plain && !output.json {
        full_screen::run(&mut host).map_err(Error::io)
    } else {
        line_mode::run(&mut host, output)
    };
    // The game is saved even if the terminal has failed.
    host.keep_saved()?;
    played?;
    line_mode::print(&host.farewell(), output)?;
    Ok(true)
}

fn started<'a>(arguments: &Arguments, lexicon: &'a Lexicon) -> Result<Host<'a>, Error> {
    let bots = seat_bots(&arguments.bots, arguments.players, 1)?;
    let mut players = vec![Player::person(arguments.name.clone().unwrap_or_else(messages::you))];
    for (number, &level) in (1..).zip(&bots) {
        players
            .push(Player::bot(if bots.len() == 1 { messages::bot() } else { messages::numbered_bot(number) }, level));
    }
    let options = MatchOptions::default()
        .with_bot_speed(arguments.bot_speed)
        .with_patient(arguments.patient)
        .with_time_limit_ms(arguments.time_limit.map(|seconds| seconds * 1_000))
        .with_result_ms(RESULT_MS)
        .with_max_hints(arguments.max_hints)
        .with_self_awards(!arguments.no_self_awards)
        .with_quick_vocabulary(bots.contains(&Bot::Child).then_some(Vocabulary::Basic));
    let seed = arguments.seed.unwrap_or_else(random_seed);
    let setup = MatchSetup::new(players, seed)
        .with_rules(arguments.rules.rules(Rules::short(), lexicon)?)
        .with_options(options);
    let hosted = Match::new(lexicon, setup, 0)?;
    let file = match &arguments.save {
        Some(path) => SaveFile::for_another_game(path)?,
        None => SaveFile::default(),
    };
    Ok(Host::new(hosted, Some(seed), file, lexicon))
}

fn resumed<'a>(path: &Path, save_to: Option<&Path>, lexicon: &'a Lexicon) -> Result<Host<'a>, Error> {
    let name = path.display();
    let save = save_file::read(path).map_err(|error| Error::about(&name, error))?;
    let file = match save_to {
        Some(other) if other != path => SaveFile::for_another_game(other)?,
        _ => SaveFile::resumed(path, &save),
    };
    let has_other_words = save.lexicon_fingerprint() != lexicon.fingerprint();
    let hosted = save.into_match(lexicon, 0).map_err(|error| Error::about(&name, error))?;
    let seats = hosted.view(None).seats;
    if seats.iter().enumerate().any(|(number, seat)| seat.away || seat.bot.is_none() != (number == YOU)) {
        return Err(Error::about(name, Error::Message(messages::not_a_match_against_bots())));
    }
    let mut host = Host::new(hosted, None, file, lexicon);
    host.welcome_back(has_other_words);
    Ok(host)
}
