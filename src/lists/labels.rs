//! The words that people write in headers and titles, folded, and separated by spaces.

use crate::Theme;
use crate::italian::fold_char;

const WORD: &str = "parola parole word words vocabolo vocaboli termine termini term terms lemma lemmi voce voci";
const NAME: &str = "nome nomi name names denominazione sostantivi aggettivi verbi";
/// They may head cities, but a table of countries has both.
const PLACES: &str = "paese paesi capitale capitali";
const ITALIAN: &str = "italiano italiana italiani italiane italian ita it";
const FILLERS: &str = "il lo la i gli le l di d del dell della dei degli delle in of the elenco lista list first given \
    proprio propri nuova nuove nuovi new";
/// They head columns that are not the word's.
const OTHER_COLUMNS: &str = "id n nr num numero number codice cod code cap sigla provincia prov province regione region \
    abitanti popolazione population voto punti punteggio score livello level frequenza frequency count quantita note \
    nota notes commento comment descrizione description definizione definition significato meaning traduzione \
    translation inglese english categoria category tema theme tipo type classe class data date anno year cognome \
    surname sesso genere gender eta age autore author alunno alunna singolare plurale maschile femminile colonna \
    column col nazione country esempio example";
/// A phrase with one of these is a title, and not the name of a thing.
const TITLE_WORDS: &str = "elenco lista liste parole vocaboli vocabolario lessico glossario dizionario classe lezione \
    settimana compiti scheda titolo aggiornato aggiornata esportato animali colori nomi comuni capoluoghi capitali \
    italiane mio mia miei mie nostro nostra nostri nostre preferiti preferite aggiungere togliere batamo list words \
    vocabulary class animals colors colours names cities towns my our export exported report generated";

fn theme_labels(theme: Theme) -> &'static str {
    match theme {
        Theme::Animals => "animale animali animal animals specie species",
        Theme::Cities => "comune comuni citta localita city cities town towns municipality",
        Theme::Names => "nome nomi name names firstname",
        Theme::Colors => "colore colori color colors colour colours",
    }
}

fn is_in(labels: &str, token: &str) -> bool {
    labels.split(' ').any(|label| label == token)
}

/// How surely a header names the word column, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// *provincia*, or *colore* in a list of animals.
    OtherColumn,
    /// *comune di nascita*, *scrivi una parola*, *italiano*.
    Loose,
    /// *nome*, *denominazione*.
    Name,
    /// *parola*, or *comune* in a list of cities.
    Word,
}

/// The words of a header or a title, folded.
#[derive(PartialEq, Eq)]
pub(super) struct Label(Vec<String>);

impl Label {
    /// Longer text is judged by its start.
    const MAX_CHARACTERS: usize = 200;

    pub(super) fn new(text: &str) -> Label {
        let (mut folded, mut after_lowercase) = (String::new(), false);
        for character in text.chars().take(Label::MAX_CHARACTERS) {
            // `NomeComune` is two words.
            if std::mem::replace(&mut after_lowercase, character.is_lowercase()) && character.is_uppercase() {
                folded.push(' ');
            }
            match fold_char(character) {
                Some(letters) => folded.extend(letters.letters().iter().copied().map(char::from)),
                None if character.is_alphanumeric() => folded.extend([' ', character, ' ']),
                None => folded.push(' '),
            }
        }
        Label(folded.split_whitespace().map(str::to_owned).collect())
    }

    /// Whether a user who typed `other` means this header.
    pub(super) fn matches(&self, other: &Label) -> bool {
        !self.0.is_empty() && self.0.concat() == other.0.concat()
    }

    fn has(&self, labels: &str) -> bool {
        self.0.iter().any(|token| is_in(labels, token))
    }

    fn nouns(&self) -> impl Iterator<Item = &str> {
        let is_noun = |token: &&str| !is_in(FILLERS, token) && !is_in(ITALIAN, token) && token.parse::<u8>().is_err();
        self.0.iter().map(String::as_str).filter(is_noun)
    }

    /// Whether it is a usual header of a word column, and nothing more: *nome del comune*, but not *Città di Castello*.
    pub(super) fn is_word_header(&self) -> bool {
        self.nouns().next().is_some() && self.nouns().all(|noun| noun_claim(noun, None).is_some())
    }

    pub(super) fn is_generic_header(&self) -> bool {
        self.is_word_header() && self.has(WORD)
    }

    /// Whether it is a usual header of any column.
    pub(super) fn is_header(&self) -> bool {
        let opens_as_header = self.0.first().is_some_and(|first| is_in(OTHER_COLUMNS, first) || is_in(WORD, first));
        opens_as_header || self.is_word_header() || self.0.len() == 1 && self.has(ITALIAN)
    }

    pub(super) fn is_title(&self) -> bool {
        let is_about_cities = matches!(&self.0[..], [article, noun, ..] if article == "le" && noun == "citta");
        self.0.len() > 1 && self.has(TITLE_WORDS) || is_about_cities || self.0 == ["elenco"] || self.0 == ["lista"]
    }

    pub(super) fn opens_with_article(&self) -> bool {
        self.0.first().is_some_and(|first| is_in("i gli le alcuni alcune the", first))
    }

    pub(super) fn is_surname(&self) -> bool {
        matches!(&self.0[..], [only] if is_in("cognome cognomi surname", only))
    }

    pub(super) fn is_total(&self) -> bool {
        self.0.first().is_some_and(|first| is_in("totale totali total", first))
    }

    /// Its claim to head the words of `theme`. Between equal claims, the column in Italian wins.
    pub(super) fn claim(&self, theme: Option<Theme>) -> (Claim, bool) {
        let mut claims = self.nouns().map(|noun| noun_claim(noun, theme));
        let claim = match claims.next() {
            Some(first) if self.is_word_header() => claims.chain([first]).flatten().max(),
            Some(Some(Claim::Word)) => Some(Claim::Loose),
            Some(None) if !self.is_header() && claims.any(|claim| claim == Some(Claim::Word)) => Some(Claim::Loose),
            None if self.has(ITALIAN) => Some(Claim::Loose),
            _ => None,
        };
        claim.map_or((Claim::OtherColumn, false), |claim| (claim, claim > Claim::OtherColumn && self.has(ITALIAN)))
    }
}

fn noun_claim(noun: &str, theme: Option<Theme>) -> Option<Claim> {
    let names_a_theme = Theme::all().any(|theme| is_in(theme_labels(theme), noun));
    if is_in(PLACES, noun) {
        Some(if matches!(theme, None | Some(Theme::Cities)) { Claim::Name } else { Claim::OtherColumn })
    } else if is_in(WORD, noun) || theme.is_some_and(|theme| is_in(theme_labels(theme), noun)) {
        Some(Claim::Word)
    } else if is_in(NAME, noun) || names_a_theme && theme.is_none() {
        Some(Claim::Name)
    } else {
        names_a_theme.then_some(Claim::OtherColumn)
    }
}
