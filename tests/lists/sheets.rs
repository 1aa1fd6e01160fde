//! Sheets that define many themes at once.

use batamo::{ListError, ListReader, ThemeSheet};

use crate::support::*;

const THEMES: &str = "Strumenti: violino|flauto; Sport: calcio";

fn sheet(column: Option<&str>, text: &str) -> Result<ThemeSheet, ListError> {
    column.into_iter().fold(ListReader::new(), ListReader::column).read_themes_from(text.as_bytes())
}

fn themes(sheet: &ThemeSheet) -> String {
    sheet.themes().map(|(name, list)| format!("{name}: {}", words(list))).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_column_is_a_theme() {
    for text in [
        "Strumenti;Sport\nviolino;calcio\nflauto;\n",
        "Strumenti,Sport\nviolino,calcio\nflauto\n",
        "Strumenti;Sport\nStrumenti;Sport\nviolino;calcio\nflauto;\n",
        "Strumenti;Sport\nAd arco:;\nviolino;calcio\nA fiato:;\nflauto;\n",
        "Temi della 3B;;;\n\nN.;Strumenti;Sport (di squadra);Vuoto\n1;violino;calcio;\n2;flauto;;\n",
        "Lettera\tStrumenti\tSport\tstrumenti\nV\tviolino\tcalcio\tflauto\n",
    ] {
        let sheet = sheet(None, text).unwrap();
        assert_eq!(themes(&sheet), THEMES, "{text:?}");
        assert_eq!(sheet.notes()[0].to_string(), r#"a theme for each column: "Strumenti", "Sport""#);
    }
    assert_eq!(themes(&sheet(None, "sport\ncalcio\nnuoto\n").unwrap()), "sport: calcio|nuoto");
    assert_eq!(themes(&sheet(None, "Animali;Cose\ngatto;sedia\n").unwrap()), "Animali: gatto; Cose: sedia");
}

#[test]
fn each_category_is_a_theme() {
    for text in [
        "Parola;Categoria\nviolino;Strumenti\ncalcio;Sport\nflauto;strumenti.\n",
        "Tema;Parole\nStrumenti;violino, flauto\nSport;calcio\n",
        "Strumenti;violino;flauto\nSport;calcio\n",
        "Strumenti;violino, flauto\nSport;calcio\n",
        "Strumenti: violino, flauto\nSport: calcio\n",
        "tema,parole\nStrumenti,\"violino, flauto\"\nSport,calcio\n",
        "N;Alunno;Parola;Tema\n1;Anna;violino;Strumenti\n2;Luca;calcio;Sport\n3;Ada;flauto;STRUMENTI\n",
    ] {
        let sheet = sheet(None, text).unwrap();
        assert_eq!((themes(&sheet).as_str(), sheet.notes()[0].code()), (THEMES, "themes_by_category"), "{text:?}");
    }
    let in_two = sheet(None, "parola;tema\npesca;frutta, sport\n").unwrap();
    assert_eq!(themes(&in_two), "frutta: pesca; sport: pesca");
}

#[test]
fn a_category_may_be_written_once_for_its_rows() {
    let text = "Categoria;Parola\nStrumenti;violino\n;flauto\nSport;calcio\n";
    let sheet = sheet(None, text).unwrap();
    assert_eq!(themes(&sheet), THEMES);
    assert_eq!(sheet.notes()[0].to_string(), r#"gave the theme of the rows above to "flauto" (line 3)"#);
    assert_eq!(
        words(&ListReader::new().named_theme("strumenti").read_from(text.as_bytes()).unwrap()),
        "violino|flauto"
    );
}

#[test]
fn more_themes_may_stand_further_down() {
    let stacked = sheet(None, "Sport;Dolci\ncalcio;torta\n;\nFiumi;Fiori\nPo;rosa\n").unwrap();
    assert_eq!(themes(&stacked), "Sport: calcio; Dolci: torta; Fiumi: Po; Fiori: rosa");
    for text in [
        "Strumenti:\nviolino\nflauto\nSport:\ncalcio\n",
        "Strumenti\n- violino\n- flauto\nSport\n- calcio\n",
        "Strumenti\nviolino\nflauto\n\nSport\ncalcio\n",
    ] {
        assert_eq!(themes(&sheet(None, text).unwrap()), THEMES, "{text:?}");
    }
    assert_eq!(themes(&sheet(None, "FIUMI\nPo\n\nLAGHI\nIseo\n").unwrap()), "FIUMI: Po; LAGHI: Iseo");
    assert_eq!(sheet(None, "sport\ncalcio\n\ndolci\ntorta\n").unwrap().notes()[0].code(), "theme_above");
    let unclear = sheet(None, "Fiumi;Laghi\nPo;Garda\n;\nArno;Iseo\n").unwrap();
    assert_eq!(
        (themes(&unclear).as_str(), unclear.notes()[0].code()),
        ("Fiumi: Po|Arno; Laghi: Garda|Iseo", "theme_above")
    );
}

#[test]
fn columns_that_could_be_rows_are_worth_a_look() {
    let is_routine = |text| sheet(None, text).unwrap().notes()[0].is_routine();
    assert!(is_routine("Sport;Dolci;Fiumi\ncalcio;torta;Po\n"));
    assert!(!is_routine("Sport\ncalcio\n\nDolci\ntorta\n"));
    assert!(!is_routine("Sport;calcio\nDolci;torta\n"));
    assert!(!is_routine("Sport;Calcio;Nuoto\nDolci;Torta;Babà\n"));
}

#[test]
fn a_name_is_the_same_however_its_accents_are_typed() {
    let text = "Parola,Categoria\ncalcio,attività\njudo,attivita\u{300}\nnuoto,ATTIVITA'\ngolf,attivita\n";
    assert_eq!(themes(&sheet(None, text).unwrap()), "attività: calcio|judo|nuoto|golf");
}

#[test]
fn a_sheet_that_could_be_either_is_a_question() {
    for text in [
        "violino;Strumenti\ncalcio;Sport\nflauto;Strumenti\n",
        "Parola;Di che si tratta\nviolino;Strumenti\ncalcio;Sport\nflauto;Strumenti\n",
    ] {
        assert_eq!(sheet(None, text).unwrap_err().code(), "ambiguous_sheet", "{text:?}");
        assert_eq!(themes(&sheet(Some("1"), text).unwrap()), THEMES);
    }
    assert_eq!(sheet(None, "gatto;animali\nrosso;colori\n").unwrap_err().code(), "ambiguous_sheet");
    let repetitive = "Sport;Dolci\ncalcio;torta\ncalcio;budino\n";
    assert_eq!(sheet(None, repetitive).unwrap_err().code(), "ambiguous_sheet");
    assert_eq!(themes(&sheet(Some("*"), repetitive).unwrap()), "Sport: calcio|calcio; Dolci: torta|budino");
}

#[test]
fn a_word_with_no_theme_is_reported() {
    for text in ["Sport;;Dolci\ncalcio;gatto;torta\n", "parola;tema\ngatto;\ncalcio;sport\n"] {
        let sheet = sheet(None, text).unwrap();
        let skipped: Vec<_> = sheet.skipped().iter().map(|row| (row.line(), row.text(), row.cause().code())).collect();
        assert_eq!(skipped, [(2, "gatto", "no_theme")]);
    }
}

#[test]
fn a_sheet_has_1_to_1000_themes() {
    let rows = |themes: usize| (0..themes).fold("parola;tema\n".to_owned(), |text, n| text + &format!("gatto;t{n}\n"));
    assert_eq!(sheet(None, &rows(1000)).unwrap().themes().len(), 1000);
    assert_eq!(sheet(None, &rows(1001)).unwrap_err().code(), "too_many_themes");
    for text in ["", "Sport;Dolci\n", "Sport\n1\n", "parola;tema\n"] {
        assert_eq!(sheet(None, text).unwrap_err().code(), "empty", "{text:?}");
    }
}
