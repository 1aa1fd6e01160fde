//! What is said around an answer, and in place of one.

use crate::support::assert_heard;

#[test]
fn fillers_and_openings_are_dropped() {
    assert_heard(&[
        ("ehm... la giraffa!", "animali G", "giraffa"),
        ("io dico gatto", "animali G", "gatto"),
        ("io dico gatto", "G T", "gatto"),
        ("Allora, secondo me è un gatto.", "G T", "gatto"),
        ("mmmh penso che sia il rosso", "colori R", "rosso"),
        ("la mia risposta è La Spezia", "città L", "La Spezia"),
        ("ce l'ho! ferro da stiro!", "F R", "ferro da stiro"),
        ("il... ehm... tavolo, giusto?", "T V", "tavolo"),
        ("gatto, no?", "G T", "gatto"),
        ("non lo so... forse mangiare", "M G", "mangiare"),
        ("aspetta gatto", "animali G", "gatto"),
        ("boh, Marco", "nomi M", "Marco"),
        ("è vento", "V T", "vento"),
        ("sarà Paola?", "nomi P", "Paola"),
        ("che sia tavolo?", "T V", "tavolo"),
    ]);
}

#[test]
fn any_sentence_may_lead_up_to_an_answer_that_is_set_apart() {
    assert_heard(&[
        ("ci ho riflettuto, tigre", "animali T", "tigre"),
        ("sentite questa: tavolo", "T V", "tavolo"),
        ("ho visto una tigre", "animali T", "chatter"),
        ("hai barato, Marco", "nomi M", "chatter"),
        ("hai visto, nonna", "N A", "chatter"),
        ("vedo un cane, tigre", "animali T", "several_guesses"),
    ]);
}

#[test]
fn what_is_dropped_gives_no_letter() {
    assert_heard(&[
        ("io dico gatto", "animali D", "missing_letters"),
        ("ehm gatto", "H M", "missing_letters"),
        ("<b>gatto</b>", "animali B", "missing_letters"),
        ("gatto gatto", "G G", "missing_letters"),
        ("giallo giallo", "G G", "missing_letters"),
        ("gattooo", "O O", "missing_letters"),
        ("l'ago", "L G", "missing_letters"),
        ("e letto", "E E", "missing_letters"),
    ]);
}

#[test]
fn emoji_and_markup_are_dropped() {
    let texts = [
        "🐱 gatto 🎉",
        "**gatto**",
        "_gatto_ :D",
        "`gatto`",
        "'gatto'",
        "||gatto|| :smile_cat:",
        "<@1234> <i>gatto</i> <3",
        "@batamo_bot gatto xD",
        "[b]gatto[/b]&nbsp;",
        "[Musica] gatto (risate)",
        "1️⃣ gatto ahahah",
        "#gatto https://example.org/cane",
    ];
    assert_heard(&texts.map(|text| (text, "G T", "gatto")));
    assert_heard(&["[Musica]", "🐱", ":cat:", "", "..."].map(|text| (text, "", "chatter")));
}

#[test]
fn repeats_and_false_starts_are_one_answer() {
    let texts = ["gatto gatto gatto!", "il gatto, sì, gatto", "ga... ga... gatto", "g-g-gatto", &"gatto ".repeat(100)];
    assert_heard(&texts.map(|text| (text, "G T", "gatto")));
    assert_heard(&[("Marco Marco", "nomi M", "Marco"), ("pipi strello pipi strello", "animali P", "pipistrello")]);
}

#[test]
fn a_split_word_is_joined() {
    assert_heard(&[
        ("pipi strello", "animali P", "pipistrello"),
        ("pipi strello", "P S", "pipistrello"),
        ("dico arco baleno", "R B", "arcobaleno"),
        ("Le pre!", "animali L", "lepre"),
        ("e le fante", "animali F", "elefante"),
        ("t a v o l o", "T V", "tavolo"),
    ]);
}

#[test]
fn digits_are_read_as_their_word() {
    assert_heard(&[
        ("7", "S T", "sette"),
        ("dico 23!", "V T", "ventitré"),
        ("ehm, forse 8", "O T", "otto"),
        ("1.000", "M L", "mille"),
        ("3°", "T Z", "terzo"),
        ("100", "città C", "Cento"),
    ]);
}

#[test]
fn the_last_word_of_a_self_correction_counts() {
    assert_heard(&[
        ("cane, no, gatto", "animali G", "gatto"),
        ("cane anzi gatto", "G T", "gatto"),
        ("cane no aspetta volevo dire il gatto", "G T", "gatto"),
        ("gatto, cioè cane", "animali G", "missing_letters"),
        ("non cane, gatto", "G T", "gatto"),
        ("gatto, non cane", "animali G", "gatto"),
        ("non è un gatto", "animali G", "chatter"),
        ("gatto... no", "animali G", "chatter"),
    ]);
}

#[test]
fn chatter_is_no_claim_on_any_table() {
    let texts = [
        "ora ci penso",
        "non lo so",
        "Aspetta!",
        "tocca a te",
        "Marco, tocca a te",
        "Passo.",
        "io dico...",
        "no no",
        "lo vedo",
        "uffa che noia",
        "dai Sara",
        "ok, pronti",
        "anch'io",
        "forse domani",
        "è impossibile",
        "ricominciamo",
        "ah, giusto",
        "in bocca al lupo",
        "il mio gatto si chiama Leo",
    ];
    for cards in ["", "animali A", "città A", "nomi A", "colori A"] {
        assert_heard(&texts.map(|text| (text, cards, "chatter")));
    }
}

#[test]
fn a_word_of_chatter_can_still_be_given_as_an_answer() {
    assert_heard(&[("il passo", "P S", "passo"), ("io dico passo", "P S", "passo"), ("facile", "F C", "facile")]);
}

#[test]
fn different_guesses_are_no_claim() {
    assert_heard(&[
        ("cane gatto topo", "animali G", "several_guesses"),
        ("gatto o cane?", "animali G", "several_guesses"),
        ("tavolo, sedia", "T V", "several_guesses"),
        ("pesce, cane", "animali P", "several_guesses"),
        ("Marco, Luca", "nomi L", "several_guesses"),
    ]);
}

#[test]
fn a_wrong_answer_is_a_claim() {
    assert_heard(&[
        ("io dico tavolo", "animali T", "wrong_theme"),
        ("ehm, zorpo", "Z P", "unknown_word"),
        ("dico cazzo", "C Z", "vulgar"),
    ]);
}

#[test]
fn any_reading_of_an_utterance_may_win_but_not_over_a_remark() {
    assert_heard(&[
        ("matto | gatto", "animali G", "gatto"),
        ("matto | gatto", "G T", "gatto"),
        ("passo | basso", "B S", "chatter"),
        ("passo | passero", "animali P", "passero"),
        ("cane | girafa", "animali G", "missing_letters"),
    ]);
}

#[test]
fn the_one_word_of_the_theme_is_taken_among_words_that_are_no_guesses() {
    assert_heard(&[
        ("poi giraffa", "animali", "giraffa"),
        ("Torino l'ho detto", "città", "Torino"),
        ("come animale mi piacerebbe tigre", "animali", "tigre"),
        ("come nome Paola", "nomi", "Paola"),
        ("Verde. Grazie per la visione!", "colori", "verde"),
        ("Sottotitoli a cura della redazione. Paola.", "nomi", "Paola"),
        ("Giraffa! Sottotitoli creati dalla comunità Amara.org", "animali", "giraffa"),
        ("Roma ha perso ieri", "città", "chatter"),
        ("io voglio quello rosso", "colori", "chatter"),
        ("gatto, scendi dal divano", "animali", "chatter"),
        ("cavallo è già uscito", "animali", "chatter"),
        ("gatto non vale", "animali", "chatter"),
        ("domani andiamo a Roma", "città", "chatter"),
        ("chi ha detto gatto?", "animali", "chatter"),
        ("non vedo Roma", "città", "chatter"),
        ("Marco. Vieni a tavola.", "nomi", "chatter"),
        ("prima Anna poi io", "nomi", "chatter"),
        ("Marco, passami le carte", "nomi", "chatter"),
        ("tavolo, gatto", "animali", "several_guesses"),
    ]);
}

#[test]
fn a_transcript_that_grows_is_read_in_its_last_draft() {
    assert_heard(&[
        ("pesce pesce spada", "animali", "pesce spada"),
        ("orso orso bruno orso bruno", "animali", "orso bruno"),
        ("ferro ferro da ferro da stiro", "F R", "ferro da stiro"),
        ("giraffagiraffa", "animali", "giraffa"),
    ]);
}

#[test]
fn the_work_on_an_utterance_ends_after_its_likeliest_transcripts() {
    let after = |junk: &str, times: usize, last: &str| format!("{}{last}", format!("{junk} | ").repeat(times));
    assert_heard(&[
        (&after("zxq", 31, "gatto"), "animali", "gatto"),
        (&after("zxq", 4, "ciconia"), "animali", "~cicogna"),
        (&after("zxq", 5, "ciconia"), "animali", "unknown_word"),
        (&after(&"z".repeat(100), 21, "gatto"), "animali", "unknown_word"),
        (&after("zxq wvk jjp", 31, "gatto"), "animali", "chatter"),
    ]);
}
