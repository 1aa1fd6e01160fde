//! Who sits at a match, and what they may be called.

use unicode_normalization::UnicodeNormalization;

use crate::Lexicon;
use crate::game::look_alike::{BRAILLE_BLANK, as_it_looks};
use crate::game::rudeness::is_rude_name;
use crate::game::{Bot, SetupError};

/// A longer text is refused unread, however much of it is spaces.
const MAX_TEXT_BYTES: usize = 1_024;

/// A person or a bot, with a name. In JSON it is `{"name": "Ada"}` or `{"name": "Bip", "bot": "child"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Player {
    pub(super) name: String,
    pub(super) bot: Option<Bot>,
}

impl Player {
    /// The most characters that a name can have.
    pub const MAX_NAME_CHARS: usize = 20;

    /// A person. The name is checked when the match starts.
    pub fn person(name: impl Into<String>) -> Player {
        Player { name: name.into(), bot: None }
    }

    /// A bot.
    pub fn bot(name: impl Into<String>, level: Bot) -> Player {
        Player { name: name.into(), bot: Some(level) }
    }

    /// The name. It is a user's text: escape it for a page.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bot's level, or `None` for a person.
    pub fn level(&self) -> Option<Bot> {
        self.bot
    }

    /// The name as a match would keep it: without stray spaces, and with its accents composed. A lobby can ask before
    /// the match starts.
    ///
    /// # Errors
    /// The name is empty, too long, unprintable or vulgar.
    pub fn check_name(lexicon: &Lexicon, name: &str) -> Result<String, SetupError> {
        let bad_name = SetupError::BadName { limit: Player::MAX_NAME_CHARS };
        if name.len() > MAX_TEXT_BYTES {
            return Err(bad_name);
        }
        let name = single_spaced(&name.replace(BRAILLE_BLANK, " ").nfc().collect::<String>());
        if !is_plain_name(&name) {
            Err(bad_name)
        } else if is_rude_name(lexicon, &name) {
            Err(SetupError::RudeName)
        } else {
            Ok(name)
        }
    }

    /// As [`check_name`](Player::check_name), for a newcomer who joins the players that have the names `taken`.
    ///
    /// # Errors
    /// The same, or the name looks like one of theirs: *Anna*, *ANNA*, and *Anna* with a Cyrillic A are one name.
    pub fn check_name_among(lexicon: &Lexicon, name: &str, taken: &[impl AsRef<str>]) -> Result<String, SetupError> {
        let name = Player::check_name(lexicon, name)?;
        if taken.iter().map(AsRef::as_ref).any(|other| other.len() <= MAX_TEXT_BYTES && look_the_same(&name, other)) {
            return Err(SetupError::DuplicateName { seat: taken.len() });
        }
        Ok(name)
    }
}

/// The players with their names as a match keeps them.
pub(super) fn with_checked_names(lexicon: &Lexicon, mut players: Vec<Player>) -> Result<Vec<Player>, SetupError> {
    for seat in 0..players.len() {
        let taken: Vec<&str> = players[..seat].iter().map(Player::name).collect();
        players[seat].name = Player::check_name_among(lexicon, &players[seat].name, &taken)?;
    }
    Ok(players)
}

/// Accents and emoji tell two names apart. Their case does not, nor the script of a letter.
fn look_the_same(one: &str, other: &str) -> bool {
    let look = |name: &str| single_spaced(&as_it_looks(name).to_lowercase());
    // A capital may look like another letter than its small one does: the Greek Ν is an N, and ν a V.
    look(one) == look(other) || look(&one.to_lowercase()) == look(&other.to_lowercase())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What every release has asked of a name, and so all that a save can be held to.
pub(super) fn is_plain_name(name: &str) -> bool {
    name.chars().count() <= Player::MAX_NAME_CHARS
        && name.chars().any(char::is_alphanumeric)
        && !name.chars().any(is_unprintable)
        && single_spaced(name) == name
}

/// Controls, blanks that pass for letters, and marks that turn the text around them. Joiners stay: emoji need them.
fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{ad}' | '\u{200b}' | '\u{feff}')
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
