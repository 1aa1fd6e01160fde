//! The `Lexicon` class.

use std::path::PathBuf;

use batamo::Destination;
use batamo::game::Player;
use batamo::{Card, Language, Order, SpokenVerdict, Vocabulary};
use batamo_engine::shared::intended_theme;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};

use crate::answers::{Answer, Answers};
use crate::arguments::{self, Bytes, Choice, Natural, Text, Words, items, string};
use crate::cards::{Cards, card_codes};
use crate::challenge::Table;
use crate::errors::Raise;
use crate::filters::read_filter;
use crate::json::{Plain, record, record_class};
use crate::own_words::{self, existing_theme, new_theme};
use crate::threads::in_parallel;
use crate::verdict::Verdict;
use crate::word_list::{IN_ENGLISH, List, Records, review_records};

/// The dictionaries, and every question that can be put to them.
///
/// It never changes, so threads and games can share one. Get one from `Lexicon.italian`,
/// `Lexicon.open` or a `LexiconBuilder`.
#[pyclass(module = "batamo", frozen)]
pub struct Lexicon(pub batamo::Lexicon);

/// The given lexicon, or the bundled one.
pub fn or_italian(lexicon: Option<&Lexicon>) -> &batamo::Lexicon {
    lexicon.map_or(batamo::Lexicon::italian(), |lexicon| &lexicon.0)
}

impl Lexicon {
    fn challenge(&self, table: &Table) -> PyResult<batamo::Challenge> {
        table.read(Some(&self.0))
    }

    fn destination(&self, theme: Option<Text>) -> PyResult<Destination> {
        existing_theme(theme, |name| self.0.card(name))
    }
}

#[pymethods]
impl Lexicon {
    /// The bundled Italian dictionaries. An app that uses them must show their `attribution`.
    #[classmethod]
    fn italian(_class: &Bound<'_, PyType>) -> Lexicon {
        Lexicon(batamo::Lexicon::italian().clone())
    }

    /// Opens an index file. A checksum catches damage, but not forgery: open only those you trust.
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Lexicon> {
        py.detach(|| batamo::Lexicon::open(path)).map(Lexicon).map_err(Raise::raise)
    }

    /// Opens an index held in memory, as `open` does.
    #[staticmethod]
    fn from_bytes(py: Python<'_>, index: Bytes) -> PyResult<Lexicon> {
        py.detach(|| batamo::Lexicon::from_bytes(&index.0)).map(Lexicon).map_err(Raise::raise)
    }

    /// Says whether `word`, as a person would type it, wins on `cards`.
    ///
    /// No cards ask "is it a word", a theme alone "does it fit". `language` is that of the
    /// verdict's message.
    #[pyo3(signature = (word, cards = Table::default(), *, language = Choice::default()))]
    #[pyo3(text_signature = "($self, word, cards='', *, language='it')")]
    fn check(&self, word: &Bound<'_, PyAny>, cards: Table, language: Choice<Language>) -> PyResult<Verdict> {
        let input = string(word)?;
        let result = self.0.check(&input.to_string_lossy(), &self.challenge(&cards)?);
        Ok(Verdict::of_check(input.clone().unbind(), result, language.0))
    }

    /// Checks many words on all cores, without the GIL. The verdicts are in the order of the words.
    #[pyo3(signature = (words, cards = Table::default(), *, language = Choice::default()))]
    #[pyo3(text_signature = "($self, words, cards='', *, language='it')")]
    fn check_batch(
        &self,
        words: &Bound<'_, PyAny>,
        cards: Table,
        language: Choice<Language>,
    ) -> PyResult<Vec<Verdict>> {
        let inputs = items(words, "a list of words", usize::MAX, |word| string(word).cloned())?;
        let texts: Vec<_> = inputs.iter().map(|input| input.to_string_lossy()).collect();
        let challenge = self.challenge(&cards)?;
        let results = in_parallel(words.py(), || self.0.check_batch(&texts, &challenge))?;
        let verdicts = inputs.into_iter().zip(results);
        Ok(verdicts.map(|(input, result)| Verdict::of_check(input.unbind(), result, language.0)).collect())
    }

    /// Finds the answer that was meant in an utterance or a chat message, and checks it. Chatter is no claim.
    ///
    /// `transcripts` is the text, or a recogniser's alternatives with the likeliest first.
    #[pyo3(signature = (transcripts, cards = Table::default(), *, language = Choice::default()))]
    #[pyo3(text_signature = "($self, transcripts, cards='', *, language='it')")]
    fn hear<'py>(
        &self,
        transcripts: &Bound<'py, PyAny>,
        cards: Table,
        language: Choice<Language>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, transcripts) = (transcripts.py(), arguments::transcripts(transcripts, usize::MAX)?);
        let hearing = self.0.hear(&transcripts, &self.challenge(&cards)?);
        let verdict = SpokenVerdict::new(transcripts.first().map_or("", String::as_str), &hearing, language.0);
        record_class(py, "Hearing")?.call_method1("_from_dict", (Plain(verdict),))
    }

    /// Up to five words that `word` may have been meant for and that win on `cards`, the likeliest first.
    #[pyo3(signature = (word, cards = Table::default()), text_signature = "($self, word, cards='')")]
    fn suggest<'py>(&self, py: Python<'py>, word: Text, cards: Table) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.suggest(&word.0, &self.challenge(&cards)?).iter().map(|word| record(py, "Word", word)).collect()
    }

    /// The one word that a misspelling clearly stands for, if that word wins on `cards`; otherwise None.
    #[pyo3(signature = (word, cards = Table::default()), text_signature = "($self, word, cards='')")]
    fn correction<'py>(&self, py: Python<'py>, word: Text, cards: Table) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.correction(&word.0, &self.challenge(&cards)?).map(|word| record(py, "Word", word)).transpose()
    }

    /// The well-known word that `word` clearly misspells, even if it is valid, whatever the letters; otherwise None.
    #[pyo3(signature = (word, cards = Table::default()), text_signature = "($self, word, cards='')")]
    fn meant<'py>(&self, py: Python<'py>, word: Text, cards: Table) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.meant(&word.0, &self.challenge(&cards)?).map(|word| record(py, "Word", word)).transpose()
    }

    /// A sentence that says how the word that was `meant` is spelled and, if so, that it lacks the letters; or None.
    #[pyo3(signature = (word, cards = Table::default(), *, language = Choice::default()))]
    #[pyo3(text_signature = "($self, word, cards='', *, language='it')")]
    fn spelling_advice(&self, word: Text, cards: Table, language: Choice<Language>) -> PyResult<Option<String>> {
        Ok(self.0.spelling_advice(&word.0, &self.challenge(&cards)?, language.0))
    }

    /// The fastest common word that wins on `cards`, a rarer one if there is no other, or None.
    ///
    /// The options are those of `answers`.
    #[pyo3(signature = (cards, *, order = Choice::default(), vocabulary = Choice::default(), **filters))]
    #[pyo3(text_signature = "($self, cards, *, order='fastest', vocabulary='common', \
        excluding=(), within=None, base_forms=False, naming_words=False, \
        min_letters=None, max_letters=None, min_syllables=None, max_syllables=None, containing=None)")]
    fn solve(
        &self,
        cards: Table,
        order: Choice<Order>,
        vocabulary: Choice<Vocabulary>,
        filters: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Option<Answer>> {
        let answers = self.0.answers(&self.challenge(&cards)?).order(order.0).vocabulary(vocabulary.0);
        Ok(read_filter(filters)?.narrow(answers).next().map(Answer::from))
    }

    /// An iterator of the words that win on `cards`, the best first, at most `limit` of them.
    ///
    /// `order` is "fastest" (to say) or "familiar". The words of `vocabulary` come first: "basic",
    /// "common" or "full"; rarer ones follow. The other options are the filters of `count`.
    #[pyo3(signature = (cards, *, limit = None, order = Choice::default(), vocabulary = Choice::default(), **filters))]
    #[pyo3(text_signature = "($self, cards, *, limit=None, order='fastest', vocabulary='common', \
        excluding=(), within=None, base_forms=False, naming_words=False, \
        min_letters=None, max_letters=None, min_syllables=None, max_syllables=None, containing=None)")]
    fn answers(
        &self,
        cards: Table,
        limit: Option<Natural<usize>>,
        order: Choice<Order>,
        vocabulary: Choice<Vocabulary>,
        filters: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Answers> {
        let (challenge, filters) = (self.challenge(&cards)?, read_filter(filters)?);
        Ok(Answers::new(&self.0, |lexicon| {
            let answers = lexicon.answers(&challenge).order(order.0).vocabulary(vocabulary.0);
            filters.narrow(answers).take(limit.map_or(usize::MAX, |limit| limit.0))
        }))
    }

    /// How many answers `cards` have.
    ///
    /// The filters leave out the words in `excluding`, and keep only those `within` a vocabulary,
    /// the `base_forms` that a dictionary lists, the `naming_words` (base forms of nouns and
    /// adjectives), those in a range of letters or syllables, or those `containing` a piece such as "gli".
    #[pyo3(signature = (cards, **filters))]
    #[pyo3(text_signature = "($self, cards, *, excluding=(), within=None, base_forms=False, naming_words=False, \
        min_letters=None, max_letters=None, min_syllables=None, max_syllables=None, containing=None)")]
    fn count(&self, cards: Table, filters: Option<&Bound<'_, PyDict>>) -> PyResult<usize> {
        Ok(read_filter(filters)?.narrow(self.0.answers(&self.challenge(&cards)?)).count())
    }

    /// What `word` is: its sense in each dictionary that has it; none if it is no word.
    fn lookup<'py>(&self, py: Python<'py>, word: Text) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let class = record_class(py, "Sense")?;
        let in_python = |sense: &batamo::Sense| {
            let (theme, vocabulary) = (sense.theme().map(Card::to_string), sense.vocabulary().map(Vocabulary::code));
            let (lemmas, syllables) = (sense.lemmas(), sense.syllables());
            class.call1((sense.word(), theme, sense.class(), lemmas, vocabulary, syllables, sense.gloss()))
        };
        self.0.lookup(&word.0).iter().map(in_python).collect()
    }

    /// The dictionary forms that `word` inflects, sorted and in lower case; none if it is no word.
    fn lemmas(&self, word: Text) -> Vec<String> {
        self.0.lemmas(&word.0)
    }

    /// A player's name, tidied as a match would show it. One that a match would refuse raises BatamoError.
    ///
    /// It must not look like one of the other players' names, which are `taken`.
    #[pyo3(signature = (name, taken = Words::default()), text_signature = "($self, name, taken=())")]
    fn check_name(&self, name: Text, taken: Words) -> PyResult<String> {
        Player::check_name_among(&self.0, &name.0, &taken.0).map_err(Raise::raise)
    }

    /// A new lexicon with `words` too, in one of its themes or, without one, as ordinary words.
    #[pyo3(signature = (words, theme = None))]
    fn with_words(&self, py: Python<'_>, words: List, theme: Option<Text>) -> PyResult<Lexicon> {
        own_words::added(py, &self.0, &words.0, self.destination(theme)?)
    }

    /// A new lexicon that lacks `words`: in `theme` alone or, without one, everywhere.
    ///
    /// A word takes its inflections with it: removing "ragno" removes "ragni", but not the other way round.
    #[pyo3(signature = (words, theme = None))]
    fn without_words(&self, py: Python<'_>, words: List, theme: Option<Text>) -> PyResult<Lexicon> {
        own_words::removed(py, &self.0, &words.0, self.destination(theme)?)
    }

    /// A new lexicon with a theme of your own, or with more words in the theme of that name, which is then a card.
    ///
    /// A word that the lexicon knows brings its inflections. With `singular="uno strumento"` a refusal
    /// says "Qui serve uno strumento". `proper_nouns` are names, which get a capital and do not inflect.
    #[pyo3(signature = (name, words, *, singular = None, proper_nouns = None))]
    fn with_theme(
        &self,
        py: Python<'_>,
        name: Text,
        words: List,
        singular: Option<Text>,
        proper_nouns: Option<bool>,
    ) -> PyResult<Lexicon> {
        own_words::added(py, &self.0, &words.0, new_theme(name, singular, proper_nouns)?)
    }

    /// Says of each of `words` whether `theme` has it, whether it is a word at all, and what it may misspell.
    ///
    /// Ask before the list is added, and show the result to its author. The theme need not exist yet.
    #[pyo3(signature = (words, *, theme = None, language = IN_ENGLISH))]
    #[pyo3(text_signature = "($self, words, *, theme=None, language='en')")]
    fn review<'py>(
        &self,
        py: Python<'py>,
        words: List,
        theme: Option<Text>,
        language: Choice<Language>,
    ) -> PyResult<Records<'py>> {
        let theme = intended_theme(theme.map(|theme| theme.0).as_deref(), &self.0);
        review_records(py, in_parallel(py, || self.0.review(theme, &words.0).collect())?, language.0)
    }

    /// The verdicts of those `words` that win. After a removal it tells what stays: "pero" still wins, as "però".
    #[pyo3(signature = (words, cards = Table::default()), text_signature = "($self, words, cards='')")]
    fn leftovers(&self, py: Python<'_>, words: List, cards: Table) -> PyResult<Vec<Verdict>> {
        let leftovers = self.0.leftovers(&words.0, &self.challenge(&cards)?).into_iter();
        let inputs = leftovers.map(|(input, word)| (PyString::new(py, input).unbind(), word));
        Ok(inputs.map(|(input, word)| Verdict::of_check(input, Ok(word), Language::default())).collect())
    }

    /// The cards of its themes beyond the box's four: "frutta", or "theme:strumenti" for one of your own.
    fn named_themes(&self) -> Vec<String> {
        card_codes(self.0.named_themes().map(Card::from))
    }

    /// Cards as a person would type them, in the form that events and views give, and that a `Challenge` takes.
    fn cards(&self, cards: Cards) -> PyResult<Vec<String>> {
        cards.read(Some(&self.0)).map(card_codes)
    }

    /// The credits and licences of the data, as plain text for a front end to show.
    fn attribution(&self) -> &str {
        self.0.attribution()
    }

    /// A short text that changes when the words do, own words included. A save records it.
    fn fingerprint(&self) -> String {
        self.0.fingerprint()
    }

    fn __repr__(&self) -> String {
        format!("<Lexicon {}>", self.0.fingerprint())
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        if self.0.fingerprint() != batamo::Lexicon::italian().fingerprint() {
            return Err(PyTypeError::new_err(
                "only the bundled lexicon can be pickled; for a game, keep Game.save() and give the lexicon to Game.load()",
            ));
        }
        Ok((py.get_type::<Lexicon>().getattr("italian")?, ().into_pyobject(py)?.into_any()))
    }
}
