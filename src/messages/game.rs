//! A game's events, mistakes, hints and bots, so that no front end has to write its own sentences.

use self::Subject::{Named, You};
use crate::game::{Bot, Ending, Event, Hint, Mistake, Outcome};
use crate::{Card, Language};

coded_errors!(Mistake);

/// Room for a player's name within a host's markup.
const MOST_CHARS_OF_A_NAME: usize = 1_000;

impl Event {
    /// The event as a sentence, in which the seat `listener` is "you". Its wording may change between releases.
    ///
    /// `names` go by seat, and are copied as they are, up to 1,000 characters: escape the sentence for a page or a
    /// terminal. A seat without one is "Player 1", "Player 2" and so on.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::game::{Action, Game, Rules};
    /// use batamo::{Card, Language, Lexicon};
    ///
    /// let mut game = Game::from_hands(vec![Card::parse_all("A")?, Card::parse_all("nomi")?], Rules::default(), 0)?;
    /// let events = game.apply(Lexicon::italian(), &Action::turn_cards())?;
    /// assert_eq!(events[1].message(Language::Italian, &["Io", "Bot"], Some(0)), "Hai girato la lettera A.");
    /// assert_eq!(events[2].message(Language::English, &["Io", "Bot"], Some(0)), "Bot turns: names.");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn message(&self, language: Language, names: &[impl AsRef<str>], listener: Option<usize>) -> String {
        let narrator = Narrator::new(language, names, listener);
        match *self {
            Event::CardDealt { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Hai ricevuto una carta.", en = "You get a card."),
                Named(name) => say!(language, it = "{name} riceve una carta.", en = "{name} gets a card."),
            },
            Event::RoundStarted { round } => say!(language, it = "Turno {round}.", en = "Round {round}."),
            Event::CardTurned { seat, card } => match (narrator.subject(seat), turned(card, language)) {
                (You, card) => say!(language, it = "Hai girato {card}.", en = "You turn: {card}."),
                (Named(name), card) => say!(language, it = "{name} gira {card}.", en = "{name} turns: {card}."),
            },
            Event::BattleStarted { ref seats } => {
                let names = narrator.objects(seats);
                say!(language, it = "Battaglia tra {names}!", en = "Battle between {names}!")
            }
            Event::CardLaidFaceDown { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Hai messo una carta coperta.", en = "You lay a card face down."),
                Named(name) => {
                    say!(language, it = "{name} mette una carta coperta.", en = "{name} lays a card face down.")
                }
            },
            Event::RaceStarted { challenge, .. } => {
                let task = challenge.describe(language);
                say!(language, it = "Trova {task}!", en = "Find {task}!")
            }
            Event::WordRefused { seat, ref mistake, .. } if listener == Some(seat) => mistake.message(language),
            Event::WordRefused { seat, .. } => narrator.miss(seat),
            Event::PlayerOut { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Sei fuori per questo turno.", en = "You are out for this round."),
                Named(name) => {
                    say!(language, it = "{name} è fuori per questo turno.", en = "{name} is out for this round.")
                }
            },
            Event::WordAccepted { seat, ref word, corrected: false } => match narrator.subject(seat) {
                You => say!(language, it = "Hai detto «{word}».", en = "You say “{word}”."),
                Named(name) => say!(language, it = "{name} dice «{word}».", en = "{name} says “{word}”."),
            },
            Event::WordAccepted { seat, ref word, corrected: true } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "Hai detto «{word}» (si scrive così).",
                    en = "You say “{word}” (that is its spelling)."
                ),
                Named(name) => say!(
                    language,
                    it = "{name} dice «{word}» (si scrive così).",
                    en = "{name} says “{word}” (that is its spelling)."
                ),
            },
            Event::RoundAwarded { seat, word: Some(ref word) } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "La parola «{word}» è accettata: vinci tu questo turno.",
                    en = "The table accepts “{word}”: you win this round."
                ),
                Named(name) => say!(
                    language,
                    it = "La parola «{word}» è accettata: {name} vince questo turno.",
                    en = "The table accepts “{word}”: {name} wins this round."
                ),
            },
            Event::RoundAwarded { seat, word: None } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "È deciso: vinci tu questo turno.",
                    en = "The table has decided: you win this round."
                ),
                Named(name) => say!(
                    language,
                    it = "È deciso: {name} vince questo turno.",
                    en = "The table has decided: {name} wins this round."
                ),
            },
            // Two players lay a card each, so it is never one.
            Event::CardsWon { seat, cards } => match narrator.subject(seat) {
                You => say!(language, it = "Hai preso {cards} carte.", en = "You take {cards} cards."),
                Named(name) => say!(language, it = "{name} prende {cards} carte.", en = "{name} takes {cards} cards."),
            },
            Event::RoundPassed { cards } => say!(
                language,
                it = "Nessuno trova una parola: {cards} carte restano sul tavolo.",
                en = "Nobody finds a word: {cards} cards stay on the table."
            ),
            Event::GameOver { ref outcome } => {
                format!("{} {}", outcome.ending().message(language), narrator.winners(outcome))
            }
        }
    }
}

fn turned(card: Card, language: Language) -> String {
    let name = card.name(language);
    match card {
        Card::Letter(_) => say!(language, it = "la lettera {name}", en = "{name}"),
        _ => say!(language, it = "il tema «{name}»", en = "{name}"),
    }
}

impl Ending {
    /// The reason, for the players.
    pub fn message(self, language: Language) -> String {
        match self {
            Ending::EmptyHand => {
                say!(language, it = "Un giocatore ha finito le carte.", en = "A player has run out of cards.")
            }
            Ending::NoCardForBattle => say!(
                language,
                it = "Un giocatore non ha più carte per la battaglia.",
                en = "A player has no card left for the battle."
            ),
            Ending::NoCardAfterPass => say!(
                language,
                it = "Un giocatore non ha più carte da girare.",
                en = "A player has no card left to turn."
            ),
            Ending::RoundCap => say!(language, it = "Era l'ultimo turno.", en = "That was the last round."),
        }
    }
}

impl Mistake {
    /// The reason, for the player.
    pub fn message(&self, language: Language) -> String {
        match self {
            Mistake::Repeated { word, earlier } if word == earlier => {
                say!(language, it = "La parola «{word}» è già stata usata.", en = "“{word}” has already been used.")
            }
            Mistake::Repeated { word, earlier } => say!(
                language,
                it = "«{word}» vale come «{earlier}», una parola già usata.",
                en = "“{word}” counts as “{earlier}”, which has already been used."
            ),
            Mistake::Refused(refusal) => refusal.message(language),
        }
    }
}

impl Hint {
    /// The hint, for the player.
    pub fn message(&self, language: Language) -> String {
        match self {
            Hint::Length { letters: 1 } => {
                say!(language, it = "C'è una parola di una lettera.", en = "There is a word of one letter.")
            }
            Hint::Length { letters } => say!(
                language,
                it = "C'è una parola di {letters} lettere.",
                en = "There is a word of {letters} letters."
            ),
            Hint::FirstLetter { letter } => {
                say!(language, it = "Quella parola comincia con la {letter}.", en = "It starts with {letter}.")
            }
            Hint::Word { word } => say!(language, it = "Prova «{word}».", en = "Try “{word}”."),
        }
    }
}

impl Bot {
    /// The name to show a player.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Bot::Child => language.pick("bambino", "child"),
            Bot::Adult => language.pick("adulto", "adult"),
            Bot::Champion => language.pick("campione", "champion"),
            Bot::Perfect => language.pick("perfetto", "perfect"),
        }
    }
}

/// Whom a sentence is about.
pub(super) enum Subject {
    You,
    Named(String),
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
        let number = seat.saturating_add(1);
        let numbered = || say!(self.language, it = "Giocatore {number}", en = "Player {number}");
        self.names.get(seat).map_or_else(numbered, |name| name.chars().take(MOST_CHARS_OF_A_NAME).collect())
    }

    pub(super) fn subject(&self, seat: usize) -> Subject {
        if self.listener == Some(seat) { You } else { Named(self.name(seat)) }
    }

    /// "You, Ada and Leo", to open a sentence, and whether the listener is among them.
    pub(super) fn subjects(&self, seats: &[usize]) -> (String, bool) {
        let has_listener = self.listener.is_some_and(|listener| seats.contains(&listener));
        let you = has_listener.then(|| self.language.pick("Tu", "You").to_owned());
        let others = seats.iter().filter(|&&seat| self.listener != Some(seat)).map(|&seat| self.name(seat));
        (self.language.all_of(you.into_iter().chain(others)), has_listener)
    }

    /// "Ada, you and Leo", to follow a preposition.
    fn objects(&self, seats: &[usize]) -> String {
        self.language.all_of(seats.iter().map(|&seat| match self.subject(seat) {
            You => self.language.pick("te", "you").to_owned(),
            Named(name) => name,
        }))
    }

    pub(super) fn miss(&self, seat: usize) -> String {
        let name = self.name(seat);
        say!(self.language, it = "{name} dice una parola che non vale.", en = "{name} says a word that does not count.")
    }

    pub(super) fn winners(&self, outcome: &Outcome) -> String {
        let language = self.language;
        let cards = match outcome.scores().iter().max().copied().unwrap_or(0) {
            1 => say!(language, it = "una carta", en = "one card"),
            cards => say!(language, it = "{cards} carte", en = "{cards} cards"),
        };
        match outcome.winners() {
            &[seat] => match self.subject(seat) {
                You => say!(language, it = "Vinci tu con {cards}!", en = "You win with {cards}!"),
                Named(name) => say!(language, it = "{name} vince con {cards}!", en = "{name} wins with {cards}!"),
            },
            seats => {
                let names = self.objects(seats);
                say!(language, it = "Pareggio tra {names}, con {cards}!", en = "A tie between {names}, with {cards}!")
            }
        }
    }
}
