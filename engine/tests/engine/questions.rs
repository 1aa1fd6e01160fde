//! Checking, solving and wording.

use batamo::{Answers, Challenge, Language, Lexicon, Order, Vocabulary};
use batamo_engine::Engine;
use serde_json::{Value, json};

use crate::support::{Client, assert_mentions, column};

#[test]
fn a_check_obeys_each_key_of_the_table() {
    let challenge = json!({"theme": "animals", "letters": ["T"], "letters_needed": 1, "starts_with": true});
    let cases = [
        (json!({"text": "I Gatti!", "cards": "animali G"}), None),
        (json!({"text": "gatto"}), None),
        (json!({"text": "gatto", "cards": ["Colori", "g"]}), Some("wrong_theme")),
        (json!({"text": "gatto", "cards": "frutta"}), Some("wrong_theme")),
        (json!({"text": "gatto", "cards": "G T Z"}), None),
        (json!({"text": "gatto", "cards": "G T Z", "all": true}), Some("missing_letters")),
        (json!({"text": "gatto", "cards": "T", "starts_with": true}), Some("wrong_initial")),
        (json!({"text": "gatto", "cards": challenge}), Some("wrong_initial")),
        (json!({"text": "gatto", "cards": challenge, "starts_with": false}), None),
        (json!({"text": "Milano", "proper_nouns": false}), Some("proper_noun")),
        (json!({"text": "merda"}), Some("vulgar")),
        (json!({"text": "merda", "vulgar_words": true}), None),
        (json!({"text": "R2D2"}), Some("malformed")),
        (json!({"text": "a"}), Some("malformed")),
        (json!({"text": "gzxq"}), Some("unknown_word")),
    ];
    for (params, reason) in cases {
        let verdict = Client::default().ask("check", params.clone());
        assert_eq!((verdict["valid"] == true, verdict["reason"].as_str()), (reason.is_none(), reason), "{params}");
    }
}

#[test]
fn messages_are_in_the_requests_language_or_the_engines() {
    let mut english = Client { engine: Engine::new().with_language(Language::English) };
    let params = json!({"text": "giallo", "cards": "animali"});
    assert_mentions(&Client::default().ask("check", params.clone())["message"], "Qui serve un animale");
    assert_mentions(&english.ask("check", params)["message"], "not an animal");
    let batch = english.ask("check_batch", json!({"texts": ["gatto", "giallo"], "cards": "animali", "language": "it"}));
    assert_eq!(column(&batch, "input"), ["gatto", "giallo"]);
    assert_mentions(&batch[1]["message"], "Qui serve un animale");
}

#[test]
fn each_filter_and_order_is_the_librarys() {
    type Narrow = fn(Answers<'static>) -> Answers<'static>;
    let cases: [(&str, Value, Narrow); 11] = [
        ("within", json!("basic"), |all| all.within(Vocabulary::Basic)),
        ("base_forms", json!(true), Answers::base_forms),
        ("naming_words", json!(true), Answers::naming_words),
        ("min_letters", json!(8), |all| all.letters(8..)),
        ("max_letters", json!(8), |all| all.letters(..=8)),
        ("min_syllables", json!(4), |all| all.syllables(4..)),
        ("max_syllables", json!(4), |all| all.syllables(..=4)),
        ("containing", json!("zz"), |all| all.containing("zz")),
        ("excluding", json!(["Quiz"]), |all| all.excluding(["quiz"])),
        ("order", json!("familiar"), |all| all.order(Order::Familiar)),
        ("vocabulary", json!("full"), |all| all.vocabulary(Vocabulary::Full)),
    ];
    let mut client = Client::default();
    let all = Lexicon::italian().answers(&"Q Z".parse::<Challenge>().unwrap());
    for (key, value, narrow) in cases {
        let expected: Vec<_> = narrow(all.clone()).collect();
        assert_ne!(json!(expected), json!(all.clone().collect::<Vec<_>>()), "{key} must matter");
        let params = json!({"cards": "Q Z", key: value});
        assert_eq!(client.ask("answers", params.clone()), json!(expected), "{key}");
        assert_eq!(client.ask("solve", params.clone()), json!(expected[0]), "{key}");
        if !["order", "vocabulary"].contains(&key) {
            assert_eq!(client.ask("count", params), expected.len(), "{key}");
        }
    }
    assert_eq!(client.ask("solve", json!({"cards": "Q Q Q Q", "all": true})), Value::Null);
}

#[test]
fn an_utterance_is_a_claim_or_is_not() {
    let hear =
        |transcripts: Value| Client::default().ask("hear", json!({"transcripts": transcripts, "cards": "animali G"}));
    let win = hear(json!(["ehm, il gatto!", "è matto"]));
    assert_eq!((&win["input"], &win["word"], &win["claim"]), (&json!("ehm, il gatto!"), &json!("gatto"), &json!(true)));
    assert_eq!(hear(json!(["cane"]))["reason"], "missing_letters");
    assert_eq!(hear(json!(["non lo so"]))["reason"], "chatter");
    assert_eq!(hear(json!([]))["claim"], false);
}

#[test]
fn a_lookup_gives_every_key_of_each_sense() {
    let mut client = Client::default();
    let senses = client.ask("lookup", json!({"text": "Forli'"}));
    let town = json!({
        "word": "Forlì", "theme": "cities", "class": null, "lemmas": ["forlì"], "vocabulary": "common", "syllables": 2,
        "gloss": "capoluogo di provincia, in Emilia-Romagna"
    });
    assert!(senses.as_array().unwrap().contains(&town), "{senses}");
    assert_eq!(client.ask("lookup", json!({"text": "gzxq"})), json!([]));
}

#[test]
fn near_misses_and_lemmas() {
    let mut client = Client::default();
    let slip = json!({"text": "girafa", "cards": "animali G"});
    assert_eq!(client.ask("suggest", slip.clone())[0]["word"], "giraffa");
    assert_eq!(client.ask("correction", slip)["word"], "giraffa");
    assert_eq!(client.ask("correction", json!({"text": "gzxq"})), Value::Null);
    assert_eq!(client.ask("meant", json!({"text": "quore", "cards": "Q R"}))["word"], "cuore");
    let advice = client.ask("spelling_advice", json!({"text": "galina", "language": "it"}));
    assert_eq!(advice, "Se intendevi «gallina», si scrive con la doppia L.");
    assert_eq!(client.ask("lemmas", json!({"text": "giraffe"})), json!(["giraffa"]));
}

#[test]
fn plain_data_is_put_into_words() {
    let mut client = Client::default();
    let challenge = client.ask("challenge", json!({"cards": "animali G T"}));
    assert_eq!(client.ask("describe", json!({"cards": challenge})), "un animale con G o T");
    let verdict = client.ask("check", json!({"text": "cane", "cards": challenge, "language": "en"}));
    assert_eq!(client.ask("explain", json!({"subject": verdict, "language": "en"})), verdict["message"]);
    assert_mentions(&client.ask("explain", json!({"subject": {"type": "length", "letters": 5}})), "5");
    let outcome = json!({"ending": "round_cap", "winners": [0], "scores": [3, 1]});
    assert_mentions(&client.ask("explain", json!({"subject": outcome, "language": "en"})), "round");
    client.fails("invalid_argument", "explain", json!({"subject": {}}));
    assert_eq!(client.ask("display_name", json!({"subject": "cities"})), "città");
    assert_eq!(client.ask("display_name", json!({"subject": "child"})), "bambino");
}

#[test]
fn an_engine_tells_what_it_has() {
    let mut client = Client::default();
    let themes = client.ask("themes", json!({}));
    assert_eq!(column(&themes, "card")[3..5], ["colors", "frutta"]);
    assert_eq!(column(&themes, "name")[3..5], ["colori", "frutta"]);
    assert_eq!(client.ask("rules", json!({}))["deck"].as_array().unwrap().len(), 54);
    assert_eq!(client.ask("credits", json!({}))["attribution"], Lexicon::italian().attribution());
    assert_eq!(client.ask("fingerprint", json!({})), Lexicon::italian().fingerprint());
    assert_eq!(client.ask("version", json!({}))["version"], env!("CARGO_PKG_VERSION"));
}
