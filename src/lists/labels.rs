//! The words that people write in headers and titles. The lists here are folded, and separated by spaces.

use super::cell::{stem, without_remarks};
use crate::Theme;
use crate::italian::fold_char;

const WORD: &str = "parola parole word words vocabolo vocaboli termine termini term terms lemma lemmi voce voci";
const NAME: &str = "nome nomi name names denominazione sostantivi aggettivi verbi";
/// They may head cities, but a list of countries has both.
const PLACES: &str = "paese paesi capitale capitali";
const ITALIAN: &str = "italiano italiana italiani italiane italian ita it";
const FILLERS: &str = "il lo la i gli le l di d del dell della dei degli delle in of the elenco lista list first given \
    proprio propri persona persone volgare nuova nuove nuovi new";
const CATEGORY: &str = "categoria categorie category tema temi theme argomento topic gruppo group";
/// They head columns that are not the word's.
const OTHER_COLUMNS: &str = "id n nr num numero number codice cod code cap sigla provincia prov province regione region \
    abitanti popolazione population voto punti punteggio score livello level frequenza frequency count quantita note \
    nota notes commento comment descrizione description definizione definition significato meaning traduzione \
    translation inglese english categoria category tema theme tipo type classe class data date anno year cognome \
    surname sesso genere gender eta age autore author alunno alunna singolare plurale maschile femminile colonna \
    column col nazione country esempio example famiglia habitat";
/// What heads the words of a theme whose name is the first of these nouns.
const SYNONYMS: [&str; 2] = [
    "nazioni nazione stato stati paese paesi country countries",
    "mestieri mestiere professione professioni lavoro lavori",
];
/// A phrase with one of these is a title, and not the name of a thing.
const TITLE_WORDS: &str = "elenco lista liste parole vocaboli vocabolario lessico glossario dizionario classe lezione \
    settimana compiti scheda titolo aggiornato aggiornata esportato animali colori nomi comuni capoluoghi capitali \
    italiane mio mia miei mie nostro nostra nostri nostre preferiti preferite aggiungere togliere batamo list words \
    vocabulary class animals colors colours names cities towns my our export exported report generated";

/// What a list is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Topic {
    #[default]
    Words,
    Theme(Theme),
    Named(Label),
}

impl Topic {
    pub(super) fn holds_proper_nouns(&self) -> bool {
        matches!(self, Topic::Theme(theme) if theme.holds_proper_nouns())
    }

    /// Whether `noun` names the topic, or one of its things: *strumento* in a list of *strumenti*.
    fn is_called(&self, noun: &str) -> bool {
        match self {
            Topic::Words => false,
            Topic::Theme(Theme::Animals) => is_in("animale animali animal animals specie species", noun),
            Topic::Theme(Theme::Cities) => {
                is_in("comune comuni citta localita city cities town towns municipality", noun)
            }
            Topic::Theme(Theme::Names) => is_in("nome nomi name names firstname", noun),
            Topic::Theme(Theme::Colors) => is_in("colore colori color colors colour colours", noun),
            Topic::Named(name) => name.nouns().next().is_some_and(|first| {
                let synonyms = SYNONYMS.iter().find(|nouns| nouns.split(' ').next() == Some(first));
                synonyms.map_or_else(|| stem(first) == stem(noun), |nouns| is_in(nouns, noun))
            }),
        }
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label(Vec<String>);

impl Label {
    /// Longer text is judged by its start.
    const MAX_CHARACTERS: usize = 200;

    pub(crate) fn new(text: &str) -> Label {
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

    /// The label of a cell, less its remarks.
    pub(super) fn of_cell(cell: &str) -> Label {
        Label::new(&without_remarks(cell))
    }

    /// Whether a user who typed `other` means this header.
    pub(super) fn matches(&self, other: &Label) -> bool {
        !self.0.is_empty() && self.key() == other.key()
    }

    /// What is the same however the case, the accents and the spaces are typed.
    pub(super) fn key(&self) -> String {
        self.0.concat()
    }

    fn has(&self, labels: &str) -> bool {
        self.0.iter().any(|token| is_in(labels, token))
    }

    fn opens_with(&self, labels: &str) -> bool {
        self.0.first().is_some_and(|first| is_in(labels, first))
    }

    fn is_only(&self, labels: &str) -> bool {
        self.0.len() == 1 && self.has(labels)
    }

    fn nouns(&self) -> impl Iterator<Item = &str> {
        let tokens = self.0.iter().map(String::as_str);
        tokens.filter(|token| !is_in(FILLERS, token) && !is_in(ITALIAN, token) && token.parse::<u8>().is_err())
    }

    /// Whether it is a usual header of a word column, and nothing more: *nome del comune*, but not *Città di Castello*.
    pub(super) fn is_word_header(&self, topic: &Topic) -> bool {
        self.is_name_of(topic)
            || self.nouns().next().is_some() && self.nouns().all(|noun| noun_claim(noun, topic).is_some())
    }

    fn is_name_of(&self, topic: &Topic) -> bool {
        matches!(topic, Topic::Named(name) if self.matches(name))
    }

    /// Whether it is a word header that fits any list: *parola*.
    pub(super) fn is_generic_header(&self) -> bool {
        self.is_word_header(&Topic::Words) && self.has(WORD)
    }

    /// Whether it is a usual header of any column.
    pub(super) fn is_header(&self, topic: &Topic) -> bool {
        self.opens_with(OTHER_COLUMNS)
            || self.opens_with(WORD)
            || self.opens_with(NAME) && self.has("scientifico latino")
            || self.is_only(ITALIAN)
            || self.is_word_header(topic)
    }

    /// Whether it is a header that a list of ordinary words could well open with.
    pub(super) fn is_everyday_word(&self) -> bool {
        self.is_only("animale capitale citta colore comune paese specie")
    }

    pub(super) fn is_category_header(&self) -> bool {
        self.opens_with(CATEGORY)
    }

    /// Whether a category or a title is about `topic`: *animali della fattoria*.
    pub(super) fn is_about(&self, topic: &Topic) -> bool {
        let is_another_of_its_kind = matches!(topic, Topic::Named(name) if name.nouns().count() > 1);
        self.is_name_of(topic) || !is_another_of_its_kind && self.subject().is_some_and(|noun| topic.is_called(noun))
    }

    /// The noun that tells what is listed: *animali* in *nomi di animali*.
    fn subject(&self) -> Option<&str> {
        self.nouns().find(|noun| !is_in(NAME, noun) && !is_in(WORD, noun)).or_else(|| self.nouns().next())
    }

    pub(super) fn is_title(&self) -> bool {
        let is_about_cities = matches!(&self.0[..], [article, noun, ..] if article == "le" && noun == "citta");
        self.0.len() > 1 && self.has(TITLE_WORDS) || is_about_cities || self.is_only("elenco lista")
    }

    pub(super) fn opens_with_article(&self) -> bool {
        self.opens_with("i gli le alcuni alcune the")
    }

    pub(super) fn is_surname(&self) -> bool {
        self.is_only("cognome cognomi surname")
    }

    pub(super) fn is_total(&self) -> bool {
        self.opens_with("totale totali total")
    }

    pub(super) fn is_italian(&self) -> bool {
        self.has(ITALIAN)
    }

    /// Whether it can only head the names of things, as in a registry. *Nome* may head the pupils who answered.
    pub(super) fn is_denomination(&self) -> bool {
        self.opens_with("denominazione")
    }

    /// Its claim to head the words of `topic`.
    pub(super) fn claim(&self, topic: &Topic) -> Claim {
        let is_common_name = self.0 == ["nome", "comune"] || self.0 == ["nome", "volgare"];
        if self.is_name_of(topic) || is_common_name && *topic != Topic::Theme(Theme::Names) {
            return Claim::Word;
        }
        if self.is_word_header(topic) {
            return self.subject().and_then(|noun| noun_claim(noun, topic)).unwrap_or(Claim::OtherColumn);
        }
        let mut claims = self.nouns().map(|noun| noun_claim(noun, topic));
        let is_loose = match claims.next() {
            Some(Some(first)) => first == Claim::Word,
            Some(None) => !self.is_header(topic) && claims.any(|claim| claim == Some(Claim::Word)),
            None => self.is_italian(),
        };
        if is_loose { Claim::Loose } else { Claim::OtherColumn }
    }
}

/// `None` for a noun that heads no word column.
fn noun_claim(noun: &str, topic: &Topic) -> Option<Claim> {
    let names_a_theme = Theme::all().any(|theme| Topic::Theme(theme).is_called(noun));
    if is_in(WORD, noun) || topic.is_called(noun) {
        Some(Claim::Word)
    } else if is_in(PLACES, noun) {
        Some(if matches!(topic, Topic::Words | Topic::Theme(Theme::Cities)) { Claim::Name } else { Claim::OtherColumn })
    } else if is_in(NAME, noun) || names_a_theme && *topic == Topic::Words {
        Some(Claim::Name)
    } else {
        names_a_theme.then_some(Claim::OtherColumn)
    }
}
