//! The `simulate` function.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

use batamo::game::{Rules, Simulation, Statistics};
use pyo3::prelude::*;

use crate::arguments::{Natural, items, seed_or_random};
use crate::cards::read_rules;
use crate::errors::Raise;
use crate::game::Level;
use crate::json::{Dict, Plain};
use crate::lexicon::{Lexicon, or_italian};
use crate::threads::interruptibly;

/// Plays `games` games between `bots`, one level for each seat, on all cores and without the GIL.
///
/// A seed gives the same figures on any number of cores; without one it is random.
#[pyfunction]
#[pyo3(signature = (bots, games, *, rules = None, seed = None, lexicon = None))]
pub fn simulate(
    bots: &Bound<'_, PyAny>,
    games: Natural<u32>,
    rules: Option<Dict<serde_json::Value>>,
    seed: Option<Natural<u64>>,
    lexicon: Option<&Lexicon>,
) -> PyResult<Plain<Statistics>> {
    let py = bots.py();
    let bots =
        items(bots, "a list of levels, one for each seat", Rules::MAX_CARDS, |bot| Ok(bot.extract::<Level>()?.0))?;
    let (lexicon, seed) = (or_italian(lexicon), seed_or_random(py, seed)?);
    let rules = read_rules(rules, lexicon)?;
    let simulation = Simulation::new(&bots, rules, seed).map_err(Raise::raise)?;
    simulation.check_themes(lexicon).map_err(Raise::raise)?;
    interruptibly(py, |interrupted| {
        let go_on = |_| if interrupted.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        Plain(simulation.run_with_progress(lexicon, games.0, go_on))
    })
}
