//! Restores the spelling of a word from somebody's list: `CITTA' DI CASTELLO` is *Città di Castello*.

use unicode_normalization::UnicodeNormalization;

use super::fold::{is_apostrophe, is_invisible, without_surrounding_punctuation};

/// Words whose apostrophe is no accent.
const TRUNCATED: [&str; 14] = ["po", "mo", "be", "ca", "da", "de", "di", "fa", "va", "sta", "to", "vo", "ne", "pro"];
/// They stay small inside a name.
const PARTICLES: [&str; 34] = [
    "a", "ad", "agli", "ai", "al", "all", "alla", "alle", "con", "d", "da", "dal", "de", "degli", "dei", "del", "dell",
    "della", "delle", "dello", "di", "e", "ed", "in", "nel", "nell", "nella", "nelle", "per", "su", "sugli", "sul",
    "sull", "sulla",
];

/// `text` in NFC, with single spaces, straight apostrophes and no surrounding punctuation.
pub(crate) fn tidied(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return text.to_owned();
    }
    let visible = without_surrounding_punctuation(text).chars().filter(|&c| !is_invisible(c));
    let straight: String = visible.map(|c| if is_apostrophe(c) { '\'' } else { c }).nfc().collect();
    straight.trim_matches(['-', '/', '.', ' ']).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A tidied word with true accents and the case of its kind. Mixed case is taken to be meant.
pub(crate) fn recased(word: &str, is_proper_noun: bool) -> String {
    let has = |case: fn(char) -> bool| word.chars().any(case);
    let is_mixed = has(char::is_uppercase) && has(char::is_lowercase);
    let word = if is_mixed { word.to_owned() } else { word.to_lowercase().nfc().collect() };
    let word = word.split(' ').map(with_true_accent).collect::<Vec<_>>().join(" ");
    if is_proper_noun && !is_mixed { title_cased(&word) } else { word }
}

fn with_true_accent(part: &str) -> String {
    let Some(bare) = part.strip_suffix('\'').filter(|bare| !TRUNCATED.contains(&bare.to_lowercase().as_str())) else {
        return part.to_owned();
    };
    let accented = match bare.chars().next_back() {
        Some('e') if bare.ends_with("che") || bare.ends_with("tre") => 'é',
        Some('a') => 'à',
        Some('e') => 'è',
        Some('i') => 'ì',
        Some('o') => 'ò',
        Some('u') => 'ù',
        _ => return part.to_owned(),
    };
    format!("{}{accented}", &bare[..bare.len() - 1])
}

fn title_cased(name: &str) -> String {
    let mut titled = String::new();
    for part in name.split_inclusive([' ', '-', '\'', '/']) {
        let stays_small = !titled.is_empty() && PARTICLES.contains(&part.trim_end_matches([' ', '\'']));
        let mut characters = part.chars();
        if !stays_small {
            titled.extend(characters.next().into_iter().flat_map(char::to_uppercase));
        }
        titled.extend(characters);
    }
    titled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn registry_capitals_become_spellings() {
        for (typed, spelling) in [
            ("FORLI'", "Forlì"),
            (" CITTA’  DI CASTELLO ", "Città di Castello"),
            ("REGGIO NELL'EMILIA", "Reggio nell'Emilia"),
            ("l'aquila", "L'Aquila"),
            ("VO'", "Vo'"),
            ("Cantu'", "Cantù"),
            ("McAllen", "McAllen"),
        ] {
            assert_eq!(recased(&tidied(typed), true), spelling);
        }
        for (typed, spelling) in [("PERCHE'", "perché"), ("caffe'", "caffè"), ("PO'", "po'"), ("Pikachu", "Pikachu")]
        {
            assert_eq!(recased(&tidied(typed), false), spelling);
        }
    }
}
