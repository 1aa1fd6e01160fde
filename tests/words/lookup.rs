//! `Lexicon::lookup`, and which words have a gloss.

use batamo::{Card, Lexicon, LexiconBuilder, Order, Sense, Theme, Vocabulary, WordList};

use crate::support::*;

fn theme(name: &str) -> Option<Card> {
    (name != "words").then(|| lexicon().card(name).unwrap())
}

fn sense_in(lexicon: &Lexicon, text: &str, theme: Option<Card>) -> Option<Sense> {
    let senses = lexicon.lookup(text).into_iter().filter(|sense| sense.theme() == theme.as_ref());
    senses.min_by_key(|sense| sense.word() != text)
}

fn gloss_in(lexicon: &Lexicon, text: &str, theme: Option<Card>) -> Option<String> {
    sense_in(lexicon, text, theme)?.gloss().map(str::to_owned)
}

fn gloss(text: &str, dictionary: &str) -> Option<String> {
    gloss_in(lexicon(), text, theme(dictionary))
}

fn is_fit(row: &Row) -> bool {
    !["sensitive", "vulgar", "modifier"].contains(&row.level.as_str())
}

fn graded(rows: &str) -> WordList {
    WordList::from_bytes(format!("word,level,familiarity,lemma,gloss\n{rows}").as_bytes()).unwrap()
}

#[test]
fn a_word_has_a_sense_in_each_dictionary() {
    let senses = lexicon().lookup("la PESCA");
    let themes: Vec<_> = senses.iter().map(|sense| sense.theme().copied()).collect();
    assert_eq!(themes, ["words", "colori", "frutta"].map(theme));
    let fruit = &senses[2];
    assert_eq!((fruit.word(), fruit.syllables(), fruit.vocabulary()), ("pesca", 2, Some(Vocabulary::Basic)));
    assert_eq!((senses[0].class(), fruit.class()), (Some("noun"), None));
    assert_ne!(senses[1].gloss(), fruit.gloss());
}

#[test]
fn a_missing_accent_is_supplied_only_where_no_word_lacks_it() {
    let spellings = |text| lexicon().lookup(text).iter().map(|sense| sense.word().to_owned()).collect::<Vec<_>>();
    assert!(spellings("lilla").contains(&"lillà".to_owned()));
    assert!(spellings("voghera").contains(&"Voghera".to_owned()));
    assert!(!spellings("pero").contains(&"però".to_owned()));
    assert_eq!(spellings("pero'"), ["però"]);
}

#[test]
fn a_phrase_that_a_rule_accepts_has_a_sense_of_its_theme() {
    let senses = lexicon().lookup("blu scuro metallizzato");
    assert_eq!(senses.len(), 1);
    assert_eq!((senses[0].word(), senses[0].theme().copied()), ("blu scuro metallizzato", theme("colori")));
}

#[test]
fn what_is_refused_has_no_sense() {
    for text in ["", "g", "gzxq", "r2d2", "ca ne", "cazzo", &"a".repeat(10_000)] {
        assert_eq!(lexicon().lookup(text), []);
    }
}

#[test]
fn towns_nations_and_kinds_read_as_italian() {
    for (word, dictionary, expected) in [
        ("Lei", "città", "comune in provincia di Nuoro, in Sardegna"),
        ("Sulmona", "città", "comune in provincia dell'Aquila, in Abruzzo"),
        ("Lerici", "città", "comune in provincia della Spezia, in Liguria"),
        ("Jesi", "città", "comune in provincia di Ancona, nelle Marche"),
        ("Cogne", "città", "comune della Valle d'Aosta"),
        ("Paterno", "città", "comune in provincia di Potenza, in Basilicata"),
        ("Paternò", "città", "comune in provincia di Catania, in Sicilia"),
        ("San Donà", "città", "comune in provincia di Venezia, in Veneto"),
        ("Alano di Piave", "città", "ex comune in provincia di Belluno, in Veneto"),
        ("Mestre", "città", "località in provincia di Venezia, in Veneto"),
        ("Viterbo", "città", "capoluogo di provincia, nel Lazio"),
        ("Perugia", "città", "capoluogo dell'Umbria"),
        ("Lima", "città", "capitale del Perù"),
        ("Warszawa", "città", "capitale della Polonia"),
        ("Boston", "città", "città degli Stati Uniti"),
        ("Monaco", "città", "capitale del Principato di Monaco; anche città della Germania"),
        ("Persia", "nazioni", "uno Stato dell'Asia, in Medio Oriente"),
        ("airone nero", "animali", "un uccello"),
        ("bongo", "animali", "un'antilope"),
        ("scimmia urlatrice", "animali", "una scimmia"),
        ("cane procione", "animali", "un mammifero"),
        ("affenpinscher", "animali", "una razza di cane"),
        ("cavalluccio di mare", "animali", "un pesce"),
        ("bagolaro", "piante", "un albero"),
    ] {
        assert_eq!(gloss(word, dictionary).as_deref(), Some(expected), "{word}");
    }
}

#[test]
fn an_inflected_form_has_its_lemma_s_gloss() {
    for (form, lemma, dictionary) in [
        ("gatti", "gatto", "animali"),
        ("leonessa", "leone", "animali"),
        ("rosse", "rosso", "colori"),
        ("cuoche", "cuoco", "mestieri"),
        ("uova", "uovo", "words"),
    ] {
        assert!(gloss(lemma, dictionary).is_some());
        assert_eq!(gloss(form, dictionary), gloss(lemma, dictionary));
        assert_eq!(sense_in(lexicon(), form, theme(dictionary)).unwrap().lemmas(), [lemma]);
    }
    for (lemma, other_word) in [("gelato", "gelata"), ("nave", "navone")] {
        assert!(gloss(lemma, "words").is_some() && gloss(other_word, "words").is_none(), "{other_word}");
    }
}

#[test]
fn the_index_gives_each_row_the_gloss_that_its_file_has() {
    for theme in dictionaries() {
        let file = std::fs::read_to_string(csv_path(theme)).unwrap();
        let columns = data_lines(&file).next().unwrap().split(',').count();
        for (row, line) in rows(theme).iter().zip(data_lines(&file).skip(1)) {
            let written = line.splitn(columns, ',').last().unwrap().trim_matches('"');
            if !written.is_empty() {
                assert_eq!(gloss_in(lexicon(), &row.word, theme).as_deref(), Some(written), "{}", row.word);
            } else if theme.is_some() && is_fit(row) && row.is_base_form() {
                assert_eq!(gloss_in(lexicon(), &row.word, theme), None, "{}", row.word);
            }
        }
    }
}

#[test]
fn every_form_of_a_glossed_entry_has_a_gloss() {
    for theme in themes().map(Some) {
        let forms = rows(theme).iter().filter(|row| is_fit(row) && !row.is_base_form());
        let bare = forms.filter(|row| gloss_in(lexicon(), &row.word, theme).is_none());
        for row in bare {
            assert!(row.lemmas.split('|').all(|lemma| gloss_in(lexicon(), lemma, theme).is_none()), "{}", row.word);
        }
    }
}

#[test]
fn every_town_nation_animal_and_plant_has_a_gloss() {
    for theme in ["città", "nazioni", "animali", "piante"].map(theme) {
        let unfit: Vec<&str> = rows(theme).iter().filter(|row| !is_fit(row)).map(|row| &*row.word).collect();
        let fit = rows(theme).iter().filter(|row| is_fit(row) && !unfit.contains(&&*row.lemmas));
        let words = fit.map(|row| &*row.word);
        let bare: Vec<&str> = words.filter(|word| gloss_in(lexicon(), word, theme).is_none()).collect();
        assert!(bare.is_empty(), "{theme:?} lacks a gloss for: {}", bare.join(", "));
    }
}

#[test]
fn every_nation_names_its_continent() {
    for row in rows(theme("nazioni")).iter().filter(|row| is_fit(row)) {
        let gloss = gloss(&row.word, "nazioni").unwrap_or_default();
        let continents = ["Africa", "America", "Asia", "Europa", "Oceania"];
        assert!(continents.iter().any(|continent| gloss.contains(continent)), "{}: {gloss}", row.word);
    }
}

/// The lines that were written for one word or a few, as against a kind, which a rule gives to many.
fn is_more_than_a_kind(word: &str, theme: Option<Card>) -> bool {
    let kinds = |name| std::fs::read_to_string(path(&format!("dictionaries/import/lists/glosses/{name}-kinds.txt")));
    static KINDS: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    let kinds = KINDS.get_or_init(|| kinds("animals").unwrap() + &kinds("piante").unwrap());
    gloss_in(lexicon(), word, theme).is_some_and(|gloss| !kinds.contains(&format!(": {gloss}\n")))
}

#[test]
fn every_word_that_players_are_likely_to_meet_has_a_line_of_its_own() {
    let mut met: Vec<(Option<Card>, &str)> = Vec::new();
    for theme in ["animali", "colori", "frutta", "mestieri", "piante"].map(theme) {
        let known = rows(theme).iter().filter(|row| ["basic", "common"].contains(&row.level.as_str()));
        met.extend(known.map(|row| (theme, &*row.word)));
    }
    for cards in two_card_tables() {
        let table = table(&cards);
        let theme = cards.split(' ').next().filter(|first| first.len() > 1).and_then(theme);
        let all = lexicon().answers(&table);
        for answers in [all.clone(), all.clone().vocabulary(Vocabulary::Basic), all.order(Order::Familiar)] {
            let firsts =
                answers.clone().take(if theme.is_some() { 3 } else { 0 }).chain(answers.naming_words().take(1));
            met.extend(firsts.map(|answer| (theme, answer.word())));
        }
    }
    assert!(met.len() > 3000);
    let mut bare: Vec<String> = met
        .into_iter()
        .filter(|&(theme, word)| !is_more_than_a_kind(word, theme))
        .map(|(theme, word)| format!("{}: {word}", theme.map_or("words".to_owned(), |theme| theme.to_string())))
        .collect();
    bare.sort_unstable();
    bare.dedup();
    assert!(bare.is_empty(), "write a line in dictionaries/import/lists/glosses/ for:\n{}", bare.join("\n"));
}

#[test]
fn a_word_that_is_unfit_for_a_child_has_no_gloss() {
    for theme in dictionaries() {
        for row in rows(theme).iter().filter(|row| ["sensitive", "vulgar"].contains(&row.level.as_str())) {
            let mut senses = lexicon().lookup(&row.word).into_iter().filter(|sense| sense.theme() == theme.as_ref());
            assert!(senses.all(|sense| sense.word() != row.word || sense.gloss().is_none()), "{}", row.word);
        }
    }
    let list = graded("zix,sensitive,,,un segreto\nzixi,accepted,,zix,\nzox,full,1,,un altro\nzoxi,sensitive,,zox,\n");
    let own = LexiconBuilder::new().add(None, &list).build().unwrap();
    let glosses = ["zix", "zixi", "zox", "zoxi"].map(|word| gloss_in(&own, word, None).is_some());
    assert_eq!(glosses, [false, false, true, false]);
}

#[test]
fn no_gloss_is_cut_or_ends_with_a_full_stop() {
    for theme in themes().map(Some) {
        for gloss in rows(theme).iter().filter_map(|row| gloss_in(lexicon(), &row.word, theme)) {
            assert!(!gloss.ends_with(['.', '…']) && gloss.starts_with(char::is_lowercase), "{gloss}");
        }
    }
}

#[test]
fn own_words_bring_their_glosses_and_keep_the_others() {
    let animals = Some(Theme::Animals.into());
    let long = "lungo ".repeat(20);
    let list = graded(&format!("gruffalò,basic,100,,\"un mostro,\n\tdei\u{1b}boschi\"\nzix,full,1,,{long}\n"));
    let typed = WordList::from_words(["gatto", "gatti"]).unwrap();
    let own = lexicon().with_words(Some(Theme::Animals), &list).unwrap();
    let own = own.with_words(Some(Theme::Animals), &typed).unwrap();
    assert_eq!(gloss_in(&own, "gruffalo", animals).unwrap(), "un mostro, dei boschi");
    assert_eq!(gloss_in(&own, "zix", animals).unwrap(), format!("{}…", &long[..79]));
    assert_eq!(gloss_in(&own, "gatti", animals), gloss("gatto", "animali"));
    assert_eq!(sense_in(&own.without_words(Some(Theme::Animals), &typed).unwrap(), "gatto", animals), None);
}

#[test]
fn a_gloss_does_not_change_the_fingerprint() {
    let [bare, glossed] = ["zix,full,1,,\n", "zix,full,1,,un mostro\n"]
        .map(|row| LexiconBuilder::new().add(None, &graded(row)).build().unwrap());
    assert_eq!([gloss_in(&bare, "zix", None), gloss_in(&glossed, "zix", None)], [None, Some("un mostro".into())]);
    assert_eq!(bare.fingerprint(), glossed.fingerprint());
}

#[test]
fn an_index_of_an_earlier_release_has_senses_without_glosses() {
    for file in std::fs::read_dir(path("tests/fixtures/index")).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|extension| extension == "idx") {
            let old = Lexicon::open(&file).unwrap();
            let senses = old.lookup(old.solve(&table("animali A")).unwrap().word());
            assert!(!senses.is_empty() && senses.iter().all(|sense| sense.gloss().is_none()), "{file:?}");
        }
    }
}
