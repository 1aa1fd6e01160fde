//! Matches.

use batamo::game::{Bot, Input, Match, MatchOptions, MatchSetup, Player, Rules};
use batamo::{Language, Lexicon};
use serde_json::{Value, json};

use crate::own_words::with_instruments;
use crate::support::{Client, column};

/// Something that Ada can do. Over a match it comes to all that a person does.
fn next_input(view: &Value, step: usize) -> Option<Input> {
    let round = view["round"].as_u64()? as u32;
    let can = view["you"]["can"].as_array()?;
    Some(match can.get(step % (can.len() + 1))?.as_str()? {
        "ready" => Input::ready(round, 0),
        "claim" => Input::claim(round, 0, ["gatto", "gruffalò", "aiuola", "R2D2", "Roma"][step / 7 % 5]),
        "hint" => Input::hint(round, 0),
        "pass" => Input::pass(round, 0),
        "dispute" => Input::dispute(round, 0),
        "pause" => Input::pause(Some(0)),
        _ => Input::resume(Some(0)),
    })
}

#[test]
fn a_whole_match_is_the_librarys() {
    let (mut client, lexicon) = (Client::default(), Lexicon::italian());
    let setup = MatchSetup::new([Player::person("Ada"), Player::bot("Bip", Bot::Adult)], 7)
        .with_rules(Rules::short().with_repeats_banned(true))
        .with_options(MatchOptions::default().with_self_awards(true));
    let mut params = json!(setup);
    params["now"] = json!(0);
    let handle = client.ask("match.new", params)["match"].clone();
    assert_eq!(client.ask("match.setup", json!({"match": handle})), json!(setup));

    let mut expected = Match::new(lexicon, setup, 0).unwrap();
    let (mut now, mut dice) = (0, 1_usize);
    while !expected.is_over() {
        let view = client.ask("match.view", json!({"match": handle, "seat": 0}));
        assert_eq!(view, json!(expected.view(Some(0))));
        dice = dice * 75 % 65_537;
        let (step, events) = if let Some(input) = next_input(&view, dice) {
            let step = client.ask("match.apply", json!({"match": handle, "input": input, "now": now}));
            (step, expected.apply(lexicon, &input, now).unwrap())
        } else {
            now = expected.deadline().unwrap_or(now);
            (client.ask("match.tick", json!({"match": handle, "now": now})), expected.tick(lexicon, now))
        };
        assert_eq!(step, json!({"events": events, "deadline": expected.deadline()}));
        for event in events {
            let sentence = client.ask("narrate", json!({"event": event, "names": ["Ada", "Bip"], "language": "en"}));
            assert_eq!(sentence, event.message(Language::English, &expected.names(), None));
        }
    }
    assert_eq!(client.ask("match.view", json!({"match": handle})), json!(expected.view(None)));
}

#[test]
fn a_match_on_an_own_theme_is_saved_and_goes_on_on_another_clock() {
    let mut client = Client::default();
    let lexicon = with_instruments(&mut client);
    let setup = json!({
        "players": [{"name": "Ada"}, {"name": "Bip", "bot": "child"}], "hands": ["strumenti musicali A", "V B"],
        "options": {"card_ms": 0}, "seed": 1, "now": 0, "lexicon": lexicon,
    });
    let handle = client.ask("match.new", setup)["match"].clone();
    let step = client.ask("match.apply", json!({"match": handle, "input": Input::ready(0, 0), "now": 0}));
    let save = client.ask("match.save", json!({"match": handle}));

    client.fails("unknown_theme", "match.load", json!({"save": save, "now": 0}));
    let loaded = client.ask("match.load", json!({"save": save, "now": 1000, "lexicon": lexicon}));
    assert_eq!(loaded["deadline"], step["deadline"].as_u64().unwrap() + 1000);
    assert_eq!(loaded["lexicon_changed"], false);
    let claim = |seat| json!({"match": loaded["match"], "input": Input::claim(1, seat, "violino"), "now": 1001});
    client.fails("bot_seat", "match.apply", claim(1));
    assert!(column(&client.ask("match.apply", claim(0))["events"], "type").contains(&"word_accepted"));
}

#[test]
fn a_name_is_tidied_or_refused() {
    assert_eq!(Client::default().ask("check_name", json!({"name": " Ada "})), "Ada");
    Client::default().fails("bad_name", "check_name", json!({"name": ""}));
    Client::default().fails("duplicate_name", "check_name", json!({"name": "ADA", "taken": ["Leo", "Ada"]}));
}

#[test]
fn a_host_seats_a_newcomer_awards_and_skips_and_reads_the_record() {
    let mut client = Client::default();
    let params = json!({
        "players": [{"name": "Ada"}, {"name": "Bip", "bot": "child"}], "hands": [["animali", "M", "A"], ["G", "R", "A"]],
        "seed": "1", "options": {"card_ms": 0, "result_ms": 0, "turn_after_ms": 0}, "now": 0,
    });
    let handle = client.ask("match.new", params)["match"].clone();
    client.ask("match.give_seat", json!({"match": handle, "seat": 1, "name": "Leo", "now": 0}));
    client.ask("match.award", json!({"match": handle, "round": 1, "seat": 1, "word": "gatto", "now": 2_000}));
    let skipped = client.ask("match.skip", json!({"match": handle, "round": 2, "now": 3_000}));
    assert_eq!(skipped["events"][0]["type"], "round_passed");
    client.ask("match.award", json!({"match": handle, "round": 3, "seat": 0, "now": 3_500}));

    let record = client.ask("match.record", json!({"match": handle}));
    assert_eq!(json!([0, 1, 2].map(|round| &record["rounds"][round]["winner"])), json!([1, null, 0]));
    assert_eq!(record["seats"][1]["fastest"], json!({"round": 1, "word": "gatto", "at_ms": 2_000}));
    assert_eq!(column(&record["seats"], "name"), ["Ada", "Leo"]);
}
