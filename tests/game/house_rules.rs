//! Each house rule, and the rules as a value.

use batamo::game::{Action, Ending, Game, Rules};
use batamo::{Card, Language};
use serde_json::json;

use crate::support::*;

#[test]
fn any_deck_can_be_played() {
    let mut game = Game::new(2, Rules::default().with_deck(cards("K K K K K K")), 1).unwrap();
    assert_eq!(in_hand(&game), [3, 3]);
    turn(&mut game);
    assert!(asks_for(&game, "K K"));
}

#[test]
fn a_setup_that_makes_no_game_is_an_error() {
    let code = |rules: Rules| Game::new(3, rules, 1).unwrap_err().code();
    assert_eq!(code(Rules::default().with_deck([])), "too_few_cards");
    assert_eq!(code(Rules::default().with_deck(cards("A B"))), "too_few_cards");
    assert_eq!(code(Rules::default().with_deck(cards("nomi nomi colori"))), "no_letters");
    assert_eq!(code(Rules::default().with_deck(cards("A").into_iter().cycle())), "too_many_cards");
    assert_eq!(code(Rules::default().with_max_rounds(Some(0))), "round_cap");
    assert_eq!(code(Rules::default().with_max_rounds(Some(Rules::MAX_ROUNDS + 1))), "round_cap");

    let code = |hands: Vec<Vec<Card>>| Game::from_hands(hands, Rules::default(), 1).unwrap_err().code();
    assert_eq!(code(vec![cards("A")]), "player_count");
    assert_eq!(code(vec![cards("A"), vec![]]), "empty_hand");
    assert_eq!(code(vec![cards("A"), cards("B").repeat(Rules::MAX_CARDS)]), "too_many_cards");
}

#[test]
fn cards_set_aside_count_but_are_not_played_again() {
    let mut game = racing_with(&["A B", "C D", "E F G"], Rules::short());
    award(&mut game, 0);
    let seat = game.view().seats()[0].clone();
    assert_eq!((seat.in_hand(), seat.set_aside(), seat.score()), (1, 3, 4));
    turn(&mut game);
    award(&mut game, 0);
    assert_eq!(game.outcome().unwrap().scores(), [6, 0, 1]);
}

#[test]
fn a_cap_ends_the_game_and_counts_passed_rounds() {
    let mut game = racing_with(&["A B C", "D E F"], Rules::default().with_max_rounds(Some(2)));
    pass(&mut game);
    turn(&mut game);
    assert_eq!(game.outcome(), None);
    award(&mut game, 1);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.ending(), outcome.scores()), (Ending::RoundCap, &[1, 5][..]));
}

#[test]
fn with_one_try_a_wrong_word_puts_a_player_out_for_the_round() {
    let mut game = racing_with(&["M M", "R R"], Rules::default().with_one_try(true));
    assert_eq!(refusal(&mut game, &Action::claim(1, 0, " ")), "no_word");
    assert_eq!(types(&say(&mut game, 0, "mela")), ["word_refused", "player_out"]);
    assert!(game.view().seats()[0].is_out());
    assert_eq!(refusal(&mut game, &Action::claim(1, 0, "mare")), "player_out");
    say(&mut game, 1, "mare");
    turn(&mut game);
    assert_eq!(verdict(&game, "mare"), "wins");
}

#[test]
fn when_all_are_out_the_host_can_still_award_the_round() {
    let mut game = racing_with(&["M M", "R R"], Rules::default().with_one_try(true));
    say(&mut game, 0, "mela");
    say(&mut game, 1, "rana");
    award(&mut game, 1);
    assert_eq!(in_hand(&game), [1, 3]);
}

#[test]
fn the_ban_on_repeats_covers_inflections_and_every_player() {
    let mut game = racing_with(&["animali G", "G T"], Rules::default().with_repeats_banned(true));
    say(&mut game, 1, "gatto");
    turn(&mut game);
    assert_eq!(["gatto", "IL GATTO", "gatti"].map(|word| verdict(&game, word)), ["repeated"; 3]);
    assert_eq!(verdict(&game, "gelato"), "wins");

    let events = say(&mut game, 0, "gatti");
    assert_eq!(json(&events[0])["mistake"], json!({"reason": "repeated", "word": "gatti", "earlier": "gatto"}));
    let batamo::game::Event::WordRefused { mistake, .. } = &events[0] else { panic!("{events:?}") };
    assert_eq!(mistake.message(Language::Italian), "«gatti» vale come «gatto», una parola già usata.");
}

#[test]
fn a_refused_word_is_not_used_up() {
    let mut game = racing_with(&["M G", "R T"], Rules::default().with_repeats_banned(true));
    say(&mut game, 0, "gatto");
    say(&mut game, 0, "mare");
    turn(&mut game);
    assert_eq!(verdict(&game, "gatto"), "wins");
}

#[test]
fn proper_nouns_can_be_kept_to_their_themes() {
    let rules = Rules::default().with_proper_nouns(false);
    assert_eq!(verdict(&racing(&["F", "Z"]), "Firenze"), "wins");
    assert_eq!(verdict(&racing_with(&["F", "Z"], rules.clone()), "Firenze"), "proper_noun");
    assert_eq!(verdict(&racing_with(&["città", "Z"], rules), "Firenze"), "wins");
}

#[test]
fn vulgar_words_can_be_allowed() {
    assert_eq!(verdict(&racing_with(&["C", "Z"], Rules::default().with_vulgar_words(true)), "cazzo"), "wins");
}

#[test]
fn rules_in_json_default_what_is_missing_and_refuse_what_is_unknown() {
    let parse = |value| serde_json::from_value::<Rules>(value);
    assert_eq!(parse(json!({})).unwrap(), Rules::default());
    assert_eq!(parse(json!({"won_cards_aside": true})).unwrap(), Rules::short());
    assert_eq!(parse(json!({"deck": ["a", "città"]})).unwrap().deck(), cards("A città"));
    assert!(parse(json!({"one_trie": true})).unwrap_err().to_string().contains("one_trie"));
    for rules in (0..64).map(rules_from) {
        assert_eq!(parse(json(&rules)).unwrap(), rules);
    }
}
