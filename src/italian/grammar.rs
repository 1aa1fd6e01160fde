//! The words that name nothing: articles above all, which people put before an answer.

use std::collections::HashSet;
use std::sync::LazyLock;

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

/// Whether a word that is half of a longer one is there as a word, and not as a syllable or a suffix: *paga mento*.
pub(crate) fn can_be_half_a_compound(letters: &[u8]) -> bool {
    const AFFIXES: &str = "\
        con per tra fra mento menti mente tori ale ali are ore ora era ere ire oso osa osi ente enti ante etto \
        etti anno ami ama amo uso usa";
    let is_affix = AFFIXES.split(' ').any(|affix| affix.as_bytes() == letters);
    letters.len() >= 3 && !is_affix && !is_article(letters) && !is_joined_preposition(letters)
}

impl Folded {
    /// The text after its leading article, if it has one.
    pub(crate) fn without_article(&self) -> Option<Folded> {
        self.split_first().filter(|(first, _)| is_article(first)).map(|(_, rest)| rest)
    }
}

/// The commonest articles, prepositions, pronouns, conjunctions, adverbs and auxiliaries.
const GRAMMAR_WORDS: &str = "\
    il lo la gli le un uno una di da in con su per tra fra ad ed od del dello della dei degli delle al allo alla ai \
    agli alle dal dallo dalla dai dagli dalle nel nello nella nei negli nelle col coi sul sullo sulla sui sugli sulle \
    senza contro verso durante dopo prima sopra sotto dentro fuori fino oltre presso circa attraverso secondo \
    io tu lui lei noi voi loro me te sé mi ti si ci vi ne li esso essa essi esse che chi cui ciò quale quali qual \
    mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro vostra vostri vostre \
    proprio propria propri proprie questo questa questi queste quel quello quella quei quegli quelli quelle \
    stesso stessa stessi stesse altro altra altri altre ogni qualche qualcosa qualcuno qualsiasi qualunque chiunque \
    alcuni alcune nessuno nessuna nessun niente nulla tutto tutta tutti tutte molto molta molti molte poco poca pochi \
    poche tanto tanta tanti tante troppo quanto quanta quanti quante tale tali certo cosa cose \
    ma se né però perché poiché finché quindi dunque mentre oppure anche neanche pure invece infatti anzi cioè ossia \
    come dove quando così comunque ovunque dovunque non no sì più meno già ancora mai sempre poi qui qua lì là ecco \
    quasi forse solo appena almeno allora adesso ormai davvero abbastanza soprattutto veramente ovviamente \
    essere sono sei siamo siete ero era erano fu sarà sarebbe sia siano fosse stato stata stati state sto sta stanno \
    avere aver ho hai ha abbiamo avete hanno aveva avevo avevano avrà avrebbe abbia avuto \
    può puoi posso possono possiamo potrebbe deve devo devono dobbiamo dovrebbe fa fanno fatto viene vengono";

/// For words that come with no class: own words, and those of a version 1 index.
pub(crate) fn is_grammar_word(spelling: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| GRAMMAR_WORDS.split(' ').collect());
    WORDS.contains(spelling)
}
