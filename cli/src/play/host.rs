//! Gives the match its clock and its file, and turns its events into notes. It draws nothing.

use std::time::{Duration, Instant};

use batamo::Lexicon;
use batamo::game::{ActionError, Input, InputKind, Match, MatchEvent, MatchPhase, MatchView, SeatStatus};

use super::command::Command;
use super::note::{Note, Tone};
use super::save_file::{SaveFile, Saved};
use super::{YOU, meaning, summary};
use crate::errors::Error;
use crate::messages::{self, language};

pub struct Host<'a> {
    pub names: Vec<String>,
    hosted: Match,
    lexicon: &'a Lexicon,
    file: SaveFile,
    seed: Option<u64>,
    /// The match's time is that since `started`, plus what was skipped.
    started: Instant,
    skipped_ms: u64,
    notes: Vec<Note>,
}

impl<'a> Host<'a> {
    /// The match's time must be 0. `seed` is told on leaving, to play the same cards again.
    pub fn new(hosted: Match, seed: Option<u64>, file: SaveFile, lexicon: &'a Lexicon) -> Host<'a> {
        let mut names: Vec<String> = hosted.names().into_iter().map(str::to_owned).collect();
        // A person who gave no name is "you" in today's language, whichever the game was saved in.
        if messages::WORDS_FOR_YOU.contains(&&*names[YOU]) {
            names[YOU] = messages::you();
        }
        Host { names, hosted, lexicon, file, seed, started: Instant::now(), skipped_ms: 0, notes: Vec::new() }
    }

    /// Greets a person who is back. Cards that were in play wait for them.
    pub fn welcome_back(&mut self, has_other_words: bool) {
        if matches!(self.view().phase, MatchPhase::Turning | MatchPhase::Race) {
            self.send(&Input::pause(None));
            self.notes.clear();
        }
        self.say(Tone::Plain, messages::game_goes_on());
        if has_other_words {
            self.say(Tone::Plain, messages::dictionary_changed());
        }
    }

    pub fn view(&self) -> MatchView {
        self.hosted.view(Some(YOU))
    }

    pub fn can(&self, kind: InputKind) -> bool {
        self.view().you.is_some_and(|you| you.can.contains(&kind))
    }

    /// What has happened since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64 + self.skipped_ms
    }

    /// How long until [`Host::tick`] has something to do.
    pub fn time_left(&self) -> Option<Duration> {
        self.hosted.deadline().map(|deadline| Duration::from_millis(deadline.saturating_sub(self.now())))
    }

    pub fn tick(&mut self) {
        let events = self.hosted.tick(self.lexicon, self.now());
        self.report(events);
    }

    /// Jumps to the next deadline, if there is one.
    pub fn skip_ahead(&mut self) -> bool {
        let Some(time) = self.time_left() else { return false };
        self.skipped_ms += time.as_millis() as u64;
        self.tick();
        true
    }

    /// Leaving is the front end's own business.
    pub fn obey(&mut self, command: Command) {
        let view = self.view();
        let is_racing = view.phase == MatchPhase::Race;
        match command {
            Command::Save => {
                let saved = self.file.write(self.hosted.save(self.lexicon));
                self.tell_saved(saved);
            }
            Command::Help => self.say(Tone::Plain, messages::what_to_type()),
            Command::Continue if view.paused => self.send(&Input::resume(Some(YOU))),
            Command::Continue if self.can(InputKind::Ready) => self.send(&Input::ready(view.round, YOU)),
            Command::Pause if is_racing || view.phase == MatchPhase::Turning => self.send(&Input::pause(Some(YOU))),
            Command::Word(text) if view.round > 0 => self.send(&Input::claim(view.round, YOU, text)),
            Command::Hint if is_racing => self.send(&Input::hint(view.round, YOU)),
            Command::Pass if is_racing => self.send(&Input::pass(view.round, YOU)),
            Command::CountIt if is_racing => self.send(&Input::dispute(view.round, YOU)),
            _ => {}
        }
    }

    fn send(&mut self, input: &Input) {
        match self.hosted.apply(self.lexicon, input, self.now()) {
            Ok(events) => self.report(events),
            Err(ActionError::RoundOver { .. } | ActionError::GameOver) => self.say(Tone::Bad, messages::too_late()),
            Err(error) => self.say(Tone::Bad, error.message(language())),
        }
    }

    fn report(&mut self, events: Vec<MatchEvent>) {
        let has_round_ended = events.iter().any(|event| matches!(event, MatchEvent::RoundEnded { .. }));
        events.into_iter().for_each(|event| self.tell(event));
        if has_round_ended && let Err(error) = self.keep_saved() {
            self.say(Tone::Bad, error.to_string());
        }
    }

    fn tell(&mut self, event: MatchEvent) {
        let text = event.message(language(), &self.names, Some(YOU));
        let text = match &event {
            // The prompt and the seats show these.
            MatchEvent::PlayerReady { .. } | MatchEvent::Paused { .. } | MatchEvent::BotAlmostReady { .. } => return,
            MatchEvent::WordRefused { text: Some(refused), .. } => format!("{refused:.40}: {text}"),
            _ => text,
        };
        let (winner, quick) = match &event {
            MatchEvent::RoundEnded { result, .. } => {
                (meaning::of_rare_winner(result, self.lexicon), meaning::of_quick_word(result, self.lexicon))
            }
            _ => (None, None),
        };
        let remark = |line: String| Note::remark(Tone::Plain, line);
        self.notes.extend(winner.map(remark));
        self.notes.push(Note::of(event.clone(), text));
        self.notes.extend(quick.map(remark));
        self.advise(&event);
    }

    /// Tells which keys an event calls for.
    fn advise(&mut self, event: &MatchEvent) {
        match event {
            MatchEvent::RaceStarted { has_answer: false, .. } => self.say(Tone::Advice, messages::no_word_known()),
            MatchEvent::PlayerPassed { .. } if self.have_bots_given_up() => {
                self.say(Tone::Advice, messages::no_bot_has_a_word())
            }
            MatchEvent::WordRefused { suggestions, disputable, meant, .. } => {
                if let Some(meant) = meant.as_ref().filter(|meant| !suggestions.contains(meant)) {
                    self.say(Tone::Notice, messages::it_is_spelled(meant));
                }
                if !suggestions.is_empty() {
                    let near: Vec<String> = suggestions.iter().map(messages::quoted).collect();
                    self.say(Tone::Notice, messages::did_you_mean(near.join(", ")));
                }
                if *disputable {
                    self.say(Tone::Advice, messages::how_to_count_a_word());
                }
            }
            MatchEvent::PlayerOut { .. } if self.can(InputKind::Pass) => {
                self.say(Tone::Advice, messages::pass_if_wrong());
            }
            _ => {}
        }
    }

    /// Several bots give up at one moment, and this holds once the last of them has been told.
    fn have_bots_given_up(&self) -> bool {
        let (view, is_pass) = (self.view(), |note: &&Note| matches!(note.event, Some(MatchEvent::PlayerPassed { .. })));
        let bots = &view.seats[YOU + 1..];
        bots.iter().all(|bot| bot.status == SeatStatus::Passed)
            && self.notes.iter().filter(is_pass).count() == bots.len()
    }

    /// Saves the game, if it has a file.
    pub fn keep_saved(&mut self) -> Result<(), Error> {
        match self.file.keep(self.hosted.save(self.lexicon))? {
            None | Some(Saved::InPlace) => {}
            Some(saved) => self.tell_saved(Ok(saved)),
        }
        Ok(())
    }

    fn tell_saved(&mut self, saved: Result<Saved, Error>) {
        self.notes.push(match saved {
            Ok(saved) => Note::remark(Tone::Notice, self.file.message(&saved)),
            Err(error) => Note::remark(Tone::Bad, error.to_string()),
        });
    }

    /// The scores, the summary, and how to come back.
    pub fn farewell(&mut self) -> Vec<Note> {
        let mut notes = self.take_notes();
        notes.push(self.scores());
        let sentences = summary::sentences(&self.hosted.record(self.lexicon));
        notes.extend(sentences.into_iter().map(|text| Note::remark(Tone::Plain, text)));
        let command = match (self.file.path(), self.seed) {
            (Some(path), _) if self.hosted.game().outcome().is_none() => {
                let path = path.display().to_string();
                let quote = if path.contains(' ') { "\"" } else { "" };
                Some(messages::how_to_resume(format!("{quote}{path}{quote}")))
            }
            (_, seed) => seed.map(messages::for_the_same_cards),
        };
        notes.extend(command.map(|text| Note::remark(Tone::Plain, text)));
        notes
    }

    pub fn scores(&self) -> Note {
        let scores = self.names.iter().zip(self.view().seats).map(|(name, seat)| format!("{name} ({})", seat.score));
        let scores = scores.collect::<Vec<_>>().join(", ");
        Note::remark(Tone::Plain, messages::scores(scores))
    }

    /// Tells again how the game ended, if it has.
    pub fn tell_result(&mut self) {
        if let Some(result) = self.hosted.ending() {
            self.tell(result);
        }
    }

    pub fn say(&mut self, tone: Tone, text: String) {
        self.notes.push(Note::remark(tone, text));
    }
}
