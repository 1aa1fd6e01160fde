//! Plays the games that compare.py asks for, with the Rust library.

use std::error::Error;
use std::io;

use batamo::Lexicon;
use batamo::game::{Action, Bot, Game, Rules, Save};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Request {
    seed: String,
    rules: Rules,
    bots: Vec<Bot>,
    save: Option<String>,
}

fn play(Request { seed, rules, bots, save }: Request) -> Result<Vec<Value>, Box<dyn Error>> {
    let lexicon = Lexicon::italian();
    let mut game = match save {
        Some(save) => Save::from_json(&save)?.into_game(),
        None => Game::new(bots.len(), rules, seed.parse()?)?,
    };
    let mut steps = Vec::new();
    while game.outcome().is_none() {
        let (save, view, hints) = (game.save(lexicon).to_json(), game.view(), game.hints(lexicon));
        let bot_move = game.first_bot_move(lexicon, bots.iter().copied().enumerate());
        let action = match (game.challenge(), &bot_move) {
            (None, _) => Action::turn_cards(),
            (Some(_), Some(bot_move)) => bot_move.action(),
            (Some(_), None) => Action::pass(game.round()),
        };
        let events = game.apply(lexicon, &action)?;
        steps.push(json!({"save": save, "view": view, "hints": hints, "move": bot_move, "events": events}));
    }
    Ok(steps)
}

fn main() -> Result<(), Box<dyn Error>> {
    let requests: Vec<Request> = serde_json::from_reader(io::stdin().lock())?;
    let games: Vec<_> = requests.into_iter().map(play).collect::<Result<_, _>>()?;
    println!("{}", json!({"lexicon": Lexicon::italian().fingerprint(), "games": games}));
    Ok(())
}
