//! The game line by line. A deck of two cards makes a game of one known round.

use std::io::{BufRead, BufReader};

use crate::support::*;

fn play(options: &str, input: &str) -> Run {
    let arguments: Vec<&str> = ["play", "--seed", "1"].into_iter().chain(options.split(' ')).collect();
    let run = batamo_with_input(&arguments, input.as_bytes());
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run
}

pub fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{text}")).1);
}

#[test]
fn a_round_shows_the_cards_the_refusals_the_suggestions_and_the_fastest_word() {
    assert_in_order(
        &play("--deck animali,G", "cane\ngirafa\nla giraffa\n").stdout,
        &[
            "Round 1.",
            "Find an animal with G!",
            "cane: It lacks the letter G.",
            "girafa: That word is not in the dictionary.",
            "Did you mean “giraffa”",
            "You say “giraffa”.",
            "You take 2 cards.",
            "A quick word was “",
            "You win with 2 cards!",
            "Cards: You (2), Bot (0).",
        ],
    );
}

#[test]
fn the_quick_word_and_a_rare_winning_word_are_explained() {
    let text = play("--deck città,L", "lei\n").stdout;
    let quick = text.split_once("A quick word was “").unwrap().1.split('”').next().unwrap();
    assert_in_order(&text, &["Lei: comune in provincia di Nuoro, in Sardegna\n", "A quick", &format!("\n{quick}: ")]);
    assert!(!play("--deck animali,G", "giraffa\n").stdout.contains("giraffa: "));
}

#[test]
fn it_speaks_italian() {
    assert_in_order(
        &play("--deck animali,G --lang it", "cane\ngirafa\n/boh\ngatto\n").stdout,
        &[
            "Turno 1.",
            "Manca la G.",
            "Forse intendevi «giraffa»",
            "/salva",
            "Hai detto «gatto».",
            "Vinci tu con 2 carte!",
        ],
    );
}

#[test]
fn the_forgiving_rule_counts_a_slip_and_shows_its_spelling() {
    let text = play("--deck animali,G --forgiving", "girafa\n").stdout;
    assert_in_order(&text, &["You say “giraffa” (that is its spelling).", "You win"]);
}

#[test]
fn hints_lead_in_steps_to_a_word_that_wins() {
    let text = play("--deck animali,G", "?\n?\n?\n?\n").stdout;
    assert_in_order(&text, &["There is a word of ", "It starts with ", "Try “", "Try “"]);
    let word = text.split(['“', '”']).nth(1).unwrap();
    assert!(play("--deck animali,G", word).stdout.contains("You win"));
}

#[test]
fn no_word_counts_during_a_pause() {
    let text = play("--deck animali,G", "/pause\ngallo\n\ngatto\n").stdout;
    assert_in_order(&text, &["Paused.", "Find an animal with G!", "You say “gatto”."]);
}

#[test]
fn a_bot_answers_while_the_input_is_silent() {
    let mut child = command(&["play", "--deck", "A,R", "--bots", "perfect"]).spawn().unwrap();
    let lines: Vec<String> = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap).collect();
    assert_in_order(&lines.join("\n"), &["Bot says “", "quick", "Bot wins with 2 cards!"]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_player_can_count_a_word_that_the_dictionary_refuses_but_not_a_rude_or_incomplete_one() {
    for rules in ["--deck animali,G", "--deck animali,G --one-try"] {
        assert_in_order(&play(rules, "gruffalò\n!\n").stdout, &["makes it count", "you win this round", "You win"]);
    }
    for input in ["!\n", "cane\n!\n", "gruffalò\ncane\n!\n", "cazzo\n!\n", "xyz\n!\n", "tavolo\n!\n"] {
        let text = play("--deck animali,G", input).stdout;
        assert!(text.contains("There is no word to count.") && !text.contains("cazzo"), "{text}");
    }
}

#[test]
fn with_one_try_a_wrong_word_leaves_the_round_to_the_bots() {
    let text = play("--deck animali,G --one-try --bots champion", "cane\ngatto\n").stdout;
    assert_in_order(&text, &["You are out for this round.", "Bot says", "Bot wins"]);
}

#[test]
fn a_whole_game_is_short_by_default_and_every_line_is_json() {
    let game =
        |options: &str| play(&format!("--json --players 4 --bots adult {options}"), &"-\n".repeat(10_000)).records();
    let (short, leaflet) = (game("--short"), game("--leaflet"));
    assert_eq!(game("--plain"), short);
    assert_ne!(leaflet, short);
    for records in [short, leaflet] {
        assert!(records.iter().all(|record| record["message"].is_string()));
        for kind in ["card_turned", "battle_started", "card_laid_face_down", "word_accepted", "game_over", "remark"] {
            assert!(records.iter().any(|record| record["type"] == kind), "{kind}");
        }
    }
}

#[test]
fn added_and_removed_words_count() {
    let folder = tempfile::tempdir().unwrap();
    let list = |name: &str, word: &str| {
        std::fs::write(folder.path().join(name), word).unwrap();
        format!("animali={}", folder.path().join(name).display())
    };
    let (add, remove) = (list("add.txt", "gruffalò"), list("remove.txt", "gatto"));
    let arguments = ["play", "--deck", "animali,G", "--add", &add, "--remove", &remove];
    let text = batamo_with_input(&arguments, b"gatto\ngrufalo\ngruffalo\n").stdout;
    assert_in_order(&text, &["gatto: That is not an animal.", "Did you mean “gruffalò”", "You say “gruffalò”."]);
}

#[test]
fn control_characters_and_endless_lines_come_back_harmless() {
    let input = format!("\x1b[2Jgatto\n\u{9b}31m\x07\nga\u{202e}tto\n\0\n{}\n", "g".repeat(1 << 20));
    for options in ["--deck animali,G", "--deck animali,G --json"] {
        let text = play(options, &input).stdout;
        assert!(!text.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'), "{text:?}");
        assert!(text.contains("u{1b}[2Jgatto") && text.len() < 5_000, "{text}");
    }
}

#[test]
fn a_patient_bot_waits_for_the_time_limit() {
    let mut child = command(&[
        "play",
        "--deck",
        "A,R",
        "--bots",
        "perfect",
        "--bot-speed",
        "400",
        "--patient",
        "--time-limit",
        "1",
    ])
    .spawn()
    .unwrap();
    let lines: Vec<String> = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap).collect();
    assert_in_order(&lines.join("\n"), &["Time is up!", "Bot says “", "Bot wins"]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_pass_counts_straight_after_a_pause() {
    assert_in_order(&play("--deck animali,G --patient", "/pause\n\n-\n").stdout, &["Paused.", "You pass."]);
}

#[test]
fn too_many_bots_are_an_error() {
    let run = batamo(&["play", "--bots", "child,child,child,child"]);
    assert!(run.status == 2 && run.stderr.contains("2 to 4 players, not 5"), "{}", run.stderr);
}

#[test]
fn it_ends_with_a_summary_under_the_players_name() {
    let text = play("--deck G,G,G,G,G,G --name Ada --starts-with", "?\ngirafa\ngiraffa\ngru\n-\n").stdout;
    assert_in_order(
        &text,
        &[
            "Cards: Ada (4), Bot (",
            "Rounds won: 2 of 3.",
            "Your fastest word: “",
            "You usually won in ",
            "Your longest word: “giraffa”.",
            "Hints taken: 1.",
            "You wrote “girafa”: it is spelled “giraffa”.",
        ],
    );
    assert!(batamo_with_input(&["play", "--name", "coglione"], b"").stderr.contains("looks rude"));
}

#[test]
fn hints_can_be_limited_and_self_awards_turned_off() {
    let text = play("--deck animali,G --max-hints 1 --no-self-awards", "?\n?\ngruffalò\n!\n").stdout;
    assert_in_order(&text, &["There is a word of ", "There is a word of ", "There is no word to count."]);
    assert!(!text.contains("It starts with") && !text.contains("makes it count"), "{text}");
    assert!(play("--deck animali,G --max-hints 0", "?\n").stdout.contains("This match has no hints."));
}

#[test]
fn against_a_child_every_quick_word_is_basic() {
    let records = play("--json --leaflet --max-rounds 60", &"-\n".repeat(60)).records();
    let quick: Vec<&str> = records.iter().filter_map(|record| record["result"]["fastest"].as_str()).collect();
    assert!(quick.len() > 20);
    let is_basic = |result: &serde_json::Value| {
        let challenge = serde_json::from_value(result["challenge"].clone()).unwrap();
        let word = batamo::Lexicon::italian().check(result["fastest"].as_str().unwrap(), &challenge).unwrap();
        word.vocabulary() == Some(batamo::Vocabulary::Basic)
    };
    assert!(
        records.iter().map(|record| &record["result"]).filter(|result| result["fastest"].is_string()).all(is_basic)
    );
}
