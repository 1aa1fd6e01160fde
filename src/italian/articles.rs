//! The article that people put before a word, alone or joined to a preposition.

use super::Folded;

pub(crate) const ARTICLES: [&[u8]; 10] = [b"il", b"lo", b"la", b"l", b"i", b"gli", b"le", b"un", b"uno", b"una"];

pub(crate) fn is_article(letters: &[u8]) -> bool {
    ARTICLES.contains(&letters)
}

/// *Dei*, *all'*, *sulla*.
pub(crate) fn is_joined_preposition(letters: &[u8]) -> bool {
    const PREPOSITIONS: [&[u8]; 6] = [b"de", b"a", b"da", b"ne", b"su", b"co"];
    const JOINED_ARTICLES: [&[u8]; 7] = [b"l", b"ll", b"llo", b"lla", b"i", b"gli", b"lle"];
    PREPOSITIONS.iter().filter_map(|&start| letters.strip_prefix(start)).any(|rest| JOINED_ARTICLES.contains(&rest))
        // These are nouns far more often: *colla vinilica*, *collo alto*.
        && ![&b"colla"[..], b"collo", b"colle", b"cogli"].contains(&letters)
}

impl Folded {
    /// The text after its leading article, if it has one.
    pub(crate) fn without_article(&self) -> Option<Folded> {
        self.split_first().filter(|(first, _)| is_article(first)).map(|(_, rest)| rest)
    }
}
