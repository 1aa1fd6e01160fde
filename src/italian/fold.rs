//! Turns text as people type it into the letters `a` to `z`, remembering its accents and spaces.

use std::ops::Range;

use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};

use super::is_vowel;

/// The most letters that a word can have: one for each bit of a `u64`.
pub(crate) const MAX_LETTERS: usize = 64;
/// The longest spelling of a word, in bytes.
pub(crate) const MAX_SPELLING_BYTES: usize = 120;
/// Longer text is refused unread.
const MAX_TEXT_BYTES: usize = 512;

/// Why a text cannot be a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "problem", content = "character", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Malformed {
    /// It has fewer than two letters.
    TooShort,
    /// It has more than 64 letters or 512 bytes.
    TooLong,
    /// It has this digit, symbol or letter of another script.
    BadCharacter(char),
}

/// What folding takes away from a text, by the position of its letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Bit `n`: a space, hyphen or apostrophe stands before letter `n`.
    pub(crate) breaks: u64,
    /// Bit `n`: letter `n` has an accent, or is a vowel with an apostrophe in place of one.
    pub(crate) accents: u64,
    /// Whether the last letter is followed by an apostrophe, which tells *da'* from *dà*.
    pub(crate) ends_in_apostrophe: bool,
}

impl Marks {
    /// Spaces may be left out of an entry, but not put into it.
    #[inline]
    pub(crate) fn breaks_only_where(self, entry: Marks) -> bool {
        self.breaks & !entry.breaks == 0
    }

    /// Whether a text with these marks is `entry`, given the same letters: *pero* is *Pero*, and not *però*.
    pub(crate) fn is_same_word_as(self, entry: Marks) -> bool {
        self.accents == entry.accents && self.breaks_only_where(entry)
    }

    /// The same, but the accents may all be left out too.
    #[cfg(feature = "builder")]
    pub(crate) fn may_stand_for(self, entry: Marks) -> bool {
        [0, entry.accents].contains(&self.accents) && self.breaks_only_where(entry)
    }
}

/// A text reduced to its letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Folded {
    letters: [u8; MAX_LETTERS],
    len: usize,
    pub(crate) marks: Marks,
}

impl Folded {
    pub(crate) const EMPTY: Folded =
        Folded { letters: [0; MAX_LETTERS], len: 0, marks: Marks { breaks: 0, accents: 0, ends_in_apostrophe: false } };

    /// Folds a word, which has two letters or more.
    #[inline]
    pub(crate) fn new(text: &str) -> Result<Folded, Malformed> {
        let mut folded = Folded::EMPTY;
        folded.fill(text).map(|()| folded)
    }

    /// Like [`Folded::new`] on an empty value, for hot paths that cannot afford to move the result.
    #[inline]
    pub(crate) fn fill(&mut self, text: &str) -> Result<(), Malformed> {
        if !self.fill_from_plain_letters(text.as_bytes()) {
            self.fill_from_any(text)?;
        }
        if self.len < 2 { Err(Malformed::TooShort) } else { Ok(()) }
    }

    /// The quick way, for most input.
    #[inline]
    fn fill_from_plain_letters(&mut self, text: &[u8]) -> bool {
        if text.len() > MAX_LETTERS {
            return false;
        }
        for (at, (slot, byte)) in self.letters.iter_mut().zip(text).enumerate() {
            *slot = byte | 0x20;
            if !slot.is_ascii_lowercase() {
                // Nearly every accent in Italian is on the last letter.
                let Some(vowel) = accented_vowel(&text[at..]) else { return false };
                (*slot, self.len, self.marks.accents) = (vowel, at + 1, 1 << at);
                return true;
            }
        }
        self.len = text.len();
        true
    }

    fn fill_from_any(&mut self, text: &str) -> Result<(), Malformed> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Malformed::TooLong);
        }
        *self = Folded::EMPTY;
        let mut after_break = false;
        for character in without_surrounding_punctuation(text).chars() {
            if character.is_ascii_alphabetic() {
                self.push(character.to_ascii_lowercase() as u8, &mut after_break)?;
            } else if let Some(folded) = fold_char(character) {
                for &letter in folded.letters() {
                    self.push(letter, &mut after_break)?;
                }
                self.accent_last_letter(folded.accented);
            } else if is_apostrophe(character) {
                self.accent_last_letter(!after_break && self.key().last().is_some_and(|&last| is_vowel(last)));
                self.marks.ends_in_apostrophe |= !after_break;
                after_break = true;
            } else if is_separator(character) {
                after_break = true;
            } else if !is_invisible(character) {
                return Err(Malformed::BadCharacter(character));
            }
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, letter: u8, after_break: &mut bool) -> Result<(), Malformed> {
        *self.letters.get_mut(self.len).ok_or(Malformed::TooLong)? = letter;
        self.marks.breaks |= u64::from(*after_break && self.len > 0) << self.len;
        self.len += 1;
        (*after_break, self.marks.ends_in_apostrophe) = (false, false);
        Ok(())
    }

    fn accent_last_letter(&mut self, accented: bool) {
        if let Some(last) = self.len.checked_sub(1) {
            self.marks.accents |= u64::from(accented) << last;
        }
    }

    /// The letters, `a` to `z`: what the indexes are keyed by.
    #[inline]
    pub(crate) fn key(&self) -> &[u8] {
        &self.letters[..self.len]
    }

    /// The letters before the first space, hyphen or apostrophe, and the text after it.
    pub(crate) fn split_first(&self) -> Option<(&[u8], Folded)> {
        let first_break = (self.marks.breaks != 0).then(|| self.marks.breaks.trailing_zeros() as usize)?;
        Some((&self.key()[..first_break], self.slice(first_break..self.len)))
    }

    /// Each word of any text, those of one letter included. A longer run of letters than any word is left out.
    pub(crate) fn words_of(text: &str) -> Vec<Folded> {
        let runs = text.split(|character| fold_char(character).is_none() && !is_invisible(character));
        let folded = runs.filter_map(|run| {
            let mut word = Folded::EMPTY;
            (word.fill_from_any(run).is_ok() && word.len > 0).then_some(word)
        });
        folded.collect()
    }

    /// The non-empty `range` of the letters.
    pub(crate) fn slice(&self, range: Range<usize>) -> Folded {
        let within = |bits: u64| (bits >> range.start) & (u64::MAX >> (MAX_LETTERS - range.len()));
        let mut letters = [0; MAX_LETTERS];
        letters[..range.len()].copy_from_slice(&self.letters[range.clone()]);
        Folded {
            letters,
            len: range.len(),
            marks: Marks {
                breaks: within(self.marks.breaks) & !1,
                accents: within(self.marks.accents),
                ends_in_apostrophe: self.marks.ends_in_apostrophe && range.end == self.len,
            },
        }
    }
}

/// What one character folds to: no letter for a combining accent, several for a ligature.
#[derive(Default)]
pub(crate) struct FoldedChar {
    letters: [u8; 3],
    len: usize,
    pub(crate) accented: bool,
}

impl FoldedChar {
    pub(crate) fn letters(&self) -> &[u8] {
        &self.letters[..self.len]
    }

    fn push(&mut self, part: char) -> Option<()> {
        let ascii = [part.to_ascii_lowercase() as u8];
        let letters: &[u8] = match part {
            'a'..='z' | 'A'..='Z' => &ascii,
            '\u{300}'..='\u{36f}' if is_combining_mark(part) => b"",
            'ß' | 'ẞ' => b"ss",
            'æ' | 'Æ' => b"ae",
            'œ' | 'Œ' => b"oe",
            'þ' | 'Þ' => b"th",
            'ø' | 'Ø' => b"o",
            'đ' | 'Đ' | 'ð' | 'Ð' => b"d",
            'ł' | 'Ł' => b"l",
            'ħ' | 'Ħ' => b"h",
            'ı' => b"i",
            _ => return None,
        };
        self.letters.get_mut(self.len..self.len + letters.len())?.copy_from_slice(letters);
        self.len += letters.len();
        self.accented |= !part.is_ascii();
        Some(())
    }
}

/// `None` unless `character` is a Latin letter or a combining accent.
pub(crate) fn fold_char(character: char) -> Option<FoldedChar> {
    let mut folded = FoldedChar::default();
    let mut is_latin = true;
    let mut push = |part: char| is_latin &= folded.push(part).is_some();
    match character {
        '\0'..='\x7f' => push(character),
        // Ligatures from PDFs and full-width letters. Other compatibility forms (™, ª, Ⅳ) are not letters.
        'ﬀ'..='ﬆ' | 'Ａ'..='ｚ' => decompose_compatible(character, push),
        _ => decompose_canonical(character, push),
    }
    is_latin.then_some(folded)
}

pub(crate) fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | '`' | '´' | 'ʼ' | 'ʻ' | '′')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '‐'..='—' | '.' | '/')
}

/// The blocks of pictographs, arrows and dingbats, and the tags that make up some flags.
pub(crate) fn is_emoji(character: char) -> bool {
    matches!(
        character,
        '‼' | '⁉'
            | '\u{2190}'..='\u{21ff}'
            | '\u{2300}'..='\u{23ff}'
            | '\u{25a0}'..='\u{27bf}'
            | '\u{2b00}'..='\u{2bff}'
            | '\u{1f000}'..='\u{1faff}'
            | '\u{e0020}'..='\u{e007f}'
    )
}

/// The letters of any piece of text, or `None` if it has a digit or a symbol.
pub(crate) fn letters_of_piece(text: &str) -> Option<Vec<u8>> {
    let mut letters = Vec::new();
    for character in text.chars().filter(|&c| !is_separator(c) && !is_apostrophe(c) && !is_invisible(c)) {
        letters.extend(fold_char(character)?.letters());
    }
    Some(letters)
}

/// Emoji go too, unless the text has no letter: then they are what is wrong with it.
pub(super) fn without_surrounding_punctuation(text: &str) -> &str {
    let has_letters = text.contains(char::is_alphabetic);
    let blank = |c: char| c.is_whitespace() || is_invisible(c) || (has_letters && is_emoji(c));
    let text = text.trim_start_matches(|c| blank(c) || matches!(c, '"' | '“' | '«' | '('));
    let text = text
        .trim_end_matches(|c| blank(c) || matches!(c, '.' | ',' | ';' | ':' | '!' | '?' | '…' | '"' | '”' | '»' | ')'));
    // Between single quotes, the closing one is not an accent.
    let quoted = text.strip_prefix(is_apostrophe).and_then(|rest| rest.strip_suffix(is_apostrophe));
    quoted.unwrap_or(text)
}

/// Marks that travel with copied text: byte-order mark, zero-width and direction marks, soft hyphen, emoji style.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{2066}'..='\u{2069}'
            | '\u{fe0e}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

/// The plain vowel, if `text` is just one of *à*, *è*, *é*, *ì*, *ò* and *ù*, in UTF-8.
#[inline]
fn accented_vowel(text: &[u8]) -> Option<u8> {
    match text {
        [0xC3, 0xA0] => Some(b'a'),
        [0xC3, 0xA8 | 0xA9] => Some(b'e'),
        [0xC3, 0xAC] => Some(b'i'),
        [0xC3, 0xB2] => Some(b'o'),
        [0xC3, 0xB9] => Some(b'u'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> (String, u64, u64) {
        let folded = Folded::new(text).unwrap();
        (String::from_utf8(folded.key().to_vec()).unwrap(), folded.marks.breaks, folded.marks.accents)
    }

    #[test]
    fn every_way_to_type_an_accent_folds_alike() {
        for text in ["Forlì", "FORLÍ", "forli\u{300}", "FORLI'", "forli’", " «Forlì!» ", "\u{feff}forli`\r"] {
            assert_eq!(parts(text), ("forli".into(), 0, 1 << 4), "{text}");
        }
    }

    #[test]
    fn the_quick_way_folds_a_last_accent_as_the_slow_way_does() {
        for word in ('À'..='ÿ').filter(|last| last.is_alphabetic()).map(|last| format!("Per{last}")) {
            assert_eq!(parts(&word), parts(&format!("{word} ")));
        }
    }

    #[test]
    fn separators_are_remembered() {
        assert_eq!(parts("l'ago"), ("lago".into(), 0b10, 0));
        assert_eq!(parts(" ca -  ne "), ("cane".into(), 0b100, 0));
        assert_eq!(parts("'pero'"), ("pero".into(), 0, 0));
    }

    #[test]
    fn foreign_letters_fold_to_latin_ones() {
        for (text, key) in [("Łódź", "lodz"), ("Gießen", "giessen"), ("İzmir", "izmir"), ("ﬁore", "fiore")] {
            assert_eq!(parts(text).0, key);
        }
    }

    #[test]
    fn emoji_and_direction_marks_around_a_word_are_no_part_of_it() {
        for text in ["gatto 🐱", "🐈‍⬛gatto❤️", "👍🏽 gatto! 🇮🇹", "\u{202a}gatto\u{202c}", "\u{2068}gatto\u{2069}."]
        {
            assert_eq!(parts(text), ("gatto".into(), 0, 0), "{text}");
        }
        assert_eq!(Folded::new("ga🐱tto").err(), Some(Malformed::BadCharacter('🐱')));
        assert_eq!(Folded::new("❤️").err(), Some(Malformed::BadCharacter('❤')));
    }

    #[test]
    fn what_is_not_a_word_is_malformed() {
        assert_eq!(Folded::new("ca1ne").err(), Some(Malformed::BadCharacter('1')));
        assert_eq!(Folded::new("cane2").err(), Some(Malformed::BadCharacter('2')));
        assert_eq!(Folded::new("ca@ne").err(), Some(Malformed::BadCharacter('@')));
        assert_eq!(Folded::new("саne").err(), Some(Malformed::BadCharacter('с')));
        assert_eq!(Folded::new("è").err(), Some(Malformed::TooShort));
        assert_eq!(Folded::new("?!").err(), Some(Malformed::TooShort));
        assert_eq!(Folded::new(&"a".repeat(65)).err(), Some(Malformed::TooLong));
        assert!(Folded::new(&"à".repeat(64)).is_ok());
    }
}
