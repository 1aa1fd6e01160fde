//! Many games between bots.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use super::random::Random;
use super::setup::{MAX_PLAYERS, Setup};
use super::state::Step;
use super::{Bot, Event, Game, Rules, SetupError, Statistics};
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

/// How many answers each seat's bot knows on a table. Unless repeats are banned, that never changes.
type KnownAnswers = HashMap<Challenge, [usize; MAX_PLAYERS]>;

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
        let next_batch = AtomicU32::new(0);
        // One long-lived worker for each thread, so that each fills its table of known answers only once.
        let work = || {
            let (mut statistics, mut known) = (Statistics::new(self.bots.len()), KnownAnswers::new());
            loop {
                let first = next_batch.fetch_add(1, Ordering::Relaxed).saturating_mul(BATCH);
                if first >= games {
                    return statistics;
                }
                let size = BATCH.min(games - first);
                (first..first + size).for_each(|number| self.play(lexicon, number, &mut known, &mut statistics));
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

    fn play(&self, lexicon: &Lexicon, number: u32, known: &mut KnownAnswers, statistics: &mut Statistics) {
        let mut game = Game::dealt(Setup { seed: Random::nth(self.setup.seed, number.into()), ..self.setup.clone() });
        while game.outcome().is_none() {
            let mut had_battle = false;
            game.take(Step::Turn, &mut |event| had_battle |= matches!(event, Event::BattleStarted { .. }));
            if let Some(&challenge) = game.challenge() {
                let is_won = if game.rules().bans_repeats() {
                    self.race_with_words(lexicon, &mut game)
                } else {
                    let known = known.entry(challenge).or_insert_with(|| self.count_known(lexicon, &game));
                    self.race_without_words(known, &mut game)
                };
                if !is_won {
                    game.take(Step::Pass, &mut |_| ());
                }
                statistics.add_race(had_battle, !is_won);
            }
        }
        statistics.add_game(&game);
    }

    /// Lets the fastest bot claim, and tells whether it won.
    fn race_with_words(&self, lexicon: &Lexicon, game: &mut Game) -> bool {
        let fastest = game.first_bot_move(lexicon, self.bots.iter().copied().enumerate());
        fastest.is_some_and(|fastest| game.apply(lexicon, &fastest.action()).is_ok() && game.challenge().is_none())
    }

    /// The same race where the word that wins has no bearing on later rounds, so that nobody needs to pick it.
    fn race_without_words(&self, known: &[usize], game: &mut Game) -> bool {
        let delay = |seat: usize| Some((game.decide(seat, self.bots[seat], known[seat])?.delay_ms, seat));
        let Some((_, winner)) = (0..self.bots.len()).filter_map(delay).min() else {
            return false;
        };
        game.take(Step::Award(winner), &mut |_| ());
        true
    }

    fn count_known(&self, lexicon: &Lexicon, game: &Game) -> [usize; MAX_PLAYERS] {
        let mut known = [0; MAX_PLAYERS];
        for (seat, &bot) in self.bots.iter().enumerate() {
            known[seat] = match self.bots[..seat].iter().position(|&other| other == bot) {
                Some(same_level) => known[same_level],
                None => game.answers_known_to(lexicon, bot).count(),
            };
        }
        known
    }
}
