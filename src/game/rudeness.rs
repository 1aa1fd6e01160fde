//! Whether a text that people wrote is fit to show to a child: a player's name, or a refused word.
//!
//! The lexicon knows the vulgar words. This looks for them behind the usual disguises:
//! 1. Look-alikes from other scripts become Latin letters. The text is then read as it is, parted at its capitals, and
//!    with digits and signs as the letters that they imitate (*c4zz0*).
//! 2. It is rude if it has an insult, if all its letters together are vulgar (*c a z z o*), or if stars censor a word.
//! 3. A word that the lexicon lacks is also tried in its plain spellings (*kaaazzo*), and searched for a vulgar word.
//!    Surnames have those by chance (*Mastroianni*), so one counts only if it is long, has a root that nothing
//!    innocent has, or is joined to other words or to padding.

use unicode_normalization::char::is_combining_mark;

use super::hint::letters_of;
use super::look_alike::as_it_looks;
use crate::italian::{fold_char, is_article, is_blasphemy, is_vowel};
use crate::level::Level;
use crate::lexicon::DictionaryId;
use crate::{Challenge, Lexicon, Theme};

const SURNAMES: &str = include_str!("surnames.txt");
const UNMISTAKABLE_ROOTS: [&str; 12] = [
    "merd", "stronz", "coglion", "fancul", "puttan", "mignott", "minchia", "sborr", "frocio", "fuck", "bitch", "nigger",
];
const NICKNAME_ENDINGS: [&str; 4] = ["man", "boy", "girl", "landia"];
/// The lengths of the vulgar words that are looked for inside another.
const SHORTEST_HIDDEN_WORD: usize = 4;
const SHORTEST_UNMISTAKABLE_WORD: usize = 7;
const LONGEST_HIDDEN_WORD: usize = 12;
/// Each stretched consonant doubles the spellings of a word.
const MOST_SPELLINGS: usize = 8;

/// The time grows with the text's length, so cut a long one first.
pub(crate) fn is_rude(lexicon: &Lexicon, text: &str) -> bool {
    Screen { lexicon, is_for_a_name: false }.refuses(text)
}

/// A name is on show for the whole match, so it may not have a word that is valid but unfit for a hint either. It may
/// have a surname that is spelled like one.
pub(crate) fn is_rude_name(lexicon: &Lexicon, name: &str) -> bool {
    Screen { lexicon, is_for_a_name: true }.refuses(name)
}

struct Screen<'a> {
    lexicon: &'a Lexicon,
    is_for_a_name: bool,
}

impl Screen<'_> {
    fn refuses(&self, text: &str) -> bool {
        let text: String = as_it_looks(text).chars().filter(|&character| !is_combining_mark(character)).collect();
        let with_letters = |text: &str, one: char| text.chars().map(|sign| imitated_letter(sign, one)).collect();
        // Hardly any word ends in L, and many a name in 1.
        let with_l = with_letters(text.trim_end_matches(['1', '!']), 'l');
        let mut readings: Vec<String> = vec![with_letters(&text, 'i'), with_l, text.clone(), parted_at_capitals(&text)];
        readings.dedup();
        readings.iter().any(|reading| self.has_unfit_word(reading) || self.has_censored_word(reading))
    }

    fn has_unfit_word(&self, text: &str) -> bool {
        let words: Vec<String> = text.split(|character| fold_char(character).is_none()).map(bare_letters).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).filter(|word| !word.is_empty()).collect();
        if words.iter().any(|word| self.is_surname(word)) {
            let others: Vec<&str> = words.iter().copied().filter(|word| !self.is_surname(word)).collect();
            let keys: Vec<&[u8]> = words.iter().map(|word| word.as_bytes()).collect();
            return is_blasphemy(&keys) || self.has_unfit_word(&others.join(" "));
        }
        let mut spelled_out = words.chunk_by(|word, next| word.len() == 1 && next.len() == 1).map(<[&str]>::concat);
        self.lexicon.has_insult(text) || self.is_vulgar(&words.concat()) || spelled_out.any(|word| self.is_unfit(&word))
    }

    /// Several stars inside a word can only be there to hide it. One may stand for any letter.
    fn has_censored_word(&self, text: &str) -> bool {
        let words = text.split(|character| character != '*' && fold_char(character).is_none());
        words.filter(|word| word.contains('*')).any(|word| {
            let is_listed_with = |letter: char| self.is_listed(&bare_letters(&word.replace('*', &letter.to_string())));
            match word.trim_matches('*').matches('*').count() {
                0 if self.is_known(&bare_letters(word)) => false,
                0 | 1 => ('a'..='z').any(is_listed_with),
                // Stars may also part whole words, or the letters of one.
                _ => !word.trim_matches('*').split('*').all(|part| part.len() == 1 || self.is_known(part)),
            }
        })
    }

    fn is_unfit(&self, word: &str) -> bool {
        if self.is_known(word) {
            return self.is_listed(word);
        }
        let spellings = plain_spellings(word);
        // The others are not searched: with its doubles made single, Piscitelli is two words.
        spellings.iter().any(|plain| self.is_listed(plain))
            || self.hides_vulgar_word(&spellings[0])
            || (spellings[0] != word && self.hides_vulgar_word(word))
    }

    fn is_listed(&self, word: &str) -> bool {
        self.is_vulgar(word) || (self.is_for_a_name && self.is_only_sensitive(word) && !self.is_surname(word))
    }

    fn hides_vulgar_word(&self, word: &str) -> bool {
        let is_hidden_at = |start: usize, end: usize| {
            let (before, hidden, after) = (&word[..start], &word[start..end], &word[end..]);
            // The shortest turn up in surnames, the English ones most of all: Hancock, Canal.
            let is_by_chance = hidden.len() == SHORTEST_HIDDEN_WORD
                && (before.len() + after.len() == 1 || !hidden.ends_with(is_vowel));
            let is_joined = || (is_article(before.as_bytes()) || self.stands_apart(before)) && self.stands_apart(after);
            self.is_vulgar(hidden) && (hidden.len() >= SHORTEST_UNMISTAKABLE_WORD || (!is_by_chance && is_joined()))
        };
        // Cazzola and its kin are surnames.
        let ends_a_surname = |ending: &str| ending.starts_with('l') && ending.len() <= "letti".len();
        let has_the_commonest = word.split_once("cazzo").is_some_and(|(_, ending)| !ends_a_surname(ending));
        has_the_commonest
            || UNMISTAKABLE_ROOTS.iter().any(|root| word.contains(root))
            || (0..word.len()).any(|start| {
                let ends = start + SHORTEST_HIDDEN_WORD..=word.len().min(start + LONGEST_HIDDEN_WORD);
                ends.into_iter().any(|end| is_hidden_at(start, end))
            })
    }

    /// Whether the letters beside a vulgar word are nothing, padding such as *xx*, or a well-known word or name.
    fn stands_apart(&self, letters: &str) -> bool {
        let mut levels = self.lexicon.readings(letters.as_bytes()).map(|reading| reading.level());
        !letters.bytes().any(is_vowel)
            || NICKNAME_ENDINGS.contains(&letters)
            || (letters.len() > 2 && levels.any(|level| level <= Level::Common))
    }

    fn is_known(&self, word: &str) -> bool {
        self.lexicon.check(word, &Challenge::default().with_vulgar_words(true)).is_ok()
    }

    /// A town that is spelled like a vulgar word is no excuse, but somebody's real name is.
    fn is_vulgar(&self, word: &str) -> bool {
        self.lexicon
            .readings_in(DictionaryId::ORDINARY, word.as_bytes())
            .any(|reading| reading.level() == Level::Vulgar)
            && self.lexicon.check(word, &Challenge::default().with_proper_nouns(false)).is_err()
            && !self.is_given_name(word)
            && !self.is_surname(word)
    }

    fn is_only_sensitive(&self, word: &str) -> bool {
        let mut levels = self.lexicon.readings(word.as_bytes()).map(|reading| reading.level());
        levels.clone().any(|level| level == Level::Sensitive)
            && levels.all(|level| level.vocabulary().is_none())
            && !self.is_given_name(word)
    }

    fn is_given_name(&self, word: &str) -> bool {
        self.lexicon.check(word, &Theme::Names.into()).is_ok()
    }

    fn is_surname(&self, word: &str) -> bool {
        let lines = SURNAMES.lines().filter(|line| !line.starts_with('#'));
        self.is_for_a_name && lines.flat_map(str::split_whitespace).any(|surname| surname == word)
    }
}

fn parted_at_capitals(text: &str) -> String {
    let mut parted = String::new();
    for character in text.chars() {
        if character.is_uppercase() && parted.ends_with(char::is_lowercase) {
            parted.push(' ');
        }
        parted.push(character);
    }
    parted
}

/// A 1 may be read as I or as L, which `one` says.
fn imitated_letter(character: char, one: char) -> char {
    match character {
        '0' => 'o',
        '1' | '!' | '|' => one,
        '3' | '€' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        '#' => '*',
        other => other,
    }
}

fn bare_letters(text: &str) -> String {
    letters_of(text).map(|letter| letter.to_char().to_ascii_lowercase()).collect()
}

/// The ways to spell a word with Italian letters and with no letter stretched. The first keeps every double that it may.
fn plain_spellings(word: &str) -> Vec<String> {
    let stand_ins = [("ke", "che"), ("ki", "chi"), ("k", "c"), ("xx", "zz"), ("w", "v"), ("y", "i"), ("j", "i")];
    let italian = stand_ins.iter().fold(word.to_owned(), |word, (written, meant)| word.replace(written, meant));
    let runs: Vec<&[u8]> = italian.as_bytes().chunk_by(|letter, next| letter == next).collect();
    // Italian doubles only consonants, and only inside a word. In a short one that counts: *Succa* is not *suca*.
    let may_double = |at: usize| !is_vowel(runs[at][0]) && (1..runs.len() - 1).contains(&at);
    let is_stretched = (0..runs.len()).any(|at| runs[at].len() > 1 + usize::from(may_double(at)));
    let may_be_single = is_stretched || word.len() > SHORTEST_UNMISTAKABLE_WORD;
    let mut spellings = vec![String::new()];
    for (at, run) in runs.iter().enumerate() {
        let letter = char::from(run[0]);
        let is_double = run.len() > 1 && may_double(at);
        let has_room = spellings.len() < MOST_SPELLINGS;
        let with_single = if is_double && may_be_single && has_room { spellings.clone() } else { Vec::new() };
        spellings.iter_mut().filter(|_| is_double).for_each(|spelling| spelling.push(letter));
        spellings.extend(with_single);
        spellings.iter_mut().for_each(|spelling| spelling.push(letter));
    }
    spellings
}
