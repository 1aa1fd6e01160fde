//! The game on the whole terminal: keys in, frames out.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use batamo::game::Event;
use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use textwrap::core::display_width;

use super::board::Board;
use super::command::Command;
use super::host::Host;
use super::layout::{Layout, Stage};
use super::note::{Note, Tone};
use super::terminal::Terminal;
use crate::output::printable;

const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// After a round, Enter is ignored for this long: it was meant for the race.
const TIME_TO_NOTICE: Duration = Duration::from_millis(500);
/// A word that lost the race is dropped once the typing has stopped for this long.
const TIME_TO_GIVE_UP: Duration = Duration::from_millis(2_000);
const MOST_TYPED_BYTES: usize = 200;

struct Screen<'a, 'b> {
    host: &'a mut Host<'b>,
    board: Board,
    stage: Stage,
    stage_since: Instant,
    /// Notes that wait for their moment, which for the first is `next_note_at`.
    queue: VecDeque<Note>,
    next_note_at: Instant,
    typed: String,
    typed_at: Instant,
}

pub fn run(host: &mut Host<'_>) -> io::Result<()> {
    let mut terminal = Terminal::enter()?;
    let mut screen = Screen::new(host);
    while !terminal.is_told_to_stop() {
        screen.advance();
        let (columns, rows) = terminal.size();
        let Screen { host, board, stage, typed, .. } = &screen;
        terminal.draw(Layout { host, board, stage: *stage, typed, columns, rows }.frame())?;
        if event::poll(screen.host.time_left().map_or(LONGEST_WAIT, |time| time.min(LONGEST_WAIT)))? {
            match event::read()? {
                event::Event::Key(key) if key.kind != KeyEventKind::Release => {
                    screen.advance();
                    match screen.command_of(key) {
                        Some(Command::Quit) => break,
                        Some(command) => screen.obey(command),
                        None => {}
                    }
                }
                event::Event::Resize(..) => terminal.forget_frame(),
                _ => {}
            }
        }
    }
    // The alternate screen takes the result with it.
    host.tell_result();
    Ok(())
}

impl<'a, 'b> Screen<'a, 'b> {
    fn new(host: &'a mut Host<'b>) -> Screen<'a, 'b> {
        if host.game.round() == 0 {
            host.say(
                Tone::Plain,
                "Tutti girano una carta. Chi scrive per primo una parola italiana adatta prende le carte. \
                 Vince chi ne ha di più quando qualcuno le finisce.",
                "Everyone turns a card. The first to type an Italian word that fits takes the cards. \
                 Whoever has most when someone runs out wins.",
            );
        }
        host.tell_result();
        let (board, now) = (Board::of(&host.game), Instant::now());
        let (stage, queue, typed) = (Stage::BetweenRounds, VecDeque::new(), String::new());
        Screen { host, board, stage, stage_since: now, queue, next_note_at: now, typed, typed_at: now }
    }

    /// Lets time pass: a bot may speak, and the next cards may show.
    fn advance(&mut self) {
        self.host.tick();
        self.queue.extend(self.host.take_notes());
        while Instant::now() >= self.next_note_at
            && let Some(note) = self.queue.pop_front()
        {
            self.next_note_at = Instant::now() + time_to_watch(&note, self.queue.front());
            self.board.follow(note, &self.host.game);
        }
        if !self.queue.is_empty() {
            return;
        }
        if self.stage == Stage::Turning {
            self.host.start_clock();
        }
        let stage = match () {
            () if self.host.is_over() => Stage::Over,
            () if self.host.is_racing() => Stage::Race,
            () if self.host.is_paused() => Stage::Paused,
            () => Stage::BetweenRounds,
        };
        if stage != self.stage {
            (self.stage, self.stage_since) = (stage, Instant::now());
        }
        let is_after_race = matches!(self.stage, Stage::BetweenRounds | Stage::Over);
        if is_after_race && self.typed_at.max(self.stage_since).elapsed() > TIME_TO_GIVE_UP {
            self.typed.clear();
        }
    }

    /// Edits the typed word, or gives the command that the key stands for.
    fn command_of(&mut self, key: KeyEvent) -> Option<Command> {
        // Windows reports AltGr as Control and Alt together.
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        match (key.code, is_control) {
            (KeyCode::Char('c' | 'd'), true) => return Some(Command::Quit),
            (KeyCode::Char('s'), true) => return Some(Command::Save),
            _ if self.stage == Stage::Turning => {}
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return self.entered(),
            (KeyCode::Esc, _) if self.stage == Stage::Paused => return Some(Command::Continue),
            _ if self.stage == Stage::Paused => {}
            (KeyCode::Esc, _) => return Some(Command::Pause),
            (KeyCode::Tab | KeyCode::Char('?'), _) => return Some(Command::Hint),
            (KeyCode::Char('-'), _) if self.typed.is_empty() => return Some(Command::Pass),
            (KeyCode::Char('!'), _) if self.typed.is_empty() => return Some(Command::CountIt),
            (KeyCode::Char('u' | 'w'), true) => self.typed.clear(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                // An accent may be a character of its own, and goes with its letter.
                while self.typed.pop().is_some_and(|last| display_width(&last.to_string()) == 0) {}
            }
            (KeyCode::Char(character), false) if self.typed.len() < MOST_TYPED_BYTES => {
                self.typed += &printable(&character.to_string());
                self.typed_at = Instant::now();
            }
            _ => {}
        }
        None
    }

    fn entered(&mut self) -> Option<Command> {
        if self.stage == Stage::Paused {
            return Some(Command::Continue);
        }
        match Command::parse(&std::mem::take(&mut self.typed)) {
            Command::Continue if self.host.game.round() > 0 && self.stage_since.elapsed() < TIME_TO_NOTICE => None,
            Command::Continue if self.stage == Stage::Over => Some(Command::Quit),
            command => Some(command),
        }
    }

    fn obey(&mut self, command: Command) {
        if command == Command::Continue && self.stage != Stage::Race {
            self.host.show_cards();
            self.stage = Stage::Turning;
        } else {
            self.host.obey(command);
        }
    }
}

/// How long the screen rests after a note. Cards that are laid together show together.
fn time_to_watch(note: &Note, next: Option<&Note>) -> Duration {
    Duration::from_millis(match (&note.event, next.and_then(|next| next.event.as_ref())) {
        (Some(Event::RoundStarted { .. }), _) => 600,
        (Some(Event::BattleStarted { .. }), _) => 1_600,
        (Some(Event::CardLaidFaceDown { .. }), Some(Event::CardTurned { .. })) => 900,
        _ => 0,
    })
}
