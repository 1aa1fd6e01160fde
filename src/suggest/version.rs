//! The ways to take a text before its letters are edited: whole, without its article, or not drawn out.

use super::slips::{EDIT, SOUND, SPELLING, is_vowel};
use crate::italian::{ARTICLES, Folded};

pub(super) struct Version {
    pub(super) said: Folded,
    /// What it costs to take the text so.
    pub(super) cost: u8,
}

pub(super) fn versions(said: &Folded) -> Vec<Version> {
    let mut versions = vec![Version { said: *said, cost: 0 }];
    match said.without_article() {
        Some(said) => versions.push(Version { said, cost: 0 }),
        None => versions.extend(ARTICLES.iter().filter_map(|article| without_joined_article(said, article))),
    }
    let shortened: Vec<Version> = versions.iter().filter_map(not_drawn_out).collect();
    versions.extend(shortened);
    versions.retain(|version| version.said.key().len() >= 2);
    versions
}

/// *lorso* as *orso*.
fn without_joined_article(said: &Folded, article: &[u8]) -> Option<Version> {
    let rest = said.key().strip_prefix(article).filter(|rest| rest.len() >= 3)?;
    let cost = match (article, is_vowel(rest[0])) {
        (b"l", true) => SOUND,
        (b"un" | b"gli", _) | ([_, _, ..], false) => EDIT - 1,
        _ => return None,
    };
    Some(Version { said: said.slice(article.len()..said.key().len()), cost })
}

/// *gattooooo* as *gattoo*: no word has a letter three times in a row, so the rest is a key held down.
fn not_drawn_out(Version { said, cost }: &Version) -> Option<Version> {
    let key = said.key();
    let is_third = |at: usize| at >= 2 && key[at - 2..at] == [key[at]; 2];
    (0..key.len()).find(|&at| is_third(at))?;
    let mut text = String::new();
    for at in (0..key.len()).filter(|&at| !is_third(at)) {
        text.extend((said.marks.breaks >> at & 1 == 1).then_some(' '));
        text.push(char::from(key[at]));
    }
    let said = Folded::new(&text).ok().filter(|said| said.key().len() >= 3)?;
    Some(Version { said, cost: cost + SPELLING })
}
