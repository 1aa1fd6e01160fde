//! Games with no clock.

use batamo::Lexicon;
use batamo::game::{Action, Bot, Game, Rules, Simulation};
use serde_json::{Value, json};

use crate::own_words::with_instruments;
use crate::support::{Client, assert_mentions, column};

/// A game in which *animali G* shows.
fn race(client: &mut Client) -> Value {
    let game = client.ask("game.new", json!({"hands": ["animali A B", ["G", "C", "D"]], "seed": "1"}))["game"].clone();
    client.ask("game.apply", json!({"game": game, "action": {"type": "turn_cards"}}));
    game
}

#[test]
fn a_whole_game_of_bots_is_the_librarys() {
    let (mut client, lexicon) = (Client::default(), Lexicon::italian());
    let mut expected = Game::new(3, Rules::short(), u64::MAX).unwrap();
    let handle =
        client.ask("game.new", json!({"players": 3, "seed": u64::MAX.to_string(), "rules": {"won_cards_aside": true}}));
    while expected.outcome().is_none() {
        let first = expected.first_bot_move(lexicon, [(1, Bot::Child), (2, Bot::Adult)]);
        assert_eq!(
            client.ask("game.first_bot_move", json!({"game": handle["game"], "bots": [null, "child", "adulto"]})),
            json!(first)
        );
        let action = match (first, expected.challenge()) {
            (Some(first), _) => first.action(),
            (None, Some(_)) => Action::pass(expected.round()),
            (None, None) => Action::turn_cards(),
        };
        let events = client.ask("game.apply", json!({"game": handle["game"], "action": action}));
        let expected_events = expected.apply(lexicon, &action).unwrap();
        assert_eq!(events, json!(expected_events));
        for event in expected_events {
            let sentence = event.message(Default::default(), &["Ada"], Some(1));
            assert_eq!(client.ask("narrate", json!({"event": event, "names": ["Ada"], "listener": 1})), sentence);
        }
        assert_eq!(client.ask("game.view", handle.clone()), json!(expected.view()));
    }
    assert_eq!(client.ask("game.history", handle.clone()), json!(expected.history()));
    assert_eq!(client.ask("game.rules", handle), json!(Rules::short()));
}

#[test]
fn a_race_can_be_asked_about() {
    let mut client = Client::default();
    let game = race(&mut client);
    let said = |text: &str| json!({"game": game, "text": text});
    assert_eq!(
        client.ask("game.judge", said("Gatti")),
        client.ask("check", json!({"text": "Gatti", "cards": "animali G"}))
    );
    assert_eq!(
        client.ask("game.judge", said("cane")),
        client.ask("check", json!({"text": "cane", "cards": "animali G"}))
    );
    assert_eq!(client.ask("game.suggest", said("girafa"))[0]["word"], "giraffa");
    assert_eq!(client.ask("game.is_disputable", said("gruffalò")), true);
    assert_eq!(client.ask("game.has_answer", json!({"game": game})), true);
    assert_eq!(client.ask("game.solve", json!({"game": game}))["word"], "gru");
    assert_eq!(column(&client.ask("game.hints", json!({"game": game})), "type"), ["length", "first_letter", "word"]);
    assert_eq!(client.ask("game.bot_move", json!({"game": game, "seat": 1, "bot": "perfect"}))["seat"], 1);
    client.fails("unknown_seat", "game.bot_move", json!({"game": game, "seat": 2, "bot": "child"}));
    client.fails("unknown_bot", "game.bot_move", json!({"game": game, "seat": 1, "bot": "genius"}));
}

#[test]
fn an_error_changes_nothing() {
    let mut client = Client::default();
    let game = race(&mut client);
    let before = client.ask("game.save", json!({"game": game}));
    let claim = json!({"type": "claim", "round": 1, "seat": 0, "words": ["gatto"]});
    client.fails("invalid_argument", "game.apply", json!({"game": game, "action": claim, "extra": 1}));
    client.fails("round_in_progress", "game.apply", json!({"game": game, "action": {"type": "turn_cards"}}));
    client.fails("player_count", "game.new", json!({"players": 5, "seed": 1}));
    assert_eq!(client.ask("game.save", json!({"game": game})), before);
    assert_eq!(client.ask("builder.new", json!({}))["builder"], game.as_u64().unwrap() + 1);
}

#[test]
fn a_save_resumes_and_tells_if_the_words_changed() {
    let mut client = Client::default();
    let game = race(&mut client);
    let save = client.ask("game.save", json!({"game": game}));
    let loaded = client.ask("game.load", json!({"save": save}));
    assert_eq!(loaded["lexicon_changed"], false);
    assert_eq!(
        client.ask("game.view", json!({"game": loaded["game"]})),
        client.ask("game.view", json!({"game": game}))
    );
    let lexicon = with_instruments(&mut client);
    assert_eq!(client.ask("game.load", json!({"save": save, "lexicon": lexicon}))["lexicon_changed"], true);
    client.fails("malformed", "game.load", json!({"save": "{"}));
}

#[test]
fn a_deck_and_a_hand_take_an_own_theme_and_the_game_keeps_its_lexicon() {
    let mut client = Client::default();
    let lexicon = with_instruments(&mut client);
    let rules = json!({"deck": ["Strumenti musicali", "V", "A", "R"]});
    let dealt = client.ask("game.new", json!({"lexicon": lexicon, "players": 2, "seed": 1, "rules": rules}));
    let rules = client.ask("game.rules", dealt);
    assert_eq!(rules["deck"][0], "theme:strumenti musicali");
    client.fails("unknown_theme", "game.new", json!({"players": 2, "seed": 1, "rules": rules}));
    client.fails(
        "unknown_theme",
        "simulate",
        json!({"bots": ["child", "child"], "games": 1, "seed": 1, "rules": rules}),
    );
    let mistyped = json!({"players": 2, "seed": 1, "rules": {"deck": ["A", "animli"]}});
    assert_mentions(&client.fails("invalid_argument", "game.new", mistyped)["message"], "animli");

    let game = client.ask("game.new", json!({"lexicon": lexicon, "hands": ["strumenti musicali A", "V B"], "seed": 1}));
    let save = client.ask("game.save", game.clone());
    client.fails("unknown_theme", "game.load", json!({"save": save}));
    client.ask("free", json!({"handle": lexicon}));
    client.ask("game.apply", json!({"game": game["game"], "action": {"type": "turn_cards"}}));
    assert_eq!(client.ask("game.solve", game)["word"], "violino");
}

#[test]
fn a_simulation_is_the_librarys() {
    let expected = Simulation::new(&[Bot::Child, Bot::Adult], Rules::short(), 3).unwrap().run(Lexicon::italian(), 20);
    let params = json!({"bots": ["child", "adult"], "games": 20, "seed": 3, "rules": {"won_cards_aside": true}});
    assert_eq!(Client::default().ask("simulate", params), json!(expected));
}
