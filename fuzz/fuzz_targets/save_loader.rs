//! Any text is an error, or a game or a match that can go on, even when its checksum is forged.

#![no_main]

#[path = "../../tests/game/reseal.rs"]
mod reseal;

use batamo::Lexicon;
use batamo::game::{Action, Bot, Input, MatchSave, Save};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let forged = serde_json::from_str(text).ok().and_then(reseal::resealed).map(|save| save.to_string());
    for text in [Some(text.to_owned()), forged].into_iter().flatten() {
        match Save::from_json(&text) {
            Ok(save) => play_on(save),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    let forged = serde_json::from_str(text).ok().and_then(reseal::match_resealed).map(|save| save.to_string());
    for text in [Some(text.to_owned()), forged].into_iter().flatten() {
        match MatchSave::from_json(&text) {
            Ok(save) => host_on(save),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});

/// Tries every input from every seat, and checks at each point that the match could be saved and opened again.
fn host_on(save: MatchSave) {
    let lexicon = Lexicon::italian();
    let Ok(mut table) = save.into_match(lexicon, 0) else { return };
    for (seat, now) in (0..5).zip((0..).step_by(7_000)) {
        let round = table.view(Some(seat)).round;
        for input in [
            Input::rejoin(seat),
            Input::resume(None),
            Input::vote(round, seat, true),
            Input::hint(round, seat),
            Input::dispute(round, seat),
            Input::claim(round, seat, "gruffalò").made_at(0),
            Input::pass(round, seat),
            Input::ready(round, seat),
        ] {
            let _ = table.apply(lexicon, &input, now);
        }
        let reopened = MatchSave::from_json(&table.save(lexicon).to_json()).unwrap().into_match(lexicon, 0).unwrap();
        assert_eq!(reopened.view(None), table.view(None));
    }
}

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
