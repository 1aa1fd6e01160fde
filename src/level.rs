//! How a dictionary grades a word: how well known it is, what may be done with it, and its grammar.

use std::fmt;

/// How many people know a word. Each vocabulary includes the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Vocabulary {
    /// What a child of eight knows.
    Basic,
    /// What most adults know.
    #[default]
    Common,
    /// Every word that is fit to offer, however rare.
    Full,
}

impl Vocabulary {
    pub(crate) const ALL: [Vocabulary; 3] = [Vocabulary::Basic, Vocabulary::Common, Vocabulary::Full];

    /// The stable name used in JSON: `basic`, `common` or `full`.
    pub fn code(self) -> &'static str {
        ["basic", "common", "full"][self as usize]
    }
}

impl fmt::Display for Vocabulary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// The `level` column of a dictionary. Index files store these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    Basic = 0,
    Common = 1,
    Full = 2,
    /// Valid, but never an answer. It is suggested only as a plain inflection of an offered word.
    Accepted = 3,
    /// Valid, but never an answer or a suggestion.
    Sensitive = 4,
    Vulgar = 5,
    /// Not a word of the theme, but may follow one: *scuro* in *blu scuro*.
    Modifier = 6,
}

impl Level {
    pub(crate) const ALL: [Level; 7] =
        [Level::Basic, Level::Common, Level::Full, Level::Accepted, Level::Sensitive, Level::Vulgar, Level::Modifier];

    /// The word's vocabulary, if the solver offers it.
    #[inline]
    pub(crate) fn vocabulary(self) -> Option<Vocabulary> {
        Vocabulary::ALL.get(self as usize).copied()
    }
}

/// The `class` column of a dictionary: what a word is, in the sense that people hear first.
///
/// Index files store these numbers, in four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum WordClass {
    #[default]
    Unknown = 0,
    Noun = 1,
    Adjective = 2,
    Verb = 3,
    Adverb = 4,
    Grammar = 5,
    Interjection = 6,
    /// A foreign noun or adjective: *byte*.
    Loanword = 7,
    /// Several words that name one thing: *ferro da stiro*.
    Expression = 8,
    /// A diminutive or the like that a rule made.
    Altered = 9,
    /// A verb with pronouns.
    Clitic = 10,
    /// A verb with pronouns that was chosen as fit to suggest.
    SafeClitic = 11,
}

impl WordClass {
    pub(crate) const ALL: [WordClass; 12] = {
        use WordClass::*;
        [
            Unknown,
            Noun,
            Adjective,
            Verb,
            Adverb,
            Grammar,
            Interjection,
            Loanword,
            Expression,
            Altered,
            Clitic,
            SafeClitic,
        ]
    };

    /// As a dictionary's file names them, in the order of [`WordClass::ALL`].
    pub(crate) const CODES: [&str; 12] = [
        "",
        "noun",
        "adjective",
        "verb",
        "adverb",
        "grammar",
        "interjection",
        "loanword",
        "expression",
        "altered",
        "clitic",
        "safe-clitic",
    ];

    /// As a look-up names it. Which clitics are fit to suggest is the library's own business.
    pub(crate) fn public_code(self) -> Option<&'static str> {
        let class = if self == WordClass::SafeClitic { WordClass::Clitic } else { self };
        Some(WordClass::CODES[class as usize]).filter(|code| !code.is_empty())
    }

    /// Whether the form is a verb with pronouns joined to it: *dimmelo*.
    pub(crate) fn is_clitic(self) -> bool {
        matches!(self, WordClass::Clitic | WordClass::SafeClitic)
    }

    /// With pronouns or without.
    pub(crate) fn is_verb(self) -> bool {
        self == WordClass::Verb || self.is_clitic()
    }

    /// Whether the form is more than a plain inflection, and nobody has read it: *toccamela*.
    pub(crate) fn is_unvetted(self) -> bool {
        matches!(self, WordClass::Altered | WordClass::Clitic)
    }
}

/// The genders and numbers that a colour or a modifier can have, a bit for each of `ms`, `fs`, `mp` and `fp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Agreement(pub(crate) u8);

impl Agreement {
    pub(crate) const ANY: Agreement = Agreement(0b1111);

    /// What a phrase of both words can be, if they agree.
    pub(crate) fn with(self, other: Agreement) -> Option<Agreement> {
        Some(Agreement(self.0 & other.0)).filter(|shared| shared.0 != 0)
    }
}
