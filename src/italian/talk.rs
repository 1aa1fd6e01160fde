//! What people say around an answer, and in place of one.
//!
//! The phrases are written without accents, and with a space for an apostrophe.

use std::collections::HashMap;
use std::sync::LazyLock;

/// What a phrase does in an utterance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Gains time: *allora*.
    Filler,
    /// Says that whatever follows is the answer: *io dico*.
    Announcement,
    /// May stand beside an answer: *secondo me*, *credo*, *giusto*.
    Aside,
    /// Leads an answer (*è il gatto*) as often as an opinion (*è difficile*).
    Copula,
    /// Ties an answer to its opening: the *che* of *penso che*.
    Link,
    /// Is complete in itself: *non lo so*.
    Remark,
    /// Is said to another player, often with their name: *tocca a te*.
    Call,
    /// Takes back what came before: *anzi*.
    Correction,
    /// Takes back what comes next: the *non* of *non gatto, cane*. At the end, it takes back what came before.
    Denial,
}

const FILLERS: &str = "\
    allora, dunque, ecco, quindi, insomma, beh, be, mah, ma, boh, bo, bah, e, o, a, io, si, ok, okay, okey, oke, \
    vabbe, vabbeh, va be, va bene, forse, magari, vediamo, vediamo un po, praticamente, comunque, ehi, hey, ehila, \
    oddio, uffa, uff, wow, evviva, eureka, lol, xd, asd, aspe, spe, ops, yes, come si chiama, come si dice, evvai, \
    ragazzi, raga, bene, ebbene, pero, alt, davvero, eccomi, urca, ahia, ahi, ohi, ahime, toh, orbene";

const ANNOUNCEMENTS: &str = "\
    dico, direi, diciamo, ho detto, ti dico, vi dico, voglio dire, vorrei dire, posso dire, potrei dire, \
    provo a dire, mi sento di dire, scelgo, ho scelto, rispondo, propongo, provo con, proviamo con, tento con, \
    vado con, vai con, andiamo con, punto su, mi butto su, mi butto con, la parola e, la mia parola e, la risposta e, \
    la mia risposta e, la soluzione e, la mia e, la mia parola, la mia risposta, mi viene in mente, \
    mi e venuto in mente, mi e venuta in mente, ho in mente, mi viene da dire, che ne dici di, che ne dite di, \
    che dici di, che dite di, dico io, si puo dire, la parola che scelgo e, la parola che dico e, se dico, \
    se dicessi, se ti dico, butto li, la butto li, azzardo, io sparo, vorrei provare, voglio provare, \
    voglio provare con, provo a rispondere, la mia idea e, la mia scelta e, ho deciso, opto per, mi gioco, \
    tentiamo con, tenterei con, proverei con, andrei con, andrei su, vado su, vado di, puntiamo su, punterei su, \
    scegliamo, sceglierei, rispondiamo, risponderei, proporrei, suggerisco, azzarderei, opterei per, voto per, \
    come risposta do, come risposta dico, la mia proposta e, il mio tentativo e, stavo per dire, dovrei dire";

const ASIDES: &str = "\
    secondo me, per me, penso, ho pensato, pensavo, stavo pensando, credo, spero, \
    suppongo, immagino, mi sa, mi pare, mi sembra, mi viene, provo, ci provo, proviamo, tento, mi butto, facciamo, \
    metto, scrivo, gioco, lo so, la so, questa la so, ne so una, ne so uno, ne ho una, ne ho uno, \
    ce l ho, ci sono, trovato, trovata, ho trovato, l ho trovata, l ho trovato, eccolo, eccola, \
    ho capito, tipo, per esempio, ad esempio, ovviamente, naturalmente, sicuramente, probabilmente, certamente, \
    chiaramente, ovvio, certo, sicuro, di sicuro, facile, semplice, proprio, ora, adesso, stavolta, questa volta, \
    invece, giusto, vero, esatto, vale, e giusto, e valido, ho vinto, vinto, ho indovinato, per favore, per forza, \
    risposta, parola, la parola, risposta definitiva, la accendo, l accendiamo, tocca a me, primo, prima, \
    mi sa tanto, a me viene, mi e venuto, mi e venuta, questa e facile, e facile, facilissimo, \
    ne conosco uno, ne conosco una, mi ricordo, ora ricordo, ho un idea, idea, sono sicuro, sono sicura, senti, \
    sentite, ascolta, guarda, vada per, puo andare, funziona, conta, sparo, si puo, non so se vale, \
    non so se va bene, se non sbaglio, se non erro, se ricordo bene, a occhio, a naso, di certo, per ora, intanto, \
    almeno, potrebbe andare, andrebbe bene, e corretto, conosco, mi sa di, ecco qua, ecco qui, ci siamo, fatto, \
    ho fatto, ce n ho una, a mio parere, a parer mio, a mio avviso, per conto mio, \
    per quanto ne so, che io sappia, ritengo, scommetto, presumo, prenderei, metterei, proverei, \
    tenterei, tentiamo, per piacere, l ho detto, l ho detta, \
    ne sono sicuro, ne sono sicura, senza dubbio, senz altro, per caso";

const COPULAS: &str = "\
    c e, sarebbe, potrebbe essere, puo essere, dovrebbe essere, deve essere, dev essere, sara mica, non sara, che sia";

const LINKS: &str = "che, sia, con, solo, anche";

const REMARKS: &str = "\
    passo, mi arrendo, rinuncio, basta, niente, nulla, non so, non lo so, non la so, non saprei, non ne so, \
    non ne ho idea, non ho idea, nessuna idea, chi lo sa, chissa, che ne so, non mi viene, non mi viene niente, \
    non mi viene in mente, non mi viene in mente niente, non ricordo, non mi ricordo, non me lo ricordo, \
    non ci riesco, non ce la faccio, non sono sicuro, non sono sicura, non ho capito, non e giusto, \
    non e vero, non c e, ci penso, ora ci penso, ci sto pensando, sto pensando, fammi pensare, \
    fatemi pensare, lasciami pensare, devo pensare, un attimo, un attimino, un momento, un secondo, un minuto, \
    un istante, un aiuto, un aiutino, un indizio, un suggerimento, un altra, un altro, la prossima, il prossimo, \
    di nuovo, lo sapevo, la sapevo, che difficile, e difficile, che bello, che fortuna, mamma mia, accidenti, \
    mannaggia, caspita, ci sono quasi, ce l ho sulla punta della lingua, e tardi, e un peccato, e uno scherzo, \
    e un gioco, e il mio turno, il mio turno, dai, di si, di no, sul serio, io salto, grazie mille, una pausa, \
    l ultima, l ultimo, quasi quasi, piano piano, meno male, ci rinuncio, passo il turno, salto il turno, \
    fammi pensare un po, fammi vedere, e una parola, stop, con calma, che peccato, per un pelo, a tavola, a dopo, \
    d accordo, per carita, non importa, fa niente, non fa niente, non si puo, non gioco piu, a posto, \
    ben fatto, sei sicuro, sei sicura, l ultima mano, l ultima volta, l ultima carta, un altra volta, un po, la mia, \
    calma, pazienza, quasi, lascio, mi ritiro, incredibile, finalmente, attenzione, aiuto, silenzio, prendo";

const CALLS: &str = "\
    tocca a te, tocca a voi, tocca a lui, tocca a lei, a chi tocca, a te, e il tuo turno, il tuo turno, vai tu, vai, \
    sbrigati, muoviti, smettila, ciao, grazie, prego, buongiorno, buonasera, arrivederci, complimenti, buonanotte, \
    a presto, alla prossima";

const CORRECTIONS: &str = "\
    no, anzi, cioe, o meglio, scusa, scusate, scusami, pardon, aspetta, aspettate, aspetti, volevo dire, intendevo, \
    intendevo dire, ho sbagliato, mi sono sbagliato, mi sono sbagliata, mi correggo, ho cambiato idea, macche";

/// The most words that a phrase has.
pub(crate) const LONGEST_PHRASE: usize = 7;

const PHRASES: [(Role, &str); 9] = [
    (Role::Filler, FILLERS),
    (Role::Announcement, ANNOUNCEMENTS),
    (Role::Aside, ASIDES),
    (Role::Copula, COPULAS),
    (Role::Link, LINKS),
    (Role::Remark, REMARKS),
    (Role::Call, CALLS),
    (Role::Correction, CORRECTIONS),
    (Role::Denial, "non, non vale, non conta, non esiste"),
];

/// The role of some folded words, with a space between them.
pub(crate) fn role_of(phrase: &str) -> Option<Role> {
    static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| phrases().collect());
    ROLES.get(phrase).copied()
}

fn phrases() -> impl Iterator<Item = (&'static str, Role)> {
    PHRASES.into_iter().flat_map(|(role, phrases)| phrases.split(", ").map(move |phrase| (phrase, role)))
}

/// Whether a word, as written, is a copula that only its accent tells from *e* and *Sara*.
pub(crate) fn is_accented_copula(word: &str) -> bool {
    ["è", "é", "e'", "sarà", "sara'"].contains(&word.to_lowercase().as_str())
}

/// Whether folded letters are a hum, a sigh or a laugh: *ehmmm*, *uh*, *ahahah*.
pub(crate) fn is_hesitation(letters: &str) -> bool {
    const SOUNDS: [&str; 15] =
        ["ehm", "em", "eh", "m", "mh", "mhm", "hm", "uhm", "um", "uh", "ah", "ahm", "oh", "ohm", "erm"];
    let mut sounds: Vec<char> = letters.chars().collect();
    sounds.dedup();
    let sounds: String = sounds.into_iter().collect();
    let is_laugh = sounds.matches('h').count() >= 2 && sounds.chars().all(|sound| "haei".contains(sound));
    // A lone M is a letter of a word that is spelled out.
    is_laugh || (letters.len() > 1 && SOUNDS.contains(&sounds.as_str()))
}

/// Whether an adjective is one with which players judge the game and each other, in any gender and number.
pub(crate) fn is_judgement(adjective: &str) -> bool {
    const STEMS: &str = "\
        difficil difficilissim facil facilissim impossibil complicat dur giust ingiust sbagliat valid ver bell brutt noios \
        divertent stran finit fatt pront brav bravissim stanc stuf sicur ugual perfett ottim";
    adjective.strip_suffix(['a', 'e', 'i', 'o']).is_some_and(|stem| STEMS.split(' ').any(|known| known == stem))
}

/// Whether a folded word of grammar points at nobody and nothing but the speaker and their answer.
pub(crate) fn is_speakers_word(letters: &str) -> bool {
    "me mi ci ne l lo la come cosi poi pure qui qua ancora dopo oppure ovvero piuttosto"
        .split(' ')
        .any(|word| word == letters)
}

/// Whether a verb's ending is one with which people offer an answer: *metto*, *direi*, *scriviamo*, *andrebbe*.
pub(crate) fn is_speakers_verb(letters: &[u8]) -> bool {
    const ENDINGS: [&str; 8] = ["o", "rei", "iamo", "iamoci", "ebbe", "are", "ere", "ire"];
    // "Sono nero" tells what somebody is, and "hanno" what others do.
    let is_other = letters.ends_with(b"no") || [&b"ero"[..], b"siamo", b"essere"].contains(&letters);
    !is_other && ENDINGS.iter().any(|ending| letters.ends_with(ending.as_bytes()))
}

/// Whether a word in brackets tells of a noise, as subtitles and chats do: *(risate)*, *\*ride\**.
pub(crate) fn is_stage_note(word: &str) -> bool {
    const NOTES: &str = "\
        musica applausi applauso risate risata ride ridono sospiro sospira tosse tossisce rumore rumori silenzio pausa \
        pensa incomprensibile music applause laughter laughs noise silence inaudible unk";
    NOTES.split(' ').any(|note| note.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_phrase_has_one_role_and_can_be_found() {
        for (phrase, role) in phrases() {
            assert_eq!(role_of(phrase), Some(role), "{phrase}");
            assert!(phrase.split(' ').count() <= LONGEST_PHRASE, "{phrase}");
            assert!(phrase.split(' ').all(|word| !word.is_empty() && !is_hesitation(word)), "{phrase}");
        }
    }
}
