//! Words of the theme that only sound like the transcript.

use batamo::{Challenge, Hearing, Lexicon, NamedTheme, Theme, ThemeDefinition, WordList};
use fastrand::Rng;

use crate::measure::{DEVELOPMENT, on_their_theme};
use crate::support::{assert_heard, outcome, table};

#[test]
fn a_word_of_the_theme_that_sounds_like_the_text_is_taken_and_flagged() {
    assert_heard(&[
        ("Ciconia.", "animali G", "~cicogna"),
        ("io dico il ganguro", "animali C", "~canguro"),
        ("ciconia ciconia", "animali G", "~cicogna"),
        ("Bologna? no, Veneztia", "città V", "~Venezia"),
        ("L'Ozana", "città L", "~Losanna"),
        ("verde ciaro", "colori H", "~verde chiaro"),
        ("al bigocca", "frutta C", "~albicocca"),
    ]);
}

#[test]
fn a_recognisers_habits_are_allowed_for() {
    assert_heard(&[
        ("Fanda!", "animali P", "~panda"),
        ("Muffalo ne", "animali M", "~muflone"),
        ("Antogno", "nomi A", "~Antonio"),
        ("Taki no.", "animali T", "~tacchino"),
        ("ganguro, no", "animali C", "chatter"),
    ]);
}

#[test]
fn an_obscure_spelling_gives_way_to_a_well_known_one_that_loses_no_letter() {
    assert_heard(&[
        ("Ema", "nomi E", "~Emma"),
        ("Noa!", "nomi H", "~Noah"),
        ("Hanna", "nomi H", "Hanna"),
        ("Sara", "nomi H", "missing_letters"),
    ]);
}

#[test]
fn nothing_is_taken_by_sound_without_a_theme_or_for_an_everyday_word() {
    assert_heard(&[
        ("ganguro", "C R", "unknown_word"),
        ("matto", "animali G", "wrong_theme"),
        ("pane", "animali N", "wrong_theme"),
    ]);
}

#[test]
fn own_themes_and_words_are_heard_and_removed_ones_are_not() {
    let theme = NamedTheme::new("strumenti").unwrap();
    let instruments = WordList::from_words(["violino", "tromba", "pianoforte"]).unwrap();
    let own = Lexicon::italian().with_theme(&ThemeDefinition::new(theme), &instruments).unwrap();
    let own = own.without_words(None, &WordList::from_words(["cicogna", "cicogne"]).unwrap()).unwrap();
    assert_eq!(outcome(&own.hear(&["Biano forti!"], &theme.into())), "~pianoforte");
    assert_eq!(outcome(&own.hear(&["Ciconia."], &Theme::Animals.into())), "unknown_word");
    assert!(Lexicon::italian().hear(&["Biano forti!"], &theme.into()).word().is_none());
}

#[test]
fn the_letters_never_choose_the_word() {
    let claimed = |text: &str, table: &Challenge| match Lexicon::italian().hear(&[text], table) {
        Hearing::Claim { text, verdict, .. } => {
            assert_eq!(verdict, Lexicon::italian().check(&text, table));
            Some(text)
        }
        _ => None,
    };
    for trial in on_their_theme(&DEVELOPMENT) {
        for letter in ["A", "R", "Z"] {
            let with_letter = table(&format!("{} {letter}", trial.table.theme_card().unwrap()));
            assert_eq!(claimed(&trial.text, &with_letter), claimed(&trial.text, &trial.table), "{}", trial.text);
        }
    }
}

#[test]
fn no_unfit_word_is_taken_by_sound_and_a_vulgar_one_becomes_no_other() {
    let mut tried = 0;
    for (file, theme) in [("animals", "animali"), ("cities", "città"), ("names", "nomi"), ("colors", "colori")] {
        let csv = std::fs::read_to_string(format!("{}/dictionaries/{file}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for (word, _) in csv.lines().filter_map(|row| row.split_once(",sensitive,")) {
            let drawn_out = format!("{word}{}h", word.chars().last().unwrap());
            let hearing = Lexicon::italian().hear(&[drawn_out], &table(theme).with_vulgar_words(true));
            assert_ne!(outcome(&hearing), format!("~{word}"));
            tried += 1;
        }
        for word in include_str!("../data/vulgar.txt").lines().filter(|line| !line.starts_with('#')) {
            assert!(!outcome(&Lexicon::italian().hear(&[word], &table(theme))).starts_with('~'), "{word}");
        }
    }
    assert!(tried > 100);
}

#[test]
fn any_jumble_is_heard_without_a_panic() {
    let parts = [
        "gatto", "il", "l'", "'", "no", "non", "è", "che", "dico", "dai", "ehm", "Marco", "blu", "scuro", "a", "7",
        "1.000", "°", "<", ">", "[", "]", "(", ")", "*", ":", "&", ";", "@", "?", ",", " ", " ", " ", "🐱", "\u{301}",
        "ß", "кот", "\0",
    ];
    let long = ["a".repeat(70), "ab ".repeat(30), "9".repeat(40), "gatto cane ".repeat(100_000)];
    let mut random = Rng::with_seed(1);
    let jumbles = (0..3000).map(|_| (0..random.usize(..12)).map(|_| *random.choice(&parts).unwrap()).collect());
    let mut wins = 0;
    for (number, text) in jumbles.chain(long).enumerate() {
        let table = table(["", "animali", "nomi", "colori"][number % 4]);
        wins += usize::from(Lexicon::italian().hear::<String>(&[text], &table).word().is_some());
    }
    assert!(wins > 20, "{wins}");
    assert_eq!(Lexicon::italian().hear::<&str>(&[], &table("G T")), Hearing::Chatter);
}
