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
    assert_eq!((words(&list).as_str(), notes(&list)), ("gatto|cane|lupo", vec![]));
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
fn under_a_vague_header_the_dictionary_finds_the_theme() {
    assert_words(
        ANIMALS,
        &[
            ("Nome;Verso\ngatto;miagola\ncane;abbaia\n", "gatto|cane"),
            ("Nome;Risposta\nAnna;gatto\nLuca;gruffalò\n", "gatto|gruffalò"),
            ("Id;Ora;Nome;Scrivi un mammifero\n1;10/1/24 9:00;Anna;gatto\n2;10/1/24 9:01;Luca;cane\n", "gatto|cane"),
            ("Specie;Nome comune\nCanis lupus;lupo\nUrsus arctos;orso\n", "lupo|orso"),
            ("Alunno;Animale scelto\nAnna;gatto, cane\nLuca;gru, oca\n", "gatto|cane|gru|oca"),
            ("Nome;Verso\nsnaso;fischia\ncane;abbaia\nlupo;ulula\n", "snaso|cane|lupo"),
            ("bosco;lupo\nmare;tonno\n", "lupo|tonno"),
        ],
    );
    assert_words(CITIES, &[("Paese,Capitale\nItalia,Roma\nFrancia,Parigi\n", "Roma|Parigi")]);
    let list = read(ANIMALS, "Nome;Verso\ngatto;miagola\n");
    assert_eq!(list.notes()[0].to_string(), r#"took column 1 "Nome", and not 2 "Verso""#);
    assert!(!list.notes()[0].is_routine());
    let fruit = ListReader::new().named_theme("Frutta").read_from("rossa;mela\ngialla;banana\n".as_bytes());
    assert_eq!(words(&fruit.unwrap()), "mela|banana");
}

#[test]
fn with_no_theme_to_go_by_only_the_first_column_after_the_pupils_can_win() {
    assert_words(None, &[("gatto - animale che miagola\ncane - animale che abbaia\n", "gatto|cane")]);
    let pets = ["Nome;Verso\ngatto;miagola\ncane;abbaia\n", "Nome;Risposta\nAnna;gatto\nRosa;cane\n"];
    assert_words(None, &pets.map(|text| (text, "gatto|cane")));
    let sounds = "N.;Parola;Suono\n1;gnomo;gn\n2;foglia;gl\n3;scivolo;sc\n";
    assert_eq!(
        words(&ListReader::new().named_theme("suoni").read_from(sounds.as_bytes()).unwrap()),
        "gnomo|foglia|scivolo"
    );
    assert_eq!(error(ANIMALS, "gatto;cane\nlupo;snaso\n").code(), "ambiguous_column");
    assert_eq!(error(None, "gruffalò;bosco\nsnaso;tana\n").code(), "ambiguous_column");
}

#[test]
fn a_column_taken_from_among_others_is_named() {
    let text = "Nomi di animali;Nomi di persona;Nomi di cose\ngatto;Anna;sedia\ncane;Luca;tavolo\n";
    assert_words(ANIMALS, &[(text, "gatto|cane")]);
    let list = read(NAMES, text);
    assert_eq!(words(&list), "Anna|Luca");
    assert_eq!(
        list.notes()[0].to_string(),
        r#"took column 2 "Nomi di persona", and not 1 "Nomi di animali", 3 "Nomi di cose""#
    );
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
    let list = read(None, "R2D2\ngatto, felino\ntopo\n");
    assert_eq!(list.skipped()[0].message(Language::Italian), r#"riga 1: salto "R2D2", dove '2' non è una lettera"#);
    assert!(list.notes()[0].message(Language::Italian).ends_with(r#": "gatto, felino" (riga 2)"#));
    assert!(error(None, "%PDF-1.7").message(Language::Italian).starts_with("è un documento PDF"));
}

#[test]
fn a_row_that_reads_two_ways_is_noted() {
    for text in ["gatto, felino domestico\ntopo\nlupo\n", "gatto\tfelino\ntopo\nlupo\n"] {
        assert_eq!(notes(&read(ANIMALS, text)), ["second_word"], "{text:?}");
    }
    assert!(read(ANIMALS, "orso bruno\ngatto/a\nlupo (grigio)\n").notes().is_empty());
}
