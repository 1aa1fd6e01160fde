//! One scenario for each case that the leaflet leaves open.

use std::collections::BTreeSet;

use batamo::game::{Action, Ending, Game, Rules};

use crate::support::*;

#[test]
fn only_the_top_card_of_a_pile_counts() {
    let mut game = racing(&["M Z A", "R B A"]);
    pass(&mut game);
    turn(&mut game);
    assert_eq!(verdict(&game, "mare"), "missing_letters");
    assert_eq!(verdict(&game, "zebra"), "wins");
}

#[test]
fn two_themes_alike_are_a_battle_too() {
    assert_eq!(piles(&racing(&["nomi A B", "nomi C D"])), ["names ? B", "names ? D"]);
}

#[test]
fn letters_stand_anywhere_in_any_order() {
    let game = racing(&["M", "R"]);
    assert_eq!(["mare", "ramo", "camera"].map(|word| verdict(&game, word)), ["wins"; 3]);
}

#[test]
fn two_cards_of_a_letter_need_it_twice() {
    let game = racing(&["T", "T"]);
    assert_eq!(["topo", "gatto", "torta"].map(|word| verdict(&game, word)), ["missing_letters", "wins", "wins"]);
}

#[test]
fn accents_and_case_are_not_letters_and_any_letter_may_be_a_card() {
    assert_eq!(verdict(&racing(&["A", "C"]), "CITTÀ"), "wins");
    assert_eq!(verdict(&racing(&["K", "W"]), "kiwi"), "wins");
}

#[test]
fn names_are_given_names_and_inflections_count_in_themes() {
    assert_eq!(verdict(&racing(&["nomi", "M"]), "Maria"), "wins");
    assert_eq!(verdict(&racing(&["nomi", "M"]), "martello"), "wrong_theme");
    assert_eq!(verdict(&racing(&["animali", "G"]), "gatti"), "wins");
    assert_eq!(verdict(&racing(&["animali", "S"]), "leonessa"), "wins");
    assert_eq!(verdict(&racing(&["colori", "A"]), "rossa"), "wins");
}

#[test]
fn an_article_is_ignored_unless_it_is_part_of_the_name() {
    assert_eq!(verdict(&racing(&["animali", "G"]), "il gatto"), "wins");
    assert_eq!(verdict(&racing(&["animali", "L"]), "il gatto"), "missing_letters");
    assert_eq!(verdict(&racing(&["città", "L"]), "La Spezia"), "wins");
}

#[test]
fn the_letters_are_those_of_the_form_that_was_said() {
    let game = racing(&["città", "P"]);
    assert_eq!(["Ascoli", "Ascoli Piceno"].map(|word| verdict(&game, word)), ["missing_letters", "wins"]);
}

#[test]
fn cities_and_names_win_a_round_of_letters() {
    let game = racing(&["M", "L"]);
    assert_eq!(["Milano", "Emilia"].map(|word| verdict(&game, word)), ["wins"; 2]);
}

#[test]
fn vulgar_words_are_refused_but_not_those_with_an_innocent_sense() {
    let game = racing(&["C", "O"]);
    assert_eq!(["cazzo", "porco", "finocchio"].map(|word| verdict(&game, word)), ["vulgar", "wins", "wins"]);
}

#[test]
fn the_deck_is_the_assumed_one() {
    let rules = Rules::default();
    let copies = |card| rules.deck().iter().filter(|&&other| other == card).count();
    let deck = [(3, "A E I O"), (2, "C L M N P R S T U"), (1, "B D F G H Q V Z"), (4, "animali città nomi colori")];
    for (expected, kinds) in deck {
        assert!(cards(kinds).into_iter().all(|card| copies(card) == expected), "{kinds}");
    }
}

#[test]
fn four_players_get_14_14_13_and_13_cards_from_any_seat() {
    let deals: BTreeSet<_> = (0..50).map(|seed| in_hand(&Game::new(4, Rules::default(), seed).unwrap())).collect();
    assert_eq!(Vec::from_iter(deals), [[13, 13, 14, 14], [13, 14, 14, 13], [14, 13, 13, 14], [14, 14, 13, 13]]);
}

#[test]
fn the_letters_of_those_outside_a_battle_still_count() {
    assert_eq!(verdict(&racing(&["nomi A Q", "Z A", "città A animali"]), "zebra"), "wins");
}

#[test]
fn a_battle_repeats_among_those_who_show_a_theme() {
    let game = racing(&["nomi A colori A B", "nomi A C A D", "nomi A città A E"]);
    assert_eq!(piles(&game), ["names ? colors ? B", "names ? C", "names ? cities ? E"]);
}

#[test]
fn a_last_card_is_laid_face_up_in_a_battle() {
    let mut game = racing(&["nomi M", "città A R E"]);
    assert_eq!(piles(&game), ["names M", "cities ? R"]);
    say(&mut game, 0, "mare");
    assert_eq!((in_hand(&game), game.outcome()), (vec![5, 1], None));
}

#[test]
fn no_card_for_a_battle_ends_the_game_and_the_table_counts_for_nobody() {
    let mut game = dealt(&["nomi A B C", "città", "D E F"], Rules::default());
    assert_eq!(types(&turn(&mut game)[4..]), ["battle_started", "game_over"]);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.ending(), outcome.scores()), (Ending::NoCardForBattle, &[3, 0, 2][..]));
}

#[test]
fn an_empty_hand_outside_a_battle_does_not_end_the_round() {
    assert!(asks_for(&racing(&["nomi A B", "città C D", "E"]), "B D E"));
}

#[test]
fn no_card_to_turn_after_a_pass_ends_the_game() {
    let mut game = racing(&["A", "B C"]);
    pass(&mut game);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.ending(), outcome.scores()), (Ending::NoCardAfterPass, &[0, 1][..]));
}

#[test]
fn won_cards_go_under_the_hand_face_down_ones_too() {
    let mut game = racing(&["nomi A B Z Z Z Z Z Z Z", "colori C D E"]);
    award(&mut game, 1);
    for _ in 0..7 {
        turn(&mut game);
        pass(&mut game);
    }
    assert_eq!(piles(&game)[1], "E names colors A C B D");
}

#[test]
fn the_end_is_tested_after_the_cards_are_awarded() {
    let mut game = racing(&["A", "B C"]);
    assert_eq!((in_hand(&game)[0], game.outcome()), (0, None));
    award(&mut game, 0);
    assert_eq!((in_hand(&game), game.outcome()), (vec![2, 1], None));
}

#[test]
fn a_tie_is_shared() {
    let mut game = racing(&["A", "B", "C D E F"]);
    award(&mut game, 0);
    assert_eq!(game.outcome().unwrap().winners(), [0, 2]);
}

#[test]
fn after_a_pass_the_cards_stay_for_the_next_winner() {
    let mut game = racing(&["Q M A", "H R A"]);
    assert_eq!(json(pass(&mut game)), serde_json::json!([{"type": "round_passed", "cards": 2}]));
    turn(&mut game);
    assert_eq!(piles(&game), ["Q M", "H R"]);
    say(&mut game, 0, "mare");
    assert_eq!(in_hand(&game), [5, 1]);
}

#[test]
fn of_simultaneous_claims_the_first_valid_one_wins() {
    let mut game = racing(&["M A", "R A", "Z A"]);
    say(&mut game, 0, "mela");
    say(&mut game, 2, "mare");
    assert_eq!(refusal(&mut game, &Action::claim(1, 1, "ramo")), "round_over");
    assert_eq!(in_hand(&game), [1, 1, 4]);
}

#[test]
fn a_wrong_word_costs_nothing() {
    let mut game = racing(&["M A", "R A"]);
    let before = game.clone();
    assert_eq!(types(&say(&mut game, 0, "mela")), ["word_refused"]);
    assert_eq!(game, before);
}

#[test]
fn a_word_may_win_again() {
    let mut game = racing(&["M M", "R R"]);
    say(&mut game, 0, "mare");
    turn(&mut game);
    assert_eq!(verdict(&game, "mare"), "wins");
}

#[test]
fn the_host_may_award_a_refused_word() {
    let mut game = racing(&["animali A", "G A"]);
    assert_eq!(types(&say(&mut game, 1, "gattosauro")), ["word_refused"]);
    assert_eq!(types(&award(&mut game, 1)), ["round_awarded", "cards_won"]);
    assert_eq!(in_hand(&game), [1, 3]);
}
