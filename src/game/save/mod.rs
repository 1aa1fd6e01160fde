//! Saved games: the setup and the steps, checked by a checksum and by playing them again.

mod format;
mod replay;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Game;
use crate::{JsonShape, Lexicon, NamedTheme};
use format::{Stored, check_version};
pub(crate) use replay::{check_winning_word, is_printable};

/// The longest match with the fullest record has about five sixths of these.
const MOST_CONTAINERS: usize = 100_000;
const MOST_ITEMS: usize = 350_000;

/// A game and the fingerprint of the lexicon that it was saved with. Every `Save` holds a possible game.
///
/// It reveals the hidden cards, so a server keeps it from the players. Its checksum finds damage and casual edits, but
/// is no signature.
///
/// [`to_json`](Save::to_json) and [`from_json`](Save::from_json) are the usual way in and out. Its serde
/// implementations make the same checks, but for the size, and can put it in a larger value or another format.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::Lexicon;
/// use batamo::game::{Game, Rules, Save};
///
/// let game = Game::new(2, Rules::short(), 7)?;
/// let json = game.save(Lexicon::italian()).to_json();
/// assert_eq!(Save::from_json(&json)?.into_game(), game);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    game: Game,
    lexicon: String,
}

impl Game {
    /// The game as it stands, at any point.
    pub fn save(&self, lexicon: &Lexicon) -> Save {
        Save { game: self.clone(), lexicon: lexicon.fingerprint() }
    }
}

impl Save {
    /// The longest text that [`from_json`](Save::from_json) reads: 8 MiB. The longest game takes about 1 MiB.
    pub const MAX_BYTES: usize = 8 << 20;

    /// One line of JSON, with no number that JavaScript would round.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save has only strings, integers, lists and structs")
    }

    /// Reads and checks a save. Spacing and the order of keys do not matter.
    ///
    /// # Errors
    /// The text is too long, is not a whole save, comes from a newer release, or has been changed.
    pub fn from_json(json: &str) -> Result<Save, LoadError> {
        #[derive(Deserialize)]
        #[serde(expecting = "a saved game")]
        struct Header {
            version: u32,
        }

        let json = within_limit(json)?;
        // A newer format may have any shape, so its version is read alone.
        check_version(serde_json::from_str::<Header>(json).map_err(malformed)?.version)?;
        serde_json::from_str::<Stored>(json).map_err(malformed)?.into_save()
    }

    /// The [`Lexicon::fingerprint`] at the time. Under another lexicon past rounds stand, but bots and hints may differ.
    pub fn lexicon_fingerprint(&self) -> &str {
        &self.lexicon
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The game, ready to go on.
    pub fn into_game(self) -> Game {
        self.game
    }
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Save, D::Error> {
        Stored::deserialize_any_version(deserializer)?.into_save().map_err(D::Error::custom)
    }
}

/// The text without a byte-order mark, unless it is too long or has too many values to read.
pub(crate) fn within_limit(json: &str) -> Result<&str, LoadError> {
    if json.len() > Save::MAX_BYTES {
        return Err(LoadError::TooLarge { limit: Save::MAX_BYTES });
    }
    let shape = JsonShape::of(json);
    if shape.containers > MOST_CONTAINERS || shape.items > MOST_ITEMS {
        return Err(malformed("it has more values than the longest game"));
    }
    Ok(json.trim_start_matches('\u{feff}'))
}

/// Why a save does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// It is longer than [`Save::MAX_BYTES`].
    #[non_exhaustive]
    TooLarge {
        /// The most bytes that are allowed.
        limit: usize,
    },
    /// It is cut short, or is not a save.
    #[non_exhaustive]
    Malformed {
        /// What is wrong, in English.
        cause: String,
    },
    /// A newer release wrote it.
    #[non_exhaustive]
    NewerVersion {
        /// Its format version.
        version: u32,
        /// The newest that this release reads.
        supported: u32,
    },
    /// It was edited or damaged.
    Checksum,
    /// Its checksum is right, but no game could have gone that way.
    #[non_exhaustive]
    ImpossibleGame {
        /// What is wrong, in English.
        cause: String,
    },
    /// A card names a theme that the lexicon lacks.
    #[non_exhaustive]
    UnknownTheme {
        /// The theme.
        theme: NamedTheme,
    },
}

impl LoadError {
    /// The stable code: `too_large`, `malformed`, `newer_version`, `checksum`, `impossible_game` or `unknown_theme`.
    pub fn code(&self) -> &'static str {
        match self {
            LoadError::TooLarge { .. } => "too_large",
            LoadError::Malformed { .. } => "malformed",
            LoadError::NewerVersion { .. } => "newer_version",
            LoadError::Checksum => "checksum",
            LoadError::ImpossibleGame { .. } => "impossible_game",
            LoadError::UnknownTheme { .. } => "unknown_theme",
        }
    }
}

/// A parser's message may quote the text at any length, control characters and all.
pub(crate) fn malformed(cause: impl fmt::Display) -> LoadError {
    let cause = cause.to_string().chars().take(300).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    LoadError::Malformed { cause }
}

pub(crate) fn impossible(cause: impl fmt::Display) -> LoadError {
    LoadError::ImpossibleGame { cause: cause.to_string() }
}
