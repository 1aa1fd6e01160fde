//! How well known a word is, and what may be done with it.

use std::fmt;

/// How many people know a word. Each vocabulary includes the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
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

    pub(crate) fn rarer(self) -> Option<Vocabulary> {
        Vocabulary::ALL.get(self as usize + 1).copied()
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
    /// Valid, and may be suggested as a correction, but is never an answer.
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
    pub(crate) fn vocabulary(self) -> Option<Vocabulary> {
        Vocabulary::ALL.get(self as usize).copied()
    }
}
