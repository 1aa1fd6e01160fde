//! The bullets and numberings before the words of a list.
//!
//! Most are plain to see. A letter is not: `S. Marino` is a name, while `B. snaso` is numbered only because `A. gruffalò`
//! stands above it. So letters are judged on the whole list, by [`Lettering`].

use super::rows::Row;

const BULLETS: &str = "§-–—*+•◦‣⁃·▪▫■□●○◆◇►▶▸→⇒>»°¨";
/// What a bullet in Courier or Wingdings becomes in plain text.
const LETTER_BULLETS: [char; 3] = ['o', 'Ø', 'ü'];
const TICK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
/// *A capo*, *i gatti*, *S. Marino*, *L Aquila*.
const LETTERS_THAT_OPEN_A_NAME: &str = "aeèisl";

/// `text` without its bullet, tick box, number, emoji or Markdown emphasis.
pub(super) fn without_marker(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || is_bullet(c));
    let text = TICK_BOXES.into_iter().find_map(|tick_box| text.strip_prefix(tick_box)).unwrap_or(text);
    let text = after_number(text).or_else(|| after_roman_numeral(text)).or_else(|| after_letter(text)).unwrap_or(text);
    text.trim_matches(|c: char| c.is_whitespace() || is_picture(c)).trim_matches(['*', '_'])
}

fn is_bullet(character: char) -> bool {
    !character.is_ascii_alphabetic() && (BULLETS.contains(character) || is_picture(character))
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

fn may_open_a_name(letter: char) -> bool {
    letter.to_lowercase().all(|small| LETTERS_THAT_OPEN_A_NAME.contains(small))
}

/// Whether `word` still opens with what may be a marker: `B. snaso`, `v volpe`, `ii volpe`.
pub(super) fn keeps_marker(word: &str) -> bool {
    let Some((first, _)) = word.split_once([' ', '.']) else { return false };
    let is_roman = ["ii", "iii", "iv", "vii", "viii", "ix"].iter().any(|numeral| numeral.eq_ignore_ascii_case(first));
    let is_initial = first.len() == 1 && word[1..].starts_with('.') && !first.eq_ignore_ascii_case("s");
    is_roman || is_initial || lone_letter(word).is_some_and(|(letter, _)| !may_open_a_name(letter))
}

/// What a lone letter before a word means in one list.
#[derive(Clone, Copy)]
pub(super) enum Lettering {
    /// It is part of the word.
    None,
    /// The rows go A, B, C.
    Alphabet,
    /// Most rows open with this one.
    Bullet(char),
}

impl Lettering {
    pub(super) fn of(rows: &[Row<'_>]) -> Lettering {
        let openings = rows.iter().filter_map(|row| lone_letter(row.unpadded()));
        let letters: Vec<char> = openings.map(|(letter, _)| letter).collect();
        match letters[..] {
            ['A', 'B', ..] | ['a', 'b', ..] => Lettering::Alphabet,
            [first, second, ..] if first == second && letters.len() * 2 > rows.len() && !may_open_a_name(first) => {
                Lettering::Bullet(first)
            }
            _ => Lettering::None,
        }
    }

    /// `line` without its letter.
    pub(super) fn strip(self, line: &str) -> &str {
        match (self, lone_letter(line.trim_start())) {
            (Lettering::Alphabet, Some((_, rest))) => rest.trim_start_matches(ends_numbering),
            (Lettering::Bullet(bullet), Some((letter, rest))) if letter == bullet => rest,
            _ => line,
        }
    }
}
