//! Says what a word is: its sense in each dictionary that has it.

use crate::italian::Folded;
use crate::level::{Level, WordClass};
use crate::lexicon::{DictionaryId, Reading};
use crate::{Card, Challenge, Lexicon, Vocabulary, Word, syllables};

/// A word as one dictionary has it: *pesca* has a sense as an ordinary word, one as a colour and one as a fruit.
///
/// In JSON it is `{"word", "theme", "class", "lemmas", "vocabulary", "syllables", "gloss"}`, with `null` for `None`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Sense {
    word: String,
    theme: Option<Card>,
    class: Option<&'static str>,
    lemmas: Vec<String>,
    vocabulary: Option<Vocabulary>,
    syllables: usize,
    gloss: Option<String>,
}

impl Sense {
    /// The spelling, with its accents and capitals.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The card of the theme that has the word, or `None` for an ordinary word.
    pub fn theme(&self) -> Option<&Card> {
        self.theme.as_ref()
    }

    /// The kind of word that people hear first, if the dictionary tells; the bundled themes do not.
    ///
    /// It is `noun`, `adjective`, `verb`, `adverb`, `grammar` (an article, a pronoun or the like), `interjection`,
    /// `loanword`, `expression`, `altered` (a diminutive or the like) or `clitic` (a verb with pronouns).
    pub fn class(&self) -> Option<&str> {
        self.class
    }

    /// The dictionary forms that the word inflects, or the word itself, in lower case.
    pub fn lemmas(&self) -> &[String] {
        &self.lemmas
    }

    /// The easiest vocabulary that has the word in this sense, as [`Word::vocabulary`] gives it.
    pub fn vocabulary(&self) -> Option<Vocabulary> {
        self.vocabulary
    }

    /// Its [`syllables`].
    pub fn syllables(&self) -> usize {
        self.syllables
    }

    /// What the word is, in one line of at most 80 characters, to show after the word and a colon.
    ///
    /// An inflected form has its lemma's. A word that is unfit for a child has none, and nor do most ordinary words.
    pub fn gloss(&self) -> Option<&str> {
        self.gloss.as_deref()
    }

    /// That of a word which a rule accepts and no dictionary lists: *blu scuro*.
    fn of_unlisted(word: &Word) -> Sense {
        Sense {
            word: word.to_string(),
            theme: word.themes().iter().next().map(Card::Theme),
            class: None,
            lemmas: vec![word.as_str().to_lowercase()],
            vocabulary: word.vocabulary(),
            syllables: word.syllables(),
            gloss: None,
        }
    }
}

impl Lexicon {
    /// Each sense of `text`, which is read as [`check`](Lexicon::check) reads it. There is none if it is refused.
    ///
    /// The senses that are spelled as `check` spells the word come first. Among equals the ordinary word leads, and
    /// the themes follow in their order.
    ///
    /// ```
    /// use batamo::{Card, Lexicon, Theme};
    ///
    /// let senses = Lexicon::italian().lookup("lei");
    /// let town = senses.iter().find(|sense| sense.theme() == Some(&Card::Theme(Theme::Cities))).unwrap();
    /// assert_eq!((town.word(), town.gloss()), ("Lei", Some("comune in provincia di Nuoro, in Sardegna")));
    /// ```
    pub fn lookup(&self, text: &str) -> Vec<Sense> {
        let Ok(word) = self.check(text, &Challenge::default()) else { return Vec::new() };
        let Ok(mut spelled) = Folded::new(word.as_str()) else { return Vec::new() };
        let typed = Folded::new(text).ok();
        let is_unaccented = typed.is_some_and(|typed| typed.marks.accents == 0 && !typed.marks.ends_in_apostrophe);
        if let Some(typed) = typed.filter(|typed| typed.key() == spelled.key()) {
            // A space that `check` supplied must not hide the town Acquafredda behind *acqua fredda*.
            spelled.marks.breaks &= typed.marks.breaks;
        }
        let readings = self.dictionaries().flat_map(|id| self.readings_of_word(id, &spelled, is_unaccented));
        let mut senses: Vec<Sense> = readings.map(|reading| self.sense(spelled.key(), &reading)).collect();
        if senses.is_empty() {
            senses.push(Sense::of_unlisted(&word));
        }
        senses.sort_by_key(|sense| sense.word != word.as_str());
        senses
    }

    /// Those with the accents of `word`. A text that `is_unaccented` may also be meant as it stands, or have left out
    /// an accent: *Voghera* finds the town beside *vogherà*, and *lilla* the plant *lillà*. An accent is only supplied
    /// in a dictionary that has nothing nearer, so *pero* does not find *però*.
    fn readings_of_word(&self, dictionary: DictionaryId, word: &Folded, is_unaccented: bool) -> Vec<Reading<'_>> {
        let key = word.key();
        let decent = self.readings_in(dictionary, key).filter(|reading| reading.level() < Level::Vulgar);
        let alike = decent.filter(|reading| word.marks.breaks_only_where(reading.marks(key)));
        let (near, accented): (Vec<_>, Vec<_>) =
            alike.partition(|reading| reading.is_spelled(word) || is_unaccented && reading.marks(key).accents == 0);
        if near.is_empty() && is_unaccented { accented } else { near }
    }

    fn sense(&self, key: &[u8], reading: &Reading<'_>) -> Sense {
        let word = reading.spelling(key).to_string();
        let lemmas = reading.lemmas(key);
        let is_base_form = lemmas.contains(&word.to_lowercase());
        let inherited =
            || lemmas.iter().filter(|_| !is_base_form).find_map(|lemma| self.gloss_of_lemma(lemma, reading));
        let gloss = self.stored_gloss(key, reading).or_else(inherited).filter(|_| reading.level() < Level::Sensitive);
        Sense {
            theme: self.descriptor(reading.dictionary).theme,
            class: reading.traits.class.public_code(),
            vocabulary: self.level_of_word(key, reading).vocabulary(),
            syllables: syllables(&word),
            gloss: gloss.map(str::to_owned),
            word,
            lemmas,
        }
    }

    /// The gloss of `lemma`, unless its `form` is heard as another kind of word: *gelata* is no ice cream, and an
    /// altered word often has a meaning of its own, as *bavetta* has.
    fn gloss_of_lemma(&self, lemma: &str, form: &Reading<'_>) -> Option<&str> {
        let (folded, class) = (Folded::new(lemma).ok()?, form.traits.class);
        let key = folded.key();
        let is_lemma =
            |entry: &Reading<'_>| entry.level() < Level::Sensitive && entry.spelling(key).to_lowercase() == lemma;
        let is_alike =
            |entry: &Reading<'_>| class == entry.traits.class || matches!(class, WordClass::Unknown | WordClass::Noun);
        let mut entries = self.readings_in(form.dictionary, key).filter(is_lemma).filter(is_alike);
        entries.find_map(|entry| self.stored_gloss(key, &entry))
    }
}
