//! What servers, voice front ends and helpful hosts rely on.

use batamo::game::{Action, Event, Game, Hint, Phase, Rules};
use batamo::{Language, LexiconBuilder, Theme, WordList};
use serde_json::json;

use crate::support::*;

#[test]
fn a_late_action_cannot_touch_the_next_round() {
    let mut game = racing(&["M M A", "R R A"]);
    say(&mut game, 0, "mare");
    turn(&mut game);
    for action in [Action::claim(1, 1, "ramo"), Action::pass(1), Action::award(1, 1)] {
        assert_eq!(refusal(&mut game, &action), "round_over");
    }
}

#[test]
fn an_action_out_of_place_is_refused_and_changes_nothing() {
    let mut game = dealt(&["M", "R"], Rules::default());
    assert_eq!(game.view().phase(), Phase::BetweenRounds);
    assert_eq!(refusal(&mut game, &Action::claim(0, 0, "mare")), "round_not_started");
    assert_eq!(refusal(&mut game, &Action::pass(1)), "round_not_started");

    turn(&mut game);
    assert_eq!(game.view().phase(), Phase::Race);
    assert_eq!(refusal(&mut game, &Action::turn_cards()), "round_in_progress");
    assert_eq!(refusal(&mut game, &Action::claim(2, 0, "mare")), "round_not_started");
    assert_eq!(refusal(&mut game, &Action::claim(1, 2, "mare")), "unknown_seat");
    assert_eq!(refusal(&mut game, &Action::award(1, usize::MAX)), "unknown_seat");
    assert_eq!(refusal(&mut game, &Action::claim_any(1, 0, [""; 0])), "no_word");
    assert_eq!(refusal(&mut game, &Action::claim_any(1, 0, ["mare"; Action::MAX_WORDS + 1])), "too_many_words");

    say(&mut game, 0, "mare");
    assert_eq!(game.view().phase(), Phase::Over);
    for action in [Action::turn_cards(), Action::claim(1, 1, "ramo"), Action::pass(1), Action::award(1, 0)] {
        assert_eq!(refusal(&mut game, &action), "game_over");
    }
}

#[test]
fn an_error_speaks_the_players_language() {
    let mut game = racing(&["M A", "R A"]);
    pass(&mut game);
    let error = game.apply(lexicon(), &Action::claim(1, 0, "mare")).unwrap_err();
    assert_eq!(error.message(Language::Italian), "Troppo tardi: il turno 1 è finito.");
    assert_eq!(error.to_string(), "Too late: round 1 is over.");
}

#[test]
fn views_and_events_tell_nothing_of_face_down_cards_or_the_seed() {
    let play = |hands: [&str; 2], seed| {
        let mut game = Game::from_hands(hands.map(cards).to_vec(), Rules::default(), seed).unwrap();
        turn(&mut game);
        let view = game.view();
        award(&mut game, 0);
        (view, game.view(), game.history())
    };
    assert_eq!(play(["nomi A M B", "città C R D"], 1), play(["nomi Z M Q", "città colori R H"], 2));
}

#[test]
fn a_view_is_plain_json() {
    let expected = json!({
        "phase": "race", "round": 1, "outcome": null,
        "challenge": {"theme": null, "letters": ["M", "R"], "letters_needed": 2},
        "seats": [
            {"in_hand": 1, "set_aside": 0, "score": 1, "pile": ["names", null, "M"], "is_out": false},
            {"in_hand": 0, "set_aside": 0, "score": 0, "pile": ["cities", "R"], "is_out": false},
        ],
    });
    assert_eq!(json(racing(&["nomi A M B", "città R"]).view()), expected);
}

#[test]
fn actions_are_plain_json_and_a_stray_key_is_an_error() {
    let actions = [Action::turn_cards(), Action::claim(1, 0, "mare"), Action::pass(2), Action::award(3, 1)];
    let expected = json!([
        {"type": "turn_cards"},
        {"type": "claim", "round": 1, "seat": 0, "words": ["mare"]},
        {"type": "pass", "round": 2},
        {"type": "award", "round": 3, "seat": 1},
    ]);
    assert_eq!(json(&actions), expected);
    assert_eq!(serde_json::from_value::<Vec<Action>>(expected).unwrap(), actions);
    for bad in [json!({"type": "turn_cards", "seat": 0}), json!({"type": "pass"}), json!({"type": "cheat"})] {
        assert!(serde_json::from_value::<Action>(bad).is_err());
    }
}

#[test]
fn games_on_many_threads_share_one_lexicon() {
    let play = || say(&mut racing(&["M A", "R A"]), 0, "mare");
    let mut moved = racing(&["M A", "R A"]);
    let threads = [std::thread::spawn(play), std::thread::spawn(move || say(&mut moved, 0, "mare"))];
    assert_eq!(threads.map(|thread| thread.join().unwrap()), [play(), play()]);
}

#[test]
fn the_first_valid_transcription_wins() {
    let mut game = racing(&["animali", "G"]);
    let events = apply(&mut game, &Action::claim_any(1, 0, ["gat to2", "", "matto", "gatto", "gallo"]));
    assert_eq!(json(&events[0]), json!({"type": "word_accepted", "seat": 0, "word": "gatto", "corrected": false}));
}

#[test]
fn failed_transcriptions_are_one_try_and_report_the_closest() {
    let mut game = racing_with(&["animali", "G"], Rules::default().with_one_try(true));
    let events = apply(&mut game, &Action::claim_any(1, 0, ["c4ne", "xqzcane", "pane", "cane", "rane"]));
    let [Event::WordRefused { candidate, mistake, .. }, Event::PlayerOut { seat: 0, .. }] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!((*candidate, mistake.code()), (3, "missing_letters"));
    assert_eq!(json(mistake)["reason"], "missing_letters");
}

#[test]
fn hints_give_the_length_then_the_first_letter_then_the_word() {
    let mut towns = WordList::new();
    towns.push("Città Sant'Angelo").unwrap();
    let lexicon = LexiconBuilder::new().add(Some(Theme::Cities), &towns).build().unwrap();
    let hints = racing(&["città", "G"]).hints(&lexicon);
    let expected = json!([
        {"type": "length", "letters": 15},
        {"type": "first_letter", "letter": "C"},
        {"type": "word", "word": "Città Sant'Angelo"},
    ]);
    assert_eq!(json(&hints), expected);
    assert_eq!(hints[0].message(Language::Italian), "C'è una parola di 15 lettere.");
    assert_eq!(hints[1].message(Language::English), "It starts with C.");
}

#[test]
fn a_hint_is_a_word_of_grammar_only_if_every_other_is_rare() {
    let hint = |dictionary: &str| {
        let list = WordList::from_bytes(format!("word,level,familiarity,lemma\n{dictionary}").as_bytes()).unwrap();
        json(racing(&["D", "L"]).hints(&LexiconBuilder::new().add(None, &list).build().unwrap()))[2]["word"].clone()
    };
    assert_eq!(hint("della,basic,200,\ndolce,basic,100,\n"), "dolce");
    assert_eq!(hint("della,basic,200,\ndelega,common,100,\n"), "delega");
    assert_eq!(hint("della,basic,200,\ndelibazione,full,10,\n"), "della");
}

#[test]
fn hints_and_the_fastest_word_respect_the_ban_until_no_answer_is_left() {
    let hands = ["colori ".repeat(300), "Z ".repeat(300)];
    let mut game = racing_with(&[&hands[0], &hands[1]], Rules::short().with_repeats_banned(true));
    while let Some(Hint::Word { word, .. }) = game.hints(lexicon()).pop() {
        assert!(game.has_answer(lexicon()));
        assert_eq!(verdict(&game, game.solve(lexicon()).unwrap().word()), "wins");
        assert_eq!(types(&say(&mut game, 0, &word))[0], "word_accepted");
        turn(&mut game);
    }
    assert!(game.round() > 2 && game.challenge().is_some());
    assert!(!game.has_answer(lexicon()));
}

#[test]
fn the_ban_holds_in_one_new_lexicon_after_another() {
    let mut game = racing_with(&["animali animali A", "G G A"], Rules::default().with_repeats_banned(true));
    say(&mut game, 0, "gatto");
    turn(&mut game);
    for number in 0..300 {
        // The banned word is the first of one ranking, and the second of the next.
        let (words, best) = if number % 2 == 0 { (["gatto", "giraffa"], "giraffa") } else { (["gru", "gatto"], "gru") };
        let animals = WordList::from_words(words).unwrap();
        let own = LexiconBuilder::new().add(Some(Theme::Animals), &animals).build().unwrap();
        assert_eq!(game.solve(&own).unwrap().word(), best);
    }
}

#[test]
fn there_is_no_hint_outside_a_race() {
    let game = dealt(&["M", "R"], Rules::default());
    assert_eq!(game.hints(lexicon()), []);
    assert!(!game.has_answer(lexicon()));
}

#[test]
fn suggestions_are_for_the_race_that_is_on_and_respect_the_ban() {
    let suggests_giraffa =
        |game: &Game| game.suggest(lexicon(), "girafa").iter().any(|word| word.as_str() == "giraffa");
    let mut game = racing_with(&["animali animali A", "G G A"], Rules::default().with_repeats_banned(true));
    assert!(suggests_giraffa(&game));
    say(&mut game, 0, "giraffe");
    assert!(game.suggest(lexicon(), "girafa").is_empty());
    turn(&mut game);
    assert!(!suggests_giraffa(&game));
}

#[test]
fn only_a_word_that_the_lexicon_may_have_wrong_is_disputable() {
    let game = racing(&["animali", "G"]);
    assert!(["Gruffalò!", "gelato"].iter().all(|text| game.is_disputable(lexicon(), text)));
    for text in ["gatto", "cane", "tavolo", "xyz", "g4tto", "", "coglione"] {
        assert!(!game.is_disputable(lexicon(), text), "{text}");
    }
    assert!(!dealt(&["animali", "G"], Rules::default()).is_disputable(lexicon(), "gelato"));
}
