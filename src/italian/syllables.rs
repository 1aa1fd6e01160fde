//! Counts syllables as Italian school grammar does.

use super::fold_char;

/// The number of syllables of `text`, by Italian school grammar.
///
/// ```
/// use batamo::syllables;
///
/// assert_eq!(["più", "zio", "aria", "paura", "aiuola"].map(syllables), [1, 2, 2, 3, 3]);
/// ```
pub fn syllables(text: &str) -> usize {
    text.split(|c| fold_char(c).is_none()).map(syllables_of_part).sum()
}

fn syllables_of_part(part: &str) -> usize {
    let folded: Vec<_> = part.chars().filter_map(fold_char).collect();
    let letters: Vec<u8> = folded.iter().flat_map(|character| character.letters()).copied().collect();
    let is_vowel = |at: usize| letters.get(at).is_some_and(|letter| b"aeiouy".contains(letter));
    let is_strong = |at: usize| b"aeo".contains(&letters[at]);
    let starts_syllable = |at: usize| {
        at == 0
            || !is_vowel(at - 1)
            || is_strong(at - 1) && is_strong(at)
            || letters[at] == b'i' && is_vowel(at + 1) && !letters[..at].ends_with(b"qu")
            || letters[..=at].ends_with(b"pau") && letters.get(at + 1) == Some(&b'r')
    };
    let count = (0..letters.len()).filter(|&at| is_vowel(at) && starts_syllable(at)).count();
    let stressed_weak_vowel = matches!(letters[..], [.., b'i' | b'u', b'a' | b'e' | b'o'])
        && !letters.starts_with(b"qu")
        && !folded.last().is_some_and(|last| last.accented);
    count + usize::from(count == 1 && stressed_weak_vowel)
}
