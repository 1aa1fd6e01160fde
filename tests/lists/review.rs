//! What a lexicon makes of a list.

use batamo::{Destination, Language, Lexicon, NamedTheme, Theme, ThemeDefinition, WordStatus};

use crate::support::*;

fn review(theme: &Destination, word: &str) -> (WordStatus, String) {
    let list = list(&[word]);
    let reviewed = Lexicon::italian().review(theme.clone(), &list).next().unwrap();
    assert_eq!(reviewed.word(), word);
    (reviewed.status(), reviewed.meant().map(|meant| meant.to_string()).unwrap_or_default())
}

#[test]
fn each_word_has_its_standing_and_what_it_misspells() {
    let (animals, own) = (&Theme::Animals.into(), &NamedTheme::new("cucina").unwrap().into());
    for (theme, word, status, meant) in [
        (animals, "GATTI", WordStatus::Known, ""),
        (animals, "bosco", WordStatus::New, ""),
        (animals, "cavalo", WordStatus::New, "cavallo"),
        (animals, "Federica", WordStatus::Name, ""),
        (animals, "purvincolo", WordStatus::Unknown, ""),
        (animals, "coniglo", WordStatus::Unknown, "coniglio"),
        (animals, "stronzo", WordStatus::Vulgar, ""),
        (&Theme::Cities.into(), "Forlì", WordStatus::Known, ""),
        (own, "forchetta", WordStatus::New, ""),
        (own, "pance", WordStatus::New, ""),
        (own, "cavalo", WordStatus::New, "cavallo"),
        (own, "pentolla", WordStatus::Unknown, "pentola"),
        (&Destination::Ordinary, "forchetta", WordStatus::Known, ""),
        (&Destination::Ordinary, "cavalo", WordStatus::Known, "cavallo"),
        (&Destination::Ordinary, "Federica", WordStatus::Name, ""),
    ] {
        assert_eq!(review(theme, word), (status, meant.to_owned()), "{word}");
    }
}

#[test]
fn what_the_reader_took_for_a_word_shows() {
    for row in ["gatto cane topo", "gatto  cane", "gatto- felino", "B. lupo", "ii lupo", "lontr?", "caffŠ"] {
        let list = read(ANIMALS, &format!("colibrì\n{row}\nvolpe\n"));
        let review = Lexicon::italian().review(ANIMALS, &list);
        assert!(review.map(|word| word.status() == WordStatus::Known).eq([true, false, true]), "{row}");
    }
}

#[test]
fn a_new_theme_expects_any_word_that_is_written_like_the_rest() {
    let unexpected = |theme: Destination, words: &str| {
        let list = list(&words.split(' ').collect::<Vec<_>>());
        let review = Lexicon::italian().review(theme, &list).filter(|word| !word.is_expected());
        review.map(|word| word.word()).collect::<Vec<_>>().join(" ")
    };
    let own = ThemeDefinition::new(NamedTheme::new("mio").unwrap());
    assert_eq!(unexpected(Theme::Animals.into(), "GATTO bosco cane"), "bosco");
    assert_eq!(unexpected(own.clone().into(), "Oggetto FIATI flauto tromba oboe zxq"), "Oggetto FIATI zxq");
    assert_eq!(unexpected(own.clone().into(), "FIATI Flauto Tromba Federica"), "FIATI Federica");
    assert_eq!(unexpected(own.clone().into(), "FLAUTO TROMBA"), "");
    assert_eq!(unexpected(own.proper_nouns(true).into(), "AMICHE Federica Rosa"), "AMICHE");
}

#[test]
fn own_words_are_known_and_the_message_names_the_slip() {
    let lexicon = Lexicon::italian().with_words(ANIMALS, &list(&["gruffalò"])).unwrap();
    let list = list(&["gruffalo", "pentolla"]);
    let messages =
        |language| -> Vec<String> { lexicon.review(ANIMALS, &list).map(|word| word.message(language)).collect() };
    assert_eq!(messages(Language::Italian), ["c'era già", "non è nel dizionario: forse «pentola»?"]);
    assert_eq!(messages(Language::English)[1], r#"not in the dictionary: did you mean "pentola"?"#);
}
