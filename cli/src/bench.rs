//! `batamo bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use batamo::bench::{Job, Workload};
use batamo::{Card, Challenge, Lexicon};
use clap::Args;
use serde::Serialize;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::errors::Error;
use crate::lexicon;
use crate::messages;
use crate::output::{Output, printable, progress_bar};

/// The two contestants of a job take turns, so that a spell of other work on the machine cannot fall on one alone.
const TURNS: u32 = 10;
/// A pass is timed in parts. On a busy machine a slow contestant never gets through a whole one uninterrupted.
const TABLES_IN_A_PART: usize = 250;
/// The slowest table is judged by its best of so many tries, so that an interruption is not taken for a hard table.
const TRIES_OF_EACH_TABLE: usize = 5;

#[derive(Args)]
pub struct Arguments {
    /// Time nothing, and print each table with its best answer and its number of answers, to test another solver
    #[arg(long)]
    tables: bool,
    /// The same seed deals the same 9,000 tables everywhere
    #[arg(long, value_name = "N", default_value_t = Workload::SEED)]
    seed: u64,
    /// About how long to measure for
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(..=3600))]
    #[arg(conflicts_with = "tables")]
    seconds: u32,
}

/// What the figures were measured on.
#[derive(Serialize)]
struct Setting {
    version: &'static str,
    processor: String,
    fingerprint: String,
    /// In decimal, as in a save: JavaScript rounds numbers above 2^53.
    seed: String,
}

/// Times are in nanoseconds. A step of starting is timed once, and has no scan beside it.
#[derive(Default, Serialize)]
struct Row {
    job: &'static str,
    ns: f64,
    slowest_ns: Option<f64>,
    slowest_table: Option<Vec<Card>>,
    scan_ns: Option<f64>,
    /// The scan's time over the library's: above 1, the library wins.
    ratio: Option<f64>,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    row: &'a Row,
    #[serde(flatten)]
    setting: &'a Setting,
}

#[derive(Serialize)]
struct SolvedTable<'a> {
    cards: &'a [Card],
    best: Option<&'a str>,
    count: usize,
}

pub fn run(arguments: &Arguments, options: &lexicon::Options, output: &mut Output) -> Result<bool, Error> {
    let (lexicon, starting) = start(options)?;
    let workload = Workload::new(&lexicon, arguments.seed);
    if arguments.tables {
        print_tables(&workload, &lexicon, output)?;
        return Ok(true);
    }

    let (jobs, tables) = (workload.jobs(), workload.tables());
    let turn = Duration::from_secs(arguments.seconds.into()) / (2 * TURNS * jobs.len() as u32);
    let progress = progress_bar(u64::from(TURNS) * jobs.len() as u64);
    let rows: Result<Vec<Row>, Error> = jobs.iter().map(|job| measure(job, tables, turn, || progress.inc(1))).collect();
    progress.finish_and_clear();

    let (version, seed) = (env!("CARGO_PKG_VERSION"), arguments.seed.to_string());
    let setting = Setting { version, processor: processor(), fingerprint: lexicon.fingerprint(), seed };
    let title = messages::bench_title(version, printable(&setting.processor), tables.len(), &setting.seed);
    let columns = [messages::job(), messages::per_table(), messages::slowest(), messages::scan(), messages::we_are()];
    let sections =
        [(format!("{title}\n\n{}", line(columns)), rows?), (format!("\n{}", messages::starting()), starting)];
    for (heading, rows) in sections {
        output.heading(&heading)?;
        rows.iter().try_for_each(|row| output.record(&Record { row, setting: &setting }, || row.text()))?;
    }
    Ok(true)
}

/// Opens the lexicon and times what a program pays once, which nothing in this process has paid yet.
fn start(options: &lexicon::Options) -> Result<(Lexicon, Vec<Row>), Error> {
    let table: Challenge = "A R".parse()?;
    let (mut rows, mut since) = (Vec::new(), Instant::now());
    let mut lap = |job| {
        rows.push(Row { job, ns: nanoseconds(since.elapsed()), ..Row::default() });
        since = Instant::now();
    };
    let lexicon = options.load()?;
    black_box(lexicon.check("mare", &table).is_ok());
    lap("first_verdict");
    black_box(lexicon.solve(&table));
    lap("first_answer");
    black_box(lexicon.count(&table));
    lap("first_count");
    Ok((lexicon, rows))
}

fn print_tables(workload: &Workload<'_>, lexicon: &Lexicon, output: &mut Output) -> Result<(), Error> {
    for cards in workload.tables() {
        let challenge = Challenge::new(cards.iter().copied())?;
        let (best, count) = (lexicon.solve(&challenge).map(|answer| answer.word()), lexicon.count(&challenge));
        let text = || format!("{}\t{}\t{count}", shown(cards), best.unwrap_or_default());
        output.record(&SolvedTable { cards, best, count }, text)?;
    }
    Ok(())
}

fn measure(job: &Job<'_>, tables: &[Vec<Card>], turn: Duration, turn_is_over: impl Fn()) -> Result<Row, Error> {
    if let Some(cards) = tables.iter().find(|cards| !job.agrees_on(cards)) {
        return Err(Error::Message(messages::solvers_disagree(job.name(), shown(cards))));
    }
    let [mut library, mut scan, mut singly] =
        [TABLES_IN_A_PART, TABLES_IN_A_PART, 1].map(|size| Parts::new(tables, size));
    for _ in 0..TURNS {
        library.time_for(turn, |part| job.run_library(part));
        scan.time_for(turn, |part| job.run_scan(part));
        turn_is_over();
    }
    (0..TRIES_OF_EACH_TABLE).for_each(|_| singly.time_once(|table| job.run_library(table)));
    let slowest = singly.0.iter().max_by_key(|&(_, time)| time);
    let [ns, scan_ns] = [library, scan].map(|parts| nanoseconds(parts.total()) / tables.len() as f64);
    Ok(Row {
        job: job.name(),
        ns,
        slowest_ns: slowest.map(|&(_, time)| nanoseconds(time)),
        slowest_table: slowest.map(|(table, _)| table[0].clone()),
        scan_ns: Some(scan_ns),
        ratio: Some(scan_ns / ns),
    })
}

/// The tables in parts, each with its quickest time so far. Other work only ever adds time.
struct Parts<'a>(Vec<(&'a [Vec<Card>], Duration)>);

impl<'a> Parts<'a> {
    fn new(tables: &'a [Vec<Card>], size: usize) -> Parts<'a> {
        Parts(tables.chunks(size).map(|part| (part, Duration::MAX)).collect())
    }

    fn time_once(&mut self, run: impl Fn(&[Vec<Card>])) {
        for (part, quickest) in &mut self.0 {
            let start = Instant::now();
            run(part);
            *quickest = start.elapsed().min(*quickest);
        }
    }

    /// Makes as many passes as fit in `turn`, and at least one.
    fn time_for(&mut self, turn: Duration, run: impl Fn(&[Vec<Card>])) {
        let start = Instant::now();
        self.time_once(&run);
        while start.elapsed() < turn {
            self.time_once(&run);
        }
    }

    fn total(&self) -> Duration {
        self.0.iter().map(|&(_, time)| time).sum()
    }
}

fn nanoseconds(time: Duration) -> f64 {
    time.as_nanos() as f64
}

fn processor() -> String {
    let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand = system.cpus().first().map_or("", |cpu| cpu.brand());
    format!("{brand} {}", std::env::consts::ARCH).trim().to_owned()
}

impl Row {
    fn text(&self) -> String {
        let ratio = self.ratio.map(|ratio| match ratio >= 1.0 {
            true => messages::times_faster(rounded(ratio)),
            false => messages::times_slower(rounded(1.0 / ratio)),
        });
        let [ns, slowest, scan] =
            [Some(self.ns), self.slowest_ns, self.scan_ns].map(|ns| ns.map_or_else(String::new, time));
        line([self.job.to_owned(), ns, slowest, scan, ratio.unwrap_or_default()])
    }
}

fn line([job, time, slowest, scan, ratio]: [String; 5]) -> String {
    format!("{job:<16}{time:>12}{slowest:>15}{scan:>12}  {ratio}").trim_end().to_owned()
}

fn time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{} ns", rounded(nanoseconds)),
        ..1e6 => format!("{} µs", rounded(nanoseconds / 1e3)),
        _ => format!("{} ms", rounded(nanoseconds / 1e6)),
    }
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 10.0))
}

/// Commas, since the name of an own theme may have spaces.
fn shown(cards: &[Card]) -> String {
    printable(&cards.iter().map(Card::to_string).collect::<Vec<_>>().join(","))
}
