//! Holds what each refusal says to the word and the cards.

use batamo::{Card, Challenge, Language, Refusal, Theme};

use crate::support::*;

fn message(text: &str, challenge: &Challenge, language: Language) -> String {
    lexicon().check(text, challenge).unwrap_err().message(language)
}

/// The capitals that stand alone in a sentence, each with the words before it.
fn named_letters(message: &str) -> Vec<(char, &str)> {
    let is_boundary = |at: usize| !message[at..].starts_with(|next: char| next.is_alphabetic() || next == '\'');
    let capitals =
        message.char_indices().filter(|&(at, letter)| at > 0 && letter.is_ascii_uppercase() && is_boundary(at + 1));
    capitals.map(|(at, letter)| (letter.to_ascii_lowercase(), &message[..at])).collect()
}

/// Each letter that it names must help, and it must know whether the word has that letter already.
fn assert_letters_are_true(message: &str, word: &str, lead: &str, challenge: &Challenge) {
    let context = format!("{lead}{word} on {challenge:?}: {message}");
    let cards: String = challenge.letters().map(|letter| letter.to_char().to_ascii_lowercase()).collect();
    let (word, named) = (letters(word), named_letters(message));
    let is_lacking = |letter: char| word.matches(letter).count() < cards.matches(letter).count();
    let helps = |letter: char| match challenge.needs_initial() {
        true => cards.contains(letter) && !word.starts_with(letter),
        false => is_lacking(letter),
    };
    assert!(
        cards.chars().filter(|&card| helps(card)).all(|card| named.iter().any(|(letter, _)| *letter == card)),
        "{context}"
    );
    for (letter, before) in named {
        let asks_for_another = ["un'altra ", "another "].iter().any(|words| before.ends_with(words));
        assert!(helps(letter), "{context}");
        assert!(challenge.needs_initial() || asks_for_another == word.contains(letter), "{context}");
    }
    let is_singular = ["Manca ", "Serve ", "It lacks", "It needs the", "It needs another"]
        .iter()
        .any(|words| message.starts_with(words));
    if !challenge.needs_initial() {
        let used: usize =
            ('a'..='z').map(|letter| word.matches(letter).count().min(cards.matches(letter).count())).sum();
        assert_eq!(is_singular, challenge.letters_needed() - used == 1, "{context}");
    }
    let lead = letters(lead);
    let lead_would_help = lead.chars().take(if challenge.needs_initial() { 1 } else { lead.len() }).any(helps);
    assert_eq!(message.contains("non conta") || message.contains("does not count"), lead_would_help, "{context}");
}

/// The word must be whatever it says that it is, and not be what it says that it is not.
fn assert_themes_are_true(message: &str, word: &str, challenge: &Challenge) {
    const SINGULARS: [[&str; 2]; 8] = [
        ["un animale", "an animal"],
        ["una città", "a city"],
        ["un nome di persona", "a given name"],
        ["un colore", "a colour"],
        ["un frutto", "a fruit"],
        ["un mestiere", "a job"],
        ["una nazione", "a country"],
        ["una pianta", "a plant"],
    ];
    let (is_not, is) = match message.strip_prefix("Qui serve ") {
        Some(italian) => italian.split_once(", non ").unwrap_or((italian, "")),
        None => message.split_once(" not ").map(|(is, is_not)| (is_not, is)).unwrap(),
    };
    for (theme, singulars) in themes().zip(SINGULARS) {
        let fits = lexicon().check(word, &any_of(Some(theme))).is_ok();
        let says = |part: &str| singulars.iter().any(|singular| part.contains(singular));
        assert!(fits || !says(is), "{word}: {message}");
        assert_eq!(says(is_not), challenge.theme_card() == Some(theme), "{word}: {message}");
        assert!(!fits || !says(is_not), "{word}: {message}");
    }
}

#[test]
fn every_claim_of_a_message_is_true_of_the_word_and_the_cards() {
    let (mut random, mut tested) = (fastrand::Rng::with_seed(1), [0; 3]);
    let all_dictionaries: Vec<Option<Card>> = dictionaries().chain([None; 6]).collect();
    for _ in 0..60_000 {
        let theme = *random.choice(&all_dictionaries).unwrap();
        let source = if random.u8(..4) == 0 { *random.choice(&all_dictionaries).unwrap() } else { theme };
        let word = &random.choice(rows(source)).unwrap().word;
        let lead = random.choice(["", "", "il ", "l'", "degli ", "all'"]).unwrap();
        let pool = random.choice([ALPHABET, "TTLI", "AADZ"]).unwrap();
        let letter_cards = (0..random.usize(1..=3)).map(|_| pool[random.usize(..pool.len())..][..1].parse().unwrap());
        let challenge =
            Challenge::new(theme.into_iter().chain(letter_cards)).unwrap().with_starts_with(random.u8(..4) == 0);
        // An entry of several words may have a lead of its own.
        let Some(refusal) = lexicon()
            .check(&format!("{lead}{word}"), &challenge)
            .err()
            .filter(|_| word.chars().all(char::is_alphabetic))
        else {
            continue;
        };
        let is_name_with_lead = !lead.is_empty()
            && lexicon()
                .check(&format!("{lead}{word}"), &any_of(theme))
                .is_ok_and(|whole| letters(whole.as_str()) != letters(word));
        let is_run_together = lexicon().check(word, &any_of(theme)).is_ok_and(|entry| entry.as_str().contains(' '));
        for language in
            [Language::Italian, Language::English].into_iter().filter(|_| !is_name_with_lead && !is_run_together)
        {
            match refusal.code() {
                "missing_letters" | "wrong_initial" => {
                    assert_letters_are_true(&refusal.message(language), word, lead, &challenge)
                }
                "wrong_theme" => {
                    assert_themes_are_true(&refusal.message(language), &format!("{lead}{word}"), &challenge)
                }
                _ => continue,
            }
            tested[["missing_letters", "wrong_initial", "wrong_theme"]
                .iter()
                .position(|&code| code == refusal.code())
                .unwrap()] += 1;
        }
        assert_eq!(serde_json::from_str::<Refusal>(&serde_json::to_string(&refusal).unwrap()).unwrap(), refusal);
    }
    assert!(tested.iter().all(|&count| count > 5000), "{tested:?}");
}

#[test]
fn what_is_missing_is_said_plainly() {
    for (text, cards, italian, english) in [
        ("tavolo", "T T", "Serve un'altra T.", "It needs another T."),
        ("tavolo", "T T Z", "Serve un'altra T o la Z.", "It needs another T or the letter Z."),
        ("cane", "T T", "Servono due T.", "It needs two T."),
        ("cane", "animali G T", "Serve la G o la T.", "It needs the letter G or the letter T."),
        (
            "il gatto",
            "animali L",
            "Manca la L: l'articolo non conta.",
            "It lacks the letter L: the article does not count.",
        ),
        ("color blu", "colori C", "Manca la C: «color» non conta.", "It lacks the letter C: \"color\" does not count."),
        ("ca7ne", "", "«7» non è una lettera dalla A alla Z.", "\"7\" is not a letter from A to Z."),
        (
            "ca\u{20e3}ne",
            "",
            "Il carattere U+20E3 non è una lettera dalla A alla Z.",
            "The character U+20E3 is not a letter from A to Z.",
        ),
    ] {
        assert_eq!(
            [Language::Italian, Language::English].map(|language| message(text, &table(cards), language)),
            [italian, english]
        );
    }
    assert_eq!(message("tigre", &table("G Z").with_starts_with(true), Language::Italian), "Deve cominciare con G o Z.");
}

#[test]
fn another_sense_is_named_only_if_it_is_the_one_that_people_know() {
    for (text, cards, expected) in [
        ("naso", "animali", "Qui serve un animale."),
        ("Italia", "città", "Qui serve una città, non una nazione."),
        ("Europa", "città", "Qui serve una città."),
        ("Milano", "nomi", "Qui serve un nome di persona, non una città."),
        ("gatti", "città", "Qui serve una città, non un animale."),
        ("blu scuro", "frutta", "Qui serve un frutto, non un colore."),
    ] {
        assert_eq!(message(text, &table(cards), Language::Italian), expected, "{text}");
    }
}

#[test]
fn no_word_of_a_child_is_explained_by_a_town_or_a_name() {
    let everyday = rows(None).iter().filter(|row| row.level == "basic");
    for row in everyday {
        if let Err(Refusal::WrongTheme { known_as, .. }) = lexicon().check(&row.word, &Theme::Animals.into()) {
            assert!(
                ![Theme::Cities, Theme::Names].iter().any(|&theme| known_as.contains(&theme.into())),
                "{}",
                row.word
            );
        }
    }
}

#[test]
fn errors_of_cards_come_in_italian_and_show_the_text_as_text() {
    let italian = |cards: &str| cards.parse::<Challenge>().unwrap_err().message(Language::Italian);
    assert!(italian("❤\u{fe0f} A").starts_with("«❤» non è una carta"));
    assert!(italian("a\u{1b}[2J").starts_with("«a\\u{1b}[2J» non è una carta"));
    assert!(italian("animali frutta").starts_with("due temi (animali e frutta) fanno una battaglia"));
    assert_eq!(italian("A B C D E"), "troppe carte: il limite è 4");
}
