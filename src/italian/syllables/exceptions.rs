//! Whole words whose spelling does not tell their syllables.

use std::sync::LazyLock;

use super::data_lines;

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

#[cfg(test)]
mod tests {
    use super::*;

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
