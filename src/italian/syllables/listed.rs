//! What the general rules cannot tell: the whole words of `exceptions.txt`, and the stems and endings of
//! `patterns.txt`, which gives its own notation.

use std::sync::LazyLock;

use crate::italian::is_vowel;

static WORDS: LazyLock<Vec<(&[u8], usize)>> = LazyLock::new(|| {
    let mut words = Vec::new();
    for line in data_lines(include_str!("exceptions.txt")) {
        let mut fields = line.split_ascii_whitespace();
        if let Some(count) = fields.next().and_then(|count| count.parse().ok()) {
            words.extend(fields.map(|word| (word.as_bytes(), count)));
        }
    }
    words.sort_unstable();
    words
});

/// The syllables of the word with these folded `letters`, if it is listed.
pub(super) fn listed_count(letters: &[u8]) -> Option<usize> {
    let words = &*WORDS;
    // Words are short: comparing in line beats a call to `memcmp`.
    words.binary_search_by(|(word, _)| word.iter().cmp(letters)).ok().map(|at| words[at].1)
}

/// The lines of a data file, without its comments.
fn data_lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// Stands before a word's first letter and after its last.
pub(super) const EDGE: u8 = b'.';
const ANY_VOWEL: u8 = b'*';
/// A feminine noun and its plural.
const A_OR_E: u8 = b'%';

/// The letters on either side of the gap between two vowels.
struct Pattern {
    before: &'static [u8],
    after: &'static [u8],
    is_hiatus: bool,
}

impl Pattern {
    fn parse(text: &'static str) -> Option<Pattern> {
        let (before, after) = text.split_once(['-', '+'])?;
        Some(Pattern { before: before.as_bytes(), after: after.as_bytes(), is_hiatus: text.contains('-') })
    }

    /// The letter `distance` places back from the gap.
    fn letter_back(&self, distance: usize) -> Option<&u8> {
        self.before.iter().rev().nth(distance)
    }

    fn fits_after(&self, letters: &[u8]) -> bool {
        let fits = |(&wanted, letter): (&u8, &u8)| match wanted {
            ANY_VOWEL => is_vowel(*letter),
            A_OR_E => b"ae".contains(letter),
            _ => wanted == *letter,
        };
        self.after.len() <= letters.len() && self.after.iter().zip(letters).all(fits)
    }

    /// The longest pattern wins, then the one with the longer stem, then the one that names its second vowel.
    fn precedence(&self) -> (usize, usize, bool) {
        (
            self.before.len() + self.after.len(),
            self.before.len(),
            self.after.first().is_some_and(u8::is_ascii_lowercase),
        )
    }
}

/// Sorted by the letters before the gap, read backwards, so that each letter narrows a range.
static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let mut patterns: Vec<_> = written_patterns().filter_map(Pattern::parse).collect();
    patterns.sort_unstable_by(|a, b| a.before.iter().rev().cmp(b.before.iter().rev()).then(a.after.cmp(b.after)));
    patterns
});

fn written_patterns() -> impl Iterator<Item = &'static str> {
    data_lines(include_str!("patterns.txt")).flat_map(str::split_ascii_whitespace)
}

/// Whether a syllable ends between `before` and `after`, the two halves of a word with its edges, if a pattern tells.
pub(super) fn listed_hiatus(before: &[u8], after: &[u8]) -> Option<bool> {
    let mut candidates = &PATTERNS[..];
    let mut best: Option<&Pattern> = None;
    for (distance, letter) in before.iter().rev().enumerate() {
        candidates = &candidates[candidates.partition_point(|pattern| pattern.letter_back(distance) < Some(letter))..];
        candidates = &candidates[..candidates.partition_point(|pattern| pattern.letter_back(distance) == Some(letter))];
        let complete = candidates.iter().take_while(|pattern| pattern.before.len() == distance + 1);
        best = complete.filter(|pattern| pattern.fits_after(after)).chain(best).max_by_key(|found| found.precedence());
    }
    best.map(|pattern| pattern.is_hiatus)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_marks_one_gap_between_vowels() {
        for text in written_patterns() {
            let Pattern { before, after, .. } = Pattern::parse(text).expect(text);
            assert!(matches!(before.last(), Some(b'a' | b'e' | b'i' | b'o' | b'u')), "{text}");
            assert!(matches!(after.first(), Some(b'a' | b'e' | b'i' | b'o' | b'u' | &ANY_VOWEL | &A_OR_E)), "{text}");
            assert!(before.strip_prefix(&[EDGE]).unwrap_or(before).iter().all(u8::is_ascii_lowercase), "{text}");
            let after = after.strip_suffix(&[EDGE]).unwrap_or(after);
            assert!(
                after.iter().all(|&letter| letter.is_ascii_lowercase() || [ANY_VOWEL, A_OR_E].contains(&letter)),
                "{text}"
            );
        }
    }

    #[test]
    fn no_pattern_is_written_twice() {
        for pair in PATTERNS.windows(2) {
            let [a, b] = [&pair[0], &pair[1]].map(|found| (str::from_utf8(found.before), str::from_utf8(found.after)));
            assert_ne!(a, b);
        }
    }

    #[test]
    fn every_line_is_a_count_and_folded_words() {
        for line in data_lines(include_str!("exceptions.txt")).filter(|line| !line.is_empty()) {
            let (count, words) = line.split_once(' ').unwrap();
            assert!(count.parse::<usize>().is_ok_and(|count| count > 0), "{line}");
            assert!(words.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' '), "{line}");
        }
    }

    #[test]
    fn no_word_is_listed_twice() {
        for pair in WORDS.windows(2) {
            assert_ne!(str::from_utf8(pair[0].0), str::from_utf8(pair[1].0));
        }
    }
}
