//! The game on the whole terminal: keys in, frames out.

use std::io;
use std::time::{Duration, Instant};

use batamo::game::MatchPhase;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::board::Board;
use super::command::Command;
use super::host::Host;
use super::layout::Layout;
use super::note::Tone;
use super::terminal::Terminal;
use crate::messages;
use crate::output::printable;

/// With no time to wait, the keys are not even looked at.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// A word that lost the race is dropped once the typing has stopped for this long.
const TIME_TO_GIVE_UP: Duration = Duration::from_millis(2_000);
const MOST_TYPED_BYTES: usize = 200;

struct Screen<'a, 'b> {
    host: &'a mut Host<'b>,
    board: Board,
    typed: Input,
    /// When a key was last typed, or the cards were last in play.
    active_at: Instant,
}

pub fn run(host: &mut Host<'_>) -> io::Result<()> {
    let mut terminal = Terminal::enter()?;
    let mut screen = Screen::new(host);
    while !terminal.is_told_to_stop() {
        screen.advance();
        let (columns, rows) = terminal.size();
        let Screen { host, board, typed, .. } = &screen;
        terminal.draw(Layout { host, board, typed, columns, rows }.frame())?;
        if !event::poll(screen.host.time_left().unwrap_or(LONGEST_WAIT).clamp(SHORTEST_WAIT, LONGEST_WAIT))? {
            continue;
        }
        screen.advance();
        match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => match screen.command_of(key) {
                Some(Command::Quit) => break,
                Some(command) => screen.host.obey(command),
                None => {}
            },
            Event::Paste(text) => screen.insert(&text.split_whitespace().collect::<Vec<_>>().join(" ")),
            Event::Resize(..) => terminal.forget_frame(),
            _ => {}
        }
    }
    // The alternate screen takes the result with it.
    while host.view().phase == MatchPhase::Result && host.skip_ahead() {}
    host.take_notes();
    host.tell_result();
    Ok(())
}

impl<'a, 'b> Screen<'a, 'b> {
    fn new(host: &'a mut Host<'b>) -> Screen<'a, 'b> {
        if host.view().round == 0 {
            host.say(Tone::Plain, messages::how_to_play());
        }
        host.tell_result();
        Screen { board: Board::new(host.view()), host, typed: Input::default(), active_at: Instant::now() }
    }

    /// Lets time pass: a bot may speak, and the next card may show.
    fn advance(&mut self) {
        self.host.tick();
        self.board.follow(self.host.view(), self.host.take_notes());
        if matches!(self.board.view.phase, MatchPhase::Turning | MatchPhase::Race) {
            self.active_at = Instant::now();
        } else if self.active_at.elapsed() > TIME_TO_GIVE_UP {
            self.typed.reset();
        }
    }

    /// Edits the typed word, or gives the command that the key stands for.
    fn command_of(&mut self, key: KeyEvent) -> Option<Command> {
        // Windows reports AltGr as Control and Alt together.
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        let (is_paused, is_empty) = (self.board.view.paused, self.typed.value().is_empty());
        match (key.code, is_control) {
            (KeyCode::Char('c' | 'd'), true) => return Some(Command::Quit),
            (KeyCode::Char('s'), true) => return Some(Command::Save),
            (KeyCode::Enter | KeyCode::Esc, _) | (KeyCode::Char('j'), true) if is_paused => {
                return Some(Command::Continue);
            }
            _ if is_paused => {}
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return self.entered(),
            (KeyCode::Esc, _) => return Some(Command::Pause),
            (KeyCode::Tab | KeyCode::Char('?'), _) => return Some(Command::Hint),
            (KeyCode::Char('-'), _) if is_empty => return Some(Command::Pass),
            (KeyCode::Char('!'), _) if is_empty => return Some(Command::CountIt),
            (KeyCode::Char(character), false) => self.insert(&character.to_string()),
            _ => match to_input_request(&Event::Key(key)) {
                // Pasting what was cut, again and again, would pass the limit.
                None | Some(InputRequest::Yank) => {}
                Some(request) => {
                    self.typed.handle(request);
                    self.active_at = Instant::now();
                }
            },
        }
        None
    }

    fn insert(&mut self, text: &str) {
        for character in printable(text).chars() {
            if self.board.view.paused || self.typed.value().len() >= MOST_TYPED_BYTES {
                break;
            }
            self.typed.handle(InputRequest::InsertChar(character));
        }
        self.active_at = Instant::now();
    }

    fn entered(&mut self) -> Option<Command> {
        let command = Command::parse(self.typed.value());
        match (self.board.view.phase, command) {
            // The word waits for the last card: with one try, it must not be judged by cards that nobody has seen.
            (MatchPhase::Turning, Command::Word(_)) => None,
            (MatchPhase::Over, Command::Continue) => Some(Command::Quit),
            (_, command) => {
                self.typed.reset();
                Some(command)
            }
        }
    }
}
