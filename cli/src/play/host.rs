//! Runs a game for both front ends: the race against the clock, hints and saves. It draws nothing.

use std::time::Duration;

use batamo::game::{Action, Bot, Event, Game, Mistake, Save};
use batamo::{Language, Lexicon, Refusal};

use super::YOU;
use super::command::Command;
use super::note::{Note, Tone, pick, quoted};
use super::race::Race;
use super::save_file::SaveFile;
use crate::Error;

pub struct Host<'a> {
    pub game: Game,
    pub bots: Vec<Bot>,
    pub names: Vec<String>,
    pub language: Language,
    lexicon: &'a Lexicon,
    file: SaveFile,
    seed: Option<u64>,
    race: Race,
    notes: Vec<Note>,
}

impl<'a> Host<'a> {
    pub fn new(game: Game, bots: Vec<Bot>, file: SaveFile, lexicon: &'a Lexicon, language: Language) -> Host<'a> {
        let bot_name = |number| if bots.len() == 1 { "Bot".to_owned() } else { format!("Bot {number}") };
        let names =
            [pick(language, "Tu", "You").to_owned()].into_iter().chain((1..=bots.len()).map(bot_name)).collect();
        Host { game, bots, names, language, lexicon, file, seed: None, race: Race::default(), notes: Vec::new() }
    }

    pub fn with_seed(self, seed: u64) -> Host<'a> {
        Host { seed: Some(seed), ..self }
    }

    /// A race that was on starts again from the beginning, with its clock stopped.
    pub fn resumed(save: Save, bots: Vec<Bot>, file: SaveFile, lexicon: &'a Lexicon, language: Language) -> Host<'a> {
        let has_other_words = save.lexicon_fingerprint() != lexicon.fingerprint();
        let mut host = Host::new(save.into_game(), bots, file, lexicon, language);
        host.race = Race::of(&host.game, &host.bots, lexicon);
        host.say(Tone::Plain, "La partita riprende da dove era rimasta.", "The game goes on where it was left.");
        if has_other_words {
            host.say(
                Tone::Plain,
                "Il dizionario è cambiato: i turni già giocati restano validi.",
                "The dictionary has changed: the rounds already played stand.",
            );
        }
        host
    }

    /// What has happened since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_racing(&self) -> bool {
        self.race.is_running()
    }

    /// Whether cards are waiting for a word while the clock is stopped.
    pub fn is_paused(&self) -> bool {
        self.game.challenge().is_some() && !self.is_racing()
    }

    /// Turns the cards, or tells again those of a paused race. The clock waits until the front end has shown them.
    pub fn show_cards(&mut self) {
        if self.game.challenge().is_none() {
            self.apply(&Action::turn_cards());
            self.race = Race::of(&self.game, &self.bots, self.lexicon);
        } else if let Some(race) =
            self.game.history().into_iter().rfind(|event| matches!(event, Event::RaceStarted { .. }))
        {
            self.tell(race);
        }
        if self.game.challenge().is_some() && self.race.fastest.is_none() {
            self.say(
                Tone::Advice,
                "Non conosco parole per queste carte: passa con «-».",
                "I know no word for these cards: pass with “-”.",
            );
        }
    }

    pub fn start_clock(&mut self) {
        if self.is_paused() {
            self.race.start();
            if self.game.view().seats()[YOU].is_out() {
                self.leave_it_to_the_bots();
            }
        }
    }

    /// How long until [`Host::tick`] has something to do.
    pub fn time_left(&self) -> Option<Duration> {
        self.race.time_left()
    }

    /// Lets the bots speak if their time has come.
    pub fn tick(&mut self) {
        if self.time_left() != Some(Duration::ZERO) {
            return;
        }
        if let Some(claim) = self.race.bot_claim() {
            return self.apply(&claim);
        }
        self.race.bots_gave_up = true;
        self.say(
            Tone::Advice,
            "Nessun bot trova una parola: pensaci con calma, o passa con «-».",
            "No bot has a word: take your time, or pass with “-”.",
        );
    }

    /// Going on and leaving are the front end's own business.
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Save => match self.file.write(self.game.save(self.lexicon), &self.bots) {
                Ok(path) => {
                    let text = format!("{} {}.", pick(self.language, "Partita salvata in", "Saved to"), path.display());
                    self.notes.push(Note::remark(Tone::Notice, text));
                }
                Err(error) => self.notes.push(Note::remark(Tone::Bad, error.to_string())),
            },
            Command::Help => self.say(
                Tone::Plain,
                "Scrivi una parola, oppure: ? indizio, - passo, /pausa, /salva, /esci.",
                "Type a word, or: ? hint, - pass, /pause, /save, /quit.",
            ),
            Command::Continue | Command::Quit => {}
            Command::Word(_) if self.game.round() > 0 && self.game.challenge().is_none() => {
                self.say(Tone::Bad, "Troppo tardi!", "Too late!");
            }
            _ if !self.is_racing() => {}
            Command::Word(text) => self.claim(&text),
            Command::Hint => match self.race.next_hint() {
                Some(hint) => self.notes.push(Note::remark(Tone::Notice, hint.message(self.language))),
                None => self.say(Tone::Notice, "Non ho indizi per queste carte.", "I have no hint for these cards."),
            },
            Command::Pass => self.leave_it_to_the_bots(),
            Command::CountIt if self.race.is_disputed => self.apply(&Action::award(self.game.round(), YOU)),
            Command::CountIt => {
                self.say(Tone::Plain, "Non c'è una parola da far valere.", "There is no word to count.")
            }
            Command::Pause => self.race.pause(),
        }
    }

    /// Saves the game, if it has a file.
    pub fn keep_saved(&mut self) -> Result<(), Error> {
        if self.file.path().is_some() {
            self.file.write(self.game.save(self.lexicon), &self.bots)?;
        }
        Ok(())
    }

    /// The scores, and how to come back.
    pub fn farewell(&mut self) -> Vec<Note> {
        let mut notes = self.take_notes();
        notes.push(self.scores());
        let command = match (self.file.path(), self.seed) {
            (Some(path), _) if !self.is_over() => {
                let (path, opening) = (path.display().to_string(), pick(self.language, "Per riprendere", "To go on"));
                let quote = if path.contains(' ') { "\"" } else { "" };
                Some(format!("{opening}: batamo play --resume {quote}{path}{quote}"))
            }
            (_, seed) => seed.map(|seed| {
                format!("{}: --seed {seed}", pick(self.language, "Per le stesse carte", "For the same cards"))
            }),
        };
        notes.extend(command.map(|text| Note::remark(Tone::Plain, text)));
        notes
    }

    pub fn scores(&self) -> Note {
        let view = self.game.view();
        let scores = self.names.iter().zip(view.seats()).map(|(name, seat)| format!("{name} ({})", seat.score()));
        let scores = scores.collect::<Vec<_>>().join(", ");
        Note::remark(Tone::Plain, format!("{}: {scores}.", pick(self.language, "Carte", "Cards")))
    }

    /// Tells the result of a game that has ended.
    pub fn tell_result(&mut self) {
        if let Some(result) = self.game.history().pop().filter(|_| self.is_over()) {
            self.tell(result);
        }
    }

    fn claim(&mut self, text: &str) {
        let Some(events) = self.events_of(&Action::claim(self.game.round(), YOU, text)) else { return };
        let Some((refused @ Event::WordRefused { mistake, .. }, rest)) = events.split_first() else {
            return self.report(events);
        };
        let reason = mistake.message(self.language);
        let is_vulgar = matches!(mistake, Mistake::Refused(Refusal::Vulgar { .. }));
        let reason = if is_vulgar { reason } else { format!("{text:.40}: {reason}") };
        self.notes.push(Note::of(refused.clone(), reason));

        if matches!(mistake, Mistake::Refused(Refusal::UnknownWord { .. } | Refusal::WrongTheme { .. })) {
            self.suggest(text);
        }
        let is_doubtful = self.game.is_disputable(self.lexicon, text);
        let is_out = !rest.is_empty();
        self.report(rest.to_vec());
        let was_disputed = std::mem::replace(&mut self.race.is_disputed, is_doubtful);
        match (is_doubtful, is_out) {
            (true, true) => self.say(
                Tone::Advice,
                "Se la parola è giusta falla valere con «!», se no passa con «-».",
                "If the word is right, “!” makes it count; if not, pass with “-”.",
            ),
            (true, false) if !was_disputed => {
                self.say(
                    Tone::Advice,
                    "Se la parola è giusta, falla valere con «!».",
                    "If the word is right, “!” makes it count.",
                );
            }
            (false, true) => self.leave_it_to_the_bots(),
            _ => {}
        }
    }

    fn suggest(&mut self, text: &str) {
        let near = self.game.suggest(self.lexicon, text);
        let near: Vec<String> = near.iter().take(3).map(|word| quoted(self.language, word.as_str())).collect();
        if !near.is_empty() {
            let text = format!("{} {}?", pick(self.language, "Forse intendevi", "Did you mean"), near.join(", "));
            self.notes.push(Note::remark(Tone::Notice, text));
        }
    }

    /// Ends the round without a word from the person.
    fn leave_it_to_the_bots(&mut self) {
        let action = self.race.bot_claim().unwrap_or(Action::pass(self.game.round()));
        self.apply(&action);
    }

    fn apply(&mut self, action: &Action) {
        if let Some(events) = self.events_of(action) {
            self.report(events);
        }
    }

    fn events_of(&mut self, action: &Action) -> Option<Vec<Event>> {
        let result = self.game.apply(self.lexicon, action);
        result.map_err(|error| self.notes.push(Note::remark(Tone::Bad, error.message(self.language)))).ok()
    }

    /// Tells the events, and closes the round if they end it.
    fn report(&mut self, events: Vec<Event>) {
        let mut winning_word = None;
        for event in events {
            if let Event::WordAccepted { word, .. } = &event {
                winning_word = Some(word.clone());
            }
            let ends_round = matches!(event, Event::CardsWon { .. } | Event::RoundPassed { .. });
            self.tell(event);
            if ends_round {
                self.close_round(winning_word.take());
            }
        }
    }

    fn close_round(&mut self, winning_word: Option<String>) {
        match std::mem::take(&mut self.race).fastest {
            None => {}
            fastest if fastest == winning_word => {
                self.say(Tone::Plain, "È proprio la parola più veloce.", "That is the fastest word there is.");
            }
            Some(fastest) => {
                let opening = pick(self.language, "La parola più veloce era", "The fastest word was");
                self.notes.push(Note::remark(Tone::Plain, format!("{opening} {}.", quoted(self.language, &fastest))));
            }
        }
        if let Err(error) = self.keep_saved() {
            self.notes.push(Note::remark(Tone::Bad, error.to_string()));
        }
    }

    fn tell(&mut self, event: Event) {
        let text = event.message(self.language, &self.names, Some(YOU));
        self.notes.push(Note::of(event, text));
    }

    pub fn say(&mut self, tone: Tone, italian: &str, english: &str) {
        self.notes.push(Note::remark(tone, pick(self.language, italian, english)));
    }
}
