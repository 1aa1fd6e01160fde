//! Cuts a transcript into the words that were said.

use super::markup::without_markup;
use crate::italian::{cardinal, fold_char, is_apostrophe, is_hesitation, is_invisible, ordinal};

/// One word of a transcript.
#[derive(Clone, Debug, Default)]
pub(super) struct Token {
    /// With its capitals, accents and closing apostrophe.
    pub(super) text: String,
    /// Folded.
    pub(super) letters: String,
    /// Whether punctuation or a hesitation stands before it.
    pub(super) follows_pause: bool,
    pub(super) follows_colon: bool,
}

impl Token {
    /// *L'*, *anch'*.
    pub(super) fn is_elided(&self) -> bool {
        self.text.ends_with('\'') && !self.letters.ends_with(is_vowel)
    }
}

/// The words of `transcript`, with no markup or hesitation, and numbers spelled out.
pub(super) fn tokens(transcript: &str) -> Vec<Token> {
    let mut cutter = Cutter::default();
    let plain = with_numbers_spelled(&without_markup(transcript));
    for character in plain.chars().filter(|&character| !is_invisible(character)) {
        cutter.read(character);
    }
    cutter.end_word();
    cutter.tokens
}

/// The tokens as one text that can be checked.
pub(super) fn written(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if !text.is_empty() && !text.ends_with('\'') {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}

/// Their letters, run together.
pub(super) fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.letters.as_str()).collect()
}

#[derive(Default)]
struct Cutter {
    tokens: Vec<Token>,
    word: Token,
    /// Whether an apostrophe has opened a quotation, so that the next one after a vowel closes it.
    is_quoting: bool,
}

impl Cutter {
    fn read(&mut self, character: char) {
        if let Some(folded) = fold_char(character) {
            self.word.text.push(character);
            self.word.letters.extend(folded.letters().iter().map(|&letter| char::from(letter)));
        } else if is_apostrophe(character) {
            if self.word.letters.is_empty() {
                self.is_quoting = true;
            } else if !(self.is_quoting && self.word.letters.ends_with(is_vowel)) {
                self.word.text.push('\'');
            }
            self.end_word();
        } else {
            self.end_word();
            self.word.follows_pause |= !matches!(character, ' ' | '\u{a0}' | '-' | '*' | '_');
            self.word.follows_colon |= character == ':';
        }
    }

    fn end_word(&mut self) {
        let word = std::mem::take(&mut self.word);
        if word.letters.is_empty() {
            self.word = word;
        } else if is_hesitation(&word.letters) {
            self.word = Token { follows_pause: true, follows_colon: word.follows_colon, ..Token::default() };
        } else {
            self.tokens.push(Token { text: not_drawn_out(&word.text), letters: not_drawn_out(&word.letters), ..word });
        }
    }
}

fn is_vowel(letter: char) -> bool {
    "aeiouAEIOU".contains(letter)
}

/// *Gatttooo* as *gatto*: no word has a letter three times in a row.
fn not_drawn_out(word: &str) -> String {
    let characters: Vec<char> = word.chars().collect();
    let mut shortened = String::new();
    for run in characters.chunk_by(char::eq_ignore_ascii_case) {
        shortened.extend(run.iter().take(if run.len() > 2 && is_vowel(run[0]) { 1 } else { 2 }));
    }
    shortened
}

fn with_numbers_spelled(text: &str) -> String {
    let mut spelled = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        let (digits, after) = split_number(&rest[start..]);
        let after_ordinal_sign = after.strip_prefix(['°', 'º']);
        let spell = if after_ordinal_sign.is_some() { ordinal } else { cardinal };
        spelled.push_str(&rest[..start]);
        // A keycap emoji is a digit with a mark after it.
        if !after.trim_start_matches(is_invisible).starts_with('\u{20e3}') {
            spelled.extend(digits.parse().ok().and_then(spell));
        }
        rest = after_ordinal_sign.unwrap_or(after);
    }
    spelled + rest
}

/// The digits that `text` opens with, less the points between thousands, and the text after them.
fn split_number(text: &str) -> (String, &str) {
    let count_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = count_digits(text);
    while text[end..].strip_prefix('.').is_some_and(|group| count_digits(group) == 3) {
        end += ".000".len();
    }
    (text[..end].replace('.', ""), &text[end..])
}

/// Words that are said over and over, once.
pub(super) fn once(tokens: &[Token]) -> &[Token] {
    let repeats = |period: &usize| (*period..tokens.len()).all(|at| tokens[at].letters == tokens[at - period].letters);
    &tokens[..(1..=tokens.len() / 2).find(repeats).unwrap_or(tokens.len())]
}
