//! The article that people put before a word.

use super::Folded;

const ARTICLES: [&[u8]; 10] = [b"il", b"lo", b"la", b"l", b"i", b"gli", b"le", b"un", b"uno", b"una"];

impl Folded {
    /// The text after its leading article, if it has one.
    pub(crate) fn without_article(&self) -> Option<Folded> {
        let first_break = self.break_positions().next()?;
        ARTICLES.contains(&&self.key()[..first_break]).then(|| self.slice(first_break..self.key().len()))
    }
}
