//! The extension module of the Python package. It converts values and holds no rules.

mod answers;
mod arguments;
mod builder;
mod cards;
mod challenge;
mod errors;
mod filters;
mod game;
mod json;
mod lexicon;
mod matchplay;
mod messages;
mod own_words;
mod simulation;
mod threads;
mod verdict;
mod word_list;

use pyo3::prelude::*;

/// The compiled part of batamo. Import from `batamo` instead.
// The GIL guards the thread pool against a fork, and keeps two threads out of one iterator of answers.
#[pymodule(gil_used = true)]
mod _native {
    use pyo3::prelude::*;

    use crate::arguments::Text;
    #[pymodule_export]
    use crate::{
        builder::LexiconBuilder, challenge::Challenge, game::Game, lexicon::Lexicon, matchplay::Match,
        messages::describe, messages::display_name, messages::explain, messages::narrate, simulation::simulate,
        verdict::Verdict, word_list::WordList, word_list::read_themes,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The number of syllables of `text`, by Italian school grammar.
    #[pyfunction]
    fn syllables(text: Text) -> usize {
        batamo::syllables(&text.0)
    }

    /// The 54 cards of the box, from which to make another "deck".
    #[pyfunction]
    fn standard_deck() -> Vec<String> {
        crate::cards::card_codes(batamo::game::Rules::default().deck().iter().copied())
    }
}
