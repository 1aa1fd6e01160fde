//! Cuts a transcript or a chat message into the words that were said, leaving out what nobody said: tags, mentions,
//! links, smileys and notes of noises.

use crate::italian::{
    cardinal, fold_char, is_apostrophe, is_hesitation, is_invisible, is_stage_note, is_vowel, ordinal,
};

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
    pub(super) follows_full_stop: bool,
    pub(super) follows_exclamation: bool,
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
            self.word.follows_full_stop |= character == '.';
            self.word.follows_exclamation |= character == '!';
        }
    }

    fn end_word(&mut self) {
        let word = std::mem::take(&mut self.word);
        if word.letters.is_empty() {
            self.word = word;
        } else if is_hesitation(&word.letters) {
            self.word = Token { follows_pause: true, text: String::new(), letters: String::new(), ..word };
        } else {
            self.tokens.push(Token { text: not_drawn_out(&word.text), letters: not_drawn_out(&word.letters), ..word });
        }
    }
}

/// *Gatttooo* as *gatto*: no word has a letter three times in a row.
fn not_drawn_out(word: &str) -> String {
    let characters: Vec<char> = word.chars().collect();
    let mut shortened = String::new();
    for run in characters.chunk_by(char::eq_ignore_ascii_case) {
        shortened.extend(run.iter().take(if run.len() > 2 && is_vowel(run[0].to_ascii_lowercase()) { 1 } else { 2 }));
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

/// `text` with a comma in place of each piece of markup that has letters or digits. The signs of the rest, such as the
/// stars of `**gatto**`, fall away when the text is cut into words.
fn without_markup(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let is_in_word = plain.ends_with(char::is_alphanumeric);
        match markup_length(rest, is_in_word) {
            Some(length) => {
                plain.push(',');
                rest = &rest[length..];
            }
            None => {
                plain.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
    }
    plain
}

/// How many bytes of markup `text` opens with.
fn markup_length(text: &str, is_in_word: bool) -> Option<usize> {
    let to_next_space = || text.find(char::is_whitespace).unwrap_or(text.len());
    match text.as_bytes()[0] {
        b'<' => enclosed(text, '>', |inside| !inside.contains('<')).or_else(|| text.starts_with("<3").then_some(2)),
        b'[' => enclosed(text, ']', is_tag_or_note),
        b'(' => enclosed(text, ')', is_note),
        b'*' => enclosed(text, '*', is_stage_note).filter(|_| !text.starts_with("**")),
        b'&' => enclosed(text, ';', is_code),
        b':' => enclosed(text, ':', is_code).or_else(|| smiley_length(text)),
        b';' | b'=' => smiley_length(text),
        b'@' if !is_in_word => Some(to_next_space()),
        _ if !is_in_word && ["http://", "https://", "www."].iter().any(|start| text.starts_with(start)) => {
            Some(to_next_space())
        }
        _ if !is_in_word => site_length(text),
        _ => None,
    }
}

/// The *Amara.org* of the credits that a recogniser makes up for silence.
fn site_length(text: &str) -> Option<usize> {
    let name = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let after = [".org", ".com", ".net", ".it"].iter().find_map(|domain| text[name..].strip_prefix(domain))?;
    (name > 0 && !after.starts_with(char::is_alphanumeric)).then(|| text.len() - after.len())
}

/// The length up to and including `closer`, if what stands between it and the first byte is markup.
fn enclosed(text: &str, closer: char, is_markup: fn(&str) -> bool) -> Option<usize> {
    let (inside, _) = text[1..].split_once(closer)?;
    is_markup(inside).then_some(inside.len() + 2)
}

/// `[b]`, `[/b]`, `[color=red]`, `[BLANK_AUDIO]`, `[00:01]`, `[Musica]`.
fn is_tag_or_note(inside: &str) -> bool {
    inside.len() == 1 || inside.contains(['/', '=', '_', ':']) || inside == "spoiler" || is_note(inside)
}

fn is_note(inside: &str) -> bool {
    inside.split_whitespace().any(is_stage_note)
}

/// The `amp` of `&amp;`, the `smile_cat` of `:smile_cat:`.
fn is_code(inside: &str) -> bool {
    !inside.is_empty() && inside.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_+-#".contains(&byte))
}

/// `:D`, `;-p`, `:3`.
fn smiley_length(text: &str) -> Option<usize> {
    let mouth = text[1..].strip_prefix(['-', '\'']).unwrap_or(&text[1..]);
    let after = mouth.trim_start_matches(['D', 'd', 'P', 'p', 'O', 'o', 'S', 's', 'x', '3']);
    (after.len() < mouth.len() && !after.starts_with(char::is_alphanumeric)).then(|| text.len() - after.len())
}
