//! `batamo simulate`.

use std::ops::ControlFlow;
use std::ops::RangeInclusive;

use batamo::Lexicon;
use batamo::game::{Bot, Ending, Rules, Simulation, Statistics};
use clap::Args;
use serde::Serialize;

use crate::errors::Error;
use crate::game_options::{HouseRules, random_seed, seat_bots};
use crate::messages::{self, language};
use crate::output::{Output, progress_bar};

const MOST_BARS: u32 = 16;
const LONGEST_BAR: u64 = 40;

#[derive(Args)]
pub struct Arguments {
    /// How many play, 2 to 4 [default: one for each level of --bots, or 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// child, adult, champion or perfect; a list such as child,adult gives each seat its own
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', default_value = "perfect")]
    bots: Vec<Bot>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same result, on any number of threads [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: HouseRules,
}

#[derive(Serialize)]
struct Report<'a> {
    players: usize,
    bots: &'a [Bot],
    /// In decimal, as in a save: JavaScript rounds numbers above 2^53.
    seed: String,
    #[serde(flatten)]
    statistics: &'a Statistics,
}

pub fn run(arguments: &Arguments, lexicon: &Lexicon, output: &mut Output) -> Result<bool, Error> {
    let bots = seat_bots(&arguments.bots, arguments.players, 0)?;
    let seed = arguments.seed.unwrap_or_else(random_seed);
    let simulation = Simulation::new(&bots, arguments.rules.rules(Rules::default(), lexicon)?, seed)?;

    let progress = progress_bar(arguments.games.into());
    let statistics = simulation.run_with_progress(lexicon, arguments.games, |games| {
        progress.inc(games.into());
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();

    let report = Report { players: bots.len(), bots: &bots, seed: seed.to_string(), statistics: &statistics };
    output.record(&report, || report.text())?;
    Ok(true)
}

impl Report<'_> {
    fn text(&self) -> String {
        let Report { players, bots, seed, statistics } = self;
        let (games, rounds) = (statistics.games(), statistics.rounds());
        let [min, median, p90, max] = [0, 50, 90, 100].map(|percent| statistics.rounds_percentile(percent));
        let mean = rounds as f64 / f64::from(games);
        let share = |label: String, part: u64, whole: u64| format!("  {label:<36}{:>6.1}%", percent(part, whole));
        let of_games = |label: String, part: u32| share(label, part.into(), games.into());
        let heading = |text: String| format!("\n{text}");

        let mut lines = vec![
            messages::simulated(games, players, seed),
            heading(messages::rounds_in_a_game()),
            format!("  {}", messages::spread_of_rounds(median, mean, min, max, p90)),
        ];
        lines.extend(histogram(statistics));
        lines.push(heading(messages::wins()));
        for (number, (bot, &wins)) in (1..).zip(bots.iter().zip(statistics.wins())) {
            lines.push(of_games(messages::player(number, bot.name(language())), wins));
        }
        lines.extend([
            of_games(messages::ties(), statistics.shared_wins()),
            heading(messages::rounds()),
            share(messages::with_a_battle(), statistics.battle_rounds(), rounds),
            share(messages::with_no_answer(), statistics.passed_rounds(), rounds),
            heading(messages::games_ended_by()),
            of_games(messages::an_empty_hand(), statistics.ended_by(Ending::EmptyHand)),
            of_games(messages::a_battle_with_no_card(), statistics.ended_by(Ending::NoCardForBattle)),
            of_games(messages::no_card_after_a_pass(), statistics.ended_by(Ending::NoCardAfterPass)),
            of_games(messages::the_cap_on_rounds(), statistics.ended_by(Ending::RoundCap)),
        ]);
        lines.join("\n")
    }
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole as f64
}

fn histogram(statistics: &Statistics) -> Vec<String> {
    let games_in = |range: &RangeInclusive<u32>| -> u64 {
        statistics.lengths().filter(|(rounds, _)| range.contains(rounds)).map(|(_, games)| u64::from(games)).sum()
    };
    let ranges = ranges_of_rounds(statistics);
    let tallest = ranges.iter().map(games_in).max().unwrap_or(1);
    let line = |range: &RangeInclusive<u32>| {
        let (from, to, games) = (range.start(), range.end(), games_in(range));
        let rounds = if from == to { from.to_string() } else { format!("{from}-{to}") };
        let bar = "█".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize);
        format!("  {rounds:>11} {:>5.1}% {bar}", percent(games, statistics.games().into())).trim_end().to_owned()
    };
    ranges.iter().map(line).collect()
}

/// Ranges of equal width, up to the 99th percentile. The last one takes the long tail too.
fn ranges_of_rounds(statistics: &Statistics) -> Vec<RangeInclusive<u32>> {
    let [shortest, most, longest] = [0, 99, 100].map(|percent| statistics.rounds_percentile(percent));
    let mut widths = [1, 10, 100, 1_000].into_iter().flat_map(|scale| [scale, 2 * scale, 5 * scale]);
    let width = widths.find(|width| (most - 1) / width - (shortest - 1) / width < MOST_BARS).unwrap_or(most);
    let range = |index: u32| {
        let from = index * width + 1;
        from..=if from + width > most { longest } else { from + width - 1 }
    };
    ((shortest - 1) / width..=(most - 1) / width).map(range).collect()
}
