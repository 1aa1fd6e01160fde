//! Short ways to set a scene and to read what happened.

use batamo::game::{Action, Event, Game, Rules, SeatView};
use batamo::{Card, Challenge, Lexicon};
use serde_json::Value;

pub fn lexicon() -> &'static Lexicon {
    Lexicon::italian()
}

pub fn cards(text: &str) -> Vec<Card> {
    Card::parse_all(text).unwrap()
}

pub fn json(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// A game from hands such as `["animali A", "G B"]`, before any card is turned.
pub fn dealt(hands: &[&str], rules: Rules) -> Game {
    Game::from_hands(hands.iter().map(|hand| cards(hand)).collect(), rules, 0).unwrap()
}

/// The same, in its first race.
pub fn racing_with(hands: &[&str], rules: Rules) -> Game {
    let mut game = dealt(hands, rules);
    turn(&mut game);
    game
}

pub fn racing(hands: &[&str]) -> Game {
    racing_with(hands, Rules::default())
}

pub fn apply(game: &mut Game, action: &Action) -> Vec<Event> {
    game.apply(lexicon(), action).unwrap()
}

pub fn turn(game: &mut Game) -> Vec<Event> {
    apply(game, &Action::turn_cards())
}

pub fn say(game: &mut Game, seat: usize, word: &str) -> Vec<Event> {
    apply(game, &Action::claim(game.round(), seat, word))
}

pub fn award(game: &mut Game, seat: usize) -> Vec<Event> {
    apply(game, &Action::award(game.round(), seat))
}

pub fn pass(game: &mut Game) -> Vec<Event> {
    apply(game, &Action::pass(game.round()))
}

/// `"wins"`, or the code of the mistake, if seat 0 said this word now.
pub fn verdict(game: &Game, word: &str) -> &'static str {
    match &say(&mut game.clone(), 0, word)[0] {
        Event::WordAccepted { .. } => "wins",
        Event::WordRefused { mistake, .. } => mistake.code(),
        other => panic!("a claim gave {other:?}"),
    }
}

/// The code of the error, after checking that the game is as it was.
pub fn refusal(game: &mut Game, action: &Action) -> &'static str {
    let before = game.clone();
    let error = game.apply(lexicon(), action).unwrap_err();
    assert_eq!(*game, before);
    error.code()
}

pub fn in_hand(game: &Game) -> Vec<usize> {
    game.view().seats().iter().map(SeatView::in_hand).collect()
}

/// Each pile from the bottom, with `?` for a face-down card.
pub fn piles(game: &Game) -> Vec<String> {
    let show = |card: &Option<Card>| card.map_or("?".to_owned(), |card| card.to_string());
    game.view().seats().iter().map(|seat| seat.pile().iter().map(show).collect::<Vec<_>>().join(" ")).collect()
}

pub fn types(events: &[Event]) -> Vec<String> {
    events.iter().map(|event| json(event)["type"].as_str().unwrap().to_owned()).collect()
}

pub fn asks_for(game: &Game, table: &str) -> bool {
    game.challenge() == Some(&table.parse::<Challenge>().unwrap())
}

/// Every combination of the house rules that are on or off, for `switches` from 0 to 127.
pub fn rules_from(switches: u32) -> Rules {
    let is_on = |bit: u32| switches >> bit & 1 == 1;
    Rules::default()
        .with_won_cards_aside(is_on(0))
        .with_one_try(is_on(1))
        .with_repeats_banned(is_on(2))
        .with_proper_nouns(is_on(3))
        .with_vulgar_words(is_on(4))
        .with_forgiving(is_on(5))
        .with_starts_with(is_on(6))
}

/// SplitMix64 as the manual gives it, apart from the library's own.
pub fn splitmix64(mut state: u64) -> impl FnMut() -> u64 {
    move || {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mut z = state;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        z ^ (z >> 31)
    }
}
