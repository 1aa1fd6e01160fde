//! The commands in a pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pty_process::blocking::{self, Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only so that a failure does not hang.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    fn run(line: &str, columns: u16, rows: u16) -> Terminal {
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_batamo")).args(line.split(' '));
        let child = command.env("LC_ALL", "C").env("TERM", "xterm").spawn(pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        Terminal { pty, child, output, emulator: vt100::Parser::new(rows, columns, 0) }
    }

    fn press(&mut self, keys: &str) -> &mut Terminal {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The screen, with its lines and spaces run together.
    fn text(&self) -> String {
        let rows: Vec<String> = self.emulator.screen().rows(0, u16::MAX).collect();
        rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn wait_until(&mut self, is_ready: impl Fn(&str) -> bool) -> &mut Terminal {
        while !is_ready(&self.text()) {
            let bytes = self.output.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("stuck at: {}", self.text()));
            self.emulator.process(&bytes);
        }
        self
    }

    fn wait_for(&mut self, part: &str) -> &mut Terminal {
        self.wait_until(|text| text.contains(part))
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    fn ends_restored(&mut self) -> ExitStatus {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        assert!(!self.emulator.screen().alternate_screen() && !self.emulator.screen().hide_cursor());
        let modes = tcgetattr(&*self.pty).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG));
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn a_round_is_played_on_large_and_small_screens() {
    for (columns, rows) in [(80, 24), (40, 12), (24, 9)] {
        let mut terminal = Terminal::run("play --deck animali,G --seed 1 --lang it", columns, rows);
        terminal.wait_for("Premi Invio").press("\r").wait_for("Trova un animale con G!").wait_for("ANIMALI");
        terminal.press("girafa\r").wait_for("Forse intendevi «giraffa»");
        terminal.press("giraffx\x7fa\r").wait_for("Vinci tu con 2 carte!").press("\x03");
        assert!(terminal.ends_restored().success());
        assert!(terminal.text().contains("Turni vinti: 1 su 1."), "{}", terminal.text());
        // The summary alone fills the smallest screen.
        assert!(rows < 12 || terminal.text().contains("Carte: Tu (2), Robot (0)."), "{}", terminal.text());
    }
}

#[test]
fn a_bot_answers_in_the_middle_of_a_word() {
    let mut terminal = Terminal::run("play --deck A,A,A,A --bots champion --seed 1", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Find a word with two A!").press("cas");
    terminal.wait_for("Bot takes 2 cards.").press("a\r").wait_for("Too late!");
    assert!(terminal.text().contains("round 1"), "{}", terminal.text());
}

#[test]
fn in_line_mode_a_late_word_stays_out_of_the_next_round() {
    let mut terminal = Terminal::run("play --plain --deck A,A,A,A --bots perfect", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Bot takes 2 cards.").press("casa\r").wait_for("Too late!");
    assert!(!terminal.text().contains("Round 2"), "{}", terminal.text());
}

#[test]
fn a_pause_hides_the_cards() {
    let mut terminal = Terminal::run("play --deck animali,G --seed 1", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Find an animal").press("\x1b").wait_for("Paused.");
    terminal.wait_until(|text| !text.to_lowercase().contains("animal")).press("\r").wait_for("ANIMALS");
}

#[test]
fn typed_control_characters_are_spelled_out() {
    let mut terminal = Terminal::run("play --deck animali,G --seed 1", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Find an animal");
    terminal.press("a\u{9b}2J\u{202e}").wait_for(r"> a\u{9b}2J\u{202e}");
}

#[test]
fn the_arrow_keys_edit_the_word() {
    let mut terminal = Terminal::run("play --deck animali,G --patient", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Find an animal");
    // Left, then Home, Delete and End.
    terminal
        .press("xgirafa\x1b[Df\x1b[H\x1b[3~\x1b[F")
        .wait_for("> giraffa")
        .press("\r")
        .wait_for("You say “giraffa”.");
}

#[test]
fn what_is_typed_during_a_battle_is_kept() {
    let mut terminal = Terminal::run("play --deck nomi,nomi,A,A,A,A --patient --seed 1", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Battle between").press("ca").wait_for("Find a word");
    terminal.press("sa\r").wait_for("You say “casa”.");
}

#[test]
fn a_long_paste_does_not_stall_the_game_and_its_signs_are_no_commands() {
    let mut terminal = Terminal::run("play --deck animali,G --patient", 80, 24);
    terminal.wait_for("Press Enter").press("\r").wait_for("Find an animal");
    terminal.press(&format!("{}\x15gallo", "x".repeat(3_500))).wait_for("> gallo");
    terminal.press(&format!("\x15\x1b[200~-\r?{}\x1b[201~\x15gatto\r", "è".repeat(1_750))).wait_for("You say “gatto”.");
    assert!(!terminal.text().contains("There is a word"), "{}", terminal.text());
}

#[test]
fn every_way_out_restores_the_terminal() {
    for keys in ["\x03", "\x04", "/quit\r"] {
        assert!(Terminal::run("play", 80, 24).wait_for("Press Enter").press(keys).ends_restored().success());
    }
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::run("play", 80, 24);
        kill_process(Pid::from_child(&terminal.wait_for("Press Enter").child), signal).unwrap();
        terminal.ends_restored();
    }
}

#[test]
fn no_screen_is_too_small_to_leave() {
    for (columns, rows) in [(2, 2), (200, 2), (2, 60)] {
        let mut terminal = Terminal::run("play --players 4", columns, rows);
        assert!(terminal.wait_until(|text| !text.is_empty()).press("\r\x03").ends_restored().success());
    }
}

#[test]
fn a_simulation_shows_its_progress() {
    Terminal::run("simulate --games 4000000000", 80, 24).wait_for("/4000000000");
}
