//! What the forgiving rule counts.

use batamo::{Challenge, Theme, Vocabulary};
use fastrand::Rng;

use crate::support::*;

fn challenges() -> Vec<Challenge> {
    [Challenge::default()].into_iter().chain(Theme::all().map(Challenge::from)).collect()
}

#[test]
fn the_letters_are_judged_on_the_correction_and_do_not_choose_it() {
    assert_eq!(corrected("quore", "C R").unwrap(), "cuore");
    assert_eq!(corrected("quore", "Q R"), None);
    assert_eq!(suggested("gato", "G R")[0], "grato");
    assert_eq!(corrected("gato", "G R"), None);
}

#[test]
fn a_slip_that_could_be_two_words_is_not_corrected() {
    assert!(suggested("cne", "").len() > 1);
    assert_eq!(corrected("cne", ""), None);
}

#[test]
fn no_word_of_the_lexicon_becomes_another() {
    let challenges = challenges();
    for source in &challenges {
        for answer in lexicon().answers(source).filter(|answer| answer.vocabulary() <= Vocabulary::Common) {
            for challenge in &challenges {
                assert_eq!(lexicon().correction(answer.word(), challenge), None, "{}", answer.word());
            }
        }
    }
}

#[test]
fn a_misspelling_that_happens_to_be_an_obscure_word_is_corrected_within_a_theme() {
    for (text, cards, meant) in
        [("cavalo", "animali C", "cavallo"), ("il toppo", "animali T", "topo"), ("roso", "colori R", "rosso")]
    {
        assert_eq!(corrected(text, cards).as_deref(), Some(meant));
    }
    assert_eq!(corrected("cavalo", "L L"), None);
    assert_eq!(corrected("polo", "animali P"), None);
}

#[test]
fn a_slip_of_a_word_outside_the_theme_does_not_become_one_inside() {
    assert_eq!(suggested("mattto", "animali G")[0], "gatto");
    assert_eq!(corrected("mattto", "animali G"), None);
}

#[test]
fn a_real_word_that_the_lexicon_lacks_does_not_become_one_that_only_looks_like_it() {
    let lacking = list(&["Francia", "Irlanda", "Sardegna", "Sicilia"]);
    let lexicon = lexicon().without_words(None, &lacking).unwrap();
    let cases = [("Francia", "città"), ("Sicilia", "città"), ("Irlanda", "nomi")];
    for (text, cards) in cases {
        assert!(!lexicon.suggest(text, &table(cards)).is_empty(), "{text}");
        assert_eq!(lexicon.correction(text, &table(cards)), None, "{text}");
    }
}

#[test]
fn a_vulgar_word_never_wins_however_it_is_disguised() {
    let challenges = challenges();
    let mut wins = Vec::new();
    for word in data_lines(VULGAR).filter(|word| word.is_ascii()) {
        let (head, last) = word.split_at(word.len() - 1);
        let disguises =
            [word.to_uppercase(), format!("il {word}"), format!("{head} {last}"), word.to_owned() + &last.repeat(4)];
        for (text, challenge) in disguises.iter().flat_map(|text| challenges.iter().map(move |table| (text, table))) {
            wins.extend(lexicon().correction(text, challenge).map(|won| format!("{text}: {won}")));
        }
    }
    assert!(wins.is_empty(), "{wins:?}");
}

#[test]
fn a_vulgar_word_that_is_spelled_by_ear_never_wins() {
    let slips = [("zz", "z"), ("tt", "t"), ("cu", "qu"), ("ca", "ka"), ("chi", "ki"), ("gli", "li"), ("nz", "ns")];
    let mut wins = Vec::new();
    for word in data_lines(VULGAR) {
        for text in
            slips.iter().filter(|(right, _)| word.contains(right)).map(|(right, wrong)| word.replacen(right, wrong, 1))
        {
            let corrections = challenges().into_iter().filter_map(|challenge| lexicon().correction(&text, &challenge));
            wins.extend(corrections.map(|won| format!("{text}: {won}")));
        }
    }
    assert!(wins.is_empty(), "{wins:?}");
}

#[test]
fn a_correction_is_the_first_suggestion() {
    let mut random = Rng::with_seed(6);
    let mut corrections = 0;
    for answer in lexicon().answers(&Challenge::default()).step_by(40) {
        let text = edited(answer.word(), ITALIAN_LETTERS, &mut random);
        if let Some(correction) = corrected(&text, "") {
            assert_eq!(suggested(&text, "")[0], correction);
            corrections += 1;
        }
    }
    assert!(corrections > 100, "{corrections}");
}

#[test]
fn the_meant_word_is_found_whatever_the_letters_and_behind_a_rare_word() {
    let meant = |text, cards| lexicon().meant(text, &table(cards)).map(|word| word.to_string());
    for (text, cards, word) in [
        ("quore", "Q R", "cuore"),
        ("galina", "", "gallina"),
        ("il cavalo", "animali Z", "cavallo"),
        ("sabbato", "", "sabato"),
    ] {
        assert_eq!(meant(text, cards).as_deref(), Some(word), "{text}");
    }
    for text in ["pala", "gallina", "citta", "faremmo", "sfogliatella", "zebù", "cazo", "porco dio", "gzxq", "4"] {
        assert_eq!(meant(text, ""), None, "{text}");
    }
}

#[test]
fn the_advice_names_the_letter_that_was_wrong_and_the_one_that_lacks() {
    for (text, cards, advice) in [
        ("galina", "", "Se intendevi «gallina», si scrive con la doppia L."),
        ("il sabbato", "", "Se intendevi «sabato», si scrive con una sola B."),
        ("quore", "Q R", "Se intendevi «cuore», si scrive con la C. Però manca la Q."),
        ("chasa", "", "Se intendevi «casa», si scrive senza la H."),
        ("tirge", "animali Z B", "Se intendevi «tigre», si scrive così. Però serve la B o la Z."),
    ] {
        assert_eq!(lexicon().spelling_advice(text, &table(cards), batamo::Language::Italian).as_deref(), Some(advice));
    }
}

#[test]
fn nothing_vulgar_gets_a_suggestion() {
    for (text, cards) in [("merda", ""), ("stronso", ""), ("troia", "animali"), ("porco dio", "nomi")] {
        assert!(suggested(text, cards).is_empty(), "{text}");
    }
}
