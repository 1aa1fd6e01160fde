//! Holds the solver to a brute-force search of the CSV files, and to the validator.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Bound::{Excluded, Included};
use std::sync::LazyLock;

use batamo::{Answers, Card, Challenge, Order, Vocabulary, syllables};

use crate::support::*;

const VOCABULARIES: [Vocabulary; 3] = [Vocabulary::Basic, Vocabulary::Common, Vocabulary::Full];
/// Far enough to cross from one vocabulary into the next on most tables with a theme.
const DEPTH: usize = 300;

struct Candidate {
    row: &'static Row,
    word: &'static str,
    letters: String,
    copies: [u8; 26],
    syllables: usize,
    vocabulary: Vocabulary,
    familiarity: u8,
}

fn candidate(row: &'static Row) -> Option<Candidate> {
    let vocabulary = VOCABULARIES.into_iter().find(|vocabulary| vocabulary.code() == row.level)?;
    let (letters, mut copies) = (letters(&row.word), [0; 26]);
    letters.bytes().for_each(|letter| copies[usize::from(letter - b'a')] += 1);
    let (word, familiarity) = (&row.word, row.familiarity);
    Some(Candidate { row, word, letters, copies, syllables: syllables(word), vocabulary, familiarity })
}

/// The well-known one-word common nouns of the themes that the ordinary list lacks, and that join it.
fn borrowed_rows() -> Vec<&'static Row> {
    let mut spellings: HashMap<String, Vec<&str>> = HashMap::new();
    rows(None).iter().for_each(|row| spellings.entry(letters(&row.word)).or_default().push(&row.word));
    let common_nouns =
        ["animals", "colors", "frutta", "mestieri", "piante"].into_iter().flat_map(|theme| rows(theme.parse().ok()));
    let is_new = |row: &&'static Row| {
        let known = spellings.entry(letters(&row.word)).or_default();
        let is_new = known.is_empty() || !row.word.is_ascii() && !known.contains(&row.word.as_str());
        known.push(&row.word);
        is_new && row.level != "full"
    };
    common_nouns
        .filter(|row| row.level != "modifier" && row.word.chars().all(char::is_alphabetic))
        .filter(is_new)
        .collect()
}

fn candidates(theme: Option<Card>) -> &'static [Candidate] {
    static ALL: LazyLock<HashMap<Option<Card>, Vec<Candidate>>> = LazyLock::new(|| {
        let borrowed = |theme: Option<Card>| if theme.is_none() { borrowed_rows() } else { Vec::new() };
        let offered = |theme| rows(theme).iter().chain(borrowed(theme)).filter_map(candidate).collect();
        dictionaries().map(|theme| (theme, offered(theme))).collect()
    });
    &ALL[&theme]
}

/// The words that use at least `needed` of the letter cards.
fn brute_force(cards: &[Card], needed: usize) -> Vec<&'static Candidate> {
    let (mut theme, mut wanted) = (None, [0u8; 26]);
    for card in cards {
        match *card {
            Card::Letter(letter) => wanted[letter.to_char() as usize - 'A' as usize] += 1,
            shown => theme = Some(shown),
        }
    }
    let wanted: Vec<(usize, u8)> = wanted.into_iter().enumerate().filter(|&(_, copies)| copies > 0).collect();
    let used =
        |word: &Candidate| wanted.iter().map(|&(at, copies)| usize::from(word.copies[at].min(copies))).sum::<usize>();
    candidates(theme).iter().filter(|word| used(word) >= needed).collect()
}

fn best<K: Ord>(words: &[&'static Candidate], key: impl Fn(&'static Candidate) -> K) -> Vec<&'static str> {
    let mut words = words.to_vec();
    let key = |word: &&'static Candidate| (key(word), &word.letters, word.word);
    if words.len() > DEPTH {
        words.select_nth_unstable_by_key(DEPTH, key);
        words.truncate(DEPTH);
    }
    words.sort_by_key(key);
    words.iter().map(|word| word.word).collect()
}

fn assert_agrees(challenge: &Challenge, expected: &[&'static Candidate]) {
    let found = |order, vocabulary| -> Vec<&str> {
        let answers = lexicon().answers(challenge).order(order).vocabulary(vocabulary);
        answers.take(DEPTH).map(|answer| answer.word()).collect()
    };
    let speed = |word: &Candidate| (word.syllables, word.letters.len());
    let fame = |word: &Candidate| (word.vocabulary, Reverse(word.familiarity));
    for vocabulary in VOCABULARIES {
        let fastest = best(expected, |word| (word.vocabulary.max(vocabulary), speed(word), fame(word)));
        assert_eq!(found(Order::Fastest, vocabulary), fastest, "{challenge:?} {vocabulary}");
    }
    let familiar = best(expected, |word| (fame(word), speed(word)));
    assert_eq!(found(Order::Familiar, Vocabulary::Common), familiar, "{challenge:?}");
    assert_eq!(lexicon().count(challenge), expected.len(), "{challenge:?}");
    assert_eq!(lexicon().solve(challenge), lexicon().answers(challenge).next(), "{challenge:?}");
    for word in found(Order::Fastest, Vocabulary::Full) {
        assert_eq!(
            lexicon().check(word, challenge).map(|valid| valid.to_string()).as_deref(),
            Ok(word),
            "{challenge:?}"
        );
    }
}

fn assert_round_agrees(cards: &[Card]) {
    let has_theme = cards.iter().any(|card| card.is_theme());
    assert_agrees(&Challenge::new(cards.to_vec()).unwrap(), &brute_force(cards, if has_theme { 1 } else { 2 }));
}

/// Rare and repeated letters come up often, since they make the hard cases.
fn random_cards(random: &mut fastrand::Rng, size: usize) -> Vec<Card> {
    let pool = random.choice([ALPHABET, "JKQWXYHZ", "AAEMZ"]).unwrap();
    let mut cards: Vec<Card> = (0..size).map(|_| pool[random.usize(..pool.len())..][..1].parse().unwrap()).collect();
    if random.bool() {
        cards[0] = random.choice(themes().collect::<Vec<_>>()).unwrap();
    }
    cards
}

#[test]
fn every_two_card_table_agrees_with_brute_force() {
    two_card_tables().iter().for_each(|cards| assert_round_agrees(&Card::parse_all(cards).unwrap()));
}

#[test]
fn random_three_and_four_card_tables_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(3);
    (0..400).for_each(|number| assert_round_agrees(&random_cards(&mut random, 3 + number % 2)));
}

#[test]
fn queries_for_all_the_letters_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(4);
    for number in 0..300 {
        let cards = random_cards(&mut random, 1 + number % 6);
        let letters = cards.iter().filter(|card| matches!(card, Card::Letter(_))).count();
        assert_agrees(&Challenge::all_of(cards.clone()).unwrap(), &brute_force(&cards, letters));
    }
}

#[test]
fn tables_under_starts_with_agree_with_brute_force_and_with_the_validator() {
    let mut random = fastrand::Rng::with_seed(7);
    for number in 0..200 {
        let challenge = Challenge::new(random_cards(&mut random, 2 + number % 3)).unwrap().with_starts_with(true);
        let initials: Vec<char> = challenge.letters().map(|letter| letter.to_char().to_ascii_lowercase()).collect();
        let all = candidates(challenge.theme_card());
        let wins = |word: &&Candidate| word.letters.starts_with(&initials[..]);
        assert_agrees(&challenge, &all.iter().filter(wins).collect::<Vec<_>>());
        for word in (0..50).map(|_| random.choice(all).unwrap()).filter(|word| !word.word.contains([' ', '\''])) {
            assert_eq!(lexicon().check(word.word, &challenge).is_ok(), wins(&word), "{} {challenge:?}", word.word);
        }
    }
}

#[test]
fn filters_alone_and_together_agree_with_brute_force() {
    type Filter = (fn(Answers<'static>) -> Answers<'static>, fn(&Candidate) -> bool);
    let filters: [Filter; 14] = [
        (|answers| answers.within(Vocabulary::Basic), |word| word.vocabulary == Vocabulary::Basic),
        (|answers| answers.within(Vocabulary::Common), |word| word.vocabulary != Vocabulary::Full),
        (|answers| answers.base_forms(), |word| word.row.is_base_form()),
        (|answers| answers.letters(5..=7), |word| (5..=7).contains(&word.letters.len())),
        (|answers| answers.letters(..6), |word| word.letters.len() < 6),
        (|answers| answers.syllables(3..), |word| word.syllables >= 3),
        (|answers| answers.syllables(..=2), |word| word.syllables <= 2),
        (|answers| answers.letters(9..), |word| word.letters.len() >= 9),
        (|answers| answers.letters((Excluded(3), Included(usize::MAX))), |word| word.letters.len() > 3),
        (|answers| answers.syllables(300..), |_| false),
        (|answers| answers.excluding(["RE", "gru", "Città"]), |word| !["re", "gru", "citta"].contains(&&*word.letters)),
        (|answers| answers.containing("TT"), |word| word.letters.contains("tt")),
        (|answers| answers.containing("à"), |word| word.letters.contains('a')),
        (|answers| answers.containing("7"), |_| false),
    ];
    let (mut random, mut found) = (fastrand::Rng::with_seed(8), 0);
    for number in 0..900 {
        let size = random.usize(1..=4);
        let cards = random_cards(&mut random, size);
        let challenge = match number % 3 {
            0 => Challenge::new(cards.clone()).unwrap(),
            1 => Challenge::all_of(cards.clone()).unwrap(),
            _ => Challenge::new(cards.clone()).unwrap().with_starts_with(true),
        };
        let (mut answers, mut expected) =
            (lexicon().answers(&challenge), brute_force(&cards, challenge.letters_needed()));
        if challenge.needs_initial() && challenge.letters_needed() > 0 {
            expected.retain(|word| cards.contains(&word.letters[..1].parse().unwrap()));
        }
        let combined = random.usize(1..=4);
        for (narrow, passes) in random.choose_multiple(filters, combined) {
            answers = narrow(answers);
            expected.retain(|word| passes(word));
        }
        assert_eq!(answers.clone().count(), expected.len(), "{challenge:?}");
        let fastest = best(&expected, |word| {
            let rarity = word.vocabulary.max(Vocabulary::Common);
            (rarity, word.syllables, word.letters.len(), word.vocabulary, Reverse(word.familiarity))
        });
        assert!(answers.clone().take(DEPTH).map(|answer| answer.word()).eq(fastest), "{challenge:?}");
        let familiar =
            best(&expected, |word| (word.vocabulary, Reverse(word.familiarity), word.syllables, word.letters.len()));
        assert!(answers.order(Order::Familiar).take(DEPTH).map(|answer| answer.word()).eq(familiar), "{challenge:?}");
        found += expected.len();
    }
    assert!(found > 10_000);
}

#[test]
fn naming_words_are_the_base_forms_of_nouns_and_adjectives_and_the_loanwords_of_a_child() {
    let naming: HashSet<&str> = lexicon().answers(&table("")).naming_words().map(|answer| answer.word()).collect();
    for word in candidates(None).iter().filter(|word| !word.row.class.is_empty()) {
        let class = word.row.class.as_str();
        let names = ["noun", "adjective", "expression", "altered"].contains(&class)
            || class == "loanword" && word.row.level == "basic";
        assert_eq!(naming.contains(word.word), names && word.row.is_base_form(), "{}", word.word);
    }
    assert!(["gatto", "rosso", "kiwi"].iter().all(|word| naming.contains(word)));
    assert!(["ed", "quegli", "byte", "bada", "gatti", "questo"].iter().all(|word| !naming.contains(word)));
}

#[test]
fn a_count_after_some_answers_is_that_of_the_rest() {
    let mut answers = lexicon().answers(&table("A R"));
    answers.by_ref().take(3).for_each(drop);
    assert_eq!(answers.count(), lexicon().count(&table("A R")) - 3);
}

#[test]
fn the_iterator_gives_every_answer_once() {
    for challenge in ["", "A E", "Q Z H", "nomi", "animali U"].map(table) {
        for order in [Order::Fastest, Order::Familiar] {
            let mut words: Vec<&str> = lexicon().answers(&challenge).order(order).map(|answer| answer.word()).collect();
            assert_eq!(words.len(), lexicon().count(&challenge));
            words.sort_unstable();
            assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{challenge:?}");
        }
    }
}

#[test]
fn the_validator_wins_with_the_same_words_as_brute_force() {
    let mut random = fastrand::Rng::with_seed(5);
    for number in 0..200 {
        let cards = random_cards(&mut random, 2 + number % 3);
        let challenge = Challenge::new(cards.clone()).unwrap();
        let winners = brute_force(&cards, challenge.letters_needed());
        for word in (0..50).map(|_| random.choice(candidates(challenge.theme_card())).unwrap()) {
            let wins = winners.iter().any(|winner| std::ptr::eq(*winner, word));
            assert_eq!(lexicon().check(word.word, &challenge).is_ok(), wins, "{} {challenge:?}", word.word);
        }
    }
}

#[test]
fn excluded_words_are_skipped_however_they_are_typed() {
    let mut random = fastrand::Rng::with_seed(6);
    for number in 0..100 {
        let challenge = Challenge::new(random_cards(&mut random, 2 + number % 3)).unwrap();
        let all: Vec<&str> = lexicon().answers(&challenge).take(60).map(|answer| answer.word()).collect();
        let banned: Vec<String> = all.iter().filter(|_| random.bool()).map(|word| letters(word)).collect();
        let expected: Vec<&str> = all.into_iter().filter(|word| !banned.contains(&letters(word))).collect();
        let rest = lexicon().answers(&challenge).excluding(banned.iter().map(|word| word.to_uppercase()));
        assert_eq!(rest.take(expected.len()).map(|answer| answer.word()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn any_number_of_letters_can_be_initials() {
    let every_word = lexicon().answers(&Challenge::default());
    for letters in ["B H J K Q R", "A B C D E F G H I L M N O P Q R S T U V Z", "H H H J K Q W X Y Z"] {
        let cards = Card::parse_all(letters).unwrap();
        let starts_well =
            |word: &str| cards.contains(&batamo::Letter::new(word.chars().next().unwrap()).unwrap().into());
        let challenge = Challenge::all_of(cards.clone()).unwrap().with_starts_with(true);
        assert!(lexicon().answers(&challenge).eq(every_word.clone().filter(|answer| starts_well(answer.word()))));
    }
}

#[test]
fn long_excluded_words_are_told_apart_by_their_last_letters() {
    let long = lexicon().answers(&Challenge::default()).letters(17..);
    let words: Vec<&str> = long.clone().map(|answer| answer.word()).collect();
    let shares_its_start = |word: &&str| words.iter().any(|other| other != word && other.get(..16) == word.get(..16));
    let left_out = words.iter().copied().find(shares_its_start).unwrap();
    let rest = long.excluding([left_out]).map(|answer| answer.word());
    assert!(rest.eq(words.iter().copied().filter(|&word| word != left_out)));
}

/// A lexicon that has answered nothing yet.
fn fresh_lexicon() -> batamo::Lexicon {
    batamo::Lexicon::from_static(include_bytes!("../../dictionaries/italian.idx")).unwrap()
}

#[test]
fn a_walk_that_starts_in_the_head_of_a_ranking_goes_on_into_the_rest() {
    let walks: [fn(Answers<'_>) -> Answers<'_>; 5] = [
        |answers| answers,
        |answers| answers.vocabulary(Vocabulary::Basic),
        |answers| answers.vocabulary(Vocabulary::Full),
        |answers| answers.order(Order::Familiar),
        |answers| answers.letters(12..),
    ];
    for challenge in ["", "A R", "Q Z", "città E", "colori"].map(table) {
        for walk in walks {
            let (fresh, sorted) = (fresh_lexicon(), walk(lexicon().answers(&challenge)));
            // A count sorts the whole ranking.
            let count = sorted.clone().count();
            let walked: Vec<_> = walk(fresh.answers(&challenge)).collect();
            assert!(walked.len() == count && sorted.eq(walked), "{challenge:?}");
        }
    }
}

#[test]
fn counts_stay_the_same_once_there_have_been_enough_to_tabulate_them() {
    let (lexicon, mut random) = (fresh_lexicon(), fastrand::Rng::with_seed(9));
    let tables = (0..2000).map(|number| Challenge::new(random_cards(&mut random, 1 + number % 4)).unwrap());
    let counted: Vec<(Challenge, usize)> = tables.map(|table| (table, lexicon.count(&table))).collect();
    for _ in 0..50 {
        counted.iter().for_each(|(table, count)| assert_eq!(lexicon.count(table), *count, "{table:?}"));
    }
}

#[test]
fn the_benchmark_s_tables_never_change_and_its_scan_agrees_with_the_library() {
    let workload = batamo::bench::Workload::new(lexicon(), batamo::bench::Workload::SEED);
    let dealt: Vec<String> = workload.tables().iter().flatten().map(Card::to_string).collect();
    assert_eq!((workload.tables().len(), dealt.len()), (9000, 27_000));
    assert_eq!(crc32fast::hash(dealt.join(" ").as_bytes()), 493_626_854);
    for job in workload.jobs() {
        workload.tables()[..1000].iter().for_each(|cards| assert!(job.agrees_on(cards), "{job:?} {cards:?}"));
    }
}
