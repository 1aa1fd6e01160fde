//! Whole games pinned as data, which the bindings replay too. They hold for good: a change here breaks saved games.

use batamo::Card;
use batamo::game::{Action, Game, Rules, Save};
use serde::Deserialize;
use serde_json::Value;

use crate::support::*;

#[derive(Deserialize)]
struct Playthrough {
    name: String,
    seed: String,
    players: usize,
    hands: Option<Vec<Vec<Card>>>,
    rules: Rules,
    deal: Vec<usize>,
    moves: Vec<Move>,
    view: Value,
    save: Value,
}

#[derive(Deserialize)]
struct Move {
    action: Action,
    events: Option<Value>,
    error: Option<String>,
}

/// These two follow the dictionaries.
fn without_lexicon(mut save: Value) -> Value {
    save.as_object_mut().unwrap().retain(|key, _| key != "lexicon" && key != "checksum");
    save
}

#[test]
fn the_golden_playthroughs_replay_exactly() {
    let playthroughs: Vec<Playthrough> = serde_json::from_str(include_str!("../data/playthroughs.json")).unwrap();
    assert!(playthroughs.len() >= 5);
    for Playthrough { name, seed, players, hands, rules, deal, moves, view, save } in playthroughs {
        let seed = seed.parse().unwrap();
        let game = match hands {
            Some(hands) => Game::from_hands(hands, rules, seed),
            None => Game::new(players, rules, seed),
        };
        let mut game = game.unwrap();
        assert_eq!(
            game.history().iter().map(|event| json(event)["seat"].clone()).collect::<Value>(),
            json(deal),
            "{name}"
        );
        for (number, Move { action, events, error }) in moves.into_iter().enumerate() {
            let result = game.apply(lexicon(), &action).map(json).map_err(|error| Some(error.code().to_owned()));
            assert_eq!(result, events.ok_or(error), "{name}, move {number}");
        }
        assert_eq!(json(game.view()), view, "{name}");
        assert_eq!(Save::from_json(&save.to_string()).unwrap().into_game(), game, "{name}");
        assert_eq!(without_lexicon(json(game.save(lexicon()))), without_lexicon(save), "{name}");
    }
}
