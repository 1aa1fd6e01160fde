//! What is suggested, and what never is.

use std::collections::HashSet;

use batamo::Theme;
use fastrand::Rng;

use crate::slips::{DEVELOPMENT, refused};
use crate::support::*;

fn assert_first(cases: &[(&str, &str, &str)]) {
    for &(text, cards, meant) in cases {
        assert_eq!(suggested(text, cards).first().map(String::as_str), Some(meant), "{text}");
    }
}

#[test]
fn italian_slips_outrank_other_edits() {
    assert_first(&[
        ("gato", "", "gatto"),
        ("quore", "", "cuore"),
        ("aqua", "", "acqua"),
        ("citarra", "", "chitarra"),
        ("ranio", "animali", "ragno"),
        ("folia", "F G", "foglia"),
        ("scenza", "", "scienza"),
        ("ganba", "", "gamba"),
        ("papagalo", "", "pappagallo"),
        ("pazo", "", "pazzo"),
    ]);
}

#[test]
fn inflections_names_and_phrases_come_as_the_dictionary_spells_them() {
    assert_first(&[
        ("tartaruge", "animali", "tartarughe"),
        ("giocavammo", "", "giocavamo"),
        ("PERKE'", "", "perché"),
        ("micele", "nomi M", "Michele"),
        ("laqila", "città Q", "L'Aquila"),
        ("regiocalabria", "città", "Reggio Calabria"),
        ("pese spada", "animali", "pesce spada"),
        ("gialla ciara", "colori", "gialla chiara"),
    ]);
}

#[test]
fn articles_spaces_and_held_keys_are_seen_through() {
    assert_first(&[
        ("il cavalo", "animali", "cavallo"),
        ("lelefante", "animali", "elefante"),
        ("pipi strello", "animali", "pipistrello"),
        ("g a t t o", "animali", "gatto"),
        ("gattooooo!", "animali", "gatto"),
    ]);
}

#[test]
fn a_well_known_word_is_only_taken_for_one_that_is_very_near() {
    assert_first(&[("pala", "L L", "palla"), ("gallo", "colori", "giallo"), ("matto", "animali G", "gatto")]);
    assert!(suggested("pollo", "animali G").is_empty());
    assert!(suggested("mamma", "nomi").is_empty());
}

#[test]
fn a_word_that_is_spelled_right_gets_no_odd_suggestion() {
    for (text, cards) in
        [("Milano", "città R"), ("Milano", "M R"), ("cane", "R C"), ("Maria", "nomi T"), ("Marco", "città")]
    {
        assert_eq!(suggested(text, cards), [""; 0], "{text} on {cards}");
    }
    assert_first(&[("elevante", "animali", "elefante")]);
}

#[test]
fn every_suggestion_wins_the_table_and_none_comes_twice() {
    let mut random = Rng::with_seed(1);
    let mut seen = 0;
    for slip in refused(DEVELOPMENT, false) {
        for theme in ["", "", "animali", "città", "nomi", "colori"] {
            let letters =
                (0..random.usize(1..4)).map(|_| format!(" {}", char::from(*random.choice(b"aeiolnrtcg").unwrap())));
            let cards = theme.to_owned() + &letters.collect::<String>();
            let challenge = table(&cards).with_proper_nouns(random.bool());
            let words = lexicon().suggest(slip.typed, &challenge);
            for word in &words {
                assert_eq!(lexicon().check(word.as_str(), &challenge).as_ref(), Ok(word), "{} {cards}", slip.typed);
            }
            let distinct: HashSet<String> = words.iter().map(|word| word.as_str().to_lowercase()).collect();
            assert!(distinct.len() == words.len() && words.len() <= 5, "{words:?}");
            seen += words.len();
        }
    }
    assert!(seen > 1000, "{seen}");
}

#[test]
fn a_theme_does_not_excuse_an_unfit_word() {
    assert!(lexicon().check("Troia", &table("città")).is_ok());
    assert!(!suggested("Troiia", "città").contains(&"Troia".to_owned()));
}

#[test]
fn an_everyday_word_is_suggested_although_an_unfit_one_has_its_letters() {
    assert_first(&[("dpoo", "", "dopo"), ("porcospnio", "animali", "porcospino")]);
}

#[test]
fn own_words_are_suggested_and_removed_ones_are_not() {
    let own = lexicon().with_words(Some(Theme::Animals), &list(&["gruffalò", "drago delle nevi"])).unwrap();
    let own = own.without_words(None, &list(&["giraffa"])).unwrap();
    let first = |text, cards| suggested_by(&own, text, &table(cards)).into_iter().next();
    assert_eq!(first("grufalo", "animali G").unwrap(), "gruffalò");
    assert_eq!(first("grufalo", "F F").unwrap(), "gruffalò");
    assert_eq!(first("drago dele nevi", "animali").unwrap(), "drago delle nevi");
    assert_eq!(first("cavalo", "animali").unwrap(), "cavallo");
    assert!(!suggested_by(&own, "girafa", &table("animali G")).contains(&"giraffa".to_owned()));
    assert_eq!(own.correction("grufalo", &table("animali")).unwrap().as_str(), "gruffalò");
    assert_eq!(own.correction("girafa", &table("animali G")), None);
}

#[test]
fn a_winning_or_malformed_text_has_no_suggestions() {
    let (long, endless) = ("a".repeat(65), "gato ".repeat(100_000));
    for text in ["gatto", "", " ", "g", "gat0", "gato\0", "\u{1b}[2Jgato", "🐱", "кот", "'''", &long, &endless] {
        assert_eq!((suggested(text, "animali"), corrected(text, "animali")), (vec![], None), "{text:.20}");
    }
}

#[test]
fn any_jumble_gives_only_winning_words() {
    let pieces =
        ["l", "l'", "il ", "un", "a", "aaaa", "ssssssss", "à", "e\u{301}", " ", "-", "blu", "scuro", "ß", "gato"];
    let mut random = Rng::with_seed(3);
    let mut seen = 0;
    for _ in 0..3000 {
        let most = if random.bool() { 4 } else { 30 };
        let text: String = (0..random.usize(..most)).map(|_| random.choice(pieces).unwrap()).collect();
        let challenge = table(random.choice(["", "colori", "città A", "S S"]).unwrap());
        for word in lexicon().suggest(&text, &challenge).into_iter().chain(lexicon().correction(&text, &challenge)) {
            assert!(lexicon().check(word.as_str(), &challenge).is_ok(), "{text}");
            seen += 1;
        }
    }
    assert!(seen > 100, "{seen}");
}

#[test]
fn the_habits_of_other_languages_are_cheap_slips() {
    for (text, meant) in
        [("aiutarme", "aiutarmi"), ("gridaba", "gridava"), ("perfecto", "perfetto"), ("escuola", "scuola")]
    {
        assert_eq!(suggested(text, "")[0], meant);
    }
}
