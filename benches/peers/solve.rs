//! The best answer, the ten best, and their number.

use std::hint::black_box;
use std::time::Instant;

use batamo::{Challenge, Letter, Lexicon, LexiconBuilder, WordList};
use criterion::Criterion;

use crate::mask_scan::{MaskScan, Query};
use crate::workload::*;

pub fn bench(criterion: &mut Criterion) {
    let (lexicon, tables) = (Lexicon::italian(), dealt_tables());
    let peer = MaskScan::new(lexicon);
    let solve = |table: &Challenge| best(lexicon, table);
    let first_hit = |query| peer.answers(query).next();
    let top10 = |table: &Challenge| ten(lexicon.answers(table).map(|answer| answer.word()));
    let ten_hits = |query| peer.top10(query);

    let mut group = criterion.benchmark_group("solve");
    contest(&mut group, &tables, solve, first_hit);
    let queries: Vec<Query> = tables[..600].iter().map(Query::new).collect();
    queries.iter().for_each(|&query| assert_eq!(peer.full_scan(query), first_hit(query)));
    measure(&mut group, "full_scan", &queries, |&query| peer.full_scan(query));
    group.finish();
    contest(&mut criterion.benchmark_group("top10"), &tables, top10, ten_hits);
    let count = |table: &Challenge| lexicon.count(table);
    contest(&mut criterion.benchmark_group("count"), &tables[..600], count, |query| peer.count(query));

    worst_contest(&mut criterion.benchmark_group("solve_worst"), solve, first_hit);
    worst_contest(&mut criterion.benchmark_group("top10_worst"), top10, ten_hits);
    excluding(&mut criterion.benchmark_group("solve_excluding"), &tables, &peer);
    own_words(&mut criterion.benchmark_group("solve_own_words"), &tables);
    tenfold(&mut criterion.benchmark_group("solve_tenfold"), &tables);
}

#[inline]
fn best<'a>(lexicon: &'a Lexicon, table: &Challenge) -> Option<&'a str> {
    lexicon.solve(table).map(|answer| answer.word())
}

#[inline]
fn ten<'a>(words: impl Iterator<Item = &'a str>) -> [&'a str; 10] {
    let mut best = [""; 10];
    words.take(10).enumerate().for_each(|(place, word)| best[place] = word);
    best
}

fn agreed<O: PartialEq>(tables: &[Challenge], ours: impl Fn(&Challenge) -> O, peer: impl Fn(Query) -> O) -> Vec<Query> {
    tables.iter().for_each(|table| assert!(ours(table) == peer(Query::new(table)), "{table:?}"));
    tables.iter().map(Query::new).collect()
}

fn contest<O: PartialEq>(
    group: &mut Group<'_>,
    tables: &[Challenge],
    ours: impl Fn(&Challenge) -> O,
    peer: impl Fn(Query) -> O,
) {
    let queries = agreed(tables, &ours, &peer);
    measure(group, "batamo", tables, ours);
    measure(group, "mask_scan", &queries, |&query| peer(query));
}

/// Each contestant on its own slowest table, among those of two cards and the dealt ones.
fn worst_contest<O: PartialEq>(group: &mut Group<'_>, ours: impl Fn(&Challenge) -> O, peer: impl Fn(Query) -> O) {
    let firsts = || Letter::all().map(batamo::Card::Letter).chain(batamo::Theme::all().map(batamo::Card::Theme));
    let pairs = Letter::all().flat_map(|letter| firsts().map(move |first| [first, batamo::Card::Letter(letter)]));
    let tables: Vec<Challenge> = pairs.map(|cards| Challenge::new(cards).unwrap()).chain(dealt_tables()).collect();
    let queries = agreed(&tables, &ours, &peer);
    measure(group, "batamo", &[slowest(&tables, &ours); 16], ours);
    measure(group, "mask_scan", &[slowest(&queries, |&query| peer(query)); 16], |&query| peer(query));
}

fn slowest<I: Copy, O>(inputs: &[I], work: impl Fn(&I) -> O) -> I {
    let time = |input: &I| {
        let start = Instant::now();
        (0..8).for_each(|_| drop(black_box(work(black_box(input)))));
        start.elapsed()
    };
    *inputs.iter().max_by_key(|input| (0..3).map(|_| time(input)).min()).unwrap()
}

/// Leaves out the first 100 words that the tables would get, as a game with a ban on repeats does.
fn excluding(group: &mut Group<'_>, tables: &[Challenge], peer: &MaskScan<'_>) {
    let lexicon = Lexicon::italian();
    let mut used: Vec<&str> = Vec::new();
    for table in &tables[..100] {
        used.push(lexicon.answers(table).excluding(&used).next().unwrap().word());
    }
    let keys: Vec<String> = used.iter().map(|word| fold(word)).collect();
    // The peer compares spellings, so it is given every spelling that folds like a used word.
    let spellings =
        dictionaries().flat_map(|theme| lexicon.answers(&theme.map_or_else(Challenge::default, Into::into)));
    let banned: Vec<&str> = spellings.map(|answer| answer.word()).filter(|word| keys.contains(&fold(word))).collect();
    let ours = |table: &Challenge| lexicon.answers(table).excluding(&used).next().map(|answer| answer.word());
    contest(group, tables, ours, |query| peer.answers(query).find(|word| !banned.contains(word)));
}

/// With 100 words added to the ordinary ones and the 10 fastest removed.
fn own_words(group: &mut Group<'_>, tables: &[Challenge]) {
    let added = WordList::from_words(invented_words(100)).unwrap();
    let removed = WordList::from_words(Lexicon::italian().answers(&Challenge::default()).take(10)).unwrap();
    let lexicon = Lexicon::italian().with_words(None, &added).unwrap().without_words(None, &removed).unwrap();
    let peer = MaskScan::new(&lexicon);
    contest(group, tables, |table| best(&lexicon, table), |query| peer.answers(query).next());
    measure(group, "bundled", tables, |table| best(Lexicon::italian(), table));
}

/// On a lexicon in which each dictionary offers ten times the words.
fn tenfold(group: &mut Group<'_>, tables: &[Challenge]) {
    let add = |builder: LexiconBuilder, theme: Option<batamo::Theme>| {
        let words = Lexicon::italian().answers(&theme.map_or_else(Challenge::default, Into::into));
        let endings = ["", "bu", "du", "fu", "gu", "lu", "mu", "pu", "ru", "vu"];
        let words = words.flat_map(|word| endings.map(|ending| format!("{word}{ending}")));
        builder.add(theme, &WordList::from_words(words).unwrap())
    };
    let lexicon = dictionaries().fold(LexiconBuilder::new(), add).build().unwrap();
    let size = |lexicon: &Lexicon| lexicon.count(&Challenge::default()) as f64;
    assert!(size(&lexicon) > 9.9 * size(Lexicon::italian()));
    let peer = MaskScan::new(&lexicon);
    agreed(tables, |table| best(&lexicon, table), |query| peer.answers(query).next());
    measure(group, "batamo", tables, |table| best(&lexicon, table));
    measure(group, "bundled", tables, |table| best(Lexicon::italian(), table));
}
