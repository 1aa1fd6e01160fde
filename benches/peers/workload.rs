//! The words and the tables that every contestant gets.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hint::black_box;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use batamo::bench::Workload;
use batamo::{Card, Challenge, Lexicon, NamedTheme, Theme};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use unicode_normalization::UnicodeNormalization;

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// A row of a dictionary's CSV file.
pub struct Row {
    pub word: String,
    level: String,
    familiarity: u8,
}

/// A text to check, and whether it is a word.
#[derive(Clone)]
pub struct Sample {
    pub text: String,
    pub is_word: bool,
}

/// The contestants of a quick job take turns, so that a spell of other work on the machine cannot fall on one alone.
pub const TURNS: RangeInclusive<u32> = 1..=8;

/// Times one turn of `work` over all the inputs. The ratios table divides by their number.
pub fn measure<I, O>(group: &mut Group<'_>, name: &str, turn: u32, inputs: &[I], mut work: impl FnMut(&I) -> O) {
    let pass = || black_box(inputs).iter().for_each(|input| drop(black_box(work(input))));
    measure_pass(group, name, turn, inputs.len(), pass);
}

/// The same for a `pass` that goes through so many `items` by itself.
pub fn measure_pass(group: &mut Group<'_>, name: &str, turn: u32, items: usize, mut pass: impl FnMut()) {
    group.warm_up_time(Duration::from_millis(50)).measurement_time(Duration::from_millis(350));
    group.sampling_mode(SamplingMode::Flat).sample_size(10).throughput(Throughput::Elements(items as u64));
    group.bench_function(BenchmarkId::new(name, turn), |bencher| bencher.iter(&mut pass));
}

/// A group for jobs of so many `items` that take milliseconds or more.
pub fn slow_group<'a>(criterion: &'a mut Criterion, name: &str, items: usize) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10).throughput(Throughput::Elements(items as u64));
    group
}

#[inline(always)]
pub fn challenge(cards: &[Card]) -> Challenge {
    Challenge::new(cards.iter().copied()).unwrap()
}

/// The ordinary words, then each theme of the standard deck.
pub fn dictionaries() -> impl Iterator<Item = Option<Theme>> {
    [None].into_iter().chain(Theme::all().map(Some))
}

pub fn dictionary_path(file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("dictionaries").join(file)
}

pub fn csv_path(theme: Option<Theme>) -> PathBuf {
    dictionary_path(&format!("{}.csv", theme.map_or("words", Theme::code)))
}

fn read_rows(path: PathBuf) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_path(path).unwrap();
    let row = |cells: csv::StringRecord| Row {
        word: cells[0].into(),
        level: cells[1].into(),
        familiarity: cells[2].parse().unwrap_or(0),
    };
    reader.into_records().map(Result::unwrap).map(row).filter(|row| !["vulgar", "modifier"].contains(&&*row.level))
}

pub fn valid_keys(theme: Option<Theme>) -> impl Iterator<Item = String> {
    read_rows(csv_path(theme)).map(|row| fold(&row.word))
}

/// The ordinary words that are valid, the most frequent first.
pub static WORDS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let mut rows: Vec<Row> = read_rows(csv_path(None)).collect();
    rows.sort_by_key(|row| Reverse(row.familiarity));
    rows
});

/// The folded keys of the valid words of all the dictionaries, sorted.
pub static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let named = NamedTheme::bundled().flat_map(|theme| read_rows(dictionary_path(&format!("{theme}.csv"))));
    let mut keys: Vec<String> = dictionaries().flat_map(valid_keys).chain(named.map(|row| fold(&row.word))).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
});

/// The peers' folding: decompose, and keep the letters in lower case.
#[inline]
pub fn fold_into<'a>(key: &'a mut String, text: &str) -> &'a str {
    key.clear();
    key.extend(text.nfd().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()));
    key
}

pub fn fold(text: &str) -> String {
    fold_into(&mut String::new(), text).to_owned()
}

/// `word` with one letter replaced, added or dropped, so that it is no longer a word.
pub fn misspelled(word: &str, random: &mut fastrand::Rng) -> String {
    loop {
        let mut letters: Vec<char> = word.chars().collect();
        let at = random.usize(..letters.len());
        match random.u8(..3) {
            0 => letters[at] = random.lowercase(),
            1 => letters.insert(at, random.lowercase()),
            _ => drop(letters.remove(at)),
        }
        let text = String::from_iter(letters);
        let is_unknown = |theme: Option<Theme>| {
            let verdict = Lexicon::italian().check(&text, &theme.map_or_else(Challenge::default, Challenge::from));
            verdict.is_err_and(|refusal| refusal.code() == "unknown_word")
        };
        if KEYS.binary_search(&fold(&text)).is_err() && dictionaries().all(is_unknown) {
            return text;
        }
    }
}

/// `word`, misspelled if it is a tenth one.
pub fn sample(number: usize, word: &str, random: &mut fastrand::Rng) -> Sample {
    let is_word = !number.is_multiple_of(10);
    Sample { text: if is_word { word.to_owned() } else { misspelled(word, random) }, is_word }
}

/// The words shuffled, with a tenth of them misspelled.
fn samples<'a>(words: impl Iterator<Item = &'a Row>) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut samples: Vec<Sample> =
        words.enumerate().map(|(number, row)| sample(number, &row.word, &mut random)).collect();
    random.shuffle(&mut samples);
    // Allocated again in their new order, as a stream of input would be.
    samples.to_vec()
}

pub fn frequent_samples() -> Vec<Sample> {
    samples(WORDS.iter().take(20_000))
}

/// Evenly from the whole list, so mostly rare verb forms.
pub fn rare_samples() -> Vec<Sample> {
    samples(WORDS.iter().step_by(WORDS.len() / 20_000).take(20_000))
}

pub static WORKLOAD: LazyLock<Workload<'static>> = LazyLock::new(|| Workload::new(Lexicon::italian(), Workload::SEED));

/// New words, each a real one with a syllable added.
pub fn invented_words(count: usize) -> Vec<String> {
    let endings = || "bdfglmnprstvz".chars().flat_map(|first| "aeiou".chars().map(move |second| [first, second]));
    let stems: Vec<&Row> = WORDS.iter().filter(|row| row.word.len() > 3).take(count.div_ceil(8)).collect();
    let words = endings()
        .flat_map(|[first, second]| stems.iter().map(move |row| format!("{}{first}{second}", fold(&row.word))));
    let mut seen = HashSet::new();
    words.filter(|word| KEYS.binary_search(word).is_err() && seen.insert(word.clone())).take(count).collect()
}
