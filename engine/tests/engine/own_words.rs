//! Lists, own words and themes, and builders.

use serde_json::{Value, json};

use crate::support::{Client, assert_mentions, column};

/// The bundled lexicon with the theme *strumenti musicali*.
pub fn with_instruments(client: &mut Client) -> Value {
    let theme = json!({"name": "Strumenti musicali", "singular": "uno strumento", "words": ["violino", "arpa"]});
    client.ask("lexicon.with_theme", theme)["lexicon"].clone()
}

#[test]
fn words_are_added_and_removed_in_a_new_lexicon() {
    let mut client = Client::default();
    let added = client.ask("lexicon.with_words", json!({"words": ["gruffalò"], "theme": "animali"}))["lexicon"].clone();
    assert!(client.wins(&added, "gruffalo", "animali G"));
    assert!(!client.wins(&Value::Null, "gruffalo", "animali G"));

    let ban = json!({"lexicon": added, "words": ["gatto"], "theme": "animali"});
    let removed = client.ask("lexicon.without_words", ban)["lexicon"].clone();
    client.ask("free", json!({"handle": added}));
    assert!(client.wins(&removed, "gruffalo", "animali G") && !client.wins(&removed, "gatto", "animali G"));
    let left = client.ask("leftovers", json!({"lexicon": removed, "words": ["Gatto", "gzxq"]}));
    assert_eq!((column(&left, "input"), column(&left, "word")), (vec!["Gatto"], vec!["gatto"]));

    client.fails("unknown_card", "lexicon.with_words", json!({"words": ["gatto"], "theme": "animli"}));
    client.fails("unknown_card", "lexicon.with_words", json!({"words": ["gatto"], "theme": "G"}));
    client.fails("bad_word", "lexicon.with_words", json!({"words": ["R2D2"]}));
}

#[test]
fn an_own_theme_is_a_card_by_its_plain_name() {
    let mut client = Client::default();
    let lexicon = with_instruments(&mut client);
    assert!(client.wins(&lexicon, "i violini", "strumenti musicali V"));
    client.fails("unknown_card", "solve", json!({"cards": "strumenti musicali V"}));
    let cards = client.ask("cards", json!({"lexicon": lexicon, "cards": "v, Strumenti musicali"}));
    assert_eq!(cards, json!(["V", "theme:strumenti musicali"]));
    assert_mentions(&client.ask("describe", json!({"cards": cards})), "strumenti musicali");
    client.fails("unknown_card", "describe", json!({"cards": "strumenti"}));
    assert_eq!(
        client.ask("display_name", json!({"lexicon": lexicon, "subject": "Strumenti Musicali"})),
        "strumenti musicali"
    );
    assert_eq!(
        column(&client.ask("themes", json!({"lexicon": lexicon})), "card").pop(),
        Some("theme:strumenti musicali")
    );

    let more = json!({"lexicon": lexicon, "theme": "strumenti musicali", "words": ["tuba"]});
    let more = client.ask("lexicon.with_words", more)["lexicon"].clone();
    assert!(client.wins(&more, "tuba", "strumenti musicali"));
    let refusal = client.ask("check", json!({"lexicon": more, "text": "tavolo", "cards": ["strumenti musicali"]}));
    assert_eq!(refusal["message"], "Qui serve uno strumento.");
    let fewer = json!({"lexicon": more, "theme": "strumenti musicali", "words": ["arpa"]});
    let fewer = client.ask("lexicon.without_words", fewer)["lexicon"].clone();
    assert!(!client.wins(&fewer, "arpa", "strumenti musicali") && client.wins(&fewer, "arpa", ""));
    client.fails("reserved_theme_name", "lexicon.with_theme", json!({"name": "G", "words": []}));
}

#[test]
fn a_file_is_read_from_text_or_bytes_and_reports_what_it_skipped() {
    let mut client = Client::default();
    // "caffè\nR2D2\n" in Windows-1252.
    let list = client.ask("list.read", json!({"bytes": "Y2FmZugKUjJEMgo="}));
    assert_eq!(client.ask("list.words", list.clone()), json!(["caffè"]));
    let report = client.ask("list.report", list);
    assert_eq!((&report["skipped"][0]["line"], column(&report["skipped"], "cause")), (&json!(2), vec!["malformed"]));
    assert_mentions(&report["skipped"][0]["message"], "non è una lettera");

    let table = "nome,comune\nAda,Roma\nUgo,Bari\n";
    for choice in [
        json!({"text": table, "column": 2}),
        json!({"text": table, "column": "Comune"}),
        json!({"text": table, "theme": "città"}),
    ] {
        let list = client.ask("list.read", choice);
        assert_eq!(client.ask("list.words", list), json!(["Roma", "Bari"]));
    }
    client.fails("no_such_column", "list.read", json!({"text": table, "column": "parola"}));
    client.fails("invalid_argument", "list.read", json!({"text": "gatto", "bytes": ""}));
}

#[test]
fn a_report_comes_in_pieces() {
    let mut client = Client::default();
    let list = client.ask("list.read", json!({"text": format!("gatto\n{}", "R2\n".repeat(10_001))}));
    let report = client.ask("list.report", list.clone());
    assert_eq!((report["skipped"].as_array().unwrap().len(), &report["skipped_count"]), (10_000, &json!(10_001)));
    let rest = client.ask("list.report", json!({"list": list["list"], "offset": 10_000}));
    assert_eq!((rest["skipped"].as_array().unwrap().len(), &rest["skipped"][0]["line"]), (1, &json!(10_002)));
}

#[test]
fn a_list_is_reviewed_for_a_theme_old_or_new() {
    let mut client = Client::default();
    for (theme, statuses) in [("Animali", ["known", "new", "unknown"]), ("cucina", ["new", "new", "unknown"])] {
        let review = client.ask("list.review", json!({"words": ["gatto", "mestolo", "pentolla"], "theme": theme}));
        assert_eq!(column(&review, "status"), statuses);
        assert_eq!((&review[1]["meant"], &review[2]["meant"]), (&Value::Null, &json!("pentola")));
        assert_mentions(&review[2]["message"], "forse «pentola»");
    }
    client.fails("too_large", "list.review", json!({"words": vec!["gatto"; 10_001]}));
}

#[test]
fn each_theme_of_a_sheet_can_be_laid_over_a_lexicon() {
    let mut client = Client::default();
    let sheet = client.ask("list.read_themes", json!({"text": "Animali,Sport\ngruffalò,calcio\nghiro,nuoto\n"}));
    assert_eq!(column(&sheet["notes"], "code"), ["themes_by_column"]);
    let mut lexicon = Value::Null;
    for theme in sheet["themes"].as_array().unwrap() {
        let params = json!({"lexicon": lexicon, "name": theme["name"], "words": theme["list"]});
        lexicon = client.ask("lexicon.with_theme", params)["lexicon"].clone();
    }
    assert!(client.wins(&lexicon, "gruffalo", "animali") && client.wins(&lexicon, "nuoto", "sport"));
}

#[test]
fn a_builder_gives_a_lexicon_and_its_index() {
    let mut client = Client::default();
    let builder = client.ask("builder.new", json!({}))["builder"].clone();
    client.ask("builder.add", json!({"builder": builder, "words": ["gatto", "gru"], "theme": "animals"}));
    client.fails("unknown_card", "builder.add", json!({"builder": builder, "words": ["Po"], "theme": "fiumi"}));
    client.ask(
        "builder.add_theme",
        json!({"builder": builder, "words": ["arno"], "name": "fiumi", "proper_nouns": true}),
    );
    client.ask("builder.add", json!({"builder": builder, "words": ["Po"], "theme": "fiumi"}));
    client.ask("builder.remove", json!({"builder": builder, "words": ["gru"]}));
    client.ask("builder.remove", json!({"builder": builder, "words": ["Po"], "theme": "fiumi"}));
    client.ask("builder.credit", json!({"builder": builder, "text": "Terza B"}));

    let index = client.ask("builder.index", json!({"builder": builder}));
    for lexicon in [client.ask("builder.build", json!({"builder": builder})), client.ask("lexicon.open", index)] {
        assert_mentions(&client.ask("credits", lexicon.clone())["attribution"], "Terza B");
        for (cards, word) in [("animali", "gatto"), ("fiumi", "Arno")] {
            assert_eq!(
                column(&client.ask("answers", json!({"lexicon": lexicon["lexicon"], "cards": cards})), "word"),
                [word]
            );
        }
    }
    client.fails("not_an_index", "lexicon.open", json!({"bytes": "Z2F0".repeat(40)}));
}
