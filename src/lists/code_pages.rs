//! The encodings of one byte to a character, and which of them a file is in.
//!
//! Nothing in such a file names its encoding. So it is decoded in each, and each character beyond ASCII gets points for
//! standing where Italian would have it: the byte that ends `pap\x85` is *à* in DOS 850, and an ellipsis after a
//! consonant in Windows-1252.

use std::cmp::Reverse;

/// The choice is made on this many bytes of the lines that are not UTF-8.
const SAMPLE_BYTES: usize = 64 << 10;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct CodePage {
    pub(super) name: &'static str,
    /// The characters of the bytes from 128 up.
    upper_half: &'static str,
}

pub(super) const WINDOWS_1252: CodePage = CodePage {
    name: "Windows-1252",
    upper_half: "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ\u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿\
        ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
};
const DOS_850: CodePage = CodePage {
    name: "DOS 850",
    upper_half: "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
        └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}",
};
const MAC_ROMAN: CodePage = CodePage {
    name: "Mac Roman",
    upper_half: "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
        ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ",
};

impl CodePage {
    /// The one in which `lines` read best. A tie goes to the commoner.
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static CodePage {
        let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
        let pages = [&WINDOWS_1252, &DOS_850, &MAC_ROMAN];
        pages.into_iter().min_by_key(|page| Reverse(points(&page.decoder().decode(&sample)))).unwrap_or(pages[0])
    }

    pub(super) fn decoder(&self) -> Decoder {
        Decoder((0..=127).map(char::from).chain(self.upper_half.chars()).collect())
    }
}

/// The character of each byte.
pub(super) struct Decoder(Vec<char>);

impl Decoder {
    pub(super) fn decode(&self, bytes: &[u8]) -> String {
        bytes.iter().map(|&byte| self.0[usize::from(byte)]).collect()
    }

    /// The bytes that would decode to `text`.
    pub(super) fn undo(&self, text: &str) -> Option<Vec<u8>> {
        text.chars().map(|character| (0..=u8::MAX).find(|&byte| self.0[usize::from(byte)] == character)).collect()
    }
}

/// How well a character fits between its neighbours.
#[derive(Clone, Copy)]
enum Fit {
    Wrong = 0,
    Possible = 1,
    Usual = 2,
    Italian = 3,
}

fn points(text: &str) -> usize {
    let padded: Vec<char> = format!("  {text} ").chars().collect();
    let beyond_ascii = padded.windows(4).filter(|window| !window[2].is_ascii());
    beyond_ascii.map(|window| fit([window[0], window[1]], window[2], window[3]) as usize).sum()
}

fn fit([earlier, before]: [char; 2], character: char, after: char) -> Fit {
    let (opens_word, ends_word) = (!before.is_alphabetic(), !after.is_alphabetic());
    if !character.is_alphabetic() || "ªºµƒˆ".contains(character) {
        return match character {
            '’' if !opens_word => Fit::Italian,
            '…' | '”' | '»' | '–' | '—' | '\u{a0}' if "aeiouAEIOU".contains(before) => Fit::Usual,
            '•' | '·' | '§' | '–' | '—' | '“' | '‘' | '«' | '°' | 'ª' | 'º' | '€' | '\u{a0}' if opens_word => {
                Fit::Usual
            }
            _ => Fit::Wrong,
        };
    }
    let is_in_capitals = earlier.is_uppercase() && before.is_uppercase();
    let is_wrong_case = if character.is_uppercase() { before.is_lowercase() } else { is_in_capitals };
    let is_final_accent = ends_word && "àèéìòùÀÈÉÌÒÙ".contains(character);
    match character {
        'è' | 'È' if opens_word && ends_word => Fit::Usual,
        _ if opens_word && ends_word => Fit::Wrong,
        // An Italian keyboard has no accented capitals: *CITTà*.
        _ if is_final_accent && is_wrong_case => Fit::Possible,
        _ if is_wrong_case => Fit::Wrong,
        // *Più* and *Noè* are usual, but *gattoà* is not.
        _ if is_final_accent && (!"aeoAEO".contains(before) || "èÈ".contains(character)) => Fit::Italian,
        _ => Fit::Possible,
    }
}
