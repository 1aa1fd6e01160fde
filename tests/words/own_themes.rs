//! Themes that a user defines.

use batamo::{Card, Challenge, Language, Lexicon, LexiconBuilder, NamedTheme, ThemeDefinition, WordList};
use serde_json::json;

use crate::support::*;

fn definition(name: &str) -> ThemeDefinition {
    ThemeDefinition::new(NamedTheme::new(name).unwrap())
}

fn list(words: &[&str]) -> WordList {
    WordList::from_words(words).unwrap()
}

fn with_theme(name: &str, words: &[&str]) -> Lexicon {
    lexicon().with_theme(&definition(name), &list(words)).unwrap()
}

fn on(lexicon: &Lexicon, cards: &str) -> Challenge {
    Challenge::new(lexicon.cards(cards).unwrap()).unwrap()
}

fn verdict(lexicon: &Lexicon, text: &str, cards: &str) -> String {
    lexicon
        .check(text, &on(lexicon, cards))
        .map_or_else(|refusal| refusal.message(Language::Italian), |word| word.to_string())
}

#[test]
fn an_own_theme_is_checked_solved_counted_and_suggested() {
    let lexicon = with_theme("Strumenti musicali", &["VIOLINO", "l'arpa", "zurlofono", "flauto di Pan"]);
    let table = on(&lexicon, "strumenti musicali, O");
    assert!(lexicon.answers(&table).map(|answer| answer.word()).eq(["violino", "zurlofono", "flauto di Pan"]));
    assert_eq!(lexicon.count(&table), 3);
    assert_eq!(lexicon.suggest("violinno", &table)[0].as_str(), "violino");
    assert_eq!(verdict(&lexicon, "arpa", "strumenti musicali O"), "Manca la O.");
    assert_eq!(
        verdict(&lexicon, "tavolo", "strumenti musicali"),
        "Qui serve una parola del tema «strumenti musicali»."
    );
    assert_eq!(verdict(&lexicon, "zurlofono", "Z F"), "zurlofono");
    assert_eq!(table.describe(Language::English), "a word of the theme \"strumenti musicali\" with O");
}

#[test]
fn a_known_word_brings_its_spelling_and_its_inflections_and_no_other_word_s() {
    let lexicon = with_theme("cose", &["violino", "viola", "caffe", "tamburi", "maestro", "papa", "papà"]);
    for (text, word) in
        [("violini", "violini"), ("viole", "viole"), ("caffe", "caffè"), ("tamburo", "tamburo"), ("maestri", "maestri")]
    {
        assert_eq!(verdict(&lexicon, text, "cose"), word);
    }
    assert!(lexicon.check("violare", &on(&lexicon, "cose")).is_err());
    assert_eq!(lexicon.answers(&on(&lexicon, "cose")).naming_words().count(), 7);
    assert_eq!(lexicon.count(&on(&lexicon, "cose")), 7);
    let without = lexicon.without_theme_words(NamedTheme::new("cose").unwrap(), &list(&["violino"])).unwrap();
    assert!(without.check("violini", &on(&without, "cose")).is_err() && without.check("violini", &table("")).is_ok());
}

#[test]
fn a_theme_makes_no_unfit_word_fit() {
    let lexicon = with_theme("cose", &["merda", "cretino", "palla"]);
    assert_eq!(verdict(&lexicon, "merde", "cose"), "Le parolacce non valgono.");
    assert_eq!(verdict(&lexicon, "cretino", "cose"), "cretino");
    assert!(lexicon.answers(&on(&lexicon, "cose")).map(|answer| answer.word()).eq(["palla"]));
}

#[test]
fn proper_nouns_get_a_capital_and_keep_their_article() {
    let rivers = definition("fiumi").proper_nouns(true).singular(" un\nfiume ");
    let lexicon = lexicon().with_theme(&rivers, &list(&["zurlo", "la plata"])).unwrap();
    assert_eq!(verdict(&lexicon, "la plata", "fiumi"), "La Plata");
    assert_eq!(verdict(&lexicon, "tavolo", "fiumi"), "Qui serve un fiume.");
    assert_eq!(lexicon.check("zurlo", &table("Z").with_proper_nouns(false)).unwrap_err().code(), "proper_noun");
}

#[test]
fn a_theme_laid_over_a_lexicon_is_the_one_built_into_it() {
    let dictionary = WordList::read(csv_path("animals".parse().ok())).unwrap();
    let words = WordList::from_words(dictionary.words().step_by(37).chain(["zurlo", "Il Gatto"])).unwrap();
    let (base, theme) = (LexiconBuilder::new().add(None, &dictionary), definition("zoo").singular("un ospite"));
    let laid_over = base.clone().build().unwrap().with_theme(&theme, &words).unwrap();
    let built = Lexicon::from_bytes(&base.add_theme(&theme, &words).into_bytes().unwrap()).unwrap();
    assert_eq!(laid_over.fingerprint(), built.fingerprint());
    assert_eq!(verdict(&built, "gatti", "zoo"), "gatti");
    assert!(laid_over.answers(&on(&built, "zoo A")).eq(built.answers(&on(&built, "zoo A"))));
}

#[test]
fn a_mistyped_card_is_never_taken_for_a_theme() {
    let lexicon = with_theme("Pokémon", &["pikachu"]);
    let card = lexicon.card("POKEMON").unwrap();
    assert_eq!((card.name(Language::Italian), json!(card)), ("pokémon".to_owned(), json!("theme:pokémon")));
    assert_eq!(serde_json::from_value::<Card>(json!(card)).unwrap(), card);
    assert!(lexicon.card("pokemn").unwrap_err().to_string().ends_with("piante or pokémon"));
    assert!(lexicon.card("theme:altro").is_err());
    assert_eq!("pokémon P".parse::<Challenge>().unwrap_err().code(), "unknown_card");
    assert!(
        serde_json::from_value::<Challenge>(json!({"theme": "animli", "letters": [], "letters_needed": 0})).is_err()
    );
}

#[test]
fn json_keeps_a_challenge_s_theme_and_rule() {
    let lexicon = with_theme("cose", &["palla"]);
    let challenge = on(&lexicon, "cose P Z").with_starts_with(true);
    let expected =
        json!({"theme": "cose", "letters": ["P", "Z"], "letters_needed": 1, "starts_with": true, "own_theme": true});
    assert_eq!(json!(challenge), expected);
    for challenge in
        [challenge, table("frutta A"), table("A A B").with_starts_with(true), table("").with_starts_with(true)]
    {
        assert_eq!(serde_json::from_value::<Challenge>(json!(challenge)).unwrap(), challenge);
    }
    assert_eq!(
        json!(lexicon.check("tavolo", &challenge).unwrap_err()),
        json!({"reason": "wrong_theme", "theme": "cose", "fits": []})
    );
}

#[test]
fn a_bad_name_says_what_is_wrong() {
    for name in ["G", "à", "Animali", "CITTA'", "colours", "parole", "a b", "nomi, G"] {
        assert_eq!(NamedTheme::new(name).unwrap_err().code(), "reserved_theme_name", "{name}");
    }
    for name in ["", " \t", "?!", "a\u{1b}[2J", "zoo\0", &"è".repeat(21)] {
        let error = NamedTheme::new(name).unwrap_err();
        assert_eq!(error.code(), "bad_theme_name", "{name}");
        assert!(!error.message(Language::Italian).contains(char::is_control));
    }
    assert_eq!(NamedTheme::new("<b>Classe 3ª</b>").unwrap().name(), "<b>classe 3ª</b>");
}

#[test]
fn a_lexicon_takes_a_thousand_named_themes_and_no_more() {
    let add =
        |builder: LexiconBuilder, number| builder.add_theme(&definition(&format!("tema {number}")), &list(&["palla"]));
    let lexicon = (0..1000).fold(LexiconBuilder::new(), add).build().unwrap();
    assert_eq!(verdict(&lexicon, "palla", "tema 999 P"), "palla");
    assert_eq!(
        lexicon.with_theme(&definition("uno di troppo"), &list(&["palla"])).unwrap_err().code(),
        "too_many_themes"
    );
}

#[test]
fn no_word_fits_a_theme_that_the_lexicon_lacks() {
    let table = Challenge::from(NamedTheme::new("strumenti").unwrap());
    assert_eq!(lexicon().check("violino", &table).unwrap_err().code(), "wrong_theme");
    assert_eq!((lexicon().solve(&table), lexicon().count(&table)), (None, 0));
}

#[test]
fn many_lists_at_once_give_what_an_edit_for_each_gives() {
    let lists = [
        (definition("cose").into(), list(&["violino", "zurlofono"])),
        (batamo::Theme::Animals.into(), list(&["gruffalò"])),
        (definition("altre cose").into(), list(&["violino", "palla"])),
        (batamo::Destination::Ordinary, list(&["petaloso"])),
        (definition("cose").into(), list(&["arpa"])),
    ];
    let add =
        |lexicon: Lexicon, (to, words): &(batamo::Destination, WordList)| lexicon.with_words_in(to.clone(), words);
    let singly = lists.iter().try_fold(lexicon().clone(), add).unwrap();
    let at_once = lexicon().with_lists(lists.iter().map(|(to, words)| (to.clone(), words))).unwrap();
    assert_eq!(at_once.fingerprint(), singly.fingerprint());
    assert!(at_once.check("arpe", &Challenge::new(at_once.cards("cose").unwrap()).unwrap()).is_ok());
}
