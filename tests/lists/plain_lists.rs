//! Lists typed in a text editor, a word processor or a chat.

use crate::support::*;

const PETS: &str = "gatto|cane|topo";

fn assert_pets(texts: &[&str]) {
    let cases: Vec<_> = texts.iter().map(|&text| (text, PETS)).collect();
    assert_words(None, &cases);
    assert_words(ANIMALS, &cases);
}

#[test]
fn words_may_share_a_line() {
    assert_pets(&[
        "gatto,cane,topo",
        "gatto; cane; topo;\n",
        "gatto, cane e topo.",
        "gatto, cane,\ntopo\n",
        "'gatto', 'cane', 'topo'",
        "['gatto', 'cane', 'topo']\n",
        "[gatto, cane, topo]",
        "(gatto, cane, topo)\n",
        "gatto - cane - topo",
        "1. gatto 2. cane 3. topo",
        "Animali: gatto, cane, topo",
        "Animali: gatto - cane - topo",
    ]);
    assert_words(
        None,
        &[
            ("gatto cane topo gru", "gatto|cane|topo|gru"),
            ("Mammiferi: gatto, cane\nUccelli: gru, oca\n", "gatto|cane|gru|oca"),
        ],
    );
}

#[test]
fn a_name_of_several_parts_stays_whole() {
    for name in ["San Valentino in Abruzzo Citeriore", "orso bruno marsicano", "Città di Castello", "Emilia - Romagna"]
    {
        assert_words(None, &[(name, name)]);
    }
}

#[test]
fn bullets_numbers_and_remarks_are_left_out() {
    assert_pets(&[
        "1. gatto\n2) cane\n3 - topo\n",
        "1.\tgatto\n2.\tcane\n3.\ttopo\n",
        "a)\tgatto\nb)\tcane\nc)\ttopo\n",
        "I.\tgatto\nII.\tcane\nIII.\ttopo\n",
        "\u{f0b7}\tgatto\no\tcane\n§\ttopo\n",
        "• gatto\n• cane\n• topo\n",
        "- [x] gatto\n- [ ] **cane**\n- [ ] topo\n",
        "🐱 gatto\n🐶cane\ntopo 🐭\n",
        "gatto (di Anna)\ncane # nuovo\n// forse\ntopo\n",
        "gatto/a\ncane/ST\ntopo/i\n",
        "gatto 120\ncane 80\ntopo 3\n",
    ]);
    assert_words(CITIES, &[("Bolzano/Bozen\nS. Marino\n", "Bolzano|Bozen|S. Marino")]);
}

#[test]
fn headers_and_titles_are_not_words() {
    let headings = [
        "parola\n",
        "WORD\n",
        "Animali\n",
        "Animali della fattoria\n",
        "Parole della settimana\n\nparola\n",
        "La fattoria di nonno Piero\n\n",
        "LA FATTORIA\n",
        "Termini da studiare\n",
        "Dettato del 12 ottobre\n",
        "Maestra Lucia, 12 ottobre 2025\n\n",
        "Fattoria\n========\n",
        "Mammiferi:\n",
    ];
    let texts = headings.map(|heading| format!("{heading}gatto\ncane\ntopo\n"));
    assert_pets(&texts.each_ref().map(String::as_str));
}

#[test]
fn hyphens_go_where_most_words_are_in_syllables() {
    let cases = [("gruf-fa-lò\nsna-so\ngat-to\ngru\n", "gruffalò|snaso|gatto|gru"), ("yo-yo\npalla\n", "yo-yo|palla")];
    assert_words(None, &cases);
    assert_words(CITIES, &[("Forlì-Cesena\nMassa-Carrara\n", "Forlì-Cesena|Massa-Carrara")]);
}

#[test]
fn sections_and_descriptions_are_reported() {
    let text =
        "GLI STRUMENTI\nPercussioni\n• Tamburo: si suona con le bacchette\nA corda\n• Violino\n• Arpa: ha 47 corde\n";
    let list = read(None, text);
    assert_eq!(words(&list), "Tamburo|Violino|Arpa");
    assert_eq!(skipped(&list), [(1, "heading"), (2, "heading"), (3, "gloss"), (4, "heading"), (6, "gloss")]);
    assert_words(None, &[("• Tamburo: si suona con le bacchette\n• Arpa: ha 47 corde\n", "Tamburo|Arpa")]);
}

#[test]
fn a_first_word_is_not_a_title() {
    assert_words(
        None,
        &[
            ("Città di Castello\nForlì\nCantù\n", "Città di Castello|Forlì|Cantù"),
            ("Città di Castello\n\nForlì\nCantù\n", "Città di Castello|Forlì|Cantù"),
            ("Orso polare\ngatto\ncane\n", "Orso polare|gatto|cane"),
            ("GATTO\ncane\ntopo\n", "GATTO|cane|topo"),
            ("parola\nnome\ncasa\n", "nome|casa"),
        ],
    );
    assert_words(CITIES, &[("Termini Imerese\nforlì\ncantù\n", "Termini Imerese|forlì|cantù")]);
}

#[test]
fn each_skipped_row_has_its_line_and_cause() {
    let list = read(None, "Le mie parole\r\n\r\ngatto\r\n# nota\r\nR2D2\r\nx\r\nca\u{1b}ne\r\ntopo\r\n");
    assert!(list.words().eq(["gatto", "topo"]));
    let rows: Vec<String> = list.skipped().iter().map(ToString::to_string).collect();
    assert_eq!(
        rows,
        [
            r#"line 1: skipped "Le mie parole", taken for a title, header or total"#,
            r#"line 5: skipped "R2D2", where '2' is not a letter"#,
            r#"line 6: skipped "x", too short for a word"#,
            r#"line 7: skipped "ca\u{1b}ne", where '\u{1b}' is not a letter"#,
        ]
    );
}
