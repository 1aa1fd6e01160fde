//! The sets of transcripts and of talk, and how a way of judging does on them.

use std::fmt;

use batamo::{Challenge, Lexicon, Theme, Vocabulary, Word};

pub struct Set {
    pub transcripts: &'static str,
    pub chatter: &'static str,
    pub openings: &'static str,
}

pub const DEVELOPMENT: Set = Set {
    transcripts: include_str!("../data/spoken.tsv"),
    chatter: include_str!("../data/chatter.txt"),
    openings: include_str!("../data/openings.txt"),
};

pub const HELD_OUT: Set = Set {
    transcripts: include_str!("../data/spoken-held-out.tsv"),
    chatter: include_str!("../data/chatter-held-out.txt"),
    openings: include_str!("../data/openings-held-out.txt"),
};

/// Gives the word that a text wins a table as.
pub type Judge = fn(&str, &Challenge) -> Option<Word>;

pub fn by_check(text: &str, table: &Challenge) -> Option<Word> {
    Lexicon::italian().check(text, table).ok()
}

pub fn by_ear(text: &str, table: &Challenge) -> Option<Word> {
    Lexicon::italian().hear(&[text], table).word().cloned()
}

/// A text, and a table with no letters: a win by any word counts.
pub struct Trial {
    pub text: String,
    pub table: Challenge,
    /// The word that should win, if any.
    pub meant: Option<&'static str>,
}

impl Trial {
    pub fn is_right(&self, winner: Option<&Word>) -> bool {
        winner.map(|word| word.as_str().to_lowercase()) == self.meant.map(str::to_lowercase)
    }
}

/// The shares of some trials, in per cent, that the meant word wins and that another word does.
pub struct Score {
    pub trials: usize,
    pub understood: f64,
    pub wrong: f64,
}

impl Score {
    pub fn of(trials: &[Trial], judge: Judge) -> Score {
        let wins = trials.iter().filter_map(|trial| Some(trial.is_right(Some(&judge(&trial.text, &trial.table)?))));
        let (right, wrong): (Vec<bool>, Vec<bool>) = wins.partition(|&is_right| is_right);
        let share = |count: usize| 100.0 * count as f64 / trials.len() as f64;
        Score { trials: trials.len(), understood: share(right.len()), wrong: share(wrong.len()) }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "of {}, understood {:.1}%, won wrongly {:.1}%", self.trials, self.understood, self.wrong)
    }
}

/// The share of some trials, in per cent, that are heard as a claim: one that does not win still counts as a try.
pub fn claimed(trials: &[Trial]) -> f64 {
    let claims = trials.iter().filter(|trial| Lexicon::italian().hear(&[&trial.text], &trial.table).is_claim());
    100.0 * claims.count() as f64 / trials.len() as f64
}

fn lines(set: &'static str) -> impl Iterator<Item = &'static str> {
    set.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Each transcript on the theme of the word that was said.
pub fn on_their_theme(set: &Set) -> Vec<Trial> {
    let rows = lines(set.transcripts).skip(1).map(|line| {
        let [theme, said, heard, _voice] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {line}") };
        Trial { text: heard.into(), table: theme.parse().expect("a theme"), meant: Some(said) }
    });
    rows.collect()
}

/// Each transcript on each of the box's themes that the word which was said does not fit.
pub fn on_other_themes(set: &Set) -> Vec<Trial> {
    on_their_theme(set).iter().flat_map(|trial| misplaced(&trial.text, trial.meant.unwrap_or_default())).collect()
}

/// Each basic naming word, of a theme or ordinary, on the themes that it does not fit.
pub fn well_spelled() -> Vec<Trial> {
    let sources = themes().chain([Challenge::default()]);
    let words = sources.flat_map(|source| Lexicon::italian().answers(&source).within(Vocabulary::Basic).naming_words());
    words.flat_map(|answer| misplaced(answer.word(), answer.word())).collect()
}

fn misplaced(text: &str, said: &str) -> Vec<Trial> {
    let tables = themes().filter(|table| by_check(said, table).is_none());
    tables.map(|table| Trial { text: text.into(), table, meant: None }).collect()
}

fn themes() -> impl Iterator<Item = Challenge> {
    Theme::all().map(Challenge::from)
}

/// Each line of chatter, with no theme and on each of the box's.
pub fn chatter(set: &Set) -> Vec<Trial> {
    let on_each_table = |text: &'static str| {
        themes().chain([Challenge::default()]).map(|table| Trial { text: text.into(), table, meant: None })
    };
    lines(set.chatter).flat_map(on_each_table).collect()
}

/// A word of each theme in each opening, on its theme and with none.
pub fn openings(set: &Set) -> Vec<Trial> {
    let words =
        [("tigre", Theme::Animals), ("Milano", Theme::Cities), ("giallo", Theme::Colors), ("Paola", Theme::Names)];
    let mut trials = Vec::new();
    for (opening, (word, theme)) in lines(set.openings).flat_map(|opening| words.map(|word| (opening, word))) {
        let tables = [Challenge::from(theme), Challenge::default()];
        trials.extend(tables.map(|table| Trial { text: opening.replace('_', word), table, meant: Some(word) }));
    }
    trials
}
