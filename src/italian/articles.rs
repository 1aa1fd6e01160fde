//! The article that people put before a word.

use super::Folded;

pub(crate) const ARTICLES: [&[u8]; 10] = [b"il", b"lo", b"la", b"l", b"i", b"gli", b"le", b"un", b"uno", b"una"];

impl Folded {
    /// The text after its leading article, if it has one.
    pub(crate) fn without_article(&self) -> Option<Folded> {
        if self.marks.breaks == 0 {
            return None;
        }
        let first_break = self.marks.breaks.trailing_zeros() as usize;
        ARTICLES.contains(&&self.key()[..first_break]).then(|| self.slice(first_break..self.key().len()))
    }
}
