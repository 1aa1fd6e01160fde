//! A minimal front end: `cargo run --example front_end`. Type a word before the bot does, or just Enter to pass.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use batamo::game::{Action, Bot, Game, Rules};
use batamo::{Language, Lexicon};

const YOU: usize = 0;
const BOT: usize = 1;

/// The host passes a round that nobody has won by then.
const TIME_LIMIT: Duration = Duration::from_secs(30);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lexicon = Lexicon::italian();
    let seed = RandomState::new().hash_one(());
    let mut game = Game::new(2, Rules::short().with_max_rounds(Some(5)), seed)?;
    let lines = read_lines();
    let mut race_start = Instant::now();

    while game.outcome().is_none() {
        let action = if game.challenge().is_none() {
            race_start = Instant::now();
            Action::turn_cards()
        } else {
            // The game has no clock: the host waits for the person until the bot's moment comes.
            let (delay, otherwise) = match game.bot_move(lexicon, BOT, Bot::Child) {
                Some(chosen) => (Duration::from_millis(chosen.delay_ms().into()), chosen.action()),
                None => (TIME_LIMIT, Action::pass(game.round())),
            };
            match lines.recv_timeout(delay.saturating_sub(race_start.elapsed())) {
                Ok(word) if !word.trim().is_empty() => Action::claim(game.round(), YOU, word),
                Ok(_) | Err(RecvTimeoutError::Timeout) => otherwise,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        };
        for event in game.apply(lexicon, &action)? {
            println!("{}", event.message(Language::English, &["You", "Bot"], Some(YOU)));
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
