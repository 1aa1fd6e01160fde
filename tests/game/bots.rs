//! What the bots say, and when.

use std::collections::BTreeSet;

use batamo::game::{Bot, BotMove, Game, Rules};
use batamo::{Challenge, LexiconBuilder, Vocabulary, WordList};

use crate::support::*;

/// The same two cards under many seeds.
fn tables(hands: [&str; 2]) -> impl Iterator<Item = Game> {
    (0..300).map(move |seed| {
        let mut game = Game::from_hands(hands.map(cards).to_vec(), Rules::default(), seed).unwrap();
        turn(&mut game);
        game
    })
}

fn moves(hands: [&str; 2], bot: Bot) -> Vec<BotMove> {
    tables(hands).filter_map(|game| game.bot_move(lexicon(), 0, bot)).collect()
}

fn mean_delay(moves: &[BotMove]) -> u32 {
    moves.iter().map(BotMove::delay_ms).sum::<u32>() / moves.len() as u32
}

#[test]
fn every_word_of_a_bot_wins_under_all_house_rules() {
    for switches in 0..64 {
        let mut game = Game::new(2 + switches as usize % 3, rules_from(switches).with_max_rounds(Some(40)), 1).unwrap();
        turn(&mut game);
        while game.outcome().is_none() {
            let moves: Vec<BotMove> = Bot::all().filter_map(|bot| game.bot_move(lexicon(), 0, bot)).collect();
            assert!(moves.iter().all(|chosen| verdict(&game, chosen.word()) == "wins"), "{moves:?}");
            match moves.first() {
                Some(chosen) => apply(&mut game, &chosen.action()),
                None => pass(&mut game),
            };
            if game.outcome().is_none() {
                turn(&mut game);
            }
        }
    }
}

#[test]
fn a_bot_keeps_to_its_vocabulary() {
    for (bot, vocabulary) in [(Bot::Child, Vocabulary::Basic), (Bot::Adult, Vocabulary::Common)] {
        for hands in [["animali", "Z"], ["colori", "V"], ["Q", "D"]] {
            let table: Challenge = hands.join(" ").parse().unwrap();
            let known = lexicon().answers(&table).filter(|answer| answer.vocabulary() <= vocabulary);
            let known: BTreeSet<String> = known.map(|answer| answer.word().to_owned()).collect();
            let moves = moves(hands, bot);
            assert!(!moves.is_empty() && moves.iter().all(|chosen| known.contains(chosen.word())), "{bot} {hands:?}");
        }
    }
}

#[test]
fn lower_levels_vary_their_words_and_the_perfect_bot_always_says_the_fastest() {
    let words = |bot| moves(["animali", "A"], bot).iter().map(|chosen| chosen.word().to_owned()).collect::<Vec<_>>();
    assert!(BTreeSet::from_iter(words(Bot::Child)).len() > 15);
    assert!(BTreeSet::from_iter(words(Bot::Adult)).len() > 15);
    let fastest = lexicon().solve(&"animali A".parse().unwrap()).unwrap();
    assert_eq!(words(Bot::Perfect), [fastest.word(); 300]);
}

#[test]
fn each_level_is_faster_than_the_one_below() {
    let delays: Vec<u32> = Bot::all().map(|bot| mean_delay(&moves(["A", "R"], bot))).collect();
    assert!(delays.windows(2).all(|pair| pair[0] > pair[1] * 3 / 2), "{delays:?}");
}

#[test]
fn a_child_who_needs_ten_seconds_always_beats_the_lowest_level() {
    let moves = moves(["A", "R"], Bot::Child);
    assert!(moves.iter().all(|chosen| chosen.delay_ms() >= 10_000));
    assert!((225..280).contains(&moves.len()), "it answered {} of 300", moves.len());
}

#[test]
fn a_bot_is_slower_where_answers_are_few_and_silent_where_there_are_none() {
    let mut words = WordList::new();
    words.push("mare").unwrap();
    let poor = LexiconBuilder::new().add(None, &words).build().unwrap();
    for bot in [Bot::Champion, Bot::Perfect] {
        let scarce: Vec<BotMove> = tables(["M", "R"]).filter_map(|game| game.bot_move(&poor, 0, bot)).collect();
        assert!(mean_delay(&scarce) > mean_delay(&moves(["M", "R"], bot)) * 3 / 2);
    }
    assert!(Bot::all().all(|bot| racing(&["Q", "Z"]).bot_move(&poor, 0, bot).is_none()));
}

#[test]
fn no_two_seats_speak_at_the_same_millisecond() {
    for seed in 0..2_000 {
        let mut game = Game::from_hands(["A", "E", "R", "T"].map(cards).to_vec(), Rules::default(), seed).unwrap();
        turn(&mut game);
        let delays = (0..4).map(|seat| game.bot_move(lexicon(), seat, Bot::Perfect).unwrap().delay_ms());
        assert_eq!(BTreeSet::from_iter(delays).len(), 4);
    }
}

#[test]
fn a_move_depends_on_the_round_and_not_on_how_often_it_is_asked_for() {
    let mut game = racing(&["A A", "R R"]);
    let first = game.bot_move(lexicon(), 1, Bot::Perfect).unwrap();
    say(&mut game, 0, "xyz");
    assert_eq!(game.bot_move(lexicon(), 1, Bot::Perfect).unwrap(), first);
    pass(&mut game);
    turn(&mut game);
    assert_ne!(game.bot_move(lexicon(), 1, Bot::Perfect).unwrap().delay_ms(), first.delay_ms());
    assert_eq!(refusal(&mut game, &first.action()), "round_over");
}

#[test]
fn a_seat_that_cannot_claim_has_no_move() {
    let mut game = dealt(&["A", "R"], Rules::default().with_one_try(true));
    assert_eq!(game.bot_move(lexicon(), 0, Bot::Perfect), None);
    turn(&mut game);
    say(&mut game, 0, "xyz");
    assert_eq!([0, 1, 2].map(|seat| game.bot_move(lexicon(), seat, Bot::Perfect).is_some()), [false, true, false]);
}

/// These hold for good, like the playthroughs: a resumed game must get the moves that it would have had.
#[test]
fn a_seed_gives_the_same_moves_in_every_release() {
    // All are given as nouns, so that every level knows them.
    let rows =
        ["tra", "mare", "carota", "primavera", "attraversamento"].map(|word| format!("{word},basic,135,,noun\n"));
    let words =
        WordList::from_bytes(format!("word,level,familiarity,lemma,class\n{}", rows.concat()).as_bytes()).unwrap();
    let small = LexiconBuilder::new().add(None, &words).build().unwrap();
    let mut game = Game::from_hands(vec![cards("A A A"), cards("R R R")], Rules::default(), (1 << 53) + 1).unwrap();
    let mut said = Vec::new();
    while game.outcome().is_none() {
        turn(&mut game);
        for seat in 0..2 {
            let moves = Bot::all().map(|bot| game.bot_move(&small, seat, bot));
            let show = |chosen: BotMove| format!("{} {}", chosen.word(), chosen.delay_ms());
            said.push(moves.map(|chosen| chosen.map_or("-".to_owned(), show)).collect::<Vec<_>>().join(", "));
        }
        pass(&mut game);
    }
    assert_eq!(
        said,
        [
            "tra 19932, tra 13264, primavera 6598, tra 1132",
            "attraversamento 19731, attraversamento 13065, tra 6397, tra 1865",
            "mare 23320, mare 9988, carota 6654, tra 1720",
            "carota 26393, carota 13059, primavera 6393, tra 1593",
            "primavera 20632, primavera 7300, mare 3966, tra 1032",
            "attraversamento 26455, attraversamento 13121, primavera 6455, tra 1389"
        ]
    );
}

#[test]
fn levels_parse_in_both_languages() {
    assert_eq!(
        ["child", "Adulto", "CAMPIONE", "perfect"].map(|name| name.parse::<Bot>().unwrap()),
        *Vec::<Bot>::from_iter(Bot::all())
    );
    let error = "genius".parse::<Bot>().unwrap_err();
    assert_eq!(error.to_string(), "\"genius\" is not a bot's level: choose child, adult, champion or perfect");
    assert!(Bot::all().all(|bot| json(bot) == bot.code()));
}
