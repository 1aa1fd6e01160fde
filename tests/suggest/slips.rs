//! The sets of slips, and the score of a suggester on one.

use std::fmt;

use batamo::{Card, Challenge, Lexicon};

pub const DEVELOPMENT: &str = include_str!("../data/slips.tsv");
pub const HELD_OUT: &str = include_str!("../data/slips-held-out.tsv");

pub const LEARNERS: &str = include_str!("../data/slips-learners.tsv");

pub struct Slip {
    pub typed: &'static str,
    pub meant: &'static str,
    pub table: Challenge,
}

/// The slips of `set` that are refused, each with no card, or with a table that the meant word wins.
pub fn refused(set: &'static str, has_cards: bool) -> Vec<Slip> {
    let rows = set.lines().filter(|line| !line.starts_with('#')).enumerate();
    let slips = rows.map(|(number, line)| {
        let [typed, meant, theme, _kind] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {line}") };
        Slip { typed, meant, table: if has_cards { fitting_table(meant, theme, number) } else { Challenge::default() } }
    });
    slips.filter(|slip| Lexicon::italian().check(slip.typed, &slip.table).is_err()).collect()
}

/// The theme and one of the word's letters, or two of its letters.
fn fitting_table(word: &str, theme: &str, number: usize) -> Challenge {
    let letters: Vec<char> = word.chars().filter(char::is_ascii_alphabetic).collect();
    let letter = |step: usize| letters[(number + step * letters.len() / 2) % letters.len()].to_string();
    let cards = [letter(0), if theme == "-" { letter(1) } else { theme.to_owned() }];
    Challenge::new(cards.map(|card| card.parse::<Card>().unwrap())).unwrap()
}

/// How often the meant word comes first, and among the first three.
pub struct Score {
    pub first: f64,
    pub top_three: f64,
}

impl Score {
    pub fn of(slips: &[Slip], mut suggest: impl FnMut(&Slip) -> Vec<String>) -> Score {
        let place = |slip: &Slip| suggest(slip).iter().position(|word| slip.is_meant(word));
        let places: Vec<usize> = slips.iter().filter_map(place).collect();
        let within = |top| 100.0 * places.iter().filter(|&&place| place < top).count() as f64 / slips.len() as f64;
        Score { first: within(1), top_three: within(3) }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "first {:.1}%, top three {:.1}%", self.first, self.top_three)
    }
}

impl Slip {
    pub fn is_meant(&self, word: &str) -> bool {
        word.to_lowercase() == self.meant.to_lowercase()
    }

    pub fn suggestions(&self) -> Vec<String> {
        Lexicon::italian().suggest(self.typed, &self.table).iter().map(ToString::to_string).collect()
    }

    /// Whether the correction is the meant word, if there is one.
    pub fn is_corrected_rightly(&self) -> Option<bool> {
        Lexicon::italian().correction(self.typed, &self.table).map(|word| self.is_meant(word.as_str()))
    }
}
