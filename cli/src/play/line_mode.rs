//! The game as lines of text, for pipes and screen readers. The bots still race the clock.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use batamo::game::Event;
use serde::Serialize;

use super::command::Command;
use super::host::Host;
use super::note::{Note, Tone};
use crate::lines::Lines;
use crate::output::Output;

pub fn run(host: &mut Host<'_>, output: &mut Output) -> io::Result<()> {
    // A person confirms each round, so that a word typed too late stays out of the next one. A script need not.
    let is_person = io::stdin().is_terminal();
    let lines = read_lines();
    let mut is_waiting = is_person;
    if host.is_over() {
        host.tell_result();
    } else {
        host.obey(Command::Help);
    }
    while !host.is_over() {
        if is_waiting && host.is_paused() {
            host.say(Tone::Plain, "In pausa. Premi Invio per continuare.", "Paused. Press Enter to go on.");
        } else if is_waiting {
            host.say(Tone::Plain, "Premi Invio per continuare.", "Press Enter to go on.");
        } else if !host.is_racing() {
            host.show_cards();
            host.start_clock();
        }
        print(&host.take_notes(), output)?;
        if !is_waiting && !host.is_racing() {
            continue;
        }
        let line = match host.time_left() {
            Some(time) => lines.recv_timeout(time),
            None => lines.recv().map_err(RecvTimeoutError::from),
        };
        let was_racing = host.is_racing();
        match line.map(|line| line.map(|line| Command::parse(&line))) {
            Err(RecvTimeoutError::Timeout) => host.tick(),
            Err(RecvTimeoutError::Disconnected) | Ok(Ok(Command::Quit)) => break,
            Ok(Ok(Command::Continue)) => is_waiting = false,
            Ok(command) => host.obey(command?),
        }
        if was_racing && !host.is_racing() {
            is_waiting = is_person || host.is_paused();
            print(&host.take_notes(), output)?;
            if !host.is_over() {
                print(&[host.scores()], output)?;
            }
        }
    }
    Ok(())
}

/// Standard input, read on a thread of its own so that waiting for it can time out.
fn read_lines() -> Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut lines = Lines::new(io::stdin());
        while lines.next(|| Ok(())).transpose().is_some_and(|line| sender.send(line).is_ok()) {}
    });
    receiver
}

/// In JSON an event has its own keys and `message`; a remark has the type `remark`.
pub fn print(notes: &[Note], output: &mut Output) -> io::Result<()> {
    #[derive(Serialize)]
    struct Record<'a> {
        #[serde(flatten)]
        event: Option<&'a Event>,
        #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
        kind: Option<&'a str>,
        message: &'a str,
    }

    for Note { event, text, .. } in notes {
        let gap = if matches!(event, Some(Event::RoundStarted { .. })) { "\n" } else { "" };
        let record = Record { event: event.as_ref(), kind: event.is_none().then_some("remark"), message: text };
        output.record(&record, || format!("{gap}{text}"))?;
    }
    output.flush()
}
