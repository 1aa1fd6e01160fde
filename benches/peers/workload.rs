//! The words and the tables that every contestant gets.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hint::black_box;
use std::path::PathBuf;
use std::sync::LazyLock;

use batamo::game::Rules;
use batamo::{Challenge, Lexicon, Theme};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Throughput};
use unicode_normalization::UnicodeNormalization;

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// A row of a dictionary's CSV file.
pub struct Row {
    pub word: String,
    pub level: String,
    familiarity: u8,
}

/// A text to check, and whether it is a word.
pub struct Sample {
    pub text: String,
    pub is_word: bool,
}

/// Times `work` over all the inputs. The ratios table divides by their number.
pub fn measure<I, O>(group: &mut Group<'_>, name: &str, inputs: &[I], mut work: impl FnMut(&I) -> O) {
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| black_box(inputs).iter().for_each(|input| drop(black_box(work(input)))));
    });
}

/// The ordinary words, then each theme.
pub fn dictionaries() -> impl Iterator<Item = Option<Theme>> {
    [None].into_iter().chain(Theme::all().map(Some))
}

pub fn dictionary_path(file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("dictionaries").join(file)
}

pub fn csv_path(theme: Option<Theme>) -> PathBuf {
    dictionary_path(&format!("{}.csv", theme.map_or("words", Theme::code)))
}

fn read_rows(theme: Option<Theme>) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_path(csv_path(theme)).unwrap();
    let row = |(word, level, familiarity, _): (String, String, Option<u8>, String)| Row {
        word,
        level,
        familiarity: familiarity.unwrap_or(0),
    };
    reader.into_deserialize().map(Result::unwrap).map(row)
}

/// The ordinary words that are valid, the most frequent first.
pub static WORDS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let mut rows: Vec<Row> = read_rows(None).filter(|row| row.level != "vulgar").collect();
    rows.sort_by_key(|row| Reverse(row.familiarity));
    rows
});

/// The folded keys of the valid words of all five dictionaries, sorted.
pub static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let rows = dictionaries().flat_map(read_rows).filter(|row| !["vulgar", "modifier"].contains(&&*row.level));
    let mut keys: Vec<String> = rows.map(|row| fold(&row.word)).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
});

/// The peers' folding: decompose, and keep the letters in lower case.
pub fn fold_into(key: &mut String, text: &str) {
    key.clear();
    key.extend(text.nfd().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()));
}

pub fn fold(text: &str) -> String {
    let mut key = String::new();
    fold_into(&mut key, text);
    key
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
        let verdict = Lexicon::italian().check(&text, &Challenge::default());
        if KEYS.binary_search(&fold(&text)).is_err() && verdict.is_err_and(|refusal| refusal.code() == "unknown_word") {
            return text;
        }
    }
}

/// The words shuffled, with a tenth of them misspelled.
fn samples<'a>(words: impl Iterator<Item = &'a Row>) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(1);
    let sample = |(number, row): (usize, &Row)| match number % 10 {
        0 => Sample { text: misspelled(&row.word, &mut random), is_word: false },
        _ => Sample { text: row.word.clone(), is_word: true },
    };
    let mut samples: Vec<Sample> = words.enumerate().map(sample).collect();
    random.shuffle(&mut samples);
    // Allocated again in their new order, as a stream of input would be.
    samples.iter().map(|sample| Sample { text: sample.text.clone(), ..*sample }).collect()
}

pub fn frequent_samples() -> Vec<Sample> {
    samples(WORDS.iter().take(20_000))
}

/// Evenly from the whole list, so mostly rare verb forms.
pub fn rare_samples() -> Vec<Sample> {
    samples(WORDS.iter().step_by(WORDS.len() / 20_000).take(20_000))
}

/// Tables of 2, 3 and 4 cards in equal parts, drawn from the game's deck. Battles are drawn again.
pub fn dealt_tables() -> Vec<Challenge> {
    let (mut random, mut deck) = (fastrand::Rng::with_seed(2), Rules::default().deck().to_vec());
    let mut draw = |cards: usize| loop {
        random.shuffle(&mut deck);
        if let Ok(table) = Challenge::new(deck[..cards].iter().copied()) {
            return table;
        }
    };
    let mut tables: Vec<Challenge> = (0..6000).map(|number| draw(2 + number % 3)).collect();
    random.shuffle(&mut tables);
    tables
}

/// New words, each a real one with a syllable added.
pub fn invented_words(count: usize) -> Vec<String> {
    let endings = || "bdfglmnprstvz".chars().flat_map(|first| "aeiou".chars().map(move |second| [first, second]));
    let stems: Vec<&Row> = WORDS.iter().take(count.div_ceil(8)).collect();
    let words = endings()
        .flat_map(|[first, second]| stems.iter().map(move |row| format!("{}{first}{second}", fold(&row.word))));
    let mut seen = HashSet::new();
    words.filter(|word| KEYS.binary_search(word).is_err() && seen.insert(word.clone())).take(count).collect()
}
