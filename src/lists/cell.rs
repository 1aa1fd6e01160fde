//! Tells the word in a cell from what people write around it: a bullet, a remark, a gloss, an ending, more words.

use std::borrow::Cow;

use super::rows::Row;
use crate::italian::{Folded, is_vowel};

const FLAGS: [&str; 12] = ["si", "no", "vero", "falso", "yes", "true", "false", "nd", "na", "nan", "null", "none"];

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Word,
    /// It has a digit: a count, a date, an identifier.
    Number,
    /// A province's initials, a yes or no, a symbol, a sentence.
    Other,
}

pub(super) fn kind(cell: &str) -> Kind {
    let text = without_remarks(cell);
    match Folded::new(without_marker(&text)) {
        _ if cell.is_empty() => Kind::Empty,
        Ok(folded) if FLAGS.iter().any(|flag| flag.as_bytes() == folded.key()) => Kind::Other,
        Ok(_) if cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase()) => Kind::Other,
        Ok(_) => Kind::Word,
        Err(_) if has_digit(cell) => Kind::Number,
        Err(_) => Kind::Other,
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// 0 for *gatto*, 1 for *Gatto* and 2 for *GATTO*. A heading has more than the words under it.
pub(crate) fn emphasis(text: &str) -> u8 {
    u8::from(has_capital(text)) + u8::from(has_capital(text) && !text.contains(char::is_lowercase))
}

/// `text` without a trailing `# comment`, and without the brackets that follow a word: `Forlì (FC)`.
pub(super) fn without_remarks(text: &str) -> Cow<'_, str> {
    if !text.contains(['#', '/', '(']) {
        return text.into();
    }
    let comments = [" #", "\t#", " //"].into_iter().filter_map(|mark| text.find(mark));
    let mut rest = &text[..comments.min().unwrap_or(text.len())];
    let mut kept = String::new();
    while let Some((before, after)) = rest.split_once('(')
        && let Some((_, after)) = after.split_once(')')
    {
        kept.push_str(before);
        rest = after;
    }
    kept.push_str(rest);
    if kept.contains(char::is_alphabetic) { kept.into() } else { text.into() }
}

const BULLETS: &str = "§-–—*+•◦‣⁃·▪▫■□●○◆◇►▶▸→⇒>»°¨";
/// What a bullet in Courier or Wingdings becomes in plain text.
const LETTER_BULLETS: [char; 3] = ['o', 'Ø', 'ü'];
const TICK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
/// *A capo*, *i gatti*, *S. Marino*, *L Aquila*.
const LETTERS_THAT_OPEN_A_NAME: &str = "aeèisl";

/// `text` without its bullet, tick box, number, emoji or Markdown emphasis.
pub(super) fn without_marker(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c) || is_picture(c));
    let text = TICK_BOXES.into_iter().find_map(|tick_box| text.strip_prefix(tick_box)).unwrap_or(text);
    let text = after_number(text).or_else(|| after_roman_numeral(text)).or_else(|| after_letter(text)).unwrap_or(text);
    text.trim_matches(|c: char| c.is_whitespace() || is_picture(c)).trim_matches(['*', '_'])
}

/// An emoji, a dingbat, or a character of a symbol font.
fn is_picture(character: char) -> bool {
    matches!(character, '\u{200d}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{e000}'..='\u{f8ff}' | '\u{fe0f}' | '\u{1f300}'..='\u{1faff}')
}

fn ends_numbering(character: char) -> bool {
    character.is_whitespace() || ".):°º-–".contains(character)
}

/// `1.`, `2)`, `3 -`.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len() && rest.starts_with(ends_numbering)).then(|| rest.trim_start_matches(ends_numbering))
}

/// `IV.`, `iv)`.
fn after_roman_numeral(text: &str) -> Option<&str> {
    let digits = if text.starts_with(char::is_lowercase) { ['i', 'v', 'x'] } else { ['I', 'V', 'X'] };
    let rest = text.trim_start_matches(digits);
    let is_numeral =
        rest.len() < text.len() && (rest == "." || [". ", ")", " - ", " – "].iter().any(|end| rest.starts_with(end)));
    is_numeral.then(|| rest.trim_start_matches(ends_numbering))
}

/// `a)`, `B)`, `c. `, and a letter for a bullet.
fn after_letter(text: &str) -> Option<&str> {
    let (letter, rest) = lone_letter(text)?;
    let is_marker = rest.starts_with(')')
        || letter.is_lowercase() && rest.starts_with(". ")
        || LETTER_BULLETS.contains(&letter) && rest.starts_with(char::is_whitespace);
    is_marker.then(|| rest.trim_start_matches(ends_numbering))
}

/// The letter that stands alone at the start of `text`, and what follows it.
fn lone_letter(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let letter = characters.next().filter(|first| first.is_alphabetic())?;
    let rest = characters.as_str();
    (rest.starts_with(ends_numbering) && !rest.starts_with('-')).then_some((letter, rest))
}

/// A function that takes from a line the letter that numbers it, or that most of the `rows` have for a bullet.
///
/// `S. Marino` is a name, while `B. snaso` is numbered only because `A. gruffalò` stands above it.
pub(super) fn letter_stripper(rows: &[Row<'_>]) -> impl Fn(&str) -> &str + use<> {
    let letters: Vec<char> = rows.iter().filter_map(|row| Some(lone_letter(row.unpadded())?.0)).collect();
    let is_alphabet = matches!(letters[..], ['A', 'B', ..] | ['a', 'b', ..]);
    let is_bullet = |first: &char| letters.get(1) == Some(first) && letters.len() * 2 > rows.len();
    let may_open_a_name = |first: &char| first.to_lowercase().all(|small| LETTERS_THAT_OPEN_A_NAME.contains(small));
    let bullet = letters.first().copied().filter(|first| is_bullet(first) && !may_open_a_name(first));
    move |line| match lone_letter(line.trim_start()) {
        Some((_, rest)) if is_alphabet => rest.trim_start_matches(ends_numbering),
        Some((letter, rest)) if Some(letter) == bullet => rest,
        _ => line,
    }
}

pub(super) const DASHES: [&str; 8] = ["-", "–", "—", "=", "->", "→", "•", "·"];
/// They join the parts of one name.
const LINKS: &str = "a ai al alla con d da dal de dei degli del della delle dello di e i il in la le lo gli nel nella per \
    su sul sulla un una uno and of the";
/// Endings that do not repeat the word's last consonant.
const SUFFIXES: &str = "he hi essa esse ssa tessa trice trici rice tora ori ici iche ino ina ine ini etto etta \
    issimo issima";

/// How many words `text` has, or 0 if something links them or is no word.
pub(super) fn unlinked_words(text: &str) -> usize {
    let are_words = text.split_whitespace().all(|part| part.starts_with(char::is_alphabetic) && !part.ends_with(':'));
    if are_words && !text.split_whitespace().any(is_link) { text.split_whitespace().count() } else { 0 }
}

fn is_link(part: &str) -> bool {
    // *D'India*, *dell'orso*.
    part.trim_end_matches(['\'', '’']).contains(['\'', '’'])
        || LINKS.split(' ').any(|link| link.eq_ignore_ascii_case(part))
}

/// The text before the first dash that has spaces around it, and the text after it.
///
/// A dash between two capitals may be a name's own: *Trentino - Alto Adige*.
pub(super) fn split_gloss(text: &str) -> Option<(&str, &str)> {
    let (word, gloss) = text.match_indices(' ').find_map(|(at, _)| {
        let (dash, gloss) = text[at + 1..].split_once(' ')?;
        DASHES.contains(&dash).then_some((&text[..at], gloss))
    })?;
    let is_name = ends_with_capitalized_word(word) && ends_with_capitalized_word(gloss);
    (!is_name && word.contains(char::is_alphabetic)).then_some((word, gloss))
}

pub(super) fn ends_with_capitalized_word(text: &str) -> bool {
    text.split_whitespace().next_back().is_some_and(|last| !last.starts_with(char::is_lowercase))
}

/// Whether `text` is several words with commas between them, and not a sentence.
pub(super) fn is_enumeration(text: &str) -> bool {
    let items = text.split([',', ';']).filter(|item| item.contains(char::is_alphabetic));
    let single_words = items.clone().filter(|item| !item.trim().contains(' ')).count();
    let items = items.count();
    items > 1 && single_words * 2 >= items
}

/// `gatto, cane e topo` as `gatto, cane` and `topo`.
pub(super) fn split_last_item(text: &str) -> (&str, &str) {
    let conjunction = text.rfind(", ").and_then(|comma| Some(comma + text[comma..].rfind(" e ")?));
    conjunction.map_or((text, ""), |at| (&text[..at], &text[at + " e ".len()..]))
}

/// Whether `text` only inflects `word`, as in `gatto/a`, `lago/ghi` and `attore/trice`, or holds the flags of a spelling
/// dictionary: `gatto/ABC`.
pub(super) fn is_ending(text: &str, word: &str) -> bool {
    let is_flags = text.trim().bytes().all(|byte| byte.is_ascii_uppercase()) && word.starts_with(char::is_lowercase);
    let (text, word) = (text.trim().trim_start_matches(['-', '–']).to_lowercase(), word.trim().to_lowercase());
    let (consonants, stem) = (stem(&text), stem(&word));
    let repeats_last_consonants = stem.ends_with(consonants) && stem != consonants && !consonants.contains(is_vowel);
    is_flags
        || repeats_last_consonants && text.ends_with(['a', 'e', 'i', 'o'])
        || SUFFIXES.split(' ').any(|suffix| suffix == text)
}

/// A word in small letters, less what changes with its gender and number: *lag* for *lago* and *laghi*.
pub(super) fn stem(word: &str) -> &str {
    word.trim_end_matches(is_vowel).trim_end_matches('h')
}

/// A spreadsheet marks a cell as text with an apostrophe. In *'nduja* it is the word's own.
pub(super) fn without_text_mark(word: &str) -> &str {
    let is_elided =
        |rest: &str| rest.starts_with(['n', 'N', 'm', 'M']) && !rest[1..].to_lowercase().starts_with(is_vowel);
    word.strip_prefix('\'').filter(|rest| !is_elided(rest) && !word.ends_with('\'')).unwrap_or(word)
}

/// Whether hyphens mark the syllables of a word: `gruf-fa-lò`.
pub(super) fn is_in_syllables(word: &str) -> bool {
    let is_one = |part: &str| part.contains(char::is_alphabetic) && crate::syllables(part) <= 1;
    word.contains('-') && !word.contains(' ') && word.split('-').all(is_one)
}
