//! Files that invite a wrong guess: each is read right, or the user is asked or told.

use batamo::{Language, ListReader, Theme};

use crate::support::*;

const NAMES: Option<Theme> = Some(Theme::Names);

#[test]
fn letters_and_symbols_that_number_a_list_are_left_out() {
    let texts = [
        "A. volpe\nB. lupo\nC. cervo\n",
        "Animali del bosco\nA. volpe\nB. lupo\nC. cervo\n",
        "a.volpe\nb.lupo\nc.cervo\n",
        "A volpe\nB lupo\nC cervo\n",
        "i. volpe\nii. lupo\niii) cervo\n",
        "I. volpe\nII) lupo\nIII - cervo\n",
        "o volpe\no lupo\no cervo\n",
        "v volpe\nv lupo\nv cervo\n",
        "Ø volpe\nü lupo\n» cervo\n",
        "\u{f0d8} volpe\n\u{f0fc}\tlupo\n\u{f076}cervo\n",
        "Animale;voto\nA. volpe;1\nB. lupo;2\nC. cervo;3\n",
    ];
    assert_words(ANIMALS, &texts.map(|text| (text, "volpe|lupo|cervo")));
    assert_words(CITIES, &[("S. Marino\nS. Remo\n", "S. Marino|S. Remo")]);
}

#[test]
fn what_may_be_a_marker_is_noted() {
    for text in ["volpe\nB. lupo\ncervo\n", "volpe\nq lupo\ncervo\n", "volpe\nii lupo\ncervo\n"] {
        assert_eq!(notes(&read(ANIMALS, text)), ["marker"], "{text:?}");
    }
}

#[test]
fn an_ending_is_no_word() {
    assert_words(
        None,
        &[
            (
                "amico/ci\nlago/ghi\namica/che\ngatto/ta\nmedico/ici\nattore/-trice\n",
                "amico|lago|amica|gatto|medico|attore",
            ),
            ("amico, -ci\nlago, -ghi\nbosco\n", "amico|lago|bosco"),
            ("zio/zia\nfoca/oca\nragno/gnu\nbue/buoi\nregina/re\n", "zio|zia|foca|oca|ragno|gnu|bue|buoi|regina|re"),
        ],
    );
}

#[test]
fn a_gloss_on_some_rows_is_reported() {
    let list = read(None, "ruscello - piccolo fiume, torrente\nbosco\nradura\nprato\nSentiero = Piccola strada\n");
    assert_eq!(words(&list), "ruscello|bosco|radura|prato|Sentiero");
    assert_eq!(skipped(&list), [(1, "gloss"), (5, "gloss")]);
}

#[test]
fn each_line_of_a_cell_is_a_word() {
    let list = read(ANIMALS, "N;Animale\n1;\"gatto\ncane\"\n2;lupo\n");
    assert_eq!((words(&list).as_str(), notes(&list)), ("gatto|cane|lupo", vec!["line_break"]));
}

#[test]
fn rows_that_look_like_several_words_share_one_note() {
    let list = read(ANIMALS, &format!("orso bruno\nporcellino d'India\n{}", "gatto cane topo\n".repeat(5)));
    let expected = "read as one entry what looks like several words (commas would part them): \
        \"gatto cane topo\" (line 3), \"gatto cane topo\" (line 4), \"gatto cane topo\" (line 5), and 2 more";
    assert_eq!(list.notes().iter().map(ToString::to_string).collect::<Vec<_>>(), [expected]);
    assert_eq!(notes(&read(None, "gnomo ragno\nfoglia aglio\n")), ["several_words"]);
    assert!(read(None, "ferro da stiro\nil gatto\n").notes().is_empty());
    assert!(read(CITIES, "San Giovanni Rotondo\nCastiglione e Vado\n").notes().is_empty());
}

#[test]
fn a_grid_is_a_question_and_a_star_takes_all_of_it() {
    for (text, expected) in [
        ("città, gruffalò, caffè\npapà, però, così\n", "città|gruffalò|caffè|papà|però|così"),
        ("gnomo;nome\nragno;foglia\n", "gnomo|nome|ragno|foglia"),
        ("gnomo ragno castagna\nfoglia aglio coniglio\n", "gnomo|ragno|castagna|foglia|aglio|coniglio"),
        ("Estate;Inverno\nmare;neve\n", "mare|neve"),
    ] {
        assert_eq!(error(None, text).code(), "ambiguous_column", "{text:?}");
        assert_eq!(words(&ListReader::new().column("*").read_from(text.as_bytes()).unwrap()), expected);
    }
}

#[test]
fn a_vague_header_beside_other_words_is_a_question() {
    for text in [
        "Nome;Risposta\nAnna;gatto\nLuca;cane\n",
        "Id;Ora di inizio;Nome;Scrivi un mammifero\n1;10/1/24 9:00;Anna;gatto\n2;10/1/24 9:01;Luca;cane\n",
        "Specie;Nome comune\nCanis lupus;lupo\nUrsus arctos;orso\n",
    ] {
        assert_eq!(error(ANIMALS, text).code(), "ambiguous_column", "{text:?}");
    }
}

#[test]
fn a_column_taken_from_among_others_is_named() {
    let text = "Nomi di animali;Nomi di persona;Nomi di cose\ngatto;Anna;sedia\ncane;Luca;tavolo\n";
    assert_words(ANIMALS, &[(text, "gatto|cane")]);
    let list = read(NAMES, text);
    assert_eq!(words(&list), "Anna|Luca");
    assert_eq!(list.notes()[0].to_string(), r#"took column 2 "Nomi di persona", though others have words too"#);
    assert_eq!(notes(&read(CITIES, "nome;regione\nForlì;Romagna\n")), ["column"]);
    assert!(read(CITIES, "nome;abitanti\nForlì;1\n").notes().is_empty());
}

#[test]
fn a_theme_takes_only_its_own_category() {
    for header in ["Categoria", "Che cos'è"] {
        let list = read(ANIMALS, &format!("Parola;{header}\ngatto;animali\nrosso;colori\nRoma;città\ngru;Animale\n"));
        assert_eq!(words(&list), "gatto|gru");
        assert_eq!(skipped(&list), [(3, "other_category"), (4, "other_category")]);
    }
    let list = read(ANIMALS, "Parola;Categoria\ngatto;mammiferi\ngru;uccelli\n");
    assert_eq!((words(&list).as_str(), notes(&list)), ("gatto|gru", vec!["column", "every_category"]));
}

#[test]
fn a_named_theme_knows_its_own_header() {
    for text in [
        "Strumento\nviolino\nflauto\n",
        "Strumenti musicali\nviolino\nflauto\n",
        "Alunno;Strumento\nAnna;violino\nLuca;flauto\n",
        "parola;tema\nviolino;strumenti\nmela;frutta\nflauto;strumenti\n",
    ] {
        let list = ListReader::new().named_theme("strumenti").read_from(text.as_bytes()).unwrap();
        assert_eq!(words(&list), "violino|flauto", "{text:?}");
    }
}

#[test]
fn reports_come_in_italian_too() {
    let list = read(None, "R2D2\ngatto cane\ntopo\n");
    assert_eq!(list.skipped()[0].message(Language::Italian), r#"riga 1: salto "R2D2", dove '2' non è una lettera"#);
    assert!(list.notes()[0].message(Language::Italian).ends_with(r#": "gatto cane" (riga 2)"#));
    assert!(error(None, "%PDF-1.7").message(Language::Italian).starts_with("è un documento PDF"));
}

#[test]
fn a_row_that_reads_two_ways_is_noted() {
    for (text, code) in [
        ("gatto cane\ntopo gufo\n", "several_words"),
        ("gatto  cane\ntopo\nlupo\n", "several_words"),
        ("gatto- felino\ntopo\nlupo\n", "several_words"),
        ("gatto, felino domestico\ntopo\nlupo\n", "second_word"),
        ("gatto\tfelino\ntopo\nlupo\n", "second_word"),
        ("gatto/one\ntopo\n", "second_word"),
        ("colibr?\ngruffalò\n", "damaged_accent"),
        ("scimpanzŽ\ngatto\n", "damaged_accent"),
    ] {
        assert_eq!(notes(&read(ANIMALS, text)), [code], "{text:?}");
    }
    assert!(read(ANIMALS, "orso bruno\ngatto/a\nlupo (grigio)\n").notes().is_empty());
}
