//! Events as sentences.

use batamo::Language;
use batamo::game::{Event, Game, Rules};
use serde_json::{from_value, json};

use crate::support::*;

/// A battle, a wrong word, a forgiven one, a pass and an award.
fn events() -> Vec<Event> {
    let rules = Rules::short().with_one_try(true).with_forgiving(true);
    let mut game = dealt(&["nomi A animali A B", "colori A G R T"], rules);
    let mut events = game.history()[..1].to_vec();
    events.extend(turn(&mut game));
    events.extend(say(&mut game, 1, "cane"));
    events.extend(say(&mut game, 0, "girafa"));
    turn(&mut game);
    events.extend(pass(&mut game));
    turn(&mut game);
    events.extend(award(&mut game, 1));
    events
}

fn told(language: Language, listener: Option<usize>) -> String {
    let sentences: Vec<String> =
        events().iter().map(|event| event.message(language, &["Ada", "Leo"], listener)).collect();
    sentences.join(" ")
}

#[test]
fn a_game_is_told_to_a_player_in_italian() {
    assert_eq!(
        told(Language::Italian, Some(0)),
        "Hai ricevuto una carta. Turno 1. Hai girato il tema «nomi». Leo gira il tema «colori». \
         Battaglia tra te e Leo! Hai messo una carta coperta. \
         Leo mette una carta coperta. Hai girato il tema «animali». Leo gira la lettera G. Trova un animale con G! \
         Leo dice una parola che non vale. Leo è fuori per questo turno. Hai detto «giraffa» (si scrive così). \
         Hai preso 6 carte. Nessuno trova una parola: 2 carte restano sul tavolo. È deciso: Leo vince questo turno. \
         Leo prende 4 carte. Un giocatore ha finito le carte. Vinci tu con 6 carte!"
    );
}

#[test]
fn only_the_speaker_is_told_why_a_word_was_refused() {
    assert!(told(Language::English, Some(1)).contains("It lacks the letter G. You are out for this round."));
    let to_the_room = told(Language::English, None);
    assert!(to_the_room.contains("Leo says a word that does not count. Leo is out for this round."));
    assert!(!to_the_room.to_lowercase().contains("you"), "{to_the_room}");
}

#[test]
fn a_tie_names_its_winners_and_a_seat_without_a_name_has_a_number() {
    let mut game: Game = racing(&["A", "B E", "C E"]);
    let end = pass(&mut game).pop().unwrap();
    assert_eq!(
        end.message(Language::English, &["Ada"], Some(1)),
        "A player has no card left to turn. A tie between you and Player 3, with one card!"
    );
}

#[test]
fn events_are_read_back_from_json_unless_the_winners_are_wrong() {
    for event in events() {
        assert_eq!(from_value::<Event>(json(&event)).unwrap(), event);
    }
    for (winners, scores) in [(json!([1]), json!([5, 2])), (json!([]), json!([]))] {
        let outcome = json!({"ending": "empty_hand", "winners": winners, "scores": scores});
        assert!(from_value::<Event>(json!({"type": "game_over", "outcome": outcome})).is_err());
    }
}
