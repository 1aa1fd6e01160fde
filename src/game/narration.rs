//! Events as sentences, so that no front end has to write its own.

use super::{Event, Outcome};
use crate::Language;

impl Event {
    /// The event as a sentence, in which the seat `listener` is "you". Its wording may change between releases.
    ///
    /// `names` go by seat, and are copied as they are: escape the sentence for a page or a terminal. A seat without
    /// one is "Player 1", "Player 2" and so on.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::game::{Action, Game, Rules};
    /// use batamo::{Card, Language, Lexicon};
    ///
    /// let mut game = Game::from_hands(vec![Card::parse_all("A")?, Card::parse_all("nomi")?], Rules::default(), 0)?;
    /// let events = game.apply(Lexicon::italian(), &Action::turn_cards())?;
    /// assert_eq!(events[1].message(Language::Italian, &["Io", "Bot"], Some(0)), "Giri: A.");
    /// assert_eq!(events[2].message(Language::English, &["Io", "Bot"], Some(0)), "Bot turns: names.");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn message(&self, language: Language, names: &[impl AsRef<str>], listener: Option<usize>) -> String {
        let narrator = Narrator::new(language, names, listener);
        match *self {
            Event::CardDealt { seat } => {
                narrator.does(seat, ["Ricevi", "riceve"], ["You get", "gets"])
                    + language.pick(" una carta.", " a card.")
            }
            Event::RoundStarted { round } => format!("{} {round}.", language.pick("Turno", "Round")),
            Event::CardTurned { seat, card } => {
                format!("{}: {}.", narrator.does(seat, ["Giri", "gira"], ["You turn", "turns"]), card.name(language))
            }
            Event::BattleStarted { ref seats } => {
                format!("{} {}!", language.pick("Battaglia tra", "Battle between"), narrator.list(seats))
            }
            Event::CardLaidFaceDown { seat } => {
                narrator.does(seat, ["Metti", "mette"], ["You lay", "lays"])
                    + language.pick(" una carta coperta.", " a card face down.")
            }
            Event::RaceStarted { challenge, .. } => {
                format!("{} {}!", language.pick("Trova", "Find"), challenge.describe(language))
            }
            Event::WordRefused { seat, ref mistake, .. } if listener == Some(seat) => mistake.message(language),
            Event::WordRefused { seat, .. } => narrator.missed(seat),
            Event::PlayerOut { seat } => {
                narrator.does(seat, ["Sei", "è"], ["You are", "is"])
                    + language.pick(" fuori per questo turno.", " out for this round.")
            }
            Event::WordAccepted { seat, ref word, corrected } => {
                let (says, word) = (narrator.does(seat, ["Dici", "dice"], ["You say", "says"]), quoted(language, word));
                let remark =
                    if corrected { language.pick(" (si scrive così)", " (that is its spelling)") } else { "" };
                format!("{says} {word}{remark}.")
            }
            Event::RoundAwarded { seat, ref word } => {
                let decision = match word {
                    Some(word) => format!(
                        "{} {}",
                        language.pick("Il tavolo accetta", "The table accepts"),
                        quoted(language, word)
                    ),
                    None => language.pick("Il tavolo ha deciso", "The table has decided").to_owned(),
                };
                let wins = narrator.does(seat, ["vinci tu", "vince"], ["you win", "wins"]);
                format!("{decision}: {wins} {}.", language.pick("questo turno", "this round"))
            }
            // Two players lay a card each, so it is never one.
            Event::CardsWon { seat, cards } => {
                let takes = narrator.does(seat, ["Prendi", "prende"], ["You take", "takes"]);
                format!("{takes} {cards} {}.", language.pick("carte", "cards"))
            }
            Event::RoundPassed { cards } => language.pick(
                format!("Nessuno trova una parola: {cards} carte restano sul tavolo."),
                format!("Nobody finds a word: {cards} cards stay on the table."),
            ),
            Event::GameOver { ref outcome } => {
                format!("{} {}", outcome.ending().message(language), narrator.result(outcome))
            }
        }
    }
}

pub(super) fn quoted(language: Language, word: &str) -> String {
    language.pick(format!("«{word}»"), format!("“{word}”"))
}

/// Names the seats in a sentence, the listener's as "you".
pub(super) struct Narrator<'a> {
    language: Language,
    names: Vec<&'a str>,
    listener: Option<usize>,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(language: Language, names: &'a [impl AsRef<str>], listener: Option<usize>) -> Narrator<'a> {
        Narrator { language, names: names.iter().map(AsRef::as_ref).collect(), listener }
    }

    pub(super) fn name(&self, seat: usize) -> String {
        let numbered = || format!("{} {}", self.language.pick("Giocatore", "Player"), seat.saturating_add(1));
        self.names.get(seat).map_or_else(numbered, |&name| name.to_owned())
    }

    /// The start of a sentence, from its verb in the second and in the third person.
    pub(super) fn does(&self, seat: usize, italian: [&str; 2], english: [&str; 2]) -> String {
        let [second, third] = self.language.pick(italian, english);
        if self.listener == Some(seat) { second.to_owned() } else { format!("{} {third}", self.name(seat)) }
    }

    /// The same for several seats, from the Italian verb in the second and in the third person plural.
    pub(super) fn all_do(&self, seats: &[usize], italian: [&str; 2], english: &str) -> String {
        let has_listener = self.listener.is_some_and(|listener| seats.contains(&listener));
        let you = has_listener.then(|| self.language.pick("Tu", "You").to_owned());
        let others = seats.iter().filter(|&&seat| self.listener != Some(seat)).map(|&seat| self.name(seat));
        let verb = self.language.pick(if has_listener { italian[0] } else { italian[1] }, english);
        format!("{} {verb}", self.language.all_of(you.into_iter().chain(others)))
    }

    pub(super) fn missed(&self, seat: usize) -> String {
        self.name(seat) + self.language.pick(" dice una parola che non vale.", " says a word that does not count.")
    }

    fn list(&self, seats: &[usize]) -> String {
        let you = self.language.pick("te", "you");
        let name = |&seat: &usize| if self.listener == Some(seat) { you.to_owned() } else { self.name(seat) };
        self.language.all_of(seats.iter().map(name))
    }

    pub(super) fn result(&self, outcome: &Outcome) -> String {
        let language = self.language;
        let cards = match outcome.scores().iter().max().copied().unwrap_or(0) {
            1 => language.pick("una carta", "one card").to_owned(),
            cards => format!("{cards} {}", language.pick("carte", "cards")),
        };
        let opening = match outcome.winners() {
            &[seat] => self.does(seat, ["Vinci tu", "vince"], ["You win", "wins"]),
            seats => format!("{} {},", language.pick("Pareggio tra", "A tie between"), self.list(seats)),
        };
        format!("{opening} {} {cards}!", language.pick("con", "with"))
    }
}
