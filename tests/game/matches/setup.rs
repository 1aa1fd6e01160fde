//! Setups, options and their JSON.

use batamo::Language;
use batamo::game::{Bot, Input, Match, MatchOptions, MatchSetup, Player, Rules};
use serde_json::{Value, from_value, json};

use crate::support::{json, lexicon};

#[test]
fn a_bad_setup_is_an_error_in_both_languages() {
    let two = json!([{"name": "Ada"}, {"name": "Leo"}]);
    let error = |mut setup: Value| {
        setup["seed"] = json!(1);
        setup.as_object_mut().unwrap().entry("players").or_insert(two.clone());
        Match::new(lexicon(), from_value(setup).unwrap(), 0).unwrap_err()
    };
    for (setup, code) in [
        (json!({"players": [{"name": "Ada"}]}), "player_count"),
        (json!({"players": [{"name": "Ada"}, {"name": " ADA"}]}), "duplicate_name"),
        (json!({"players": [{"name": "Ada"}, {"name": "merda", "bot": "child"}]}), "rude_name"),
        (json!({"hands": [["A"], ["B"], ["C"]]}), "hand_count"),
        (json!({"rules": {"deck": ["animals", "names"]}}), "no_letters"),
        (json!({"options": {"bot_speed": 0}}), "bad_option"),
        (json!({"options": {"window_ms": 2001}}), "bad_option"),
    ] {
        let error = error(setup);
        assert_eq!(error.code(), code);
        assert_ne!(error.message(Language::Italian), error.message(Language::English));
    }
    assert_eq!(
        error(json!({"options": {"max_hints": 4}})).message(Language::Italian),
        "L'opzione max_hints va da 0 a 3."
    );
}

#[test]
fn a_setup_is_plain_json_with_a_seed_that_nothing_rounds() {
    let setup = MatchSetup::new([Player::person("Ada"), Player::bot("Bip", Bot::Adult)], u64::MAX)
        .with_rules(Rules::short())
        .with_options(MatchOptions::default().with_patient(true));
    let short = json!({
        "players": [{"name": "Ada"}, {"name": "Bip", "bot": "adult"}], "seed": "18446744073709551615",
        "rules": {"won_cards_aside": true}, "options": {"patient": true},
    });
    assert_eq!(from_value::<MatchSetup>(short.clone()).unwrap(), setup);
    assert_eq!(json(&setup)["seed"], short["seed"]);
    assert_eq!(Match::new(lexicon(), setup.clone(), 0).unwrap().setup(), setup);
    for (key, value) in
        [("seed", json!(-1)), ("seed", json!("x")), ("options", json!({"speed": 1})), ("rule", json!({}))]
    {
        let mut bad = short.clone();
        bad[key] = value;
        assert!(from_value::<MatchSetup>(bad).is_err(), "{key}");
    }
}

#[test]
fn inputs_are_plain_json_and_a_stray_key_is_an_error() {
    for (input, written) in [
        (Input::claim(1, 0, "mare"), json!({"type": "claim", "round": 1, "seat": 0, "words": ["mare"]})),
        (
            Input::spoken(1, 0, ["ehm, mare"]).made_at(70),
            json!({"type": "claim", "round": 1, "seat": 0, "words": ["ehm, mare"], "spoken": true, "elapsed_ms": 70}),
        ),
        (Input::vote(2, 1, true), json!({"type": "vote", "round": 2, "seat": 1, "accept": true})),
        (Input::pause(None), json!({"type": "pause"})),
        (Input::rejoin(3), json!({"type": "rejoin", "seat": 3})),
    ] {
        assert_eq!(from_value::<Input>(written).unwrap(), input);
    }
    for bad in
        [json!({"type": "pass", "round": 1}), json!({"type": "leave", "seat": 0, "round": 1}), json!({"type": "award"})]
    {
        assert!(from_value::<Input>(bad).is_err());
    }
}
