//! Cards, themes and challenges.

use crate::{Card, ChallengeError, Language};

coded_errors!(ChallengeError);

impl ChallengeError {
    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        match *self {
            ChallengeError::UnknownCard(ref error) => error.message(language),
            ChallengeError::Battle { first, second } => battle([first.into(), second.into()], language),
            ChallengeError::NamedBattle { first, second } => battle([first, second], language),
            ChallengeError::TooManyCards { limit } => {
                say!(language, it = "troppe carte: il limite è {limit}", en = "too many cards: the limit is {limit}")
            }
        }
    }
}

fn battle(themes: [Card; 2], language: Language) -> String {
    let themes = language.all_of(themes.map(|theme| theme.name(language)));
    say!(
        language,
        it = "due temi ({themes}) fanno una battaglia: nessuna parola vince finché non si girano altre carte",
        en = "two themes ({themes}) are a battle: no word wins until new cards are turned",
    )
}
