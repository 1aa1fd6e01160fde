//! Takes out of a transcript or a chat message what nobody said: tags, mentions, links, smileys and notes of noises.

use crate::italian::is_stage_note;

/// `text` with a comma in place of each piece of markup that has letters or digits. The signs of the rest, such as the
/// stars of `**gatto**`, fall away when the text is cut into words.
pub(super) fn without_markup(text: &str) -> String {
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
        _ => None,
    }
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
