//! Any text is an error or a game that can go on, even when its checksum is forged.

#![no_main]

#[path = "../../tests/game/reseal.rs"]
mod reseal;

use batamo::Lexicon;
use batamo::game::{Action, Bot, Save};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let forged = serde_json::from_str(text).ok().and_then(reseal::resealed).map(|save| save.to_string());
    for text in [Some(text.to_owned()), forged].into_iter().flatten() {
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
