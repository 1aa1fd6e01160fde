//! Columns from spreadsheets, forms and registries.

use batamo::{LexiconBuilder, ListErrorKind, ListReader, Theme, Vocabulary};

use crate::support::*;

const ISTAT: &str = "\
Codice Regione;\"Codice dell'Unità territoriale sovracomunale \n(valida a fini statistici)\";Progressivo del Comune (2);\
Denominazione (Italiana e straniera);Denominazione in italiano;Denominazione altra lingua;Denominazione Regione;\
\"Denominazione dell'Unità territoriale sovracomunale \n(valida a fini statistici)\";Flag Comune capoluogo;Sigla\n\
08;040;012;Forlì;Forlì;;Emilia-Romagna;Forlì-Cesena;1;FC\n\
04;021;008;Bolzano/Bozen;Bolzano;Bozen;Trentino-Alto Adige/Südtirol;Bolzano/Bozen;1;BZ\n\
01;201;168;None;None;;Piemonte;Torino;0;TO\n";

fn column(name: &str, text: &str) -> Vec<String> {
    ListReader::new().column(name).read_from(text.as_bytes()).unwrap().words().map(str::to_owned).collect()
}

#[test]
fn the_word_column_is_found_by_its_header() {
    assert_words(
        None,
        &[
            (
                "Scuola \"G. Rodari\";;\nClasse 3B;;\n;;\nN.;Parola;Trovata da\n1;gatto;Marco\n2;cane;Anna\n",
                "gatto|cane",
            ),
            ("Ora,Nome e cognome,Scrivi una parola\n10.11,Mario Rossi,gatto\n10.12,Anna Neri,cane\n", "gatto|cane"),
            ("| nota | parola |\n|---|---|\n| bello | gatto |\n| fedele | cane |\n", "gatto|cane"),
            ("inglese,italiano\ncat,gatto\ndog,cane\n", "gatto|cane"),
        ],
    );
    assert_words(ANIMALS, &[("Nome comune;Nome scientifico\ngatto;Felis catus\ncane;Canis lupus\n", "gatto|cane")]);
    assert_words(CITIES, &[(ISTAT, "Forlì|Bolzano|None"), ("Paese;Città\nItalia;Roma\nPerù;Lima\n", "Roma|Lima")]);
}

#[test]
fn the_theme_chooses_between_headers() {
    let pupils = "Cognome;Nome;Comune di nascita\nRossi;Mario;Forlì\nNeri;Anna;Cantù\n";
    assert_words(CITIES, &[(pupils, "Forlì|Cantù")]);
    assert_words(Some(Theme::Names), &[(pupils, "Mario|Anna")]);
}

#[test]
fn without_a_header_it_is_the_only_column_with_words() {
    let texts = [
        "Forlì, FC\nCantù, CO\n",
        "1;Forlì;117.000;sì\n2;Cantù;40.000;no\n",
        ",0\n0,Forlì\n1,Cantù\n",
        "D704  Forlì    FC\nB639  Cantù    CO\n",
        "D704 Forlì\nB639 Cantù\n",
        "Forlì,#ff0000\nCantù,#abcdef\n",
    ];
    assert_words(CITIES, &texts.map(|text| (text, "Forlì|Cantù")));
}

#[test]
fn a_doubt_is_an_error_that_lists_the_columns() {
    for (theme, text, expected) in [
        (None, "estate,inverno\nmare,neve\n", ["estate", "inverno"]),
        (ANIMALS, "Preda,Predatore\ntopo,gatto\nlepre,volpe\n", ["Preda", "Predatore"]),
        (ANIMALS, "Nome,Risposta\nMario,gruffalò\nAnna,snaso\n", ["Nome", "Risposta"]),
    ] {
        let error = error(theme, text);
        assert!(
            matches!(error.kind(), ListErrorKind::AmbiguousColumn { columns, .. } if *columns == expected),
            "{error}"
        );
    }
}

#[test]
fn a_column_is_chosen_by_name_or_number() {
    assert_eq!(column("denominazione ALTRA lingua", ISTAT), ["Bozen"]);
    assert_eq!(column("4", ISTAT), ["Forlì", "Bolzano", "Bozen", "None"]);
    assert_eq!(column("citta", "Nome,Città\nAnna,Forlì\n"), ["Forlì"]);
    assert_eq!(column("1", "gatto: animale che miagola\ncane: animale che abbaia\n"), ["gatto", "cane"]);
    assert_eq!(column("2", "cat = gatto\ndog = cane\n"), ["gatto", "cane"]);
    for wanted in ["0", "3", "voto"] {
        let error = ListReader::new().column(wanted).read_from("parola,nota\ngatto,bello\n".as_bytes()).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!(r#"there is no column "{wanted}"; the columns are 1 "parola", 2 "nota""#)
        );
    }
}

#[test]
fn quotes_hide_separators_and_line_breaks() {
    let list = read(None, "nota,parola\n\"uno, \"\"due\"\"\ntre,gru\",gatto\n \"a, b\" , cane\n\"\nc\n\",topo\nd,R2\n");
    assert!(list.words().eq(["gatto", "cane", "topo"]), "{list:?}");
    assert_eq!(skipped(&list), [(8, "malformed")]);
}

#[test]
fn a_stray_quote_swallows_nothing() {
    let texts = [
        "parola,nota\ngatto,\"bello\ncane,fedele\ntopo,piccolo\n",
        "parola,nota\ngatto,\"bello\ncane,fedele\ntopo,\"piccolo\"\n",
        "parola,nota\n\"gatto,bello\ncane,fedele\n\"topo,piccolo\n",
        "parola,nota\ngatto,12\" circa\ncane,fedele\ntopo,3\"\n",
        "parola;tipo\ngatto;\"\ncane;nome\ntopo;\"\n",
        "\"gatto\ncane\ntopo\n",
        "\"gatto\ncane\ntopo\"\n",
    ];
    assert_words(None, &texts.map(|text| (text, "gatto|cane|topo")));
}

#[test]
fn totals_footnotes_and_repeated_headers_are_reported() {
    let list = read(
        CITIES,
        "Comune;Abitanti\nForlì;1\nTotale Romagna;1\nComune;Abitanti\n;7\nCantù;3\nTOTALE;4\n;\nDati provvisori;\n",
    );
    assert!(list.words().eq(["Forlì", "Cantù"]));
    assert_eq!(skipped(&list), [(3, "heading"), (4, "heading"), (5, "no_word"), (7, "heading"), (9, "heading")]);
    assert_words(None, &[("parola,voto\ntotale,1\ncane,2\n", "totale|cane")]);
}

#[test]
fn what_a_spreadsheet_adds_is_no_word() {
    assert_words(
        ANIMALS,
        &[
            ("Etichette di riga;Conteggio di Animale\ngatto;3\nlupo;2\n(vuoto);\nTotale complessivo;5\n", "gatto|lupo"),
            ("Animale;Zampe\ngatto;4\nlupo;4\n;\nAnimale;Zampe\norso;4\n", "gatto|lupo|orso"),
            ("'gruffalò\n'maiale\n'nduja\n", "gruffalò|maiale|'nduja"),
            ("\"animale,habitat\"\n\"gruffalò,bosco\"\n\"snaso,\"\"tana, buca\"\"\"\n", "gruffalò|snaso"),
            ("\"gatto, cane\"\n\"topo, gru\"\n", "gatto|cane|topo|gru"),
        ],
    );
}

#[test]
fn a_cell_beyond_the_header_is_reported() {
    let list = read(None, &format!("parola;voto\n{}cane;2;topo\n", "gatto;1\n".repeat(300)));
    assert_eq!((list.words().len(), list.skipped()[0].text()), (301, "topo"));
}

#[test]
fn a_dictionary_keeps_its_grades_and_credit() {
    let text = "# Our animals.\nword,level,familiarity,lemma\ngatto,basic,200,\ngatti,accepted,,gatto\ngnu,FULL,9\ngufo\n\
        gru,rare,1,\ngeco,basic,256,\n,basic,1,\n";
    for separator in [",", ";"] {
        let list = read(ANIMALS, &text.replace(',', separator));
        assert_eq!(skipped(&list), [(7, "bad_grade"), (8, "bad_grade"), (9, "no_word")]);
        let lexicon = LexiconBuilder::new().add(ANIMALS, &list).build().unwrap();
        assert_eq!(answers(&lexicon, "animali G"), ["gufo", "gatto", "gnu"]);
        assert_eq!(lexicon.solve(&table("animali N")).unwrap().vocabulary(), Vocabulary::Full);
        assert_eq!(lexicon.lemmas("gatti"), ["gatto"]);
        assert_eq!(lexicon.attribution(), "Our animals.");
    }
}
