//! Added and removed words count everywhere.

use batamo::game::{Action, Bot, Event, Game, Hint, Rules};
use batamo::{Card, Lexicon, LexiconBuilder, Order, Theme, WordList};

use crate::support::*;

fn with(theme: Option<Theme>, words: &[&str]) -> Lexicon {
    Lexicon::italian().with_words(theme, &list(words)).unwrap()
}

fn without(theme: Option<Theme>, words: &[&str]) -> Lexicon {
    Lexicon::italian().without_words(theme, &list(words)).unwrap()
}

fn suggestions(lexicon: &Lexicon, text: &str, cards: &str) -> Vec<String> {
    lexicon.suggest(text, &table(cards)).iter().map(ToString::to_string).collect()
}

/// A race for an animal with `letter`.
fn race(lexicon: &Lexicon, letter: &str, seed: u64) -> Game {
    let hands = ["animali A".to_owned(), format!("{letter} A")].map(|hand| Card::parse_all(&hand).unwrap());
    let mut game = Game::from_hands(hands.into(), Rules::default(), seed).unwrap();
    game.apply(lexicon, &Action::turn_cards()).unwrap();
    game
}

/// What the hints and the bots of every level say over many games.
fn spoken(lexicon: &Lexicon, letter: &str) -> (String, Vec<Vec<String>>) {
    let Some(Hint::Word { word: hint, .. }) = race(lexicon, letter, 0).hints(lexicon).pop() else { panic!("no hint") };
    let said = |bot| {
        let moves = (0..200).filter_map(|seed| race(lexicon, letter, seed).bot_move(lexicon, 0, bot));
        moves.map(|said| said.word().to_owned()).collect()
    };
    (hint, Bot::all().map(said).collect())
}

#[test]
fn an_added_word_is_valid_offered_counted_and_suggested() {
    let (before, after) = (Lexicon::italian(), with(ANIMALS, &["GRUFFALO'"]));
    assert_eq!(verdict(before, "gruffalo", ""), "unknown_word");
    for cards in ["", "animali", "animali G", "F F", "G U Z Q"] {
        assert_eq!(verdict(&after, "il Gruffalo", cards), "gruffalò");
        assert_eq!(after.count(&table(cards)), before.count(&table(cards)) + 1, "{cards}");
        assert!(after.answers(&table(cards)).any(|answer| answer.word() == "gruffalò"), "{cards}");
    }
    assert_eq!(verdict(&after, "gruffalo", "colori"), "wrong_theme");
    assert_eq!(after.count(&table("animali Z")), before.count(&table("animali Z")));
    assert_eq!(suggestions(&after, "grufalo", "animali G")[0], "gruffalò");
    assert_ne!(after.fingerprint(), before.fingerprint());
    assert_eq!(after.attribution(), before.attribution());
}

#[test]
fn an_added_word_wins_rounds_and_is_said_by_hints_and_bots() {
    let lexicon = with(ANIMALS, &["zix"]);
    assert_eq!(lexicon.solve(&table("animali X")).unwrap().word(), "zix");
    let (hint, bots) = spoken(&lexicon, "X");
    assert_eq!(hint, "zix");
    assert!(bots.iter().all(|words| words.iter().any(|word| word == "zix")));
    let mut game = race(&lexicon, "X", 0);
    let events = game.apply(&lexicon, &Action::claim(game.round(), 0, "zix")).unwrap();
    assert!(matches!(events[0], Event::WordAccepted { .. }));
}

#[test]
fn a_removed_word_is_gone_with_its_inflections() {
    let (before, after) = (Lexicon::italian(), without(None, &["Giraffa"]));
    for cards in ["", "animali G", "F F"] {
        assert_eq!([verdict(&after, "giraffa", cards), verdict(&after, "giraffe", cards)], ["unknown_word"; 2]);
        let (mut expected, found) = (answers(before, cards), answers(&after, cards));
        expected.retain(|word| before.lemmas(word) != ["giraffa"]);
        assert!(found == expected && found.len() < before.count(&table(cards)), "{cards}");
        assert_eq!(after.count(&table(cards)), found.len());
    }
    assert_eq!(suggestions(before, "girafa", "animali G")[0], "giraffa");
    assert!(!suggestions(&after, "girafa", "animali G").iter().any(|word| word.starts_with("giraff")));
}

#[test]
fn a_removed_word_is_said_by_no_hint_or_bot() {
    let (hint, bots) = spoken(Lexicon::italian(), "G");
    let unwanted: Vec<&str> = bots.iter().map(|words| words[0].as_str()).chain([hint.as_str()]).collect();
    let lexicon = without(None, &unwanted);
    let (new_hint, new_bots) = spoken(&lexicon, "G");
    assert!(new_bots.iter().all(|words| !words.is_empty()));
    assert!(new_bots.iter().flatten().chain([&new_hint]).all(|word| !unwanted.contains(&word.as_str())));
    let mut game = race(&lexicon, "G", 0);
    let events = game.apply(&lexicon, &Action::claim(game.round(), 0, hint)).unwrap();
    assert!(matches!(events[0], Event::WordRefused { .. }));
}

#[test]
fn removal_takes_no_more_than_was_meant() {
    let lexicon = without(ANIMALS, &["ragno"]);
    assert_eq!([verdict(&lexicon, "ragni", "animali"), verdict(&lexicon, "ragni", "")], ["wrong_theme", "ragni"]);
    assert_eq!(verdict(&without(None, &["ragni"]), "ragno", "animali"), "ragno");
    assert_eq!(verdict(&without(None, &["pero"]), "però", ""), "però");
}

#[test]
fn a_removal_takes_the_look_alikes_that_nobody_knows_and_tells_what_stays() {
    let removed = list(&["gufo", "pero", "pero"]);
    let lexicon = Lexicon::italian().without_words(None, &removed).unwrap();
    for text in ["gufo", "gufò", "gufi"] {
        assert_eq!(verdict(&lexicon, text, "G F"), "unknown_word", "{text}");
    }
    let leftovers = lexicon.leftovers(&removed, &table(""));
    assert_eq!(leftovers.iter().map(|(text, word)| (*text, word.as_str())).collect::<Vec<_>>(), [("pero", "però")]);
}

#[test]
fn typed_words_that_differ_by_an_accent_are_both_kept() {
    let lexicon = LexiconBuilder::new().add(None, &list(&["papa", "papà", "META'", "meta", "META"])).build().unwrap();
    assert_eq!(answers(&lexicon, ""), ["meta", "metà", "papa", "papà"]);
    assert_eq!(with(None, &["citta"]).count(&table("")), Lexicon::italian().count(&table("")));
}

#[test]
fn words_added_one_at_a_time_are_those_added_at_once() {
    let words: Vec<String> = (0..300u32)
        .map(|n| {
            [
                "zx",
                &n.to_string().replace(|c: char| c < '5', "a").replace(char::is_numeric, "o"),
                &"k".repeat(n as usize % 40),
            ]
            .concat()
        })
        .collect();
    let add = |lexicon: Lexicon, word: &String| lexicon.with_words(ANIMALS, &list(&[word])).unwrap();
    let singly = words.iter().fold(Lexicon::italian().clone(), add);
    let at_once = Lexicon::italian().with_words(ANIMALS, &WordList::from_words(&words).unwrap()).unwrap();
    assert!(answers(&singly, "Z X").len() > 100);
    assert_eq!(answers(&singly, "Z X"), answers(&at_once, "Z X"));
    assert_eq!(singly.fingerprint(), at_once.fingerprint());
}

#[test]
fn the_last_edit_wins() {
    let word = list(&["gruffalo"]);
    let removed = with(ANIMALS, &["gruffalo"]).without_words(None, &word).unwrap();
    assert_eq!(verdict(&removed, "gruffalo", ""), "unknown_word");
    assert_eq!(verdict(&removed.with_words(ANIMALS, &word).unwrap(), "gruffalo", "animali"), "gruffalo");
}

#[test]
fn adding_a_vulgar_word_does_not_make_it_valid() {
    for theme in [None, ANIMALS, CITIES] {
        let lexicon = with(theme, &["merda"]);
        assert_eq!(verdict(&lexicon, "merda", ""), "vulgar");
        assert!(!answers(&lexicon, "animali D").contains(&"merda".to_owned()));
    }
}

#[test]
fn words_laid_over_a_lexicon_act_as_in_a_full_build() {
    let dictionary = concat!(env!("CARGO_MANIFEST_DIR"), "/dictionaries/animals.csv");
    let animals = WordList::read(dictionary).unwrap();
    let mut builder = LexiconBuilder::new().add(ANIMALS, &animals);
    let mut laid_over = builder.clone().build().unwrap();
    let known: Vec<&str> = animals.words().collect();
    let mut random = fastrand::Rng::with_seed(5);
    let mut touched = Vec::new();
    for _ in 0..12 {
        let word = |_| match (known[random.usize(..known.len())], random.usize(..4)) {
            (word, 0) => format!("z{word}"),
            (word, 1) => random.choice(&touched).cloned().unwrap_or(word.to_owned()),
            (word, _) => word.to_owned(),
        };
        let words: Vec<String> = (0..40).map(word).collect();
        let (list, theme) = (WordList::from_words(&words).unwrap(), [None, ANIMALS, CITIES][random.usize(..3)]);
        (builder, laid_over) = if random.bool() {
            (builder.add(theme, &list), laid_over.with_words(theme, &list).unwrap())
        } else {
            (builder.remove(theme, &list), laid_over.without_words(theme, &list).unwrap())
        };
        touched.extend(words);
    }
    let built = builder.build().unwrap();
    assert_eq!(laid_over.fingerprint(), built.fingerprint());
    for word in known.iter().copied().chain(touched.iter().map(String::as_str)) {
        for cards in ["", "animali", "città"] {
            assert_eq!(verdict(&laid_over, word, cards), verdict(&built, word, cards), "{word}, {cards}");
        }
    }
    for challenge in ["animali", "città", "animali Z", "animali G B", "A O", "T T", "Z R C", "Q H G N"].map(table) {
        assert_eq!(laid_over.count(&challenge), built.count(&challenge));
        assert_eq!(laid_over.solve(&challenge), built.solve(&challenge));
        for order in [Order::Fastest, Order::Familiar] {
            assert!(laid_over.answers(&challenge).order(order).eq(built.answers(&challenge).order(order)));
        }
    }
}
