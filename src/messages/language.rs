//! The languages of messages.

use crate::italian::is_invisible;

/// The language of a message meant for players. The words of the game are always Italian.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Language {
    /// Italian, the default; `"it"` in JSON.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "it"))]
    Italian,
    /// English; `"en"` in JSON.
    #[cfg_attr(feature = "serde", serde(rename = "en"))]
    English,
}

impl Language {
    pub(crate) fn pick<T>(self, italian: T, english: T) -> T {
        match self {
            Language::Italian => italian,
            Language::English => english,
        }
    }

    /// A user's text in quotation marks, with whatever would not print as itself spelled out.
    pub(crate) fn quoted(self, text: &str) -> String {
        let visible = text.chars().filter(|&character| !is_invisible(character));
        let spelled = |character: char| match character.is_control() {
            true => character.escape_default().to_string(),
            false => character.to_string(),
        };
        let text: String = visible.map(spelled).collect();
        self.pick(format!("«{text}»"), format!("\"{text}\""))
    }

    /// "A, B and C".
    pub(crate) fn all_of(self, items: impl IntoIterator<Item: ToString>) -> String {
        join(items, self.pick("e", "and"))
    }

    /// "A, B or C".
    pub(crate) fn any_of(self, items: impl IntoIterator<Item: ToString>) -> String {
        join(items, self.pick("o", "or"))
    }
}

fn join(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
