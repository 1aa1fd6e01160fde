//! Who sits at a match, and what they may be called.

use crate::Lexicon;
use crate::game::rudeness::is_rude_name;
use crate::game::{Bot, SetupError};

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

    /// The name as a match would keep it, without stray spaces. A lobby can ask before the match starts.
    ///
    /// # Errors
    /// The name is empty, too long, unprintable or vulgar.
    pub fn check_name(lexicon: &Lexicon, name: &str) -> Result<String, SetupError> {
        let name = tidied(name)?;
        if is_rude_name(lexicon, &name) { Err(SetupError::RudeName) } else { Ok(name) }
    }
}

/// The players with their names as a match keeps them.
pub(super) fn with_checked_names(lexicon: &Lexicon, mut players: Vec<Player>) -> Result<Vec<Player>, SetupError> {
    for player in &mut players {
        player.name = Player::check_name(lexicon, &player.name)?;
    }
    let names: Vec<String> = players.iter().map(|player| player.name.to_lowercase()).collect();
    match (0..names.len()).find(|&seat| names[..seat].contains(&names[seat])) {
        Some(seat) => Err(SetupError::DuplicateName { seat }),
        None => Ok(players),
    }
}

/// All the checks of a name that need no lexicon.
pub(super) fn tidied(name: &str) -> Result<String, SetupError> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_fit = name.chars().count() <= Player::MAX_NAME_CHARS
        && name.chars().any(char::is_alphanumeric)
        && !name.chars().any(is_unprintable);
    if is_fit { Ok(name) } else { Err(SetupError::BadName { limit: Player::MAX_NAME_CHARS }) }
}

/// Controls, blanks that pass for letters, and marks that turn the text around them. Joiners stay: emoji need them.
fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{ad}' | '\u{200b}' | '\u{feff}')
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
