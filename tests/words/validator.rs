use batamo::{Card, Challenge, Hearing, Language, Malformed, Refusal, Theme, Vocabulary};
use unicode_normalization::UnicodeNormalization;

use crate::support::*;

fn verdict(text: &str, challenge: &Challenge) -> String {
    lexicon().check(text, challenge).map_or_else(|refusal| format!("!{}", refusal.code()), |word| word.to_string())
}

fn messages(text: &str, cards: &str) -> [String; 2] {
    let refusal = lexicon().check(text, &table(cards)).unwrap_err();
    [Language::Italian, Language::English].map(|language| refusal.message(language))
}

#[test]
fn every_case_gets_its_verdict() {
    let cases: Vec<&str> = data_lines(include_str!("../data/cases.tsv")).skip(1).collect();
    assert!(cases.len() > 240);
    let mut wrong = Vec::new();
    for case in cases {
        let [input, cards, expected] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let (cards, flag) = cards.split_once("--").unwrap_or((cards, ""));
        let found = match (flag, table(cards)) {
            ("", table) => verdict(input, &table),
            ("suggest", table) => lexicon().meant(input, &table).map(|word| format!("~{word}")).unwrap_or_default(),
            (_, table) => match lexicon().hear(&[input], &table) {
                Hearing::Claim { text, .. } => verdict(&text, &table),
                _ => "-".to_owned(),
            },
        };
        let is_right = match expected {
            "!" => found.starts_with(['!', '-']),
            "+" => !found.starts_with('!'),
            _ => found == expected,
        };
        wrong.extend((!is_right).then(|| format!("{case}: {found}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn text_is_taken_as_people_type_it() {
    let typed = [
        "Cantù",
        "cantu",
        "CANTÚ",
        "cantu\u{300}",
        "CANTU'",
        "cantu’",
        "  Cantù\t",
        "Cantù!",
        "«Cantù».",
        "\u{feff}Cantù",
    ];
    for text in typed {
        assert_eq!(verdict(text, &table("città U")), "Cantù", "{text:?}");
    }
    for text in
        ["città di castello", "CITTA' DI CASTELLO", "cittadicastello", "città-di-castello", "citta  di\u{a0}castello"]
    {
        assert_eq!(verdict(text, &table("città S")), "Città di Castello", "{text:?}");
    }
}

#[test]
fn any_way_of_typing_a_dictionary_entry_is_valid() {
    let mut random = fastrand::Rng::with_seed(1);
    for theme in dictionaries() {
        let challenge = any_of(theme).with_vulgar_words(true);
        let words: Vec<&Row> = rows(theme).iter().filter(|row| row.level != "modifier").collect();
        for _ in 0..3000 {
            let word = &random.choice(&words).unwrap().word;
            for text in [word.to_uppercase(), word.nfd().collect(), letters(word), format!(" {word}! ")] {
                let found = lexicon().check(&text, &challenge).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
                assert_eq!(letters(found.as_str()), letters(word), "{text}");
            }
        }
    }
}

#[test]
fn an_article_s_letters_count_only_when_it_is_part_of_the_name() {
    assert_eq!(verdict("un'ape", &table("animali P")), "ape");
    assert_eq!(verdict("un'ape", &table("animali U")), "!missing_letters");
    assert_eq!(verdict("gli orsi", &table("G L")), "!missing_letters");
    assert_eq!(verdict("la spezia", &table("città L")), "La Spezia");
    assert_eq!(verdict("Ascoli", &table("città P")), "!missing_letters");
    assert_eq!(verdict("Ascoli Piceno", &table("città P")), "Ascoli Piceno");
}

#[test]
fn the_theme_decides_between_homographs_then_the_accent_then_the_ordinary_word() {
    assert_eq!(verdict("però", &table("città")), "Pero");
    assert_eq!(verdict("PERO'", &table("")), "però");
    assert_eq!(verdict("Pero", &table("")), "pero");
}

#[test]
fn a_word_lists_all_its_themes() {
    let themes = |text| lexicon().check(text, &table("")).unwrap().themes();
    assert!(themes("viola").contains(Theme::Colors) && themes("viola").contains(Theme::Names));
    assert!(!themes("viola").contains(Theme::Animals));
    assert!(themes("forchetta").is_empty());
}

#[test]
fn refusals_carry_their_details() {
    let refusal = |text, cards| lexicon().check(text, &table(cards)).unwrap_err();
    let Refusal::MissingLetters { missing, needed, .. } = refusal("mare", "M M Z Q") else { panic!() };
    assert_eq!((missing.iter().map(|letter| letter.to_char()).collect::<String>(), needed), ("MQZ".into(), 1));
    let Refusal::WrongTheme { theme, fits, .. } = refusal("giraffa", "colori G") else { panic!() };
    assert_eq!((theme, fits.iter().collect::<Vec<_>>()), (Theme::Colors, vec![Theme::Animals]));
    assert!(matches!(refusal("cane2", ""), Refusal::Malformed { problem: Malformed::BadCharacter('2'), .. }));
    assert!(matches!(refusal("a", ""), Refusal::Malformed { problem: Malformed::TooShort, .. }));
    assert!(matches!(refusal(&"a".repeat(1 << 20), ""), Refusal::Malformed { problem: Malformed::TooLong, .. }));
}

#[test]
fn the_first_reason_that_applies_is_given() {
    assert_eq!(verdict("cazzo", &table("animali Q")), "!vulgar");
    assert_eq!(verdict("tavolo", &table("animali Q")), "!wrong_theme");
    assert_eq!(verdict("tavolll", &table("animali Q")), "!unknown_word");
}

#[test]
fn messages_come_in_both_languages() {
    assert_eq!(messages("cane", "animali G"), ["Manca la G.", "It lacks the letter G."]);
    assert_eq!(
        messages("giraffa", "colori G"),
        ["Qui serve un colore, non un animale.", "That is an animal, not a colour."]
    );
    assert_eq!(messages("cane", "Q Z"), ["Servono Q e Z.", "It needs Q and Z."]);
}

#[test]
fn house_rules_turn_proper_nouns_and_vulgar_words_round() {
    let no_names = table("R M").with_proper_nouns(false);
    assert_eq!(verdict("Rimini", &no_names), "!proper_noun");
    assert_eq!(verdict("Marina", &no_names), "marina");
    assert_eq!(verdict("merda", &table("R M").with_vulgar_words(true)), "merda");
}

#[test]
fn countries_and_regions_are_proper_nouns_of_no_theme() {
    for place in ["Francia", "Sardegna", "Stati Uniti"] {
        assert_eq!(verdict(&place.to_lowercase(), &table("A N")), place);
        assert_eq!(verdict(place, &table("A N").with_proper_nouns(false)), "!proper_noun");
        assert_eq!(verdict(place, &table("città A")), "!wrong_theme");
    }
}

#[test]
fn all_of_asks_for_every_copy_of_every_letter() {
    let all_of = |cards| Challenge::all_of(Card::parse_all(cards).unwrap()).unwrap();
    assert_eq!(verdict("aiuole", &all_of("A E I O U")), "aiuole");
    assert_eq!(verdict("aiuola", &all_of("A E I O U")), "!missing_letters");
    assert_eq!(verdict("banana", &all_of("A A A")), "banana");
    assert_eq!(verdict("mamma", &all_of("A A A")), "!missing_letters");
}

#[test]
fn a_colour_takes_true_modifiers_and_no_others() {
    assert_eq!(verdict("Verde chiaro", &table("colori H")), "verde chiaro");
    assert_eq!(verdict("gialle chiare", &table("colori")), "gialle chiare");
    for text in [
        "verde forchetta",
        "chiaro verde chiaro",
        "blu scuro scuro scuro",
        "tavolo scuro",
        "rossa scuro",
        "verde chiare",
    ] {
        assert!(verdict(text, &table("colori")).starts_with('!'), "{text}");
    }
}

#[test]
fn the_letters_of_what_leads_a_word_never_count() {
    for (text, cards, word) in [
        ("sull'albero", "B R", "albero"),
        ("degli orsi", "animali R", "orsi"),
        ("il colore blu", "colori B", "blu"),
        ("color topo", "colori T", "color topo"),
    ] {
        assert_eq!(verdict(text, &table(cards)), word);
    }
    for (text, cards) in
        [("sull'albero", "S U"), ("il colore blu", "colori I"), ("color topo", "colori C"), ("colortopo", "C L")]
    {
        assert_eq!(verdict(text, &table(cards)), "!missing_letters", "{text}");
    }
    assert_eq!(verdict("color gatto", &table("animali")), "!unknown_word");
}

#[test]
fn any_two_different_common_names_are_a_name() {
    assert_eq!(verdict("sofia-beatrice", &table("nomi B")), "Sofia Beatrice");
    assert_eq!(verdict("matteoniccolo", &table("nomi T")), "Matteo Niccolò");
    assert_eq!(verdict("Sofia Beatrice", &table("città")), "!wrong_theme");
    assert_eq!(verdict("Sofia Beatrice", &table("").with_proper_nouns(false)), "!proper_noun");
    assert_eq!(
        [verdict("sole luna", &table("nomi")), verdict("sole luna", &table("S U"))],
        ["Sole Luna", "!unknown_word"]
    );
    for text in ["Sofia Sofia", "Sofia Tavolo", "Sofia Beatrice Giulia"] {
        assert_eq!(verdict(text, &table("nomi")), "!unknown_word", "{text}");
    }
}

#[test]
fn under_starts_with_one_card_as_the_initial_is_enough_and_is_needed() {
    let starting = |cards| table(cards).with_starts_with(true);
    assert_eq!(verdict("il gatto", &starting("G Z")), "gatto");
    assert_eq!(verdict("La Spezia", &starting("città L")), "La Spezia");
    assert_eq!(verdict("tigre", &starting("animali G")), "!wrong_initial");
    assert_eq!(verdict("il gatto", &starting("animali I")), "!wrong_initial");
    assert_eq!(verdict("gonna", &starting("animali G")), "!wrong_theme");
    assert_eq!(starting("G Z A").with_starts_with(false), table("G Z A"));
}

#[test]
fn a_valid_word_tells_the_vocabulary_of_the_sense_that_won() {
    let vocabulary = |text, cards| lexicon().check(text, &table(cards)).unwrap().vocabulary();
    assert_eq!(vocabulary("re", ""), Some(Vocabulary::Basic));
    assert_eq!(vocabulary("re", "città"), Some(Vocabulary::Full));
    assert_eq!(vocabulary("gatti", "animali"), Some(Vocabulary::Basic));
    assert_eq!(vocabulary("cretino", ""), None);
}

#[test]
fn a_batch_gives_the_single_verdicts_in_order() {
    let texts: Vec<String> = rows(None).iter().step_by(101).map(|row| row.word.replace("zz", "z")).collect();
    let singly: Vec<_> = texts.iter().map(|text| lexicon().check(text, &table("A T"))).collect();
    assert!(singly.iter().any(Result::is_ok) && singly.iter().any(Result::is_err));
    assert_eq!(lexicon().check_batch(&texts, &table("A T")), singly);
}

#[test]
fn any_text_gets_a_verdict_and_an_accepted_spelling_is_accepted_again() {
    const PIECES: [&str; 24] = [
        "il ",
        "l'",
        "blu",
        " scuro",
        "gatto",
        "re",
        "pero",
        "'",
        "’",
        " ",
        "-",
        ".",
        "!",
        "\u{300}",
        "\u{200b}",
        "ß",
        "İ",
        "ﬃ",
        "7",
        "\0",
        "\u{1b}[2J",
        "🐈",
        "é",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let challenges = ["", "colori U", "città", "R E"].map(table);
    let mut accepted = 0;
    for _ in 0..100_000 {
        let text: String = (0..random.usize(..6)).map(|_| random.choice(PIECES).unwrap()).collect();
        let challenge = random.choice(&challenges).unwrap();
        match lexicon().check(&text, challenge) {
            Ok(word) => {
                assert!(!text.contains(['7', '\0', '\u{1b}']), "{text:?}");
                assert_eq!(verdict(word.as_str(), challenge), word.as_str(), "{text:?}");
                accepted += 1;
            }
            Err(refusal) => assert!(!refusal.message(Language::Italian).contains(char::is_control), "{text:?}"),
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn a_compound_or_a_doubled_sound_may_have_its_space_but_no_other_word() {
    for text in ["scacco matto", "via vai", "fuggi fuggi", "cip cip", "bau-bau", "il ruba bandiera", "para brezza"] {
        assert!(lexicon().check(text, &table("")).is_ok(), "{text}");
    }
    for text in ["ca ne", "pipi strello", "paga mento", "per dono", "tavolo tavolo", "cip bau"] {
        assert_eq!(verdict(text, &table("")), "!unknown_word", "{text}");
    }
}

#[test]
fn abbreviations_count_as_what_is_said() {
    for (text, cards, expected) in [
        ("S. Marino", "nazioni", "San Marino"),
        ("Castel S.Pietro Terme", "città", "Castel San Pietro Terme"),
        ("S.ta Margherita Ligure", "città", "Santa Margherita Ligure"),
        ("s. antioco", "città", "Sant'Antioco"),
        ("S. Marino", "nazioni Z", "!missing_letters"),
        ("Trinidad & Tobago", "nazioni", "Trinidad e Tobago"),
        ("U.S.A.", "nazioni", "USA"),
        ("c.a.n.e.", "", "!unknown_word"),
        ("ca&ne", "", "!malformed"),
    ] {
        assert_eq!(verdict(text, &table(cards)), expected, "{text}");
    }
}

#[test]
fn a_fault_of_agreement_is_told_from_an_unknown_word() {
    let disagrees =
        |text| matches!(lexicon().check(text, &table("colori")), Err(Refusal::UnknownWord { disagrees: true, .. }));
    assert_eq!(
        ["rossa scuro", "il verde chiare", "rosso tavolo", "rossa scura"].map(disagrees),
        [true, true, false, false]
    );
    assert!(messages("rossa scuro", "colori")[0].starts_with("Le parole non concordano"));
}

#[test]
fn a_phrase_with_a_vulgar_word_and_a_blasphemy_are_vulgar() {
    for text in [
        "porco dio",
        "dio porco",
        "cane d'un Dio",
        "madonnaladra",
        "Diocaprone",
        "cristoladro",
        "gesuboia",
        "porcoallah",
        "koglione",
        "che testa di cazzo",
        "muso giallo",
        "sei una troia",
        "figlia di Troia",
        "porko diooo",
        "d i o c a n e",
        "merdaaa",
        "sei uno sporco ebreo",
    ] {
        assert_eq!(verdict(text, &table("")), "!vulgar", "{text}");
        assert!(lexicon().suggest(text, &table("")).is_empty(), "{text}");
    }
    for text in [
        "dio dei mari",
        "cane del vicino",
        "mura di troia",
        "porco grasso",
        "dio creò il cane",
        "oh mio dio un cane",
        "il monte negro",
        "mona co",
        "piatto sporco cinese",
        "Kaka",
    ] {
        assert_ne!(verdict(text, &table("")), "!vulgar", "{text}");
    }
}

#[test]
fn a_right_spelling_is_given_as_it_was_typed() {
    for text in ["online", "on-line", "crêpe", "crepe", "sabbiera"] {
        assert_eq!(verdict(text, &table("")), text);
    }
}
