//! Any text is an error or a game that can go on, even when its checksum is forged.

#![no_main]

use batamo::Lexicon;
use batamo::game::{Action, Bot, Save};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [Some(text.to_owned()), resealed(text)].into_iter().flatten() {
        match Save::from_json(&text) {
            Ok(save) => play_on(save),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});

fn play_on(save: Save) {
    let lexicon = Lexicon::italian();
    assert_eq!(Save::from_json(&save.to_json()).as_ref(), Ok(&save));
    let mut game = save.into_game();
    for _ in 0..3 {
        let _ = (game.history(), game.bot_move(lexicon, 0, Bot::Child), game.hints(lexicon), game.view());
        let word = game.solve(lexicon).map(|answer| answer.to_string()).unwrap_or_default();
        let _ = game.apply(lexicon, &Action::claim(game.round(), 1, word));
        let _ = game.apply(lexicon, &Action::pass(game.round()));
        let _ = game.apply(lexicon, &Action::turn_cards());
    }
    assert_eq!(Save::from_json(&game.save(lexicon).to_json()).unwrap().into_game(), game);
}

/// The save with a right checksum, so that the fuzzer reaches the checks behind it.
fn resealed(text: &str) -> Option<String> {
    let mut save: Value = serde_json::from_str(text).ok().filter(Value::is_object)?;
    let keys = "deck won_cards_aside max_rounds one_try repeats_banned proper_nouns vulgar_words forgiving";
    let rules: Vec<&Value> = keys.split(' ').map(|key| &save["rules"][key]).collect();
    let step = |step: &Value| match step.get("word") {
        Some(won) => format!(
            r#"{{"word":{{"seat":{},"word":{},"corrected":{},"lemmas":{}}}}}"#,
            won["seat"], won["word"], won["corrected"], won["lemmas"]
        ),
        None => step.to_string(),
    };
    let steps: Vec<String> = save["steps"].as_array()?.iter().map(step).collect();
    let head = ["version", "lexicon", "seed", "players", "hands"].map(|key| save[key].to_string()).join(",");
    let values = format!("[{head},{},[{}]]", json!(rules), steps.join(","));
    save["checksum"] = format!("{:08x}", crc32fast::hash(values.as_bytes())).into();
    Some(save.to_string())
}
