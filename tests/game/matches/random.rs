//! Seeded random matches, with latency, leavers, votes, and a save and load at any step.
//!
//! Each is played twice over. One copy is ticked at every deadline. The other is ticked only when an input comes, and
//! is now and then saved and loaded on another clock. The two must never differ.

use std::collections::BTreeSet;

use batamo::game::{
    ActionError, Bot, Input, InputKind, Match, MatchEvent, MatchOptions, MatchPhase, MatchSave, MatchSetup, MatchView,
    Player, Rules,
};
use batamo::{Language, Vocabulary};
use fastrand::Rng;

use super::scene::types;
use crate::support::{json, lexicon, rules_from};

const MATCHES: u64 = 150;
const MOST_STEPS: usize = 20_000;
const WRONG_WORDS: [&str; 8] = ["gruffalò", "sbrindolame", "marzupetico", "tavolo", "girafa", "cazzo", "", "\u{1b}[2J"];

fn random_setup(random: &mut Rng) -> MatchSetup {
    let players: Vec<Player> = (0..random.usize(2..=4))
        .map(|seat| match random.choice(Bot::all().collect::<Vec<_>>()).filter(|_| random.u8(..3) == 0) {
            Some(level) => Player::bot(format!("Bot {seat}"), level),
            None => Player::person(["Ada", "Leo", "Pia", "Ugo"][seat]),
        })
        .collect();
    let options = MatchOptions::default()
        .with_bot_speed(random.u32(25..=400))
        .with_patient(random.u8(..4) == 0)
        .with_card_ms(random.u32(..3) * 200)
        .with_result_ms(random.u32(..3) * 750)
        .with_turn_after_ms(random.bool().then(|| random.u32(..8_000)))
        .with_time_limit_ms(random.bool().then(|| random.u32(1_000..40_000)))
        .with_window_ms(random.u32(..3) * 300)
        .with_max_hints(random.u32(..=3))
        .with_self_awards(random.bool())
        .with_last_call_ms(random.bool().then(|| random.u32(1_000..15_000)))
        .with_quick_vocabulary(random.bool().then_some(Vocabulary::Basic));
    let rules: Rules = rules_from(random.u32(..128)).with_max_rounds(Some(random.u32(1..15)));
    MatchSetup::new(players, random.u64(..)).with_rules(rules).with_options(options)
}

/// Mostly what the view allows, and sometimes anything at all. The view may be stale by the time that it arrives.
pub fn random_input(random: &mut Rng, hosted: &Match) -> Input {
    let view = hosted.view(Some(random.usize(..4)));
    let (mut round, mut seat) = (view.round, view.you.as_ref().map_or(0, |you| you.seat));
    let can = view.you.as_ref().map(|you| you.can.clone()).unwrap_or_default();
    if random.u8(..20) == 0 {
        (round, seat) = (random.u32(..round + 2), random.usize(..5));
    }
    match random.choice(can).filter(|_| random.u8(..10) > 0) {
        Some(InputKind::Pause) if random.u8(..5) > 0 => Input::rejoin(random.usize(..4)),
        Some(kind) => input_of(kind, round, seat, random, hosted),
        None => match random.u8(..6) {
            0 => Input::leave(seat),
            1 | 2 => Input::rejoin(seat),
            _ => input_of(EVERY_KIND[random.usize(..EVERY_KIND.len())], round, seat, random, hosted),
        },
    }
}

const EVERY_KIND: [InputKind; 8] = {
    use InputKind::*;
    [Ready, Claim, Pass, Hint, Dispute, Vote, Pause, Resume]
};

fn input_of(kind: InputKind, round: u32, seat: usize, random: &mut Rng, hosted: &Match) -> Input {
    match kind {
        InputKind::Ready => Input::ready(round, seat),
        InputKind::Claim => {
            let right = hosted.game().solve(lexicon()).filter(|_| random.u8(..3) == 0);
            let word = right.map_or(WRONG_WORDS[random.usize(..WRONG_WORDS.len())], |answer| answer.word());
            let is_spoken = random.u8(..3) == 0;
            let claim = if is_spoken {
                Input::spoken(round, seat, [format!("ehm... {word}"), "ora ci penso".to_owned()])
            } else {
                Input::claim(round, seat, word)
            };
            claim.made_at(hosted.view(None).elapsed_ms + random.u64(..2_000))
        }
        InputKind::Pass => Input::pass(round, seat),
        InputKind::Hint => Input::hint(round, seat),
        InputKind::Dispute => Input::dispute(round, seat),
        InputKind::Vote => Input::vote(round, seat, random.bool()),
        InputKind::Pause => Input::pause(Some(seat)),
        _ => Input::resume(Some(seat)),
    }
}

fn assert_every_card_is_there(view: &MatchView) {
    let in_piles: usize = view.seats.iter().map(|seat| seat.pile.len()).sum();
    let held: usize = view.seats.iter().map(|seat| seat.in_hand + seat.set_aside).sum();
    assert_eq!((held + in_piles, view.total_cards, view.on_table), (54, 54, in_piles));
    if let Some(outcome) = &view.outcome {
        assert_eq!(view.seats.iter().map(|seat| seat.score).collect::<Vec<_>>(), outcome.scores());
    }
}

/// Whatever the view offers is taken, and nothing else has any effect.
fn assert_the_view_tells_what_is_open(hosted: &Match, seat: usize, now: u64, random: &mut Rng) {
    let view = hosted.view(Some(seat));
    let Some(you) = view.you else { return };
    let kind = EVERY_KIND[random.usize(..EVERY_KIND.len())];
    let input = match kind {
        InputKind::Claim => Input::claim(view.round, seat, "tavolo"),
        _ => input_of(kind, view.round, seat, random, hosted),
    };
    let result = hosted.clone().apply(lexicon(), &input, now);
    let has_effect = result.is_ok_and(|events| !events.is_empty() || kind == InputKind::Claim);
    assert_eq!(has_effect, you.can.contains(&kind), "{input:?}");
}

/// Whatever another person does meanwhile, a round or a vote that ends during a reload would have ended without it.
fn assert_a_reload_ends_nothing(hosted: &Match, seat: usize, now: u64, random: &mut Rng) {
    let view = hosted.view(Some(seat));
    let is_present = view.you.is_some() && !view.seats[seat].away;
    if !is_present || !matches!(view.phase, MatchPhase::Race | MatchPhase::Vote) {
        return;
    }
    let meanwhile = Some(random_input(random, hosted)).filter(|input| input.seat() != Some(seat));
    let (halfway, back) = (now + random.u64(..3_000), now + random.u64(3_000..6_000));
    let [staying, reloading] = [false, true].map(|reloads| {
        let mut hosted = hosted.clone();
        let inputs = [(reloads.then(|| Input::leave(seat)), now), (meanwhile.clone(), halfway)];
        let applied = inputs.into_iter().filter_map(|(input, time)| hosted.apply(lexicon(), &input?, time).ok());
        let mut events: Vec<MatchEvent> = applied.flatten().collect();
        events.extend(hosted.tick(lexicon(), back));
        types(&events)
    });
    for end in ["round_ended", "vote_ended"].map(str::to_owned) {
        assert!(!reloading.contains(&end) || staying.contains(&end), "{reloading:?}, but {staying:?}");
    }
}

/// A person's input or, now and then, one of the host's powers.
fn act(hosted: &mut Match, input: &Input, (dice, round): (u8, u32), now: u64) -> Result<Vec<MatchEvent>, ActionError> {
    let seat = input.seat().unwrap_or(0);
    match dice {
        0 => hosted.award(lexicon(), round, seat, None, now),
        1 => hosted.award(lexicon(), round, seat, Some("girafa"), now),
        2 => hosted.skip(lexicon(), round, now),
        3..=5 => hosted.give_seat(lexicon(), usize::from(dice - 2), ["Eva", "Ida", "Teo"][usize::from(dice - 3)], now),
        _ => hosted.apply(lexicon(), input, now),
    }
}

fn tick_at_every_deadline(hosted: &mut Match, until: u64) -> Vec<MatchEvent> {
    let mut events = Vec::new();
    while let Some(deadline) = hosted.deadline().filter(|&deadline| deadline < until) {
        events.extend(hosted.tick(lexicon(), deadline));
        assert!(hosted.deadline().is_none_or(|next| next > deadline));
        assert_every_card_is_there(&hosted.view(None));
    }
    events.extend(hosted.tick(lexicon(), until));
    events
}

fn play(seed: u64) -> Vec<MatchEvent> {
    let random = &mut Rng::with_seed(seed);
    let mut watched = Match::new(lexicon(), random_setup(random), 0).unwrap();
    let (mut restarted, mut now, mut other_now, mut all) = (watched.clone(), 0, 0, Vec::new());
    for _ in 0..MOST_STEPS {
        let input = random_input(random, &watched);
        let latency = if random.u8(..15) == 0 { random.u64(..25_000) } else { random.u64(..700) };
        (now, other_now) = (now + latency, other_now + latency);

        let mut events = tick_at_every_deadline(&mut watched, now);
        let power = (random.u8(..), watched.game().round());
        match act(&mut watched, &input, power, now) {
            Ok(more) => {
                events.extend(more);
                assert_eq!(act(&mut restarted, &input, power, other_now).as_ref(), Ok(&events), "seed {seed}");
            }
            Err(error) => {
                assert_eq!(act(&mut restarted, &input, power, other_now), Err(error), "seed {seed}");
                assert_eq!(restarted.tick(lexicon(), other_now), events, "seed {seed}");
            }
        }
        if random.u8(..4) == 0 {
            other_now = random.u64(..1 << 50);
            let save = MatchSave::from_json(&restarted.save(lexicon()).to_json()).unwrap();
            restarted = save.into_match(lexicon(), other_now).unwrap();
        }
        let seat = random.usize(..4);
        assert_eq!(restarted.view(Some(seat)), watched.view(Some(seat)), "seed {seed}");
        assert_eq!(restarted.deadline().map(|time| time - other_now), watched.deadline().map(|time| time - now));
        assert_every_card_is_there(&watched.view(Some(seat)));
        assert_the_view_tells_what_is_open(&watched, seat, now, random);
        assert_a_reload_ends_nothing(&watched, seat, now, random);
        all.extend(events);
        if watched.is_over() {
            assert_eq!(restarted.record(lexicon()), watched.record(lexicon()), "seed {seed}");
            return all;
        }
    }
    panic!("the match of seed {seed} does not end");
}

#[test]
fn random_matches_end_with_every_card_and_survive_a_restart_at_any_step() {
    let events: Vec<MatchEvent> = (0..MATCHES).flat_map(play).collect();
    for event in &events {
        assert_eq!(&serde_json::from_value::<MatchEvent>(json(event)).unwrap(), event);
        let [italian, english] =
            [Language::Italian, Language::English].map(|language| event.message(language, &["Ada"], Some(1)));
        assert!(italian != english && !italian.contains(char::is_control), "{italian}");
        assert!(!json(event)["text"].to_string().contains("cazzo"));
    }
    let seen: BTreeSet<String> = types(&events).into_iter().collect();
    let rare = [
        "no_claim_heard",
        "vote_started",
        "vote_ended",
        "round_awarded",
        "time_up",
        "player_rejoined",
        "player_out",
        "round_passed",
        "round_given",
        "seat_given",
        "last_call",
        "hint_taken",
    ];
    assert!(rare.iter().all(|kind| seen.contains(*kind)), "{seen:?}");
}

/// One person does nothing. Of the others, who only pass, all but one may have gone for good.
#[test]
fn with_a_rooms_options_no_idle_seat_stops_a_match_from_ending() {
    for seed in 0..MATCHES {
        let random = &mut Rng::with_seed(seed);
        let setup = random_setup(random);
        let mut people: Vec<usize> =
            (0..setup.players().len()).filter(|&seat| setup.players()[seat].level().is_none()).collect();
        random.shuffle(&mut people);
        let active = people.get(1..).unwrap_or_default();
        // Patient bots wait for a person who is alone, which keeps nobody else waiting.
        let options = MatchOptions::default().with_patient(!active.is_empty() && random.bool()).with_window_ms(300);
        let options = options.with_turn_after_ms(Some(8_000)).with_last_call_ms(Some(15_000));
        let (mut hosted, mut now) = (Match::new(lexicon(), setup.with_options(options), 0).unwrap(), 0);
        for &seat in active.iter().skip(1).filter(|_| random.bool()) {
            hosted.apply(lexicon(), &Input::leave(seat), now).unwrap();
        }
        while !hosted.is_over() {
            now = hosted.deadline().unwrap_or_else(|| panic!("the match of seed {seed} is stuck"));
            hosted.tick(lexicon(), now);
            for &seat in active {
                let _ = hosted.apply(lexicon(), &Input::pass(hosted.game().round(), seat), now);
            }
        }
    }
}
