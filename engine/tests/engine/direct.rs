//! The entries for a binding in the same process.

use std::ops::Range;

use batamo::Language;
use batamo_engine::{Engine, wording};

#[test]
fn a_checker_gives_what_check_gives() {
    let mut engine = Engine::new();
    let checker = engine.checker(r#"{"cards": "animali G", "language": "en"}"#).unwrap();
    for text in ["Gatti", "cane", ""] {
        let params = format!(r#"{{"text": "{text}", "cards": "animali G", "language": "en"}}"#);
        assert_eq!(checker.verdict(text), engine.call("check", &params).unwrap());
    }
    assert_eq!(engine.checker(r#"{"text": "gatto"}"#).unwrap_err().code(), "invalid_argument");
}

#[test]
fn bytes_go_in_and_out_raw() {
    let mut engine = Engine::new();
    assert_eq!(engine.call_with_bytes("list.read", r#"{"column": 2}"#, b"1,citt\xe0\n2,gru").unwrap(), r#"{"list":1}"#);
    engine.call("builder.new", "{}").unwrap();
    engine.call("builder.add", r#"{"builder": 2, "words": 1}"#).unwrap();
    let index = engine.index_bytes(r#"{"builder": 2}"#).unwrap();
    assert_eq!(engine.call_with_bytes("lexicon.open", "{}", &index).unwrap(), r#"{"lexicon":3}"#);
    assert_eq!(engine.call("count", r#"{"lexicon": 3}"#).unwrap(), "2");
    assert!(engine.call_with_bytes("list.read_themes", "{}", b"Fiumi,Sport\nArno,calcio").unwrap().contains("Fiumi"));
    assert_eq!(engine.call_with_bytes("version", "{}", b"").unwrap_err().code(), "invalid_argument");
}

#[test]
fn wording_needs_no_engine() {
    let event = r#"{"type": "player_out", "seat": 0}"#;
    assert!(wording::narrate(event, Language::English, &["Ada".to_owned()], None).unwrap().contains("Ada"));
    assert!(wording::explain(r#"{"reason": "unknown_word"}"#, Language::English).unwrap().contains("dictionary"));
    let error = wording::display_name("drago", Language::Italian).unwrap_err();
    assert_eq!(error.code(), "unknown_card");
    assert_ne!(error.message(Language::Italian), error.to_string());
}

/// An index's checksum is the last field of its header, and covers the rest.
const CHECKSUM: Range<usize> = 16..20;

#[test]
fn the_panic_of_a_forged_index_is_an_error_and_the_engine_goes_on() {
    let mut engine = Engine::new();
    engine.call("builder.new", "{}").unwrap();
    engine.call("builder.add", r#"{"builder": 1, "words": ["gatto", "gru", "tazza"]}"#).unwrap();
    let index = engine.index_bytes(r#"{"builder": 1}"#).unwrap();
    let has_met_a_panic = (CHECKSUM.end..index.len()).any(|position| {
        let mut forged = index.clone();
        forged[position] ^= 0xff;
        let checksum = crc32fast::hash(&forged[CHECKSUM.end..]);
        forged[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        let Ok(lexicon) = engine.call_with_bytes("lexicon.open", "{}", &forged) else { return false };
        let params = lexicon.replace('}', r#", "text": "gatto"}"#);
        let request = format!(r#"{{"jsonrpc": "2.0", "id": 1, "method": "check", "params": {params}}}"#);
        engine.respond(&request).unwrap().contains(r#""id":1,"error":{"code":-32603"#)
    });
    assert!(has_met_a_panic);
    assert_eq!(engine.index_bytes(r#"{"builder": 1}"#), Ok(index));
}
