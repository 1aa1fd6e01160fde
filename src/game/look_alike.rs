//! Reads a text by how it looks, whatever characters it is made of.

use unicode_normalization::UnicodeNormalization;

/// Unicode calls it a symbol, but it shows as a space.
pub(crate) const BRAILLE_BLANK: char = '\u{2800}';
/// From A to Z. Unicode's confusables lead to these, and no further: the Cyrillic *т* is *ᴛ*.
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊĸʟʍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";
/// The A of each alphabet of letters in black circles, in black squares and for flags.
const ENCLOSED_ALPHABETS: [u32; 3] = [0x1f150, 0x1f170, 0x1f1e6];

/// The text with nothing invisible, with its accents apart, and with plain Latin letters for their look-alikes.
pub(crate) fn as_it_looks(text: &str) -> String {
    let mut look = String::new();
    for character in text.nfkd() {
        match character {
            // Among themselves these are confusable too, but Marni is not Mami.
            '\0'..='\x7f' => look.push(character),
            BRAILLE_BLANK => look.push(' '),
            _ => look.extend(unicode_security::skeleton(character.encode_utf8(&mut [0; 4])).map(plain_letter)),
        }
    }
    look
}

fn plain_letter(character: char) -> char {
    let in_alphabet = |first: u32| u32::from(character).checked_sub(first).filter(|&place| place < 26);
    let enclosed = ENCLOSED_ALPHABETS.into_iter().find_map(in_alphabet).map(|place| place as usize);
    let place = enclosed.or_else(|| SMALL_CAPITALS.chars().position(|capital| capital == character));
    place.map_or(character, |place| char::from(b'a' + place as u8))
}
