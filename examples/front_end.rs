//! A minimal front end: `cargo run --example front_end`. Type a word before the bot does, or just Enter to pass.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use batamo::game::{Bot, Input, Match, MatchOptions, MatchSetup, Player, Rules};
use batamo::{Language, Lexicon};

const YOU: usize = 0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lexicon = Lexicon::italian();
    let setup =
        MatchSetup::new([Player::person("You"), Player::bot("Bot", Bot::Child)], RandomState::new().hash_one(()))
            .with_rules(Rules::short().with_max_rounds(Some(5)))
            .with_options(MatchOptions::default().with_turn_after_ms(Some(0)).with_time_limit_ms(Some(30_000)));
    let (lines, start) = (read_lines(), Instant::now());
    let mut table = Match::new(lexicon, setup, 0)?;

    // With a time limit, and cards that turn by themselves, there is a deadline until the match is over.
    while let Some(deadline) = table.deadline() {
        let line = lines.recv_timeout(Duration::from_millis(deadline).saturating_sub(start.elapsed()));
        let (round, now) = (table.view(Some(YOU)).round, start.elapsed().as_millis().try_into()?);
        let result = match line {
            Ok(word) if word.trim().is_empty() => table.apply(lexicon, &Input::pass(round, YOU), now),
            Ok(word) => table.apply(lexicon, &Input::claim(round, YOU, word), now),
            Err(RecvTimeoutError::Timeout) => Ok(table.tick(lexicon, now)),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        match result {
            Ok(events) => {
                for event in events {
                    println!("{}", event.message(Language::English, &table.names(), Some(YOU)));
                }
            }
            Err(error) => println!("{error}"),
        }
    }
    Ok(())
}

/// Standard input, read on a thread of its own so that waiting for it can time out.
fn read_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    receiver
}
