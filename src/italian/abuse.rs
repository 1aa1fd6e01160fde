//! Phrases that offend though each of their words may be decent: blasphemies, slurs and name-calling.
//!
//! The vulgar words themselves are in the dictionaries. The words here are folded, with a space between them.

use arrayvec::ArrayVec;

use super::MAX_LETTERS;

/// As [`plain`] writes them.
const SACRED_NAMES: [&[u8]; 7] = [b"dio", b"idio", b"madona", b"cristo", b"gesu", b"gesucristo", b"alah"];
/// They offend only beside a sacred name.
const CURSES: &str = "\
    porco porca porc cane cagna cagnaccio maiale maiala scrofa vacca serpente bestia boia ladro ladra impestato \
    impestata mannaggia caprone verme animale ratto mostro";
/// They offend whoever they are said of.
const INSULTS: &str = "\
    sporco sporca sporchi sporche lurido lurida luridi schifoso schifosa schifosi maledetto maledetta maledetti \
    bastardo bastarda bastardi infame canaglia zozzo zozza cretino cretina scemo scema stupido stupida imbecille idiota";
const PEOPLES: &str = "\
    ebreo ebrea ebrei giudeo zingaro zingara zingari arabo araba arabi musulmano musulmani marocchino marocchini \
    albanese albanesi rumeno rumeni cinese cinesi africano africani immigrato immigrati gay lesbica";

/// Whether some words put a sacred name next to an abuse, in either order, apart or run together.
///
/// Only a few small words may lie between them, so *cane d'un dio* is one and *dio creò il cane* is not.
pub(crate) fn is_blasphemy(words: &[&[u8]]) -> bool {
    const AFTER_AN_ABUSE: &str = "il la di de d un una a al alla";
    const AFTER_A_NAME: &str = "e un una quel quella caro";
    let is_abuse = |word: &[u8]| is_among(CURSES, word) || is_among(INSULTS, word);
    let is_run_together = |letters: Plain| {
        let mut others =
            SACRED_NAMES.iter().filter_map(|name| letters.strip_prefix(*name).or(letters.strip_suffix(*name)));
        others.any(is_abuse)
    };
    let is_abused = |at: usize| {
        let before = words[..at].iter().rfind(|word| !is_among(AFTER_AN_ABUSE, word));
        // "Oh mio dio, un cane!"
        let after = words[at + 1..].iter().find(|word| !is_among(AFTER_A_NAME, word));
        let after = after.filter(|_| !is_among("un una", words[at + 1]));
        before.into_iter().chain(after).any(|word| is_abuse(word))
    };
    (words.len() > 1 && is_run_together(plain(&words.concat())))
        || words
            .iter()
            .map(|word| plain(word))
            .enumerate()
            .any(|(at, word)| if SACRED_NAMES.contains(&&word[..]) { is_abused(at) } else { is_run_together(word) })
}

/// Each sacred name has one of these runs, with or without its doubles.
#[inline]
pub(crate) fn may_be_of_a_sacred_name(run: [u8; 3]) -> bool {
    matches!(&run, b"dio" | b"mad" | b"cri" | b"ges" | b"lah")
}

/// Whether some words insult a people: *sporco ebreo*.
pub(crate) fn is_slur(words: &[&[u8]]) -> bool {
    let insults = |insult: &[u8], people: &[u8]| is_among(PEOPLES, people) && is_among(INSULTS, insult);
    // After another noun they describe that: "piatto sporco cinese".
    match words[words.iter().take_while(|word| is_among("sei siete un uno una che quel quello quella", word)).count()..]
    {
        [first, second, ..] => insults(first, second) || insults(second, first),
        _ => false,
    }
}

/// Whether a word that follows these is the name of a place, however it sounds: *cavallo di*, but not *figlia di*.
pub(crate) fn leads_to_a_place(words: &[&[u8]]) -> bool {
    const ABUSIVE_HEADS: &str = "figlio figlia figli figlie pezzo pezzi faccia razza testa";
    match words {
        [.., head, _] if is_among(ABUSIVE_HEADS, head) => false,
        [.., last] => is_among("a di da per verso contro antica", last),
        [] => false,
    }
}

/// Whether a word, among others, talks to somebody or is an everyday one that hurts. No name of a thing has it.
pub(crate) fn is_name_calling(word: &[u8]) -> bool {
    const WORDS: &str = "\
        ti vi sei siete sembrate fai fate hai stai vai devi puzza puzzate puzzolente schifo odio muori crepa abbasso \
        brutto brutta brutti brutte antipatico antipatica bugiardo bugiarda cattivo cattiva perdente loser zitto \
        zitta testa faccia";
    is_among(WORDS, word) || is_among(INSULTS, word)
}

/// Whether a word names somebody who may be at the table.
pub(crate) fn is_kin(word: &[u8]) -> bool {
    const KIN: &str = "mamma papa babbo nonno nonna zio zia fratello sorella cugino cugina maestro maestra prof";
    KIN.split(' ').any(|kin| kin.as_bytes() == word)
}

type Plain = ArrayVec<u8, MAX_LETTERS>;

/// A word with no letter twice in a row and C for K, so that *diooo* and *porko* hide nothing.
fn plain(word: &[u8]) -> Plain {
    plain_letters(word).take(MAX_LETTERS).collect()
}

fn plain_letters(word: &[u8]) -> impl Iterator<Item = u8> {
    word.chunk_by(|letter, next| letter == next).map(|run| if run[0] == b'k' { b'c' } else { run[0] })
}

fn is_among(list: &str, word: &[u8]) -> bool {
    let (word, listed) = (plain(word), list.as_bytes().split(|&byte| byte == b' '));
    listed.filter(|listed| listed.first() == word.first()).any(|listed| plain_letters(listed).eq(word.iter().copied()))
}
