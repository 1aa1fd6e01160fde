//! Saved games: the setup and the steps, checked by a checksum and by playing them again.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::hint::letters_of;
use super::setup::Setup;
use super::state::{Step, WinningWord};
use super::{Game, Rules};
use crate::{Card, Lexicon};

const VERSION: u32 = 1;

/// Far above any word of a lexicon.
const MAX_WORD_BYTES: usize = 1_024;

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

        if json.len() > Save::MAX_BYTES {
            return Err(LoadError::TooLarge { limit: Save::MAX_BYTES });
        }
        let json = json.trim_start_matches('\u{feff}');
        // A newer format may have any shape, so its version is read alone.
        check_version(serde_json::from_str::<Header>(json).map_err(malformed)?.version)?;
        serde_json::from_str::<Stored>(json).map_err(malformed)?.into_save()
    }

    /// The [`Lexicon::fingerprint`] at the time. Under another lexicon past rounds stand, but bots and hints may differ.
    pub fn lexicon_fingerprint(&self) -> &str {
        &self.lexicon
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
        Stored::deserialize(deserializer)?.into_save().map_err(D::Error::custom)
    }
}

/// Version 1 of the format.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct Stored {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    lexicon: String,
    /// In decimal: JavaScript rounds numbers above 2^53.
    seed: String,
    players: usize,
    hands: Option<Vec<Vec<Card>>>,
    rules: Rules,
    steps: Vec<Step>,
    checksum: String,
}

fn check_version(version: u32) -> Result<u32, LoadError> {
    match version {
        VERSION => Ok(version),
        0 => Err(malformed("there is no format version 0")),
        _ => Err(LoadError::NewerVersion { version, supported: VERSION }),
    }
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    check_version(u32::deserialize(deserializer)?).map_err(D::Error::custom)
}

impl Stored {
    fn of(save: &Save) -> Stored {
        let Setup { players, rules, seed, hands } = save.game.setup.clone();
        let (lexicon, seed, steps) = (save.lexicon.clone(), seed.to_string(), save.game.steps.clone());
        let stored = Stored { version: VERSION, lexicon, seed, players, hands, rules, steps, checksum: String::new() };
        Stored { checksum: stored.expected_checksum(), ..stored }
    }

    /// The CRC-32 of the values as one compact JSON array.
    fn expected_checksum(&self) -> String {
        // The rules are listed, not serialized, so that a new one leaves the checksums of old saves as they are.
        let rules = (
            self.rules.deck(),
            self.rules.sets_won_cards_aside(),
            self.rules.max_rounds(),
            self.rules.allows_one_try(),
            self.rules.bans_repeats(),
            self.rules.accepts_proper_nouns(),
            self.rules.accepts_vulgar_words(),
            self.rules.is_forgiving(),
        );
        let values = (self.version, &self.lexicon, &self.seed, self.players, &self.hands, rules, &self.steps);
        let json = serde_json::to_vec(&values).expect("a save has only strings, integers, lists and structs");
        format!("{:08x}", crc32fast::hash(&json))
    }

    fn into_save(self) -> Result<Save, LoadError> {
        if self.checksum != self.expected_checksum() {
            return Err(LoadError::Checksum);
        }
        let Stored { lexicon, seed, players, hands, rules, steps, .. } = self;
        let seed = seed.parse().map_err(|_| malformed("the seed is not a 64-bit number"))?;
        if !is_printable(&lexicon) {
            return Err(malformed("the lexicon's fingerprint is not plain text"));
        }
        if hands.as_ref().is_some_and(|hands| hands.len() != players) {
            return Err(impossible("there is not one hand for each player"));
        }
        let mut game = Game::checked(Setup { players, rules, seed, hands }).map_err(impossible)?;
        for (number, step) in (1..).zip(steps) {
            check_step(&game, &step).map_err(|cause| impossible(format_args!("at step {number}: {cause}")))?;
            game.take(step, &mut |_| ());
        }
        Ok(Save { game, lexicon })
    }
}

/// Checks all that does not depend on a lexicon.
fn check_step(game: &Game, step: &Step) -> Result<(), Box<dyn std::error::Error>> {
    if *step == Step::Turn {
        return Ok(game.check_between_rounds()?);
    }
    let challenge = game.race(game.round())?;
    match step {
        Step::Turn | Step::Pass => {}
        Step::Award(seat) => _ = game.seat(*seat)?,
        Step::Out(_) if !game.rules().allows_one_try() => return Err("These rules put nobody out.".into()),
        Step::Out(seat) => game.check_may_claim(*seat)?,
        Step::Word(won) => {
            let WinningWord { seat, word, corrected, lemmas } = &**won;
            game.check_may_claim(*seat)?;
            if !is_printable(word) || !lemmas.iter().all(|lemma| is_printable(lemma)) {
                return Err("The word is not plain text.".into());
            }
            let key: Vec<u8> = letters_of(word).map(|letter| b'a' + letter.index() as u8).collect();
            if !challenge.is_met_by(&key) {
                return Err("The word lacks the table's letters.".into());
            }
            if *corrected && !game.rules().is_forgiving() {
                return Err("These rules correct no word.".into());
            }
            if !lemmas.is_empty() && !game.rules().bans_repeats() {
                return Err("These rules ban no word.".into());
            }
            if game.used_words.earlier(word, lemmas).is_some() {
                return Err("The word is a banned repeat.".into());
            }
        }
    }
    Ok(())
}

fn is_printable(text: &str) -> bool {
    text.len() <= MAX_WORD_BYTES && !text.chars().any(char::is_control)
}

/// A parser's message may quote the text at any length, control characters and all.
fn malformed(cause: impl fmt::Display) -> LoadError {
    let cause = cause.to_string().chars().take(300).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    LoadError::Malformed { cause }
}

fn impossible(cause: impl fmt::Display) -> LoadError {
    LoadError::ImpossibleGame { cause: cause.to_string() }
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
}

impl LoadError {
    /// The stable code: `too_large`, `malformed`, `newer_version`, `checksum` or `impossible_game`.
    pub fn code(&self) -> &'static str {
        match self {
            LoadError::TooLarge { .. } => "too_large",
            LoadError::Malformed { .. } => "malformed",
            LoadError::NewerVersion { .. } => "newer_version",
            LoadError::Checksum => "checksum",
            LoadError::ImpossibleGame { .. } => "impossible_game",
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoadError::TooLarge { limit } => write!(f, "too large for a saved game: the limit is {limit} bytes"),
            LoadError::Malformed { cause } => write!(f, "not a whole saved game: {cause}"),
            LoadError::NewerVersion { version, supported } => write!(
                f,
                "a newer batamo saved this game, in format version {version}; this one reads up to version {supported}"
            ),
            LoadError::Checksum => f.write_str("the saved game was edited or damaged: its checksum does not match"),
            LoadError::ImpossibleGame { cause } => write!(f, "the saved game could not have been played: {cause}"),
        }
    }
}

impl std::error::Error for LoadError {}
