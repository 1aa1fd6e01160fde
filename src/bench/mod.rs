//! The tables and the baseline for timing a solver: the library's, or your own.
//!
//! `batamo bench` and `cargo bench` time these same jobs. The library reads no clock, so the timing is the caller's:
//!
//! ```
//! # #[cfg(feature = "bundled")] {
//! use std::time::Instant;
//!
//! use batamo::Lexicon;
//! use batamo::bench::Workload;
//!
//! let workload = Workload::new(Lexicon::italian(), Workload::SEED);
//! let best_answer = &workload.jobs()[0];
//! assert!(workload.tables().iter().all(|cards| best_answer.agrees_on(cards)));
//!
//! let start = Instant::now();
//! best_answer.run_library(workload.tables());
//! println!("{:?} a table", start.elapsed() / workload.tables().len() as u32);
//! # }
//! ```

mod scan;

use std::fmt;
use std::hint::black_box;
use std::rc::Rc;

use scan::Scan;

use crate::game::Rules;
use crate::game::random::Random;
use crate::{Answer, Card, Challenge, Lexicon, Vocabulary};

const TABLES: usize = 9000;
/// How many words the job `excluding` leaves out.
const EXCLUDED_WORDS: usize = 30;

/// Seeded tables, and the jobs to time on them.
pub struct Workload<'a> {
    lexicon: &'a Lexicon,
    tables: Vec<Vec<Card>>,
    scan: Scan<'a>,
    excluded: Vec<&'a str>,
}

impl<'a> Workload<'a> {
    /// The seed of the published figures.
    pub const SEED: u64 = 1;

    /// Deals the tables, and prepares the plain scan of the lexicon's words.
    ///
    /// A seed gives the same tables on every machine and in every release. If the lexicon has themes of your own, they
    /// take the place of half the theme cards.
    pub fn new(lexicon: &'a Lexicon, seed: u64) -> Workload<'a> {
        let own_themes = lexicon.named_themes().filter(|theme| !theme.is_bundled());
        let own_themes: Vec<Card> = own_themes.map(Card::Named).collect();
        let (tables, scan) = (deal(seed, &own_themes), Scan::new(lexicon, &own_themes));
        let excluded = first_winners(&scan, &tables);
        Workload { lexicon, tables, scan, excluded }
    }

    /// The face-up cards of 9,000 rounds: 2, 3 and 4 cards of the standard deck in equal parts, and never a battle.
    pub fn tables(&self) -> &[Vec<Card>] {
        &self.tables
    }

    /// The jobs. The first is `best`, which is [`Lexicon::solve`]; later releases may add others.
    pub fn jobs(&self) -> Vec<Job<'_>> {
        let Workload { lexicon, scan, excluded, .. } = self;
        let word = |answer: Option<Answer<'a>>| answer.map(|answer| answer.word());
        vec![
            Job::new("best", move |cards| word(lexicon.solve(&challenge(cards))), |cards| scan.best(cards)),
            Job::new(
                "ten_best",
                |cards| {
                    let mut best = [""; 10];
                    for (place, answer) in best.iter_mut().zip(lexicon.answers(&challenge(cards))) {
                        *place = answer.word();
                    }
                    best
                },
                |cards| scan.ten_best(cards),
            ),
            Job::new("count", |cards| lexicon.count(&challenge(cards)), |cards| scan.count(cards)),
            Job::new(
                "hint",
                move |cards| word(lexicon.answers(&challenge(cards)).naming_words().within(Vocabulary::Basic).next()),
                |cards| scan.hint(cards),
            ),
            Job::new(
                "starts_with",
                move |cards| word(lexicon.solve(&challenge(cards).with_starts_with(true))),
                |cards| scan.best_starting_with(cards),
            ),
            Job::new(
                "long_word",
                move |cards| word(lexicon.answers(&challenge(cards)).letters(9..).next()),
                |cards| scan.best_of_at_least(cards, 9),
            ),
            Job::new(
                "count_by_length",
                |cards| lexicon.answers(&challenge(cards)).letters(4..=6).count(),
                |cards| scan.count_of_length(cards, 4, 6),
            ),
            Job::new(
                "excluding",
                move |cards| word(lexicon.answers(&challenge(cards)).excluding(excluded).next()),
                |cards| scan.best_but(cards, excluded),
            ),
        ]
    }
}

impl fmt::Debug for Workload<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workload").field("lexicon", self.lexicon).finish_non_exhaustive()
    }
}

/// One question, which the library and a plain scan both answer from a table's cards.
///
/// The scan goes through the words in the order of the answers, each with a mask of its letters and its length.
///
/// # Panics
/// The methods that take cards expect some of the workload's [`tables`](Workload::tables), and may panic on others.
pub struct Job<'a> {
    name: &'static str,
    library: Pass<'a>,
    scan: Pass<'a>,
    agree_on_the_last: Pass<'a, bool>,
}

/// A whole loop over tables, so that the clock sees one indirect call and not one for each table.
type Pass<'a, T = ()> = Rc<dyn Fn(&[Vec<Card>]) -> T + 'a>;

impl<'a> Job<'a> {
    fn new<T: PartialEq + 'a>(
        name: &'static str,
        library: impl Fn(&[Card]) -> T + 'a,
        scan: impl Fn(&[Card]) -> T + 'a,
    ) -> Job<'a> {
        let passes = [pass(library), pass(scan)];
        let [library, scan] = passes.clone().map(|pass| -> Pass<'a> { Rc::new(move |tables| drop(pass(tables))) });
        let agree_on_the_last = Rc::new(move |tables: &[Vec<Card>]| passes[0](tables) == passes[1](tables));
        Job { name, library, scan, agree_on_the_last }
    }

    /// The stable name: `best`, `ten_best`, `count`, `hint`, `starts_with`, `long_word`, `count_by_length` or
    /// `excluding`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Has the library answer for each of `tables`, and drops the answers.
    pub fn run_library(&self, tables: &[Vec<Card>]) {
        (self.library)(tables);
    }

    /// The same for the plain scan.
    pub fn run_scan(&self, tables: &[Vec<Card>]) {
        (self.scan)(tables);
    }

    /// Whether the two give the same answer for one table.
    pub fn agrees_on(&self, cards: &[Card]) -> bool {
        (self.agree_on_the_last)(&[cards.to_vec()])
    }
}

impl fmt::Debug for Job<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Job").field(&self.name).finish()
    }
}

/// It gives the last answer, so that the code which is checked is the very code which is timed.
fn pass<'a, T>(solver: impl Fn(&[Card]) -> T + 'a) -> Pass<'a, Option<T>> {
    Rc::new(move |tables| {
        let mut last = None;
        for cards in black_box(tables) {
            last = Some(solver(cards));
            black_box(&last);
        }
        last
    })
}

#[inline(always)]
fn challenge(cards: &[Card]) -> Challenge {
    Challenge::new(cards.iter().copied()).expect("a dealt table is no battle")
}

/// People compare figures by their seed, so the order of the draws may never change.
fn deal(seed: u64, own_themes: &[Card]) -> Vec<Vec<Card>> {
    let (mut random, mut deck) = (Random::new(seed), Rules::default().deck().to_vec());
    let mut sizes: Vec<usize> = (0..TABLES).map(|number| 2 + number % 3).collect();
    random.shuffle(&mut sizes);
    let draw = |size: usize| loop {
        random.shuffle(&mut deck);
        if deck[..size].iter().filter(|card| card.is_theme()).count() < 2 {
            return deck[..size].to_vec();
        }
    };
    let mut tables: Vec<Vec<Card>> = sizes.into_iter().map(draw).collect();
    let theme_cards = tables.iter_mut().flatten().filter(|card| card.is_theme());
    theme_cards.step_by(2).zip(own_themes.iter().cycle()).for_each(|(card, &own)| *card = own);
    tables
}

/// The words that would have been said first, in a game on these tables with no repeats.
fn first_winners<'a>(scan: &Scan<'a>, tables: &[Vec<Card>]) -> Vec<&'a str> {
    let mut said = Vec::new();
    for cards in tables.iter().take(10 * EXCLUDED_WORDS) {
        // The library leaves out *tè* with *te*, and the scan compares spellings, so both are told both.
        let spellings = scan.best_but(cards, &said).map_or_else(Vec::new, |word| scan.spellings_of(word));
        if said.len() + spellings.len() <= EXCLUDED_WORDS {
            said.extend(spellings);
        }
        if said.len() == EXCLUDED_WORDS {
            break;
        }
    }
    said
}
