//! Cards as text.

use batamo::{Card, Letter, Theme};
use crossterm::style::{Color, Stylize};

use super::terminal::Span;
use crate::messages::language;

pub const WIDTH: usize = 11;
pub const HEIGHT: usize = 5;
const INNER: usize = WIDTH - 2;

/// A to Z, five dots by six, two rows of dots to a line.
const FONT: [&str; 3] = [
    "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀     ▀█ █  ▄▀ █     █▄ ▄█ █▄  █ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ █   █ ▀▀▀▀█",
    "█▄▄▄█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █       █ █▄▀   █     █ ▀ █ █ ▀▄█ █   █ █▄▄▄▀ █ ▄ █ █▄▄▄▀  ▀▀▀▄   █   █   █ █   █ █ ▄ █   █    ▀▄▀   ▄▄▀ ",
    "█   █ █▄▄▄▀ ▀▄▄▄▄ █▄▄▄▀ █▄▄▄▄ █     ▀▄▄▄█ █   █  ▄█▄  ▀▄▄▄▀ █ ▀▄▄ █▄▄▄▄ █   █ █   █ ▀▄▄▄▀ █     ▀▄▄▀▄ █  ▀▄ ▄▄▄▄▀   █   ▀▄▄▄▀  ▀▄▀  █▀ ▀█ ▄▀ ▀▄   █   █▄▄▄▄",
];

/// The card on top of a pile, or its back for `None`.
pub fn large(card: Option<Card>) -> [Span; HEIGHT] {
    let (corner, [first, second, third]) = match card {
        Some(Card::Letter(letter)) => (format!("─{letter}"), FONT.map(|row| glyph(row, letter))),
        Some(card) => (String::new(), [String::new(), name(card), String::new()]),
        None => (String::new(), [(); 3].map(|()| "░".repeat(INNER))),
    };
    let side = |row: String| format!("│{row:^INNER$.INNER$}│");
    [format!("╭{corner:─<INNER$}╮"), side(first), side(second), side(third), format!("╰{:─<INNER$}╯", "")]
        .map(|row| styled(row, card))
}

/// A card within a line of text.
pub fn small(card: Option<Card>) -> Span {
    styled(format!("[{}]", card.map_or("░".to_owned(), name)), card)
}

fn glyph(row: &str, letter: Letter) -> String {
    row.chars().skip(6 * (letter.to_char() as usize - 'A' as usize)).take(5).collect()
}

fn name(card: Card) -> String {
    card.name(language()).to_uppercase()
}

fn styled(text: String, card: Option<Card>) -> Span {
    match card {
        Some(Card::Theme(Theme::Animals)) => text.with(Color::DarkGreen).bold(),
        Some(Card::Theme(Theme::Cities)) => text.with(Color::DarkCyan).bold(),
        Some(Card::Theme(Theme::Names)) => text.with(Color::DarkMagenta).bold(),
        Some(Card::Theme(_)) => text.with(Color::DarkYellow).bold(),
        Some(_) => text.stylize(),
        None => text.with(Color::Blue),
    }
}
