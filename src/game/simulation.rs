//! Many games between bots, and their figures.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use arrayvec::ArrayVec;

use super::bot::{Decision, KnownAnswers};
use super::random::Random;
use super::setup::{MAX_PLAYERS, Setup};
use super::state::Step;
use super::{Action, ActionError, Bot, Ending, Event, Game, Rules, SetupError};
use crate::solver::Ban;
use crate::{Challenge, Lexicon};

/// The games that a thread takes at a time.
const BATCH: u32 = 32;

/// Games between bots, on every core with the `rayon` feature. The result is the same for any number of threads.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::Lexicon;
/// use batamo::game::{Bot, Rules, Simulation};
///
/// let simulation = Simulation::new(&[Bot::Child, Bot::Champion], Rules::short(), 1)?;
/// let statistics = simulation.run(Lexicon::italian(), 100);
/// assert_eq!(statistics.wins(), [0, 100]);
/// # }
/// # Ok::<(), batamo::game::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    bots: Vec<Bot>,
    setup: Setup,
}

/// What a thread has worked out, and keeps from game to game.
#[derive(Default)]
struct Memory<'a> {
    /// How many answers each seat's bot knows on a table. Unless repeats are banned, that never changes.
    known: HashMap<Challenge, [usize; MAX_PLAYERS]>,
    /// What each word bans.
    bans: HashMap<&'a str, Vec<Arc<str>>>,
}

impl<'a> Memory<'a> {
    fn ban(&mut self, lexicon: &Lexicon, word: &'a str, ban: &mut Ban) {
        let entries = self
            .bans
            .entry(word)
            .or_insert_with(|| Ban::entries_for(lexicon, word).into_iter().map(Arc::from).collect());
        entries.iter().cloned().for_each(|entry| ban.insert(entry));
    }
}

impl Simulation {
    /// Seats one bot for each player. The games' seeds are the outputs of SplitMix64 from `seed`.
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn new(bots: &[Bot], rules: Rules, seed: u64) -> Result<Simulation, SetupError> {
        let setup = Setup { players: bots.len(), rules, seed, hands: None };
        setup.check()?;
        Ok(Simulation { bots: bots.to_vec(), setup })
    }

    /// Checks that the lexicon has every theme of the deck. Under one that lacks a theme, nobody wins its rounds.
    ///
    /// # Errors
    /// The first theme that it lacks.
    pub fn check_themes(&self, lexicon: &Lexicon) -> Result<(), SetupError> {
        self.setup.check_themes(lexicon)
    }

    /// Plays so many games. The fastest bot wins each round, and a round that none answers is passed.
    pub fn run(&self, lexicon: &Lexicon, games: u32) -> Statistics {
        self.run_with_progress(lexicon, games, |_| ControlFlow::Continue(()))
    }

    /// As [`run`](Simulation::run), and calls `progress`, from any thread, with the games played since its last call.
    ///
    /// A thread stops when `progress` breaks, and the statistics are then those of the games played so far.
    pub fn run_with_progress(
        &self,
        lexicon: &Lexicon,
        games: u32,
        progress: impl Fn(u32) -> ControlFlow<()> + Sync,
    ) -> Statistics {
        self.run_games(games, progress, |game, memory, statistics| self.play(lexicon, game, memory, statistics))
    }

    /// As [`run`](Simulation::run), with a player of your own in place of the bot in `seat`.
    ///
    /// In each race, `player` is shown the game and gives its word and the milliseconds that it takes to say it, or
    /// `None`. The word is claimed like anyone's if it comes before the bots', and a refused one leaves the round to
    /// them. The result is the same for any number of threads, as long as the player's answers depend only on the game.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::Lexicon;
    /// use batamo::game::{Bot, Game, Rules, Simulation};
    ///
    /// let lexicon = Lexicon::italian();
    /// let by_syllables = |game: &Game| {
    ///     let answer = lexicon.solve(game.challenge()?)?;
    ///     Some((answer.word().to_owned(), 2_000 * answer.syllables() as u32))
    /// };
    /// let simulation = Simulation::new(&[Bot::Adult; 2], Rules::short(), 1)?;
    /// assert_eq!(simulation.run_with_player(lexicon, 100, 0, by_syllables)?.wins(), [100, 0]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Nobody sits in `seat`.
    pub fn run_with_player(
        &self,
        lexicon: &Lexicon,
        games: u32,
        seat: usize,
        player: impl Fn(&Game) -> Option<(String, u32)> + Sync,
    ) -> Result<Statistics, ActionError> {
        let rivals = || self.bots.iter().copied().enumerate().filter(|&(other, _)| other != seat);
        let race = |game: &mut Game| {
            let (round, rival) = (game.round(), game.first_bot_move(lexicon, rivals()));
            let own = player(game).filter(|&(_, delay_ms)| rival.as_ref().is_none_or(|bot| delay_ms < bot.delay_ms()));
            let claims = own.map(|(word, _)| Action::claim(round, seat, word)).into_iter();
            let mut claims = claims.chain(rival.map(|bot| bot.action()));
            let is_won = claims.any(|claim| game.apply(lexicon, &claim).is_ok() && game.challenge().is_none());
            if !is_won {
                game.take(Step::Pass, &mut |_| ());
            }
            is_won
        };
        Game::dealt(self.setup.clone()).seat(seat)?;
        let play = |game, _: &mut Memory<'_>, statistics: &mut Statistics| play_out(game, statistics, race);
        Ok(self.run_games(games, |_| ControlFlow::Continue(()), play))
    }

    /// Deals each game and has it played, on every thread.
    fn run_games<'a>(
        &self,
        games: u32,
        progress: impl Fn(u32) -> ControlFlow<()> + Sync,
        play: impl Fn(Game, &mut Memory<'a>, &mut Statistics) + Sync,
    ) -> Statistics {
        let deal = |number: u32| {
            Game::dealt(Setup { seed: Random::nth(self.setup.seed, number.into()), ..self.setup.clone() })
        };
        let next_batch = AtomicU32::new(0);
        // One long-lived worker for each thread, so that each fills its memory only once.
        let work = || {
            let (mut statistics, mut memory) = (Statistics::new(self.bots.len()), Memory::default());
            loop {
                let first = next_batch.fetch_add(1, Ordering::Relaxed).saturating_mul(BATCH);
                if first >= games {
                    return statistics;
                }
                let size = BATCH.min(games - first);
                (first..first + size).for_each(|number| play(deal(number), &mut memory, &mut statistics));
                if progress(size).is_break() {
                    return statistics;
                }
            }
        };
        #[cfg(feature = "rayon")]
        {
            use rayon::prelude::*;
            let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
            workers.map(|_| work()).reduce(|| Statistics::new(self.bots.len()), Statistics::merged)
        }
        #[cfg(not(feature = "rayon"))]
        work()
    }

    fn play<'a>(&self, lexicon: &'a Lexicon, game: Game, memory: &mut Memory<'a>, statistics: &mut Statistics) {
        let mut ban = Ban::default();
        play_out(game, statistics, |game| {
            let Some(&challenge) = game.challenge() else { return false };
            let winner = if game.rules().bans_repeats() {
                let known = self.known(lexicon, &challenge, &ban);
                self.race(game, &counts_of(&known)).map(|(seat, decision)| {
                    memory.ban(lexicon, known[seat][decision.choice].word(), &mut ban);
                    seat
                })
            } else {
                let counts =
                    memory.known.entry(challenge).or_insert_with(|| counts_of(&self.known(lexicon, &challenge, &ban)));
                self.race(game, counts).map(|(seat, _)| seat)
            };
            // The ban is kept here, so the game need not be told the word.
            game.take(winner.map_or(Step::Pass, Step::Award), &mut |_| ());
            winner.is_some()
        });
    }

    /// The seat that speaks first and what it decided, given how many answers each knows.
    fn race(&self, game: &Game, counts: &[usize]) -> Option<(usize, Decision)> {
        let decided = |(seat, &bot): (usize, &Bot)| Some((seat, game.decide(seat, bot, counts[seat])?));
        self.bots.iter().enumerate().filter_map(decided).min_by_key(|(_, decision)| decision.delay_ms)
    }

    /// By seat. Bots of one level know the same.
    fn known<'a>(
        &self,
        lexicon: &'a Lexicon,
        challenge: &Challenge,
        ban: &Ban,
    ) -> ArrayVec<KnownAnswers<'a>, MAX_PLAYERS> {
        let mut known: ArrayVec<KnownAnswers<'a>, MAX_PLAYERS> = ArrayVec::new();
        for (seat, &bot) in self.bots.iter().enumerate() {
            known.push(match self.bots[..seat].iter().position(|&other| other == bot) {
                Some(same_level) => known[same_level].clone(),
                None => bot.known_answers(lexicon, challenge, ban),
            });
        }
        known
    }
}

/// Plays a game to its end. `race` must end each race, and tells whether somebody won it.
fn play_out(mut game: Game, statistics: &mut Statistics, mut race: impl FnMut(&mut Game) -> bool) {
    while game.outcome().is_none() {
        let mut had_battle = false;
        game.take(Step::Turn, &mut |event| had_battle |= matches!(event, Event::BattleStarted { .. }));
        if game.challenge().is_some() {
            statistics.add_race(had_battle, !race(&mut game));
        }
    }
    statistics.add_game(&game);
}

fn counts_of(known: &[KnownAnswers<'_>]) -> [usize; MAX_PLAYERS] {
    std::array::from_fn(|seat| known.get(seat).map_or(0, ArrayVec::len))
}

/// What happened in a [`Simulation`].
///
/// In JSON it has `games`, `median_rounds`, `rounds`, `battle_rounds`, `passed_rounds`, `wins`, `shared_wins`, `endings`
/// (the games by each [`Ending`] that occurred) and `lengths` (pairs of rounds and games).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "StatisticsJson"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema), schemars(with = "StatisticsJson"))]
pub struct Statistics {
    games_of_length: BTreeMap<u32, u32>,
    games_of_ending: BTreeMap<Ending, u32>,
    wins: Vec<u32>,
    shared_wins: u32,
    battle_rounds: u64,
    passed_rounds: u64,
}

impl Statistics {
    fn new(players: usize) -> Statistics {
        let (games_of_length, games_of_ending, wins) = (BTreeMap::new(), BTreeMap::new(), vec![0; players]);
        Statistics { games_of_length, games_of_ending, wins, shared_wins: 0, battle_rounds: 0, passed_rounds: 0 }
    }

    fn add_race(&mut self, had_battle: bool, was_passed: bool) {
        self.battle_rounds += u64::from(had_battle);
        self.passed_rounds += u64::from(was_passed);
    }

    fn add_game(&mut self, game: &Game) {
        let Some(outcome) = game.outcome() else { return };
        *self.games_of_length.entry(game.round()).or_default() += 1;
        *self.games_of_ending.entry(outcome.ending()).or_default() += 1;
        match *outcome.winners() {
            [seat] => self.wins[seat] += 1,
            _ => self.shared_wins += 1,
        }
    }

    #[cfg(feature = "rayon")]
    fn merged(mut self, other: Statistics) -> Statistics {
        for (length, games) in other.games_of_length {
            *self.games_of_length.entry(length).or_default() += games;
        }
        for (ending, games) in other.games_of_ending {
            *self.games_of_ending.entry(ending).or_default() += games;
        }
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.shared_wins += other.shared_wins;
        self.battle_rounds += other.battle_rounds;
        self.passed_rounds += other.passed_rounds;
        self
    }

    /// How many games were played.
    pub fn games(&self) -> u32 {
        self.games_of_length.values().sum()
    }

    /// Each length in rounds that occurred, shortest first, with its number of games.
    pub fn lengths(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> {
        self.games_of_length.iter().map(|(&rounds, &games)| (rounds, games))
    }

    /// The least number of rounds within which `percent` of the games ended: 50 gives the median. 0 without games.
    pub fn rounds_percentile(&self, percent: u32) -> u32 {
        let wanted = (u64::from(self.games()) * u64::from(percent.min(100))).div_ceil(100);
        let mut ended = 0;
        let is_reached = |&(_, games): &(u32, u32)| {
            ended += u64::from(games);
            ended >= wanted
        };
        self.lengths().find(is_reached).map_or(0, |(rounds, _)| rounds)
    }

    /// The rounds of all the games.
    pub fn rounds(&self) -> u64 {
        self.lengths().map(|(rounds, games)| u64::from(rounds) * u64::from(games)).sum()
    }

    /// The rounds whose race came after one battle or more. A battle that ends the game is in
    /// [`ended_by`](Statistics::ended_by) instead.
    pub fn battle_rounds(&self) -> u64 {
        self.battle_rounds
    }

    /// The rounds that no bot answered.
    pub fn passed_rounds(&self) -> u64 {
        self.passed_rounds
    }

    /// The games that each seat won alone.
    pub fn wins(&self) -> &[u32] {
        &self.wins
    }

    /// The games that ended in a tie.
    pub fn shared_wins(&self) -> u32 {
        self.shared_wins
    }

    /// The games that ended in this way.
    pub fn ended_by(&self, ending: Ending) -> u32 {
        self.games_of_ending.get(&ending).copied().unwrap_or(0)
    }
}

/// The figures of many games between bots.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[serde(rename = "Statistics")]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
struct StatisticsJson {
    games: u32,
    median_rounds: u32,
    /// The rounds of all the games.
    rounds: u64,
    battle_rounds: u64,
    passed_rounds: u64,
    /// The games that each seat won alone.
    wins: Vec<u32>,
    shared_wins: u32,
    /// The games by each ending that occurred.
    endings: BTreeMap<Ending, u32>,
    /// Pairs of a number of rounds and the games that lasted so long.
    lengths: Vec<(u32, u32)>,
}

#[cfg(feature = "serde")]
impl From<Statistics> for StatisticsJson {
    fn from(statistics: Statistics) -> StatisticsJson {
        StatisticsJson {
            games: statistics.games(),
            median_rounds: statistics.rounds_percentile(50),
            rounds: statistics.rounds(),
            battle_rounds: statistics.battle_rounds,
            passed_rounds: statistics.passed_rounds,
            lengths: statistics.lengths().collect(),
            wins: statistics.wins,
            shared_wins: statistics.shared_wins,
            endings: statistics.games_of_ending,
        }
    }
}
