//! Tells one entry from what people write beside it: a gloss, an ending, more words.

use super::labels::Topic;
use super::rows::Row;
use crate::Theme;

pub(super) const DASHES: [&str; 8] = ["-", "–", "—", "=", "->", "→", "•", "·"];
/// They join the parts of one name.
const LINKS: &str = "a ai al alla con d da dal de dei degli del della delle dello di e i il in la le lo gli nel nella per \
    su sul sulla un una uno and of the";
/// Endings that do not repeat the word's last consonant.
const SUFFIXES: &str = "he hi essa esse ssa tessa trice trici rice tora ori ici iche ino ina ine ini etto etta \
    issimo issima";
/// No name of a thing has so many parts.
const WORDS_IN_A_SENTENCE: usize = 6;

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

/// How many unlinked words one entry of this list may have, before the user is asked to check it.
///
/// An ordinary word seldom has two parts. Many animals do, but not all those of a list.
pub(super) fn most_words_in_an_entry(rows: &[Row<'_>], topic: &Topic) -> usize {
    let all_have_several = rows.len() > 1 && rows.iter().all(|row| unlinked_words(row.text) > 1 && !row.is_split());
    match topic {
        Topic::Theme(Theme::Cities) => 3,
        Topic::Words => 1,
        _ if all_have_several => 1,
        _ => 2,
    }
}

/// Whether the user should check that `text` is one word or name.
pub(super) fn looks_like_several(text: &str, most_words: usize) -> bool {
    if !text.contains(' ') {
        return false;
    }
    let is_prose = text.contains(" e ") || text.split_whitespace().count() >= WORDS_IN_A_SENTENCE;
    let has_loose_dash =
        text.split(' ').any(|part| part.starts_with('-') || part.ends_with('-') || DASHES.contains(&part));
    unlinked_words(text) > if text.contains("  ") { 1 } else { most_words }
        || is_prose && !text.starts_with(char::is_uppercase)
        || has_loose_dash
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

fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}
