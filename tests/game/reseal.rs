//! Forges a save's checksum. The fuzzer of saves uses this too.

use serde_json::{Value, json};

/// Makes the checksum right again, by the manual's recipe; `None` if `save` has no list of steps.
pub fn resealed(mut save: Value) -> Option<Value> {
    let keys = "deck won_cards_aside max_rounds one_try repeats_banned proper_nouns vulgar_words forgiving";
    let rules: Vec<&Value> = keys.split(' ').map(|key| &save["rules"][key]).collect();
    let step = |step: &Value| match step.get("word") {
        Some(won) => format!(
            r#"{{"word":{{"seat":{},"word":{},"corrected":{},"lemmas":{}}}}}"#,
            won["seat"], won["word"], won["corrected"], won["lemmas"]
        ),
        None => match step.get("award_word") {
            Some(won) => {
                format!(
                    r#"{{"award_word":{{"seat":{},"word":{},"lemmas":{}}}}}"#,
                    won["seat"], won["word"], won["lemmas"]
                )
            }
            None => step.to_string(),
        },
    };
    let steps: Vec<String> = save["steps"].as_array()?.iter().map(step).collect();
    let head = ["version", "lexicon", "seed", "players", "hands"].map(|key| save[key].to_string()).join(",");
    let more_rules = save.get("more_rules").map(|rules| format!(",{rules}")).unwrap_or_default();
    let values = format!("[{head},{},[{}]{more_rules}]", json!(rules), steps.join(","));
    save["checksum"] = format!("{:08x}", crc32fast::hash(values.as_bytes())).into();
    Some(save)
}

/// The same for a saved match, and for the game within it.
pub fn match_resealed(mut save: Value) -> Option<Value> {
    let fields = save.as_object_mut()?;
    let game = resealed(fields.remove("game")?)?;
    let checksum = crc32fast::hash(fields.get("hosting")?.to_string().as_bytes());
    fields.extend([("game".to_owned(), game), ("checksum".to_owned(), format!("{checksum:08x}").into())]);
    Some(save)
}
