//! The game as lines of text, for pipes and screen readers. The bots still race the clock.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use batamo::game::{InputKind, MatchEvent, MatchPhase};
use serde::Serialize;

use super::command::Command;
use super::host::Host;
use super::note::{Note, Tone};
use crate::errors::Error;
use crate::lines::Lines;
use crate::messages;
use crate::output::Output;

pub fn run(host: &mut Host<'_>, output: &mut Output) -> Result<(), Error> {
    // A person confirms each round, so that a word typed too late stays out of the next one. A script need not.
    let is_person = io::stdin().is_terminal();
    let lines = read_lines();
    host.tell_result();
    if host.view().phase != MatchPhase::Over {
        host.obey(Command::Help);
    }
    if !is_person && host.view().paused {
        host.obey(Command::Continue);
    }
    loop {
        catch_up(host, output)?;
        let view = host.view();
        match view.phase {
            MatchPhase::Over => return Ok(()),
            _ if view.paused => host.say(Tone::Plain, messages::paused()),
            MatchPhase::Waiting if is_person => host.say(Tone::Plain, messages::enter_to_go_on()),
            MatchPhase::Waiting => {
                host.obey(Command::Continue);
                continue;
            }
            _ => {}
        }
        print(&host.take_notes(), output)?;
        let line = match host.time_left() {
            Some(time) => lines.recv_timeout(time),
            None => lines.recv().map_err(RecvTimeoutError::from),
        };
        host.tick();
        match line.map(|line| line.map(|line| Command::parse(&line))) {
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) | Ok(Ok(Command::Quit)) => return catch_up(host, output),
            Ok(Ok(Command::Pass)) => {
                // A whole line is no double tap, so it need not wait after a pause.
                while host.can(InputKind::Claim) && !host.can(InputKind::Pass) && host.skip_ahead() {}
                host.obey(Command::Pass);
            }
            Ok(command) => host.obey(command?),
        }
    }
}

/// Skips the pauses in which a screen shows cards and results, and tells what has happened.
fn catch_up(host: &mut Host<'_>, output: &mut Output) -> Result<(), Error> {
    while matches!(host.view().phase, MatchPhase::Turning | MatchPhase::Result) && host.skip_ahead() {}
    let mut notes = host.take_notes();
    let has_round_ended = notes.iter().any(|note| matches!(note.event, Some(MatchEvent::RoundEnded { .. })));
    if has_round_ended && host.view().phase != MatchPhase::Over {
        notes.push(host.scores());
    }
    print(&notes, output)
}

/// Standard input, read on a thread of its own so that waiting for it can time out.
fn read_lines() -> Receiver<Result<String, Error>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut lines = Lines::new(io::stdin());
        while lines.next(|| Ok(())).transpose().is_some_and(|line| sender.send(line).is_ok()) {}
    });
    receiver
}

/// In JSON an event has its own keys and `message`; a remark has the type `remark`.
pub fn print(notes: &[Note], output: &mut Output) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Record<'a> {
        #[serde(flatten)]
        event: Option<&'a MatchEvent>,
        #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
        kind: Option<&'a str>,
        message: &'a str,
    }

    for Note { event, text, .. } in notes {
        let gap = if matches!(event, Some(MatchEvent::RoundStarted { .. })) { "\n" } else { "" };
        let record = Record { event: event.as_ref(), kind: event.is_none().then_some("remark"), message: text };
        output.record(&record, || format!("{gap}{text}"))?;
    }
    output.flush()
}
