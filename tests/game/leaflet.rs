//! One scenario for each sentence of the leaflet, in its order.

use batamo::game::{Ending, Event, Game, Rules};
use batamo::{Card, Theme};

use crate::support::*;

#[test]
fn two_to_four_play() {
    for players in 2..=4 {
        assert_eq!(Game::new(players, Rules::default(), 1).unwrap().view().seats().len(), players);
    }
    for players in [0, 1, 5, usize::MAX] {
        let error = Game::new(players, Rules::default(), 1).unwrap_err();
        assert_eq!(error.code(), "player_count");
        assert_eq!(error.to_string(), format!("the game is for 2 to 4 players, not {players}"));
    }
}

#[test]
fn the_box_has_38_letters_and_16_cards_of_four_themes() {
    let rules = Rules::default();
    assert_eq!(rules.deck().iter().filter(|card| matches!(card, Card::Letter(_))).count(), 38);
    assert_eq!(rules.deck().len(), 38 + 16);
    for theme in [Theme::Animals, Theme::Cities, Theme::Names, Theme::Colors] {
        assert!(rules.deck().contains(&theme.into()));
    }
}

#[test]
fn the_aim_is_to_hold_all_the_cards() {
    let mut game = racing(&["A B", "M R"]);
    say(&mut game, 0, "mare");
    turn(&mut game);
    say(&mut game, 0, "barca");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.scores()), (&[0][..], &[4, 0][..]));
}

#[test]
fn all_the_cards_are_shuffled_and_dealt() {
    let deal = |seed| Game::new(3, Rules::default(), seed).unwrap();
    assert_eq!(in_hand(&deal(1)), [18, 18, 18]);
    assert_eq!(types(&deal(1).history()), ["card_dealt"; 54]);
    assert_ne!(turn(&mut deal(1)), turn(&mut deal(2)));
}

#[test]
fn hands_are_held_face_down() {
    let (one, other) = (dealt(&["A B", "C D"], Rules::default()), dealt(&["Z nomi", "Q H"], Rules::default()));
    assert_eq!(one.view(), other.view());
    assert_eq!(one.history(), other.history());
}

#[test]
fn everyone_plays_at_once() {
    for seat in 0..4 {
        let mut game = racing(&["A B", "M B", "R B", "E B"]);
        say(&mut game, seat, "mare");
        assert_eq!(in_hand(&game)[seat], 5);
    }
}

#[test]
fn each_turns_their_first_card_face_up() {
    let game = racing(&["A B C", "D E F", "G H I"]);
    assert_eq!(piles(&game), ["A", "D", "G"]);
    assert_eq!(in_hand(&game), [2, 2, 2]);
}

#[test]
fn two_letters_go_to_the_first_word_with_both() {
    let mut game = racing(&["M A", "R A"]);
    assert_eq!(verdict(&game, "mela"), "missing_letters");
    assert_eq!(verdict(&game, "rana"), "missing_letters");
    assert!(matches!(say(&mut game, 1, "mare")[1], Event::CardsWon { seat: 1, cards: 2, .. }));
    assert_eq!(in_hand(&game), [1, 3]);
}

#[test]
fn a_letter_and_a_theme_go_to_the_first_word_of_the_theme_with_the_letter() {
    let mut game = racing(&["G A", "animali A"]);
    assert_eq!(verdict(&game, "cane"), "missing_letters");
    assert_eq!(verdict(&game, "gelato"), "wrong_theme");
    say(&mut game, 0, "gatto");
    assert_eq!(in_hand(&game), [3, 1]);
}

#[test]
fn two_themes_are_a_battle() {
    let events = turn(&mut dealt(&["animali A B", "colori C D"], Rules::default()));
    assert!(matches!(&events[3], Event::BattleStarted { seats, .. } if *seats == [0, 1]));
}

#[test]
fn in_a_battle_each_lays_a_card_face_down_and_then_one_face_up() {
    let mut game = dealt(&["animali A B E", "colori C D E"], Rules::default());
    let expected = ["card_laid_face_down", "card_laid_face_down", "card_turned", "card_turned", "race_started"];
    assert_eq!(types(&turn(&mut game)[4..]), expected);
    assert_eq!(piles(&game), ["animals ? B", "colors ? D"]);
}

#[test]
fn after_a_battle_of_two_the_usual_rules_apply() {
    assert!(asks_for(&racing(&["animali A B", "colori C D"]), "B D"));
    assert!(asks_for(&racing(&["animali A nomi", "colori C D"]), "nomi D"));
}

#[test]
fn three_or_four_letters_all_go_to_a_word_with_at_least_two() {
    for hands in [&["M A", "R A", "Z A"][..], &["M A", "R A", "Z A", "Q A"]] {
        let mut game = racing(hands);
        assert_eq!(verdict(&game, "mela"), "missing_letters");
        assert_eq!(["mare", "mazzo", "marzo"].map(|word| verdict(&game, word)), ["wins"; 3]);
        say(&mut game, 2, "razzo");
        assert_eq!(in_hand(&game)[2], 1 + hands.len());
    }
}

#[test]
fn letters_and_a_theme_all_go_to_a_word_of_the_theme_with_one_of_them() {
    let mut game = racing(&["G A", "animali A", "Z A", "P A"]);
    assert_eq!(["gatto", "zebra", "topo"].map(|word| verdict(&game, word)), ["wins"; 3]);
    assert_eq!(verdict(&game, "cane"), "missing_letters");
    assert_eq!(verdict(&game, "pizza"), "wrong_theme");
    say(&mut game, 1, "zebra");
    assert_eq!(in_hand(&game), [1, 5, 1, 1]);
}

#[test]
fn at_least_two_themes_are_a_battle() {
    let fighters = |hands: &[&str]| json(&turn(&mut dealt(hands, Rules::default()))[5])["seats"].clone();
    assert_eq!(fighters(&["nomi A B", "C A B", "città A B", "D A B"]), json([0, 2]));
    assert_eq!(fighters(&["nomi A B", "colori A B", "città A B", "D A B"]), json([0, 1, 2]));
    assert_eq!(fighters(&["nomi A B", "colori A B", "città A B", "nomi A B"]), json([0, 1, 2, 3]));
}

#[test]
fn only_those_who_turned_a_theme_lay_cards() {
    assert_eq!(piles(&racing(&["nomi A B", "C D E", "città F G"])), ["names ? B", "C", "cities ? G"]);
}

#[test]
fn after_a_battle_of_several_the_usual_rules_apply() {
    assert!(asks_for(&racing(&["nomi A B", "C D E", "città F G"]), "B C G"));
    assert!(asks_for(&racing(&["nomi A B", "C D E", "città F colori"]), "colori B C"));
}

#[test]
fn a_player_outside_the_battle_can_win_all_its_cards() {
    let mut game = racing(&["nomi A M E", "R E", "città F Z E"]);
    say(&mut game, 1, "mare");
    assert_eq!(in_hand(&game), [1, 8, 1]);
}

#[test]
fn once_the_cards_are_won_everyone_turns_again_and_so_on() {
    let mut game = racing(&["A B C D", "E F G H"]);
    for (round, expected) in [(2, ["B", "F"]), (3, ["C", "G"]), (4, ["D", "H"])] {
        award(&mut game, 0);
        assert_eq!(piles(&game), ["", ""]);
        turn(&mut game);
        assert_eq!((game.round(), piles(&game)), (round, expected.map(String::from).to_vec()));
    }
}

#[test]
fn the_game_ends_when_one_player_has_no_cards() {
    let mut game = racing(&["A B C", "D", "E F G"]);
    assert_eq!(types(&award(&mut game, 0)), ["round_awarded", "cards_won", "game_over"]);
    assert_eq!(game.outcome().unwrap().ending(), Ending::EmptyHand);
}

#[test]
fn the_player_with_most_cards_wins() {
    let mut game = racing(&["A B", "D", "E F G H I L"]);
    award(&mut game, 0);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.scores()), (&[2][..], &[4, 0, 5][..]));
}
