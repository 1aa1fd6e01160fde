//! Seeded random games over all the house rules, followed card by card by a second model of the table.

use std::collections::VecDeque;

use batamo::game::{Action, Bot, Ending, Event, Game, Rules, Save};
use batamo::{Card, Letter, Theme};
use fastrand::Rng;

use crate::support::*;

/// Knows every card from the manual's account of the deal, and moves them as the events say.
struct Shadow {
    hands: Vec<VecDeque<Card>>,
    piles: Vec<Vec<Card>>,
    laid: Vec<Card>,
    set_aside: Vec<Vec<Card>>,
}

impl Shadow {
    fn deal(players: usize, deck: &[Card], seed: u64) -> Shadow {
        let (mut next, mut deck) = (splitmix64(seed), deck.to_vec());
        for i in (1..deck.len()).rev() {
            deck.swap(i, (next() % (i as u64 + 1)) as usize);
        }
        let first = (next() % players as u64) as usize;
        let mut hands = vec![VecDeque::new(); players];
        for (i, card) in deck.into_iter().enumerate() {
            hands[(first + i) % players].push_back(card);
        }
        Shadow { hands, piles: vec![Vec::new(); players], laid: Vec::new(), set_aside: vec![Vec::new(); players] }
    }

    fn lay(&mut self, seat: usize) -> Card {
        let card = self.hands[seat].pop_front().unwrap();
        self.piles[seat].push(card);
        self.laid.push(card);
        card
    }

    fn follow(&mut self, event: &Event, rules: &Rules) {
        match *event {
            Event::CardTurned { seat, card, .. } => assert_eq!(self.lay(seat), card),
            Event::CardLaidFaceDown { seat, .. } => _ = self.lay(seat),
            Event::CardsWon { seat, cards, .. } => {
                self.piles.iter_mut().for_each(Vec::clear);
                let won = std::mem::take(&mut self.laid);
                assert_eq!(won.len(), cards);
                if rules.sets_won_cards_aside() {
                    self.set_aside[seat].extend(won)
                } else {
                    self.hands[seat].extend(won)
                }
            }
            _ => {}
        }
    }

    fn agrees_with(&self, game: &Game) {
        let view = game.view();
        for (seat, seen) in view.seats().iter().enumerate() {
            assert_eq!((seen.in_hand(), seen.set_aside()), (self.hands[seat].len(), self.set_aside[seat].len()));
            assert_eq!(seen.pile().len(), self.piles[seat].len());
            assert!(
                seen.pile().iter().zip(&self.piles[seat]).all(|(seen, card)| seen.is_none_or(|seen| seen == *card))
            );
        }
        let total: usize = view.seats().iter().map(|seat| seat.score() + seat.pile().len()).sum();
        assert_eq!(total, game.rules().deck().len());
    }
}

fn random_deck(rng: &mut Rng) -> Vec<Card> {
    let letters: Vec<Card> = Letter::all().map(Card::from).collect();
    let themes: Vec<Card> = Theme::all().map(Card::from).collect();
    let theme_percent = rng.u32(0..90);
    let mut deck = vec![letters[0]];
    for _ in 0..rng.usize(3..80) {
        let kind = if rng.u32(0..100) < theme_percent { &themes } else { &letters };
        deck.push(kind[rng.usize(..kind.len())]);
    }
    deck
}

fn random_action(game: &Game, rng: &mut Rng) -> Action {
    let round = if rng.u32(0..10) == 0 { rng.u32(0..game.round() + 3) } else { game.round() };
    let seat = if rng.u32(0..20) == 0 { rng.usize(0..9) } else { rng.usize(..game.players()) };
    match rng.u32(0..12) {
        0..3 => Action::turn_cards(),
        3 => Action::pass(round),
        4 => Action::award(round, seat),
        5..8 => {
            let words = ["gatto", "gatti", "Roma", "rosso", "Maria", "girafa", "cazzo", "", "\u{1b}[2J", "l'acqua"];
            Action::claim_any(round, seat, (0..rng.usize(0..3)).map(|_| words[rng.usize(..words.len())]))
        }
        _ => {
            let bot = Bot::all().nth(rng.usize(0..4)).unwrap();
            game.bot_move(lexicon(), seat, bot).map_or(Action::turn_cards(), |chosen| chosen.action())
        }
    }
}

/// Plays to the end, and returns how it ended.
fn play(seed: u64, switches: u32) -> Ending {
    let mut rng = Rng::with_seed(seed);
    let (players, cap) = (rng.usize(2..=4), rng.u32(1..60));
    let mut rules = rules_from(switches).with_max_rounds(Some(cap));
    if rng.bool() {
        rules = rules.with_deck(random_deck(&mut rng));
    }
    let game_seed = rng.u64(..);
    let mut game = Game::new(players, rules.clone(), game_seed).unwrap();
    let mut shadow = Shadow::deal(players, rules.deck(), game_seed);
    let mut history = game.history();

    while game.outcome().is_none() {
        let (before, action) = (game.clone(), random_action(&game, &mut rng));
        let result = game.apply(lexicon(), &action);
        if rng.u32(0..8) == 0 {
            let mut resumed = Save::from_json(&before.save(lexicon()).to_json()).unwrap().into_game();
            assert_eq!(resumed.apply(lexicon(), &action), result, "seed {seed}");
            assert_eq!(resumed, game, "seed {seed}");
        }
        match result {
            Ok(events) => {
                events.iter().for_each(|event| shadow.follow(event, &rules));
                history.extend(events.into_iter().filter(|event| !matches!(event, Event::WordRefused { .. })));
            }
            Err(_) => assert_eq!(game, before, "seed {seed}"),
        }
        shadow.agrees_with(&game);
        assert!(game.round() <= cap, "seed {seed}");
    }
    assert_eq!(game.history(), history, "seed {seed}");
    assert_eq!(Save::from_json(&game.save(lexicon()).to_json()).unwrap().into_game(), game, "seed {seed}");
    game.outcome().unwrap().ending()
}

#[test]
fn no_card_is_lost_or_doubled_every_game_ends_and_every_save_resumes() {
    let endings: Vec<Ending> = (0..384).map(|seed| play(seed.into(), seed % 64)).collect();
    for ending in [Ending::EmptyHand, Ending::NoCardForBattle, Ending::NoCardAfterPass, Ending::RoundCap] {
        assert!(endings.contains(&ending), "no game ended by {ending:?}");
    }
}
